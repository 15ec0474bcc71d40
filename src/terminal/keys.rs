//! The keys of bash, in the terminal's text box.

use super::line::Line;
use crate::workbench::Workbench;
use std::cell::RefCell;
use std::rc::Rc;
use view::{Action, Reply, Request, Stream, TerminalInput};
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlTextAreaElement, KeyboardEvent};

#[derive(Default)]
pub struct Memory {
    /// The age of the command that is recalled from history, or found by the search.
    pub recalled: Option<usize>,
    /// What was being typed before that.
    draft: String,
    /// After Ctrl-R, the box holds what to search for.
    pub searching: bool,
    /// The last text that was cut, for Ctrl-Y.
    cut: String,
    /// Escape was the last key, so Tab leaves the box.
    escaped: bool,
}

#[derive(Clone)]
pub struct Keys {
    pub bench: Workbench,
    pub input: HtmlTextAreaElement,
    pub memory: Rc<RefCell<Memory>>,
}

pub fn signal(bench: &Workbench, input: TerminalInput) {
    bench.send(Request::Act(Action::Terminal(input)));
}

/// Such as `Enter`, `^r` or `M-.`. Letters go by their place on the keyboard if the layout is not Latin.
fn key_name(event: &KeyboardEvent) -> String {
    let key = event.key();
    let letter = || match event.code().strip_prefix("Key") {
        Some(letter) if !key.is_ascii() => letter.to_ascii_lowercase(),
        _ => key.clone(),
    };
    match (event.ctrl_key(), event.alt_key(), event.shift_key() || event.meta_key()) {
        (false, false, false) => key,
        (true, false, false) => format!("^{}", letter()),
        (false, true, false) => format!("M-{}", letter()),
        _ => String::new(),
    }
}

impl Keys {
    /// False if the key is left to the browser.
    pub fn press(&self, event: &KeyboardEvent) -> bool {
        let key = key_name(event);
        let escaped = std::mem::replace(&mut self.memory.borrow_mut().escaped, key == "Escape");
        if self.memory.borrow().searching && self.press_in_search(&key) {
            return true;
        }
        let mut line = self.line();
        let empty = line.before.is_empty() && line.after.is_empty();
        match key.as_str() {
            "Enter" => self.bench.enter_command(self.take()),
            "Tab" if !empty && !escaped => spawn_local(self.clone().complete(line)),
            "ArrowUp" | "^p" if !line.before.contains('\n') || self.shows_recalled() => self.recall(1),
            "ArrowDown" if !line.after.contains('\n') => self.recall(-1),
            // With a selection, Ctrl-C copies.
            "^c" if self.input.selection_start() == self.input.selection_end() => self.interrupt(),
            "^d" if empty => signal(&self.bench, TerminalInput::EndOfInput),
            "^l" => self.bench.update(|state| Rc::make_mut(&mut state.scrollback).clear()),
            "^r" => {
                let draft = self.take();
                let mut memory = self.memory.borrow_mut();
                (memory.draft, memory.searching) = (draft, true);
            }
            _ => return self.edit(&key, &mut line).then(|| self.show(&line)).is_some(),
        }
        true
    }

    fn edit(&self, key: &str, line: &mut Line) -> bool {
        let cut = &mut self.memory.borrow_mut().cut;
        match key {
            "^a" => *line = Line::new(&line.text(), 0),
            "^e" => *line = Line::at_end(&line.text()),
            "^d" => line.after = line.after.chars().skip(1).collect(),
            "^u" => *cut = std::mem::take(&mut line.before),
            "^k" => *cut = std::mem::take(&mut line.after),
            "^w" | "M-Backspace" => *cut = line.cut_word(),
            "^y" => line.before.push_str(cut),
            "M-." => {
                line.before.extend(self.bench.state().work.history.get(0).and_then(|last| last.rsplit(' ').next()))
            }
            _ => return false,
        }
        true
    }

