//! From a command to its code. A real command or flag that is not here says so.

mod annotate;
pub mod api_resources;
mod apply;
mod auth;
mod autoscale;
mod cluster_info;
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
pub mod flag_rules;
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
mod view_last_applied;
mod wait;

use api::quote;

use crate::context::Context;
use crate::error::{Error, Result};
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
        "apply view-last-applied" => view_last_applied::run,
        "attach" => exec::attach,
        "auth can-i" => auth::can_i,
        "auth whoami" => auth::whoami,
        "autoscale" => autoscale::run,
        "cluster-info" => cluster_info::run,
        "cordon" | "uncordon" => cordon::run,
        "create" => create::from_files,
        "create token" => create::token::run,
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

pub fn is_simulated(command: &Command) -> bool {
    verb(command.path).is_some() || command.children().any(is_simulated)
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
    flag_rules::check(cx)?;
    if !command.path.starts_with("config ") {
        cx.connect()?;
    }
    verb(cx)
}
