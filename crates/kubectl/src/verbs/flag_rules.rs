//! Which of kubectl's real flags are missing here, required or deprecated.

use api::quote;

use super::config;
use crate::context::Context;
use crate::error::{Result, lacks};
use crate::line::Command;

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
    ("scale", "timeout"),
    ("set selector", "resource-version"),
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

const DEPRECATED_FLAGS: [(&str, &str); 2] = [
    ("record", "--record will be removed in the future"),
    (
        "cpu-percent",
        "Use --cpu with percentage or resource quantity format (e.g., '70%' for utilization or '500m' for milliCPU).",
    ),
];

fn missing_flags(command: &'static Command) -> impl Iterator<Item = &'static str> {
    let applies = move |commands: &str| commands.is_empty() || commands.split(',').any(|path| path == command.path);
    let flags =
        MISSING_FLAGS.iter().filter(move |(commands, _)| applies(commands)).flat_map(|(_, flags)| flags.split(' '));
    // `kubectl config` only writes credentials down.
    flags.filter(|flag| !command.path.starts_with("config set-") || !config::SETTINGS.contains(flag))
}

/// Whether help and completion should offer a flag.
pub fn offers(command: &'static Command, flag: &str) -> bool {
    missing_flags(command).all(|missing| missing != flag) && !is_deprecated(flag)
}

pub fn is_deprecated(flag: &str) -> bool {
    DEPRECATED_FLAGS.iter().any(|(name, _)| *name == flag)
}

pub fn check(cx: &mut Context) -> Result {
    let (line, command) = (cx.line, cx.line.command);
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
    Ok(())
}
