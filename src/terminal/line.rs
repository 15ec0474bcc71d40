//! The command being typed, and readline's ways of changing it.

use view::Completions;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    pub before: String,
    /// What follows the cursor.
    pub after: String,
}

impl Line {
    /// `cursor` counts UTF-16 units, as the browser does.
    pub fn new(text: &str, cursor: u32) -> Self {
        let units: Vec<u16> = text.encode_utf16().collect();
        let (before, after) = units.split_at(units.len().min(cursor as usize));
        Self { before: String::from_utf16_lossy(before), after: String::from_utf16_lossy(after) }
    }

    pub fn at_end(text: &str) -> Self {
        Self { before: text.to_owned(), after: String::new() }
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    pub fn cursor(&self) -> u32 {
        self.before.encode_utf16().count() as u32
    }

    /// Removes the word before the cursor, and returns it.
    pub fn cut_word(&mut self) -> String {
        let kept = self.before.trim_end().trim_end_matches(|letter: char| !letter.is_whitespace()).len();
        self.before.split_off(kept)
    }

    /// Types as much as all completions agree on. False if that is nothing new, so that they should be listed.
    pub fn complete(&mut self, completions: &Completions) -> bool {
        let Some(shared) = completions.items.iter().map(|item| item.insert.as_str()).reduce(shared_start) else {
            return true;
        };
        let Self { before: kept, after: typed } = Self::new(&self.before, completions.from);
        let advances = shared.len() > typed.len() || completions.items.len() == 1;
        if advances {
            self.before = kept + shared;
        }
        advances
    }
}

fn shared_start<'a>(one: &'a str, other: &'a str) -> &'a str {
    let length = one.chars().zip(other.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum();
    one.get(..length).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use view::Completion;

    fn completions(from: u32, words: &[&str]) -> Completions {
        let item = |word: &&str| Completion { label: (*word).into(), insert: (*word).into(), detail: String::new() };
        Completions { from, items: words.iter().map(item).collect() }
    }

    #[test]
    fn completion_types_the_shared_start_and_then_asks_for_a_list() {
        let choices = completions(7, &["한글-하나", "한글-둘"]);
        let mut line = Line::new("cat 😀 한 | wc", 8);
        assert!(line.complete(&choices));
        assert_eq!((line.text().as_str(), line.cursor()), ("cat 😀 한글- | wc", 10));
        assert!(!line.complete(&choices));
    }

    #[test]
    fn a_word_is_cut_with_the_spaces_after_it() {
        let mut line = Line::at_end("k get pods  ");
        assert_eq!((line.cut_word().as_str(), line.before.as_str()), ("pods  ", "k get "));
    }
}
