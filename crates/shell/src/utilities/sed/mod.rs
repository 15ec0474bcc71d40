//! `sed`

mod script;

use std::rc::Rc;

use super::Arguments;
use crate::limits::Limit;
use crate::run::{Context, Event, Failure, Flow, Outcome};
use crate::text::{chomp, lossy};
use script::{Action, Address, Instruction, Piece, Substitution};

#[derive(Clone, Default)]
struct Editor {
    program: Rc<[Instruction]>,
    quiet: bool,
    /// The suffix for a backup, under `-i`.
    in_place: Option<String>,
    /// For each instruction whose range is open, the line that opened it.
    ranges: Vec<Option<usize>>,
    number: usize,
    space: String,
    hold: String,
    appended: String,
    /// Where the script goes on after `n` or `N`.
    resume: Option<usize>,
    substituted: bool,
    quit: bool,
    /// A line that waits until it is known whether it is the last.
    held_back: Option<Vec<u8>>,
    /// The line had no newline, so none is printed unless more follows.
    unterminated: bool,
    owes_newline: bool,
    path: String,
    printed: String,
}

pub fn sed(context: &mut Context, mut arguments: Arguments) -> Outcome {
    let mut sources: Vec<_> = arguments.values("e").map(String::from).collect();
    for path in arguments.values("f") {
        sources.push(lossy(
            &context.view().read(path).map_err(|error| format!("couldn't open file {path}: {}", error.message()))?,
        ));
    }
    if sources.is_empty() {
        context.required(&arguments)?;
        sources.push(arguments.operands.remove(0));
    }
    if arguments.has("i") && arguments.operands.is_empty() {
        return Err(Failure::Message(4, "no input files".into()));
    }
    let program = script::parse(&sources.join("\n"), arguments.has("E") || arguments.has("r"))?;
    let looks_ahead = program.iter().any(Instruction::needs_last_line);
    let separate = arguments.has("i") || arguments.has("s");
    let mut editor = Editor {
        ranges: program
            .iter()
            .map(|instruction| matches!(instruction.from, Some(Address::Line(0))).then_some(0))
            .collect(),
        program: program.into(),
        quiet: arguments.has("n"),
        in_place: arguments.value("i").map(String::from),
        ..Editor::default()
    };
    context.lines(&arguments.operands, move |context, event| {
        let ends = matches!((event, separate), (Event::Close, true) | (Event::End, _));
        let line = match event {
            Event::Open(path) if separate => {
                (editor.path, editor.number, editor.owes_newline) = (path.into(), 0, false);
                None
            }
            Event::Data(data) if looks_ahead => editor.held_back.replace(data.into()),
            Event::Data(data) => Some(data.into()),
            _ => editor.held_back.take_if(|_| ends),
        };
        if let Some(line) = line.filter(|_| !editor.quit) {
            editor.cycle(context, &line, ends)?;
        }
        editor.flush(context, matches!(event, Event::Close));
        Ok(if editor.quit { Flow::Stop } else { Flow::More })
    })
}

impl Editor {
    fn flush(&mut self, context: &mut Context, closing: bool) {
        let Some(suffix) = &self.in_place else { return context.print(&std::mem::take(&mut self.printed)) };
        if closing {
            let (mut view, path) = (context.view(), &self.path);
            let backup = if suffix.is_empty() {
                Ok(())
            } else {
                view.read(path).and_then(|old| view.write(&[path.as_str(), suffix].concat(), &old))
            };
            if let Err(error) = backup.and_then(|()| view.write(path, std::mem::take(&mut self.printed).as_bytes())) {
                context.file_error("", path, error);
            }
        }
    }

    fn emit(&mut self, text: &str) {
        if !text.is_empty() && std::mem::take(&mut self.owes_newline) {
            self.printed.push('\n');
        }
        self.printed += text;
    }

    fn emit_space(&mut self) {
        self.emit(&[&self.space, "\n"].concat());
        self.owes_newline = self.unterminated && self.printed.pop().is_some();
    }

    fn is_at(&self, address: &Address, last: bool) -> bool {
        match address {
            Address::Line(number) => self.number == *number,
            Address::Last => last,
            Address::Match(regex) => regex.is_match(&self.space),
            Address::Following(_) => false,
        }
    }

