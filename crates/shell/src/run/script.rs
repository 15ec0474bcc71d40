//! Takes commands one line at a time, from a text or from standard input.

use std::rc::Rc;

use super::{Chunk, Context, Failure, Frame, Outcome, ScriptKind};
use crate::limits::Limit;
use crate::syntax::{ParseError, Parser};
use crate::{Slip, Wait, text};

impl Context<'_> {
    pub(super) fn script(&mut self, source: Rc<str>, offset: usize, line: usize, kind: ScriptKind) -> Outcome {
        Limit::Script.check(source.len())?;
        Limit::Depth.check(self.task.stack.len() / 8)?;
        let mut parser = Parser::new(source.get(offset..).unwrap_or(""), line, true);
        match parser.next_line() {
            Ok(command) => {
                let (end, line) = (source.len() - parser.rest.len(), parser.line);
                self.charge(end - offset);
                if !parser.rest.trim_start().is_empty() {
                    self.push(Frame::Script { source, offset: end, line, kind });
                }
                self.task.stack.extend(command.map(Frame::Run));
            }
            Err(error) => {
                self.syntax_error(error, &parser, &source, kind)?;
                if kind == ScriptKind::Main {
                    self.unwind(0);
                }
            }
        }
        Ok(())
    }

    fn syntax_error(&mut self, error: ParseError, parser: &Parser, source: &str, kind: ScriptKind) -> Outcome {
        let before = source.strip_suffix(parser.rest).unwrap_or("");
        let culprit =
            [before.rsplit('\n').next(), parser.rest.split('\n').next()].map(Option::unwrap_or_default).concat();
        let slip = match &error {
            ParseError::Unexpected(token) => Slip::Unexpected(token.clone()),
            ParseError::Unclosed(keyword) => Slip::Unfinished(Some((*keyword).into())),
            ParseError::Incomplete(Some(end)) => Slip::Unfinished(Some(end.to_string())),
            _ => Slip::Unfinished(None),
        };
        let (message, shown) = match (error, self.is_busybox()) {
            (ParseError::Limit(limit), _) => return Err(limit.into()),
            (ParseError::NotSimulated(what), _) => return Err(Failure::NotSimulated(what.into())),
            (ParseError::Unexpected(token), false) => {
                (format!("syntax error near unexpected token `{token}'"), Some(culprit))
            }
            (ParseError::Unexpected(token), true) => (format!("syntax error: unexpected \"{token}\""), None),
            (ParseError::Incomplete(Some(end)), false) => {
                (format!("unexpected EOF while looking for matching `{end}'"), None)
            }
            (ParseError::Incomplete(Some('"' | '\'')), true) => {
                ("syntax error: unterminated quoted string".into(), None)
            }
            (ParseError::Unclosed(keyword), true) => {
                (format!("syntax error: unexpected end of file (expecting \"{keyword}\")"), None)
            }
            (ParseError::Incomplete(_) | ParseError::Unclosed(_), _) => {
                ("syntax error: unexpected end of file".into(), None)
            }
        };
        let scope = &mut self.task.scope;
        scope.line = parser.line + usize::from(message.ends_with("end of file") && !source.ends_with('\n'));
        let from_argument = kind == ScriptKind::Main && scope.option('c') && !scope.is_busybox();
        let prefix = if from_argument { scope.prefix().replacen(": ", ": -c: ", 1) } else { scope.prefix() };
        let shown = shown.filter(|_| !scope.option('i')).map(|line| format!("{prefix}`{line}'\n")).unwrap_or_default();
        self.write(2, format!("{prefix}{message}\n{shown}").as_bytes());
        self.explain(Rc::new(slip));
        self.status(2);
        Ok(())
    }

    pub(super) fn console(&mut self, mut typed: Vec<u8>) -> Option<Wait> {
        // An unfinished command is parsed again from its start, so it takes twice as much each time.
        let closed = match self.read_until(&self.descriptor(0), Some(typed.len())) {
            Chunk::Data(data) => {
                typed.extend(data);
                false
            }
            Chunk::End if typed.is_empty() => return None,
            Chunk::End => true,
            Chunk::Wait(wait) => {
                let prompt = self
                    .task
                    .scope
                    .option('i')
                    .then(|| if typed.is_empty() { self.task.scope.prompt() } else { "> ".into() });
                self.push(Frame::Console(typed));
                return Some(Wait { prompt, ..wait });
            }
        };
        self.charge(typed.len());
        if let Err(limit) = Limit::Script.check(typed.len()) {
            self.fail(limit.into());
        }
        let source = text::lossy(&typed);
        let mut parser = Parser::new(&source, self.task.scope.line + 1, closed);
        let parsed = parser.next_line();
        let ran_out = matches!(parsed, Err(ParseError::Incomplete(_) | ParseError::Unclosed(_)))
            || parser.rest.is_empty() && !source.ends_with('\n');
        if ran_out && !closed {
            self.push(Frame::Console(typed));
            return None;
        }
        self.push(Frame::Console(Vec::new()));
        match parsed {
            Ok(command) => {
                self.unread(parser.rest.as_bytes());
                self.task.stack.extend(command.map(Frame::Run));
            }
            Err(error) => {
                self.unread(parser.rest.split_once('\n').map_or("", |(_, later_lines)| later_lines).as_bytes());
                self.syntax_error(error, &parser, &source, ScriptKind::Main)
                    .unwrap_or_else(|failure| self.fail(failure));
                if !self.task.is_interactive() {
                    self.unwind(0);
                }
            }
        }
        None
    }
}
