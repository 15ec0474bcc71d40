//! `kubectl top`.

use std::cmp::Reverse;

use api::{Key, Kind, Object, Quantity};
use manifest::Value;
use printers::align;

use crate::context::Context;
use crate::error::{Result, fail};
use crate::machine::Flow;
use crate::output::cells;

const MEBIBYTE: i64 = 1 << 20;
/// A pod that is older than this should have metrics.
const METRICS_DELAY: i64 = 2 * api::time::MINUTE;

/// Millicores and bytes.
type Usage = [i64; 2];

fn usage(list: &Value) -> Usage {
    [Quantity::of(&list["cpu"]).millis(), Quantity::of(&list["memory"]).units()]
}

fn total(usages: impl Iterator<Item = Usage>) -> Usage {
    usages.fold([0, 0], |[cpu, memory], [more_cpu, more_memory]| {
        [cpu.saturating_add(more_cpu), memory.saturating_add(more_memory)]
    })
}

fn shown([cpu, memory]: Usage) -> [String; 2] {
    [format!("{cpu}m"), format!("{}Mi", memory / MEBIBYTE)]
}

/// The hungriest first under `--sort-by`. Otherwise all are equal, and stay in order of name.
fn rank(cx: &Context, [cpu, memory]: Usage) -> Reverse<i64> {
    Reverse(match cx.line.text("sort-by") {
        "cpu" => cpu,
        "memory" => memory,
        _ => 0,
    })
}

/// The named object, or those that the selectors find.
fn fetch(cx: &mut Context, kind: Kind) -> Result<Vec<Value>> {
    let line = cx.line;
    match line.args.first() {
        Some(name) => Ok(vec![cx.get(&Key::new(kind, &cx.scope(), name))?]),
        None => cx.list(kind, &cx.scope(), line.text("selector"), line.text("field-selector")),
    }
}

fn metrics(cx: &mut Context, kind: Kind) -> Result<Vec<Value>> {
    let line = cx.line;
    match line.args.as_slice() {
        [_, _, ..] => return Err(line.usage_error(&format!("{} [NAME | -l label]", line.command.name()))),
        _ if !matches!(line.text("sort-by"), "" | "cpu" | "memory") => fail!("--sort-by accepts only cpu or memory"),
        [_] if line.has("selector") && kind == Kind::NODE_METRICS => {
            fail!("only one of NAME or --selector can be provided")
        }
        [_] if line.has("selector") => fail!("only one of NAME or selector can be provided"),
        _ => cx.reach()?,
    }
    if cx.discovers(kind) { fetch(cx, kind) } else { Err("Metrics API not available".into()) }
}

/// Every cell is padded, the last one too.
fn print(cx: &mut Context, mut rows: Vec<Vec<String>>) -> Result<Flow> {
    rows.iter_mut().for_each(|row| row.push(String::new()));
    cx.env.stdout(&align::table(rows.get(usize::from(cx.line.on("no-headers"))..).unwrap_or_default()));
    Ok(Flow::Done)
}

pub fn nodes(cx: &mut Context) -> Result<Flow> {
    let measured = metrics(cx, Kind::NODE_METRICS)?;
    if measured.is_empty() {
        fail!("metrics not available yet");
    }
    let used: manifest::Map = measured.iter().map(|node| (node.name(), &node["usage"])).collect();
    let mut nodes = fetch(cx, Kind::NODE)?;
    nodes.sort_by_cached_key(|node| used.get(node.name()).map_or(Reverse(-1), |used| rank(cx, usage(used))));
    let room = if cx.line.on("show-capacity") { "capacity" } else { "allocatable" };
    let mut rows = vec![cells(&["NAME", "CPU(cores)", "CPU(%)", "MEMORY(bytes)", "MEMORY(%)"])];
    for node in &nodes {
        let Some(used) = used.get(node.name()).map(usage) else {
            rows.push(cells(&[node.name(), "<unknown>", "<unknown>", "<unknown>", "<unknown>"]));
            continue;
        };
        let percent =
            |used: i64, room: i64| format!("{}%", used.saturating_mul(100).checked_div(room).unwrap_or_default());
        let ([cpu, memory], room) = (shown(used), usage(&node["status"][room]));
        rows.push(vec![node.name().into(), cpu, percent(used[0], room[0]), memory, percent(used[1], room[1])]);
    }
    print(cx, rows)
}

pub fn pods(cx: &mut Context) -> Result<Flow> {
    let mut pods = metrics(cx, Kind::POD_METRICS)?;
    if pods.is_empty() {
        return explain_absence(cx);
    }
    let of_pod = |pod: &Value| total(pod["containers"].items().iter().map(|container| usage(&container["usage"])));
    pods.sort_by_cached_key(|pod| rank(cx, of_pod(pod)));
    let (all_namespaces, by_container) = (cx.line.on("all-namespaces"), cx.line.on("containers"));
    let row = |namespace: &str, pod: &str, name: &str, amounts: [String; 2]| {
        let names = all_namespaces.then_some(namespace).into_iter().chain(by_container.then_some(pod)).chain([name]);
        names.map(String::from).chain(amounts).collect::<Vec<_>>()
    };
    let mut rows = vec![row("NAMESPACE", "POD", "NAME", ["CPU(cores)", "MEMORY(bytes)"].map(String::from))];
    for pod in &pods {
        let mut containers = pod["containers"].items().to_vec();
        containers.sort_by_cached_key(|container| (rank(cx, usage(&container["usage"])), container["name"].text()));
        match by_container {
            true => rows.extend(
                containers
                    .iter()
                    .map(|one| row(pod.namespace(), pod.name(), one["name"].str(), shown(usage(&one["usage"])))),
            ),
            false => rows.push(row(pod.namespace(), "", pod.name(), shown(of_pod(pod)))),
        }
    }
    if cx.line.on("sum") {
        rows.push(row("", "", "", ["________"; 2].map(String::from)));
        rows.push(row("", "", "", shown(total(pods.iter().map(of_pod)))));
    }
    print(cx, rows)
}

fn explain_absence(cx: &mut Context) -> Result<Flow> {
    let (pods, now) = (fetch(cx, Kind::POD)?, cx.env.now());
    if let Some(pod) = pods.iter().find(|pod| now - pod.created() > METRICS_DELAY) {
        let age = api::time::format_duration(now - pod.created());
        fail!("Metrics not available for pod {}/{}, age: {age}", pod.namespace(), pod.name());
    }
    if !pods.is_empty() {
        fail!("metrics not available yet");
    }
    cx.note_nothing_found(true);
    Ok(Flow::Done)
}
