//! `kubectl get --raw`: an API path as a request.

use api::{Kind, Reason, Request, Status, Verb};

use crate::context::Context;
use crate::error::{Error, Result, fail};
use crate::machine::Flow;
use crate::output::text;

/// Other paths that the real server answers.
const ENDPOINTS: [&str; 10] =
    ["", "api", "apis", "version", "metrics", "openapi", "healthz", "livez", "readyz", ".well-known"];

pub fn get(cx: &mut Context, path: &str) -> Result<Flow> {
    if !cx.line.args.is_empty() {
        fail!("arguments may not be passed when --raw is specified");
    }
    if cx.line.has("output") {
        fail!("--raw and --output are mutually exclusive");
    }
    if !path.starts_with('/') {
        fail!("--raw must be a valid URL path: parse {}: invalid URI for request", api::quote(path));
    }
    cx.reach()?;
    let unknown = || Error::from(Status::new(Reason::NotFound, "the server could not find the requested resource"));
    let not_simulated = cx.line.not_simulated(&format!("--raw {path}"));
    let parts: Vec<&str> = path.trim_matches('/').split('/').collect();
    let (api_version, rest) = match parts.as_slice() {
        _ if path.contains('?') => return Err(not_simulated),
        ["healthz" | "livez" | "readyz"] => {
            cx.env.stdout("ok");
            return Ok(Flow::Done);
        }
        ["api", version, rest @ ..] if !rest.is_empty() => ((*version).to_owned(), rest),
        ["apis", group, version, rest @ ..] if !rest.is_empty() => (format!("{group}/{version}"), rest),
        [first, ..] if ENDPOINTS.contains(first) => return Err(not_simulated),
        _ => return Err(unknown()),
    };
    let (namespace, plural, name) = match rest {
        ["namespaces", namespace, plural] => (*namespace, plural, ""),
        ["namespaces", namespace, plural, name] => (*namespace, plural, *name),
        [plural] => ("", plural, ""),
        [plural, name] => ("", plural, *name),
        _ => return Err(not_simulated),
    };
    let kind = Kind::all().find(|kind| kind.plural() == *plural && kind.api_version() == api_version);
    let kind = kind.filter(|kind| cx.discovers(*kind)).ok_or_else(unknown)?;
    let answer = cx.send(Request::new(if name.is_empty() { Verb::List } else { Verb::Get }, kind, namespace, name))?;
    let typed = api::schema::of_object(&answer).map(|ty| ty.to_json(&answer, ""));
    cx.say(&typed.unwrap_or_else(|| text::compact(&answer)));
    Ok(Flow::Done)
}
