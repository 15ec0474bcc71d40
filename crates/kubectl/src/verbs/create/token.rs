//! `kubectl create token`.

use api::{Kind, Request, Verb};
use manifest::{Value, object};

use super::only_name;
use crate::context::Context;
use crate::error::Result;
use crate::machine::Flow;
use crate::output::{Format, Printer};

pub fn run(cx: &mut Context) -> Result<Flow> {
    let name = only_name(cx)?;
    let mut printer = Printer::typed(cx)?;
    let seconds = Some(cx.line.duration("duration") / api::time::SECOND).filter(|seconds| *seconds != 0);
    let spec = object! {"audiences": cx.line.repeated("audience").collect::<Value>(), "expirationSeconds": seconds};
    let body = object! {"apiVersion": "authentication.k8s.io/v1", "kind": "TokenRequest", "spec": spec};
    let request = Request { body, ..Request::new(Verb::Create, Kind::SERVICE_ACCOUNT, &cx.namespace(), name) };
    let answer = cx.send(request.subresource("token")).map_err(|error| error.after("failed to create token: "))?;
    match (&printer.format, answer["status"]["token"].str()) {
        (Format::Plain, token) if cx.env.input_is_terminal() => cx.say(token),
        (Format::Plain, token) => cx.env.stdout(token),
        _ => printer.print(cx, &answer)?,
    }
    Ok(Flow::Done)
}
