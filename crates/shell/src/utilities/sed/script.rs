//! Reads a `sed` script into a flat list of instructions.

use std::collections::BTreeMap;

use regex_lite::Regex;

use crate::pattern::{compile, posix_source};
use crate::run::Failure;
use crate::text::{lossy, split_while, unescape};

pub enum Address {
    Line(usize),
    Last,
    Match(Regex),
    /// `,+N`
    Following(usize),
}

pub enum Piece {
    Text(String),
    Group(usize),
}

pub struct Substitution {
    pub regex: Regex,
    pub replacement: Vec<Piece>,
    pub occurrence: usize,
    pub global: bool,
    pub print: bool,
}

pub enum Action {
    Substitute(Substitution),
    /// `a`, `i` or `c`.
    Text(char, String),
    Translate(Vec<(char, char)>),
    /// `{`, with the index that follows its `}`.
    Block(usize),
    Label(String),
    Jump {
        label: String,
        /// The index of the label, or the end if there is none.
        to: usize,
        if_substituted: bool,
    },
    Letter(char),
}

pub struct Instruction {
    pub from: Option<Address>,
    pub to: Option<Address>,
    pub negated: bool,
    pub action: Action,
}

impl Instruction {
    pub fn needs_last_line(&self) -> bool {
        matches!(
            (&self.from, &self.to, &self.action),
            (Some(Address::Last), ..) | (_, Some(Address::Last), _) | (.., Action::Letter('n' | 'N'))
        )
    }
}

fn resolve_jumps(mut program: Vec<Instruction>) -> Result<Vec<Instruction>, Failure> {
    let mut labels = BTreeMap::new();
    for (index, instruction) in program.iter().enumerate() {
        if let Action::Label(name) = &instruction.action {
            labels.entry(name.clone()).or_insert(index);
        }
    }
    labels.insert(String::new(), program.len());
    for instruction in &mut program {
        if let Action::Jump { label, to, .. } = &mut instruction.action {
            *to = *labels
                .get(label)
                .ok_or_else(|| Failure::Message(4, format!("can't find label for jump to `{label}'")))?;
        }
    }
    Ok(program)
}

pub fn parse(source: &str, extended: bool) -> Result<Vec<Instruction>, Failure> {
    let mut reader = Reader { source, rest: source, extended, last_pattern: String::new() };
    let (mut program, mut blocks) = (Vec::<Instruction>::new(), Vec::new());
    loop {
        reader.take(|c| c.is_whitespace() || c == ';');
        if reader.rest.is_empty() {
            return if blocks.is_empty() {
                resolve_jumps(program)
            } else {
                Err("-e expression #1, char 0: unmatched `{'".into())
            };
        }
        let from = reader.address()?;
        let to = if reader.eat(',') { reader.address()? } else { None };
        let negated = reader.take(|c| c == ' ' || c == '!').contains('!');
        let (action, next) = (reader.action()?, program.len());
        match action {
            Action::Block(_) => blocks.push(next),
            Action::Letter('}') => {
                blocks
                    .pop()
                    .and_then(|open| program.get_mut(open))
                    .ok_or_else(|| reader.error("unexpected `}'"))?
                    .action = Action::Block(next);
            }
            _ => {}
        }
        program.push(Instruction { from, to, negated, action });
    }
}

struct Reader<'s> {
    source: &'s str,
    rest: &'s str,
    extended: bool,
    last_pattern: String,
}

impl<'s> Reader<'s> {
    fn error(&self, message: &str) -> Failure {
        format!("-e expression #1, char {}: {message}", self.source.len() - self.rest.len()).into()
    }

