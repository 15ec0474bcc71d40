//! `cp`, `mv` and `ln`: from sources to a destination.

use super::Arguments;
use crate::fs::{Content, Device, Error, Node, base_name, join};
use crate::run::{Context, Failure, Outcome};

/// Pairs each source with its destination, which is inside the last operand if that is a directory.
fn pairs(context: &mut Context, arguments: &Arguments) -> Result<Vec<(String, String)>, Failure> {
    let (first, _) = context.required(arguments)?;
    let Some((target, sources)) = arguments.operands.split_last().filter(|(_, sources)| !sources.is_empty()) else {
        return Err(context.misuse(&format!("missing destination file operand after '{first}'")));
    };
    let inside = context.view().is_directory(target) && !(context.name == "ln" && arguments.has("n"));
    if sources.len() > 1 && !inside {
        let cause = context.view().stat(target).err().unwrap_or(Error::NotADirectory);
        return Err(format!("target '{target}': {}", cause.message()).into());
    }
    Ok(sources
        .iter()
        .map(|source| (source.clone(), if inside { join(target, base_name(source)) } else { target.clone() }))
        .collect())
}

/// Whether `from` can go to `to`. If not, it says why.
fn can_transfer(context: &mut Context, arguments: &Arguments, from: &str, to: &str) -> bool {
    let view = context.view();
    let (source, target) = (view.canonical(from), view.canonical(to));
    match (view.lstat(from), source, target) {
        _ if arguments.has("n") && view.lstat(to).is_ok() => {}
        (Err(error), ..) => context.file_error(
            if context.name == "mv" { context.worded("stat", "rename") } else { "stat" },
            from,
            error,
        ),
        (_, Ok(source), Ok(target)) if source == target => {
            context.complain(&format!("'{from}' and '{to}' are the same file"))
        }
        (_, Ok(source), Ok(target)) if target.starts_with(&join(&source, "")) => {
            context.complain(&match context.name {
                "mv" => format!("cannot move '{from}' to a subdirectory of itself, '{to}'"),
                _ => format!("cannot copy a directory, '{from}', into itself, '{to}'"),
            })
        }
        _ => return true,
    }
    false
}

/// The node to copy, with the present content of a generated file.
fn read_source(context: &mut Context, path: &str, follow: bool) -> Result<Result<Node, Error>, Failure> {
    let view = context.view();
    let (node, real) = (if follow { view.open(path) } else { view.lstat(path) }, view.canonical(path));
    Ok(match (node, real) {
        (Ok(Node { content: Content::Generated, mode, .. }), Ok(real)) => {
            Ok(Node::file(context.host.generated(&real), mode))
        }
        (Ok(Node { content: Content::Device(device), .. }), _) if device != Device::Null => {
            return Err(Failure::NotSimulated(path.into()));
        }
        (node, _) => node,
    })
}

pub fn cp(context: &mut Context, arguments: Arguments) -> Outcome {
    let recursive = ["r", "R", "a"].iter().any(|flag| arguments.has(flag));
    let follow = arguments.has("L") || !(recursive || arguments.has("P") || arguments.has("d"));
    let preserves = arguments.has("p") || arguments.has("a");
    let mut waiting = pairs(context, &arguments)?;
    waiting.reverse();
    while let Some((from, to)) = waiting.pop().filter(|_| !context.system.aborted) {
        context.system.steps += 1;
        if !can_transfer(context, &arguments, &from, &to) {
            continue;
        }
        let source = read_source(context, &from, follow)?;
        let kept = source.as_ref().ok().filter(|node| preserves && node.target().is_none());
        let kept = kept.map(|node| (node.mode, node.modified));
        let mut view = context.view();
        let result = match source {
            Err(error) => {
                context.file_error("open", &from, error);
                continue;
            }
            Ok(node) if node.is_directory() && !recursive => {
                context.complain(&format!("{}omitting directory '{from}'", context.worded("-r not specified; ", "")));
                continue;
            }
            Ok(node) if node.is_directory() => {
                let names = view.list(&from).unwrap_or_default();
                let made = if view.is_directory(&to) {
                    Ok(())
                } else {
                    view.create(to.trim_end_matches('/'), Node::directory(node.mode & 0o755))
                };
                made.map(|()| waiting.extend(names.iter().rev().map(|name| (join(&from, name), join(&to, name)))))
            }
            Ok(node) if node.target().is_some() && view.lstat(&to).is_ok() => {
                view.remove(&to).and_then(|_| view.create(&to, node))
            }
            Ok(node) if node.target().is_some() => view.create(&to, node),
            Ok(node) if view.lstat(&to).is_err() => {
                view.create(&to, Node::file(node.bytes().unwrap_or_default().into(), node.mode & 0o755))
            }
            Ok(node) => context
                .open_output(&to, false)
                .map(|output| context.write_to(&output, node.bytes().unwrap_or_default())),
        };
        if let (Ok(()), Some(kept)) = (result, kept) {
            // A file of another owner keeps its own.
            context.view().change(&to, &|node| (node.mode, node.modified) = kept).ok();
        }
        match result {
            Err(error) => context.file_error(context.worded("create regular file", "create"), &to, error),
            Ok(()) if arguments.has("v") => context.print(&format!("'{from}' -> '{to}'\n")),
            Ok(()) => {}
        }
    }
    Ok(())
}

pub fn mv(context: &mut Context, arguments: Arguments) -> Outcome {
    for (from, to) in pairs(context, &arguments)? {
        if can_transfer(context, &arguments, &from, &to) {
            match context.view().rename(&from, &to) {
                Err(error) if context.is_busybox() => context.file_error("rename", &from, error),
                Err(error) => context.file_error(&format!("move '{from}' to"), &to, error),
                Ok(()) if arguments.has("v") => context.print(&format!("renamed '{from}' -> '{to}'\n")),
                Ok(()) => {}
            }
        }
    }
    Ok(())
}

pub fn ln(context: &mut Context, arguments: Arguments) -> Outcome {
    if !arguments.has("s") {
        return Err(Failure::NotSimulated("SOURCE TARGET".into()));
    }
    for (target, path) in pairs(context, &arguments)? {
        let mut view = context.view();
        let cleared = if arguments.has("f") && view.lstat(&path).is_ok_and(|node| !node.is_directory()) {
            view.remove(&path).map(drop)
        } else {
            Ok(())
        };
        if let Err(error) = cleared.and_then(|()| view.create(&path, Node::link(&target))) {
            context.worded_file_error(
                "",
                &if context.is_busybox() { path } else { format!("failed to create symbolic link '{path}'") },
                error,
            );
        }
    }
    Ok(())
}
