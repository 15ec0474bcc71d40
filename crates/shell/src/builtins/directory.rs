//! `cd` and `pwd`.

use crate::fs::{Error, absolute};
use crate::run::{Context, Failure, Outcome};
use crate::utilities::Arguments;

pub fn cd(context: &mut Context, arguments: Arguments) -> Outcome {
    let scope = &context.task.scope;
    let typed = match arguments.words().as_slice() {
        [] => scope.get("HOME").ok_or("HOME not set")?,
        ["-"] => scope.get("OLDPWD").ok_or("OLDPWD not set")?,
        [path] => path,
        _ => return Err("too many arguments".into()),
    }
    .to_string();
    let path = absolute(&scope.directory, &typed);
    match context
        .view()
        .stat(&path)
        .and_then(|node| if node.is_directory() { Ok(()) } else { Err(Error::NotADirectory) })
    {
        Err(error) => {
            let (status, lead) = if context.is_busybox() { (2, "can't cd to ") } else { (1, "") };
            context.fail(Failure::Message(status, format!("{lead}{typed}: {}", error.message())));
            context.explain_path(&path, error);
            return Ok(());
        }
        Ok(()) if arguments.operands == ["-"] => context.print_line(&path),
        Ok(()) => {}
    }
    let path = if arguments.has("P") { context.view().canonical(&path).unwrap_or(path) } else { path };
    let scope = &mut context.task.scope;
    scope.export("OLDPWD", scope.directory.to_string());
    scope.directory = path.as_str().into();
    scope.export("PWD", path);
    Ok(())
}

pub fn pwd(context: &mut Context, arguments: Arguments) -> Outcome {
    let path = context.task.scope.directory.to_string();
    let path = if arguments.has("P") { context.view().canonical(&path).unwrap_or(path) } else { path };
    context.print_line(&path);
    Ok(())
}
