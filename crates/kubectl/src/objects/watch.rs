//! Following changes.

use api::{Key, Request, Verb};
use manifest::Value;

use crate::context::Context;
use crate::error::Result;

/// A list request that is answered first with what there is, and then with what has changed.
#[derive(Clone)]
pub struct Watch(Request);

impl Watch {
    pub fn new(list: Request) -> Self {
        Self(list)
    }

    pub fn of(key: &Key) -> Self {
        Self(Request {
            field_selector: format!("metadata.name={}", key.name),
            ..Request::list(key.kind, &key.namespace)
        })
    }

    pub fn has_started(&self) -> bool {
        self.0.verb == Verb::Watch
    }

    /// Each change since the last call, as `ADDED`, `MODIFIED` or `DELETED` and the object.
    pub fn changes(&mut self, cx: &mut Context) -> Result<Vec<(String, Value)>> {
        let answer = cx.send(self.0.clone())?;
        let started = self.has_started();
        self.0.verb = Verb::Watch;
        self.0.parameters.set("resourceVersion", &answer["metadata"]["resourceVersion"]);
        let change = |item: &Value| {
            if started { (item["type"].str().into(), item["object"].clone()) } else { ("ADDED".into(), item.clone()) }
        };
        Ok(answer["items"].items().iter().map(change).collect())
    }
}
