//! A rough cut of YAML into tokens that never fails, for text that the parser refuses: broken, pasted or half typed.

use crate::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Also the `?` and `:` of an explicit key, which nest as a dash does.
    Dash,
    /// A scalar that a colon follows. The span leaves the colon out.
    Key,
    /// One line of an unquoted value.
    Plain,
    /// May run over several lines, and to the end of the text if it is never closed.
    Quoted,
    /// `|` or `>` with its lines.
    BlockText,
    Open,
    Close,
    Comma,
    Comment,
    /// An anchor or a tag.
    Property,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
    /// In characters, counted from 0.
    pub column: usize,
    pub starts_line: bool,
    /// Whether it stands between brackets.
    pub in_flow: bool,
    /// Whether YAML takes it for more of the unquoted value on the line above.
    pub continues: bool,
}

/// Spaces that YAML does not know, but that web pages and word processors put in the place of one.
pub fn is_odd_space(character: char) -> bool {
    matches!(character, '\u{a0}' | '\u{2002}'..='\u{200a}' | '\u{202f}' | '\u{3000}')
}

/// What the tokens take for a space.
pub fn is_blank(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\r') || is_odd_space(character)
}

/// The length of the quoted scalar that starts `text`, if it is closed.
pub(crate) fn quoted_length(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    let (quote, mut at) = (*bytes.first()?, 1);
    loop {
        match *bytes.get(at)? {
            b'\\' if quote == b'"' => at += 2,
            b'\'' if quote == b'\'' && bytes.get(at + 1) == Some(&b'\'') => at += 2,
            byte if byte == quote => return Some(at + 1),
            _ => at += 1,
        }
    }
}

fn ends_word(rest: &str) -> bool {
    rest.chars().next().is_none_or(|next| next == '\n' || is_blank(next))
}

fn plain_length(text: &str, in_flow: bool) -> usize {
    let mut length = 0;
    for (at, character) in text.char_indices() {
        let stops = match character {
            '\n' => true,
            ':' => ends_word(&text[at + 1..]),
            '#' => at > length,
            ',' | '[' | ']' | '{' | '}' => in_flow,
            _ => false,
        };
        if stops && at > 0 {
            break;
        }
        if !is_blank(character) {
            length = at + character.len_utf8();
        }
    }
    length
}

fn indentation(line: &str) -> usize {
    line.chars().take_while(|c| *c == ' ' || is_odd_space(*c)).count()
}

/// How far the lines are indented in the block text that starts `text`, under a key or dash at column `parent`.
pub(crate) fn block_indent(text: &str, parent: Option<usize>) -> usize {
    if let Some(stated) = text.chars().take(3).take_while(|c| !c.is_whitespace()).find_map(|digit| digit.to_digit(10)) {
        return parent.unwrap_or(0) + stated as usize;
    }
    let least = parent.map_or(0, |column| column + 1);
    let first = text.lines().skip(1).find(|line| !line.trim().is_empty()).unwrap_or_default();
    // Where plain spaces are enough, an odd one after them belongs to the text.
    let spaces = first.bytes().take_while(|byte| *byte == b' ').count();
    if spaces >= least { spaces } else { indentation(first).max(least) }
}

/// The header's line, and the lines below it that are indented as far as the first.
fn block_text_length(text: &str, parent: Option<usize>) -> usize {
    let mut lines = text.split_inclusive('\n');
    let header = lines.next().unwrap_or_default();
    let (mut length, mut seen) = (header.trim_end().len(), header.len());
    let wanted = block_indent(text, parent);
    for line in lines {
        let indent = indentation(line);
        let blank = line.chars().nth(indent).is_none_or(|c| c == '\n' || c == '\r');
        if !blank {
            if indent < wanted || line.starts_with("---") {
                break;
            }
            length = seen + line.trim_end_matches(['\n', '\r']).len();
        }
        seen += line.len();
    }
    length
}

/// Like [`tokens`], but with odd spaces taken for letters, as YAML takes them.
pub(crate) fn strict_tokens(text: &str) -> Vec<Token> {
    if text.is_ascii() {
        return tokens(text);
    }
    // Each stand-in is as long as the space, in bytes and in characters.
    let letter = |c: char| {
        if !is_odd_space(c) {
            c
        } else if c.len_utf8() == 2 {
            'é'
        } else {
            '한'
        }
    };
    tokens(&text.chars().map(letter).collect::<String>())
}

/// The tokens of one document.
pub fn tokens(text: &str) -> Vec<Token> {
    let mut found: Vec<Token> = Vec::new();
    let (mut rest, mut column, mut starts_line, mut depth) = (text, 0, true, 0_usize);
    // The column of the key or dash that the next value belongs to.
    let mut parent = None;
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        if first == '\n' || is_blank(first) {
            (column, starts_line) = if first == '\n' { (0, true) } else { (column + 1, starts_line) };
            rest = after;
            continue;
        }
        let in_flow = depth > 0;
        let follows_plain = found.last().is_some_and(|last| last.kind == Kind::Plain);
        let continues = follows_plain && starts_line && !in_flow && Some(column) > parent && first != '#';
        let (mut kind, length) = match first {
            '#' => (Kind::Comment, rest.find(['\r', '\n']).unwrap_or(rest.len())),
            _ if continues => (Kind::Plain, plain_length(rest, false)),
            '-' | '?' | ':' if ends_word(after) => (Kind::Dash, 1),
            '[' | '{' => (Kind::Open, 1),
            ']' | '}' => (Kind::Close, 1),
            ',' if in_flow => (Kind::Comma, 1),
            '"' | '\'' => (Kind::Quoted, quoted_length(rest).unwrap_or(rest.len())),
            '|' | '>' if !in_flow => (Kind::BlockText, block_text_length(rest, parent)),
            '&' | '!' => (Kind::Property, rest.find(|c| c == '\n' || is_blank(c)).unwrap_or(rest.len())),
            _ => (Kind::Plain, plain_length(rest, in_flow)),
        };
        let mut next = &rest[length..];
        if let (Kind::Plain | Kind::Quoted, Some(value)) = (kind, next.trim_start_matches(is_blank).strip_prefix(':'))
            && (ends_word(value) || in_flow)
        {
            (kind, next) = (Kind::Key, value);
        }
        match kind {
            Kind::Open => depth += 1,
            Kind::Close => depth = depth.saturating_sub(1),
            Kind::Key | Kind::Dash if !in_flow => parent = Some(column),
            _ => {}
        }
        let start = text.len() - rest.len();
        found.push(Token { kind, span: Span::new(start, start + length), column, starts_line, in_flow, continues });
        column += rest[..rest.len() - next.len()].chars().count();
        (rest, starts_line) = (next, false);
    }
    found
}
