//! The one click that puts new amounts into the manifest, the running cluster, or both.

use api::resources::{self, Container, Role, Side};
use api::{Kind, PatchType, Quantity, Request as ApiRequest, Server, Status};
use manifest::{Path, Value, object};
use session::words::{join, names};
use view::{Block, Button, Command, Piece, Request, Sentence, Tone};

use super::Form;
use super::workload::Workload;
use crate::kit::{Canvas, Resource, callout, run};

#[derive(Clone, Copy)]
pub struct Setting<'a> {
    /// `None` for the pod as a whole.
    pub container: Option<Container<'a>>,
    pub side: Side,
    pub resource: Resource,
    pub amount: i64,
}

pub struct Change<'a> {
    pub workload: Workload<'a>,
    pub settings: Vec<Setting<'a>>,
    /// Set when the pods are to fill a node.
    pub replicas: Option<i64>,
}

impl Setting<'_> {
    /// Within a pod, which may list its containers in another order than the stored one.
    fn path(&self, pod: &Value) -> Option<Path> {
        let holder = match self.container {
            Some(own) => resources::containers(pod).find(|container| container.name() == own.name())?.path(),
            None => Path::new("spec"),
        };
        Some(holder.field("resources").field(self.side.field()).key(self.resource.name()))
    }

    fn quantity(&self) -> Quantity {
        self.resource.quantity(self.amount)
    }
}

impl Change<'_> {
    fn is_made(&self) -> bool {
        let pod = self.workload.template();
        let holds =
            |it: &Setting| it.path(pod).and_then(|path| Quantity::read(pod.at_path(&path))) == Some(it.quantity());
        self.settings.iter().all(holds)
            && self.replicas.is_none_or(|replicas| self.workload.replicas() == Some(replicas))
    }

    fn edit(&self, canvas: &Canvas) -> Option<Command> {
        let (item, prefix) = (canvas.source.defining(self.workload.key)?, self.workload.prefix());
        let pod = item.document()?.value.at_path(&prefix);
        let value = |setting: &Setting| Some((prefix.join(&setting.path(pod)?), setting.quantity().into()));
        let mut values: Vec<(Path, Value)> = self.settings.iter().map(value).collect::<Option<_>>()?;
        values.extend(self.replicas.map(|replicas| (Path::new("spec.replicas"), replicas.into())));
        Some(canvas.setting(item, String::new(), &values)?.command)
    }

    fn patch(&self) -> Value {
        let mut spec = Value::Null;
        for setting in &self.settings {
            let holder = match setting.container {
                None => Some(&mut spec),
                Some(container) => {
                    let list =
                        spec[if container.role == Role::App { "containers" } else { "initContainers" }].list_mut();
                    if list.iter().all(|known| known["name"] != container.name()) {
                        list.push(object! { "name": container.name() });
                    }
                    list.iter_mut().find(|known| known["name"] == container.name())
                }
            };
            if let Some(holder) = holder {
                holder["resources"][setting.side.field()][setting.resource.name()] = setting.quantity().into();
            }
        }
        let mut patch = Value::Null;
        patch.set(&self.workload.key.kind.template_path().map_or("spec".into(), |path| format!("{path}.spec")), spec);
        self.replicas.into_iter().for_each(|replicas| patch.set("spec.replicas", replicas));
        patch
    }

    fn is_resize(&self) -> bool {
        self.workload.key.kind == Kind::POD
    }

    /// The API server's own answer, to a dry run on a copy of the cluster.
    fn refusal(&self, canvas: &Canvas) -> Option<Status> {
        let request = ApiRequest::patch(self.workload.key, PatchType::Strategic, self.patch());
        let request = ApiRequest { dry_run: true, ..request.subresource(if self.is_resize() { "resize" } else { "" }) };
        canvas.cluster.clone().request(request).err()
    }

    /// Every name in it is one that the API server has accepted, so none needs quoting.
    fn kubectl(&self, verb: &str, flags: &str) -> String {
        let key = self.workload.key;
        format!("kubectl -n {} {verb} {} {} {flags}", key.namespace, key.kind.singular(), key.name)
    }

    /// What the cluster needs besides, or in the place of, applying the edited manifest.
    fn commands(&self, is_written: bool) -> Vec<String> {
        let subresource = if self.is_resize() { "--subresource resize " } else { "" };
        let patch = || self.kubectl("patch", &format!("{subresource}-p '{}'", manifest::to_json(&self.patch())));
        let stop = self.replicas.map(|_| self.kubectl("scale", "--replicas=0"));
        stop.into_iter().chain((self.is_resize() || !is_written).then(patch)).collect()
    }
}

/// The answer, with its button.
pub fn offer(canvas: &Canvas, form: &mut Form, answer: Sentence, change: &Change) {
    let told = |how: Sentence| join(vec![answer.clone(), how], " ");
    let (words, edit) = (canvas.words, change.edit(canvas));
    let name = Piece::text(change.workload.name());
    let label = say!(words, "sizing-apply", name).to_string();
    let is_written = edit.is_some();
    if change.is_made() {
        form.note(Tone::Good, told(say!(words, "sizing-applied", name)));
    } else if is_written && !canvas.session.is_live() {
        form.offer(Tone::Info, told(say!(words, "sizing-how-text")), edit.map(|command| Button { label, command }));
    } else if let Some(status) = change.refusal(canvas) {
        let command = edit.map(|edit| Command::All(vec![edit, Command::Send(Request::StartFresh)]));
        let button = command.map(|command| Button { label: words.text("sizing-apply-fresh"), command });
        form.offer(Tone::Warning, told(say!(words, "sizing-refused", name)), button);
        form.body.push(Block::Message {
            label: words.text("message-server"),
            tone: Tone::Warning,
            text: status.message,
        });
    } else {
        let lines = change.commands(is_written);
        let script = (!lines.is_empty()).then(|| run(lines.join(" && ")));
        let update = is_written.then_some(Command::Send(Request::ApplyAsUpdate));
        let command = Command::All([edit, script, update].into_iter().flatten().collect());
        let how = [
            Some(if is_written { "sizing-how-update" } else { "sizing-how-patch" }),
            change.is_resize().then_some("sizing-how-resize"),
            change.replicas.map(|_| "sizing-how-zero"),
        ];
        let how = join(how.into_iter().flatten().map(|id| say!(words, id)).collect(), " ");
        form.offer(Tone::Info, told(how), Some(Button { label, command }));
    }
    form.body.extend(unconsulted(canvas, &change.workload));
    form.body.extend(canvas.errands(&[change.kubectl("patch", "").as_str(), change.kubectl("scale", "").as_str()]));
}

/// The namespace's quotas and LimitRanges, which the arithmetic leaves out.
fn unconsulted(canvas: &Canvas, workload: &Workload) -> Option<Block> {
    let entries = |kind| canvas.cluster.store.entries(kind, &workload.key.namespace);
    let policies = entries(Kind::LIMIT_RANGE).chain(entries(Kind::RESOURCE_QUOTA));
    let policies: Vec<String> = policies.map(|(key, _)| format!("{} {}", key.kind.name(), key.name)).collect();
    let text = || say!(canvas.words, "sizing-unconsulted", policies = names(&policies));
    (!policies.is_empty()).then(|| callout(Tone::Warning, text(), None))
}
