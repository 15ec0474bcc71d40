//! Places in a text.

/// A range of bytes in the text as the user gave it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        Self { start, end: end.max(start) }
    }

    /// The empty span at an offset.
    pub fn at(offset: usize) -> Self {
        Self::new(offset, offset)
    }

    /// The whole line around an offset, without its line break.
    pub fn line_at(text: &str, offset: usize) -> Self {
        let (before, after) = text.split_at(text.floor_char_boundary(offset));
        let start = before.rfind('\n').map_or(0, |at| at + 1);
        let end = before.len() + after.find('\n').unwrap_or(after.len());
        Self::new(start, end - usize::from(Self::new(start, end).of(text).ends_with('\r')))
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    /// Whether a cursor at `offset` is inside or at either end.
    pub fn touches(self, offset: usize) -> bool {
        (self.start..=self.end).contains(&offset)
    }

    /// The text that it covers; nothing, if it belongs to another text.
    pub fn of(self, text: &str) -> &str {
        text.get(self.start..self.end).unwrap_or_default()
    }
}

/// Converts between byte offsets, lines and the UTF-16 offsets of a browser. Offsets past the end are clamped.
#[derive(Clone, Debug)]
pub struct Lines<'a> {
    text: &'a str,
    starts: Vec<usize>,
    /// Byte and UTF-16 offsets just after each character outside ASCII. Between two of them, both advance together.
    wide: Vec<(usize, usize)>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        let (mut starts, mut wide, mut units) = (vec![0], Vec::new(), 0);
        for (offset, character) in text.char_indices() {
            units += character.len_utf16();
            if character == '\n' {
                starts.push(offset + 1);
            } else if !character.is_ascii() {
                wide.push((offset + character.len_utf8(), units));
            }
        }
        Self { text, starts, wide }
    }

    /// Counted from 1.
    pub fn line(&self, offset: usize) -> usize {
        self.starts.partition_point(|start| *start <= offset)
    }

    /// In characters, counted from 1.
    pub fn column(&self, offset: usize) -> usize {
        Span::new(self.span(self.line(offset)).start, offset.min(self.text.len())).of(self.text).chars().count() + 1
    }

    /// A line, counted from 1, without its line break.
    pub fn span(&self, line: usize) -> Span {
        Span::line_at(self.text, self.starts.get(line.saturating_sub(1)).copied().unwrap_or(self.text.len()))
    }

    pub fn to_utf16(&self, offset: usize) -> usize {
        let offset = self.text.floor_char_boundary(offset);
        let passed = self.wide.partition_point(|(bytes, _)| *bytes <= offset);
        let (bytes, units) = self.wide[..passed].last().copied().unwrap_or_default();
        units + (offset - bytes)
    }

    pub fn from_utf16(&self, offset: usize) -> usize {
        let passed = self.wide.partition_point(|(_, units)| *units <= offset);
        let (bytes, units) = self.wide[..passed].last().copied().unwrap_or_default();
        self.text.floor_char_boundary(bytes.saturating_add(offset - units))
    }
}
