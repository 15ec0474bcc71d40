//! What the terminal has printed, and what it is waiting for.

use std::collections::VecDeque;
use std::rc::Rc;
use view::{Chunk, EditorRequest, Stream};

pub const LINE_LIMIT: usize = 5000;

#[derive(Clone)]
pub struct Scrollback {
    pub chunks: VecDeque<Rc<Chunk>>,
    /// How many chunks came before the first one that is kept. It gives each a lasting number.
    pub passed: usize,
    /// Older output was dropped at the limit.
    pub cut: bool,
    lines: usize,
    /// `None` while a command runs.
    pub prompt: Option<String>,
    pub editor: Option<Rc<EditorRequest>>,
}

impl Default for Scrollback {
    fn default() -> Self {
        Self { chunks: VecDeque::new(), passed: 0, cut: false, lines: 0, prompt: Some("$ ".into()), editor: None }
    }
}

/// Chunks never change, and are only replaced from some place to the end.
impl PartialEq for Scrollback {
    fn eq(&self, other: &Self) -> bool {
        (self.passed, self.chunks.back().map(Rc::as_ptr), &self.prompt, &self.editor)
            == (other.passed, other.chunks.back().map(Rc::as_ptr), &other.prompt, &other.editor)
    }
}

impl Scrollback {
    pub fn apply(&mut self, mut change: view::Terminal) {
        if change.clear {
            // What stays the same, as in a drag through time, is not drawn anew.
            let same = self.chunks.iter().zip(&change.output).take_while(|(old, new)| ***old == **new).count();
            if same == 0 {
                self.clear();
            }
            self.chunks.truncate(same);
            change.output.drain(..same);
            (self.lines, self.cut) = (self.chunks.iter().map(|chunk| lines(chunk)).sum(), false);
        }
        change.output.into_iter().for_each(|chunk| self.push(chunk));
        self.prompt = change.prompt;
        self.editor = change.editor.map(Rc::new);
    }

    pub fn clear(&mut self) {
        self.passed += std::mem::take(&mut self.chunks).len();
        (self.lines, self.cut) = (0, false);
    }

    /// Prints something of the page's own, such as the choices for a completion.
    pub fn print(&mut self, stream: Stream, text: String) {
        self.push(Chunk { stream, text, why: None });
    }

    /// A command is waiting for the clock or for input.
    pub fn waits(&self) -> bool {
        self.prompt.is_none() && self.editor.is_none()
    }

    fn push(&mut self, mut chunk: Chunk) {
        if let Some((end, _)) = chunk.text.rmatch_indices('\n').nth(LINE_LIMIT) {
            chunk.text.drain(..=end);
            self.cut = true;
        }
        self.lines += lines(&chunk);
        self.chunks.push_back(Rc::new(chunk));
        while self.lines > LINE_LIMIT
            && let Some(oldest) = self.chunks.pop_front()
        {
            self.lines -= lines(&oldest);
            self.passed += 1;
            self.cut = true;
        }
    }
}

fn lines(chunk: &Chunk) -> usize {
    chunk.text.matches('\n').count().max(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_last_lines_of_a_flood_are_kept() {
        let mut scrollback = Scrollback::default();
        scrollback.print(Stream::Echo, "$ seq\n".into());
        assert!(!scrollback.cut);
        scrollback.print(Stream::Output, (0..LINE_LIMIT + 2).map(|number| format!("{number}\n")).collect());
        assert!(scrollback.cut);
        assert_eq!((scrollback.passed, scrollback.chunks.len()), (1, 1));
        assert!(scrollback.chunks[0].text.starts_with("2\n3\n"));
    }
}
