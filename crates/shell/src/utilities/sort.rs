//! `sort`, in the C locale.

use std::cmp::Ordering;

use super::Arguments;
use crate::run::{Context, Failure, Outcome};
use crate::text::{leading_number, lossy, split_while};

/// `-k`: fields and characters count from 1, and 0 is "to the end".
struct Key {
    start: (usize, usize),
    end: (usize, usize),
    options: String,
}

impl Key {
    fn parse(text: &str, global: &str) -> Result<Key, Failure> {
        let options: String = text.chars().filter(char::is_ascii_alphabetic).collect();
        if options.contains(|letter| !"rnhgfbV".contains(letter)) {
            return Err(Failure::NotSimulated(format!("-k {text}")));
        }
        let numbers = text.replace(|c: char| c.is_ascii_alphabetic(), "");
        let position = |text: &str| {
            let (field, character) = text.split_once('.').unwrap_or((text, "0"));
            field.parse().ok().zip(character.parse().ok())
        };
        let (start, end) = numbers.split_once(',').unwrap_or((&numbers, "0"));
        let (start, end) = position(start)
            .zip(position(end))
            .ok_or(Failure::Message(2, format!("invalid field specification ‘{text}’")))?;
        Ok(Key { start, end, options: if options.is_empty() { global.into() } else { options } })
    }

    fn extract<'l>(&self, line: &'l str, separator: Option<&str>) -> &'l str {
        // Without a separator, a field includes the blanks before it.
        let skip = |count: usize| {
            (0..count.min(line.len())).fold(line, |rest, _| match separator {
                Some(separator) => rest.split_once(separator).map_or("", |(_, after)| after),
                None => split_while(rest.trim_start(), |c| !c.is_whitespace()).1,
            })
        };
        let offset = |(field, character): (usize, usize)| {
            (line.len() - skip(field.saturating_sub(1)).len()).saturating_add(character)
        };
        let end = match self.end {
            (0, _) => line.len(),
            (field, 0) => line.len() - skip(field).len(),
            position => offset(position).min(line.len()),
        };
        let key = line.get(offset((self.start.0, self.start.1.saturating_sub(1)))..end).unwrap_or("");
        let key = separator.and_then(|separator| key.strip_suffix(separator)).filter(|_| self.end.0 > 0).unwrap_or(key);
        if self.options.contains('b') { key.trim_start() } else { key }
    }

    fn compare(&self, left: &str, right: &str) -> Ordering {
        let has = |option| self.options.contains(option);
        let order = if has('n') || has('g') || has('h') {
            let [left, right] =
                [left, right].map(|key| if has('g') { (None, leading_number(key)) } else { number(key) });
            (if has('h') { left.0.cmp(&right.0) } else { Ordering::Equal }).then(left.1.total_cmp(&right.1))
        } else if has('V') {
            version(left).cmp(&version(right))
        } else if has('f') {
            left.to_ascii_uppercase().cmp(&right.to_ascii_uppercase())
        } else {
            left.cmp(right)
        };
        if has('r') { order.reverse() } else { order }
    }
}

/// The rank of a leading number's unit, and its value. It has no exponent: `1e3` is 1.
fn number(text: &str) -> (Option<usize>, f64) {
    let (digits, unit) = split_while(text.trim_start(), |c| c.is_ascii_digit() || c == '.' || c == '-');
    (unit.chars().next().and_then(|unit| "KMGTPE".find(if unit == 'k' { 'K' } else { unit })), leading_number(digits))
}

fn version(mut text: &str) -> Vec<(&str, u64)> {
    let mut parts = Vec::new();
    while !text.is_empty() {
        let (letters, rest) = split_while(text, |c| !c.is_ascii_digit());
        let (digits, rest) = split_while(rest, |c| c.is_ascii_digit());
        parts.push((letters, digits.parse().unwrap_or(0)));
        text = rest;
    }
    parts
}

pub fn sort(context: &mut Context, arguments: Arguments) -> Outcome {
    let global: String = ["r", "n", "h", "g", "f", "b", "V"].into_iter().filter(|flag| arguments.has(flag)).collect();
    let whole_line = (!arguments.has("k")).then_some("1");
    let keys =
        arguments.values("k").chain(whole_line).map(|key| Key::parse(key, &global)).collect::<Result<Vec<_>, _>>()?;
    context.whole(&arguments.operands.clone(), move |context, inputs| {
        let texts: Vec<_> = inputs.iter().map(|(_, data)| lossy(data)).collect();
        let mut lines: Vec<_> = texts.iter().flat_map(|text| text.split_terminator('\n')).collect();
        context.system.steps += lines.len();
        let separator = arguments.value("t");
        let by_keys = |left: &str, right: &str| {
            let mut orders =
                keys.iter().map(|key| key.compare(key.extract(left, separator), key.extract(right, separator)));
            orders.find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
        };
        let (stable, reverse) = (arguments.has("s") || arguments.has("u"), arguments.has("r"));
        lines.sort_by(|left, right| {
            by_keys(left, right).then_with(|| {
                if stable {
                    Ordering::Equal
                } else if reverse {
                    right.cmp(left)
                } else {
                    left.cmp(right)
                }
            })
        });
        if arguments.has("u") {
            lines.dedup_by(|left, right| by_keys(left, right).is_eq());
        }
        let sorted: String = lines.iter().flat_map(|line| [line, "\n"]).collect();
        match arguments.value("o") {
            Some(path) => context
                .view()
                .write(path, sorted.as_bytes())
                .unwrap_or_else(|error| context.file_error("", path, error)),
            None => context.print(&sorted),
        }
        Ok(())
    })
}
