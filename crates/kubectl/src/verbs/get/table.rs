//! The columns that kubectl adds around those of the server.

use api::Object;
use manifest::Value;
use printers::align::Stream;

use crate::context::Context;
use crate::error::Result;
use crate::objects::Item;
use crate::output::cells;

/// Objects of one kind. It prints its header once.
#[derive(Clone)]
pub struct Table {
    shows_kind: bool,
    grid: Stream,
    has_started: bool,
}

impl Table {
    pub fn new(shows_kind: bool) -> Self {
        Self { shows_kind, grid: Stream::default(), has_started: false }
    }

    /// `event` is what a watch says has happened to them.
    pub fn print(&mut self, cx: &mut Context, items: &[Item], event: Option<&str>) -> Result {
        let Some(first) = items.first() else { return Ok(()) };
        let (line, kind, now) = (cx.line, first.kind, cx.env.now());
        let (wide, is_scale) = (line.text("output") == "wide", first.object["kind"] == "Scale");
        let shows_namespace = line.on("all-namespaces") && kind.is_namespaced();
        let label_keys = line.list("label-columns");
        let surround =
            |own: Vec<String>, event: Option<&str>, namespace: &str, label: &dyn Fn(&str) -> String, all: String| {
                let before = event
                    .map(|event| format!("{event:<8}"))
                    .into_iter()
                    .chain(shows_namespace.then(|| namespace.into()));
                let after = label_keys.iter().map(|key| label(key)).chain(line.on("show-labels").then_some(all));
                before.chain(own).chain(after).collect::<Vec<_>>()
            };
        let headers = if is_scale {
            cells(&["NAME", "DESIRED", "AVAILABLE", "AGE"])
        } else {
            printers::table::header(kind, wide)
        };
        let name_column =
            headers.iter().position(|header| header == "NAME").filter(|_| self.shows_kind || line.on("show-kind"));
        let mut rows = Vec::new();
        if !std::mem::replace(&mut self.has_started, true) && !line.on("no-headers") {
            let title = |key: &str| key.rsplit('/').next().unwrap_or(key).to_uppercase();
            rows.push(surround(headers, event.map(|_| "EVENT"), "NAMESPACE", &title, "LABELS".into()));
        }
        for Item { object, .. } in items {
            let mut own = if is_scale { scale_row(object, now) } else { printers::table::row(kind, object, now, wide) };
            if let Some(name) = name_column.and_then(|at| own.get_mut(at)) {
                *name = format!("{}/{name}", kind.group_singular());
            }
            let label = |key: &str| object.labels()[key].str().to_owned();
            rows.push(surround(own, event, object.namespace(), &label, printers::table::labels(object.labels())));
        }
        cx.env.stdout(&self.grid.write(&rows));
        Ok(())
    }
}

fn scale_row(scale: &Value, now: i64) -> Vec<String> {
    let [wanted, present] = ["spec", "status"].map(|part| scale[part]["replicas"].int().to_string());
    vec![scale.name().into(), wanted, present, api::time::age(now - scale.created())]
}
