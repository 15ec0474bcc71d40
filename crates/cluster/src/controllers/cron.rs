//! When a cron schedule fires.

use api::time::{self, DAY, HOUR, MINUTE, SECOND, Time};
use api::validation::Schedule;

/// A schedule that does not fire within this long never does, as with the 30th of February.
const HORIZON: i64 = 5 * 366 * DAY;

/// Minutes ahead of UTC, for zones that keep no summer time.
const ZONES: [(&str, i64); 6] = [
    ("UTC Etc/UTC GMT Etc/GMT", 0),
    ("Asia/Dubai", 240),
    ("Asia/Kolkata", 330),
    ("Asia/Bangkok Asia/Jakarta Asia/Ho_Chi_Minh", 420),
    ("Asia/Shanghai Asia/Singapore Asia/Taipei Asia/Hong_Kong", 480),
    ("Asia/Seoul Asia/Tokyo", 540),
];

pub fn zone_offset(zone: &str) -> Option<i64> {
    ZONES.iter().find(|(names, _)| names.split(' ').any(|name| name == zone)).map(|(_, minutes)| minutes * MINUTE)
}

/// The first time that the schedule fires after `after`, on a clock `offset` ahead of UTC.
pub fn next(schedule: Schedule, after: Time, offset: i64) -> Option<Time> {
    let following = |time: Time, unit: i64| (time.div_euclid(unit) + 1) * unit;
    let [minutes, hours, days, months, weekdays] = match schedule {
        Schedule::Every(seconds) => {
            return (after - after.rem_euclid(SECOND)).checked_add(seconds.checked_mul(SECOND)?);
        }
        Schedule::Calendar(sets) => sets,
    };
    let has = |bits: u64, value: i64| bits >> value & 1 == 1;
    let either_day = (days | weekdays) & Schedule::STAR == 0;
    let mut local = following(after + offset, MINUTE);
    while local < after + HORIZON {
        let civil = time::civil(local);
        let (day, weekday) = (has(days, civil.day), has(weekdays, civil.weekday));
        let skipped = if !has(months, civil.month) || !(if either_day { day || weekday } else { day && weekday }) {
            DAY
        } else if !has(hours, civil.hour) {
            HOUR
        } else if !has(minutes, civil.minute) {
            MINUTE
        } else {
            return Some(local - offset);
        };
        local = following(local, skipped);
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_next_firing() {
        let monday = time::parse("2026-01-05T09:00:00Z").unwrap();
        for (schedule, zone, expected) in [
            ("* * * * *", "UTC", Some("2026-01-05T09:01:00Z")),
            ("10/20 * * * *", "UTC", Some("2026-01-05T09:10:00Z")),
            ("0 9 * * *", "UTC", Some("2026-01-06T09:00:00Z")),
            ("0 9 * * *", "Asia/Seoul", Some("2026-01-06T00:00:00Z")),
            ("30 2 * * FRI-sat", "UTC", Some("2026-01-09T02:30:00Z")),
            ("0 0 20 * 3", "UTC", Some("2026-01-07T00:00:00Z")),
            ("0 0 29 feb *", "UTC", Some("2028-02-29T00:00:00Z")),
            ("@monthly", "UTC", Some("2026-02-01T00:00:00Z")),
            ("@every 90s", "UTC", Some("2026-01-05T09:01:30Z")),
            ("0 0 30 2 *", "UTC", None),
        ] {
            let next = next(Schedule::parse(schedule).unwrap(), monday, zone_offset(zone).unwrap());
            assert_eq!(next.map(time::format).as_deref(), expected, "{schedule}");
        }
    }
}
