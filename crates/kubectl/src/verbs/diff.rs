//! `kubectl diff`: the live objects against a dry run of `apply`.

use api::{Object, PatchType, Reason, Request, Verb};
use manifest::Value;
use similar::TextDiff;

use crate::context::Context;
use crate::error::{Error, Result};
use crate::machine::Flow;
use crate::objects::{Item, files};
use crate::output::text;

/// Exits with 1 if there are differences, and with 2 on an error.
pub fn run(cx: &mut Context) -> Result<Flow> {
    let mut differences = compare_all(cx).map_err(|error| error.with_status(2))?;
    differences.sort();
    differences.iter().for_each(|difference| cx.env.stdout(difference));
    if differences.iter().all(String::is_empty) { Ok(Flow::Done) } else { Err(Error::silent()) }
}

fn compare_all(cx: &mut Context) -> Result<Vec<String>> {
    cx.line.require_files()?;
    files::read(cx)?.strictly()?.iter().map(|item| compare(cx, item)).collect()
}

fn compare(cx: &mut Context, item: &Item) -> Result<String> {
    let mut live = match item.fetch(cx, "") {
        Err(error) if error.is(Reason::NotFound) => Value::Null,
        answer => answer?,
    };
    // As in the last-applied annotation. Without it, the patch would remove all annotations.
    let mut wanted = item.clone();
    wanted.object.set_default("metadata.annotations", manifest::object! {});
    let request = match live {
        Value::Null => item.request(Verb::Create, item.object.clone()),
        _ => item.request(Verb::Patch(PatchType::Strategic), super::apply::changes(&wanted, &live)?),
    };
    let mut merged = cx.send(Request { dry_run: true, ..request })?;
    if item.kind == api::Kind::SECRET {
        mask(&mut live, &mut merged);
    }
    let [before, after] =
        [&live, &merged].map(|object| if object.is_null() { String::new() } else { text::yaml(object) });
    if before == after {
        return Ok(String::new());
    }
    let file = format!(
        "{}.{}.{}.{}",
        item.kind.api_version().replace('/', "."),
        item.kind.name(),
        item.object.namespace(),
        item.name()
    );
    let now = cx.env.now();
    let [old, new] = ["LIVE", "MERGED"].map(|side| format!("/tmp/{side}-{}/{file}", now / api::time::SECOND));
    let stamp = api::time::format_micro(now).replace('T', " ").replace('Z', "000 +0000");
    let hunks = TextDiff::from_lines(&before, &after).unified_diff().to_string();
    Ok(format!("diff -u -N {old} {new}\n--- {old}\t{stamp}\n+++ {new}\t{stamp}\n{hunks}"))
}

/// Shows which of a Secret's values differ, and not what they are.
fn mask(live: &mut Value, merged: &mut Value) {
    let (before, after) = (live.at("data").clone(), merged.at("data").clone());
    for (object, own, other, word) in [(live, &before, &after, "before"), (merged, &after, &before, "after")] {
        for (key, value) in own.entries() {
            let differs = other.get(key).is_some_and(|other| other != value);
            object["data"][key.as_str()] = if differs { format!("*** ({word})").into() } else { "***".into() };
        }
    }
}
