//! From a node, a replica count and headroom to the largest request that fits.

use api::resources::{Role, Side};
use api::{Kind, Object, Quantity};
use cluster::MAX_PODS;
use cluster::scheduler::constraints;
use manifest::Value;
use session::words::names;
use view::{Block, Cell, Piece, Sentence, Style, Table, Tone};

use super::apply::{self, Change, Setting};
use super::division::{self, Division, Neighbour};
use super::workload::{self, Workload};
use super::{Form, bars, suggestion};
use crate::kit::{Canvas, RESOURCES, Resource};

/// What was asked, and its answer for CPU and for memory.
pub struct Fit<'a> {
    pub node: &'a Value,
    pub workload: Option<Workload<'a>>,
    pub replicas: i64,
    pub headroom: i64,
    pub neighbours: Vec<Neighbour<'a>>,
    pub divisions: [Division; 2],
}

pub fn draw(canvas: &Canvas, form: &mut Form) -> Option<()> {
    let fit = ask(canvas, form)?;
    let details = answer(canvas, form, &fit);
    form.body.extend([Block::Drawing(bars::draw(canvas, &fit)), Block::Table(arithmetic(canvas, &fit))]);
    form.body.extend(details?);
    Some(())
}

/// Says what fits, and returns the blocks that belong below the arithmetic.
fn answer(canvas: &Canvas, form: &mut Form, fit: &Fit) -> Option<Vec<Block>> {
    let (words, node) = (canvas.words, fit.node.name());
    let (allowed, others) =
        (Quantity::of(&fit.node["status"]["allocatable"]["pods"]).units(), fit.neighbours.len() as i64);
    if others + fit.replicas > allowed {
        return form.refuse(Tone::Bad, say!(words, "sizing-no-slots", node, allowed, others, replicas = fit.replicas));
    }
    let mut settings = Vec::new();
    for division in &fit.divisions {
        let Division { resource, each: amount, .. } = *division;
        let own = match fit.workload {
            Some(workload) => division.settings(workload.template(), overhead(canvas, &workload, resource)),
            None => (amount > 0).then(|| vec![Setting { container: None, side: Side::Requests, resource, amount }]),
        };
        settings.extend(
            own.or_else(|| form.refuse(Tone::Bad, say!(words, "sizing-no-room", node, resource = resource.name())))?,
        );
    }
    let [cpu, memory] = fit.divisions.each_ref().map(|it| Piece::new(it.resource.text(it.each), Style::Strong));
    let answer = say!(words, "sizing-answer", cpu, memory);
    let Some(workload) = fit.workload else {
        form.note(Tone::Info, answer);
        return Some(vec![suggestion::snippet(canvas, settings.into_iter())]);
    };
    let parts = Some(containers(canvas, &workload, &settings)).filter(|parts| parts.rows.len() > 1);
    let eligible = canvas.cluster.store.list(Kind::NODE, "").filter(|node| is_eligible(&workload, node));
    let notes = [
        parts.is_some().then_some("sizing-containers-rule"),
        settings.iter().any(|setting| setting.side == Side::Limits).then_some("sizing-limits-follow"),
        (eligible.count() > 1).then_some("sizing-not-pinned"),
    ];
    apply::offer(canvas, form, answer, &Change { workload, settings, replicas: Some(fit.replicas) });
    if !is_eligible(&workload, fit.node) {
        form.note(Tone::Warning, say!(words, "sizing-ruled-out", node));
    }
    let notes = notes.into_iter().flatten().map(|id| Block::Paragraph(say!(words, id)));
    Some(parts.map(Block::Table).into_iter().chain(notes).collect())
}

fn ask<'a>(canvas: &Canvas<'a>, form: &mut Form) -> Option<Fit<'a>> {
    let words = canvas.words;
    let mut workloads = workload::all(canvas);
    workloads.retain(|it| {
        it.replicas().is_some() && (it.key.namespace != "kube-system" || canvas.source.defining(it.key).is_some())
    });
    let workload = form.pick(canvas, "sizing:workload", "sizing-workload", &workloads, Workload::name).copied();
    let mut nodes: Vec<&Value> = canvas.cluster.store.list(Kind::NODE, "").collect();
    nodes.sort_by_cached_key(|node| workload.map_or(!node["spec"]["taints"].is_empty(), |it| !is_eligible(&it, node)));
    let Some(node) = form.pick(canvas, "sizing:node", "sizing-node", &nodes, |node| node.name().into()).copied() else {
        return form.refuse(Tone::Info, say!(words, "sizing-no-nodes"));
    };
    let wanted = workload.and_then(|workload| workload.replicas()).filter(|replicas| *replicas > 0).unwrap_or(3);
    let fields = [
        canvas.field("sizing:replicas", words.text("sizing-replicas"), &wanted.to_string()),
        canvas.field("sizing:headroom", words.text("sizing-headroom"), "10"),
    ];
    let [replicas, headroom] =
        fields.each_ref().map(|field| field.value.trim().trim_end_matches('%').trim_end().parse::<i64>().ok());
    form.controls.extend(fields.map(Block::Field));
    let Some(replicas) = replicas.filter(|replicas| (1..=MAX_PODS as i64).contains(replicas)) else {
        return form.refuse(Tone::Bad, say!(words, "sizing-bad-replicas", limit = MAX_PODS));
    };
    let Some(headroom) = headroom.filter(|headroom| (0..100).contains(headroom)) else {
        return form.refuse(Tone::Bad, say!(words, "sizing-bad-headroom"));
    };
    let neighbours = division::neighbours(canvas, node.name(), workload.as_ref());
    let divisions = RESOURCES.map(|resource| Division::new(resource, node, &neighbours, replicas, headroom));
    Some(Fit { node, workload, replicas, headroom, neighbours, divisions })
}

