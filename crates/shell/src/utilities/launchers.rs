//! Utilities that run other commands.

use super::time::{interval, wait_until};
use super::{Arguments, CLEAR_SCREEN, format_time};
use crate::Signal;
use crate::builtins::{option, parse_signal};
use crate::run::{Context, Failure, Frame, Outcome, Poll};
use crate::text::lossy;

/// `sh` and `bash`.
pub fn shell(context: &mut Context, arguments: Arguments) -> Outcome {
    let (mut words, mut options) = (arguments.operands.into_iter().peekable(), String::new());
    while let Some(word) = words.next_if(|word| word.starts_with('-')) {
        match word.strip_prefix("--") {
            Some("") => break,
            Some("login" | "norc" | "noprofile") => continue,
            Some(_) => return Err(Failure::NotSimulated(word)),
            None => {}
        }
        for letter in word.chars().skip(1).filter(|letter| !"il".contains(*letter)) {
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
