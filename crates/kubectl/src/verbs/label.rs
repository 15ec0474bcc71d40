//! `kubectl label`, and what `annotate` shares with it.

use api::validation::names;
use api::{Object, quote};
use manifest::Value;

use crate::context::Context;
use crate::error::{Result, fail, gather, lacks};
use crate::machine::Flow;
use crate::objects::{Query, last_applied, pairs};
use crate::output::Printer;

/// `KEY=VALUE` and `KEY-`.
pub struct Changes<'a> {
    pub set: Vec<(&'a str, &'a str)>,
    pub remove: Vec<&'a str>,
    objects: &'a [String],
    noun: &'static str,
}

/// Looks at an object's present map, and says which word reports the change.
type Judge<'a> = &'a dyn Fn(&mut Context, &Value) -> Result<&'static str>;

impl<'a> Changes<'a> {
    pub fn read(cx: &Context<'a>, noun: &'static str) -> Result<Self> {
        let (objects, words) = pairs::split_changes(&cx.line.args, noun)?;
        if objects.is_empty() && !cx.line.has("filename") {
            lacks!(cx.line, "one or more resources must be specified as <resource> <name> or <resource>/<name>");
        }
        if words.is_empty() && !cx.line.on("list") {
            lacks!(cx.line, "at least one {noun} update is required");
        }
        let set = words.iter().filter_map(|word| word.split_once('=')).collect();
        let remove =
            words.iter().filter(|word| !word.contains('=')).filter_map(|word| word.strip_suffix('-')).collect();
        Ok(Self { set, remove, objects, noun })
    }

    pub fn contradiction(&self) -> Option<&str> {
        self.remove.iter().copied().find(|removed| self.set.iter().any(|(key, _)| key == removed))
    }

    /// The keys that would get another value, with the one they have, unless `--overwrite` allows it.
    pub fn clashes<'m>(&self, cx: &Context, present: &'m Value) -> Vec<(&'a str, &'m str)> {
        let clash = |(key, value): &(&'a str, &str)| Some((*key, present[*key].as_str().filter(|old| old != value)?));
        self.set.iter().filter(|_| !cx.line.on("overwrite")).filter_map(clash).collect()
    }

    pub fn carry_out(&self, cx: &mut Context, judge: Judge) -> Result<Flow> {
        let (line, field) = (cx.line, format!("metadata.{}s", self.noun));
        let mut printer = Printer::new(cx)?;
        let found = Query::new(cx, self.objects).find(cx)?;
        let is_single = found.single;
        found.each(cx, &mut |cx, mut item| {
            let mut changed = item.object.clone();
            let mut map = changed.at(&field).clone();
            let outcome = judge(cx, &map)?;
            self.set.iter().for_each(|(key, value)| map[*key] = (*value).into());
            self.remove.iter().for_each(|key| drop(map.remove(key)));
            changed.set(&field, &map);
            if let Some(version) = line.optional("resource-version") {
                changed.set("metadata.resourceVersion", version);
            }
            last_applied::record(line, &mut changed);
            item.save(cx, changed)?;
            if !line.on("list") {
                return printer.report(cx, &item, outcome);
            }
            if !is_single {
                let (kind, name) = (item.kind, item.object.name());
                cx.say(&format!("Listing {}s for {}.{}/{name}:", self.noun, kind.name(), kind.group()));
            }
            let indent = if is_single { "" } else { " " };
            map.entries().iter().for_each(|(key, value)| cx.say(&format!("{indent}{key}={}", value.str())));
            Ok(())
        })?;
        Ok(Flow::Done)
    }
}

pub fn run(cx: &mut Context) -> Result<Flow> {
    let changes = Changes::read(cx, "label")?;
    for (key, value) in &changes.set {
        if value.contains('=') {
            fail!("invalid label spec: {key}={value}");
        }
        if let problems @ [_, ..] = names::label_value(value).as_slice() {
            fail!("invalid label value: {}: {}", quote(&format!("{key}={value}")), problems.join(";"));
        }
    }
    if changes.contradiction().is_some() {
        fail!("can not both modify and remove a label in the same command");
    }
    changes.carry_out(cx, &|cx, labels| {
        let clash = |(key, old)| format!("'{key}' already has a value ({old}), and --overwrite is false").into();
        gather(changes.clashes(cx, labels).into_iter().map(clash).collect())?;
        let (removed, absent): (Vec<&str>, Vec<&str>) =
            changes.remove.iter().partition(|key| labels.get(key).is_some());
        absent.iter().for_each(|key| cx.say(&format!("label {} not found.", quote(key))));
        Ok(match changes.set.iter().any(|(key, value)| labels[*key] != *value) {
            true => "labeled",
            false if removed.is_empty() => "not labeled",
            false => "unlabeled",
        })
    })
}
