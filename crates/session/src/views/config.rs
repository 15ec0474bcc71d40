//! Each variable and file that a container sees, where it came from, and whether it is fresh.

use api::{Key, Object};
use cluster::kubelet::{self, ContainerView, MountedFile, Reference, Refresh, Source, Store, Variable};
use manifest::{Path, Value};
use view::{
    Action, Block, Button, Cell, Command, Input, Piece, Request, Section, Sentence, Style, Table, Target, Tone,
};

use super::Subject;
use crate::scene::Scene;
use crate::why::store_kind;
use crate::words::{Words, duration, join};

const MOST_ROWS: usize = 100;
const MOST_INPUTS: usize = 8;
const LONGEST_EDITABLE: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Env,
    Volume,
    SubPath,
}

const WAYS: [(Way, &str); 3] = [(Way::Env, "env"), (Way::Volume, "volume"), (Way::SubPath, "subPath")];

/// A variable or a file.
struct Item<'a> {
    way: Way,
    name: &'a str,
    seen: Option<&'a [u8]>,
    latest: Option<&'a [u8]>,
    source: &'a Source,
    path: &'a Path,
    secret: bool,
    overrides: &'a [Path],
    refresh: Option<Refresh>,
}

impl<'a> Item<'a> {
    fn variable(variable: &'a Variable) -> Self {
        Self {
            way: Way::Env,
            name: &variable.name,
            seen: variable.value.as_ref().map(|value| value.as_bytes()),
            latest: variable.latest.as_ref().map(|value| value.as_bytes()),
            source: &variable.source,
            path: &variable.path,
            secret: variable.secret,
            overrides: &variable.overrides,
            refresh: None,
        }
    }

    fn file(file: &'a MountedFile) -> Self {
        Self {
            way: if matches!(file.refresh, Refresh::Restart) { Way::SubPath } else { Way::Volume },
            name: &file.file,
            seen: file.content.as_deref(),
            latest: file.latest.as_deref(),
            source: &file.source,
            path: &file.path,
            secret: matches!(
                file.source,
                Source::Key(Reference { store: Store::Secret, .. }) | Source::ServiceAccountToken
            ),
            overrides: &[],
            refresh: Some(file.refresh),
        }
    }

    fn is_stale(&self) -> bool {
        self.seen != self.latest
    }

    fn reference(&self) -> Option<&'a Reference> {
        if let Source::Key(reference) = self.source { Some(reference) } else { None }
    }

    fn value(&self, words: &Words, bytes: Option<&[u8]>) -> Sentence {
        match bytes.map(|bytes| (std::str::from_utf8(bytes), bytes.len())) {
            None => say!(words, "config-absent"),
            Some((Err(_), count)) => say!(words, "config-binary", count),
            Some((Ok(text), _)) => {
                Piece::new(super::excerpt(text), if self.secret { Style::Secret } else { Style::Code }).into()
            }
        }
    }

    fn state(&self, words: &Words, now: i64) -> Sentence {
        let mut state = match self.refresh {
            _ if !self.is_stale() => say!(words, "config-fresh"),
            Some(Refresh::Sync { at }) => say!(words, "config-syncs-in", time = duration(at - now)),
            Some(Refresh::Never) => say!(words, "config-never"),
            Some(Refresh::Restart) | None => say!(words, "config-until-restart"),
        };
        state.0.iter_mut().for_each(|piece| piece.tone = self.tone());
        state
    }

    fn tone(&self) -> Tone {
        if self.is_stale() { Tone::Warning } else { Tone::Good }
    }
}

/// What the manifest asked for, without the Service links and the token that every container gets.
fn items(container: &ContainerView) -> Vec<Item<'_>> {
    let variables = container.variables.iter().filter(|variable| !matches!(variable.source, Source::Service(_)));
    variables.map(Item::variable).chain(container.files.iter().filter(|file| !file.automatic).map(Item::file)).collect()
}

