//! What the containers use while they run, and the learner's hand on their demand.

use api::Key;
use cluster::kubelet::{self, ContainerView, Load};
use view::{Action, Block, Button, Cell, Command, Input, Piece, Request, Section, Table, Tone};

use super::{Subject, target};
use crate::words::measured;

pub(super) fn section(pod: &Subject) -> Option<Section> {
    let key = pod.live.as_ref()?;
    let mut containers = kubelet::inspect(pod.scene.cluster, key);
    containers.retain(|container| container.running || container.restarts > 0);
    if containers.is_empty() {
        return None;
    }
    let cpu = measured("cpu", containers.iter().fold(0, |total, container| container.cpu.used.saturating_add(total)));
    let memory =
        measured("memory", containers.iter().fold(0, |total, container| container.memory.used.saturating_add(total)));
    let summary = say!(pod.words(), "load-summary", cpu, memory);
    Some(pod.section("load", "load-title", summary, Tone::Plain, false, &|| body(pod, key, &containers)))
}

fn body(pod: &Subject, key: &Key, containers: &[ContainerView]) -> Vec<Block> {
    let words = pod.words();
    let usage = |resource: &str, load: Load, limit: i64| {
        let detail = if limit > 0 {
            say!(words, "chart-demand", demand = measured(resource, load.demand), limit = measured(resource, limit))
        } else {
            say!(words, "load-no-limit")
        };
        let tone = if load.demand > load.used { Tone::Warning } else { Tone::Plain };
        Cell { detail, tone, ..Piece::code(measured(resource, load.used).to_string()).into() }
    };
    let row = |container: &ContainerView| {
        let command = Command::Send(Request::Act(Action::RestartContainer(target(key, &container.name))));
        let buttons =
            container.running.then(|| Button { label: words.text("load-restart"), command }).into_iter().collect();
        vec![
            Piece::code(container.name.as_str()).at(pod.spans(&container.path.field("name"))).into(),
            usage("cpu", container.cpu, container.resources.cpu_limit),
            usage("memory", container.memory, container.resources.memory_limit),
            Piece::code(container.oom_score_adj.to_string()).into(),
            Cell { buttons, ..Piece::text(container.restarts.to_string()).into() },
        ]
    };
    let head = vec![
        words.text("head-container"),
        "cpu".into(),
        "memory".into(),
        "oom_score_adj".into(),
        words.text("head-restarts"),
    ];
    let mut blocks = vec![Block::Table(Table { head, rows: containers.iter().map(row).collect() })];
    for container in containers {
        let (target, value) = (target(key, &container.name), String::new());
        let inputs = [
            (
                "cpu",
                "500m",
                container.demand.cpu,
                Action::SetCpuDemand { target: target.clone(), value: value.clone() },
            ),
            ("memory", "256Mi", container.demand.memory, Action::SetMemoryDemand { target, value }),
        ];
        blocks.extend(inputs.map(|(resource, example, demand, action)| {
            Block::Input(Input {
                label: say!(words, "load-demand", container = container.name, resource).to_string(),
                value: demand.map(|amount| measured(resource, amount).to_string()).unwrap_or_default(),
                placeholder: example.into(),
                multiline: false,
                submit: words.text("load-set"),
                action,
            })
        }));
    }
    blocks.push(Block::Paragraph(say!(words, "load-rule", pod = key.name)));
    blocks
}
