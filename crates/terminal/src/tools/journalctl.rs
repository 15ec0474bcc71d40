//! `journalctl`, for the kubelet's unit.

use cluster::machines::{self};
use shell::format_time;

use super::systemctl::OTHER_UNITS;
use super::{Call, Fault, Flags};

pub fn journal(call: &mut Call, count: Option<&str>, reverse: bool) {
    let host = call.machine.name;
    let entries = machines::journal(call.machine.cluster, host);
    let count = count.and_then(|count| count.parse().ok()).unwrap_or(usize::MAX);
    let mut lines: Vec<_> = entries
        .iter()
        .rev()
        .take(count)
        .map(|(time, text)| format!("{} {host} {text}", format_time(*time, "%b %d %T")))
        .collect();
    if !reverse {
        lines.reverse();
    }
    lines.iter().for_each(|line| call.line(line));
}

pub fn journalctl(call: &mut Call) -> Result<(), Fault> {
    let flags =
        Flags::parse(call, "f|follow e|pager-end x|catalog r|reverse b|boot l|full no-pager", "u|unit n|lines")?;
    match flags.value("u").map_or("kubelet", |unit| unit.trim_end_matches(".service")) {
        _ if !flags.operands.is_empty() => return Err(call.lacks(&flags.operands.join(" "))),
        unit if OTHER_UNITS.contains(&unit) => return Err(call.lacks(&format!("-u {unit}"))),
        "kubelet" => journal(call, flags.value("n").or(flags.has("f").then_some("10")), flags.has("r")),
        _ => call.line("-- No entries --"),
    }
    call.follows = flags.has("f");
    Ok(())
}
