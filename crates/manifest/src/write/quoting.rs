//! Which of YAML's styles kubectl picks for a string.

use crate::read::scalar::{Plain, resolve};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Quoting {
    None,
    Single,
    Double,
    /// `|`
    Literal,
}

pub(crate) fn quoting(text: &str) -> Quoting {
    if !text.chars().all(is_printable) {
        Quoting::Double
    } else if text.contains('\n') {
        if text.ends_with(' ') || text.contains(" \n") { Quoting::Double } else { Quoting::Literal }
    } else if resolve(text) != Plain::Text || is_base_60(text) || is_timestamp(text) {
        Quoting::Double
    } else if looks_like_syntax(text) {
        Quoting::Single
    } else {
        Quoting::None
    }
}

/// Tabs and emoji are not, by the lights of kubectl's library.
pub(super) fn is_printable(character: char) -> bool {
    matches!(character, '\n' | ' '..='~' | '\u{a0}'..='\u{fffd}')
        && !matches!(character, '\u{2028}' | '\u{2029}' | '\u{feff}')
}

fn looks_like_syntax(text: &str) -> bool {
    text.starts_with(|first| " #,[]{}&*!|>'\"%@`".contains(first))
        || matches!(
            text.as_bytes(),
            [b'-' | b'?']
                | [b'-' | b'?', b' ', ..]
                | [b'-', b'-', b'-', ..]
                | [b'.', b'.', b'.', ..]
                | [.., b' ' | b':']
        )
        || text.as_bytes().windows(2).any(|pair| pair == b": " || pair == b" #")
}

/// `12:30`, which some YAML readers take for a number.
fn is_base_60(text: &str) -> bool {
    let digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit() || byte == b'_');
    let text = text.strip_prefix(['+', '-']).unwrap_or(text);
    if !text.starts_with(|first: char| first.is_ascii_digit()) {
        return false;
    }
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let Some((head, places)) = whole.split_once(':') else { return false };
    digits(head)
        && digits(fraction)
        && places.split(':').all(|place| matches!(place.as_bytes(), [b'0'..=b'9'] | [b'0'..=b'5', b'0'..=b'9']))
}

fn is_timestamp(text: &str) -> bool {
    /// Whether the parts between the separators are small numbers in these ranges.
    fn fits(text: &str, separator: char, ranges: &[(u8, u8)]) -> bool {
        let within = |(part, (least, most)): (&str, &(u8, u8))| {
            part.len() <= 2
                && !part.starts_with('+')
                && part.parse().is_ok_and(|number: u8| (*least..=*most).contains(&number))
        };
        text.split(separator).count() == ranges.len() && text.split(separator).zip(ranges).all(within)
    }
    let is_clock = |clock: &str| {
        let (whole, fraction) = clock.split_once('.').unwrap_or((clock, "0"));
        fits(whole, ':', &[(0, 23), (0, 59), (0, 59)])
            && !fraction.is_empty()
            && fraction.bytes().all(|byte| byte.is_ascii_digit())
    };
    if !matches!(text.as_bytes(), [b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', b'-', ..]) {
        return false;
    }
    let (date, time) = text[5..].split_at(text[5..].find(['T', 't', ' ']).unwrap_or(text.len() - 5));
    let zoned = |time: &str| match time.split_once(['+', '-']) {
        Some((clock, zone)) => is_clock(clock) && zone.len() == 5 && fits(zone, ':', &[(0, 24), (0, 60)]),
        None => time.strip_suffix('Z').is_some_and(is_clock),
    };
    fits(date, '-', &[(1, 12), (1, 31)])
        && (time.is_empty() || time.strip_prefix(' ').map_or_else(|| zoned(&time[1..]), is_clock))
}

/// The text between the quotes.
pub(crate) fn escaped(text: &str, quoting: Quoting) -> String {
    if quoting == Quoting::Single {
        return text.replace('\'', "''");
    }
    let mut out = String::with_capacity(text.len());
    for character in text.chars() {
        if is_printable(character) && !matches!(character, '"' | '\\' | '\n') {
            out.push(character);
            continue;
        }
        let named = "\0\x07\x08\t\n\x0b\x0c\r\x1b\"\\\u{85}\u{2028}\u{2029}"
            .chars()
            .zip("0abtnvfre\"\\NLP".chars())
            .find(|(known, _)| *known == character);
        out += &match (named, u32::from(character)) {
            (Some((_, letter)), _) => format!("\\{letter}"),
            (_, code @ ..=0xff) => format!("\\x{code:02X}"),
            (_, code @ ..=0xffff) => format!("\\u{code:04X}"),
            (_, code) => format!("\\U{code:08X}"),
        };
    }
    out
}
