//! From what a user calls a type (`po`, `Deployment`, `cronjobs.v1.batch`) to its kind.

use api::{Kind, Request, Server, quote};
use manifest::Value;

use crate::Slip;
use crate::context::Context;
use crate::error::{Error, Result};

#[derive(Clone, Copy)]
pub struct Resource {
    pub kind: Kind,
    pub api_version: &'static str,
}

/// Every version in which a kind is served, the preferred one first.
pub fn versions(kind: Kind) -> impl Iterator<Item = &'static str> {
    [kind.api_version()].into_iter().chain((kind == Kind::HORIZONTAL_POD_AUTOSCALER).then_some("autoscaling/v1"))
}

/// Splits `pods,svc`, and replaces a category such as `all` by its types.
pub fn expand(types: &str) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for name in types.split(',') {
        let members: Vec<String> =
            Kind::all().filter(|kind| !name.is_empty() && kind.category() == name).map(Kind::group_resource).collect();
        for name in if members.is_empty() { vec![name.to_owned()] } else { members } {
            if !names.contains(&name) {
                names.push(name);
            }
        }
    }
    names
}

/// A built-in type, whether or not this cluster serves it.
pub fn lookup(typed: &str) -> Option<Resource> {
    let typed = typed.to_lowercase();
    let (name, suffix) = typed.split_once('.').unwrap_or((&typed, ""));
    let is_called = |kind: &Kind| {
        kind.plural() == name || kind.name().eq_ignore_ascii_case(name) || kind.short_names().any(|short| short == name)
    };
    Kind::all().filter(is_called).find_map(|kind| {
        let api_version = versions(kind).find(|api_version| {
            let version = api_version.rsplit('/').next().unwrap_or_default();
            let group = suffix.strip_prefix(version).and_then(|rest| rest.strip_prefix('.')).unwrap_or(suffix);
            kind.group().starts_with(group)
        })?;
        Some(Resource { kind, api_version })
    })
}

pub fn resolve(cx: &mut Context, typed: &str) -> Result<Resource> {
    cx.reach()?;
    if typed == "ev" {
        cx.warn_once("short name \"ev\" could also match lower priority resource events.events.k8s.io");
    }
    if let Some(resource) = lookup(typed).filter(|resource| cx.discovers(resource.kind)) {
        return Ok(resource);
    }
    let name = typed.split('.').next().unwrap_or_default();
    refuse_custom(cx, &|spec| {
        let names = &spec["names"];
        let mut known =
            ["plural", "singular", "kind"].into_iter().map(|key| names[key].str()).chain(names["shortNames"].strs());
        known.any(|known| known.eq_ignore_ascii_case(name))
    })?;
    let message = format!("the server doesn't have a resource type {}", quote(name));
    Err(Error::Plain(message).because(Slip::UnknownType(typed.into())))
}

/// Like [`resolve`], for the verbs that word an unknown type without `error:`.
pub fn resolve_bluntly(cx: &mut Context, typed: &str) -> Result<Resource> {
    resolve(cx, typed).map_err(|error| {
        if error.is_unknown_type() { error.reworded(|error| Error::Exit(error.to_string(), 1)) } else { error }
    })
}

/// Fails if a CustomResourceDefinition has a matching `spec`: the real server would serve its instances.
pub fn refuse_custom(cx: &mut Context, matches: &dyn Fn(&Value) -> bool) -> Result {
    let definitions = cx.request(Request::list(Kind::CUSTOM_RESOURCE_DEFINITION, "")).unwrap_or_default().object;
    match definitions["items"].items().iter().find(|definition| matches(&definition["spec"])) {
        Some(definition) => Err(Error::NotSimulated(definition["metadata"]["name"].str().into())),
        None => Ok(()),
    }
}

/// `apps/v1, Resource=deployments`
pub fn long_name(kind: Kind) -> String {
    format!("{}/{}, Resource={}", kind.group(), kind.version(), kind.plural())
}