    fn selects(&mut self, index: usize, instruction: &Instruction, last: bool) -> bool {
        let Some(from) = &instruction.from else { return true };
        let opened = self.ranges.get(index).copied().flatten();
        let start = opened.or_else(|| self.is_at(from, last).then_some(self.number));
        let (Some(start), Some(to)) = (start, &instruction.to) else { return start.is_some() };
        let closes = match to {
            Address::Line(end) => self.number >= *end,
            Address::Following(count) => self.number - start.min(self.number) >= *count,
            _ => opened.is_some() && self.is_at(to, last),
        };
        if let Some(range) = self.ranges.get_mut(index) {
            *range = (!closes).then_some(start);
        }
        true
    }

    fn cycle(&mut self, context: &mut Context, line: &[u8], last: bool) -> Outcome {
        self.number += 1;
        self.unterminated = !line.ends_with(b"\n");
        let mut index = self.resume.take().unwrap_or_else(|| {
            self.space.clear();
            self.substituted = false;
            0
        });
        self.space += &chomp(line);
        let (program, mut print, started) = (self.program.clone(), !self.quiet, context.system.steps);
        while let Some(instruction) = program.get(index) {
            context.charge(64 + self.space.len());
            Limit::Steps.check(context.system.steps - started)?;
            Limit::File
                .check(self.space.len().max(self.hold.len()).max(self.printed.len()).max(self.appended.len()))?;
            let selected = self.selects(index, instruction, last) != instruction.negated;
            let range_is_open = self.ranges.get(index).is_some_and(Option::is_some);
            index += 1;
            match &instruction.action {
                Action::Block(end) if !selected => index = *end,
                _ if !selected => {}
                Action::Substitute(substitution) => self.substitute(substitution)?,
                Action::Text('a', text) => self.appended += text,
                Action::Text('i', text) => self.emit(text),
                Action::Text(_, text) => {
                    self.emit(if range_is_open { "" } else { text });
                    (print, index) = (false, usize::MAX);
                }
                Action::Translate(pairs) => {
                    self.space = self
                        .space
                        .chars()
                        .map(|c| pairs.iter().find(|(from, _)| *from == c).map_or(c, |pair| pair.1))
                        .collect();
                }
                Action::Jump { to, if_substituted, .. } if !if_substituted || std::mem::take(&mut self.substituted) => {
                    index = *to;
                }
                Action::Letter(letter @ ('d' | 'q' | 'Q')) => {
                    (print, self.quit, index) = (print && *letter == 'q', *letter != 'd', usize::MAX)
                }
                Action::Letter('n' | 'N') if last => break,
                Action::Letter(letter @ ('n' | 'N')) => {
                    self.await_line(*letter == 'N', index);
                    return Ok(());
                }
                Action::Letter(letter) => self.simple(*letter),
                _ => {}
            }
        }
        if print {
            self.emit_space();
        }
        let appended = std::mem::take(&mut self.appended);
        self.emit(&appended);
        Ok(())
    }

    fn await_line(&mut self, joined: bool, index: usize) {
        self.resume = Some(index);
        if joined {
            return self.space.push('\n');
        } else if !self.quiet {
            self.emit_space();
        }
        self.space.clear();
    }

    fn simple(&mut self, letter: char) {
        match letter {
            'p' => self.emit_space(),
            '=' => self.emit(&format!("{}\n", self.number)),
            'h' => self.hold.clone_from(&self.space),
            'g' => self.space.clone_from(&self.hold),
            'H' => self.hold.extend(["\n", &self.space]),
            'G' => self.space.extend(["\n", &self.hold]),
            'x' => std::mem::swap(&mut self.space, &mut self.hold),
            _ => {}
        }
    }

    fn substitute(&mut self, substitution: &Substitution) -> Result<(), Failure> {
        let (mut result, mut end) = (String::new(), None);
        let matches = substitution.regex.captures_iter(&self.space).skip(substitution.occurrence.saturating_sub(1));
        for groups in matches.take(if substitution.global { usize::MAX } else { 1 }) {
            let Some(whole) = groups.get(0) else { continue };
            result += self.space.get(end.replace(whole.end()).unwrap_or(0)..whole.start()).unwrap_or("");
            for piece in &substitution.replacement {
                result += match piece {
                    Piece::Text(text) => text,
                    Piece::Group(number) => groups.get(*number).map_or("", |group| group.as_str()),
                };
                Limit::File.check(result.len())?;
            }
        }
        if let Some(end) = end {
            self.space = result + self.space.get(end..).unwrap_or("");
            self.substituted = true;
            if substitution.print {
                self.emit_space();
            }
        }
        Ok(())
    }
}