    fn take(&mut self, keep: fn(char) -> bool) -> &'s str {
        let taken;
        (taken, self.rest) = split_while(self.rest, keep);
        taken
    }

    fn next(&mut self) -> Option<char> {
        self.rest.chars().next().filter(|c| self.eat(*c))
    }

    fn eat(&mut self, c: char) -> bool {
        self.rest.strip_prefix(c).map(|rest| self.rest = rest).is_some()
    }

    /// The text up to `delimiter`, which a backslash or, in a pattern, brackets hide.
    fn delimited(&mut self, delimiter: char, is_pattern: bool, what: &str) -> Result<String, Failure> {
        let (mut text, mut in_brackets) = (String::new(), false);
        loop {
            match self.next().ok_or_else(|| self.error(&format!("unterminated {what}")))? {
                c if c == delimiter && !in_brackets => return Ok(text),
                '\\' if self.eat(delimiter) => text.push(delimiter),
                '\\' if !in_brackets => text.extend(['\\'].into_iter().chain(self.next())),
                c => {
                    in_brackets = is_pattern && (c == '[' || in_brackets && c != ']');
                    text.push(c);
                }
            }
        }
    }

    fn regex(&mut self, pattern: String, ignore_case: bool) -> Result<Regex, Failure> {
        if !pattern.is_empty() {
            self.last_pattern = pattern;
        }
        compile(&posix_source(&self.last_pattern, self.extended), &self.last_pattern, ignore_case).map_err(|failure| {
            match failure {
                Failure::Message(_, message) => self.error(&message),
                other => other,
            }
        })
    }

    fn address(&mut self) -> Result<Option<Address>, Failure> {
        let delimiter = if self.eat('\\') { self.next() } else { self.eat('/').then_some('/') };
        if let Some(delimiter) = delimiter {
            let (pattern, ignore_case) = (self.delimited(delimiter, true, "address regex")?, self.eat('I'));
            return Ok(Some(Address::Match(self.regex(pattern, ignore_case)?)));
        }
        let kind = if self.eat('+') { Address::Following } else { Address::Line };
        Ok(self.take(|c| c.is_ascii_digit()).parse().ok().map(kind).or_else(|| self.eat('$').then_some(Address::Last)))
    }

    fn action(&mut self) -> Result<Action, Failure> {
        let letter = self.next().ok_or_else(|| self.error("missing command"))?;
        let mut label = || self.take(|c| c != ';' && c != '\n').trim().to_string();
        Ok(match letter {
            ':' => Action::Label(label()),
            'b' | 't' => Action::Jump { label: label(), to: 0, if_substituted: letter == 't' },
            '#' => Action::Label(["#", self.take(|c| c != '\n')].concat()),
            '{' => Action::Block(0),
            's' => Action::Substitute(self.substitution()?),
            'y' => {
                let delimiter = self.next().unwrap_or('/');
                let mut set =
                    || self.delimited(delimiter, false, "`y' command").map(|set| lossy(&unescape(&set, false).0));
                Action::Translate(set()?.chars().zip(set()?.chars()).collect())
            }
            'a' | 'i' | 'c' => Action::Text(letter, self.text()),
            _ if "}dpqQ=nNhHgGx".contains(letter) => Action::Letter(letter),
            _ if "~DPlrRwWzeFT".contains(letter) => return Err(Failure::NotSimulated(format!("'{letter}'"))),
            _ => return Err(self.error(&format!("unknown command: `{letter}'"))),
        })
    }

    fn text(&mut self) -> String {
        self.take(|c| c == ' ');
        if self.eat('\\') {
            self.eat('\n');
        }
        let mut text = String::new();
        while let Some(c) = self.next().filter(|c| *c != '\n') {
            text.push(if c == '\\' { self.next().map_or(c, escaped) } else { c });
        }
        text + "\n"
    }

    fn substitution(&mut self) -> Result<Substitution, Failure> {
        let delimiter = self.next().unwrap_or('/');
        let (pattern, with) =
            (self.delimited(delimiter, true, "`s' command")?, self.delimited(delimiter, false, "`s' command")?);
        let flags = self.take(|c| c.is_ascii_digit() || "gpiI ".contains(c));
        if !self.rest.starts_with([';', '\n', '}', '#']) && self.next().is_some() {
            return Err(self.error("unknown option to `s'"));
        }
        let regex = self.regex(pattern, flags.contains(['i', 'I']))?;
        let (mut replacement, mut chars) = (Vec::new(), with.chars());
        while let Some(c) = chars.next() {
            replacement.push(match (c, if c == '\\' { chars.next() } else { None }) {
                ('&', _) => Piece::Group(0),
                (_, Some(digit @ '0'..='9')) => match digit as usize - '0' as usize {
                    number if number < regex.captures_len() => Piece::Group(number),
                    _ => return Err(self.error(&format!("invalid reference \\{digit} on `s' command's RHS"))),
                },
                (_, Some(case @ ('U' | 'L' | 'u' | 'l'))) => return Err(Failure::NotSimulated(format!("\\{case}"))),
                (_, next) => Piece::Text(next.map_or(c, escaped).into()),
            });
        }
        let occurrence = flags.trim_matches(|c: char| !c.is_ascii_digit()).parse().unwrap_or(1);
        Ok(Substitution { regex, replacement, occurrence, global: flags.contains('g'), print: flags.contains('p') })
    }
}

fn escaped(c: char) -> char {
    match c {
        'n' => '\n',
        't' => '\t',
        'r' => '\r',
        other => other,
    }
}
