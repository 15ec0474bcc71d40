//! The views of one object. Each is a section with a one-line answer, and a body that is built only when open.

mod config;
mod ledger;
mod load;
mod qos;
pub(crate) mod quota;
mod quota_fixes;
mod requests;
mod stored;
mod subject;

use api::Key;
use api::resources::Role;
use view::{Block, Sentence, Target};

pub use config::{key_input, key_name};
pub use requests::amounts;
pub(crate) use stored::{count as filled_in, notes};
pub(crate) use subject::Subject;

use crate::fate::Fate;
use crate::words::Words;

pub(crate) fn sections(fate: &Fate) -> Vec<Block> {
    let pod = fate.pod.as_ref();
    let sections = [
        quota::section(fate),
        pod.map(qos::section),
        pod.map(requests::section),
        stored::section(fate),
        pod.and_then(config::section),
        pod.filter(|_| !fate.scene.folds.printed).and_then(load::section),
    ];
    sections.into_iter().flatten().map(Block::Section).collect()
}

fn role(words: &Words, role: Role) -> Sentence {
    match role {
        Role::Init => say!(words, "role-init"),
        Role::Sidecar => say!(words, "role-sidecar"),
        Role::App => Sentence::default(),
    }
}

fn target(pod: &Key, container: &str) -> Target {
    Target { namespace: pod.namespace.to_string(), name: pod.name.to_string(), part: container.to_owned() }
}

/// As much of a value as fits a table's cell.
fn excerpt(text: &str) -> String {
    const LONGEST: usize = 160;
    let mut shown: String =
        text.trim_end().chars().take(LONGEST).map(|letter| if letter == '\n' { '⏎' } else { letter }).collect();
    if text.trim_end().chars().nth(LONGEST).is_some() {
        shown.push('…');
    }
    if shown.is_empty() { "\"\"".into() } else { shown }
}
