//! The verbs of `kubectl config` that write the file.

use api::quote;
use manifest::Value;

use crate::context::Context;
use crate::error::{Result, fail, lacks};
use crate::kubeconfig::Kubeconfig;
use crate::line::{bracketed, parse_bool};

/// The flags of `set-cluster`, `set-context` and `set-credentials` that are written down under their own names.
pub const SETTINGS: [&str; 13] = [
    "server",
    "certificate-authority",
    "insecure-skip-tls-verify",
    "tls-server-name",
    "proxy-url",
    "cluster",
    "user",
    "namespace",
    "token",
    "client-certificate",
    "client-key",
    "username",
    "password",
];

/// Changes the configuration, and says what it did.
pub fn run(cx: &mut Context, config: &mut Kubeconfig) -> Result<String> {
    let (line, path, tree) = (cx.line, config.path().to_owned(), &mut config.tree);
    let current = tree.at("current-context").str().to_owned();
    let args: Vec<&str> = line.args.iter().map(String::as_str).collect();
    Ok(match (line.command.name(), args.as_slice()) {
        ("use-context", [name]) if tree.at("contexts").get(name).is_none() => {
            fail!("no context exists with the name: {}", quote(name))
        }
        ("use-context", [name]) => {
            tree.set("current-context", *name);
            format!("Switched to context {}.", quote(name))
        }
        ("set-context", []) if !line.on("current") => {
            lacks!(line, "you must specify a non-empty context name or --current")
        }
        ("set-context", []) if current.is_empty() => fail!("no current context is set"),
        ("set-context", [_]) if line.on("current") => fail!("you cannot specify both a context name and --current"),
        ("set-context", [] | [_]) => {
            let name = args.first().copied().unwrap_or(&current);
            let existed = set_entry(cx, &mut tree["contexts"][name]);
            format!("Context {} {}.", quote(name), if existed { "modified" } else { "created" })
        }
        (verb @ ("set-cluster" | "set-credentials"), [name]) => {
            let (section, title) = if verb == "set-cluster" { ("clusters", "Cluster") } else { ("users", "User") };
            set_entry(cx, &mut tree[section][*name]);
            format!("{title} {} set.", quote(name))
        }
        ("rename-context", [old, new]) => {
            let context = tree["contexts"].remove(old);
            if context.is_null() {
                fail!("cannot rename the context {}, it's not in {path}", quote(old));
            }
            if std::mem::replace(&mut tree["contexts"][*new], context).is_set() {
                fail!("cannot rename the context {}, the context {} already exists in {path}", quote(old), quote(new));
            }
            tree.set("current-context", if current == *old { new } else { current.as_str() });
            format!("Context {} renamed to {}.", quote(old), quote(new))
        }
        (verb @ ("delete-cluster" | "delete-context" | "delete-user"), [name]) => {
            let section = verb.trim_start_matches("delete-");
            if tree[format!("{section}s").as_str()].remove(name).is_null() {
                fail!("cannot delete {section} {name}, not in {path}");
            }
            if section == "context" && current == *name {
                let advice = "use \"kubectl config use-context\" to select a different one";
                cx.note(&format!("warning: this removed your active context, {advice}"));
            }
            format!("deleted {section} {name} from {path}")
        }
        ("set", [property, value]) => {
            set_property(tree, property, Some(value)).map(|()| format!("Property {} set.", quote(property)))?
        }
        ("unset", [property]) => {
            set_property(tree, property, None).map(|()| format!("Property {} unset.", quote(property)))?
        }
        _ => {
            crate::help::print(cx);
            fail!("Unexpected args: {}", bracketed(&args))
        }
    })
}

fn setting(field: &str, text: &str) -> Value {
    match field {
        "insecure-skip-tls-verify" => parse_bool(text).filter(|on| *on).into(),
        _ => Some(text).filter(|text| !text.is_empty()).into(),
    }
}

/// Says whether the entry was there before.
fn set_entry(cx: &Context, entry: &mut Value) -> bool {
    let existed = entry.is_set();
    entry.map_mut();
    for flag in SETTINGS.into_iter().filter(|flag| cx.line.command.own_flag(flag).is_some() && cx.line.has(flag)) {
        entry.set(flag, setting(flag, cx.line.text(flag)));
    }
    existed
}

/// `current-context`, `SECTION.NAME.FIELD`, or to remove an entry `SECTION.NAME`. A name may hold dots.
fn set_property(tree: &mut Value, property: &str, value: Option<&str>) -> Result {
    let is_field = |(_, field): &(&str, &str)| SETTINGS.contains(field) || field.ends_with("-data");
    match property.split_once('.') {
        None if property == "current-context" => tree.set(property, value),
        Some((section @ ("clusters" | "contexts" | "users"), rest)) => {
            match (rest.rsplit_once('.').filter(is_field), value) {
                (Some((name, field)), _) => tree[section][name].set(field, setting(field, value.unwrap_or_default())),
                (None, Some(_)) => fail!("can't set a map to a value: map[]"),
                (None, None) => drop(tree[section].remove(rest)),
            }
        }
        _ => fail!("unable to parse {property} after [] at api.Config"),
    }
    Ok(())
}
