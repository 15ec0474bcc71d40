//! `echo` and `printf`.

use crate::limits::Limit;
use crate::run::{Context, Failure, Outcome};
use crate::text::{self, split_while, unescape};
use crate::utilities::Arguments;

pub fn echo(context: &mut Context, arguments: Arguments) -> Outcome {
    let is_flag = |word: &str| {
        word.strip_prefix('-').is_some_and(|letters| !letters.is_empty() && letters.chars().all(|c| "neE".contains(c)))
    };
    let words = arguments.words();
    let (flags, words) = words.split_at(words.iter().take_while(|word| is_flag(word)).count());
    let (flags, line) = (flags.concat(), words.join(" "));
    let (mut bytes, cut) =
        if flags.rfind('e') > flags.rfind('E') { unescape(&line, true) } else { (line.into(), false) };
    if !cut && !flags.contains('n') {
        bytes.push(b'\n');
    }
    context.write(1, &bytes);
    Ok(())
}

/// One `%` conversion of C's `printf`.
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

fn integer(context: &mut Context, word: &str) -> i64 {
    let value = match (word.strip_prefix(['\'', '"']), word.strip_prefix("0x")) {
        _ if word.is_empty() => Some(0),
        (Some(text), _) => text.chars().next().map(|c| i64::from(u32::from(c))),
        (_, Some(digits)) => i64::from_str_radix(digits, 16).ok(),
        _ => i64::from_str_radix(word.trim(), if word.starts_with('0') { 8 } else { 10 }).ok(),
    };
    value.unwrap_or_else(|| {
        context.complain(&format!("{word}: invalid number"));
        split_while(word, |c| c.is_ascii_digit()).0.parse().unwrap_or(0)
    })
}

pub fn printf(context: &mut Context, arguments: Arguments) -> Outcome {
    let words = arguments.words();
    let (format, operands) =
        words.split_first().ok_or(Failure::Message(2, "usage: printf [-v var] format [arguments]".into()))?;
    let (mut operands, mut bytes) = (operands.iter().copied(), Vec::new());
    loop {
        let (mut rest, before) = (*format, operands.len());
        while let Some((literal, after)) = rest.split_once('%') {
            bytes.extend(unescape(literal, false).0);
            let (conversion, after) =
                Conversion::parse(after, &mut || integer(context, operands.next().unwrap_or("")))?;
            let operand = if conversion.letter == '%' { "%" } else { operands.next().unwrap_or("") };
            bytes.extend(match conversion.letter {
                's' | 'c' | '%' => conversion.text(operand).into_bytes(),
                'b' => unescape(operand, true).0,
                'd' | 'i' | 'u' | 'x' | 'X' | 'o' => conversion.integer(integer(context, operand)).into(),
                'f' | 'e' | 'g' => {
                    conversion.float(operand.parse().unwrap_or_else(|_| integer(context, operand) as f64)).into()
                }
                letter @ ('q' | '(' | 'a' | 'E' | 'G') => return Err(Failure::NotSimulated(format!("%{letter}"))),
                letter => return Err(format!("`{letter}': invalid format character").into()),
            });
            Limit::Text.check(bytes.len())?;
            rest = after;
        }
        bytes.extend(unescape(rest, false).0);
        if operands.len() == 0 || operands.len() == before {
            break;
        }
    }
    match arguments.value("v") {
        Some(name) => context.task.scope.set(name, text::lossy(&bytes)),
        None => context.write(1, &bytes),
    }
    Ok(())
}
