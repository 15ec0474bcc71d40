//! Instants and durations, as Kubernetes writes them.

/// Milliseconds since 1970, UTC.
pub type Time = i64;

pub const SECOND: i64 = 1000;
pub const MINUTE: i64 = 60 * SECOND;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;

/// An instant's calendar fields, in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Civil {
    pub year: i64,
    pub month: i64,
    pub day: i64,
    pub hour: i64,
    pub minute: i64,
    pub second: i64,
    /// Sunday is 0.
    pub weekday: i64,
}

/// Days from 1970 to a date. Years are counted from March, which puts the leap day last.
fn days_to(year: i64, month: i64, day: i64) -> i64 {
    let (year, month) = if month <= 2 { (year - 1, month + 9) } else { (year, month - 3) };
    let leap_days = year.div_euclid(4) - year.div_euclid(100) + year.div_euclid(400);
    year * 365 + leap_days + (153 * month + 2) / 5 + day - 719_469
}

pub fn civil(time: Time) -> Civil {
    let (days, rest) = (time.div_euclid(DAY), time.rem_euclid(DAY));
    let mut year = 1971 + (days * 400).div_euclid(146_097);
    while days_to(year, 1, 1) > days {
        year -= 1;
    }
    // No month has more than 31 days, so this is the month or the one before it.
    let month = (days - days_to(year, 1, 1)) / 31 + 1;
    let month = month + i64::from(month < 12 && days_to(year, month + 1, 1) <= days);
    Civil {
        year,
        month,
        day: days - days_to(year, month, 1) + 1,
        hour: rest / HOUR,
        minute: rest % HOUR / MINUTE,
        second: rest % MINUTE / SECOND,
        weekday: (days + 4).rem_euclid(7),
    }
}

/// `2026-01-05T09:00:00Z`
pub fn format(time: Time) -> String {
    let Civil { year, month, day, hour, minute, second, .. } = civil(time);
    // Every status and event has several of these, and padding with `format!` is slow.
    let mut text = *b"0000-00-00T00:00:00Z";
    for (at, number) in [(0, year / 100), (2, year % 100), (5, month), (8, day), (11, hour), (14, minute), (17, second)]
    {
        text[at] |= number as u8 / 10 % 10;
        text[at + 1] |= number as u8 % 10;
    }
    let text = str::from_utf8(&text).unwrap_or_default();
    if (0..10_000).contains(&year) { text.to_owned() } else { format!("{year:04}{}", &text[4..]) }
}

/// `2026-01-05T09:00:00.000000Z`
pub fn format_micro(time: Time) -> String {
    format(time).replace('Z', &format!(".{:03}000Z", time.rem_euclid(SECOND)))
}

/// `Mon, 05 Jan 2026 09:00:00 +0000`
pub fn format_long(time: Time) -> String {
    let Civil { year, month, day, hour, minute, second, weekday } = civil(time);
    let weekday = &"SunMonTueWedThuFriSat"[weekday as usize * 3..][..3];
    let month = &"JanFebMarAprMayJunJulAugSepOctNovDec"[(month as usize - 1) * 3..][..3];
    format!("{weekday}, {day:02} {month} {year} {hour:02}:{minute:02}:{second:02} +0000")
}

/// Reads RFC 3339.
pub fn parse(text: &str) -> Option<Time> {
    let number = |digits: &str| digits.bytes().all(|byte| byte.is_ascii_digit()).then(|| digits.parse::<i64>().ok())?;
    let field = |start: usize, length: usize, most: i64| {
        number(text.get(start..start + length)?).filter(|value| *value <= most)
    };
    if ![(4, b'-'), (7, b'-'), (10, b'T'), (13, b':'), (16, b':')]
        .iter()
        .all(|(at, mark)| text.as_bytes().get(*at) == Some(mark))
    {
        return None;
    }
    let (year, month, day) = (field(0, 4, 9999)?, field(5, 2, 12)?, field(8, 2, 31)?);
    let midnight = days_to(year, month, day) * DAY;
    let clock = field(11, 2, 23)? * HOUR + field(14, 2, 59)? * MINUTE + field(17, 2, 59)? * SECOND;
    let rest = text.get(19..)?;
    let (fraction, zone) = rest.split_at(rest.find(['Z', '+', '-'])?);
    let millis = if fraction.is_empty() { 0 } else { number(format!("{}00", fraction.strip_prefix('.')?).get(..3)?)? };
    let offset = match zone.split_at_checked(1)? {
        ("Z", "") => 0,
        (sign, offset) => {
            let (hours, minutes) = offset.split_once(':').filter(|_| offset.len() == 5)?;
            (number(hours)? * HOUR + number(minutes)? * MINUTE) * if sign == "-" { -1 } else { 1 }
        }
    };
    (civil(midnight).month == month).then_some(midnight + clock + millis - offset)
}

