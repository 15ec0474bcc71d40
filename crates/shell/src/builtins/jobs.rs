//! Jobs, signals and traps.

use crate::Signal;
use crate::run::{Context, Failure, Frame, Outcome};
use crate::syntax::quote;
use crate::utilities::Arguments;

/// In order of number, from 0.
const SIGNALS: &str = "EXIT HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT STOP TSTP \
    TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH";

/// STOP, TSTP, TTIN and TTOU, which suspend a process.
const STOPPING: [u8; 4] = [19, 20, 21, 22];

pub fn parse_signal(word: &str) -> Result<Signal, Failure> {
    let name = word.to_ascii_uppercase();
    if let "ERR" | "DEBUG" | "RETURN" = name.as_str() {
        return Err(Failure::NotSimulated(name));
    }
    let named = SIGNALS.split(' ').position(|known| known == name.trim_start_matches("SIG")).map(|number| number as u8);
    let number = named.or(word.parse().ok().filter(|number| *number <= 64));
    number.map(Signal).ok_or_else(|| format!("{word}: invalid signal specification").into())
}

pub fn trap(context: &mut Context, arguments: Arguments) -> Outcome {
    let words = arguments.words();
    let (action, signals) = match words.strip_prefix(&["--"]).unwrap_or(&words) {
        [] | ["-p"] => {
            for (number, action) in context.task.traps.clone() {
                let prefix = if number == 0 || context.is_busybox() { "" } else { "SIG" };
                context.print(&format!(
                    "trap -- {} {prefix}{}\n",
                    quote(&action),
                    SIGNALS.split(' ').nth(number.into()).unwrap_or("")
                ));
            }
            return Ok(());
        }
        signal @ [_] => ("-", signal),
        [action, signals @ ..] => (*action, signals),
    };
    for word in signals {
        let Signal(number) = parse_signal(word)?;
        context.task.traps.retain(|(trapped, _)| *trapped != number);
        context.task.traps.extend((action != "-").then(|| (number, action.into())));
    }
    Ok(())
}

/// A process id, or `%` and a job's number.
fn target(context: &Context, word: &str) -> Result<usize, Failure> {
    let jobs = &context.task.jobs;
    match word.strip_prefix('%') {
        Some("" | "%" | "+") => jobs.last().copied(),
        Some(number) => number.parse::<usize>().ok().and_then(|number| jobs.get(number.checked_sub(1)?).copied()),
        None => return word.parse().map_err(|_| format!("{word}: arguments must be process or job IDs").into()),
    }
    .ok_or_else(|| format!("{word}: no such job").into())
}

pub fn kill(context: &mut Context, arguments: Arguments) -> Outcome {
    let words = arguments.words();
    let (signal, targets) = match words.as_slice() {
        [] => {
            return Err(Failure::Message(
                2,
                "usage: kill [-s sigspec | -n signum | -sigspec] pid | jobspec ... or kill -l [sigspec]".into(),
            ));
        }
        ["-l" | "-L", ..] => return Err(Failure::NotSimulated(words.join(" "))),
        ["-s" | "-n", name, rest @ ..] => (parse_signal(name)?, rest),
        [flag, rest @ ..] if flag.starts_with('-') => (parse_signal(flag.trim_start_matches('-'))?, rest),
        all => (Signal::TERM, all),
    };
    if STOPPING.contains(&signal.0) {
        return Err(Failure::NotSimulated(words.join(" ")));
    }
    for word in targets {
        let id = target(context, word)?;
        // From inside its own container, not even KILL reaches process 1.
        let ignored = signal.0 == 0 || id == 1 && signal == Signal::KILL;
        match id {
            _ if id == context.task.id => context.task.signals.extend((!ignored).then_some(signal)),
            1 if !context.system.init => return Err(Failure::NotSimulated("1".into())),
            _ if !context.system.is_running(id) => context.complain(&format!("({id}) - No such process")),
            _ if ignored => {}
            _ if word.starts_with('%') => context.system.signal_family(id, signal),
            _ => context.system.signal(id, signal),
        }
    }
    Ok(())
}

pub fn wait(context: &mut Context, arguments: Arguments) -> Outcome {
    let mut children = arguments.operands.iter().map(|word| target(context, word)).collect::<Result<Vec<_>, _>>()?;
    if context.name == "fg" {
        let job = children.pop().or(context.task.jobs.last().copied()).ok_or("current: no such job")?;
        context
            .system
            .tasks
            .iter_mut()
            .filter(|task| task.id == job || task.parent == job)
            .for_each(|task| task.background = false);
        children = vec![job];
    } else if children.is_empty() {
        children = context.task.jobs.clone();
        // No task has this id, so the status is 0 whatever the jobs' are.
        children.push(0);
    }
    context.push(Frame::Await { children, status: 0, interruptible: true });
    Ok(())
}

pub fn jobs(context: &mut Context, arguments: Arguments) -> Outcome {
    let jobs = context.task.jobs.clone();
    for (index, id) in jobs.iter().enumerate() {
        let Some(task) = context.system.tasks.iter().find(|task| task.id == *id) else { continue };
        let mark = ['+', '-'].get(jobs.len() - index - 1).unwrap_or(&' ');
        let line = if arguments.has("p") {
            id.to_string()
        } else {
            format!("[{}]{mark}  {:24}{} &", index + 1, "Running", task.title)
        };
        context.print_line(&line);
    }
    Ok(())
}
