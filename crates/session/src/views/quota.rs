//! Used, asked and hard; who uses it; and which replica is the first refused.

use api::resources::{ResourceList, Side, containers};
use api::{Key, Kind};
use manifest::Path;
use view::{Bar, Block, Cell, Fill, Piece, Section, Sentence, Table, Tone};

use super::ledger::Ledger;
use super::{Subject, quota_fixes};
use crate::chart::{Share, bar};
use crate::fate::Fate;
use crate::scene::Scene;
use crate::words::join;

/// The fields of a pod or claim that a quota's resource counts.
pub(crate) fn contributors(subject: &Subject, resource: &str) -> Vec<Path> {
    let (side, name) = match resource.strip_prefix("limits.") {
        Some(name) => (Side::Limits, name),
        None if resource.ends_with("requests.storage") => (Side::Requests, "storage"),
        None => (Side::Requests, resource.strip_prefix("requests.").unwrap_or(resource)),
    };
    let whole = Path::new("spec.resources").field(side.field()).key(name);
    if subject.object.at_path(&whole).is_set() {
        return vec![whole];
    }
    let paths =
        containers(&subject.object).map(|container| container.path().field("resources").field(side.field()).key(name));
    paths.filter(|path| subject.object.at_path(path).is_set()).collect()
}

pub(super) fn section(fate: &Fate) -> Option<Section> {
    let (scene, own) = (fate.scene, fate.own.as_ref()?);
    let namespace = &own.key.namespace;
    let is_over =
        |subject: &&Subject| matches!(subject.trace.refusal, Some((cluster::admission::Refusal::Exceeded { .. }, _)));
    let refused = [Some(own), fate.refused_child.as_ref()].into_iter().flatten().find(is_over);
    let ledgers: Vec<Ledger> = match refused {
        Some(refused) => {
            let (serial, count) =
                match (&fate.pods, fate.submission.and_then(|submission| submission.outcome.as_ref().ok())) {
                    (Some(pods), _) if fate.refusal().is_none() => {
                        (pods.refusal.as_ref()?.serial, (pods.wanted - pods.current as i64).max(1))
                    }
                    (_, answer) => (answer?.serial, 1),
                };
            refused.trace.quotas.iter().map(|check| Ledger::at_refusal(own, check, serial, count)).collect()
        }
        None if fate.stored.is_none() || namespace.is_empty() => return None,
        None if own.key.kind == Kind::RESOURCE_QUOTA => Ledger::now(own, own.key.clone()).into_iter().collect(),
        None => {
            let counted = [Some(own), fate.pod.as_ref().filter(|pod| pod.live.is_some())]
                .into_iter()
                .flatten()
                .flat_map(|subject| &subject.trace.quotas);
            let mut names: Vec<_> = counted.map(|check| &check.quota).collect();
            names.dedup();
            names.iter().filter_map(|name| Ledger::now(own, Key::new(Kind::RESOURCE_QUOTA, namespace, name))).collect()
        }
    };
    let is_quota = own.key.kind == Kind::RESOURCE_QUOTA && refused.is_none();
    let concerns = |ledger: &Ledger, resource: &str| {
        is_quota || !(ledger.asked.amount(resource) + ledger.used_by(&own.key, resource)).is_zero()
    };
    let mut rows: Vec<(&Ledger, &str)> = Vec::new();
    for ledger in &ledgers {
        rows.extend(
            ledger
                .hard
                .entries()
                .iter()
                .map(|(resource, _)| (ledger, resource.as_str()))
                .filter(|(ledger, resource)| concerns(ledger, resource)),
        );
    }
    let is_short = |(ledger, resource): &&(&Ledger, &str)| ledger.needed(resource) > ledger.hard.amount(resource);
    let told = rows.iter().filter(|row| refused.is_none() || is_short(row)).take(4);
    let summary = join(
        told.map(|(ledger, resource)| join(vec![Piece::text(*resource).into(), caption(scene, ledger, resource)], " "))
            .collect(),
        " · ",
    );
    let body = || {
        let mut blocks = vec![Block::Bars(
            rows.iter().map(|(ledger, resource)| draw(own, refused, ledger, resource, ledgers.len() > 1)).collect(),
        )];
        blocks.extend(refused.and_then(|refused| quota_fixes::callout(fate, refused, &ledgers)));
        blocks.extend(ledgers.iter().filter_map(|ledger| table(scene, ledger)));
        blocks.push(Block::Paragraph(say!(scene.words, "quota-rule")));
        blocks
    };
    let tone = if refused.is_some() { Tone::Bad } else { Tone::Plain };
    (!rows.is_empty()).then(|| own.section("quota", "quota-title", summary, tone, refused.is_some(), &body))
}