/// A duration as an AGE column shows it: `90s`, `5m3s`, `2d4h`.
pub fn age(duration: i64) -> String {
    const YEAR: i64 = 365 * DAY;
    let one = |unit: i64, name: char| format!("{}{name}", duration / unit);
    let two = |unit: i64, name: char, small: i64, small_name: char| match duration % unit / small {
        0 => one(unit, name),
        rest => format!("{}{rest}{small_name}", one(unit, name)),
    };
    match duration {
        _ if duration <= -2 * SECOND => "<invalid>".to_owned(),
        _ if duration < 0 => "0s".to_owned(),
        _ if duration < 2 * MINUTE => one(SECOND, 's'),
        _ if duration < 10 * MINUTE => two(MINUTE, 'm', SECOND, 's'),
        _ if duration < 3 * HOUR => one(MINUTE, 'm'),
        _ if duration < 8 * HOUR => two(HOUR, 'h', MINUTE, 'm'),
        _ if duration < 2 * DAY => one(HOUR, 'h'),
        _ if duration < 8 * DAY => two(DAY, 'd', HOUR, 'h'),
        _ if duration < 2 * YEAR => one(DAY, 'd'),
        _ if duration < 8 * YEAR => two(YEAR, 'y', DAY, 'd'),
        _ => one(YEAR, 'y'),
    }
}

/// A duration as Go prints it: `40s`, `5m0s`, `1h0m0s`, `250ms`.
pub fn format_duration(duration: i64) -> String {
    let seconds = format!("{}.{:03}", duration % MINUTE / SECOND, duration % SECOND);
    let seconds = seconds.trim_end_matches('0').trim_end_matches('.');
    match duration {
        ..0 => format!("-{}", format_duration(duration.saturating_neg())),
        1..SECOND => format!("{duration}ms"),
        0..MINUTE => format!("{seconds}s"),
        MINUTE..HOUR => format!("{}m{seconds}s", duration / MINUTE),
        _ => format!("{}h{}m{seconds}s", duration / HOUR, duration % HOUR / MINUTE),
    }
}

/// Reads a Go duration such as `1m30s`. The error is Go's.
pub fn parse_duration(text: &str) -> Result<i64, String> {
    let shown = crate::quote(text);
    let invalid = || format!("time: invalid duration {shown}");
    let mut rest = text.strip_prefix(['-', '+']).unwrap_or(text);
    let numeric = |character: char| character.is_ascii_digit() || character == '.';
    let mut total = 0.0;
    if rest.is_empty() {
        return Err(invalid());
    }
    while !(rest.is_empty() || (rest == "0" && text.len() <= 2)) {
        let (number, tail) = rest.split_at(rest.find(|character| !numeric(character)).unwrap_or(rest.len()));
        let (unit, tail) = tail.split_at(tail.find(numeric).unwrap_or(tail.len()));
        total += number.parse::<f64>().map_err(|_| invalid())?
            * match unit {
                "ns" => 1e-6,
                "us" | "µs" => 1e-3,
                "ms" => 1.0,
                "s" => SECOND as f64,
                "m" => MINUTE as f64,
                "h" => HOUR as f64,
                "" => return Err(format!("time: missing unit in duration {shown}")),
                _ => return Err(format!("time: unknown unit {} in duration {shown}", crate::quote(unit))),
            };
        rest = tail;
    }
    // Go counts nanoseconds in 63 bits.
    if total > 9.2e12 { Err(invalid()) } else { Ok(total as i64 * if text.starts_with('-') { -1 } else { 1 }) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn instants_round_trip() {
        assert_eq!(format(0), "1970-01-01T00:00:00Z");
        assert_eq!(format_long(1_709_164_800_000), "Thu, 29 Feb 2024 00:00:00 +0000");
        assert_eq!(parse("2024-02-29T09:00:00.5+09:00"), Some(1_709_164_800_500));
        assert_eq!(parse("2025-02-29T00:00:00Z"), None);
        for day in (-1000..40_000).step_by(7) {
            assert_eq!(parse(&format(day * DAY + HOUR)), Some(day * DAY + HOUR));
        }
    }

    #[test]
    fn durations() {
        assert_eq!(
            [119, 120, 154, 600, 11_000].map(|seconds| age(seconds * SECOND)),
            ["119s", "2m", "2m34s", "10m", "3h3m"]
        );
        assert_eq!([0, 10_000, 300_000, 1500].map(format_duration), ["0s", "10s", "5m0s", "1.5s"]);
        assert_eq!(parse_duration("1m30s"), Ok(90_000));
        assert_eq!(parse_duration("0"), Ok(0));
        assert_eq!(parse_duration("30"), Err(r#"time: missing unit in duration "30""#.to_owned()));
    }
}
