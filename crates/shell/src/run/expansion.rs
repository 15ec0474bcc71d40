//! Commands whose words must be expanded first.

use std::rc::Rc;

use super::descriptors::Redirects;
use super::frame::Expansion;
use super::{Chunk, Context, Descriptor, Failure, Frame, Outcome};
use crate::expand::{Expander, Halt, arithmetic};
use crate::limits::Limit;
use crate::pattern::Glob;
use crate::syntax::{Assignment, Command, Part, PartId, Redirect, Simple, Word};
use crate::{Wait, builtins, text};

/// What is left to do once the words are known.
enum Ready {
    Simple(Vec<String>, Redirects),
    Redirected(Rc<Command>, Redirects),
    Items(Vec<String>),
    Arm(Option<Rc<Command>>),
    Conditional(Vec<String>),
    Verdict(bool),
}

impl Context<'_> {
    pub(super) fn expand(&mut self, mut expansion: Expansion) -> Outcome {
        let (command, mut work) = (expansion.command.clone(), 64 * expansion.results.len());
        let ready = prepare(&command, &mut expansion, self, &mut work);
        self.charge(work);
        match ready {
            Ok(Ready::Simple(arguments, redirects)) => return self.simple(expansion, arguments, redirects),
            Ok(Ready::Redirected(inner, redirects)) => {
                if self.redirect(redirects, false) {
                    self.run(&inner);
                }
            }
            Ok(Ready::Items(items)) => {
                self.status(0);
                self.push(Frame::For { command, items: items.into(), index: 0 });
            }
            Ok(Ready::Arm(Some(arm))) => self.run(&arm),
            Ok(Ready::Arm(None)) => self.status(0),
            Ok(Ready::Conditional(words)) => return builtins::conditional(self, &words),
            Ok(Ready::Verdict(success)) => return self.verdict(success),
            Err(Halt::Substitute { id, command, as_file }) => {
                let command = as_cat(&command).filter(|_| !self.is_busybox()).unwrap_or(command);
                let pipe = self.system.open_pipe(Vec::new());
                let child = self.fork(Frame::Run(command), None, Some(Descriptor::Writer(pipe)))?;
                child.scope.set_option('e', false);
                let child = child.id;
                self.task
                    .stack
                    .extend([Frame::Expand(expansion), Frame::Capture { id, child, pipe, bytes: Vec::new(), as_file }]);
            }
            Err(Halt::Error(message)) => self.abandon(&message, self.is_busybox()),
            Err(Halt::Fatal(message)) => self.abandon(&message, true),
            Err(Halt::NotSimulated(what)) => return Err(Failure::NotSimulated(what.into())),
            Err(Halt::Limit(limit)) => return Err(limit.into()),
        }
        Ok(())
    }

    /// Gives up the line that is running or, if `fatal`, the script.
    fn abandon(&mut self, message: &str, fatal: bool) {
        self.shell_error(message);
        self.status(if self.is_busybox() { 2 } else { 1 });
        let line = self.task.stack.iter().position(|frame| matches!(frame, Frame::Script { .. } | Frame::Console(_)));
        self.unwind(line.filter(|_| !fatal || self.task.is_interactive()).map_or(0, |depth| depth + 1));
    }

    pub(super) fn capture(
        &mut self,
        id: PartId,
        child: usize,
        pipe: usize,
        mut bytes: Vec<u8>,
        as_file: bool,
    ) -> Option<Wait> {
        let wait = match self.read(&Descriptor::Reader(pipe), false) {
            Chunk::Data(data) => {
                bytes.extend(data);
                Limit::Text.check(bytes.len()).unwrap_or_else(|limit| self.fail(limit.into()));
                None
            }
            Chunk::Wait(wait) => Some(wait),
            Chunk::End if self.system.is_running(child) => Some(Wait::default()),
            Chunk::End => {
                let result = if as_file {
                    self.as_file(child, &bytes)
                } else {
                    text::lossy(&bytes).trim_end_matches('\n').replace('\0', "")
                };
                if let Some(Frame::Expand(expansion)) = self.task.stack.last_mut() {
                    expansion.results.insert(id, result);
                    expansion.status = self.system.exits.remove(&child).unwrap_or(0);
                }
                return None;
            }
        };
        self.push(Frame::Capture { id, child, pipe, bytes, as_file });
        wait
    }

    /// A real file, so that the host's programs can read it too. Names are reused in turn.
    fn as_file(&mut self, child: usize, bytes: &[u8]) -> String {
        let path = format!("/dev/fd/{}", 63 - child % 50);
        if let Err(error) = self.view().write(&path, bytes) {
            self.shell_error(&format!("{path}: {}", error.message()));
        }
        path
    }
}

