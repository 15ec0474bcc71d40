//! `journalctl`, for the kubelet's unit.

use api::time::{DAY, HOUR, MINUTE, SECOND};
use cluster::machines;
use shell::{Millis, format_time};

use super::systemctl::OTHER_UNITS;
use super::{Call, Fault, Flags};

pub fn journal(call: &mut Call, count: usize, since: Millis, reverse: bool) {
    let host = call.machine.name;
    let entries = machines::journal(call.machine.cluster, host);
    let mut lines: Vec<_> = entries
        .iter()
        .rev()
        .filter(|(time, _)| *time >= since)
        .take(count)
        .map(|(time, text)| format!("{} {host} {text}", format_time(*time, "%b %d %T")))
        .collect();
    if lines.is_empty() {
        call.line("-- No entries --");
    } else if !reverse {
        lines.reverse();
    }
    lines.iter().for_each(|line| call.line(line));
}

pub fn journalctl(call: &mut Call) -> Result<(), Fault> {
    let flags = Flags::parse(
        call,
        "f|follow e|pager-end x|catalog r|reverse b|boot l|full no-pager",
        "u|unit n|lines S|since",
    )?;
    let count = call.count(flags.value("n").or(flags.has("f").then_some("10")))?;
    let since = match flags.value("S") {
        None => Millis::MIN,
        Some(text) => call
            .machine
            .cluster
            .now()
            .saturating_sub(ago(text).ok_or_else(|| call.lacks(&format!("--since '{text}'")))?),
    };
    match flags.value("u").map_or("kubelet", |unit| unit.trim_end_matches(".service")) {
        _ if !flags.operands.is_empty() => return Err(call.lacks(&flags.operands.join(" "))),
        unit if OTHER_UNITS.contains(&unit) => return Err(call.lacks(&format!("-u {unit}"))),
        "kubelet" => journal(call, count, since, flags.has("r")),
        _ => call.line("-- No entries --"),
    }
    call.follows = flags.has("f");
    Ok(())
}

/// `5 min ago` or `-1h`, as a duration.
fn ago(text: &str) -> Option<Millis> {
    let span = text.strip_suffix(" ago").or(text.strip_prefix('-'))?;
    let (number, unit) = span.split_at(span.find(|letter: char| !letter.is_ascii_digit())?);
    let unit = match unit.trim() {
        "s" | "sec" | "second" | "seconds" => SECOND,
        "m" | "min" | "minute" | "minutes" => MINUTE,
        "h" | "hr" | "hour" | "hours" => HOUR,
        "d" | "day" | "days" => DAY,
        _ => return None,
    };
    Some(number.parse::<Millis>().ok()?.saturating_mul(unit))
}
