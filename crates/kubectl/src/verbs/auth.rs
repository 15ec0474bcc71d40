//! `kubectl auth can-i` and `kubectl auth whoami`.

use api::{Kind, Request};
use manifest::{Value, object};
use printers::{align, rules};

use super::create::rbac::{URL_VERBS, VERBS};
use crate::context::Context;
use crate::error::{Error, Result, fail};
use crate::line::bracketed;
use crate::machine::Flow;
use crate::objects::kinds;
use crate::output::{Format, Printer, cells};

fn review(cx: &mut Context, kind: Kind, spec: Value) -> Result<Value> {
    cx.send(Request::create(kind, "", object! {"apiVersion": kind.api_version(), "kind": kind.name(), "spec": spec}))
}

pub fn can_i(cx: &mut Context) -> Result<Flow> {
    let line = cx.line;
    let (verb, target) = match line.args.as_slice() {
        [] if line.on("list") => return list_rules(cx),
        _ if line.on("list") => fail!("list option must be specified with no arguments"),
        [verb, target] => (verb.as_str(), target.as_str()),
        _ => fail!(
            "you must specify two arguments: verb resource or verb resource/resourceName.\n\
             See 'kubectl auth can-i -h' for help and examples."
        ),
    };
    let mut doubts = Vec::new();
    let (spec, is_known_verb) = if target.starts_with('/') {
        (object! {"nonResourceAttributes": object! {"verb": verb, "path": target}}, URL_VERBS.contains(&verb))
    } else {
        let (type_name, name) = target.split_once('/').unwrap_or((target, ""));
        let (group, resource) = resource(cx, type_name, &mut doubts)?;
        let attributes = object! {
            "verb": verb, "group": group, "resource": resource, "name": name,
            "subresource": line.text("subresource"), "namespace": cx.scope(),
        };
        (object! {"resourceAttributes": attributes}, VERBS.contains(&verb) || matches!(verb, "approve" | "sign"))
    };
    doubts.extend((!is_known_verb).then(|| format!("verb '{verb}' is not a known verb")));
    let status = review(cx, Kind::SELF_SUBJECT_ACCESS_REVIEW, spec)?["status"].clone();
    if !line.on("quiet") {
        doubts.iter().for_each(|doubt| cx.warn(&format!("{doubt}\n")));
        let reasons = ["reason", "evaluationError"]
            .map(|field| status[field].str())
            .into_iter()
            .filter(|reason| !reason.is_empty());
        cx.say(&if status["allowed"].is_true() {
            "yes".into()
        } else {
            ["no"].into_iter().chain(reasons).collect::<Vec<_>>().join(" - ")
        });
    }
    if status["allowed"].is_true() { Ok(Flow::Done) } else { Err(Error::silent()) }
}

/// The group and the plural. An unknown type is asked about as it was typed.
fn resource(cx: &mut Context, typed: &str, doubts: &mut Vec<String>) -> Result<(String, String)> {
    let in_group = |group: &str| if group.is_empty() { String::new() } else { format!(" in group '{group}'") };
    match kinds::resolve(cx, typed).map(|found| found.kind) {
        Ok(kind) => {
            if !kind.is_namespaced() && !cx.line.on("all-namespaces") {
                doubts.push(format!("resource '{}' is not namespace scoped{}", kind.plural(), in_group(kind.group())));
            }
            Ok((kind.group().into(), kind.plural().into()))
        }
        Err(error) if error.is_unknown_type() => {
            let (name, group) = typed.split_once('.').unwrap_or((typed, ""));
            if !matches!(name, "*" | "users" | "groups") {
                doubts.push(format!("the server doesn't have a resource type '{name}'{}", in_group(group)));
            }
            Ok((String::new(), typed.into()))
        }
        Err(other) => Err(other),
    }
}

fn list_rules(cx: &mut Context) -> Result<Flow> {
    let status = review(cx, Kind::SELF_SUBJECT_RULES_REVIEW, object! {"namespace": cx.namespace()})?["status"].clone();
    let rows = rules::rows(status["resourceRules"].items().iter().chain(status["nonResourceRules"].items()));
    let header = (!cx.line.on("no-headers")).then(|| cells(&rules::HEADER));
    cx.env.stdout(&align::table(&header.into_iter().chain(rows.into_iter().map(Vec::from)).collect::<Vec<_>>()));
    Ok(Flow::Done)
}

pub fn whoami(cx: &mut Context) -> Result<Flow> {
    let mut printer = Printer::typed(cx)?;
    let answer = review(cx, Kind::SELF_SUBJECT_REVIEW, Value::Null)?;
    if printer.format != Format::Plain {
        return printer.print(cx, &answer).map(|()| Flow::Done);
    }
    let user = &answer["status"]["userInfo"];
    let groups = bracketed(&user["groups"].strs().collect::<Vec<_>>());
    cx.env.stdout(&align::table(
        &[["ATTRIBUTE", "VALUE"], ["Username", user["username"].str()], ["Groups", &groups]].map(|row| cells(&row)),
    ));
    Ok(Flow::Done)
}
