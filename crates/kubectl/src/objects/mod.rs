//! From `TYPE NAME`, `TYPE/NAME`, selectors and `-f` to the objects that a verb works on.

mod arguments;
pub mod files;
pub mod kinds;
pub mod last_applied;
pub mod pairs;
pub mod pods;
mod watch;

use api::{Key, Kind, Object, PatchType, Reason, Request, Verb};
use manifest::Value;

pub use arguments::Query;
pub use watch::Watch;

use crate::context::Context;
use crate::error::{Error, Result, gather};

#[derive(Clone, Debug)]
pub struct Item {
    pub kind: Kind,
    pub object: Value,
    /// The file that it came from, or empty.
    pub source: String,
}

impl Item {
    pub fn new(kind: Kind, object: Value) -> Self {
        Self { kind, object, source: String::new() }
    }

    pub fn name(&self) -> &str {
        self.object.name()
    }

    pub fn key(&self) -> Key {
        Key::of(self.kind, &self.object)
    }

    /// A request about it, in the API version that it is written in.
    pub fn request(&self, verb: Verb, body: Value) -> Request {
        let name = if verb == Verb::Create { "" } else { self.name() };
        let mut request = Request { body, ..Request::new(verb, self.kind, self.object.namespace(), name) };
        let version = self.object["apiVersion"].str();
        if version != self.kind.api_version() && self.kind.is_served_at(version) {
            request.parameters.set("apiVersion", version);
        }
        request
    }

    /// The server's copy.
    pub fn fetch(&self, cx: &mut Context, subresource: &str) -> Result<Value> {
        if self.name().is_empty() {
            return Err("resource name may not be empty".into());
        }
        cx.send(self.request(Verb::Get, Value::Null).subresource(subresource))
    }

    /// Makes the server's copy look like `changed`, or only this one in a dry run or under `--local`.
    /// Says whether there was anything to change.
    pub fn save(&mut self, cx: &mut Context, changed: Value) -> Result<bool> {
        let patch = api::patch::two_way(self.kind, &self.object, &changed)?;
        if patch.is_empty() {
            return Ok(false);
        }
        let is_offline = cx.is_client_dry_run() || cx.line.on("local");
        self.object =
            if is_offline { changed } else { cx.send(self.request(Verb::Patch(PatchType::Strategic), patch))? };
        Ok(true)
    }

    /// The Go type that some messages name: `*v1.ConfigMap`.
    pub fn go_type(&self) -> String {
        format!("*{}.{}", self.kind.version(), self.kind.name())
    }
}

/// What a query found. One failure does not hide the other objects.
#[derive(Clone, Default)]
pub struct Found {
    items: Vec<Result<Item>>,
    /// Files that could not be read and lists that were refused. kubectl reports them last, as one error.
    unread: Vec<Error>,
    /// The user asked for exactly one object, so it is printed without a `List`.
    pub single: bool,
    /// The kinds that were listed, with or without a result.
    pub listed: Vec<Kind>,
}

impl Found {
    pub fn of(items: Vec<Item>) -> Self {
        Self { items: items.into_iter().map(Ok).collect(), ..Self::default() }
    }

    /// Does something with each object, and says how many there were.
    pub fn each(self, cx: &mut Context, action: &mut dyn FnMut(&mut Context, Item) -> Result) -> Result<usize> {
        let count = self.items.len();
        let mut errors: Vec<Error> =
            self.items.into_iter().filter_map(|item| item.and_then(|item| action(cx, item)).err()).collect();
        errors.extend(gather(self.unread).err());
        gather(errors).map(|()| count)
    }

    /// The objects, and what went wrong with the others.
    pub fn split(self) -> (Vec<Item>, Result) {
        let (mut items, mut errors) = (Vec::new(), Vec::new());
        for item in self.items {
            match item {
                Ok(item) => items.push(item),
                Err(error) => errors.push(error),
            }
        }
        errors.extend(gather(self.unread).err());
        (items, gather(errors))
    }

    pub fn all(self) -> Result<Vec<Item>> {
        let (items, outcome) = self.split();
        outcome.map(|()| items)
    }

    /// The objects, or the first failure alone.
    pub fn strictly(self) -> Result<Vec<Item>> {
        self.items.into_iter().chain(self.unread.into_iter().map(Err)).collect()
    }

    pub fn without_missing(mut self) -> Self {
        self.items.retain(|item| !matches!(item, Err(error) if error.is(Reason::NotFound)));
        self
    }
}