/// In bash, `$(< file)` stands for `$(cat < file)`.
fn as_cat(command: &Command) -> Option<Rc<Command>> {
    let Command::Simple(Simple { line, assignments, words, redirects }) = command else { return None };
    let only_reads = matches!(redirects.as_slice(), [Redirect { descriptor: 0, operator: "<", .. }]);
    (only_reads && assignments.is_empty() && words.is_empty()).then(|| {
        let words = vec![vec![Part::Quoted("cat".into())]];
        Rc::new(Command::Simple(Simple { line: *line, assignments: Vec::new(), words, redirects: redirects.clone() }))
    })
}

fn prepare(
    command: &Command,
    expansion: &mut Expansion,
    context: &mut Context,
    work: &mut usize,
) -> Result<Ready, Halt> {
    let expander =
        &mut Expander { scope: &mut context.task.scope, host: context.host, results: &mut expansion.results, work };
    Ok(match command {
        Command::Simple(Simple { line, assignments, words, redirects }) => {
            expander.scope.line = *line;
            if expansion.arguments.is_none() {
                expansion.arguments = Some(expander.arguments(words)?);
            }
            let redirects = targets(expander, redirects)?;
            let temporary = expansion.arguments.as_ref().is_some_and(|arguments| !arguments.is_empty());
            for assignment in assignments.iter().skip(expansion.saved.len()) {
                let before = expander.scope.variables.get(&assignment.name).filter(|_| temporary).cloned();
                assign(expander, assignment, temporary)?;
                expansion.saved.push((assignment.name.clone(), before));
            }
            Ready::Simple(expansion.arguments.take().unwrap_or_default(), redirects)
        }
        Command::Redirected(inner, redirects) => Ready::Redirected(inner.clone(), targets(expander, redirects)?),
        Command::For { words, .. } => Ready::Items(expander.arguments(words)?),
        Command::Case { subject, arms } => {
            let subject = expander.text(subject)?;
            for (pattern, arm) in
                arms.iter().flat_map(|(patterns, arm)| patterns.iter().map(move |pattern| (pattern, arm)))
            {
                if Glob::new(&expander.pattern(pattern)?).matches(&subject) {
                    return Ok(Ready::Arm(Some(arm.clone())));
                }
            }
            Ready::Arm(None)
        }
        Command::Conditional(words) => Ready::Conditional(operands(expander, words)?),
        Command::Arithmetic(expression) => {
            Ready::Verdict(arithmetic::evaluate(&expander.text(expression)?, expander.scope)? != 0)
        }
        _ => Ready::Verdict(true),
    })
}

fn targets(expander: &mut Expander, redirects: &[Redirect]) -> Result<Redirects, Halt> {
    let mut expand = |redirect: &Redirect| expander.text(redirect.target.get().map_or(&[], Vec::as_slice));
    redirects.iter().map(|redirect| Ok((redirect.descriptor, redirect.operator, expand(redirect)?))).collect()
}

/// The words of `[[ ]]`, where the right side of a comparison is a pattern.
fn operands(expander: &mut Expander, words: &[Word]) -> Result<Vec<String>, Halt> {
    let mut operands: Vec<String> = Vec::new();
    for word in words {
        let is_pattern = matches!(operands.last().map(String::as_str), Some("=" | "==" | "!=" | "=~"));
        operands.push(if is_pattern { expander.pattern(word)? } else { expander.text(word)? });
    }
    Ok(operands)
}

fn assign(expander: &mut Expander, assignment: &Assignment, export: bool) -> Result<(), Halt> {
    let Assignment { name, append, is_array, values } = assignment;
    let mut new = if *is_array {
        expander.arguments(values)?
    } else {
        vec![expander.text(values.first().map_or(&[], Vec::as_slice))?]
    };
    let export = export || expander.scope.option('a');
    let variable = expander.scope.variable(name);
    variable.exported |= export;
    if !append {
        variable.values = new.into();
        return Ok(());
    }
    let old = Rc::make_mut(&mut variable.values);
    match old.first_mut().filter(|_| !is_array) {
        Some(text) => {
            text.push_str(&new.concat());
            Ok(Limit::Text.check(text.len())?)
        }
        None => {
            old.append(&mut new);
            Ok(Limit::Words.check(old.len())?)
        }
    }
}
