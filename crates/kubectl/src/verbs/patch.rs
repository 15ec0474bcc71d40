//! `kubectl patch`.

use api::{PatchType, Request, Verb, quote};

use crate::context::Context;
use crate::error::{Result, fail, lacks};
use crate::machine::Flow;
use crate::objects::{Query, last_applied};
use crate::output::{Printer, text};

pub fn patch_type(name: &str) -> Option<PatchType> {
    match name.to_lowercase().as_str() {
        "strategic" => Some(PatchType::Strategic),
        "merge" => Some(PatchType::Merge),
        "json" => Some(PatchType::Json),
        _ => None,
    }
}

pub fn run(cx: &mut Context) -> Result<Flow> {
    let line = cx.line;
    let mut printer = Printer::new(cx)?;
    let source = match (line.optional("patch"), line.optional("patch-file")) {
        (Some(_), Some(_)) => fail!("cannot specify --patch and --patch-file together"),
        (None, None) => lacks!(line, "must specify --patch or --patch-file containing the contents of the patch"),
        (Some(inline), None) => inline.to_owned(),
        (None, Some(path)) => cx.read_text(path).map_err(|error| error.after("unable to read patch file: "))?,
    };
    let Some(style) = patch_type(line.text("type")) else {
        fail!("--type must be one of [json merge strategic], not {}", quote(line.text("type")));
    };
    // What starts like a JSON object goes to the server as it is, and the server refuses it.
    let is_json = source.trim_start().starts_with('{');
    let patch = if is_json {
        let lead = if style == PatchType::Strategic { "" } else { "error decoding patch: " };
        manifest::read_json(&source)
            .map_err(|error| api::Status::bad_request(format!("{lead}{}", error.message)).into())
    } else {
        Ok(text::parse(&source)
            .map_err(|error| error.after(&format!("unable to parse {}: ", quote(line.text("patch")))))?)
    };
    let count = Query::new(cx, &line.args).find(cx)?.each(cx, &mut |cx, mut item| {
        let (before, patch): (_, Result<_>) = (item.object.clone(), patch.clone());
        item.object = if line.on("local") || cx.is_client_dry_run() {
            api::patch::apply(item.kind, style, &before, &patch?).map_err(|status| status.message)?
        } else {
            let request = item.request(Verb::Patch(style), patch?).subresource(line.text("subresource"));
            cx.send(Request { typed: if is_json { source.as_str() } else { "" }.into(), ..request })?
        };
        let outcome = if item.object == before { "patched (no change)" } else { "patched" };
        let mut recorded = item.object.clone();
        last_applied::record(line, &mut recorded);
        if line.on("record") {
            item.save(cx, recorded)?;
        }
        // kubectl prints no dry-run suffix here.
        let dry_run = std::mem::take(&mut cx.memory.dry_run);
        let printed = printer.report(cx, &item, outcome);
        cx.memory.dry_run = dry_run;
        printed
    })?;
    if count == 0 { Err("no objects passed to patch".into()) } else { Ok(Flow::Done) }
}
