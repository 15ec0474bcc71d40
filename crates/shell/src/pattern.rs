//! Glob patterns, and POSIX regular expressions in terms of `regex_lite`.

use regex_lite::{Regex, RegexBuilder};

use crate::run::Failure;

/// Whether a character is in the class `[:name:]`.
pub fn in_class(name: &str, c: char) -> bool {
    match name {
        "alpha" => c.is_ascii_alphabetic(),
        "digit" => c.is_ascii_digit(),
        "alnum" => c.is_ascii_alphanumeric(),
        "upper" => c.is_ascii_uppercase(),
        "lower" => c.is_ascii_lowercase(),
        "space" => c.is_ascii_whitespace() || c == '\x0b',
        "blank" => c == ' ' || c == '\t',
        "punct" => c.is_ascii_punctuation(),
        "xdigit" => c.is_ascii_hexdigit(),
        "graph" => c.is_ascii_graphic(),
        "print" => c.is_ascii_graphic() || c == ' ',
        "cntrl" => c.is_ascii_control(),
        _ => false,
    }
}

/// The inside of a bracket expression whose `[` has been read, and what follows it.
fn bracket(text: &str) -> Option<(&str, &str)> {
    let body = text.strip_prefix(['^', '!']).unwrap_or(text);
    let mut rest = body.strip_prefix(']').unwrap_or(body);
    while !rest.starts_with(']') {
        let class = rest.strip_prefix("[:").and_then(|class| class.split_once(":]"));
        rest = class.map(|(_, after)| after).or(rest.get(rest.chars().next()?.len_utf8()..))?;
    }
    Some((text.strip_suffix(rest)?, rest.get(1..)?))
}

fn bracket_as_regex(inside: &str) -> String {
    let escaped = inside.replace('[', "\\[").replace("\\[:", "[:").replace('&', "\\&").replace('~', "\\~");
    format!("[{escaped}]")
}

pub fn has_wildcard(pattern: &str) -> bool {
    let mut chars = pattern.chars();
    while let Some(c) = chars.next() {
        match c {
            '\\' => drop(chars.next()),
            '*' | '?' => return true,
            '[' if chars.as_str().contains(']') => return true,
            _ => {}
        }
    }
    false
}

/// A glob as a regular expression, with `star` for each `*`. A backslash quotes the next character.
pub fn glob_source(pattern: &str, star: &str) -> String {
    let (mut source, mut chars) = (String::from("(?s)"), pattern.chars());
    let last_close = pattern.rfind(']').map_or(usize::MAX, |at| pattern.len() - at);
    while let Some(c) = chars.next() {
        let inside = if c == '[' && chars.as_str().len() >= last_close { bracket(chars.as_str()) } else { None };
        source += &match (c, inside) {
            ('*', _) => star.into(),
            ('?', _) => ".".into(),
            (_, Some((inside, rest))) => {
                chars = rest.chars();
                bracket_as_regex(&inside.strip_prefix('!').map_or(inside.into(), |set| format!("^{set}")))
            }
            ('\\', _) => regex_lite::escape(&chars.next().unwrap_or(c).to_string()),
            _ => regex_lite::escape(&c.to_string()),
        };
    }
    source
}

/// A glob that must match a whole text.
#[derive(Clone)]
pub struct Glob(Option<Regex>);

impl Glob {
    pub fn new(pattern: &str) -> Glob {
        Glob(Regex::new(&format!("^{}$", glob_source(pattern, ".*"))).ok())
    }

    pub fn matches(&self, text: &str) -> bool {
        self.0.as_ref().is_some_and(|regex| regex.is_match(text))
    }
}

/// A basic or extended POSIX expression in `regex_lite`'s syntax.
pub fn posix_source(pattern: &str, extended: bool) -> String {
    let (mut source, mut chars) = (String::new(), pattern.chars());
    let mut at_start = true;
    while let Some(mut c) = chars.next() {
        let escaped = c == '\\';
        if escaped {
            c = chars.next().unwrap_or(c);
        }
        let rest = chars.as_str();
        let is_operator = match c {
            '(' | ')' | '|' => escaped != extended,
            '{' => escaped != extended && rest.starts_with(|c: char| c.is_ascii_digit()),
            '}' => {
                escaped != extended && source.trim_end_matches(|c: char| c.is_ascii_digit() || c == ',').ends_with('{')
            }
            '+' | '?' => escaped != extended && !at_start,
            '*' => !escaped && !at_start,
            '.' => !escaped,
            '^' => !escaped && (extended || at_start),
            '$' => !escaped && (extended || rest.is_empty() || rest.starts_with("\\)") || rest.starts_with("\\|")),
            _ => false,
        };
        at_start = is_operator && "(|^".contains(c);
        match c {
            _ if is_operator => source.push(c),
            '[' if !escaped => {
                let Some((inside, rest)) = bracket(rest) else { return "[".into() };
                source +=
                    &bracket_as_regex(&inside.replace('\\', "\\\\").replace("\\\\n", "\\n").replace("\\\\t", "\\t"));
                chars = rest.chars();
            }
            'w' | 'W' | 's' | 'S' | 'b' | 'B' | 'n' | 't' | 'r' | 'x' | '<' | '>' | '1'..='9' if escaped => {
                source.extend(['\\', c])
            }
            _ => source += &regex_lite::escape(c.encode_utf8(&mut [0; 4])),
        }
    }
    source
}

/// Compiles the `source` that [`posix_source`] made of `typed`. A mistake gets the C library's message.
pub fn compile(source: &str, typed: &str, ignore_case: bool) -> Result<Regex, Failure> {
    if source == "[" && typed.ends_with('[') {
        return Err(Failure::Message(2, "Invalid regular expression".into()));
    }
    RegexBuilder::new(source).case_insensitive(ignore_case).dot_matches_new_line(true).build().map_err(|error| {
        let text = error.to_string();
        let known = [
            ("class", "Unmatched [, [^, [:, [., or [="),
            ("open group", "Unmatched ( or \\("),
            ("closing", "Unmatched ) or \\)"),
        ];
        match known.into_iter().find(|(part, _)| text.contains(part)) {
            Some((_, message)) => Failure::Message(2, message.into()),
            None => Failure::NotSimulated(format!("'{typed}'")),
        }
    })
}
