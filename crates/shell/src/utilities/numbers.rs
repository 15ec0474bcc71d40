//! `seq`, `yes` and `expr`.

use super::Arguments;
use crate::expand::arithmetic;
use crate::run::{Context, Failure, Outcome, Poll};
use crate::text::listed;

pub fn seq(context: &mut Context, arguments: Arguments) -> Outcome {
    let words = arguments.words();
    let texts = match *words.as_slice() {
        [] => return Err(context.misuse("missing operand")),
        [last] => ["1", "1", last],
        [first, last] => [first, "1", last],
        [first, step, last] => [first, step, last],
        [_, _, _, extra, ..] => return Err(context.misuse(&format!("extra operand ‘{extra}’"))),
    };
    let [first, step, last] = texts.map(|text| {
        text.parse::<f64>().map_err(|_| context.misuse(&format!("invalid floating point argument: ‘{text}’")))
    });
    let (first, step, last) = (first?, step?, last?);
    if step == 0.0 {
        return Err(context.misuse("invalid Zero increment value: ‘0’"));
    }
    let decimals = texts
        .iter()
        .take(2)
        .filter_map(|text| text.split_once('.'))
        .map(|(_, digits)| digits.len().min(30))
        .max()
        .unwrap_or(0);
    let width = if arguments.has("w") { texts.iter().map(|text| text.len().min(300)).max().unwrap_or(0) } else { 0 };
    let (separator, mut index) = (arguments.value("s").unwrap_or("\n").to_string(), 0.0);
    context.then(move |context| {
        if index > (last - first) / step + 1e-9 {
            context.print(if index > 0.0 { "\n" } else { "" });
            return Ok(Poll::Done);
        }
        context.print(&format!(
            "{}{:0width$.decimals$}",
            if index > 0.0 { &separator } else { "" },
            first + index * step
        ));
        index += 1.0;
        Ok(Poll::Again)
    })
}

pub fn yes(context: &mut Context, arguments: Arguments) -> Outcome {
    let line = if arguments.operands.is_empty() { "y".into() } else { arguments.operands.join(" ") } + "\n";
    let block = line.repeat(1 + 256 / line.len());
    context.then(move |context| {
        context.print(&block);
        Ok(Poll::Again)
    })
}

/// Only the arithmetic of `expr`.
pub fn expr(context: &mut Context, arguments: Arguments) -> Outcome {
    context.required(&arguments)?;
    let term = |word: &String| match word.parse::<i64>() {
        Ok(number) => Ok(number.to_string()),
        _ if word == "=" => Ok("==".into()),
        _ if listed("+ - * / % < <= > >= != ( )", word) => Ok(word.clone()),
        _ => Err(Failure::NotSimulated(format!("'{word}'"))),
    };
    let text = arguments.operands.iter().map(term).collect::<Result<Vec<_>, _>>()?.join(" ");
    let cause = if text.contains("/ 0") { "division by zero" } else { "syntax error" };
    let value = arithmetic::evaluate(&text, &mut context.task.scope).map_err(|_| Failure::Message(2, cause.into()))?;
    context.print_line(&value.to_string());
    context.verdict(value != 0)
}
