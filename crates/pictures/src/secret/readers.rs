//! Who RBAC lets at the Secret. Each answer is the authorizer's own, as `kubectl auth can-i` would give it.

use std::collections::BTreeSet;

use api::{Key, Kind, Object, User};
use cluster::rbac::{self, Access, Grants};
use manifest::Value;
use view::{Block, Cell, Piece, Section, Sentence, Table, Tone};

use super::Way;

const MOST_SUBJECTS: usize = 200;
const MOST_NAMED: usize = 4;
const POD_MAKERS: [Kind; 8] = [
    Kind::POD,
    Kind::DEPLOYMENT,
    Kind::REPLICA_SET,
    Kind::STATEFUL_SET,
    Kind::DAEMON_SET,
    Kind::JOB,
    Kind::CRON_JOB,
    Kind::REPLICATION_CONTROLLER,
];

#[derive(Clone, Copy)]
pub enum Power {
    Read,
    Exec,
    /// A pod may mount any Secret of its namespace.
    MakePod,
}

/// A rule that gives a power, as `list secrets`, and the binding that it comes by.
struct Leave {
    rule: String,
    binding: Value,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Subject {
    kind: String,
    /// Only a ServiceAccount has one.
    namespace: String,
    name: String,
}

pub struct Readers {
    /// With a leave for each [`Power`].
    rows: Vec<(Subject, [Option<Leave>; 3])>,
    unchecked: usize,
}

impl Subject {
    fn bound(subject: &Value, binding: &Value) -> Self {
        let namespace = subject["namespace"].as_str().unwrap_or(binding.namespace());
        let namespace = if subject["kind"] == "ServiceAccount" { namespace } else { "" };
        Self { kind: subject["kind"].str().into(), namespace: namespace.into(), name: subject["name"].str().into() }
    }

    fn user(&self) -> User {
        let name = match self.kind.as_str() {
            "Group" => return User { name: String::new(), groups: vec![self.name.clone()] },
            "User" => self.name.clone(),
            _ => format!("system:serviceaccount:{}:{}", self.namespace, self.name),
        };
        rbac::identity(Some(&User { name, groups: Vec::new() }))
    }

    fn sentence(&self, way: &Way, leave: Option<&Leave>) -> Sentence {
        let is_local = self.namespace.is_empty() || way.secret.namespace == self.namespace.as_str();
        let name = if is_local { self.name.clone() } else { format!("{}/{}", self.namespace, self.name) };
        let spans = leave.into_iter().flat_map(|leave| binding(way, &leave.binding).spans);
        let name = Piece::code(name).at(spans);
        if self.kind == "Group" && rbac::identity(None).groups.first() == Some(&self.name) {
            say!(way.canvas.words, "secret-you", name)
        } else {
            Sentence(vec![Piece::text(format!("{} ", self.kind)), name])
        }
    }
}

fn binding(way: &Way, binding: &Value) -> Piece {
    way.canvas.mention(&Key::of(binding.kind().unwrap_or(Kind::ROLE_BINDING), binding))
}

fn leaves(way: &Way, grants: &Grants) -> [Option<Leave>; 3] {
    let first = |verbs: &[&str], group: &str, resource: &str, name: &str| {
        verbs.iter().find_map(|verb| {
            let binding = grants.allowing(&Access { verb, group, resource, name })?.clone();
            Some(Leave { rule: format!("{verb} {resource}"), binding })
        })
    };
    // A workload's template can be changed to mount it, which a pod's or a Job's cannot. One workload is enough.
    let names: BTreeSet<&str> = grants.rules.iter().flat_map(|(rule, _)| rule["resourceNames"].strs()).collect();
    let makes = |kind: &Kind| {
        let exists = |name: &&str| way.canvas.cluster.store.find(*kind, &way.secret.namespace, name).is_some();
        let changeable = [""].into_iter().chain(names.iter().copied().filter(exists));
        let mut changeable = changeable.filter(|_| !matches!(*kind, Kind::POD | Kind::JOB));
        first(&["create"], kind.group(), kind.plural(), "")
            .or_else(|| changeable.find_map(|name| first(&["patch", "update"], kind.group(), kind.plural(), name)))
    };
    [
        // A list or a watch answers with the whole objects.
        first(&["get", "list", "watch"], "", "secrets", &way.secret.name),
        // A WebSocket starts with a GET, and v1.34 asks for no more.
        first(&["create", "get"], "", "pods/exec", way.pod.map_or("", |(pod, _)| &pod.name)),
        POD_MAKERS.iter().find_map(makes),
    ]
}

impl Readers {
    /// Everybody who has a way in, and also those of the namespace who have none.
    pub fn of(way: &Way) -> Self {
        let (cluster, namespace) = (way.canvas.cluster, &way.secret.namespace);
        let bound = |kind, namespace: &str| -> BTreeSet<Subject> {
            let bindings = cluster.store.list(kind, namespace);
            bindings.flat_map(|it| it["subjects"].items().iter().map(|subject| Subject::bound(subject, it))).collect()
        };
        let mut local = bound(Kind::ROLE_BINDING, namespace);
        local.extend(way.pod.and_then(|(_, pod)| pod["spec"]["serviceAccountName"].as_str()).map(|name| Subject {
            kind: "ServiceAccount".into(),
            namespace: namespace.to_string(),
            name: name.into(),
        }));
        let everywhere = bound(Kind::CLUSTER_ROLE_BINDING, "");
        let subjects: Vec<&Subject> = everywhere.difference(&local).chain(&local).collect();
        let row = |subject: &&Subject| {
            let leaves = leaves(way, &rbac::grants(cluster, &subject.user(), namespace));
            (local.contains(*subject) || leaves.iter().any(Option::is_some)).then(|| ((*subject).clone(), leaves))
        };
        let rows = subjects.iter().take(MOST_SUBJECTS).filter_map(row).collect();
        Self { rows, unchecked: subjects.len().saturating_sub(MOST_SUBJECTS) }
    }

