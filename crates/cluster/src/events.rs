//! Events, with the counting, combining and rate limit of Kubernetes' event recorders.

use std::rc::Rc;

use api::time::{self, HOUR, MINUTE, Time};
use api::{Key, Kind, Object};
use manifest::{Text, Value, object};
use rustc_hash::FxHashMap;

use crate::{Cluster, Task};

const LIFETIME: i64 = HOUR;
const SWEEP: i64 = 10 * MINUTE;
/// One source may send so many events of one type about one object at once, and one more for each refill.
const BURST: i64 = 25;
const REFILL: i64 = 5 * MINUTE;
/// So many different messages with one reason, each within the window of the last, are combined.
const SIMILAR: usize = 10;
const SIMILAR_WINDOW: i64 = 10 * MINUTE;

#[derive(Clone, Copy, Debug)]
pub enum Source<'a> {
    /// Such as `deployment-controller`.
    Controller(&'a str),
    /// With its node's name.
    Kubelet(&'a str),
    /// With the action, such as `Binding`. It uses the newer events API, which has no rate limit.
    Scheduler(&'a str),
}

#[derive(Clone, Copy, Debug)]
pub struct Event<'a> {
    pub warning: bool,
    pub source: Source<'a>,
    pub reason: &'a str,
    pub message: &'a str,
    /// Such as `spec.containers{app}`.
    pub field_path: &'a str,
}

impl<'a> Event<'a> {
    pub fn normal(source: Source<'a>, reason: &'a str, message: &'a str) -> Self {
        Self { warning: false, source, reason, message, field_path: "" }
    }

    pub fn warning(source: Source<'a>, reason: &'a str, message: &'a str) -> Self {
        Self { warning: true, ..Self::normal(source, reason, message) }
    }

    pub fn at(self, field_path: &'a str) -> Self {
        Self { field_path, ..self }
    }
}

/// What one source has sent of one type about one object.
#[derive(Clone, Default)]
struct Stream {
    /// The allowance, as the time at which it will be full again.
    full_at: Time,
    series: Vec<Series>,
}

/// Events that count as one.
#[derive(Clone)]
struct Series {
    reason: Text,
    /// A hash of the message and field path, or zero for combined messages.
    identity: u64,
    name: Text,
    count: i64,
    first: Time,
    last: Time,
}

#[derive(Clone, Default)]
pub(crate) struct Events {
    streams: FxHashMap<u64, Rc<Stream>>,
    last_name: i64,
}

/// What an Event object is built from. Each pod has five, and few are ever read.
struct Report {
    key: Key,
    seed: u64,
    /// The subject's `apiVersion`, `kind` and `metadata`.
    about: [Value; 3],
    field_path: Text,
    severity: &'static str,
    component: Text,
    host: Option<Text>,
    /// Only the newer events API has one.
    action: Option<Text>,
    message: Text,
    series: Series,
}

impl Report {
    fn object(self) -> Value {
        let Self { key, about: [api_version, kind, about], series, .. } = self;
        let (modern, first) = (self.action.is_some(), Value::from(time::format(series.first)));
        let lead = if series.identity == 0 { "(combined from similar events): " } else { "" };
        let mut event = object! {
            "action": self.action,
            "apiVersion": "v1",
            "count": (!modern).then_some(series.count),
            "involvedObject": object! {
                "apiVersion": api_version, "fieldPath": Some(self.field_path).filter(|path| !path.is_empty()),
                "kind": kind, "name": about["name"].text(), "namespace": &about["namespace"],
                "resourceVersion": &about["resourceVersion"], "uid": about["uid"].text(),
            },
            "kind": "Event",
            "message": [lead, &self.message].concat(),
            "metadata": object! {
                "creationTimestamp": &first, "name": &key.name, "namespace": &key.namespace,
                "uid": crate::names::uid(crate::hash(self.seed, &[&key.name])),
            },
            "reason": series.reason,
            "reportingComponent": &self.component,
            "reportingInstance": if modern { "default-scheduler-controlplane" } else { self.host.as_deref().unwrap_or_default() },
            "series": (modern && series.count > 1)
                .then(|| object! { "count": series.count, "lastObservedTime": time::format_micro(series.last) }),
            "source": object! { "component": Some(&self.component).filter(|_| !modern), "host": self.host.as_ref() },
            "type": self.severity,
        };
        event["eventTime"] = modern.then(|| time::format_micro(series.first)).into();
        event["firstTimestamp"] = (!modern).then_some(first).into();
        event["lastTimestamp"] = (!modern).then(|| time::format(series.last)).into();
        event
    }
}

impl Cluster {
    /// Reports an event about an object.
    pub fn event(&mut self, about: &Value, event: Event) {
        let now = self.now();
        let (component, host) = match event.source {
            Source::Controller(component) => (component, None),
            Source::Kubelet(node) => ("kubelet", Some(node)),
            Source::Scheduler(_) => ("default-scheduler", None),
        };
        let severity = if event.warning { "Warning" } else { "Normal" };
        let modern = matches!(event.source, Source::Scheduler(_));
        let metadata = &about["metadata"];
        let (subject, namespace) = (metadata["name"].str(), metadata["namespace"].text());
        let sender = crate::hash(0, &[metadata["uid"].str(), subject, component, severity]);
        let stream = Rc::make_mut(self.events.streams.entry(sender).or_default());

        let mut identity = crate::hash(0, &[event.message, event.field_path]);
        let recent = |series: &&Series| series.reason == event.reason && now - series.last <= SIMILAR_WINDOW;
        let others = stream.series.iter().filter(recent).filter(|series| series.identity != identity);
        let combined = !modern
            && others.map(|series| if series.identity == 0 { SIMILAR } else { 1 }).sum::<usize>() + 1 >= SIMILAR;
        if combined {
            identity = 0;
        }
        let at = stream
            .series
            .iter()
            .position(|series| series.reason == event.reason && series.identity == identity)
            .unwrap_or_else(|| {
                self.events.last_name = (self.events.last_name + 1).max(now.saturating_mul(1_000_000));
                let name = format!("{subject}.{:x}", self.events.last_name).into();
                stream.series.reserve_exact(1);
                stream.series.push(Series {
                    reason: event.reason.into(),
                    identity,
                    name,
                    count: 0,
                    first: now,
                    last: now,
                });
                stream.series.len() - 1
            });
        let series = &mut stream.series[at];
        series.count += 1;
        series.last = now;
        let full_at = stream.full_at.max(now) + REFILL;
        if !modern && full_at - now > BURST * REFILL {
            return;
        }
        stream.full_at = if modern { now } else { full_at };

        let namespace = if namespace.is_empty() { Text::new_static("default") } else { namespace };
        if self.store.find(Kind::NAMESPACE, "", &namespace).is_none_or(Object::is_terminating) {
            return;
        }
        let key = Key { kind: Kind::EVENT, namespace, name: series.name.clone() };
        let report = Report {
            key: key.clone(),
            seed: self.seed,
            about: [about["apiVersion"].clone(), about["kind"].clone(), metadata.clone()],
            field_path: event.field_path.into(),
            severity,
            component: component.into(),
            host: host.map(Text::new),
            action: if let Source::Scheduler(action) = event.source { Some(action.into()) } else { None },
            message: event.message.into(),
            series: series.clone(),
        };
        if report.series.count > 1 && self.store.get(&key).is_some() {
            self.store.write(&key, Some(report.object()));
        } else {
            self.store.write_deferred(key, move || report.object());
        }
        self.enqueue_at(now + SWEEP, Task::Expire);
    }

    pub(crate) fn expire(&mut self) {
        let before = self.now() - LIFETIME;
        let old: Vec<Key> = self
            .store
            .entries(Kind::EVENT, "")
            .filter(|(_, event)| last_seen(event) < before)
            .map(|(key, _)| key.clone())
            .collect();
        old.iter().for_each(|key| self.remove(key));
        self.events.streams.retain(|_, stream| {
            if stream.series.iter().any(|series| series.last < before) {
                Rc::make_mut(stream).series.retain(|series| series.last >= before);
            }
            !stream.series.is_empty()
        });
        self.expire_facts(before);
        if self.store.count(Kind::EVENT) > 0 {
            self.enqueue_at(self.now() + SWEEP, Task::Expire);
        }
    }
}

fn last_seen(event: &Value) -> Time {
    let stamps = ["series.lastObservedTime", "lastTimestamp", "eventTime"];
    stamps.iter().find_map(|field| time::parse(event.at(field).str())).unwrap_or_else(|| event.created())
}
