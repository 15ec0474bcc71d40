//! Effective requests: the sum with its operands, along the start-up sequence.

use api::Quantity;
use api::resources::{Operand, ResourceList, Role, Side, Sum};
use manifest::Path;
use view::{Block, Cell, Fill, Lane, Piece, Section, Sentence, Sequence, Step, Style, Table, Tone};

use super::Subject;
use crate::chart::{Share, segments};
use crate::words::{join, names};

/// Beyond this many containers a chart is unreadable, and the table says it all.
const MOST_CHARTED: usize = 12;

pub(super) fn section(pod: &Subject) -> Section {
    let sum = Sum::of(&pod.object, Side::Requests);
    let summary = if sum.total.is_empty() { say!(pod.words(), "requests-none") } else { totals(pod, &sum) };
    let has_steps = sum.operands.iter().any(|operand| operand.role != Role::App && !operand.own.is_empty());
    pod.section("requests", "requests-title", summary, Tone::Plain, has_steps, &|| body(pod, &sum))
}

/// `cpu 750m · memory 1Gi`
pub fn amounts(list: &ResourceList) -> Sentence {
    let each = list
        .entries()
        .iter()
        .map(|(name, amount)| Sentence(vec![Piece::text(format!("{name} ")), Piece::code(amount.to_string())]));
    join(each.collect(), " · ")
}

/// As [`amounts`], where each total lights the lines that add up to it.
fn totals(pod: &Subject, sum: &Sum) -> Sentence {
    let mut text = amounts(&sum.total);
    let figures = text.0.iter_mut().filter(|piece| piece.style == Style::Code);
    for (figure, (resource, _)) in figures.zip(sum.total.entries()) {
        figure.spans = if sum.pod_level.get(resource).is_some() {
            pod.spans(&pod_level_path(resource))
        } else {
            let counted = alive(sum, sum.peak_step(resource));
            counted.iter().flat_map(|operand| pod.spans(&path(operand, Side::Requests, resource))).collect()
        };
    }
    text
}

fn pod_level_path(resource: &str) -> Path {
    Path::new("spec.resources.requests").key(resource)
}

fn container_path(operand: &Operand) -> Path {
    Path::new(if operand.role == Role::App { "spec.containers" } else { "spec.initContainers" }).index(operand.index)
}

fn path(operand: &Operand, side: Side, resource: &str) -> Path {
    container_path(operand).field("resources").field(side.field()).key(resource)
}

/// The containers that run while `step` starts, or once the pod is running.
fn alive<'a>(sum: &'a Sum, step: Option<&Operand>) -> Vec<&'a Operand> {
    let runs = |operand: &&Operand| match (step, operand.role) {
        (None, role) => role != Role::Init,
        (Some(_), Role::App) => false,
        (Some(step), Role::Sidecar) => operand.index <= step.index,
        (Some(step), Role::Init) => operand.index == step.index,
    };
    sum.operands.iter().filter(runs).collect()
}

fn body(pod: &Subject, sum: &Sum) -> Vec<Block> {
    let words = pod.words();
    let limits = Sum::of(&pod.object, Side::Limits);
    let mut blocks: Vec<_> = sum
        .total
        .entries()
        .iter()
        .map(|(resource, total)| Block::Paragraph(formula(pod, sum, resource, *total)))
        .collect();
    let has = |role| sum.operands.iter().any(|operand| operand.role == role);
    if (2..=MOST_CHARTED).contains(&sum.operands.len()) && !sum.peak.is_empty() {
        blocks.push(Block::Sequence(sequence(pod, sum)));
    }
    if !sum.total.is_empty() || !limits.total.is_empty() {
        blocks.push(table(pod, sum, &limits));
    }
    let rules = [
        (true, "requests-rule"),
        (has(Role::Init), "requests-rule-init"),
        (has(Role::Sidecar), "requests-rule-sidecar"),
    ];
    blocks.push(Block::Paragraph(join(
        rules.iter().filter(|rule| rule.0).map(|rule| say!(words, rule.1)).collect(),
        " ",
    )));
    for (resource, _) in limits.peak.entries().iter().filter(|(resource, _)| limits.pod_level.get(resource).is_none()) {
        let unbound = alive(&limits, None).into_iter().filter(|operand| operand.own.get(resource).is_none());
        let unbound: Vec<_> = unbound.map(|operand| &operand.container).collect();
        if !unbound.is_empty() && api::qos::RESOURCES.contains(&resource.as_str()) {
            blocks.push(Block::Paragraph(say!(words, "requests-unbound", resource, containers = names(&unbound))));
        }
    }
    blocks
}

