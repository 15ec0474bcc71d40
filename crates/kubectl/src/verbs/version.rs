//! `kubectl version`.

use manifest::object;

use crate::context::Context;
use crate::error::{Result, fail};
use crate::line::bracketed;
use crate::machine::Flow;
use crate::output::text;

const VERSION: &str = "v1.34.3";
const KUSTOMIZE_VERSION: &str = "v5.7.1";

pub fn run(cx: &mut Context) -> Result<Flow> {
    if !cx.line.args.is_empty() {
        fail!("extra arguments: {}", bracketed(&cx.line.args));
    }
    let reached = (!cx.line.on("client")).then(|| cx.reach());
    // There is no real build, so the fields that describe one are left out.
    let details = object! {"major": "1", "minor": "34", "gitVersion": VERSION};
    let server = matches!(reached, Some(Ok(()))).then_some(&details);
    let versions = object! {"clientVersion": &details, "kustomizeVersion": KUSTOMIZE_VERSION, "serverVersion": server};
    match cx.line.text("output") {
        "" => {
            cx.say(&format!("Client Version: {VERSION}\nKustomize Version: {KUSTOMIZE_VERSION}"));
            server.iter().for_each(|_| cx.say(&format!("Server Version: {VERSION}")));
        }
        "yaml" => cx.say(&text::yaml(&versions)),
        "json" => cx.say(&manifest::to_json_indented(&versions, "  ")),
        _ => fail!("--output must be 'yaml' or 'json'"),
    }
    reached.unwrap_or(Ok(())).map(|()| Flow::Done)
}
