//! `kubectl edit`. A refused edit comes back with the reasons on top.

use api::{Object, PatchType, Reason, Verb, quote};
use manifest::Value;

use crate::Step;
use crate::context::Context;
use crate::error::{Error, Result, fail};
use crate::machine::{Flow, Task};
use crate::objects::{Item, Query, files, last_applied};
use crate::output::{Format, Printer, as_list, text};

const HEADER: &str = "# Please edit the object below. Lines beginning with a '#' will be ignored,
# and an empty file will abort the edit. If an error occurs while saving this file will be
# reopened with the relevant failures.
#
";

pub fn run(cx: &mut Context) -> Result<Flow> {
    let mut printer = Printer::new(cx)?;
    let is_json = std::mem::replace(&mut printer.format, Format::Plain) == Format::Json;
    let items = Query::new(cx, &cx.line.args).or_all().find(cx)?.all()?;
    let shown = match items.as_slice() {
        [] => fail!("edit cancelled, no objects found"),
        [only] => only.object.clone(),
        several => as_list(several),
    };
    let (content, extension) = if is_json { (text::json(&shown), "json") } else { (text::yaml(&shown), "yaml") };
    let path = format!("/tmp/kubectl-edit-{}.{extension}", cx.env.now() % 4_000_000_000);
    Flow::then(Edit { items, original: shown, content, path, is_json, reasons: String::new(), printer })
}

#[derive(Clone)]
struct Edit {
    items: Vec<Item>,
    original: Value,
    /// What the editor is given, without the header.
    content: String,
    path: String,
    is_json: bool,
    /// Why the last attempt was refused, as comments.
    reasons: String,
    printer: Printer,
}

impl Task for Edit {
    fn resume(&mut self, cx: &mut Context) -> Result<Flow> {
        let editor = ["KUBE_EDITOR", "EDITOR"]
            .into_iter()
            .filter_map(|name| cx.env.variable(name))
            .find(|editor| !editor.is_empty());
        let editor = editor.unwrap_or("vi".into());
        match cx.memory.status.take() {
            None => {}
            Some(0) if self.save(cx)? => {
                cx.env.remove(&self.path);
                return Ok(Flow::Done);
            }
            Some(0) => {}
            Some(_) => fail!("there was a problem with the editor {}", quote(&editor)),
        }
        let header = if self.is_json { String::new() } else { format!("{HEADER}{}", self.reasons) };
        let written = cx.env.write(&self.path, (header + &self.content).as_bytes());
        written.map_err(|error| format!("open {}: {error}", self.path))?;
        let argv = match editor.contains(['"', '\'', '\\']) {
            true => vec!["sh".into(), "-c".into(), format!("{editor} {}", self.path)],
            false => editor.split_whitespace().chain([self.path.as_str()]).map(String::from).collect(),
        };
        Ok(Flow::Pause(Step::Edit { argv }))
    }
}

impl Edit {
    /// Whether the edit is over. If not, `reasons` says why.
    fn save(&mut self, cx: &mut Context) -> Result<bool> {
        let saved = cx.read_text(&self.path)?;
        let edited: String = saved.split_inclusive('\n').filter(|line| !line.trim_start().starts_with('#')).collect();
        let parsed = text::parse(&saved);
        let is_same = edited == self.content
            || parsed.as_ref().is_ok_and(|new| text::parse(&self.content).is_ok_and(|old| old == *new));
        if !std::mem::take(&mut self.reasons).is_empty() && is_same {
            return Err(self.abandon(cx, "Edit cancelled, no valid changes were saved.".into()));
        }
        self.content = edited;
        let document = match parsed.and_then(|document| files::check_header(&document).map(|()| document)) {
            Ok(document) => document,
            Err(why @ (Error::Plain(_) | Error::Caused(..) | Error::Many(_))) => {
                let cause = format!("<nil>: Invalid value: \"The edited file failed validation\": {why}");
                if let Some(item) = self.items.first().cloned() {
                    self.refuse(cx, &item, &[cause]);
                }
                return Ok(false);
            }
            Err(other) => return Err(self.abandon(cx, other)),
        };
        if document == self.original {
            cx.note("Edit cancelled, no changes made.");
            return Ok(true);
        }
        for object in files::members(document) {
            self.send(cx, object)
                .map_err(|error| if let Error::Exit(..) = error { error } else { self.abandon(cx, error) })?;
        }
        Ok(self.reasons.is_empty())
    }

    fn send(&mut self, cx: &mut Context, mut object: Value) -> Result {
        let original = self.items.iter().find(|item| self.items.len() == 1 || item.object.uid() == object.uid());
        let mut item =
            original.ok_or_else(|| format!("no original object found for {}", quote(object.name())))?.clone();
        if ["apiVersion", "kind", "metadata.name"].iter().any(|field| object.at(field) != item.object.at(field)) {
            fail!("At least one of apiVersion, kind and name was changed");
        }
        if object == item.object {
            return self.printer.report(cx, &item, "skipped");
        }
        if cx.line.on("save-config") {
            last_applied::stamp(&mut object);
        }
        last_applied::record(cx.line, &mut object);
        let patch = api::patch::two_way(item.kind, &item.object, &object)?;
        if cx.line.on("output-patch") {
            cx.say(&format!("Patch: {}", text::compact(&patch)));
        }
        let title = format!("error: {} {}", item.kind.group_resource(), quote(item.name()));
        match cx.send(item.request(Verb::Patch(PatchType::Strategic), patch).subresource(cx.line.text("subresource"))) {
            Ok(object) => item.object = object,
            Err(Error::Server(status)) => {
                let complaint = match status.reason {
                    Reason::Invalid => {
                        self.refuse(cx, &item, &status.causes.iter().map(ToString::to_string).collect::<Vec<_>>());
                        return Ok(());
                    }
                    Reason::NotFound => format!(
                        "{title} could not be found on the server\n\
                         The edits you made on deleted resources have been saved to {}",
                        quote(&self.path)
                    ),
                    _ => format!(
                        "{title} could not be patched: {}\n\
                         You can run `kubectl replace -f {}` to try this update again.",
                        status.message, self.path
                    ),
                };
                return Err(Error::Exit(complaint, 1));
            }
            Err(other) => return Err(other),
        }
        self.printer.report(cx, &item, "edited")
    }

    fn refuse(&mut self, cx: &mut Context, item: &Item, causes: &[String]) {
        let title = format!("{} {}", item.kind.group_resource(), quote(item.name()));
        cx.note(&format!("error: {title} is invalid"));
        let listed: String =
            causes.iter().map(|cause| format!("# * {}\n", cause.trim_end().replace('\n', "\n# "))).collect();
        self.reasons += &format!("# {title} was not valid{}\n{listed}#\n", if causes.is_empty() { "" } else { ":" });
    }

    fn abandon(&self, cx: &mut Context, error: Error) -> Error {
        cx.note(&format!("A copy of your changes has been stored to {}", quote(&self.path)));
        error
    }
}
