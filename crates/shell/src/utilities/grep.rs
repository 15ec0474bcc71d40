//! `grep`

use std::collections::VecDeque;

use regex_lite::Regex;

use super::Arguments;
use super::walk::walk;
use crate::fs::{base_name, join};
use crate::pattern::{Glob, compile, posix_source};
use crate::run::{Context, Event, Failure, Flow, Outcome};
use crate::text::chomp;

#[derive(Clone)]
struct Search {
    arguments: Arguments,
    regex: Regex,
    named: bool,
    before: usize,
    after: usize,
    most: usize,
    path: String,
    number: usize,
    count: usize,
    recent: VecDeque<String>,
    /// Lines of context that are still to be printed.
    trailing: usize,
    /// The number of the line last printed; 0 if it was in an earlier file.
    printed: Option<usize>,
    found: bool,
}

pub fn grep(context: &mut Context, mut arguments: Arguments) -> Outcome {
    let mut patterns: Vec<_> = arguments.values("e").map(String::from).collect();
    if patterns.is_empty() && arguments.operands.is_empty() {
        context.write(2, b"Usage: grep [OPTION]... PATTERNS [FILE]...\nTry 'grep --help' for more information.\n");
        context.status(2);
        return Ok(());
    } else if patterns.is_empty() {
        patterns.push(arguments.operands.remove(0));
    }
    let typed = patterns.join("\n");
    let translate = |pattern: &str| match () {
        () if arguments.has("F") || context.name == "fgrep" => regex_lite::escape(pattern),
        () if arguments.has("P") => pattern.into(),
        () => posix_source(pattern, arguments.has("E") || context.name == "egrep"),
    };
    let (open, close) = if arguments.has("x") {
        ("^(?:", ")$")
    } else if arguments.has("w") {
        (r"\b{start-half}(?:", r")\b{end-half}")
    } else {
        ("", "")
    };
    let source = [open, &typed.split('\n').map(translate).collect::<Vec<_>>().join("|"), close].concat();
    let paths = inputs(context, &arguments)?;
    let around = arguments.number("C")?.unwrap_or(0);
    let mut search = Search {
        regex: compile(&source, &typed, arguments.has("i"))?,
        named: !arguments.has("h")
            && (arguments.has("H")
                || arguments.operands.len() > 1
                || paths.iter().any(|path| !arguments.operands.contains(path))),
        before: arguments.number("B")?.unwrap_or(around),
        after: arguments.number("A")?.unwrap_or(around),
        most: arguments.number("m")?.unwrap_or(usize::MAX),
        path: String::new(),
        number: 0,
        count: 0,
        recent: VecDeque::new(),
        trailing: 0,
        printed: None,
        found: false,
        arguments,
    };
    if paths.is_empty()
        && (search.arguments.has("r") || search.arguments.has("R") || !search.arguments.operands.is_empty())
    {
        return context.verdict(false);
    }
    context.lines(&paths, move |context, event| Ok(search.handle(context, event)))
}

fn inputs(context: &mut Context, arguments: &Arguments) -> Result<Vec<String>, Failure> {
    let mut paths = arguments.operands.clone();
    if arguments.has("r") || arguments.has("R") {
        let roots = if paths.is_empty() { vec![String::new()] } else { std::mem::take(&mut paths) };
        for root in roots {
            if !root.is_empty() && !context.view().is_directory(&root) {
                paths.push(root);
                continue;
            }
            // With a slash, a root that is a link is followed.
            let entries = walk(context, &join(&root, ""), usize::MAX);
            if arguments.has("R") && entries.iter().any(|entry| entry.node.target().is_some()) {
                return Err(Failure::NotSimulated("-R LINK".into()));
            }
            paths.extend(entries.into_iter().filter(|entry| entry.node.is_file()).map(|entry| entry.path));
        }
    }
    let included: Vec<_> = arguments.values("include").map(Glob::new).collect();
    paths.retain(|path| included.is_empty() || included.iter().any(|glob| glob.matches(base_name(path))));
    if arguments.has("s") {
        paths.retain(|path| path == "-" || context.view().read(path).is_ok());
    }
    Ok(paths)
}

impl Search {
    fn handle(&mut self, context: &mut Context, event: Event) -> Flow {
        let has = |flag| self.arguments.has(flag);
        match event {
            Event::Open(path) => {
                self.path = if path == "-" { "(standard input)" } else { path }.into();
                (self.number, self.count, self.trailing, self.printed) = (0, 0, 0, self.printed.map(|_| 0));
                self.recent.clear();
            }
            Event::Data(data) => return self.line(context, chomp(data)),
            Event::Close if has("q") => {}
            Event::Close if has(if self.count > 0 { "l" } else { "L" }) => context.print_line(&self.path),
            Event::Close if has("c") && self.named => context.print(&format!("{}:{}\n", self.path, self.count)),
            Event::Close if has("c") => context.print(&format!("{}\n", self.count)),
            Event::End if context.task.scope.status == 0 || self.found && has("q") => {
                context.status(i32::from(!self.found))
            }
            _ => {}
        }
        Flow::More
    }

    fn line(&mut self, context: &mut Context, line: String) -> Flow {
        self.number += 1;
        context.charge(line.len() * (1 + self.regex.as_str().len() / 8));
        if self.count < self.most && self.regex.is_match(&line) != self.arguments.has("v") {
            self.found = true;
            self.count += 1;
            return self.matched(context, &line);
        } else if self.trailing > 0 {
            self.trailing -= 1;
            self.show(context, self.number, '-', &line);
        } else if self.before > 0 {
            self.recent.push_back(line);
            if self.recent.len() > self.before {
                self.recent.pop_front();
            }
        }
        self.flow()
    }

    fn flow(&self) -> Flow {
        if self.count >= self.most && self.trailing == 0 { Flow::NextFile } else { Flow::More }
    }

    fn matched(&mut self, context: &mut Context, line: &str) -> Flow {
        let has = |flag| self.arguments.has(flag);
        if has("q") {
            return Flow::Stop;
        } else if has("l") || has("L") {
            return Flow::NextFile;
        } else if has("c") {
            return self.flow();
        } else if line.contains('\0') && !has("a") && !context.is_busybox() {
            context.write(2, format!("grep: {}: binary file matches\n", self.path).as_bytes());
            return Flow::NextFile;
        } else if has("o") {
            for found in self.regex.clone().find_iter(line).filter(|found| !found.is_empty()) {
                self.show(context, self.number, ':', found.as_str());
            }
            return self.flow();
        }
        while let Some(earlier) = self.recent.pop_front() {
            self.show(context, self.number - self.recent.len() - 1, '-', &earlier);
        }
        self.show(context, self.number, ':', line);
        self.trailing = self.after;
        self.flow()
    }

    fn show(&mut self, context: &mut Context, number: usize, mark: char, text: &str) {
        let gap = self.printed.replace(number).is_some_and(|last| last == 0 || last + 1 < number);
        let mut line = String::from(if gap && (self.before > 0 || self.after > 0) { "--\n" } else { "" });
        if self.named {
            line += &format!("{}{mark}", self.path);
        }
        if self.arguments.has("n") {
            line += &format!("{number}{mark}");
        }
        context.print_line(&(line + text));
    }
}
