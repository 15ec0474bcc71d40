//! `kubectl api-resources` and `kubectl api-versions`.

use std::collections::BTreeSet;

use api::Kind;
use printers::align;

use crate::context::Context;
use crate::error::{Result, fail};
use crate::machine::Flow;
use crate::objects::kinds;
use crate::output::cells;

pub fn served(cx: &mut Context) -> Result<Vec<Kind>> {
    cx.reach()?;
    Ok(Kind::all().filter(|kind| cx.discovers(*kind)).collect())
}

pub fn resources(cx: &mut Context) -> Result<Flow> {
    let line = cx.line;
    let mut kinds = served(cx)?;
    kinds.retain(|kind| {
        (!line.has("api-group") || kind.group() == line.text("api-group"))
            && (!line.has("namespaced") || kind.is_namespaced() == line.on("namespaced"))
            && line.list("verbs").iter().all(|verb| kind.verbs().any(|known| known == *verb))
            && line.list("categories").iter().all(|category| kind.category() == *category)
    });
    match line.text("sort-by") {
        "" => kinds.sort_by_key(|kind| (kind.group(), kind.plural())),
        "name" => kinds.sort_by_key(|kind| (kind.plural(), kind.group())),
        "kind" => kinds.sort_by_key(|kind| (kind.name(), kind.group())),
        _ => fail!("--sort-by accepts only name or kind"),
    }
    let width = match line.text("output") {
        "" => 5,
        "wide" => 7,
        "name" => {
            kinds.iter().for_each(|kind| cx.say(&kind.group_resource()));
            return Ok(Flow::Done);
        }
        format @ ("json" | "yaml") => return Err(line.not_simulated(&format!("-o {format}"))),
        other => fail!(
            "unable to match a printer suitable for the output format {}, allowed formats are: json,name,wide,yaml",
            api::quote(other)
        ),
    };
    let header = cells(&["NAME", "SHORTNAMES", "APIVERSION", "NAMESPACED", "KIND", "VERBS", "CATEGORIES"]);
    let row = |kind: &Kind| {
        let (short, verbs) =
            (kind.short_names().collect::<Vec<_>>().join(","), kind.verbs().collect::<Vec<_>>().join(","));
        cells(&[
            kind.plural(),
            &short,
            kind.api_version(),
            &kind.is_namespaced().to_string(),
            kind.name(),
            &verbs,
            kind.category(),
        ])
    };
    let mut rows: Vec<_> =
        (!line.on("no-headers")).then_some(header).into_iter().chain(kinds.iter().map(row)).collect();
    rows.iter_mut().for_each(|row| row.truncate(width));
    cx.env.stdout(&align::table(&rows));
    Ok(Flow::Done)
}

pub fn versions(cx: &mut Context) -> Result<Flow> {
    let versions: BTreeSet<&str> = served(cx)?.into_iter().flat_map(kinds::versions).collect();
    versions.iter().for_each(|version| cx.say(version));
    Ok(Flow::Done)
}
