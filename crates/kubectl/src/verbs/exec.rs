//! `kubectl exec` and `kubectl attach`.

use api::{Kind, Object, Request, Status, Verb, quote};
use manifest::{Value, object};

use crate::context::Context;
use crate::error::{Error, Result, TIMED_OUT, fail, lacks};
use crate::machine::{Flow, Task};
use crate::objects::pods;
use crate::{Exec, Step};

pub fn run(cx: &mut Context) -> Result<Flow> {
    let line = cx.line;
    let name = match (line.before_dash(), line.dash) {
        ([], _) => lacks!(line, "pod, type/name or --filename must be specified"),
        ([_, _, ..], None) => {
            let advice = "exec [POD] [COMMAND] is not supported anymore. Use exec [POD] -- [COMMAND] instead";
            return Err(line.usage_error(advice));
        }
        _ if line.after_dash().is_empty() => lacks!(line, "you must specify at least one command for the container"),
        ([name, ..], _) => name,
    };
    let pod = pod(cx, name, "exec into")?;
    Flow::then(Running(enter(cx, &pod, line.after_dash())?))
}

pub fn attach(cx: &mut Context) -> Result<Flow> {
    let name = cx.line.args.first().ok_or("at least 1 argument is required for attach")?;
    let pod = pod(cx, name, "attach")?;
    Flow::then(Running(enter(cx, &pod, &[])?))
}

fn pod(cx: &mut Context, name: &str, doing: &str) -> Result<Value> {
    let item = pods::named(cx, name)?;
    let pod = pods::behind(cx, &item, "cannot attach to")?.into_iter().next();
    let pod = pod.ok_or(TIMED_OUT)?;
    if pod.is_finished() {
        fail!("cannot {doing} a container in a completed pod; current phase is {}", pod["status"]["phase"].str());
    }
    Ok(pod)
}

/// Checks that the user may run `argv` in the pod, or attach to it if that is empty.
pub fn enter(cx: &mut Context, pod: &Value, argv: &[String]) -> Result<Exec> {
    let line = cx.line;
    let container = line.optional("container").map_or_else(|| pods::default_container(cx, pod), String::from);
    let (stdin, wants_terminal) = (line.on("stdin"), line.on("stdin") && line.on("tty"));
    if wants_terminal && !cx.env.input_is_terminal() && !line.on("quiet") {
        cx.note("Unable to use a TTY - input is not a terminal or the right kind of file");
    }
    let request = Request::new(Verb::Create, Kind::POD, pod.namespace(), pod.name()).subresource("exec");
    cx.send(Request { parameters: object! {"container": &container}, ..request })?;
    if !pods::container_names(pod).contains(&container) {
        return Err(Status::bad_request(format!("container {container} is not valid for pod {}", pod.name())).into());
    }
    if pod["spec"]["nodeName"].is_empty() {
        return Err(Status::bad_request(format!("pod {} does not have a host assigned", pod.name())).into());
    }
    if pods::container_status(pod, &container)["state"]["running"].is_null() {
        fail!("Internal error occurred: unable to upgrade connection: container not found ({})", quote(&container));
    }
    if argv.is_empty() && !line.on("quiet") {
        cx.note(
            "All commands and output from this session will be recorded in container logs, including credentials and \
             sensitive information passed through the command prompt.\n\
             If you don't see a command prompt, try pressing enter.",
        );
    }
    let terminal = wants_terminal && cx.env.input_is_terminal();
    Ok(Exec {
        namespace: pod.namespace().into(),
        pod: pod.name().into(),
        container,
        argv: argv.to_vec(),
        stdin,
        terminal,
    })
}

#[derive(Clone)]
struct Running(Exec);

impl Task for Running {
    fn resume(&mut self, cx: &mut Context) -> Result<Flow> {
        match cx.memory.status.take() {
            None => Ok(Flow::Pause(Step::Exec(self.0.clone()))),
            Some(status) if status == 0 || self.0.argv.is_empty() => Ok(Flow::Done),
            Some(status) => Err(Error::Exit(format!("command terminated with exit code {status}"), status)),
        }
    }
}
