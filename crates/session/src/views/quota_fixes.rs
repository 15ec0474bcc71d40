//! The smallest changes that make a refused object fit its quotas.

use api::{Kind, Quantity};
use cluster::admission::Refusal;
use manifest::{Path, Step, Value};
use view::{Block, Button, Sentence, Tone};

use super::Subject;
use super::ledger::Ledger;
use super::quota::contributors;
use crate::fate::Fate;
use crate::words::join;

type Settings = Vec<(Path, Value)>;

pub(super) fn callout(fate: &Fate, refused: &Subject, ledgers: &[Ledger]) -> Option<Block> {
    let (words, own) = (fate.scene.words, fate.own.as_ref()?);
    let mut options: Vec<(Sentence, Option<Button>)> = Vec::new();
    let made = fate.pods.as_ref().filter(|_| fate.refusal().is_none()).map_or(0, |pods| pods.current as i64);
    if let Some((text, settings)) = lower(own, refused, ledgers, made) {
        options.push((text, refused.setting(words.text("quota-lower-it"), &settings)));
    }
    let is_steady = fate.pods.as_ref().is_some_and(|pods| pods.current == pods.list.len());
    if made > 0 && is_steady && own.object["spec"]["replicas"].is_set() {
        let button = own.setting(
            say!(words, "quota-scale-it", count = made).to_string(),
            &[(Path::new("spec.replicas"), made.into())],
        );
        options.push((say!(words, "quota-scale", count = made), button));
    }
    for ledger in ledgers {
        let short = || short(ledger).map(|resource| (resource, ledger.needed(resource)));
        let changes = short().map(|(field, amount)| say!(words, "quota-setting", field, amount));
        let settings: Settings =
            short().map(|(resource, amount)| (Path::new("spec.hard").key(resource), amount.into())).collect();
        if !settings.is_empty() {
            let label = say!(words, "quota-raise-it", quota = ledger.key.name).to_string();
            let button =
                fate.scene.source.defining(&ledger.key).and_then(|item| fate.scene.setting(item, label, &settings));
            options.push((
                say!(words, "quota-raise", quota = ledger.key.name, changes = join(changes.collect(), ", ")),
                button,
            ));
        }
    }
    let (texts, buttons): (Vec<_>, Vec<_>) = options.into_iter().unzip();
    let text = say!(words, "quota-to-fit", options = join(texts, &format!(" {} ", words.text("quota-or"))));
    Some(Block::Callout { tone: Tone::Info, text, span: None, buttons: buttons.into_iter().flatten().collect() })
}

fn short(ledger: &Ledger) -> impl Iterator<Item = &str> {
    let is_short = |resource: &&str| {
        !ledger.asked.amount(resource).is_zero() && ledger.needed(resource) > ledger.hard.amount(resource)
    };
    ledger.hard.entries().iter().map(|(resource, _)| resource.as_str()).filter(is_short)
}

/// Takes the excess from the largest contributor. It is offered only if admission, asked again, agrees.
fn lower(own: &Subject, refused: &Subject, ledgers: &[Ledger], made: i64) -> Option<(Sentence, Settings)> {
    let mut object = refused.object.clone();
    let mut settings: Vec<(Path, Quantity)> = Vec::new();
    let room = |ledger: &Ledger, resource: &str| {
        ledger.hard.amount(resource) - ledger.used(resource) + ledger.used_by(&own.key, resource)
    };
    for ledger in ledgers {
        for resource in short(ledger) {
            let each = share(resource, room(ledger, resource), made + ledger.refused);
            let amount = |path: &Path| Quantity::of(refused.object.at_path(path));
            let path = contributors(refused, resource).into_iter().max_by_key(amount)?;
            let lowered = amount(&path) - (ledger.asked.amount(resource) - each);
            if lowered <= Quantity::ZERO {
                return None;
            }
            // A request may not be left above a lowered limit.
            let request = path.parent()?.parent()?.field("requests").then(path.steps().last()?.clone());
            for path in [path, request] {
                if Quantity::of(object.at_path(&path)) > lowered {
                    set(&mut object, path.steps(), lowered);
                    settings.retain(|(known, _)| *known != path);
                    settings.push((path, lowered));
                }
            }
        }
    }
    let mut candidate = refused.trace.submitted.clone();
    settings.iter().for_each(|(path, amount)| set(&mut candidate, path.steps(), *amount));
    let trace = own.scene.cluster.preview(refused.key.kind, &refused.key.namespace, &candidate);
    let fits = |ledger: &Ledger| {
        let asked =
            trace.quotas.iter().filter(|check| check.quota == ledger.key.name).flat_map(|check| check.asked.entries());
        asked.into_iter().all(|(resource, amount)| amount.times(made + ledger.refused) <= room(ledger, resource))
    };
    if settings.is_empty()
        || !matches!(trace.refusal, None | Some((Refusal::Exceeded { .. }, _)))
        || !ledgers.iter().all(fits)
    {
        return None;
    }
    let words = own.words();
    let told = settings.iter().map(|(path, amount)| {
        let [.., Step::Field(side), Step::Key(resource)] = path.steps() else { return Sentence::default() };
        say!(
            words,
            "quota-setting",
            field = view::Piece::code(format!("{side}.{resource}")).at(refused.spans(path)),
            amount
        )
    });
    let id =
        if refused.key.kind == Kind::POD && own.key.kind != Kind::POD { "quota-lower-each" } else { "quota-lower" };
    Some((
        say!(words, id, changes = join(told.collect(), ", ")),
        settings.into_iter().map(|(path, amount)| (path, amount.into())).collect(),
    ))
}

/// `room` divided among `count`, rounded down to what one would write: millicores, or mebibytes.
fn share(resource: &str, room: Quantity, count: i64) -> Quantity {
    if resource.ends_with("cpu") {
        return Quantity::from_millis(room.millis() / count.max(1));
    }
    let each = room.units() / count.max(1);
    if resource.ends_with("memory") || resource.ends_with("storage") {
        Quantity::from_bytes(each - each % (1 << 20))
    } else {
        Quantity::from_units(each)
    }
}

fn set(object: &mut Value, steps: &[Step], amount: Quantity) {
    let mut value = object;
    for step in steps {
        value = match step {
            Step::Field(name) | Step::Key(name) => &mut value[name.as_str()],
            Step::Index(index) => match value.list_mut().get_mut(*index) {
                Some(item) => item,
                None => return,
            },
        };
    }
    *value = amount.into();
}