pub(super) fn section(pod: &Subject) -> Option<Section> {
    let (words, key) = (pod.words(), pod.live.as_ref()?);
    let mut containers = kubelet::inspect(pod.scene.cluster, key);
    containers.retain(|container| container.started_at.is_some());
    let all: Vec<Item> = containers.iter().filter(|container| container.running).flat_map(items).collect();
    if containers.iter().all(|container| items(container).is_empty()) {
        return None;
    }
    let state = |(way, name): &(Way, &str)| {
        let of_way = || all.iter().filter(|item| item.way == *way);
        let item = of_way().find(|item| item.is_stale()).or(of_way().next())?;
        Some(join(vec![Piece::text(*name).into(), item.state(words, pod.scene.cluster.now())], " "))
    };
    let states: Vec<Sentence> = WAYS.iter().filter_map(state).collect();
    let stale = all.iter().any(Item::is_stale);
    let open = stale || states.len() == WAYS.len();
    let summary = if states.is_empty() { say!(words, "config-ended") } else { join(states, " · ") };
    let tone = if stale { Tone::Warning } else { Tone::Plain };
    Some(pod.section("config", "config-title", summary, tone, open, &|| body(pod, key, &containers, &all)))
}

fn body(pod: &Subject, key: &Key, containers: &[ContainerView], running: &[Item]) -> Vec<Block> {
    let words = pod.words();
    let mut keys: Vec<(&Reference, &Item)> = Vec::new();
    for item in running {
        let new = item
            .reference()
            .filter(|reference| keys.len() < MOST_ROWS && keys.iter().all(|known| known.0 != *reference));
        keys.extend(new.map(|reference| (reference, item)));
    }
    let mut blocks = Vec::new();
    if !keys.is_empty() {
        blocks.push(side_by_side(pod, &keys, running));
        blocks.extend(
            keys.iter()
                .filter_map(|(reference, _)| key_input(pod.scene, key, reference))
                .take(MOST_INPUTS)
                .map(Block::Input),
        );
        let act = |label: String, action| Button { label, command: Command::Send(Request::Act(action)) };
        let mut buttons = vec![act(words.text("config-wait"), Action::Advance { millis: 60_000 })];
        buttons.extend(containers.iter().filter(|container| container.running).map(|container| {
            let label = say!(words, "config-restart", container = container.name).to_string();
            act(label, Action::RestartContainer(super::target(key, &container.name)))
        }));
        blocks.extend([Block::Buttons(buttons), Block::Paragraph(say!(words, "config-rule"))]);
    }
    for container in containers {
        let items = items(container);
        if !items.is_empty() {
            blocks.push(Block::Heading(say!(words, "config-container", container = container.name, pod = key.name)));
            blocks.push(listing(pod, &items));
            blocks.extend(
                (items.len() > MOST_ROWS)
                    .then(|| Block::Paragraph(say!(words, "list-more", count = items.len() - MOST_ROWS))),
            );
        }
    }
    let links = containers.first().map_or(0, |first| {
        first.variables.iter().filter(|variable| matches!(variable.source, Source::Service(_))).count()
    });
    blocks.extend((links > 0).then(|| Block::Paragraph(say!(words, "config-links", count = links))));
    blocks
}

fn source(pod: &Subject, source: &Source) -> Sentence {
    let words = pod.words();
    match source {
        Source::Literal => say!(words, "config-literal"),
        Source::Key(reference) => key_name(pod.scene, pod.object.namespace(), reference),
        Source::Field(field) | Source::Resource(field) => say!(words, "config-downward", field),
        Source::Service(name) => Piece::code(name.as_str()).into(),
        Source::ServiceAccountToken => say!(words, "config-token"),
    }
}

