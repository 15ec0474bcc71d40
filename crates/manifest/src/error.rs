use crate::{Span, Text, limits::Limit};

/// Why one document could not be read.
#[derive(Clone, Debug, PartialEq)]
pub struct ReadError {
    pub cause: Cause,
    /// What to mend, which is often a line away from the one that kubectl blames.
    pub span: Span,
    /// The line of `span` in the whole text, counted from 1.
    pub line: usize,
    /// The whole document.
    pub document: Span,
    /// What kubectl prints after `error parsing FILE: `. Empty if kubectl would read the document.
    pub message: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// A tab in indentation.
    Tab,
    /// “ ” ‘ ’ where straight quotes were meant.
    CurlyQuotes,
    /// `{{ … }}` that Helm has not yet rendered.
    Template,
    /// A line that is not in line with its neighbours.
    Indentation,
    /// A line among keys that has no colon.
    MissingColon,
    /// `key:value` or `-item`: the space after this character is missing.
    MissingSpace(char),
    /// `: ` inside an unquoted value.
    ColonInValue,
    /// An unquoted value starts with, or holds, a character that YAML reserves.
    NeedsQuotes(char),
    UnclosedQuote,
    /// The value goes on after its closing quote.
    TextAfterQuote,
    /// A backslash in double quotes that starts no escape.
    BadEscape,
    /// A bracket without its partner, or a comma too many or too few.
    Brackets,
    /// `*name` with no complete `&name` above it.
    UnknownAnchor(Text),
    /// `<<` with anything but maps.
    BadMerge,
    /// A key that is null, a list or a map.
    BadKey,
    /// A value that does not fit its `!!tag`.
    BadTag,
    /// `.inf` or `.nan`, which JSON cannot hold.
    BadNumber,
    ControlCharacter,
    /// Text after `---` on its line.
    Separator,
    /// Broken JSON.
    Json,
    /// Any other mistake of syntax.
    Syntax,
    /// Well-formed, but text or a list where an object belongs. Only [`crate::paste`] reports it.
    NotAnObject,
    Limit(Limit),
}

impl ReadError {
    /// The reader of the whole text fills in `line` and `document`.
    pub(crate) fn new(cause: Cause, span: Span, message: String) -> Self {
        Self { cause, span, line: 1, document: span, message }
    }

    pub(crate) fn limit(limit: Limit, offset: usize) -> Self {
        Self::new(Cause::Limit(limit), Span::at(offset), limit.message())
    }
}
