//! `kubectl drain`: cordon, then evict, as disruption budgets allow.

use api::{Key, Kind, Object, Reason, Request, Verb, quote};
use manifest::{Value, object};

use crate::Millis;
use crate::context::{Context, DryRun};
use crate::error::{Error, Result, gather};
use crate::machine::{Flow, Task};
use crate::objects::Item;

const RETRY: Millis = 5 * api::time::SECOND;

/// A sort of pod that stops a drain unless a flag is given, and is then named in a warning.
struct Obstacle {
    applies: fn(&Value) -> bool,
    flag: &'static str,
    refusal: &'static str,
    warning: &'static str,
    /// With the flag, the pod is left where it is.
    stays: bool,
}

const OBSTACLES: [Obstacle; 3] = [
    Obstacle {
        applies: |pod| pod.controller()["kind"] == "DaemonSet",
        flag: "ignore-daemonsets",
        refusal: "DaemonSet-managed Pods (use --ignore-daemonsets to ignore)",
        warning: "ignoring DaemonSet-managed Pods",
        stays: true,
    },
    Obstacle {
        applies: |pod| pod["spec"]["volumes"].items().iter().any(|volume| volume["emptyDir"].is_set()),
        flag: "delete-emptydir-data",
        refusal: "Pods with local storage (use --delete-emptydir-data to override)",
        warning: "deleting Pods with local storage",
        stays: false,
    },
    Obstacle {
        applies: |pod| pod.controller().is_null(),
        flag: "force",
        refusal: "cannot delete Pods that declare no controller (use --force to override)",
        warning: "deleting Pods that declare no controller",
        stays: false,
    },
];

pub fn run(cx: &mut Context) -> Result<Flow> {
    let nodes = super::cordon::set_schedulable(cx, false)?.iter().rev().map(Item::key).collect();
    Flow::then(Drain { nodes, pods: None, deadline: None, failures: Vec::new() })
}

#[derive(Clone)]
struct Leaving {
    pod: Value,
    /// When to ask for its eviction. `None` once that was granted.
    due: Option<Millis>,
}

#[derive(Clone)]
struct Drain {
    /// The one in hand is last.
    nodes: Vec<Key>,
    pods: Option<Vec<Leaving>>,
    deadline: Option<Millis>,
    failures: Vec<(Key, Error)>,
}

impl Task for Drain {
    fn resume(&mut self, cx: &mut Context) -> Result<Flow> {
        while let Some(node) = self.nodes.last().cloned() {
            match self.advance(cx, &node) {
                Ok(Some(pause)) => return Ok(pause),
                Ok(None) => cx.say(&format!("node/{} drained{}", node.name, cx.memory.dry_run.suffix())),
                Err(error) => {
                    cx.note(&format!(
                        "error: unable to drain node {} due to error: {error}, continuing command...",
                        quote(&node.name)
                    ));
                    self.failures.push((node, error));
                }
            }
            self.pods = None;
            self.nodes.pop();
        }
        let Some((_, first)) = self.failures.first() else { return Ok(Flow::Done) };
        let names: String = self.failures.iter().map(|(node, _)| format!("\n {}", node.name)).collect();
        cx.note(&format!("There are pending nodes to be drained:{names}"));
        let reasons = if let Error::Many(errors) = first { errors.as_slice() } else { std::slice::from_ref(first) };
        Err(Error::Exit(reasons.iter().map(|reason| format!("{reason}\n")).collect(), 1))
    }
}

impl Drain {
    /// `None` once the node is empty.
    fn advance(&mut self, cx: &mut Context, node: &Key) -> Result<Option<Flow>> {
        let pods = match self.pods.take() {
            Some(pods) => pods,
            None => {
                self.deadline = cx.deadline(cx.line.duration("timeout"));
                choose(cx, node)?.into_iter().map(|pod| Leaving { pod, due: Some(0) }).collect()
            }
        };
        if cx.is_past(self.deadline) && pods.iter().all(|leaving| cx.is_past(leaving.due.or(Some(0)))) {
            return Err(give_up(cx, node, &pods));
        }
        let mut pods = pods.into_iter().map(|leaving| evict(cx, leaving)).collect::<Result<Vec<_>>>()?;
        pods.retain(|_| cx.memory.dry_run == DryRun::None);
        let mut remaining = Vec::new();
        for leaving in pods {
            match cx.get_if_there(&Key::of(Kind::POD, &leaving.pod))? {
                Some(pod) if pod.uid() == leaving.pod.uid() => remaining.push(leaving),
                _ => cx.say(&format!(
                    "pod/{} {}",
                    leaving.pod.name(),
                    if cx.line.on("disable-eviction") { "deleted" } else { "evicted" }
                )),
            }
        }
        if remaining.is_empty() {
            return Ok(None);
        }
        let until = remaining.iter().filter_map(|leaving| leaving.due).min().or(self.deadline);
        self.pods = Some(remaining);
        Flow::wait(until).map(Some)
    }
}