/// A key of a ConfigMap or Secret, which points at its line.
pub fn key_name(scene: &Scene, namespace: &str, reference: &Reference) -> Sentence {
    let (kind, key) = (store_kind(reference.store), reference.key.as_deref().unwrap_or_default());
    let holder = Key::new(kind, namespace, &reference.name);
    let spans =
        ["stringData", "data", "binaryData"].iter().filter_map(|map| scene.span_in(&holder, &Path::new(map).key(key)));
    say!(scene.words, "config-key", kind, name = reference.name, key = Piece::code(key).at(spans))
}

/// A row for each key, and a column for each way in which it reaches a container.
fn side_by_side(pod: &Subject, keys: &[(&Reference, &Item)], all: &[Item]) -> Block {
    let words = pod.words();
    let used = |way: &&(Way, &str)| all.iter().any(|item| item.way == way.0 && item.reference().is_some());
    let ways: Vec<_> = WAYS.iter().filter(used).collect();
    let row = |(reference, first): &(&Reference, &Item)| {
        let mut cells = vec![source(pod, first.source).into(), first.value(words, first.latest).into()];
        cells.extend(ways.iter().map(|(way, _)| {
            let copies = || all.iter().filter(|item| item.way == *way && item.reference() == Some(reference));
            copies().find(|item| item.is_stale()).or(copies().next()).map_or_else(Cell::default, |item| {
                let mut text = item.value(words, item.seen);
                text.0.iter_mut().for_each(|piece| piece.spans = pod.spans(item.path));
                Cell { text, detail: item.state(words, pod.scene.cluster.now()), tone: item.tone(), ..Cell::default() }
            })
        }));
        cells
    };
    let mut head = words.texts(&["head-source", "head-now"]);
    head.extend(ways.iter().map(|way| way.1.to_owned()));
    Block::Table(Table { head, rows: keys.iter().map(row).collect() })
}

fn listing(pod: &Subject, items: &[Item]) -> Block {
    let words = pod.words();
    let row = |item: &Item| {
        let way = WAYS.iter().find(|way| way.0 == item.way).map_or("", |way| way.1);
        let name = Cell { detail: Piece::text(way).into(), ..Piece::code(item.name).at(pod.spans(item.path)).into() };
        let detail = if item.is_stale() { item.state(words, pod.scene.cluster.now()) } else { Sentence::default() };
        let loser = |path: &Path| {
            let entry = Path::from(path.steps().get(3..).unwrap_or_default().to_vec());
            say!(words, "config-overrides", entry = Piece::code(entry.to_string()).at(pod.spans(path)))
        };
        let from =
            Cell { detail: join(item.overrides.iter().map(loser).collect(), ", "), ..source(pod, item.source).into() };
        vec![name, Cell { detail, ..item.value(words, item.seen).into() }, from]
    };
    let head = words.texts(&["head-name", "head-value", "head-source"]);
    Block::Table(Table { head, rows: items.iter().take(MOST_ROWS).map(row).collect() })
}

/// Changes a key that this pod reads.
pub fn key_input(scene: &Scene, key: &Key, reference: &Reference) -> Option<Input> {
    let (words, kind, part) = (scene.words, store_kind(reference.store), reference.key.as_ref()?);
    let holder: &Value = scene.cluster.store.get(&Key::new(kind, &key.namespace, &reference.name))?;
    let current = holder["data"][part.as_str()].as_str().filter(|current| current.len() <= LONGEST_EDITABLE)?;
    let target =
        Target { namespace: key.namespace.to_string(), name: reference.name.to_string(), part: part.to_string() };
    let (value, action) = match reference.store {
        Store::ConfigMap => (current, Action::SetConfigMapValue { target, value: String::new() }),
        Store::Secret => ("", Action::SetSecretValue { target, value: String::new() }),
    };
    Some(Input {
        label: say!(words, "config-key", kind, name = reference.name, key = part).to_string(),
        value: value.to_owned(),
        placeholder: words.text("config-new-value"),
        multiline: value.contains('\n'),
        submit: words.text("config-change"),
        action,
    })
}
