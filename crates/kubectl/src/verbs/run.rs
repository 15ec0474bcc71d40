//! `kubectl run`: a pod from flags, and with `-i` a session in it.

use api::{Kind, Object, quote};
use manifest::{Value, list, object};

use super::create::service::no_load_balancer;
use super::create::{headed, submit};
use super::delete::Deletion;
use super::{exec, logs, patch};
use crate::context::{Context, DryRun};
use crate::error::{Error, Result, fail};
use crate::line::Line;
use crate::machine::{Flow, Task};
use crate::objects::{Item, pairs};
use crate::output::Printer;
use crate::{Millis, Step};

/// `[host[:port]/]path[:tag][@digest]`
const IMAGE: &str =
    r"^([a-zA-Z0-9.-]+(:\d+)?/)?[a-z0-9]+(([._/]|__|-+)[a-z0-9]+)*(:\w[\w.-]*)?(@[A-Za-z][\w+.-]*:[0-9a-fA-F]{32,})?$";

pub fn run(cx: &mut Context) -> Result<Flow> {
    let line = cx.line;
    let mut printer = Printer::typed(cx)?;
    let attaches = if line.has("attach") { line.on("attach") } else { line.on("stdin") };
    let name = line.before_dash().first().ok_or_else(|| line.usage_error("NAME is required for run"))?;
    check_flags(cx, attaches)?;
    let labels = line.optional("labels").map_or(Ok(object! {"run": name}), pairs::labels)?;
    let mut pod = headed(cx, Kind::POD, name, pod(line, name, &labels)?);
    override_fields(line, &mut pod)?;
    submit(cx, &mut pod)?;
    let mut created = vec![pod.clone()];
    if line.on("expose") {
        let port = pairs::int_or_string(line.text("port"));
        let ports = list![object! {"port": &port, "protocol": "TCP", "targetPort": port}];
        let metadata = object! {"labels": line.has("labels").then_some(&labels)};
        let spec = object! {"ports": ports, "selector": labels};
        let mut service =
            headed(cx, Kind::SERVICE, name, object! {"metadata": metadata, "spec": spec, "status": no_load_balancer()});
        submit(cx, &mut service)?;
        printer.report(cx, &service, "created")?;
        if line.text("output") == "yaml" {
            cx.say("---");
        }
        created.push(service);
    }
    if attaches {
        let deadline = cx.deadline(line.duration("pod-running-timeout"));
        return Flow::then(Session { pod, created, stage: Stage::Starting, deadline });
    }
    printer.report(cx, &pod, "created").map(|()| Flow::Done)
}

fn check_flags(cx: &Context, attaches: bool) -> Result {
    let line = cx.line;
    let image = line.optional("image").ok_or("--image is required")?;
    if !regex_lite::Regex::new(IMAGE).is_ok_and(|pattern| pattern.is_match(image)) {
        fail!("Invalid image name {}: invalid reference format", quote(image));
    }
    let (restart, pull) = (line.text("restart"), line.text("image-pull-policy"));
    let rules = [
        (line.on("tty") && !line.on("stdin"), "-i/--stdin is required for containers with -t/--tty=true".into()),
        (line.on("expose") && !line.has("port"), "--port must be set when exposing a service".into()),
        (!matches!(restart, "Always" | "OnFailure" | "Never"), format!("invalid restart policy: {restart}")),
        (line.on("rm") && !attaches, "--rm should only be used for attached containers".into()),
        (
            attaches && cx.memory.dry_run != DryRun::None,
            "--dry-run=[server|client] can't be used with attached containers options (--attach, --stdin, or --tty)"
                .into(),
        ),
        (!matches!(pull, "" | "Always" | "IfNotPresent" | "Never"), format!("invalid image pull policy: {pull}")),
    ];
    rules.iter().find(|(is_broken, _)| *is_broken).map_or(Ok(()), |(_, rule): &(_, String)| Err(line.usage_error(rule)))
}