    /// False if the key is not the search's, or ends it and then has its usual meaning.
    fn press_in_search(&self, key: &str) -> bool {
        let recalled = self.memory.borrow().recalled;
        match key {
            "^r" => self.search(recalled.map_or(0, |age| age + 1)),
            "^c" | "^g" => self.end_search(None),
            "Enter" | "Escape" | "Tab" | "ArrowLeft" | "ArrowRight" | "ArrowUp" | "ArrowDown" | "^a" | "^e" => {
                self.end_search(recalled);
                return !matches!(key, "Enter" | "^a");
            }
            _ => return false,
        }
        true
    }

    pub fn search(&self, age: usize) {
        let mut memory = self.memory.borrow_mut();
        if memory.searching {
            let found = self.bench.state().work.history.search(&self.input.value(), age);
            // Searching on past the oldest match stays on it.
            memory.recalled = found.or(memory.recalled.filter(|_| age > 0));
        }
    }

    fn end_search(&self, found: Option<usize>) {
        self.memory.borrow_mut().searching = false;
        self.show_history(found);
    }

    fn recall(&self, older: isize) {
        let recalled = self.memory.borrow().recalled;
        let Some(age) = recalled else {
            self.memory.borrow_mut().draft = self.input.value();
            return if older > 0 {
                self.show_history(Some(0))
            };
        };
        let age = age.checked_add_signed(older);
        if age.is_none_or(|age| self.bench.state().work.history.get(age).is_some()) {
            self.show_history(age);
        }
    }

    /// Shows a command of the history, or else the draft.
    fn show_history(&self, age: Option<usize>) {
        let (state, mut memory) = (self.bench.state(), self.memory.borrow_mut());
        let command = age.and_then(|age| state.work.history.get(age));
        memory.recalled = command.and(age);
        self.show(&Line::at_end(command.unwrap_or(&memory.draft)));
    }

    fn shows_recalled(&self) -> bool {
        let recalled = self.memory.borrow().recalled;
        recalled.is_some_and(|age| self.bench.state().work.history.get(age) == Some(&self.input.value()))
    }

    fn interrupt(&self) {
        let text = self.take();
        if !text.is_empty() {
            self.print(&text, None);
        }
        signal(&self.bench, TerminalInput::Interrupt);
    }

    async fn complete(self, mut line: Line) {
        for reply in self.bench.clone().ask(Request::CompleteCommand(line.before.clone())).await {
            // The answer is of no use if typing went on meanwhile.
            if let Reply::CommandCompletions(completions) = reply
                && line == self.line()
            {
                if line.complete(&completions) {
                    self.show(&line);
                } else {
                    let labels: Vec<&str> = completions.items.iter().map(|item| item.label.as_str()).collect();
                    self.print(&line.text(), Some(labels.join("  ")));
                }
            }
        }
    }

    /// Leaves a line that was not run in the log, and perhaps a remark below it.
    fn print(&self, line: &str, remark: Option<String>) {
        self.bench.update(|state| {
            let scrollback = Rc::make_mut(&mut state.scrollback);
            let prompt = scrollback.prompt.clone().unwrap_or_default();
            scrollback.print(Stream::Echo, format!("{prompt}{line}\n"));
            if let Some(remark) = remark {
                scrollback.print(Stream::Echo, remark + "\n");
            }
        });
    }

    fn line(&self) -> Line {
        Line::new(&self.input.value(), self.input.selection_start().ok().flatten().unwrap_or_default())
    }

    fn show(&self, line: &Line) {
        self.input.set_value(&line.text());
        self.input.set_selection_range(line.cursor(), line.cursor()).ok();
    }

    /// Empties the box.
    fn take(&self) -> String {
        let text = self.input.value();
        self.input.set_value("");
        self.memory.borrow_mut().recalled = None;
        text.strip_suffix('\n').unwrap_or(&text).to_owned()
    }
}
