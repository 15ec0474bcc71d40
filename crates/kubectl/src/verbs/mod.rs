//! From a command to its code. A real command or flag that is not here says so.

mod annotate;
pub mod api_resources;
mod apply;
mod auth;
mod autoscale;
mod config;
mod cordon;
mod create;
mod delete;
mod describe;
mod diff;
mod drain;
mod edit;
mod events;
mod exec;
pub mod explain;
mod expose;
mod get;
mod label;
mod logs;
mod patch;
mod raw;
mod replace;
mod rollout;
mod run;
mod scale;
mod set;
mod taint;
mod top;
mod version;
mod wait;

use api::quote;

use crate::context::Context;
use crate::error::{Error, Result, lacks};
use crate::help;
use crate::line::Command;
use crate::machine::Flow;

type Verb = fn(&mut Context) -> Result<Flow>;

fn verb(path: &str) -> Option<Verb> {
    Some(match path {
        "annotate" => annotate::run,
        "api-resources" => api_resources::resources,
        "api-versions" => api_resources::versions,
        "apply" => apply::run,
        "apply view-last-applied" => apply::view_last_applied,
        "attach" => exec::attach,
        "auth can-i" => auth::can_i,
        "auth whoami" => auth::whoami,
        "autoscale" => autoscale::run,
        "cluster-info" => version::cluster_info,
        "cordon" | "uncordon" => cordon::run,
        "create" => create::from_files,
        "create token" => create::token,
        "delete" => delete::run,
        "describe" => describe::run,
        "diff" => diff::run,
        "drain" => drain::run,
        "edit" => edit::run,
        "events" => events::run,
        "exec" => exec::run,
        "explain" => explain::run,
        "expose" => expose::run,
        "get" => get::run,
        "label" => label::run,
        "logs" => logs::run,
        "patch" => patch::run,
        "replace" => replace::run,
        "rollout history" => rollout::history::run,
        "rollout pause" | "rollout resume" | "rollout restart" => rollout::toggle::run,
        "rollout status" => rollout::status::run,
        "rollout undo" => rollout::undo::run,
        "run" => run::run,
        "scale" => scale::run,
        "set env" => set::env::run,
        "set image" => set::fields::image,
        "set resources" => set::fields::resources,
        "set selector" => set::fields::selector,
        "set serviceaccount" => set::fields::service_account,
        "set subject" => set::fields::subject,
        "taint" => taint::run,
        "top node" => top::nodes,
        "top pod" => top::pods,
        "version" => version::run,
        "wait" => wait::run,
        _ if path.starts_with("config ") => config::run,
        _ if create::generator(path).is_some() => create::generated,
        _ => return None,
    })
}

/// Real flags that would change the outcome and are not modelled: the commands (any, if empty) and the flags.
const MISSING_FLAGS: &[(&str, &str)] = &[
    ("", "kustomize v vmodule as-uid profile kuberc show-managed-fields windows-line-endings"),
    ("", "client-certificate client-key certificate-authority username password embed-certs"),
    ("apply,diff", "server-side force-conflicts prune prune-allowlist subresource overwrite"),
    ("create,delete,replace", "raw edit"),
    ("create token", "bound-object-kind bound-object-name bound-object-uid"),
    ("config set-credentials", "auth-provider auth-provider-arg exec-api-version exec-arg exec-command exec-env"),
    ("config set-credentials", "exec-interactive-mode exec-provide-cluster-info"),
    ("exec,run", "filename"),
    ("get", "server-print"),
    ("wait", "local"),
    ("config view", "merge"),
    ("config set", "set-raw-bytes"),
    ("top node,top pod", "show-swap"),
    ("drain", "skip-wait-for-delete-timeout"),
];

const REQUIRED_FLAGS: [(&str, &[&str]); 7] = [
    ("autoscale", &["max"]),
    ("create clusterrolebinding", &["clusterrole"]),
    ("create cronjob", &["image", "schedule"]),
    ("create deployment", &["image"]),
    ("create service externalname", &["external-name"]),
    ("run", &["image"]),
    ("scale", &["replicas"]),
];

pub const DEPRECATED_FLAGS: [(&str, &str); 2] = [
    ("record", "--record will be removed in the future"),
    (
        "cpu-percent",
        "Use --cpu with percentage or resource quantity format (e.g., '70%' for utilization or '500m' for milliCPU).",
    ),
];

pub fn is_simulated(command: &Command) -> bool {
    verb(command.path).is_some() || command.children().any(is_simulated)
}

fn missing_flags(command: &'static Command) -> impl Iterator<Item = &'static str> {
    let applies = move |commands: &str| commands.is_empty() || commands.split(',').any(|path| path == command.path);
    let flags =
        MISSING_FLAGS.iter().filter(move |(commands, _)| applies(commands)).flat_map(|(_, flags)| flags.split(' '));
    // `kubectl config` only writes credentials down.
    flags.filter(|flag| !command.path.starts_with("config set-") || !config::SETTINGS.contains(flag))
}

/// Whether help and completion should offer a flag.
pub fn offers(command: &'static Command, flag: &str) -> bool {
    missing_flags(command).all(|missing| missing != flag) && DEPRECATED_FLAGS.iter().all(|(name, _)| *name != flag)
}

pub fn start(cx: &mut Context) -> Result<Flow> {
    let (line, command) = (cx.line, cx.line.command);
    if !is_simulated(command) {
        return Err(line.not_simulated(""));
    }
    if line.on("help") || command.path.is_empty() {
        help::print(cx);
        return Ok(Flow::Done);
    }
    let Some(verb) = verb(command.path) else {
        if !line.args.is_empty() {
            let typed = line.args.first().map_or("", String::as_str);
            let error = line.usage_error(&format!("unknown command {}", quote(&line.args.join(" "))));
            return Err(error.because(command.unknown_verb(typed)));
        }
        help::print(cx);
        return Err(Error::silent());
    };
    let is_changed = |name: &&str| command.flag(name).is_some_and(|flag| line.text(name) != flag.default);
    if let Some(flag) = missing_flags(command).find(is_changed) {
        return Err(line.not_simulated(&format!("--{flag}")));
    }
    for (flag, advice) in DEPRECATED_FLAGS.iter().filter(|(flag, _)| line.has(flag)) {
        cx.note(&format!("Flag --{flag} has been deprecated, {advice}"));
    }
    let required = REQUIRED_FLAGS.iter().filter(|(path, _)| *path == command.path).flat_map(|(_, flags)| *flags);
    let absent: Vec<String> = required.filter(|flag| !line.has(flag)).map(|flag| quote(flag)).collect();
    if !absent.is_empty() {
        lacks!(line, "required flag(s) {} not set", absent.join(", "));
    }
    if !command.path.starts_with("config ") {
        cx.connect()?;
    }
    verb(cx)
}
