//! `--help`: a sentence and examples of our own from `data/help.txt`, with the real usage and flags.

use crate::context::Context;
use crate::line::{Command, Flag};
use crate::verbs::{self, flag_rules};

/// A line of `PATH|ENGLISH|KOREAN`, then its examples, indented. Headings are entries whose path starts with `#`.
const TEXTS: &str = include_str!("../data/help.txt");

fn entry(path: &str, korean: bool) -> (&'static str, Vec<&'static str>) {
    let mut lines = TEXTS.lines().skip_while(|line| line.split('|').next() != Some(path));
    let sentence = lines.next().and_then(|line| line.split('|').nth(1 + usize::from(korean))).unwrap_or_default();
    (sentence, lines.take_while(|line| line.starts_with(' ')).collect())
}

fn flag_line(flag: &Flag) -> String {
    let short = flag.shorthand.map_or("    ".into(), |letter| format!("-{letter}, "));
    let default = if flag.default.is_empty() { "''" } else { flag.default };
    format!("  {short}--{}={default}", flag.name)
}

pub fn print(cx: &mut Context) {
    let (command, korean) = (cx.line.command, cx.env.speaks_korean());
    let (sentence, examples) = entry(command.path, korean);
    // `kubectl options` lists the global flags, and `kubectl` alone the commands.
    let is_options = command.path.is_empty() && !cx.line.args.is_empty();
    let (present, absent): (Vec<&Command>, Vec<&Command>) =
        command.children().filter(|_| !is_options).partition(|child| verbs::is_simulated(child));
    let (flags, missing): (Vec<&Flag>, Vec<&Flag>) = command
        .own_flags
        .iter()
        .filter(|_| !command.path.is_empty() || is_options)
        .partition(|flag| flag_rules::offers(command, flag.name));
    let commands = present.iter().map(|child| format!("  {:<20} {}", child.name(), entry(child.path, korean).0));
    let missing = missing.iter().filter(|flag| !flag_rules::is_deprecated(flag.name));
    let lacking: Vec<String> =
        absent.iter().map(|child| child.name().into()).chain(missing.map(|flag| format!("--{}", flag.name))).collect();
    let sections: [(&str, Vec<String>); 5] = [
        ("#examples", examples.iter().map(|example| format!("  kubectl{example}")).collect()),
        ("#commands", commands.collect()),
        ("#flags", flags.iter().map(|flag| flag_line(flag)).collect()),
        ("#lacking", lacking.chunks(6).map(|names| format!("  {}", names.join(", "))).collect()),
        ("#usage", vec![format!("  {}", command.usage)]),
    ];
    cx.say(sentence);
    for (heading, lines) in sections.iter().filter(|(_, lines)| !lines.is_empty()) {
        cx.say(&format!("\n{}:\n{}", entry(heading, korean).0, lines.join("\n")));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::line::Line;

    fn check(command: &'static Command) {
        let (english, examples) = entry(command.path, false);
        assert!(!english.is_empty(), "{} has no help", command.title());
        assert!(!entry(command.path, true).0.is_ascii(), "{} has no Korean help", command.title());
        for example in examples {
            let own = example.split(" > ").next().unwrap();
            let words: Vec<String> = own.split_whitespace().map(String::from).collect();
            let line = Line::parse(&words).unwrap_or_else(|error| panic!("{example}: {error}"));
            assert!(line.command.path.starts_with(command.path), "{example} is no example of {}", command.title());
        }
        command.children().filter(|child| verbs::is_simulated(child)).for_each(check);
    }

    #[test]
    fn every_simulated_command_has_both_languages_and_examples_that_parse() {
        check(Command::root());
    }
}