fn hard(scene: &Scene, ledger: &Ledger, resource: &str) -> Piece {
    Piece::code(ledger.hard.amount(resource).to_string())
        .at(scene.span_in(&ledger.key, &Path::new("spec.hard").key(resource)))
}

fn caption(scene: &Scene, ledger: &Ledger, resource: &str) -> Sentence {
    let (used, asked, hard) = (ledger.used(resource), ledger.asked.amount(resource), hard(scene, ledger, resource));
    let id = match ledger.refused {
        _ if asked.is_zero() => "quota-used",
        1 => "quota-asked",
        _ => "quota-asked-each",
    };
    say!(scene.words, id, used, asked, hard, count = ledger.refused)
}

fn user_name(scene: &Scene, user: &Option<Key>) -> Sentence {
    match user {
        Some(key) => say!(scene.words, "why-subject", kind = key.kind, name = scene.mention(key)),
        None => say!(scene.words, "quota-others"),
    }
}

fn draw(own: &Subject, refused: Option<&Subject>, ledger: &Ledger, resource: &str, name_quota: bool) -> Bar {
    let scene = own.scene;
    let share = |(user, amounts): &(Option<Key>, ResourceList), fill| {
        let name = user_name(scene, user);
        Share::new(name.to_string(), amounts.amount(resource), fill).at(name
            .0
            .into_iter()
            .flat_map(|piece| piece.spans)
            .collect())
    };
    let is_own = |user: &&(Option<Key>, ResourceList)| user.0.as_ref() == Some(&own.key);
    let mut shares: Vec<Share> =
        ledger.users.iter().filter(|user| !is_own(user)).map(|user| share(user, Fill::Used)).collect();
    shares.extend(ledger.users.iter().filter(is_own).map(|user| share(user, Fill::Asked)));
    if let Some(refused) = refused {
        let fill = if ledger.needed(resource) > ledger.hard.amount(resource) { Fill::Refused } else { Fill::Asked };
        let spans = contributors(refused, resource).iter().flat_map(|path| refused.spans(path)).collect();
        shares.push(
            Share::new(scene.words.text("quota-asked-for"), ledger.asked.amount(resource).times(ledger.refused), fill)
                .at(spans),
        );
    }
    let label = if name_quota { format!("{}: {resource}", ledger.key.name) } else { resource.to_owned() };
    bar(Piece::code(label).into(), &shares, ledger.hard.amount(resource), caption(scene, ledger, resource))
}

fn table(scene: &Scene, ledger: &Ledger) -> Option<Block> {
    let resources: Vec<_> = ledger
        .hard
        .entries()
        .iter()
        .map(|(resource, _)| resource)
        .filter(|resource| !ledger.used(resource).is_zero())
        .collect();
    let row = |(user, amounts): &(Option<Key>, ResourceList)| {
        let amounts = resources.iter().map(|resource| {
            Cell::from(amounts.get(resource).map_or_else(Piece::default, |amount| Piece::code(amount.to_string())))
        });
        [user_name(scene, user).into()].into_iter().chain(amounts).collect()
    };
    let mut head = vec![say!(scene.words, "quota-users", quota = ledger.key.name).to_string()];
    head.extend(resources.iter().map(|resource| resource.to_string()));
    (!resources.is_empty()).then(|| {
        Block::Table(Table { head, rows: ledger.users.iter().filter(|user| !user.1.is_empty()).map(row).collect() })
    })
}
