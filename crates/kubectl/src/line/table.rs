//! Every command and flag of the real kubectl, from `data/commands.txt`.

use std::sync::LazyLock;

use crate::Slip;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Bool,
    Int,
    Duration,
    Text,
}

#[derive(Debug)]
pub struct Flag {
    pub name: &'static str,
    pub shorthand: Option<char>,
    pub takes: Type,
    pub default: &'static str,
}

impl Flag {
    /// Its value when it stands alone. Such a flag takes another only after `=`.
    pub fn implied(&self) -> Option<&'static str> {
        match self.name {
            "dry-run" => Some("unchanged"),
            "cascade" => Some("background"),
            "validate" => Some("strict"),
            _ => (self.takes == Type::Bool).then_some("true"),
        }
    }
}

#[derive(Debug)]
pub struct Command {
    /// `create secret tls`. Empty for kubectl itself.
    pub path: &'static str,
    aliases: &'static str,
    pub usage: &'static str,
    pub own_flags: Vec<Flag>,
}

static HELP: Flag = Flag { name: "help", shorthand: Some('h'), takes: Type::Bool, default: "false" };
static UNREAD: Command = Command { path: "", aliases: "", usage: "", own_flags: Vec::new() };
static COMMANDS: LazyLock<Vec<Command>> = LazyLock::new(read);

fn read() -> Vec<Command> {
    let mut commands: Vec<Command> = Vec::new();
    for line in include_str!("../../data/commands.txt").lines() {
        let flag = line.strip_prefix(' ');
        let mut fields = flag.unwrap_or(line).splitn(if flag.is_some() { 4 } else { 3 }, '|');
        let mut next = || fields.next().unwrap_or_default();
        if let (Some(_), Some(command)) = (flag, commands.last_mut()) {
            let (name, shorthand) = (next(), next().chars().next());
            let takes = match next() {
                "bool" => Type::Bool,
                "int" => Type::Int,
                "duration" => Type::Duration,
                _ => Type::Text,
            };
            command.own_flags.push(Flag { name, shorthand, takes, default: next() });
        } else {
            commands.push(Command { path: next(), aliases: next(), usage: next(), own_flags: Vec::new() });
        }
    }
    commands
}

impl Command {
    pub fn root() -> &'static Command {
        COMMANDS.first().unwrap_or(&UNREAD)
    }

    pub fn name(&self) -> &'static str {
        self.path.rsplit(' ').next().unwrap_or_default()
    }

    /// `kubectl create secret tls`
    pub fn title(&self) -> String {
        format!("kubectl {}", self.path).trim_end().to_owned()
    }

    pub fn missing(&self) -> Slip {
        Slip::Missing { command: self.title(), usage: self.usage }
    }

    pub fn unknown_verb(&self, typed: &str) -> Slip {
        let known = self.children().map(Command::name).collect();
        Slip::UnknownVerb { command: self.title(), typed: typed.into(), known }
    }

    pub fn unknown_flag(&'static self, typed: String) -> Slip {
        let known = self.own_flags.iter().chain(&Self::root().own_flags).map(|flag| flag.name).collect();
        Slip::UnknownFlag {
            command: self.title(),
            typed,
            known,
            runs_a_program: self.usage.contains("COMMAND]") || self.path == "exec",
        }
    }

    pub fn children(&self) -> impl Iterator<Item = &'static Command> + use<> {
        let path = self.path;
        COMMANDS
            .iter()
            .skip(1)
            .filter(move |child| child.path.rsplit_once(' ').map_or("", |(parent, _)| parent) == path)
    }

    pub fn child(&self, word: &str) -> Option<&'static Command> {
        self.children()
            .find(|child| child.name() == word || child.aliases.split_terminator(',').any(|alias| alias == word))
    }

    pub fn own_flag(&'static self, name: &str) -> Option<&'static Flag> {
        self.own_flags.iter().find(|flag| flag.name == name)
    }

    pub fn flag(&'static self, name: &str) -> Option<&'static Flag> {
        self.own_flag(name).or_else(|| Self::root().own_flag(name)).or((name == HELP.name).then_some(&HELP))
    }

    /// A global flag loses its shorthand where the command has a flag of the same name.
    pub fn shorthand(&'static self, letter: char) -> Option<&'static Flag> {
        let global = Self::root().own_flags.iter().filter(|flag| self.own_flag(flag.name).is_none());
        self.own_flags.iter().chain(global).chain([&HELP]).find(|flag| flag.shorthand == Some(letter))
    }
}
