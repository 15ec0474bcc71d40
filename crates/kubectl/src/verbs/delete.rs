//! `kubectl delete`, and the wait until what was deleted has gone.

use api::{Key, Object, Propagation, Reason, Request};

use crate::context::{Context, DryRun};
use crate::error::{Result, fail};
use crate::line::parse_bool;
use crate::machine::{Flow, Task};
use crate::objects::{Found, Item, Query};
use crate::{Millis, Step};

pub fn run(cx: &mut Context) -> Result<Flow> {
    let line = cx.line;
    let mut deletion = Deletion::new(cx)?;
    if line.on("now") && line.has("grace-period") {
        fail!("--now and --grace-period cannot be specified together");
    }
    let mut found = Query { fetch_named: false, fetch_files: false, ..Query::new(cx, &line.args) }.find(cx)?;
    if let Some(format) = line.optional("output").filter(|format| *format != "name") {
        fail!("unexpected -o output mode: {format}. We only support '-o name'");
    }
    match (line.on("force"), line.int("grace-period")) {
        (true, 1..) => fail!("--force and --grace-period greater than 0 cannot be specified together"),
        (true, _) if !line.on("now") => cx.warn(
            "Immediate deletion does not wait for confirmation that the running resource has been terminated. \
             The resource may continue to run on the cluster indefinitely.",
        ),
        _ => {}
    }
    if line.on("interactive") {
        let items = found.all()?;
        if !items.is_empty() {
            return confirm(cx, items, deletion);
        }
        found = Found::default();
    }
    let selects = line.on("all") || line.has("selector") || line.has("field-selector");
    deletion.delete_all(cx, found, line.on("ignore-not-found") || selects)?;
    if line.on("wait") { Flow::then(deletion) } else { Ok(Flow::Done) }
}

fn confirm(cx: &mut Context, items: Vec<Item>, deletion: Deletion) -> Result<Flow> {
    cx.say(&format!("You are about to delete the following {} resource(s):", items.len()));
    items.iter().for_each(|item| cx.say(&format!("{}/{}", item.kind.group_singular(), item.name())));
    cx.env.stdout("Do you want to continue? (y/N): ");
    Flow::then(Confirmation { items, deletion })
}

#[derive(Clone)]
struct Confirmation {
    items: Vec<Item>,
    deletion: Deletion,
}

impl Task for Confirmation {
    fn resume(&mut self, cx: &mut Context) -> Result<Flow> {
        let Some(answer) = cx.memory.input.take() else { return Ok(Flow::Pause(Step::ReadInput { line: true })) };
        if !answer.trim_ascii().eq_ignore_ascii_case(b"y") {
            cx.say("deletion is cancelled");
            return Ok(Flow::Done);
        }
        self.deletion.delete_all(cx, Found::of(std::mem::take(&mut self.items)), cx.line.on("ignore-not-found"))?;
        if cx.line.on("wait") { Flow::then(self.deletion.clone()) } else { Ok(Flow::Done) }
    }
}

/// Deletes under the command line's flags. As a task, it waits until the objects are gone.
#[derive(Clone)]
pub struct Deletion {
    grace_seconds: Option<i64>,
    propagation: Propagation,
    deadline: Option<Millis>,
    /// With their UIDs, since a controller may bring a name back.
    going: Vec<(Key, String)>,
}

impl Deletion {
    pub fn new(cx: &mut Context) -> Result<Self> {
        let line = cx.line;
        let cascade = line.text("cascade");
        let cascade = parse_bool(cascade).map_or(cascade, |on| {
            let modern = if on { "background" } else { "orphan" };
            let advice = format!("can be replaced with --cascade={modern}.");
            cx.note(&format!("warning: --cascade={cascade} is deprecated (boolean value) and {advice}"));
            modern
        });
        let propagation = match cascade {
            "" | "background" => Propagation::Background,
            "foreground" => Propagation::Foreground,
            "orphan" => Propagation::Orphan,
            other => fail!("invalid cascade value ({other}). Must be \"background\", \"foreground\", or \"orphan\""),
        };
        let is_delete = line.command.path == "delete";
        let grace_seconds = match line.int("grace-period") {
            _ if line.on("now") => Some(1),
            ..0 => (is_delete && line.on("force")).then_some(0),
            0 if !line.on("force") => Some(1),
            seconds => Some(seconds),
        };
        Ok(Self { grace_seconds, propagation, deadline: cx.deadline(line.duration("timeout")), going: Vec::new() })
    }

    pub fn delete(&mut self, cx: &mut Context, item: &Item) -> Result {
        if item.name().is_empty() {
            fail!("resource name may not be empty");
        }
        if cx.is_client_dry_run() {
            return Ok(());
        }
        let key = item.key();
        let answer = cx.send(Request {
            grace_seconds: self.grace_seconds,
            propagation: self.propagation,
            ..Request::delete(&key)
        })?;
        if cx.memory.dry_run == DryRun::None {
            self.going.push((key, answer.uid().into()));
        }
        Ok(())
    }

    pub fn announce(&self, cx: &mut Context, item: &Item) {
        let kind = item.kind.group_singular();
        if cx.line.command.path == "delete" && cx.line.text("output") == "name" {
            return cx.say(&format!("{kind}/{}", item.name()));
        }
        let forced = if self.grace_seconds == Some(0) && cx.line.command.path == "delete" { "force " } else { "" };
        let place = if item.kind.is_namespaced() {
            format!(" from {} namespace", item.object.namespace())
        } else {
            String::new()
        };
        cx.say(&format!("{kind} \"{}\" {forced}deleted{place}{}", item.name(), cx.memory.dry_run.suffix()));
    }

    pub fn delete_all(&mut self, cx: &mut Context, found: Found, ignore_missing: bool) -> Result {
        let mut must_warn = cx.memory.connection.explicit && cx.line.command.path == "delete";
        let count = found.each(cx, &mut |cx, item| {
            if !item.kind.is_namespaced() && std::mem::take(&mut must_warn) {
                cx.warn("deleting cluster-scoped resources, not scoped to the provided namespace");
            }
            match self.delete(cx, &item) {
                Ok(()) => self.announce(cx, &item),
                Err(error) if ignore_missing && error.is(Reason::NotFound) => {}
                Err(error) => return Err(error.when("deleting", &item.source)),
            }
            Ok(())
        })?;
        if count == 0 {
            cx.say("No resources found");
        }
        Ok(())
    }
}

impl Task for Deletion {
    fn resume(&mut self, cx: &mut Context) -> Result<Flow> {
        while let Some((key, uid)) = self.going.last() {
            let is_there = match cx.get(key) {
                Ok(object) => object.uid() == uid,
                Err(error) if error.is(Reason::NotFound) || error.is(Reason::Forbidden) => false,
                Err(error) => return Err(error),
            };
            match is_there {
                true if cx.is_past(self.deadline) => return Err(super::wait::timed_out(key)),
                true => return Flow::wait(self.deadline),
                false => self.going.pop(),
            };
        }
        Ok(Flow::Done)
    }
}
