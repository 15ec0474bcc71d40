//! Utilities that run other commands.

use super::time::{interval, wait_until};
use super::{Arguments, CLEAR_SCREEN, format_time};
use crate::builtins::{option, parse_signal};
use crate::run::{Context, Descriptor, Failure, Frame, Outcome, Poll};
use crate::text::{lossy, unescape};
use crate::{Signal, Wait};

/// `sh` and `bash`.
pub fn shell(context: &mut Context, arguments: Arguments) -> Outcome {
    let (mut words, mut options) = (arguments.operands.into_iter().peekable(), String::new());
    while let Some(word) = words.next_if(|word| word.starts_with('-')) {
        for letter in word.chars().skip(1).take_while(|letter| *letter != '-').filter(|letter| !"il".contains(*letter))
        {
            let name = if letter == 'o' { words.next().unwrap_or_default() } else { String::new() };
            options.push(if "cs".contains(letter) { letter } else { option(letter, &name)? });
        }
    }
    let (name, source) = if options.contains('c') {
        let source = words.next().ok_or(Failure::Message(2, "-c: option requires an argument".into()))?;
        (words.next().unwrap_or(arguments.program), Some(source))
    } else if let Some(path) = words.next_if(|_| !options.contains('s')) {
        options.push('F');
        let bytes = match context.read_file(&path) {
            Ok(bytes) => bytes,
            Err(error) => {
                context.fail(match context.is_busybox() {
                    true => Failure::Message(2, format!("can't open '{path}': {}", error.message())),
                    false => Failure::Message(127, format!("{path}: {}", error.message())),
                });
                context.explain_path(&path, error);
                return Ok(());
            }
        };
        (path, Some(lossy(&bytes)))
    } else {
        (arguments.program, None)
    };
    context.become_shell(&name, source.as_deref(), words.collect());
    options.chars().for_each(|letter| context.task.scope.set_option(letter, true));
    Ok(())
}

pub fn run_operands(context: &mut Context, arguments: Arguments) -> Outcome {
    context.required(&arguments)?;
    context.push(Frame::Exec(arguments.operands));
    Ok(())
}

pub fn env(context: &mut Context, arguments: Arguments) -> Outcome {
    let scope = &mut context.task.scope;
    if arguments.has("i") {
        scope.variables = Default::default();
    }
    arguments.values("u").for_each(|name| scope.restore(name, None));
    let settings = arguments.operands.iter().map_while(|word| word.split_once('='));
    let command = arguments
        .operands
        .get(settings.map(|(name, value)| scope.export(name, value.into())).count()..)
        .unwrap_or_default();
    if command.is_empty() {
        return printenv(context, Arguments::default());
    }
    context.push(Frame::Exec(command.to_vec()));
    Ok(())
}

pub fn printenv(context: &mut Context, arguments: Arguments) -> Outcome {
    let environment = context.task.scope.environment();
    if arguments.operands.is_empty() {
        environment.iter().for_each(|(name, value)| context.print(&format!("{name}={value}\n")));
    }
    for wanted in &arguments.operands {
        match environment.iter().find(|(name, _)| name == wanted) {
            Some((_, value)) => context.print_line(value),
            None => context.status(1),
        }
    }
    Ok(())
}

/// Everybody is root on a simulated host already.
pub fn sudo(context: &mut Context, arguments: Arguments) -> Outcome {
    let wants_shell = match arguments.words().as_slice() {
        [] => arguments.has("i") || arguments.has("s"),
        words => matches!(words, ["su"] | ["su", "-" | "root"] | ["su", "-", "root"]),
    };
    if wants_shell {
        context.become_shell("bash", None, Vec::new());
        return Ok(());
    }
    context.required(&arguments)?;
    env(context, Arguments::from_operands(arguments.operands))
}

pub fn timeout(context: &mut Context, arguments: Arguments) -> Outcome {
    let (duration, command) = context.required(&arguments)?;
    let duration = interval(context, duration)?;
    let end = if duration == 0 { i64::MAX } else { context.host.now().saturating_add(duration) };
    let signal = arguments.value("s").map_or(Ok(Signal::TERM), parse_signal)?;
    let (child, mut expired) = (context.fork(Frame::Exec(command.to_vec()), None, None)?.id, false);
    context.then(move |context| {
        if let Some(status) = context.system.exits.remove(&child) {
            context.status(if expired && !context.is_busybox() && signal != Signal::KILL { 124 } else { status });
            return Ok(Poll::Done);
        }
        match wait_until(context, if expired { i64::MAX } else { end }) {
            Poll::Done => context.system.signal_family(child, signal),
            waiting => return Ok(waiting),
        }
        expired = true;
        Ok(Poll::Again)
    })
}

pub fn watch(context: &mut Context, arguments: Arguments) -> Outcome {
    context.required(&arguments)?;
    let period = interval(context, arguments.value("n").unwrap_or("2"))?.max(100);
    let line = arguments.operands.join(" ");
    let command =
        if arguments.has("x") { arguments.operands.clone() } else { vec!["sh".into(), "-c".into(), line.clone()] };
    let mut next = Some(0);
    context.then(move |context| {
        let now = context.host.now();
        if let waiting @ Poll::Wait(_) = wait_until(context, *next.get_or_insert(now.saturating_add(period))) {
            return Ok(waiting);
        }
        next = None;
        context.print(CLEAR_SCREEN);
        if !arguments.has("t") {
            let (left, host) =
                (format!("Every {:.1}s: {line}", period as f64 / 1000.0), context.task.scope.hostname.clone());
            context.print(&format!("{left:40}  {host}: {}\n\n", format_time(now, "%c")));
        }
        context.fork_and_wait(Frame::Exec(command.clone()))?;
        Ok(Poll::Again)
    })
}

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