    /// The first few who have the power.
    pub fn with(&self, way: &Way, power: Power) -> Vec<Sentence> {
        let words = way.canvas.words;
        let name = |(subject, leaves): &(Subject, [Option<Leave>; 3])| {
            let has = |power: Power| leaves.get(power as usize).and_then(Option::as_ref);
            match (power, has(power)) {
                (Power::Exec, Some(leave)) => {
                    Some(say!(words, "secret-by-exec", who = subject.sentence(way, Some(leave))))
                }
                (_, Some(leave)) => Some(subject.sentence(way, Some(leave))),
                (Power::Read, None) => has(Power::MakePod)
                    .map(|leave| say!(words, "secret-by-own-pod", who = subject.sentence(way, Some(leave)))),
                (_, None) => None,
            }
        };
        let mut names: Vec<Sentence> = self.rows.iter().filter_map(name).collect();
        if names.len() > MOST_NAMED {
            let count = names.drain(MOST_NAMED..).count();
            names.push(say!(words, "list-more", count));
        }
        names
    }

    pub fn section(&self, way: &Way) -> Section {
        let words = way.canvas.words;
        let count = self.rows.iter().filter(|(_, leaves)| leaves.iter().any(Option::is_some)).count();
        let summary = say!(words, "secret-rbac-summary", count, all = self.rows.len());
        way.canvas.section("secret:rbac".into(), "RBAC".into(), summary, Tone::Plain, true, &|| {
            let mut blocks = vec![Block::Table(self.table(way))];
            if self.unchecked > 0 {
                blocks.push(Block::Paragraph(say!(
                    words,
                    "secret-unchecked",
                    count = self.unchecked,
                    limit = MOST_SUBJECTS
                )));
            }
            blocks.push(Block::Paragraph(say!(words, "secret-rbac-rule")));
            blocks
        })
    }

    fn table(&self, way: &Way) -> Table {
        let words = way.canvas.words;
        let cell = |leave: &Option<Leave>| match leave {
            None => Piece::text(words.text("secret-denied")).tone(Tone::Muted).into(),
            Some(leave) => {
                let role = Piece::code(leave.binding["roleRef"]["name"].str());
                let detail = say!(words, "secret-leave", binding = binding(way, &leave.binding), role);
                Cell { detail, tone: Tone::Warning, ..Piece::code(leave.rule.as_str()).into() }
            }
        };
        let row = |(subject, leaves): &(Subject, [Option<Leave>; 3])| {
            [subject.sentence(way, None).into()].into_iter().chain(leaves.iter().map(cell)).collect()
        };
        if way.canvas.is_narrow() {
            // Four columns do not fit a phone, so each way in gets a row.
            let rows = self.rows.iter().flat_map(|(subject, leaves)| {
                let mut ways: Vec<Cell> = leaves.iter().filter(|leave| leave.is_some()).map(cell).collect();
                ways.extend(ways.is_empty().then(|| cell(&None)));
                ways.into_iter().map(move |cell| vec![subject.sentence(way, None).into(), cell])
            });
            return Table { head: words.texts(&["secret-head-who", "secret-head-ways"]), rows: rows.collect() };
        }
        let head = words.texts(&["secret-head-who", "secret-head-read", "secret-head-exec", "secret-head-pod"]);
        Table { head, rows: self.rows.iter().map(row).collect() }
    }
}
