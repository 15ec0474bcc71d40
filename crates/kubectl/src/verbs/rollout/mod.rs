//! `kubectl rollout`, and the revisions that its verbs share.

pub mod history;
pub mod status;
pub mod toggle;
pub mod undo;

use api::{Kind, Object};
use manifest::Value;

use crate::context::Context;
use crate::error::{Error, Result, lacks};
use crate::objects::{Found, Item, Query};

const REVISION: &str = "deployment.kubernetes.io/revision";
const ROLLING: [Kind; 3] = [Kind::DEPLOYMENT, Kind::DAEMON_SET, Kind::STATEFUL_SET];

fn find(cx: &mut Context) -> Result<Found> {
    if cx.line.args.is_empty() && !cx.line.has("filename") {
        lacks!(cx.line, "required resource not specified");
    }
    Query::new(cx, &cx.line.args).or_all().find(cx)
}

fn no_revisions(kind: Kind, wanted: &str, tool: &str) -> Error {
    let name = api::quote(&kind.group_kind());
    Error::Plain(match kind {
        Kind::POD | Kind::REPLICA_SET | Kind::JOB | Kind::CRON_JOB | Kind::REPLICATION_CONTROLLER => {
            format!("no {tool} has been implemented for {name}")
        }
        _ => format!(
            "error retrieving {wanted} for {name}, no visitor method exists for {{{} {}}}",
            kind.group(),
            kind.name()
        ),
    })
}

struct Revision {
    number: i64,
    /// The ReplicaSet or ControllerRevision that keeps it.
    keeper: Value,
}

impl Revision {
    fn template(&self) -> Value {
        let mut template = self.keeper.get("data").unwrap_or(&self.keeper)["spec"]["template"].clone();
        template.remove("$patch");
        template
    }
}

/// The oldest first.
fn revisions(cx: &mut Context, item: &Item) -> Result<Vec<Revision>> {
    let kind = if item.kind == Kind::DEPLOYMENT { Kind::REPLICA_SET } else { Kind::CONTROLLER_REVISION };
    let keepers = cx.list(kind, item.object.namespace(), "", "")?;
    let owned = keepers.into_iter().filter(|keeper| keeper.controller()["uid"] == item.object.uid());
    let numbered = |keeper: Value| {
        Some(Revision {
            number: keeper["revision"].as_int().or_else(|| keeper.annotation(REVISION).parse().ok())?,
            keeper,
        })
    };
    let mut revisions: Vec<Revision> = owned.filter_map(numbered).collect();
    revisions.sort_by_key(|revision| revision.number);
    Ok(revisions)
}