fn is_eligible(workload: &Workload, node: &Value) -> bool {
    let spec = &workload.template()["spec"];
    if !spec["nodeName"].is_empty() {
        return spec["nodeName"] == node.name();
    }
    (!node["spec"]["unschedulable"].is_true() || constraints::tolerates_cordon(&spec["tolerations"]))
        && constraints::taint_obstacle(&spec["tolerations"], &node["spec"]["taints"]).is_none()
        && constraints::selector_obstacle(spec, node).is_none()
}

fn overhead(canvas: &Canvas, workload: &Workload, resource: Resource) -> i64 {
    let class =
        canvas.cluster.store.find(Kind::RUNTIME_CLASS, "", workload.template()["spec"]["runtimeClassName"].str());
    class.map_or(0, |class| resource.of(Quantity::of(&class["overhead"]["podFixed"][resource.name()])))
}

fn arithmetic(canvas: &Canvas, fit: &Fit) -> Table {
    let words = canvas.words;
    let row = |title: Cell, sign: &str, style: Style, term: fn(&Division) -> i64| {
        let cell = |it: &Division| Piece::new(format!("{sign}{}", it.resource.text(term(it))), style).into();
        [title].into_iter().chain(fit.divisions.iter().map(cell)).collect::<Vec<Cell>>()
    };
    let pods = |id: &str, are_daemons: bool| {
        let pods = fit.neighbours.iter().filter(|pod| pod.is_daemon == are_daemons);
        let detail = names(&pods.map(|pod| pod.key.name.as_str()).collect::<Vec<_>>());
        Cell { detail, ..say!(words, id).into() }
    };
    let allocatable = Cell { detail: Piece::code(fit.node.name()).into(), ..say!(words, "sizing-allocatable").into() };
    let rows = vec![
        row(allocatable, "", Style::Text, |it| it.allocatable),
        row(pods("sizing-daemons", true), "− ", Style::Text, |it| it.daemons),
        row(pods("sizing-others", false), "− ", Style::Text, |it| it.others),
        row(say!(words, "sizing-free").into(), "= ", Style::Text, |it| it.free),
        row(
            say!(words, "sizing-after-headroom", percent = fit.headroom).into(),
            &format!("× {}% = ", 100 - fit.headroom),
            Style::Text,
            |it| it.usable,
        ),
        row(
            say!(words, "sizing-each", replicas = fit.replicas).into(),
            &format!("÷ {} = ", fit.replicas),
            Style::Strong,
            |it| it.each,
        ),
    ];
    Table { head: vec![words.text("sizing-head-sum"), "cpu".into(), "memory".into()], rows }
}

fn containers(canvas: &Canvas, workload: &Workload, settings: &[Setting]) -> Table {
    let words = canvas.words;
    let requests = |resource| {
        settings.iter().filter(move |it| it.resource == resource && it.side == Side::Requests && it.container.is_some())
    };
    let row = |(cpu, memory): (&Setting, &Setting)| {
        let container = cpu.container?;
        let role = match container.role {
            Role::App => "role-app",
            Role::Init => "role-init",
            Role::Sidecar => "role-sidecar",
        };
        let target = workload::Target { workload: *workload, container };
        let amount = |it: &Setting| {
            Piece::text(it.resource.text(it.amount)).at(target.span(canvas, it.side, it.resource)).into()
        };
        Some(vec![
            Cell { detail: say!(words, role), ..Piece::code(container.name()).into() },
            amount(cpu),
            amount(memory),
        ])
    };
    let mut rows: Vec<Vec<Cell>> = requests(Resource::Cpu).zip(requests(Resource::Memory)).filter_map(row).collect();
    if RESOURCES.iter().any(|resource| overhead(canvas, workload, *resource) > 0) {
        let amounts =
            RESOURCES.map(|resource| Sentence::from(Piece::text(resource.text(overhead(canvas, workload, resource)))));
        rows.push([say!(words, "sizing-overhead")].into_iter().chain(amounts).map(Cell::from).collect());
    }
    Table { head: vec![words.text("head-container"), "requests.cpu".into(), "requests.memory".into()], rows }
}
