//! Runs an expanded command: an alias, a function, a builtin or a program.

use super::descriptors::Redirects;
use super::frame::Expansion;
use super::{Context, Frame, Outcome, ScriptKind};
use crate::builtins;
use crate::limits::Limit;
use crate::syntax::{Command, bare, quote, quote_if_needed};

impl Context<'_> {
    pub(super) fn simple(&mut self, expansion: Expansion, arguments: Vec<String>, redirects: Redirects) -> Outcome {
        if self.task.scope.option('x') && !arguments.is_empty() {
            let words: Vec<_> = arguments.iter().map(|word| quote_if_needed(word)).collect();
            self.write(2, format!("+ {}\n", words.join(" ")).as_bytes());
        }
        self.task.scope.last_argument = arguments.last().map_or("", String::as_str).into();
        if !arguments.is_empty() && !expansion.saved.is_empty() {
            self.push(Frame::RestoreVariables(expansion.saved));
        }
        if !self.redirect(redirects, arguments == ["exec"]) {
            return Ok(());
        }
        let Some((name, rest)) = arguments.split_first() else {
            self.status(expansion.status);
            return Ok(());
        };
        let typed_bare = matches!(&*expansion.command, Command::Simple(simple) if simple.words.first().and_then(|word| bare(word)) == Some(name));
        let running = |frame: &Frame| matches!(frame, Frame::Alias(alias) if alias == name);
        if let Some(alias) =
            self.task.scope.aliases.get(name).filter(|_| typed_bare && !self.task.stack.iter().any(running))
        {
            let source = rest.iter().fold(alias.clone(), |source, word| source + " " + &quote(word));
            self.task
                .stack
                .extend([Frame::Alias(name.clone()), Frame::script(&source, self.task.scope.line, ScriptKind::Nested)]);
            return Ok(());
        }
        if let Some(body) = self.task.scope.functions.get(name).cloned() {
            self.call(Some(rest.to_vec()))?;
            self.run(&body);
            return Ok(());
        }
        self.command(arguments)
    }

    /// Enters a function or a sourced file.
    pub fn call(&mut self, arguments: Option<Vec<String>>) -> Outcome {
        Limit::Depth.check(1 + self.task.stack.iter().filter(|frame| matches!(frame, Frame::Call { .. })).count())?;
        let arguments = arguments.map(|arguments| std::mem::replace(&mut self.task.scope.arguments, arguments.into()));
        self.push(Frame::Call { arguments, locals: Vec::new() });
        Ok(())
    }

    /// Runs a builtin or a program.
    pub fn command(&mut self, arguments: Vec<String>) -> Outcome {
        if let Some(builtin) = arguments.first().and_then(|name| builtins::find(name)) {
            return builtin.start(self, arguments);
        }
        // A shell with nothing left to do becomes its last program, which so gets the shell's signals.
        if self.task.stack.is_empty() && self.task.traps.is_empty() {
            return self.exec(arguments);
        }
        self.fork_and_wait(Frame::Exec(arguments))
    }
}
