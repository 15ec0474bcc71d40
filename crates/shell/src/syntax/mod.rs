//! The shell language: its tree and its parser.

mod commands;
mod cursor;
mod simple;
mod words;

use std::cell::OnceCell;
use std::rc::Rc;

pub use cursor::{ParseError, Parser};

pub type Word = Vec<Part>;

/// Tells apart the expansions of one command, so that each happens once however often the command is suspended.
pub type PartId = usize;

#[derive(Clone)]
pub enum Part {
    Bare(String),
    Quoted(String),
    DoubleQuoted(Word),
    Parameter(Rc<Parameter>),
    Command(PartId, Rc<Command>),
    /// `<(command)`
    Process(PartId, Rc<Command>),
    Arithmetic(PartId, Word),
}

/// `$name` or `${name[index] operator operands}`.
#[derive(Default)]
pub struct Parameter {
    pub id: PartId,
    pub name: String,
    pub index: Option<Word>,
    /// `#` for the length, `!` for indirection.
    pub prefix: &'static str,
    pub operator: &'static str,
    pub first: Word,
    pub second: Option<Word>,
}

impl Parameter {
    /// `"$name"`
    fn quoted(name: &str) -> Part {
        Part::DoubleQuoted(vec![Part::Parameter(Rc::new(Parameter { name: name.into(), ..Parameter::default() }))])
    }
}

pub type Commands = Rc<[Rc<Command>]>;

pub enum Command {
    Simple(Simple),
    Sequence(Commands),
    /// Each runs if the status so far is a success (`Some(true)`), a failure, or either.
    Chain(Vec<(Option<bool>, Rc<Command>)>),
    Pipeline(Commands),
    Not(Rc<Command>),
    Background(Rc<Command>),
    Subshell(Rc<Command>),
    If {
        test: Rc<Command>,
        then: Rc<Command>,
        otherwise: Option<Rc<Command>>,
    },
    While {
        test: Rc<Command>,
        until: bool,
        body: Rc<Command>,
        step: Option<Rc<Command>>,
    },
    For {
        name: String,
        words: Vec<Word>,
        body: Rc<Command>,
    },
    Case {
        subject: Word,
        arms: Vec<(Vec<Word>, Rc<Command>)>,
    },
    Function(String, Rc<Command>),
    /// `[[ words ]]`
    Conditional(Vec<Word>),
    /// `(( expression ))`
    Arithmetic(Word),
    Redirected(Rc<Command>, Vec<Redirect>),
}

#[derive(Default)]
pub struct Simple {
    pub line: usize,
    pub assignments: Vec<Assignment>,
    pub words: Vec<Word>,
    pub redirects: Vec<Redirect>,
}

pub struct Assignment {
    pub name: String,
    pub append: bool,
    pub is_array: bool,
    pub values: Vec<Word>,
}

#[derive(Clone)]
pub struct Redirect {
    pub descriptor: usize,
    pub operator: &'static str,
    /// A here-document's body comes after the end of the line, so it is set late.
    pub target: Rc<OnceCell<Word>>,
}

impl Redirect {
    fn new(descriptor: usize, operator: &'static str, target: Word) -> Redirect {
        Redirect { descriptor, operator, target: Rc::new(target.into()) }
    }
}

/// The text of a word without quotes or expansions.
pub fn bare(word: &[Part]) -> Option<&str> {
    if let [Part::Bare(text)] = word { Some(text) } else { None }
}

pub fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_ascii_digit()) && text.chars().all(is_name_char)
}

pub fn is_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// `text` as one word of shell source.
pub fn quote(text: &str) -> String {
    format!("'{}'", text.replace('\'', "'\\''"))
}

/// As [`quote`], but a word that needs no quotes gets none.
pub fn quote_if_needed(word: &str) -> String {
    let is_plain = !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "-_=/.,:%+@".contains(c));
    if is_plain { word.into() } else { quote(word) }
}
