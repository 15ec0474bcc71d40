//! `kubectl run -i`: wait for the pod, attach to it, and under `--rm` delete it.

use api::Object;
use manifest::Value;

use crate::context::Context;
use crate::error::{Error, Result, TIMED_OUT, fail};
use crate::machine::{Flow, Task};
use crate::objects::Item;
use crate::verbs::delete::Deletion;
use crate::verbs::{exec, logs};
use crate::{Millis, Step};

pub fn start(cx: &Context, pod: Item, created: Vec<Item>) -> Result<Flow> {
    let deadline = cx.deadline(cx.line.duration("pod-running-timeout"));
    Flow::then(Session { pod, created, stage: Stage::Starting, deadline })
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
            _ if cx.is_past(self.deadline) => fail!("{TIMED_OUT}"),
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
