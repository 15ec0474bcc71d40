//! What Tab offers: commands, flags and their values, kinds, live names, and fields for `explain`.

use api::{Key, Kind, Object};

use crate::context::{Context, Memory};
use crate::kubeconfig::Kubeconfig;
use crate::line::{Flag, Line, find_command};
use crate::objects::{kinds, pods};
use crate::output::{FORMATS, TABLE_FORMATS};
use crate::verbs::{self, api_resources, explain, flag_rules};
use crate::{Completion, Environment};

const PATH_FLAGS: [&str; 7] = ["filename", "from-file", "from-env-file", "patch-file", "cert", "key", "kubeconfig"];

/// Completes the last of `words`, which may be empty. They leave out the program's name.
pub fn complete(words: &[String], environment: &mut dyn Environment) -> Completion {
    let (typed, before) = words.split_last().map_or(("", words), |(typed, before)| (typed.as_str(), before));
    let (command, mut rest) = find_command(before);
    let named = |word: &str| match word.strip_prefix("--") {
        Some(name) => command.flag(name),
        None => command.shorthand(word.strip_prefix('-')?.parse().ok()?),
    };
    // The flag whose value is being typed, and how much of the word is the flag's name.
    let attached = typed.split_once('=').and_then(|(name, _)| Some((named(name)?, format!("{name}="))));
    let separate = rest.last().and_then(|word| named(word)).filter(|flag| flag.implied().is_none());
    if separate.is_some() {
        rest.pop();
    }
    let Some(line) = Line::of(command, &rest).ok().filter(|line| line.dash.is_none()) else {
        return Completion::default();
    };
    let cx = &mut Context { env: environment, line: &line, memory: &mut Memory::default() };
    // Without a server there are no live names, but there are still commands and flags.
    cx.connect().ok();
    let mut candidates = match separate.map(|flag| (flag, String::new())).or(attached) {
        Some((flag, _)) if PATH_FLAGS.contains(&flag.name) => return Completion { words: Vec::new(), paths: true },
        Some((flag, lead)) => values(cx, flag).iter().map(|value| format!("{lead}{value}")).collect(),
        None if typed.starts_with('-') => flags(&line),
        None => operands(cx, typed),
    };
    candidates.retain(|candidate| candidate.starts_with(typed));
    candidates.sort();
    candidates.dedup();
    Completion { words: candidates, paths: false }
}

fn flags(line: &Line) -> Vec<String> {
    let all = line.command.own_flags.iter().chain(&crate::line::Command::root().own_flags);
    let offered = all.filter(|flag| flag_rules::offers(line.command, flag.name));
    offered.map(|flag| format!("--{}{}", flag.name, if flag.implied() == Some("true") { "" } else { "=" })).collect()
}

fn values(cx: &mut Context, flag: &Flag) -> Vec<String> {
    let fixed: &[&str] = match (flag.name, cx.line.command.path) {
        ("namespace", _) => return names(cx, Kind::NAMESPACE),
        ("role", _) => return names(cx, Kind::ROLE),
        ("clusterrole", _) => return names(cx, Kind::CLUSTER_ROLE),
        ("context", _) => return contexts(cx),
        ("resource", _) => return types(cx),
        ("container", _) => {
            let key = Key::new(
                Kind::POD,
                &cx.namespace(),
                cx.line.args.first().map_or("", |name| name.trim_start_matches("pod/")),
            );
            return pods::container_names(&cx.get(&key).unwrap_or_default());
        }
        ("output", "get") => &[FORMATS.as_slice(), &TABLE_FORMATS].concat(),
        ("output", _) => &FORMATS,
        ("dry-run", _) => &["client", "server", "none"],
        ("cascade", _) => &["background", "foreground", "orphan"],
        ("restart", _) => &["Always", "OnFailure", "Never"],
        ("image-pull-policy", _) => &["Always", "IfNotPresent", "Never"],
        ("subresource", _) => &["resize", "scale", "status"],
        ("type", "patch") => &["json", "merge", "strategic"],
        ("type", "expose") => &["ClusterIP", "NodePort", "LoadBalancer"],
        ("sort-by", "top pod" | "top node") => &["cpu", "memory"],
        _ => &[],
    };
    crate::output::cells(fixed)
}

fn operands(cx: &mut Context, typed: &str) -> Vec<String> {
    let (command, args) = (cx.line.command, &cx.line.args);
    if let Some((type_name, _)) = typed.split_once('/') {
        let names = kinds::lookup(type_name).map(|found| names(cx, found.kind)).unwrap_or_default();
        return names.iter().map(|name| format!("{type_name}/{name}")).collect();
    }
    match (command.path, args.first()) {
        (_, None) if command.children().next().is_some() => {
            command.children().filter(|child| verbs::is_simulated(child)).map(|child| child.name().into()).collect()
        }
        ("logs" | "exec" | "attach" | "top pod", None) => names(cx, Kind::POD),
        ("cordon" | "uncordon" | "drain" | "top node", _) => names(cx, Kind::NODE),
        ("create token", None) => names(cx, Kind::SERVICE_ACCOUNT),
        ("config use-context" | "config delete-context" | "config rename-context" | "config set-context", None) => {
            contexts(cx)
        }
        ("explain", None) if typed.contains('.') => fields(typed).unwrap_or_default(),
        ("explain", None) | ("auth can-i", Some(_)) => types(cx),
        ("taint", None) => vec!["nodes".into()],
        _ if command.own_flag("recursive").is_none() && command.path != "taint" || command.path == "run" => Vec::new(),
        (_, None) => {
            // Plurals come first; singulars and short names only where no plural fits.
            let plurals = types(cx);
            let others = Kind::all().flat_map(|kind| kind.short_names().map(String::from).chain([kind.singular()]));
            if plurals.iter().any(|plural| plural.starts_with(typed)) { plurals } else { others.collect() }
        }
        (_, Some(type_name)) => {
            let names = kinds::lookup(type_name).map(|found| names(cx, found.kind)).unwrap_or_default();
            names.into_iter().filter(|name| !args.contains(name)).collect()
        }
    }
}

fn types(cx: &mut Context) -> Vec<String> {
    api_resources::served(cx).unwrap_or_default().iter().map(|kind| kind.plural().into()).collect()
}

fn names(cx: &mut Context, kind: Kind) -> Vec<String> {
    cx.list(kind, &cx.namespace(), "", "").unwrap_or_default().iter().map(|object| object.name().into()).collect()
}

fn contexts(cx: &mut Context) -> Vec<String> {
    let tree = Kubeconfig::load(cx.env, cx.line).map(|config| config.tree).unwrap_or_default();
    tree["contexts"].entries().iter().map(|(name, _)| name.as_str().into()).collect()
}

fn fields(typed: &str) -> Option<Vec<String>> {
    let (parent, _) = typed.rsplit_once('.')?;
    let mut steps = parent.split('.');
    let root = api::schema::of(kinds::lookup(steps.next()?)?.kind)?;
    let ty = steps.try_fold(root, |ty, name| Some(explain::innermost(ty.field(name)?.ty)))?;
    Some(ty.fields().iter().map(|field| format!("{parent}.{}", field.name)).collect())
}
