//! A changed copy of a text that remembers where each part came from.

use crate::Span;

pub(crate) struct Rewrite {
    pub text: String,
    /// Each replacement's place in the copy and in the source.
    changes: Vec<(Span, Span)>,
    source_length: usize,
}

impl Rewrite {
    /// The replacements are in order. One that overlaps an earlier one is left out.
    pub fn new(source: &str, replacements: &[(Span, &str)]) -> Self {
        let (mut text, mut changes, mut copied) = (String::with_capacity(source.len()), Vec::new(), 0);
        for (span, replacement) in replacements {
            if span.start >= copied {
                text += Span::new(copied, span.start).of(source);
                changes.push((Span::new(text.len(), text.len() + replacement.len()), *span));
                text += replacement;
                copied = span.end;
            }
        }
        text += Span::new(copied, source.len()).of(source);
        Self { text, changes, source_length: source.len() }
    }

    /// Where a span of the copy stands in the source. Text that was removed at either end stays outside it.
    pub fn source(&self, span: Span) -> Span {
        let end = self.offset(span.end, self.changes.partition_point(|(copy, _)| copy.start < span.end));
        if span.is_empty() {
            return Span::at(end);
        }
        Span::new(
            self.offset(span.start, self.changes.partition_point(|(copy, _)| copy.end <= span.start)).min(end),
            end,
        )
    }

    fn offset(&self, offset: usize, changes_before: usize) -> usize {
        let (copy, source) = self.changes[..changes_before].last().copied().unwrap_or_default();
        let next = self.changes.get(changes_before).map_or(self.source_length, |(_, source)| source.start);
        (source.end + offset.saturating_sub(copy.end)).min(next)
    }
}