fn formula(pod: &Subject, sum: &Sum, resource: &str, total: Quantity) -> Sentence {
    let words = pod.words();
    let term = |name: Sentence, amount: Quantity, path: &Path| (name, pod.amount(amount, path));
    let step = sum.peak_step(resource);
    let mut terms: Vec<(Sentence, Piece)> = match sum.pod_level.get(resource) {
        Some(amount) => vec![term(say!(words, "requests-pod-level"), amount, &pod_level_path(resource))],
        None => (alive(sum, step).into_iter())
            .filter_map(|operand| {
                let name = Piece::text(operand.container.as_str()).into();
                Some(term(name, operand.own.get(resource)?, &path(operand, Side::Requests, resource)))
            })
            .collect(),
    };
    let overhead = sum.overhead.get(resource);
    terms.extend(
        overhead
            .map(|amount| term(say!(words, "requests-overhead"), amount, &Path::new("spec.overhead").key(resource))),
    );
    let equation = match &terms[..] {
        [(name, total)] => say!(words, "requests-single", resource = Piece::text(resource), name, total),
        _ => {
            let terms =
                join(terms.into_iter().map(|(name, amount)| join(vec![name, amount.into()], " ")).collect(), " + ");
            say!(
                words,
                "requests-equation",
                resource = Piece::text(resource),
                terms,
                total = Piece::new(total.to_string(), Style::Strong)
            )
        }
    };
    let remark = match step {
        _ if sum.pod_level.get(resource).is_some() => {
            say!(words, "requests-pod-level-wins", peak = sum.peak.amount(resource))
        }
        Some(step) => {
            say!(words, "requests-peak-at", container = step.container, running = sum.running.amount(resource))
        }
        None => Sentence::default(),
    };
    join(vec![equation, remark], " ")
}

fn fill(role: Role) -> Fill {
    match role {
        Role::Init => Fill::Init,
        Role::Sidecar => Fill::Sidecar,
        Role::App => Fill::App,
    }
}

fn sequence(pod: &Subject, sum: &Sum) -> Sequence {
    let words = pod.words();
    let steps: Vec<Option<&Operand>> =
        sum.operands.iter().filter(|operand| operand.role != Role::App).map(Some).chain([None]).collect();
    let lane = |resource: &str| {
        let overhead = sum.overhead.amount(resource);
        let peak = sum.peak_step(resource).map(|operand| operand.index);
        let column = |step: &Option<&Operand>| {
            let share = |operand: &&Operand| {
                let spans = pod.spans(&path(operand, Side::Requests, resource));
                Share::new(operand.container.as_str(), operand.own.amount(resource), fill(operand.role)).at(spans)
            };
            let mut shares = vec![Share::new(words.text("requests-overhead"), overhead, Fill::Overhead)];
            shares.extend(alive(sum, *step).iter().map(share));
            Step {
                segments: segments(&shares, sum.peak.amount(resource) + overhead),
                total: (step.map_or(&sum.running, |operand| &operand.step).amount(resource) + overhead).to_string(),
                peak: (step.map(|operand| operand.index) == peak).then(|| words.text("requests-peak")),
            }
        };
        Lane { label: resource.to_owned(), steps: steps.iter().map(column).collect() }
    };
    let roles = [(Role::Init, "role-init"), (Role::Sidecar, "role-sidecar"), (Role::App, "role-app")];
    let present = roles.iter().filter(|(role, _)| sum.operands.iter().any(|operand| operand.role == *role));
    let mut legend: Vec<_> = present.map(|(role, id)| (fill(*role), words.text(id))).collect();
    legend.extend((!sum.overhead.is_empty()).then(|| (Fill::Overhead, words.text("requests-overhead"))));
    Sequence {
        steps: steps
            .iter()
            .map(|step| step.map_or_else(|| words.text("requests-running"), |operand| operand.container.to_string()))
            .collect(),
        lanes: sum.peak.entries().iter().map(|(resource, _)| lane(resource)).collect(),
        legend,
    }
}

fn table(pod: &Subject, requests: &Sum, limits: &Sum) -> Block {
    let words = pod.words();
    let sides = [(Side::Requests, requests), (Side::Limits, limits)];
    let columns: Vec<_> = sides
        .iter()
        .flat_map(|(side, sum)| sum.total.entries().iter().map(move |entry| (*side, *sum, entry)))
        .collect();
    let mut head = vec![words.text("head-container")];
    head.extend(columns.iter().map(|(side, _, (resource, _))| format!("{}.{resource}", side.field())));
    let row = |(position, operand): (usize, &Operand)| {
        let name = Piece::code(operand.container.as_str()).at(pod.spans(&container_path(operand).field("name")));
        let mut cells = vec![Cell { detail: super::role(words, operand.role), ..name.into() }];
        cells.extend(columns.iter().map(|(side, sum, (resource, _))| {
            let path = path(operand, *side, resource);
            match sum.operands.get(position).and_then(|operand| operand.own.get(resource)) {
                Some(amount) => Cell { detail: pod.credit(&path), ..pod.amount(amount, &path).into() },
                None => Piece::text("–").tone(Tone::Muted).into(),
            }
        }));
        cells
    };
    let mut rows: Vec<Vec<Cell>> = requests.operands.iter().enumerate().map(row).collect();
    let strong = |text: String| Cell::from(Piece::new(text, Style::Strong));
    let totals = columns.iter().map(|(_, _, (_, total))| strong(total.to_string()));
    rows.push([strong(words.text("requests-effective"))].into_iter().chain(totals).collect());
    Block::Table(Table { head, rows })
}
