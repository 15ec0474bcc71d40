//! The commands that were entered, oldest first.

use serde::{Deserialize, Serialize};

const LIMIT: usize = 500;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct History(Vec<String>);

impl History {
    pub fn push(&mut self, line: &str) {
        if !line.trim().is_empty() && self.get(0) != Some(line) {
            self.0.push(line.to_owned());
            self.0.drain(..self.0.len().saturating_sub(LIMIT));
        }
    }

    /// Counts back from the newest, which has age 0.
    pub fn get(&self, age: usize) -> Option<&str> {
        self.0.iter().rev().nth(age).map(String::as_str)
    }

    /// The age of the newest command that has `query` in it and is at least as old as `age`.
    pub fn search(&self, query: &str, age: usize) -> Option<usize> {
        self.0.iter().rev().enumerate().skip(age).find(|(_, line)| line.contains(query)).map(|(age, _)| age)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blanks_and_repeats_are_left_out_and_search_goes_backwards() {
        let mut history = History::default();
        for line in ["k get pods", " ", "ls", "ls", "k get nodes"] {
            history.push(line);
        }
        assert_eq!([0, 1, 3].map(|age| history.search("get", age)), [Some(0), Some(2), None]);
    }

    #[test]
    fn the_oldest_commands_are_dropped_at_the_limit() {
        let mut history = History::default();
        (0..=LIMIT).for_each(|number| history.push(&number.to_string()));
        assert_eq!((history.get(LIMIT - 1), history.get(LIMIT)), (Some("1"), None));
    }
}
