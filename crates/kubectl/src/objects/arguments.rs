//! The forms in which a command line names objects.

use api::{Kind, Request, Selector, quote};
use manifest::object;

use super::kinds::{self, Resource};
use super::{Found, Item, files};
use crate::context::Context;
use crate::error::{Error, Result, fail, lacks};

const NO_RESOURCES: &str = "You must provide one or more resources by argument or filename.
Example resource specifications include:
   '-f rsrc.yaml'
   '--filename=rsrc.json'
   '<resource> <name>'
   '<resource>'";
const FILES_AND_ARGUMENTS: &str =
    "when paths, URLs, or stdin is provided as input, you may not specify a resource by arguments as well";
const LOCAL_ARGUMENTS: &str = "error: you must specify resources by --filename when --local is set.
Example resource specifications include:
   '-f rsrc.yaml'
   '--filename=rsrc.json'";
const MIXED_FORMS: &str = "there is no need to specify a resource type as a separate argument when passing \
arguments in resource/name form (e.g. 'kubectl get resource/<resource_name>' instead of \
'kubectl get resource resource/<resource_name>'";

#[derive(Clone, Copy)]
pub struct Query<'a> {
    pub args: &'a [String],
    pub labels: &'a str,
    pub subresource: &'a str,
    /// A type without a name means all of that type, as in `kubectl get pods`.
    pub type_means_all: bool,
    /// Objects that are named are read from the server. Otherwise they have only their names.
    pub fetch_named: bool,
    /// An object in a file stands for the server's copy.
    pub fetch_files: bool,
}

impl<'a> Query<'a> {
    /// The server's copies of the objects that `args` and the flags name.
    pub fn new<'line: 'a>(cx: &Context<'line>, args: &'a [String]) -> Self {
        let (labels, subresource) = (cx.line.text("selector"), cx.line.text("subresource"));
        Self { args, labels, subresource, type_means_all: false, fetch_named: true, fetch_files: !cx.line.on("local") }
    }

    pub fn or_all(self) -> Self {
        Self { type_means_all: true, ..self }
    }

    pub fn find(self, cx: &mut Context) -> Result<Found> {
        if cx.line.has("filename") { self.in_files(cx) } else { self.in_arguments(cx) }
    }

    pub fn in_arguments(self, cx: &mut Context) -> Result<Found> {
        let Some((types, names)) = self.args.split_first() else { lacks!(cx.line, "{NO_RESOURCES}") };
        if cx.line.on("local") {
            return Err(LOCAL_ARGUMENTS.into());
        }
        cx.reach()?;
        let (all, selects) = (cx.line.on("all"), !self.labels.is_empty() || !cx.line.text("field-selector").is_empty());
        let slashed = self.args.iter().filter(|arg| arg.contains('/')).count();
        if slashed > 0 && slashed < self.args.len() {
            return Err(MIXED_FORMS.into());
        }
        if slashed > 0 {
            let pairs = self.args.iter().map(|arg| split_slash(arg)).collect::<Result<Vec<_>>>()?;
            if selects || all {
                fail!("selectors and the all flag cannot be used when passing resource/name arguments");
            }
            return self.named(cx, &pairs);
        }
        if all && !self.labels.is_empty() {
            fail!("setting 'all' parameter but found a non empty selector. ");
        }
        let types = kinds::expand(types);
        match names {
            [] if selects || all || self.type_means_all => self.listed(cx, &types),
            [] => {
                types.iter().try_for_each(|name| kinds::resolve(cx, name).map(drop))?;
                lacks!(cx.line, "resource(s) were provided, but no name was specified")
            }
            _ if selects || all => fail!("name cannot be provided when a selector is specified"),
            _ => {
                let pairs = types.iter().flat_map(|kind| names.iter().map(move |name| (kind.as_str(), name.as_str())));
                self.named(cx, &pairs.collect::<Vec<_>>())
            }
        }
    }

    fn in_files(self, cx: &mut Context) -> Result<Found> {
        let mut found = files::read(cx)?;
        if !self.args.is_empty() {
            return Err(FILES_AND_ARGUMENTS.into());
        }
        if self.fetch_files {
            let mut fetch = |item: Item| Ok(Item { object: item.fetch(cx, self.subresource)?, ..item });
            found.items = found.items.into_iter().map(|item| item.and_then(&mut fetch)).collect();
        }
        Ok(found)
    }

    fn named(self, cx: &mut Context, pairs: &[(&str, &str)]) -> Result<Found> {
        let scope = cx.scope();
        let mut stubs = Vec::new();
        for (type_name, name) in pairs {
            let Resource { kind, api_version } = kinds::resolve(cx, type_name)?;
            if kind.is_namespaced() && scope.is_empty() {
                fail!("a resource cannot be retrieved by name across all namespaces");
            }
            let metadata = object! {"name": *name, "namespace": kind.is_namespaced().then_some(&scope)};
            stubs.push(Item::new(kind, object! {"apiVersion": api_version, "kind": kind.name(), "metadata": metadata}));
        }
        let fill = |stub: Item| {
            if self.fetch_named { Ok(Item::new(stub.kind, stub.fetch(cx, self.subresource)?)) } else { Ok(stub) }
        };
        Ok(Found { items: stubs.into_iter().map(fill).collect(), single: pairs.len() == 1, ..Found::default() })
    }

    fn listed(self, cx: &mut Context, types: &[String]) -> Result<Found> {
        let resources = types.iter().map(|name| kinds::resolve(cx, name)).collect::<Result<Vec<_>>>()?;
        let fields = cx.line.text("field-selector");
        let mut found = Found { listed: resources.iter().map(|resource| resource.kind).collect(), ..Found::default() };
        for Resource { kind, api_version } in resources {
            let list = Request::list(kind, &cx.scope());
            let mut request = Request { label_selector: self.labels.into(), field_selector: fields.into(), ..list };
            request.parameters.set("apiVersion", (api_version != kind.api_version()).then_some(api_version));
            match cx.send(request) {
                Ok(list) => {
                    found.items.extend(list["items"].items().iter().map(|item| Ok(Item::new(kind, item.clone()))))
                }
                Err(error) => found.unread.push(unlisted(error, kind, self.labels, fields)),
            }
        }
        Ok(found)
    }
}

fn unlisted(error: Error, kind: Kind, labels: &str, fields: &str) -> Error {
    match error {
        Error::Server(mut status) if status.reason == api::Reason::BadRequest => {
            let resource = quote(&kinds::long_name(kind));
            let selectors = format!("label selector {}, field selector {}", quote(labels), quote(fields));
            status.message = format!("Unable to find {resource} that match {selectors}: {}", status.message);
            Error::Server(status)
        }
        other => other,
    }
}

fn split_slash(arg: &str) -> Result<(&str, &str)> {
    match arg.split_once('/') {
        Some((_, name)) if name.contains('/') => {
            fail!("arguments in resource/name form may not have more than one slash")
        }
        Some((kind, name)) if !kind.is_empty() && !name.is_empty() && !kind.contains(',') => Ok((kind, name)),
        _ => fail!("arguments in resource/name form must have a single resource and name"),
    }
}

/// `-l`, where kubectl itself does the matching.
pub fn label_filter(text: &str) -> Result<Selector> {
    Ok(Selector::parse(text).map_err(|why| format!("the provided selector {} is not valid: {why}", quote(text)))?)
}
