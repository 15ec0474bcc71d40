//! A description being written: lines whose tabs are lined up at the end.

use std::fmt::Display;

use api::Object;
use api::last_applied::LAST_APPLIED;
use api::time::{self, Time};
use manifest::Value;

use crate::words::{NONE, or, plain};
use crate::{align, event};

const LONGEST_ANNOTATION: usize = 140;

#[derive(Default)]
pub(super) struct Page {
    aligned: String,
    pending: String,
}

pub(super) fn long_time(stamp: &Value) -> String {
    time::parse(stamp.str()).map_or("Mon, 01 Jan 0001 00:00:00 +0000".to_owned(), time::format_long)
}

fn visible_annotations(annotations: &Value) -> Value {
    let mut visible = annotations.clone();
    visible.remove(LAST_APPLIED);
    visible
}

impl Page {
    /// Each level indents by two spaces.
    pub fn line(&mut self, level: usize, text: impl Display) {
        self.pending += &format!("{}{text}\n", "  ".repeat(level));
    }

    pub fn field(&mut self, level: usize, title: &str, value: impl Display) {
        self.line(level, format_args!("{title}:\t{value}"));
    }

    /// Several fields, as `Title=dotted.path` with commas between. `?` before a title leaves the field out when it is
    /// missing, and `|text` after a path stands in for it. A path that starts with `@` holds a time.
    pub fn fields(&mut self, level: usize, object: &Value, layout: &str) {
        for (title, source) in layout.split(',').filter_map(|field| field.trim_start().split_once('=')) {
            let (path, missing) = source.split_once('|').unwrap_or((source, ""));
            let value = object.at(path.trim_start_matches('@'));
            let text =
                if path.starts_with('@') && value.is_set() { long_time(value) } else { or(plain(value), missing) };
            if value.is_set() || !title.starts_with('?') {
                self.field(level, title.trim_start_matches('?'), text);
            }
        }
    }

    /// One item a line, or `<none>`.
    pub fn list(&mut self, level: usize, title: &str, items: impl Iterator<Item = String>) {
        self.field(level, title, or(items.collect::<Vec<_>>().join("\n\t"), NONE));
    }

    pub fn labels(&mut self, level: usize, title: &str, labels: &Value) {
        self.list(level, title, labels.entries().iter().map(|(key, value)| format!("{key}={}", value.str())));
    }

    pub fn annotations(&mut self, level: usize, annotations: &Value) {
        let shorten = |line: &str| match line.char_indices().find(|(at, _)| *at >= LONGEST_ANNOTATION - 2) {
            Some((at, _)) => format!("\n\t  {}...", &line[..at]),
            None => format!("\n\t  {line}"),
        };
        let entry = |key: &str, text: &str| match key.len() + text.len() + 2 > LONGEST_ANNOTATION || text.contains('\n')
        {
            true => format!("{key}:{}", text.split('\n').map(shorten).collect::<String>()),
            false => format!("{key}: {text}"),
        };
        let visible = visible_annotations(annotations);
        self.list(
            level,
            "Annotations",
            visible.entries().iter().map(|(key, text)| entry(key, text.str().strip_suffix('\n').unwrap_or(text.str()))),
        );
    }

    pub fn name(&mut self, object: &Value) {
        self.fields(0, object, "Name=metadata.name, ?Namespace=metadata.namespace");
    }

    pub fn labels_and_annotations(&mut self, object: &Value) {
        self.labels(0, "Labels", object.labels());
        self.annotations(0, &object["metadata"]["annotations"]);
    }

    pub fn head(&mut self, object: &Value) {
        self.name(object);
        self.labels_and_annotations(object);
    }

    pub fn controller(&mut self, object: &Value) {
        let owner = object.controller();
        if owner.is_set() {
            self.field(0, "Controlled By", format_args!("{}/{}", owner["kind"].str(), owner["name"].str()));
        }
    }

    /// Column titles, each underlined.
    pub fn heading(&mut self, level: usize, titles: &str) {
        self.line(level, titles);
        self.line(level, titles.replace(|character| character != '\t', "-"));
    }

    /// The conditions' table, if there are any. `row` gives the cells under `titles`.
    pub fn conditions(&mut self, object: &Value, titles: &str, row: &dyn Fn(&Value) -> String) {
        if let conditions @ [_, ..] = object["status"]["conditions"].items() {
            self.line(0, "Conditions:");
            self.heading(1, titles);
            conditions.iter().for_each(|condition| self.line(1, row(condition)));
        }
    }

    pub fn events(&mut self, events: &[Value], now: Time) {
        if events.is_empty() {
            return self.field(0, "Events", NONE);
        }
        self.flush();
        self.line(0, "Events:\n  Type\tReason\tAge\tFrom\tMessage\n  ----\t------\t----\t----\t-------");
        for item in events {
            let cells = [
                item["type"].str(),
                item["reason"].str(),
                &event::interval(item, now),
                event::component(item),
                item["message"].str().trim(),
            ];
            self.line(1, cells.join("\t"));
        }
    }

    /// Lines up what has been written, apart from what follows.
    pub fn flush(&mut self) {
        self.aligned += &align::tabs(&std::mem::take(&mut self.pending));
    }

    pub fn finish(mut self) -> String {
        self.flush();
        self.aligned
    }

    pub fn unaligned(self) -> String {
        self.pending
    }
}
