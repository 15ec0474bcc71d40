//! Users and groups.

use super::Arguments;
use crate::run::{Context, Outcome};
use crate::text::lossy;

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
    arguments.refuse_operands()?;
    let user = context.task.scope.user;
    if context.name == "whoami" {
        let name = account_name(context, "/etc/passwd", user.uid).ok_or_else(|| format!("unknown uid {}", user.uid))?;
        context.print_line(&name);
        return Ok(());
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
    context.print_line(&line);
    Ok(())
}
