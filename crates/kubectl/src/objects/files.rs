//! `-f`: objects from files, folders and standard input.

use api::{FieldValidation, Kind, Object, quote};
use manifest::Value;

use super::arguments::label_filter;
use super::{Found, Item, kinds};
use crate::context::Context;
use crate::error::{Error, Result, fail, gather};
use crate::output::text;
use crate::{FileError, Slip};

const EXTENSIONS: [&str; 3] = [".json", ".yaml", ".yml"];
const MAX_FOLDER_DEPTH: usize = 200;

pub fn read(cx: &mut Context) -> Result<Found> {
    let named = cx.line.list("filename");
    let mut found =
        Found { single: named.len() == 1 && named[0] != "-" && !cx.line.on("recursive"), ..Found::default() };
    let (mut paths, mut missing) = (Vec::new(), Vec::new());
    for path in &named {
        if path.starts_with("http://") || path.starts_with("https://") {
            return Err(cx.line.not_simulated("-f URL"));
        } else if cx.env.list(path).is_some() {
            found.single = false;
            walk(cx, path, 0, &mut paths)?;
        } else if matches!(*path, "-" | "/dev/stdin") || cx.env.read(path) != Err(FileError::NotFound) {
            paths.push((*path).to_owned());
        } else {
            missing.push(
                Error::Plain(format!("the path {} does not exist", quote(path))).because(Slip::NoFile((*path).into())),
            );
        }
    }
    gather(missing)?;
    if paths.is_empty() {
        fail!("error reading [{}]: recognized file extensions are [{}]", named.join(" "), EXTENSIONS.join(" "));
    }
    if !cx.line.on("local") {
        cx.reach()?;
    }
    let mut items = Vec::new();
    for path in &paths {
        let (source, path) = if path == "-" { ("STDIN", "/dev/stdin") } else { (path.as_str(), path.as_str()) };
        let bytes = cx.read(path).map_err(|error| Error::Plain(format!("open {path}: {error}")));
        let outcome = bytes.and_then(|bytes| read_stream(cx, &bytes, source, &mut items, &mut found.unread));
        found.unread.extend(outcome.err());
    }
    found.single &= items.len() == 1;
    // `expose --selector` is about the Service, not about the files.
    let filter = label_filter(if cx.line.command.path == "expose" { "" } else { cx.line.text("selector") })?;
    found.items =
        items.into_iter().filter(|item| filter.matches(item.object.labels())).map(|item| place(cx, item)).collect();
    Ok(found)
}

fn walk(cx: &mut Context, folder: &str, depth: usize, paths: &mut Vec<String>) -> Result {
    if depth > MAX_FOLDER_DEPTH {
        return Err(Error::Limit(format!("{MAX_FOLDER_DEPTH} levels")));
    }
    let mut names = cx.env.list(folder).unwrap_or_default();
    names.sort();
    for name in names {
        let path = format!("{}/{name}", folder.trim_end_matches('/')).trim_start_matches("./").to_owned();
        match cx.env.list(&path) {
            Some(_) if cx.line.on("recursive") => walk(cx, &path, depth + 1, paths)?,
            None if EXTENSIONS.iter().any(|extension| name.ends_with(extension)) => paths.push(path),
            _ => {}
        }
    }
    Ok(())
}

/// A document that cannot be parsed ends its file. One of an unknown kind is only skipped.
fn read_stream(
    cx: &mut Context,
    bytes: &[u8],
    source: &str,
    items: &mut Vec<Item>,
    skipped: &mut Vec<Error>,
) -> Result {
    for document in text::documents(bytes) {
        let document = document.map_err(|error| error.after(&format!("error parsing {source}: ")))?;
        if document.is_null() {
            continue;
        }
        if cx.line.command.own_flag("validate").is_some() && cx.memory.validation != FieldValidation::Ignore {
            let advice = "if you choose to ignore these errors, turn validation off with --validate=false";
            check_header(&document)
                .map_err(|why| format!("error validating {}: error validating data: {why}; {advice}", quote(source)))?;
        }
        for object in members(document) {
            match identify(cx, object, source) {
                Ok(item) => items.push(item),
                Err(error) => skipped.push(error),
            }
        }
    }
    Ok(())
}

/// All that kubectl validates itself.
pub fn check_header(document: &Value) -> Result {
    if document.as_map().is_none() {
        fail!("invalid object to validate");
    }
    let problem = |field: &str| match &document[field] {
        Value::Null => Some(format!("{field} not set").into()),
        Value::Str(_) => None,
        _ => Some(format!("{field} isn't string type").into()),
    };
    gather(["apiVersion", "kind"].into_iter().filter_map(problem).collect())
}

/// The items of a list, or else the object itself.
pub fn members(document: Value) -> Vec<Value> {
    if document.get("items").is_none() || document["kind"].is_empty() {
        return vec![document];
    }
    let complete = |item: &Value| {
        let mut item = item.clone();
        if item["kind"].is_null() && item["apiVersion"].is_null() {
            item.set("kind", document["kind"].str().trim_end_matches("List"));
            item.set("apiVersion", &document["apiVersion"]);
        }
        members(item)
    };
    document["items"].items().iter().flat_map(complete).collect()
}

fn identify(cx: &mut Context, object: Value, source: &str) -> Result<Item> {
    let undecodable = format!("unable to decode {}: ", quote(source));
    let (version, name) = (object["apiVersion"].str(), object["kind"].str());
    if name.is_empty() {
        fail!("{undecodable}Object 'Kind' is missing in '{}'", text::compact(&object));
    }
    // kubectl reads the metadata into its Go type before it asks the server anything.
    let shell = manifest::object! {"apiVersion": "v1", "kind": "ConfigMap", "metadata": &object["metadata"]};
    if let Err(error) = api::decode::decode(Kind::CONFIG_MAP, &shell) {
        fail!("{undecodable}{}", error.message.replace("ConfigMap.", "metadataOnlyObject."));
    }
    let miscased = || Kind::all().find(|kind| kind.singular() == name && kind.is_served_at(version));
    let unversioned = || Kind::find("v1", name).filter(|_| object["apiVersion"].as_str() == Some(""));
    if let Some(kind) = Kind::find(version, name).or_else(miscased).or_else(unversioned) {
        return Ok(Item { kind, object, source: source.into() });
    }
    let group = version.split_once('/').map_or("", |(group, _)| group);
    kinds::refuse_custom(cx, &|spec| spec["group"] == group && spec["names"]["kind"] == name)?;
    let message = format!(
        "resource mapping not found for name: {} namespace: {} from {}: no matches for kind {} in version {}\n\
         ensure CRDs are installed first",
        quote(object.name()),
        quote(object.namespace()),
        quote(source),
        quote(name),
        quote(version)
    );
    Err(Error::Plain(message).because(Slip::UnknownKind { kind: name.into(), version: version.into() }))
}

/// Gives the object its namespace.
fn place(cx: &Context, mut item: Item) -> Result<Item> {
    let (own, wanted) = (item.object.namespace(), cx.namespace());
    if !item.kind.is_namespaced() {
        item.object.set("metadata.namespace", Value::Null);
    } else if own.is_empty() {
        item.object
            .set("metadata.namespace", (cx.memory.connection.explicit || !cx.line.on("local")).then_some(wanted));
    } else if own != wanted && cx.memory.connection.explicit {
        fail!(
            "the namespace from the provided object {} does not match the namespace {}. \
             You must pass '--namespace={own}' to perform this operation.",
            quote(own),
            quote(&wanted)
        );
    }
    Ok(item)
}
