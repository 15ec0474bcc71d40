//! The object that is being described, and the way to its relatives.

use std::collections::BTreeMap;

use api::time::Time;
use api::{Key, Kind, Object, Request, Server, Status};
use manifest::Value;

/// The field by which an object points at the one in hand.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Link {
    Controller,
    InvolvedObject,
    Node,
    Service,
}

impl Link {
    fn target(self, relative: &Value) -> &str {
        match self {
            Link::Controller => relative.controller()["uid"].str(),
            Link::InvolvedObject => relative["involvedObject"]["name"].str(),
            Link::Node => relative["spec"]["nodeName"].str(),
            Link::Service => relative.labels()["kubernetes.io/service-name"].str(),
        }
    }
}

/// What was listed for earlier objects of the same command. Listing again for each would be quadratic.
#[derive(Default)]
pub struct Relatives(BTreeMap<(Kind, String, Link), ByTarget>);

type ByTarget = BTreeMap<String, Vec<Value>>;

pub(super) struct Subject<'a> {
    pub kind: Kind,
    pub object: &'a Value,
    pub server: &'a mut dyn Server,
    pub relatives: &'a mut Relatives,
    pub now: Time,
}

fn list(server: &mut dyn Server, kind: Kind, namespace: &str) -> Vec<Value> {
    server.request(Request::list(kind, namespace)).map(|list| list.object["items"].items().to_vec()).unwrap_or_default()
}

impl Subject<'_> {
    pub fn get(&mut self, kind: Kind, namespace: &str, name: &str) -> Result<Value, Status> {
        self.server.request(Request::get(&Key::new(kind, namespace, name))).map(|response| response.object)
    }

    pub fn list(&mut self, kind: Kind, namespace: &str) -> Vec<Value> {
        list(self.server, kind, namespace)
    }

    pub fn neighbours(&mut self, kind: Kind) -> Vec<Value> {
        self.list(kind, self.object.namespace())
    }

    /// The neighbours that point at `target`. Those of an object without a namespace are in all of them.
    pub fn linked(&mut self, kind: Kind, link: Link, target: &str) -> Vec<Value> {
        let namespace = self.object.namespace();
        let by_target = self.relatives.0.entry((kind, namespace.into(), link)).or_insert_with(|| {
            let mut by_target = ByTarget::new();
            for relative in list(self.server, kind, namespace) {
                by_target.entry(link.target(&relative).into()).or_default().push(relative);
            }
            by_target
        });
        by_target.get(target).cloned().unwrap_or_default()
    }

    pub fn controlled(&mut self, kind: Kind) -> Vec<Value> {
        self.linked(kind, Link::Controller, self.object.uid())
    }

    pub fn events(&mut self) -> Vec<Value> {
        let (object, kind) = (self.object, self.kind);
        // A kubelet reports on a static pod under its own UID, and on its node under the node's name.
        let uids = [object.uid(), object.annotation("kubernetes.io/config.mirror"), object.name()];
        let mut events = self.linked(Kind::EVENT, Link::InvolvedObject, object.name());
        events.retain(|event| {
            event["involvedObject"]["kind"] == kind.name() && uids.contains(&event["involvedObject"]["uid"].str())
        });
        events.sort_by_key(|event| api::time::parse(event["lastTimestamp"].str()));
        events
    }
}
