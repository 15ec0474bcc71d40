//! Small utilities that print a name.

use super::{Arguments, CLEAR_SCREEN, program_path};
use crate::fs::{base_name, parent};
use crate::run::{Context, Failure, Outcome};

fn say(context: &mut Context, line: &str) -> Outcome {
    context.print_line(line);
    Ok(())
}

pub fn basename(context: &mut Context, arguments: Arguments) -> Outcome {
    let (path, suffix) = context.required(&arguments)?;
    let name = base_name(path);
    say(
        context,
        suffix.first().and_then(|suffix| name.strip_suffix(suffix)).filter(|stem| !stem.is_empty()).unwrap_or(name),
    )
}

pub fn dirname(context: &mut Context, arguments: Arguments) -> Outcome {
    context.required(&arguments)?;
    arguments.operands.iter().try_for_each(|path| say(context, parent(path)))
}

pub fn clear(context: &mut Context, _: Arguments) -> Outcome {
    context.print(CLEAR_SCREEN);
    Ok(())
}

pub fn hostname(context: &mut Context, arguments: Arguments) -> Outcome {
    arguments.refuse_operands()?;
    say(context, &context.task.scope.hostname.clone())
}

pub fn uname(context: &mut Context, arguments: Arguments) -> Outcome {
    let hostname = context.task.scope.hostname.clone();
    let facts = [("s", "Linux"), ("n", &hostname), ("m", "x86_64")];
    let chosen: Vec<_> = facts.into_iter().filter(|(flag, _)| arguments.has(flag)).map(|(_, fact)| fact).collect();
    say(context, &if chosen.is_empty() { "Linux".into() } else { chosen.join(" ") })
}

pub fn which(context: &mut Context, arguments: Arguments) -> Outcome {
    for name in &arguments.operands {
        match program_path(context, name) {
            Some(path) => context.print_line(&path),
            None => context.status(1),
        }
    }
    Ok(())
}

pub fn mount(context: &mut Context, arguments: Arguments) -> Outcome {
    arguments.refuse_operands()?;
    let mounts = context.host.files().1.to_vec();
    if mounts.is_empty() {
        return Err(Failure::NotSimulated(String::new()));
    }
    mounts.iter().try_for_each(|mount| {
        say(
            context,
            &format!(
                "{} on {} type {} ({},relatime)",
                mount.device,
                mount.at,
                mount.kind,
                if mount.read_only { "ro" } else { "rw" }
            ),
        )
    })
}
