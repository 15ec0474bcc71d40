//! Small utilities that print a name.

use super::{Arguments, CLEAR_SCREEN, program_path};
use crate::fs::{base_name, parent};
use crate::run::{Context, Failure, Outcome};
use crate::text::lossy;

fn say(context: &mut Context, line: &str) -> Outcome {
    context.print_line(line);
    Ok(())
}

fn takes_no_operands(arguments: &Arguments) -> Outcome {
    if arguments.operands.is_empty() { Ok(()) } else { Err(Failure::NotSimulated(arguments.operands.join(" "))) }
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
    takes_no_operands(&arguments)?;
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
    takes_no_operands(&arguments)?;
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

/// The name and id of each line of `/etc/passwd` or `/etc/group`.
pub fn accounts(context: &mut Context, file: &str) -> Vec<(String, u32)> {
    let text = lossy(&context.view().read(file).unwrap_or_default());
    let entries =
        text.lines().filter_map(|line| Some((line.split(':').next()?.into(), line.split(':').nth(2)?.parse().ok()?)));
    // A host has root whatever its files say; an image has only the accounts that it lists.
    entries.chain((!context.is_busybox()).then(|| ("root".into(), 0))).collect()
}

pub fn account_name(context: &mut Context, file: &str, id: u32) -> Option<String> {
    accounts(context, file).into_iter().find(|account| account.1 == id).map(|account| account.0)
}

/// `id` and `whoami`.
pub fn id(context: &mut Context, arguments: Arguments) -> Outcome {
    takes_no_operands(&arguments)?;
    let user = context.task.scope.user;
    if context.name == "whoami" {
        let name = account_name(context, "/etc/passwd", user.uid).ok_or_else(|| format!("unknown uid {}", user.uid))?;
        return say(context, &name);
    }
    let brief = ["u", "g", "G"].into_iter().find(|flag| arguments.has(flag));
    let mut show = |file, id: u32| match account_name(context, file, id) {
        Some(name) if brief.is_none() => format!("{id}({name})"),
        Some(name) if arguments.has("n") => name,
        _ => id.to_string(),
    };
    let (uid, gid) = (show("/etc/passwd", user.uid), show("/etc/group", user.gid));
    let groups: Vec<_> = [gid.clone()]
        .into_iter()
        .chain(user.group.filter(|group| *group != user.gid).map(|group| show("/etc/group", group)))
        .collect();
    let line = match brief {
        Some("u") => uid,
        Some("g") => gid,
        Some(_) => groups.join(" "),
        None => format!("uid={uid} gid={gid} groups={}", groups.join(",")),
    };
    say(context, &line)
}
