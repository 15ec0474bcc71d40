//! Two branches side by side: what was done on each, and what is different at their ends.

use std::collections::{BTreeMap, BTreeSet};

use api::{Key, Kind};
use manifest::{Value, object};
use view::{Action, Block, Cell, Choice, Piece, Request, Sentence, Style, Table, Tone, Travel};

use super::{Pilot, button, list, track};
use crate::fate::Fate;
use crate::scene::{Folds, Scene};
use crate::session::{Session, Step};
use crate::words::{Words, join, names, short_name};
use crate::worker::Worker;
use crate::{cards, results, views};

/// The id of the choice of which branch to compare with.
const CHOICE: &str = "compared";
const MOST_ACTIONS: usize = 5;
const MOST_FIELDS: usize = 8;
const MOST_ROWS: usize = 60;

/// What a card says of one object.
#[derive(Default)]
struct Account {
    name: Sentence,
    /// Each with its title. The first is the verdict, which needs none.
    aspects: Vec<(String, Cell)>,
    stored: Value,
}

impl Pilot {
    pub(super) fn comparison(&mut self, worker: &mut Worker) -> Vec<Block> {
        let others = &worker.session.branches.others;
        let chosen = others.iter().position(|other| worker.folds.choice(CHOICE) == Some(&other.number.to_string()));
        let place = chosen.unwrap_or(others.len().saturating_sub(1));
        let Some(outcome) = self.outcome(&mut worker.session, place) else { return Vec::new() };
        let (words, session) = (&self.words, &worker.session);
        let Some(other) = session.branches.others.get(place) else { return Vec::new() };
        let (own, number) = (self.present.as_ref().unwrap_or(session), other.number);

        let parting = track::parting(&session.steps, &other.steps);
        let mut clocks = [own, &outcome].map(|world| Cell::from(list::clock(world.clock())));
        let behind = u32::try_from(outcome.clock().saturating_sub(own.clock())).unwrap_or_default();
        if behind >= 1000 && session.moment.is_none() {
            let label = say!(words, "time-catch-up", time = list::clock(outcome.clock()));
            clocks[0].buttons.push(button(label, Request::Act(Action::Advance { millis: behind })));
        }
        let mut branches = [
            (say!(words, "time-this-branch", number = session.branches.number), &session.steps, own),
            (name(words, number), &other.steps, &*outcome),
        ];
        // The older branch keeps the left, so that switching moves nothing.
        if number < session.branches.number {
            branches.reverse();
            clocks.reverse();
        }
        let title = |id| Cell::from(say!(words, id));
        let mut rows = vec![
            (title("time-row-done"), branches.each_ref().map(|(_, steps, _)| done(words, steps, parting))),
            (title("time-row-clock"), clocks),
        ];
        let differences = differences(words, branches.each_ref().map(|(.., world)| accounts(words, worker, world)));
        let count = differences.len();
        rows.extend(differences.into_iter().take(MOST_ROWS));
        let table = Table {
            head: [words.text("time-head-compared")]
                .into_iter()
                .chain(branches.map(|(name, ..)| name.to_string()))
                .collect(),
            rows: rows.into_iter().map(|(title, cells)| [title].into_iter().chain(cells).collect()).collect(),
        };
        let mut blocks = Vec::from_iter(choice(words, session, number).map(Block::Choice));
        blocks.push(Block::Table(table));
        blocks.extend((count == 0).then(|| Block::Paragraph(say!(words, "time-same"))));
        blocks
            .extend((count > MOST_ROWS).then(|| Block::Paragraph(say!(words, "time-more", count = count - MOST_ROWS))));
        blocks.push(Block::Buttons(vec![
            button(say!(words, "time-switch", number), Request::Travel(Travel::Switch(number))),
            button(say!(words, "time-delete", number), Request::Travel(Travel::Delete(number))),
        ]));
        blocks
    }
}

fn name(words: &Words, number: u32) -> Sentence {
    say!(words, "time-branch", number)
}

fn choice(words: &Words, session: &Session, chosen: u32) -> Option<Choice> {
    let numbers: BTreeSet<u32> = session.branches.others.iter().map(|branch| branch.number).collect();
    let option =
        |number: &u32| button(name(words, *number), Request::Choose { id: CHOICE.into(), value: number.to_string() });
    (numbers.len() > 1).then(|| Choice {
        label: words.text("time-compare-with"),
        options: numbers.iter().map(option).collect(),
        chosen: numbers.range(..chosen).count() as u32,
    })
}

fn done(words: &Words, steps: &[Step], parting: u32) -> Cell {
    let own: Vec<_> = track::spans(steps).filter(|(span, step)| span.end > parting && list::is_action(step)).collect();
    let listed = own.iter().take(MOST_ACTIONS).map(|(_, step)| list::action(words, &step.action)).collect();
    let more = (own.len() > MOST_ACTIONS).then(|| say!(words, "time-more", count = own.len() - MOST_ACTIONS));
    let text = if own.is_empty() { say!(words, "time-did-nothing") } else { join(listed, " › ") };
    Cell { detail: more.unwrap_or_default(), ..text.into() }
}

