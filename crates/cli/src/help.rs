//! `--help` in Korean. The English is in the comments on the arguments.

use clap::builder::StyledStr;
use clap::{Arg, Command};

/// Each English text on a line, and its Korean on the next.
const KOREAN: &str = include_str!("help.ko.txt");
const KOREAN_TEMPLATE: &str = "{about-with-newline}\n사용법: {usage}\n\n{all-args}{after-help}";

/// Clap prints help as soon as it meets `--help`, so `--lang` has to be looked for beforehand.
pub fn in_language_asked_for(command: Command) -> Command {
    let words: Vec<_> = std::env::args_os().take_while(|word| word != "--").collect();
    let is_korean =
        words.iter().any(|word| word == "--lang=ko") || words.windows(2).any(|pair| pair == ["--lang", "ko"]);
    if is_korean { in_korean(command) } else { command }
}

fn in_korean(mut command: Command) -> Command {
    // This adds clap's own `help`, `--help` and `--version`.
    command.build();
    translated(command)
}

fn translated(command: Command) -> Command {
    let argument = |argument: Arg| {
        let (help, heading) = (korean(argument.get_help()), if argument.is_positional() { "인자" } else { "옵션" });
        // Under a heading of ours, positional arguments would be sorted by name.
        let place = argument.get_index().unwrap_or(argument.get_display_order());
        argument.help(help.unwrap_or_default()).help_heading(heading).display_order(place)
    };
    let (about, after) = (korean(command.get_about()), korean(command.get_after_help()));
    let command = command.about(about.unwrap_or_default()).help_template(KOREAN_TEMPLATE);
    let command = if let Some(after) = after { command.after_help(after) } else { command };
    command.subcommand_help_heading("명령").mut_args(argument).mut_subcommands(translated)
}

/// The English, where there is no translation.
fn korean(english: Option<&StyledStr>) -> Option<String> {
    let english = english?.to_string();
    Some(KOREAN.lines().skip_while(|line| *line != english).nth(1).map_or(english.clone(), String::from))
}

#[cfg(test)]
mod tests {
    use super::*;
    use clap::CommandFactory;
    use std::collections::BTreeSet;

    fn texts(command: &Command) -> BTreeSet<String> {
        let own = command.get_arguments().map(Arg::get_help).chain([command.get_about()]);
        let own = own.map(|text| text.expect("everything has help")).chain(command.get_after_help());
        own.map(ToString::to_string).chain(command.get_subcommands().flat_map(texts)).collect()
    }

    #[test]
    fn exactly_the_texts_of_the_help_are_translated() {
        let mut command = crate::Podlab::command();
        command.build();
        let listed = KOREAN.lines().filter(|line| !line.is_empty()).step_by(2).map(String::from).collect();
        assert_eq!(texts(&command), listed);
        assert!(texts(&in_korean(command)).iter().all(|text| !text.is_ascii()));
    }
}
