//! `chmod` and `chown`.

use super::Arguments;
use super::accounts::accounts;
use super::walk::walk;
use crate::fs::{Error, Node};
use crate::run::{Context, Failure, Outcome};
use crate::text::split_while;

/// The mode that `644` or `u+x,go-w` makes of `mode`.
pub fn apply_mode(text: &str, mode: u32) -> Option<u32> {
    if let Ok(octal) = u32::from_str_radix(text, 8) {
        return (octal <= 0o7777).then_some(octal);
    }
    text.split(',').try_fold(mode, |mode, clause| {
        let (who, rest) = split_while(clause, |c| "ugoa".contains(c));
        let classes =
            [('u', 0o700), ('g', 0o070), ('o', 0o007), ('a', 0o777)].iter().filter(|(letter, _)| who.contains(*letter));
        let mask = if who.is_empty() { 0o755 } else { classes.fold(0, |mask, (_, bits)| mask | bits) };
        let mut letters = rest.chars();
        let operator = letters.next()?;
        let bits = letters.try_fold(0, |bits, letter| Some(bits | 0o111 << "xwr".find(letter)?))? & mask;
        match operator {
            '+' => Some(mode | bits),
            '-' => Some(mode & !bits),
            _ => (operator == '=').then_some(mode & !mask | bits),
        }
    })
}

/// For a mode that [`apply_mode`] does not take and the real tools may: `+X`, `u+s`, `g=u`, `u+r-w`.
pub fn lacking_mode(text: &str) -> Option<Failure> {
    let is_symbolic = text.contains(['+', '-', '=']) && text.chars().all(|c| "ugoa+-=rwxXst,".contains(c));
    is_symbolic.then(|| Failure::NotSimulated(text.into()))
}

fn change_all(context: &mut Context, arguments: &Arguments, what: &str, change: &dyn Fn(&mut Node)) -> Outcome {
    let (first, paths) = context.required(arguments)?;
    if paths.is_empty() {
        return Err(context.misuse(&format!("missing operand after ‘{first}’")));
    }
    for root in paths {
        let below = walk(context, root, if arguments.has("R") { usize::MAX } else { 0 });
        let below = below.into_iter().skip(1).filter(|entry| entry.node.target().is_none()).map(|entry| entry.path);
        for path in [root.clone()].into_iter().chain(below) {
            match context.view().change(&path, change) {
                Err(Error::Denied) => context.complain(&format!("{path}: Operation not permitted")),
                Err(error) if context.is_busybox() => context.file_error("", &path, error),
                Err(Error::NotFound) => context.file_error("access", &path, Error::NotFound),
                Err(error) => context.worded_file_error("", &format!("changing {what} of '{path}'"), error),
                Ok(()) => {}
            }
        }
    }
    Ok(())
}

pub fn chmod(context: &mut Context, arguments: Arguments) -> Outcome {
    let (text, _) = context.required(&arguments)?;
    if apply_mode(text, 0).is_none() {
        return Err(lacking_mode(text).unwrap_or_else(|| context.misuse(&format!("invalid mode: ‘{text}’"))));
    }
    change_all(context, &arguments, "permissions", &|node| node.mode = apply_mode(text, node.mode).unwrap_or(node.mode))
}

pub fn chown(context: &mut Context, arguments: Arguments) -> Outcome {
    let (owner, _) = context.required(&arguments)?;
    let (user, group) = owner.split_once(':').unwrap_or((owner, ""));
    let mut id = |name: &str, file, what| {
        let named = accounts(context, file).into_iter().find(|account| account.0 == name).map(|account| account.1);
        match named.or(name.parse().ok()) {
            None if !name.is_empty() => Err(Failure::from(format!("invalid {what}: ‘{owner}’"))),
            id => Ok(id),
        }
    };
    let (uid, gid) = (id(user, "/etc/passwd", "user")?, id(group, "/etc/group", "group")?);
    if uid.is_some_and(|uid| ![0, uid].contains(&context.task.scope.user.uid)) {
        return Err(format!("{}: Operation not permitted", arguments.operands.last().unwrap_or(owner)).into());
    }
    change_all(context, &arguments, "ownership", &|node| {
        (node.uid, node.gid) = (uid.unwrap_or(node.uid), gid.unwrap_or(node.gid))
    })
}
