//! `echo` and `printf`.

use crate::conversion::Conversion;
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
