//! `crictl`: the container runtime's own view, which needs no API server.

use cluster::kubelet::{self, RuntimeContainer};
use cluster::machines;
use shell::Notice;

use super::{Call, Fault, Flags};

const SHORT_ID: usize = 13;
/// A column is this wide at least, and three spaces wider than its widest cell.
const COLUMN: usize = 20;

pub fn docker(call: &mut Call) -> Result<(), Fault> {
    let verb = call.invocation.argv.get(1).map_or("ps", String::as_str);
    let instead = format!("crictl {}", if ["logs", "stop"].contains(&verb) { verb } else { "ps" });
    Err(Fault::Notice(Notice::UseInstead { what: "docker".into(), instead }))
}

pub fn crictl(call: &mut Call) -> Result<(), Fault> {
    let flags =
        Flags::parse(call, "a|all q|quiet f|follow|force", "name namespace p|pod s|state tail r|runtime-endpoint")?;
    let (name, namespace) = (call.pattern(flags.value("name"))?, call.pattern(flags.value("namespace"))?);
    let mut containers = kubelet::runtime_containers(call.machine.cluster, call.machine.name);
    containers.retain(|container| namespace.is_match(&container.pod.namespace));
    if flags.operands != ["pods"] {
        containers.retain(|container| !machines::is_removed(call.machine.cluster, call.machine.name, container));
    }
    containers.sort_by_key(|container| std::cmp::Reverse(container.created));
    let now = call.machine.cluster.now();
    let (header, mut rows): (_, Vec<Vec<String>>) = match *flags.operands.as_slice() {
        ["ps"] => {
            let running = match flags.value("s").map(str::to_lowercase).as_deref() {
                None => (!flags.has("a")).then_some(true),
                Some(state @ ("running" | "exited")) => Some(state == "running"),
                Some(other) => return Err(call.lacks(&format!("ps --state {other}"))),
            };
            let shown = containers.iter().filter(|container| {
                running.is_none_or(|running| running == container.running)
                    && container.sandbox_id.starts_with(flags.value("p").unwrap_or(""))
                    && name.is_match(&container.name)
            });
            (
                "CONTAINER,IMAGE,CREATED,STATE,NAME,ATTEMPT,POD ID,POD,NAMESPACE",
                shown.map(|container| container_row(container, now)).collect(),
            )
        }
        _ if flags.has("s") || flags.has("p") => return Err(call.lacks(&call.invocation.argv[1..].join(" "))),
        ["pods"] => {
            let shown = containers.iter().filter(|container| name.is_match(&container.pod.name));
            (
                "POD ID,CREATED,STATE,NAME,NAMESPACE,ATTEMPT,RUNTIME",
                shown.map(|container| pod_row(container, &containers, now)).collect(),
            )
        }
        ["logs", id] => return logs(call, &flags, find(&containers, id)?),
        ["stop", ref ids @ ..] if !ids.is_empty() => {
            for id in ids {
                kubelet::runtime_stop(call.machine.cluster, call.machine.name, &find(&containers, id)?.id);
                call.line(id);
            }
            return Ok(());
        }
        ["rm", ref ids @ ..] if !ids.is_empty() => {
            return ids.iter().try_for_each(|id| remove(call, id, find(&containers, id)?, flags.has("f")));
        }
        _ => return Err(call.lacks(flags.operands.first().unwrap_or(&""))),
    };
    let mut seen = std::collections::BTreeSet::new();
    rows.retain(|row| seen.insert(row.first().cloned()));
    if flags.has("q") {
        rows.iter().filter_map(|row| row.first()).for_each(|id| call.line(id));
    } else {
        rows.iter_mut().filter_map(|row| row.first_mut()).for_each(|id| *id = short(id));
        rows.insert(0, header.split(',').map(String::from).collect());
        table(call, &rows);
    }
    Ok(())
}

fn remove(call: &mut Call, id: &str, container: &RuntimeContainer, force: bool) -> Result<(), Fault> {
    if container.running && !force {
        let refusal = format!("ERRO[0000] container \"{id}\" is running, please stop it first");
        return Err(Fault::Exit(1, refusal + "\nFATA[0000] unable to remove container(s)"));
    }
    machines::remove_container(call.machine.cluster, call.machine.name, container);
    call.line(id);
    Ok(())
}

fn short(id: &str) -> String {
    id.chars().take(SHORT_ID).collect()
}

fn container_row(container: &RuntimeContainer, now: i64) -> Vec<String> {
    let RuntimeContainer { id, pod, name, attempt, .. } = container;
    let (image, sandbox, state) = (
        short(&container.image_id),
        short(&container.sandbox_id),
        if container.running { "Running" } else { "Exited" },
    );
    [id, &image, &ago(now - container.created), state, name, &attempt.to_string(), &sandbox, &pod.name, &pod.namespace]
        .map(|cell: &str| cell.into())
        .into()
}

fn pod_row(container: &RuntimeContainer, all: &[RuntimeContainer], now: i64) -> Vec<String> {
    let siblings = || all.iter().filter(|other| other.sandbox_id == container.sandbox_id);
    let created = siblings().map(|other| other.created).min().unwrap_or(now);
    let state = if siblings().all(|other| other.exit_code == Some(0)) { "NotReady" } else { "Ready" };
    [&container.sandbox_id, &ago(now - created), state, &container.pod.name, &container.pod.namespace, "0", "(default)"]
        .map(|cell: &str| cell.into())
        .into()
}

fn ago(duration: i64) -> String {
    let text = match duration / 1000 {
        ..1 => "Less than a second".into(),
        1 => "1 second".into(),
        seconds @ 2..60 => format!("{seconds} seconds"),
        60..120 => "About a minute".into(),
        seconds @ 120..3600 => format!("{} minutes", seconds / 60),
        3600..5400 => "About an hour".into(),
        seconds @ 5400..171_000 => format!("{} hours", (seconds + 1800) / 3600),
        seconds => format!("{} days", (seconds + 1800) / 86400),
    };
    text + " ago"
}

fn table(call: &mut Call, rows: &[Vec<String>]) {
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.len() + 3).fold(COLUMN, usize::max)
    };
    let widths: Vec<_> = (0..rows.first().map_or(0, Vec::len)).map(width).collect();
    for row in rows {
        call.line(row.iter().zip(&widths).map(|(cell, width)| format!("{cell:width$}")).collect::<String>().trim_end());
    }
}

fn find<'c>(containers: &'c [RuntimeContainer], id: &str) -> Result<&'c RuntimeContainer, Fault> {
    let message = || {
        format!(
            "FATA[0000] rpc error: code = NotFound desc = an error occurred when try to find container \"{id}\": not found"
        )
    };
    containers
        .iter()
        .find(|container| !id.is_empty() && container.id.starts_with(id))
        .ok_or_else(|| Fault::Exit(1, message()))
}

fn logs(call: &mut Call, flags: &Flags, container: &RuntimeContainer) -> Result<(), Fault> {
    let text = kubelet::runtime_log(call.machine.cluster, call.machine.name, &container.id).unwrap_or_default();
    call.last_lines(&text.lines().collect::<Vec<_>>(), flags.value("tail"))?;
    call.follows = flags.has("f") && container.running;
    Ok(())
}
