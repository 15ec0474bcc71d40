//! Utilities that make and remove files.

use super::Arguments;
use super::permissions::{apply_mode, lacking_mode};
use crate::fs::{Error, Node, base_name};
use crate::run::{Context, Outcome};

pub fn mkdir(context: &mut Context, arguments: Arguments) -> Outcome {
    context.required(&arguments)?;
    let text = arguments.value("m").unwrap_or("755");
    let mode =
        apply_mode(text, 0o777).ok_or_else(|| lacking_mode(text).unwrap_or(format!("invalid mode ‘{text}’").into()))?;
    for path in &arguments.operands {
        let parents = path
            .match_indices('/')
            .filter_map(|(at, _)| path.get(..at))
            .filter(|parent| arguments.has("p") && !parent.is_empty());
        let mut view = context.view();
        let result =
            parents.chain([path.as_str()]).try_for_each(|path| match arguments.has("p") && view.is_directory(path) {
                true => Ok(()),
                false => view.create(path, Node::directory(mode)),
            });
        match result {
            Err(error) if context.is_busybox() => context.file_error("create directory", path, error),
            Err(error) => {
                context.worded_file_error("", &format!("cannot create directory ‘{path}’"), error);
                context.explain_path(path, error);
            }
            Ok(()) => {}
        }
    }
    Ok(())
}

pub fn touch(context: &mut Context, arguments: Arguments) -> Outcome {
    context.required(&arguments)?;
    for path in &arguments.operands {
        let mut view = context.view();
        if (view.is_directory(path) && view.is_writable(path)) || arguments.has("c") && view.stat(path).is_err() {
            continue;
        }
        if let Err(error) = view.append(path, &[]) {
            context.file_error(context.worded("touch", ""), path, error);
        }
    }
    Ok(())
}

pub fn mktemp(context: &mut Context, arguments: Arguments) -> Outcome {
    let template =
        arguments.operands.first().map_or(context.worded("/tmp/tmp.XXXXXXXXXX", "/tmp/tmp.XXXXXX"), String::as_str);
    let path: String = template
        .chars()
        .map(|c| if c == 'X' { char::from(b'a' + (context.host.random() % 26) as u8) } else { c })
        .collect();
    match context
        .view()
        .create(&path, if arguments.has("d") { Node::directory(0o700) } else { Node::file(Vec::new(), 0o600) })
    {
        Ok(()) => context.print_line(&path),
        Err(error) => context.file_error("", template, error),
    }
    Ok(())
}

/// `rm` and `rmdir`.
pub fn rm(context: &mut Context, arguments: Arguments) -> Outcome {
    if !arguments.has("f") {
        context.required(&arguments)?;
    }
    let (only_directories, recursive) = (context.name == "rmdir", arguments.has("r") || arguments.has("R"));
    for path in &arguments.operands {
        if recursive && base_name(path) == "/" && !context.is_busybox() {
            context.complain(
                "it is dangerous to operate recursively on '/'\nrm: use --no-preserve-root to override this failsafe",
            );
            continue;
        } else if recursive && [".", ".."].contains(&base_name(path)) {
            context.complain(&format!("refusing to remove '.' or '..' directory: skipping '{path}'"));
            continue;
        }
        let mut view = context.view();
        let result = view.lstat(path).and_then(|node| match node.entries() {
            None if only_directories => Err(Error::NotADirectory),
            Some(_) if !(recursive || only_directories || arguments.has("d")) => Err(Error::IsADirectory),
            Some(entries) if !recursive && !entries.is_empty() => Err(Error::NotEmpty),
            _ => view.remove(path),
        });
        match result {
            Err(Error::NotFound) if arguments.has("f") => {}
            Err(Error::IsADirectory) if context.is_busybox() => context.complain(&format!("'{path}' is a directory")),
            Err(error) if only_directories => {
                context.worded_file_error("", &format!("{}'{path}'", context.worded("failed to remove ", "")), error);
                context.explain_path(path, error);
            }
            Err(error) => context.file_error("remove", path, error),
            Ok(_) if arguments.has("v") => context.print(&format!("removed '{path}'\n")),
            Ok(_) => {}
        }
    }
    Ok(())
}