fn pod(line: &Line, name: &str, labels: &Value) -> Result<Value> {
    let mut container = object! {
        "name": name,
        "image": line.text("image"),
        "imagePullPolicy": line.optional("image-pull-policy"),
        "resources": object! {},
        "securityContext": line.on("privileged").then(|| object! {"privileged": true}),
        "stdin": line.on("stdin").then_some(true),
        "stdinOnce": (line.on("stdin") && !line.on("leave-stdin-open")).then_some(true),
        "tty": line.on("tty").then_some(true),
    };
    for word in line.args.iter().skip(1) {
        container[if line.on("command") { "command" } else { "args" }].push(word);
    }
    for pair in line.repeated("env") {
        let valid = pair.split_once('=').filter(|(name, _)| pairs::check_variable_name(name).is_ok());
        let (name, value) = valid.ok_or_else(|| format!("invalid env: {pair}"))?;
        container["env"].push(object! {"name": name, "value": Some(value).filter(|value| !value.is_empty())});
    }
    if let Some(port) = line.optional("port") {
        let port: i32 = port.parse().map_err(|_| format!("strconv.Atoi: parsing {}: invalid syntax", quote(port)))?;
        container.set("ports", (port > 0).then(|| list![object! {"containerPort": port}]));
    }
    let mut metadata = object! {"labels": labels};
    for pair in line.repeated("annotations") {
        let (key, value) = pair.split_once('=').ok_or_else(|| format!("invalid annotations format: {pair}"))?;
        metadata["annotations"][key] = value.into();
    }
    let spec =
        object! {"containers": list![container], "dnsPolicy": "ClusterFirst", "restartPolicy": line.text("restart")};
    Ok(object! {"metadata": metadata, "spec": spec, "status": object! {}})
}

/// `--overrides`. The result passes through the Go type, which drops what it does not know.
pub fn override_fields(line: &Line, item: &mut Item) -> Result {
    let Some(overrides) = line.optional("overrides") else { return Ok(()) };
    let style = patch::patch_type(line.text("override-type"));
    let style = style.ok_or_else(|| format!("invalid override type: {}", line.text("override-type")))?;
    let overrides = manifest::read_json(overrides).map_err(|_| "Invalid JSON Patch")?;
    let merged = api::patch::apply(item.kind, style, &item.object, &overrides).map_err(|status| status.message)?;
    item.object = api::decode::decode(item.kind, &merged).map_err(|error| error.message)?.object;
    Ok(())
}

#[derive(Clone)]
enum Stage {
    Starting,
    Attached,
    Ending,
    Removing(Deletion, Result),
}

#[derive(Clone)]
struct Session {
    pod: Item,
    created: Vec<Item>,
    stage: Stage,
    deadline: Option<Millis>,
}

impl Session {
    /// `None` once the session is over.
    fn advance(&mut self, cx: &mut Context) -> Result<Option<Step>> {
        let pod = cx.get(&self.pod.key())?;
        let container = pod["spec"]["containers"][0]["name"].str();
        match self.stage {
            Stage::Starting if pod.is_finished() => {
                let log = logs::Stream::new(&pod, container).fetch(cx, Value::Null)?;
                cx.env.stdout(&log);
            }
            Stage::Starting if pod.has_condition("Ready") => {
                let attachment = exec::enter(cx, &pod, &[])?;
                self.stage = Stage::Attached;
                return Ok(Some(Step::Exec(attachment)));
            }
            Stage::Attached if cx.line.text("restart") == "Always" || cx.line.on("leave-stdin-open") => {
                if cx.line.on("tty") && cx.line.text("restart") == "Always" && !cx.line.on("quiet") {
                    let resume = format!("kubectl attach {} -c {container} -i -t", pod.name());
                    cx.say(&format!("Session ended, resume using '{resume}' command when the pod is running"));
                }
                return Ok(None);
            }
            Stage::Attached => {
                self.stage = Stage::Ending;
                self.deadline = cx.deadline(cx.line.duration("pod-running-timeout"));
            }
            _ => {}
        }
        let ended = &pod["status"]["containerStatuses"][0]["state"]["terminated"];
        match pod["status"]["phase"].str() {
            "Succeeded" => Ok(None),
            "Failed" => {
                let (reason, message) = (ended["reason"].str(), ended["message"].str());
                let complaint = format!("pod {}/{} terminated ({reason})\n{message}", pod.namespace(), pod.name());
                Err(Error::Exit(complaint, i32::try_from(ended["exitCode"].int()).unwrap_or(1).max(1)))
            }
            _ if cx.is_past(self.deadline) => fail!("timed out waiting for the condition"),
            _ => Ok(Some(Step::Wait { until: self.deadline })),
        }
    }
}

impl Task for Session {
    fn resume(&mut self, cx: &mut Context) -> Result<Flow> {
        if let Stage::Removing(deletion, outcome) = &mut self.stage {
            return match deletion.resume(cx)? {
                Flow::Done => outcome.clone().map(|()| Flow::Done),
                pause => Ok(pause),
            };
        }
        let outcome = match self.advance(cx) {
            Ok(Some(step)) => return Ok(Flow::Pause(step)),
            over => over.map(drop),
        };
        let mut deletion = Deletion::new(cx)?;
        for item in self.created.iter().filter(|_| cx.line.on("rm")).collect::<Vec<_>>() {
            if deletion.delete(cx, item).is_ok() && !cx.line.on("quiet") {
                deletion.announce(cx, item);
            }
        }
        self.stage = Stage::Removing(deletion, outcome);
        self.resume(cx)
    }
}
