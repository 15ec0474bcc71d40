//! The `%` conversions of C's `printf`, for the builtin and for `awk`.

use crate::limits::Limit;
use crate::text::split_while;

pub struct Conversion {
    flags: String,
    width: usize,
    precision: Option<usize>,
    pub letter: char,
}

impl Conversion {
    /// Reads what follows a `%`. `star` gives the number for a `*`.
    pub fn parse<'t>(text: &'t str, star: &mut dyn FnMut() -> i64) -> Result<(Conversion, &'t str), Limit> {
        let (flags, rest) = split_while(text, |c| "-+ #0'".contains(c));
        let mut number = |text: &'t str| match (text.strip_prefix('*'), split_while(text, |c| c.is_ascii_digit())) {
            (Some(rest), _) => (star(), rest),
            (_, ("", rest)) => (0, rest),
            (_, (digits, rest)) => (digits.parse().unwrap_or(i64::MAX), rest),
        };
        let (width, rest) = number(rest);
        let (precision, rest) =
            rest.strip_prefix('.').map(number).map_or((None, rest), |(precision, rest)| (Some(precision), rest));
        let size = |number: i64| usize::try_from(number.unsigned_abs()).unwrap_or(usize::MAX);
        Limit::Text.check(size(width).max(precision.map_or(0, size)))?;
        let mut chars = rest.trim_start_matches('l').chars();
        let flags = [flags, if width < 0 { "-" } else { "" }].concat();
        Ok((
            Conversion {
                flags,
                width: size(width),
                precision: precision.map(size),
                letter: chars.next().unwrap_or(' '),
            },
            chars.as_str(),
        ))
    }

    fn pad(&self, text: &str) -> String {
        let fill = " ".repeat(self.width.saturating_sub(text.len()));
        if self.flags.contains('-') { [text, &fill].concat() } else { fill + text }
    }

    pub fn text(&self, text: &str) -> String {
        let length = if self.letter == 'c' { 1 } else { self.precision.unwrap_or(usize::MAX) };
        self.pad(&text.chars().take(length).collect::<String>())
    }

    fn signed(&self, negative: bool, digits: &str, least: usize) -> String {
        let sign =
            if negative { "-" } else { ["+", " "].into_iter().find(|flag| self.flags.contains(flag)).unwrap_or("") };
        let zeros = self.flags.contains('0') && !self.flags.contains('-');
        let least = least.max(if zeros { self.width.saturating_sub(sign.len()) } else { 0 });
        self.pad(&[sign, &"0".repeat(least.saturating_sub(digits.len())), digits].concat())
    }

    pub fn integer(&self, value: i64) -> String {
        let digits = match self.letter {
            'x' => format!("{value:x}"),
            'X' => format!("{value:X}"),
            'o' => format!("{value:o}"),
            _ => value.unsigned_abs().to_string(),
        };
        self.signed(value < 0 && "di".contains(self.letter), &digits, self.precision.unwrap_or(0))
    }

    pub fn float(&self, value: f64) -> String {
        let precision = self.precision.unwrap_or(6).min(300);
        let digits = match self.letter {
            'e' => scientific(value.abs(), precision),
            'g' => format_number(value.abs(), precision.max(1)),
            _ => format!("{:.precision$}", value.abs()),
        };
        self.signed(value < 0.0, &digits, 0)
    }
}

fn scientific(value: f64, precision: usize) -> String {
    let text = format!("{value:.precision$e}");
    text.split_once('e').map_or(text.clone(), |(digits, power)| format!("{digits}e{:+03}", power.parse().unwrap_or(0)))
}

/// `%g` with this many significant digits.
pub fn format_number(value: f64, digits: usize) -> String {
    let trimmed = |text: &str| {
        if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.') } else { text }.to_string()
    };
    let text = scientific(value, digits.saturating_sub(1));
    let Some((mantissa, power)) = text.split_once('e') else { return text };
    match usize::try_from(digits as i64 - 1 - power.parse().unwrap_or(0)) {
        Ok(decimals) if decimals < digits + 4 => trimmed(&format!("{value:.decimals$}")),
        _ => format!("{}e{power}", trimmed(mantissa)),
    }
}