/// The pods that must go, unless one of them may not.
fn choose(cx: &mut Context, node: &Key) -> Result<Vec<Value>> {
    let pods = cx.list(Kind::POD, "", cx.line.text("pod-selector"), &format!("spec.nodeName={}", node.name))?;
    let (mut refusals, mut warnings, mut leaving) = (object! {}, object! {}, Vec::new());
    for pod in pods.into_iter().filter(|pod| pod.annotation("kubernetes.io/config.mirror").is_empty()) {
        let obstacles: Vec<&Obstacle> =
            OBSTACLES.iter().filter(|obstacle| !pod.is_finished() && (obstacle.applies)(&pod)).collect();
        let decisive = obstacles.iter().find(|obstacle| obstacle.stays || !cx.line.on(obstacle.flag));
        let name = format!("{}/{}", pod.namespace(), pod.name());
        match decisive.or(obstacles.last()) {
            Some(obstacle) if cx.line.on(obstacle.flag) => warnings[obstacle.warning].push(name),
            Some(obstacle) => refusals[obstacle.refusal].push(name),
            None => {}
        }
        leaving.extend(decisive.is_none().then_some(pod));
    }
    let spell =
        |(reason, pods): &(manifest::Text, Value)| format!("{reason}: {}", pods.strs().collect::<Vec<_>>().join(", "));
    gather(refusals.entries().iter().map(|entry| format!("cannot delete {}", spell(entry)).into()).collect())?;
    if !warnings.is_empty() {
        cx.warn(&warnings.entries().iter().map(spell).collect::<Vec<_>>().join("; "));
    }
    Ok(leaving)
}

fn evict(cx: &mut Context, Leaving { pod, due }: Leaving) -> Result<Leaving> {
    if !cx.is_past(due) {
        return Ok(Leaving { pod, due });
    }
    let key = Key::of(Kind::POD, &pod);
    let mut request = Request {
        grace_seconds: Some(cx.line.int("grace-period")).filter(|seconds| *seconds >= 0),
        ..Request::delete(&key)
    };
    if !cx.line.on("disable-eviction") {
        cx.say(&format!("evicting pod {key}{}", cx.memory.dry_run.suffix()));
        let metadata = object! {"name": pod.name(), "namespace": pod.namespace()};
        let options = object! {"gracePeriodSeconds": request.grace_seconds};
        let body =
            object! {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": metadata, "deleteOptions": options};
        request = Request { verb: Verb::Create, body, ..request }.subresource("eviction");
    }
    match if cx.is_client_dry_run() { Ok(Value::Null) } else { cx.send(request) } {
        Err(error) if error.is(Reason::TooManyRequests) => {
            cx.note(&format!("{} (will retry after 5s): {error}", when_evicting(&pod)));
            Ok(Leaving { pod, due: cx.deadline(RETRY) })
        }
        Err(error) if !error.is(Reason::NotFound) => Err(error.after(&format!("{}: ", when_evicting(&pod)))),
        _ => Ok(Leaving { pod, due: None }),
    }
}

fn when_evicting(pod: &Value) -> String {
    format!("error when evicting pods/{} -n {}", quote(pod.name()), quote(pod.namespace()))
}

fn give_up(cx: &mut Context, node: &Key, pods: &[Leaving]) -> Error {
    let timeout = api::time::format_duration(cx.line.duration("timeout"));
    let reason = |Leaving { pod, due }: &Leaving| match due {
        Some(_) => format!("{}: global timeout reached: {timeout}", when_evicting(pod)).into(),
        None => {
            let (name, namespace) = (quote(pod.name()), quote(pod.namespace()));
            format!(
                "error when waiting for pod {name} in namespace {namespace} to terminate: context deadline exceeded"
            )
            .into()
        }
    };
    for leaving in pods.iter().filter(|leaving| leaving.due.is_some()) {
        cx.say(&format!("evicting pod {}", Key::of(Kind::POD, &leaving.pod)));
    }
    let error = Error::Many(pods.iter().map(reason).collect());
    cx.note(&format!("There are pending pods in node {} when an error occurred: {error}", quote(&node.name)));
    pods.iter().for_each(|leaving| cx.note(&format!("pod/{}", leaving.pod.name())));
    error
}
