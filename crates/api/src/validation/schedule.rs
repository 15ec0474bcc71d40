//! A CronJob's schedule and time zone.

use crate::quote;

/// The names in the IANA time zone database, an area a line.
const TIME_ZONES: &str = include_str!("time_zones.txt");

/// Each field's lowest and highest value, and the names of its values from the lowest on.
const FIELDS: [(i64, i64, &str); 5] = [
    (0, 59, ""),
    (0, 23, ""),
    (1, 31, ""),
    (1, 12, "jan feb mar apr may jun jul aug sep oct nov dec"),
    (0, 6, "sun mon tue wed thu fri sat"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Schedule {
    /// Minutes, hours, days of the month, months and weekdays (Sunday is 0), as sets with bit N for the value N.
    /// A field written as `*` or `?` also has [`Schedule::STAR`]; unless a day field has it, either day field may match.
    Calendar([u64; 5]),
    /// `@every`, in whole seconds, and at least one.
    Every(i64),
}

impl Schedule {
    pub const STAR: u64 = 1 << 63;

    /// The error is Kubernetes'.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut text = text;
        if let Some(zoned) = text.strip_prefix("TZ=").or_else(|| text.strip_prefix("CRON_TZ=")) {
            let (zone, rest) = zoned.split_once(' ').unwrap_or((zoned, ""));
            if !is_time_zone(zone) {
                return Err(format!("provided bad location {zone}: unknown time zone {zone}"));
            }
            text = rest.trim();
        }
        if let Some(duration) = text.strip_prefix("@every ") {
            let seconds = seconds(duration).map_err(|why| format!("failed to parse duration {text}: time: {why}"))?;
            return Ok(Self::Every(seconds.max(1)));
        }
        let text = match text {
            "@yearly" | "@annually" => "0 0 1 1 *",
            "@monthly" => "0 0 1 * *",
            "@weekly" => "0 0 * * 0",
            "@daily" | "@midnight" => "0 0 * * *",
            "@hourly" => "0 * * * *",
            _ if text.starts_with('@') => return Err(format!("unrecognized descriptor: {text}")),
            _ => text,
        };
        let words: Vec<&str> = text.split_whitespace().collect();
        if words.len() != FIELDS.len() {
            return Err(format!("expected exactly 5 fields, found {}: [{}]", words.len(), words.join(" ")));
        }
        let mut sets = [0; 5];
        for ((set, word), field) in sets.iter_mut().zip(words).zip(FIELDS) {
            for part in word.split(',').filter(|part| !part.is_empty()) {
                *set |= range(part, field)?;
            }
        }
        Ok(Self::Calendar(sets))
    }
}

fn number(text: &str) -> Result<i64, String> {
    match text.parse() {
        Ok(number @ 0..) => Ok(number),
        Ok(number) => Err(format!("negative number ({number}) not allowed: {text}")),
        Err(_) => {
            Err(format!("failed to parse int from {text}: strconv.Atoi: parsing {}: invalid syntax", quote(text)))
        }
    }
}

/// `*`, `5`, `1-5`, each perhaps with a `/step`.
fn range(text: &str, (lowest, highest, names): (i64, i64, &str)) -> Result<u64, String> {
    let value = |word: &str| {
        let named = (lowest..).zip(names.split_whitespace()).find(|(_, name)| name.eq_ignore_ascii_case(word));
        named.map_or_else(|| number(word), |(value, _)| Ok(value))
    };
    let (span, step) = text.split_once('/').map_or((text, None), |(span, step)| (span, Some(step)));
    let (from, to) = span.split_once('-').map_or((span, None), |(from, to)| (from, Some(to)));
    let star = matches!(from, "*" | "?");
    let start = if star { lowest } else { value(from)? };
    let end = match to {
        _ if star => highest,
        Some(to) if to.contains('-') => return Err(format!("too many hyphens: {text}")),
        Some(to) => value(to)?,
        None if step.is_some() => highest,
        None => start,
    };
    if step.is_some_and(|step| step.contains('/')) {
        return Err(format!("too many slashes: {text}"));
    }
    let step = step.map_or(Ok(1), number)?;
    let fault = if start < lowest {
        format!("beginning of range ({start}) below minimum ({lowest})")
    } else if end > highest {
        format!("end of range ({end}) above maximum ({highest})")
    } else if start > end {
        format!("beginning of range ({start}) beyond end of range ({end})")
    } else if step == 0 {
        "step of range should be a positive number".into()
    } else {
        let marker = if star && step == 1 { Schedule::STAR } else { 0 };
        return Ok((start..=end)
            .filter(|value| (value - start) % step == 0)
            .fold(marker, |set, value| set | 1 << value));
    };
    Err(format!("{fault}: {text}"))
}

/// A Go duration, such as `1h30m`.
fn seconds(duration: &str) -> Result<i64, String> {
    let is_numeric = |character: char| character.is_ascii_digit() || character == '.';
    let (mut rest, mut total) = (duration, 0.0);
    loop {
        let (amount, after) = rest.split_at(rest.find(|c| !is_numeric(c)).unwrap_or(rest.len()));
        let (unit, after) = after.split_at(after.find(is_numeric).unwrap_or(after.len()));
        let amount =
            crate::Quantity::parse(amount).map_err(|_| format!("invalid duration {}", quote(duration)))?.to_f64();
        total += amount
            * match unit {
                "h" => 3600.0,
                "m" => 60.0,
                "s" => 1.0,
                "ms" => 1e-3,
                "us" | "µs" => 1e-6,
                "ns" => 1e-9,
                "" if duration == "0" => 0.0,
                "" => return Err(format!("missing unit in duration {}", quote(duration))),
                _ => return Err(format!("unknown unit {} in duration {}", quote(unit), quote(duration))),
            };
        if after.is_empty() {
            return Ok(total as i64);
        }
        rest = after;
    }
}

pub(super) fn is_time_zone(name: &str) -> bool {
    let (area, place) = name.rsplit_once('/').unwrap_or(("", name));
    TIME_ZONES
        .lines()
        .filter_map(|line| line.split_once(": "))
        .any(|(known, places)| known == area && super::field::among(place, places))
}

#[cfg(test)]
mod tests {
    use super::Schedule;

    #[test]
    fn a_schedule_becomes_sets_of_values() {
        let every_day = Schedule::STAR | ((1 << 32) - 2);
        let sets = [1 | 1 << 20 | 1 << 40, 0b1110, every_day, 1 << 2, 1 << 1 | 1 << 5];
        assert_eq!(Schedule::parse("*/20 1-3 * FEB mon,5"), Ok(Schedule::Calendar(sets)));
        assert_eq!(Schedule::parse("@every 1h30m"), Ok(Schedule::Every(5400)));
    }
}
