//! "Did you mean this?"

use super::Command;

/// Words from other tools, and the commands that they lead to.
const HABITS: [(&str, &str); 5] = [("list", "get"), ("ps", "get"), ("list", "wait"), ("ps", "wait"), ("rm", "delete")];
const MAX_DISTANCE: usize = 2;

/// What follows `unknown command`: nothing, or the commands that are close.
pub fn commands(typed: &str) -> String {
    let typed = typed.to_lowercase();
    let names = Command::root().children().map(Command::name).chain(["options"]);
    let close = names.filter(|name| {
        let is_near =
            typed.len().abs_diff(name.len()) <= MAX_DISTANCE && strsim::levenshtein(&typed, name) <= MAX_DISTANCE;
        is_near || name.starts_with(&typed) || HABITS.contains(&(&typed, name))
    });
    let lines: String = close.map(|name| format!("\t{name}\n")).collect();
    if lines.is_empty() { lines } else { format!("\n\nDid you mean this?\n{lines}") }
}
