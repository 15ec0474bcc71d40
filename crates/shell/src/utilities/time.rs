//! `sleep` and `date`, on the virtual clock and in UTC.

use super::Arguments;
use crate::run::{Context, Failure, Outcome, Poll};
use crate::{Millis, Wait};

const DAY: i64 = 86400;
const MONTHS: &str = "January February March April May June July August September October November December";
/// From the day on which the epoch fell.
const WEEKDAYS: &str = "Thursday Friday Saturday Sunday Monday Tuesday Wednesday";
/// Four centuries, after which the calendar repeats.
const DAYS_IN_CYCLE: i64 = 146_097;

/// `5`, `0.5`, `2m`; [`Millis::MAX`] for `infinity`.
pub fn parse_duration(text: &str) -> Option<Millis> {
    let unit = [('s', 1), ('m', 60), ('h', 3600), ('d', 86400)]
        .into_iter()
        .find_map(|(unit, seconds)| Some((text.strip_suffix(unit)?, seconds)));
    let (number, seconds) = unit.unwrap_or((text, 1));
    number
        .parse::<f64>()
        .ok()
        .filter(|number| *number >= 0.0)
        .map(|number| (number * f64::from(seconds) * 1000.0).round() as Millis)
}

/// Waits until `end`, which may be never.
pub fn wait_until(context: &Context, end: Millis) -> Poll {
    if context.host.now() >= end {
        Poll::Done
    } else {
        Poll::Wait(Wait { until: (end < Millis::MAX).then_some(end), ..Wait::default() })
    }
}

pub fn interval(context: &Context, text: &str) -> Result<Millis, Failure> {
    parse_duration(text).ok_or_else(|| match context.is_busybox() {
        true => format!("invalid number '{text}'").into(),
        false => context.misuse(&format!("invalid time interval ‘{text}’")),
    })
}

pub fn sleep(context: &mut Context, arguments: Arguments) -> Outcome {
    context.required(&arguments)?;
    let mut end = context.host.now();
    for operand in &arguments.operands {
        end = end.saturating_add(interval(context, operand)?);
    }
    context.then(move |context| Ok(wait_until(context, end)))
}

/// The year, the month and day from 1, and the day of the year.
fn calendar(days: i64) -> (i64, usize, i64, i64) {
    let is_leap = |year: i64| i64::from(year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
    let (mut year, mut day) = (1970 + days.div_euclid(DAYS_IN_CYCLE) * 400, days.rem_euclid(DAYS_IN_CYCLE));
    while day >= 365 + is_leap(year) {
        day -= 365 + is_leap(year);
        year += 1;
    }
    let (mut month, of_year) = (1, day + 1);
    for length in [31, 28 + is_leap(year), 31, 30, 31, 30, 31, 31, 30, 31, 30] {
        if day < length {
            break;
        }
        day -= length;
        month += 1;
    }
    (year, month, day + 1, of_year)
}

/// `strftime`
pub fn format_time(time: Millis, format: &str) -> String {
    let seconds = time.div_euclid(1000);
    let (days, clock) = (seconds.div_euclid(DAY), seconds.rem_euclid(DAY));
    let (year, month, day, of_year) = calendar(days);
    let name =
        |names: &str, index: usize, length| names.split(' ').nth(index).unwrap_or("").chars().take(length).collect();
    let (mut text, mut chars) = (String::new(), format.chars());
    while let Some(c) = chars.next() {
        let Some(letter) = (c == '%').then(|| chars.next()).flatten() else {
            text.push(c);
            continue;
        };
        if letter == '3' && chars.as_str().starts_with('N') {
            chars.next();
            text += &format!("{:03}", time.rem_euclid(1000));
            continue;
        }
        text += &match letter {
            'Y' => year.to_string(),
            'y' => format!("{:02}", year % 100),
            'm' => format!("{month:02}"),
            'd' => format!("{day:02}"),
            'e' => format!("{day:2}"),
            'j' => format!("{of_year:03}"),
            'H' => format!("{:02}", clock / 3600),
            'I' => format!("{:02}", (clock / 3600 + 11) % 12 + 1),
            'p' => if clock < DAY / 2 { "AM" } else { "PM" }.into(),
            'M' => format!("{:02}", clock / 60 % 60),
            'S' => format!("{:02}", clock % 60),
            's' => seconds.to_string(),
            'N' => format!("{:03}000000", time.rem_euclid(1000)),
            'u' => ((days + 3).rem_euclid(7) + 1).to_string(),
            'a' | 'A' => name(WEEKDAYS, days.rem_euclid(7) as usize, if letter == 'a' { 3 } else { 9 }),
            'b' | 'B' => name(MONTHS, month - 1, if letter == 'b' { 3 } else { 9 }),
            'F' => format_time(time, "%Y-%m-%d"),
            'D' => format_time(time, "%m/%d/%y"),
            'T' | 'X' => format_time(time, "%H:%M:%S"),
            'R' => format_time(time, "%H:%M"),
            'c' => format_time(time, "%a %b %e %T %Y"),
            'Z' => "UTC".into(),
            'z' => "+0000".into(),
            'n' => "\n".into(),
            't' => "\t".into(),
            '%' => "%".into(),
            other => format!("%{other}"),
        };
    }
    text
}

pub fn date(context: &mut Context, arguments: Arguments) -> Outcome {
    let time = match arguments.value("d") {
        None | Some("now") => context.host.now(),
        Some(text) => {
            let seconds = text.strip_prefix('@').and_then(|seconds| seconds.parse::<i64>().ok());
            seconds.ok_or_else(|| Failure::NotSimulated(format!("-d '{text}'")))?.saturating_mul(1000)
        }
    };
    let format = match (arguments.operands.first(), arguments.value("I")) {
        (Some(operand), _) => operand.strip_prefix('+').ok_or_else(|| format!("invalid date ‘{operand}’"))?,
        (_, Some("" | "date")) => "%F",
        (_, Some("s" | "sec" | "second" | "seconds")) => "%FT%T+00:00",
        (_, Some(other)) => return Err(Failure::NotSimulated(format!("-I{other}"))),
        _ if arguments.has("R") => "%a, %d %b %Y %T %z",
        _ => "%a %b %e %T %Z %Y",
    };
    // `format_time` leaves a conversion that it does not know as it is.
    let plain = format.replace("%%", "");
    if format_time(time, &plain).contains('%') && !plain.ends_with('%') {
        return Err(Failure::NotSimulated(format!("+{format}")));
    }
    context.print_line(&format_time(time, format));
    Ok(())
}