/// By the ids of the cards. The nodes have none, and are compared by their fields alone.
fn accounts(words: &Words, worker: &Worker, world: &Session) -> BTreeMap<String, Account> {
    let folds = Folds::default();
    let scene = Scene::new(&worker.words, &world.cluster, &worker.session.source, &folds);
    let named = |key: &Key| {
        let name = Piece { text: short_name(key), ..scene.mention(key) };
        join(vec![Piece::text(key.kind.name()).into(), name.into()], " ")
    };
    let account = |fate: &Fate| {
        let verdict = cards::verdict(fate);
        let badge = Piece::new(verdict.badge, Style::Strong);
        let mut aspects = vec![(String::new(), Cell { tone: verdict.tone, detail: verdict.text, ..badge.into() })];
        aspects.extend(pods(words, fate).map(|cell| (words.text("time-row-pods"), cell)));
        for block in views::sections(fate) {
            if let Block::Section(section) = block {
                aspects.push((section.title, section.summary.into()));
            }
        }
        let name = fate.own.as_ref().map_or_else(|| Piece::code(fate.id.as_str()).into(), |own| named(&own.key));
        (fate.id.clone(), Account { name, aspects, stored: fate.stored.cloned().unwrap_or_default() })
    };
    let nodes = world.cluster.store.entries(Kind::NODE, "").map(|(key, node)| {
        let aspects = vec![(String::new(), Piece::text(words.text("time-exists")).into())];
        (crate::source::id(key), Account { name: named(key), aspects, stored: node.clone() })
    });
    nodes.chain(results::fates(&scene, &world.submissions, true).iter().map(account)).collect()
}

/// How many pods are in which state, how often they have restarted, and where they are.
fn pods(words: &Words, fate: &Fate) -> Option<Cell> {
    let pods: Vec<&Value> = match &fate.pods {
        Some(pods) => pods.list.iter().map(|(_, pod)| *pod).collect(),
        None => vec![fate.stored.filter(|stored| stored["kind"] == "Pod")?],
    };
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for pod in &pods {
        *counts.entry(cards::status_word(pod)).or_default() += 1;
    }
    let group = |(status, count): (&str, usize)| say!(words, "time-pods", count, status = Piece::text(status));
    let statuses =
        pods.iter().flat_map(|pod| ["initContainerStatuses", "containerStatuses"].map(|it| &pod["status"][it]));
    let count: i64 = statuses.flat_map(Value::items).map(|status| status["restartCount"].int()).sum();
    let nodes: BTreeSet<&str> =
        pods.iter().map(|pod| pod["spec"]["nodeName"].str()).filter(|it| !it.is_empty()).collect();
    let detail = join(vec![say!(words, "time-restarts", count), names(&Vec::from_iter(nodes))], " · ");
    (!pods.is_empty()).then(|| Cell { detail, ..join(counts.into_iter().map(group).collect(), " · ").into() })
}

fn differences(words: &Words, sides: [BTreeMap<String, Account>; 2]) -> Vec<(Cell, [Cell; 2])> {
    let (mut rows, none) = (Vec::new(), Account::default());
    let absent = || Cell { tone: Tone::Muted, ..say!(words, "time-absent").into() };
    for id in sides.iter().flat_map(BTreeMap::keys).collect::<BTreeSet<_>>() {
        let both = sides.each_ref().map(|side| side.get(id).unwrap_or(&none));
        let Some(known) = both.iter().max_by_key(|account| account.aspects.len()) else { continue };
        let is_in_both = both.iter().all(|account| !account.aspects.is_empty());
        let title = |detail: Sentence| Cell { detail, ..known.name.clone().into() };
        for (aspect, _) in known.aspects.iter().take(if is_in_both { usize::MAX } else { 1 }) {
            let cells = both.map(|account| {
                account.aspects.iter().find(|(title, _)| title == aspect).map_or_else(absent, |(_, cell)| cell.clone())
            });
            let [one, other] = cells.each_ref().map(|cell| (cell.text.to_string(), cell.detail.to_string()));
            let detail = Sentence(Vec::from_iter((!aspect.is_empty()).then(|| Piece::text(aspect))));
            rows.extend((one != other).then(|| (title(detail), cells)));
        }
        let [one, other] = both.map(|account| settings(&account.stored));
        let fields =
            both.iter().all(|account| account.stored.is_set()).then(|| cluster::admission::differences(&one, &other));
        for (path, values) in fields.into_iter().flatten().take(MOST_FIELDS) {
            let style = if known.stored["kind"] == "Secret" { Style::Secret } else { Style::Code };
            let cell = |value: Value| match value {
                Value::Null => absent(),
                Value::Str(text) => Piece::new(list::excerpt(&text), style).into(),
                other => Piece::new(list::excerpt(&manifest::to_json(&other)), style).into(),
            };
            rows.push((
                title(Piece::code(path.to_string().trim_start_matches("spec.template.spec.")).into()),
                values.map(cell),
            ));
        }
    }
    rows
}

/// The parts of an object that a person sets.
fn settings(stored: &Value) -> Value {
    let mut settings = object! { "metadata": object! { "labels": &stored["metadata"]["labels"] } };
    for (field, value) in stored.entries().iter().filter(|(field, _)| !["metadata", "status"].contains(&field.as_str()))
    {
        settings[field.as_str()] = value.clone();
    }
    settings
}
