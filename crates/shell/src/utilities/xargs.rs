//! `xargs`

use super::Arguments;
use crate::Wait;
use crate::run::{Context, Descriptor, Failure, Frame, Outcome, Poll};
use crate::text::{lossy, unescape};

/// Splits at blanks outside quotes.
fn split_items(text: &str) -> Vec<String> {
    let (mut items, mut item, mut quote, mut chars) = (Vec::new(), None::<String>, None, text.chars());
    while let Some(c) = chars.next() {
        match c {
            _ if quote == Some(c) => quote = None,
            _ if quote.is_some() => item.get_or_insert_default().push(c),
            '\'' | '"' => (quote, item) = (Some(c), item.or(Some(String::new()))),
            '\\' => item.get_or_insert_default().extend(chars.next()),
            ' ' | '\t' | '\n' => items.extend(item.take()),
            _ => item.get_or_insert_default().push(c),
        }
    }
    items.extend(item);
    items
}

fn command_lines(arguments: &Arguments, text: &str) -> Result<Vec<Vec<String>>, Failure> {
    let base = if arguments.operands.is_empty() { vec!["echo".into()] } else { arguments.operands.clone() };
    let delimiter = arguments
        .value("d")
        .map(|delimiter| lossy(&unescape(delimiter, false).0))
        .or(arguments.has("0").then(|| "\0".into()));
    let items: Vec<String> = match delimiter {
        Some(delimiter) => text.split_terminator(&delimiter).map(String::from).collect(),
        None if arguments.has("I") || arguments.has("L") => {
            text.lines().map(str::trim_start).filter(|line| !line.is_empty()).map(String::from).collect()
        }
        None => split_items(text),
    };
    let uses = arguments.value("I").map_or(0, |mark| base.concat().matches(mark).count());
    crate::limits::Limit::Output.check(
        items
            .len()
            .saturating_mul(base.concat().len() + 32 * base.len())
            .saturating_add(uses.saturating_mul(text.len())),
    )?;
    if let Some(mark) = arguments.value("I") {
        return Ok(items.iter().map(|item| base.iter().map(|word| word.replace(mark, item)).collect()).collect());
    } else if items.is_empty() && !arguments.has("r") {
        return Ok(vec![base]);
    }
    let size = arguments.number("n")?.or(arguments.number("L")?).unwrap_or(usize::MAX).max(1);
    let words = |group: &[String]| if arguments.has("L") { split_items(&group.join(" ")) } else { group.to_vec() };
    Ok(items.chunks(size).map(|group| [base.clone(), words(group)].concat()).collect())
}

pub fn xargs(context: &mut Context, arguments: Arguments) -> Outcome {
    context.whole(&[], move |context, inputs| {
        let commands = command_lines(&arguments, &inputs.first().map(|(_, data)| lossy(data)).unwrap_or_default())?;
        run_each(context, commands, arguments.has("t"))
    })
}

/// Runs commands one after another, without input. `xargs` ends with 123 if one fails.
pub fn run_each(context: &mut Context, commands: Vec<Vec<String>>, trace: bool) -> Outcome {
    let (mut commands, mut running) = (commands.into_iter(), None);
    context.then(move |context| {
        match running.map(|child| context.system.exits.remove(&child)) {
            Some(None) => return Ok(Poll::Wait(Wait::default())),
            Some(Some(status @ 1..)) if context.name == "xargs" => {
                context.status(if status == 127 { status } else { 123 })
            }
            _ => {}
        }
        let Some(command) = commands.next().filter(|_| context.task.scope.status != 127) else { return Ok(Poll::Done) };
        if trace {
            context.write(2, (command.join(" ") + "\n").as_bytes());
        }
        running = Some(context.fork(Frame::Exec(command), Some(Descriptor::Null), None)?.id);
        Ok(Poll::Again)
    })
}
