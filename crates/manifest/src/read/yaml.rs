//! One YAML document, from the parser's events to a value with spans.

use saphyr_parser::{Event, Parser, ScalarStyle, StrInput, Tag};

use super::scalar::{self, Plain};
use super::tree::{self, Tree};
use super::{Locate, diagnose, stricter};
use crate::limits::{self, Limit};
use crate::rewrite::Rewrite;
use crate::{Cause, Document, Duplicate, Node, ReadError, Span, Style, Text, Value, tokens};

/// What a value weighs against the limit on aliases, besides its text.
const VALUE_WEIGHT: usize = 8;

/// An error's span is in `source`. All others have been through `locate`.
pub(super) fn read(source: &str, expanded: &mut usize, locate: Locate) -> Result<Document, ReadError> {
    let Some(broken) = stricter::old_line_breaks(source) else { return read_lines(source, expanded, locate) };
    read_lines(&broken.text, expanded, &|span| locate(broken.source(span)))
        .map_err(|error| ReadError { span: broken.source(error.span), ..error })
}

fn read_lines(source: &str, expanded: &mut usize, locate: Locate) -> Result<Document, ReadError> {
    let expanded_before = *expanded;
    let mut loosened = Rewrite::new(source, stricter::final_line_break(source).as_slice());
    let mut outcome = stricter::check_characters(source).and_then(|()| build(&loosened, expanded, locate));
    if outcome.as_ref().is_err_and(|error| !matches!(error.cause, Cause::ControlCharacter | Cause::Limit(_))) {
        (loosened, *expanded) = (stricter::loosen(source), expanded_before);
        outcome = build(&loosened, expanded, locate);
    }
    let outcome = outcome.map_err(|error| ReadError { span: loosened.source(error.span), ..error });
    stricter::check_tabs(source, outcome).map_err(|mut error| {
        if !matches!(error.cause, Cause::Limit(_)) {
            diagnose::blame_foreign_syntax(source, &mut error);
            error.message.insert_str(0, "error converting YAML to JSON: ");
        }
        error
    })
}

fn build(loosened: &Rewrite, expanded: &mut usize, locate: Locate) -> Result<Document, ReadError> {
    let text = loosened.text.as_str();
    let mut builder = Builder {
        text,
        parser: Parser::new_from_str(text),
        offsets: if text.is_ascii() { Vec::new() } else { text.char_indices().map(|(offset, _)| offset).collect() },
        locate: &|span| locate(loosened.source(span)),
        open: Vec::new(),
        end: 0,
        weight: 0,
        deepest: 0,
        expanded,
        anchors: Vec::new(),
        duplicates: Vec::new(),
        unconvertible: None,
    };
    let (value, root) = loop {
        match builder.event()? {
            (Event::StreamStart | Event::DocumentStart(_), _) => {}
            (Event::StreamEnd, _) => break Tree::default(),
            (event, span) => break builder.value(event, span)?,
        }
    };
    // `a:b` above `c: d` is one long word until its colon is reached.
    if root.style == Style::Plain
        && let Err(error) = builder.event()
        && error.message.ends_with(diagnose::NO_VALUES)
    {
        return Err(error);
    }
    if let Some(error) = builder.unconvertible {
        return Err(error);
    }
    let rest = Span::new(builder.end, text.len()).of(text);
    let ignored = tokens::tokens(rest)
        .into_iter()
        .find(|token| token.kind != tokens::Kind::Comment && token.span.of(rest) != "...");
    let ignored =
        ignored.map(|token| (builder.locate)(Span::new(builder.end + token.span.start, text.trim_end().len())));
    Ok(Document { duplicates: builder.duplicates, ignored, ..Document::new(value, root) })
}

fn after_comments(text: &str) -> &str {
    let mut rest = text.trim_start();
    while rest.starts_with('#') {
        rest = rest.split_once('\n').unwrap_or_default().1.trim_start();
    }
    rest
}

#[derive(Clone)]
struct Anchored {
    tree: Tree,
    weight: usize,
    height: usize,
}

struct Builder<'a> {
    text: &'a str,
    parser: Parser<'a, StrInput<'a>>,
    /// The parser counts characters. This is the offset of each, unless all are one byte long.
    offsets: Vec<usize>,
    locate: Locate<'a>,
    /// The maps and lists that have begun and not ended.
    open: Vec<Style>,
    /// The end of the last thing read.
    end: usize,
    /// Both grow as values are read, so that a difference gives an anchored value's size and height.
    weight: usize,
    deepest: usize,
    expanded: &'a mut usize,
    anchors: Vec<Option<Anchored>>,
    duplicates: Vec<Duplicate>,
    /// The first value that JSON cannot hold. kubectl reports it only if the syntax is sound.
    unconvertible: Option<ReadError>,
}

impl<'a> Builder<'a> {
    fn offset(&self, character: usize) -> usize {
        if self.offsets.is_empty() {
            character.min(self.text.len())
        } else {
            self.offsets.get(character).copied().unwrap_or(self.text.len())
        }
    }

    fn event(&mut self) -> Result<(Event<'a>, Span), ReadError> {
        match self.parser.next_event() {
            Some(Ok((event, span))) => {
                Ok((event, Span::new(self.offset(span.start.index()), self.offset(span.end.index()))))
            }
            Some(Err(error)) => Err(self.syntax_error(error.info(), self.offset(error.marker().index()))),
            None => Err(self.syntax_error("", self.text.len())),
        }
    }

    fn syntax_error(&self, problem: &str, offset: usize) -> ReadError {
        diagnose::syntax_error(self.text, problem, offset, self.open.last().copied())
    }

    fn in_flow(&self) -> bool {
        matches!(self.open.last(), Some(Style::FlowMap | Style::FlowList))
    }

    fn cannot_convert(&mut self, cause: Cause, span: Span, message: String) {
        self.unconvertible.get_or_insert(ReadError::new(cause, span, message));
    }

    fn value(&mut self, event: Event, span: Span) -> Result<Tree, ReadError> {
        let (weight, deepest) = (self.weight, std::mem::replace(&mut self.deepest, self.open.len()));
        self.weight += VALUE_WEIGHT;
        let (anchor, tree) = match event {
            Event::Scalar(word, style, anchor, tag) => {
                let (plain, word, span, style) = self.scalar(&word, style, tag.as_deref(), span)?;
                if let Plain::Float(float) = plain
                    && !float.is_finite()
                {
                    let shown = if float.is_nan() {
                        "NaN"
                    } else if float > 0.0 {
                        "+Inf"
                    } else {
                        "-Inf"
                    };
                    self.cannot_convert(Cause::BadNumber, span, format!("json: unsupported value: {shown}"));
                }
                (anchor, (plain.value(word), Node::new((self.locate)(span), style)))
            }
            Event::SequenceStart(anchor, _) => (anchor, self.list(span)?),
            Event::MappingStart(anchor, _) => (anchor, self.map(span)?),
            Event::Alias(anchor) => (0, self.alias(anchor, span)?),
            _ => return Err(self.syntax_error("", span.start)),
        };
        self.remember(anchor, &tree, self.weight - weight);
        self.deepest = self.deepest.max(deepest);
        Ok(tree)
    }

    fn remember(&mut self, anchor: usize, tree: &Tree, weight: usize) {
        if anchor > 0 {
            self.anchors.resize(self.anchors.len().max(anchor + 1), None);
            self.anchors[anchor] =
                Some(Anchored { tree: tree.clone(), weight, height: self.deepest - self.open.len() });
        }
    }

    fn scalar(
        &mut self,
        word: &str,
        style: ScalarStyle,
        tag: Option<&Tag>,
        span: Span,
    ) -> Result<(Plain, Text, Span, Style), ReadError> {
        // The parser's spans take in trailing comments and blank lines.
        let source = span.of(self.text);
        let (style, span) = match style {
            ScalarStyle::Plain if word.is_empty() => (Style::Plain, Span::at(self.after_indicator())),
            ScalarStyle::Plain => (Style::Plain, span),
            ScalarStyle::Literal | ScalarStyle::Folded => {
                (Style::BlockText, Span::new(span.start, span.start + source.trim_end_matches([' ', '\r', '\n']).len()))
            }
            _ => (
                Style::Quoted,
                Span::new(span.start, span.start + tokens::quoted_length(source).unwrap_or(source.len())),
            ),
        };
        if let (Style::Plain, true, Some(at)) = (style, self.in_flow(), span.of(self.text).find('?')) {
            return Err(ReadError { cause: Cause::NeedsQuotes('?'), span, ..self.syntax_error("", span.start + at) });
        }
        if style == Style::Plain && self.in_flow() && word.starts_with(['|', '>']) {
            return Err(self.syntax_error("unexpected character", span.start));
        }
        self.end = span.end;
        self.weight += word.len();
        let (plain, word) = match tag {
            Some(tag) if tag.is_yaml_core_schema() => Plain::tagged(&tag.suffix, word).unwrap_or_else(|message| {
                self.cannot_convert(Cause::BadTag, span, message);
                (Plain::Text, Text::default())
            }),
            None if style == Style::Plain => (scalar::resolve(word), word.into()),
            _ => (Plain::Text, word.into()),
        };
        Ok((plain, word, span, style))
    }

    /// Where a value that was left out would stand: after the next `:` or `-`, and after its anchor or tag.
    fn after_indicator(&self) -> usize {
        let rest = after_comments(Span::new(self.end, self.text.len()).of(self.text));
        let Some(mut rest) = rest.strip_prefix([':', '-']) else { return self.end };
        while rest.trim_start_matches(' ').starts_with(['&', '!']) {
            rest = rest.trim_start_matches(' ').trim_start_matches(|c: char| !c.is_whitespace() && !",]}".contains(c));
        }
        self.text.len() - rest.len()
    }

    fn alias(&mut self, anchor: usize, span: Span) -> Result<Tree, ReadError> {
        self.end = span.end;
        let Some(Some(Anchored { tree: (value, node), weight, height })) = self.anchors.get(anchor).cloned() else {
            let name = span.of(self.text).trim_start_matches('*');
            self.cannot_convert(
                Cause::UnknownAnchor(name.into()),
                span,
                format!("yaml: anchor '{name}' value contains itself"),
            );
            return Ok(Tree::default());
        };
        self.weight += weight;
        *self.expanded = self.expanded.saturating_add(weight);
        if *self.expanded > limits::ALIASES {
            return Err(ReadError::limit(Limit::Aliases, span.start));
        }
        self.reach(self.open.len() + height, span)?;
        Ok((value, Node { span: (self.locate)(span), style: Style::Alias, ..node }))
    }

    fn reach(&mut self, depth: usize, span: Span) -> Result<(), ReadError> {
        self.deepest = self.deepest.max(depth);
        if depth > limits::DEPTH { Err(ReadError::limit(Limit::Depth, span.start)) } else { Ok(()) }
    }

    fn begin(&mut self, style: Style, start: usize, bracketed: bool) -> Result<(), ReadError> {
        self.open.push(style);
        self.end = start + usize::from(bracketed);
        self.reach(self.open.len(), Span::at(start))
    }

    fn finish(&mut self, start: usize, closing_bracket: Option<Span>) -> Span {
        self.open.pop();
        if let Some(bracket) = closing_bracket {
            // Where a comma comes last, the parser may point at that.
            let rest = Span::new(bracket.start, self.text.len()).of(self.text);
            self.end = self.text.len() - rest.strip_prefix(',').map_or(rest, after_comments).len() + 1;
        }
        (self.locate)(Span::new(start, self.end))
    }

    fn list(&mut self, span: Span) -> Result<Tree, ReadError> {
        let bracketed = span.of(self.text).starts_with('[');
        let style = if bracketed { Style::FlowList } else { Style::BlockList };
        let mut start = span.start;
        if !bracketed && self.open.last() == Some(&Style::BlockMap) {
            // For a list that is not indented, the parser points behind the first dash.
            let line = Span::line_at(self.text, start);
            start = line.start + line.of(self.text).find('-').unwrap_or(0);
        }
        self.begin(style, start, bracketed)?;
        let mut items = Vec::new();
        loop {
            match self.event()? {
                (Event::SequenceEnd, end) => {
                    return Ok(tree::list(items, self.finish(start, bracketed.then_some(end)), style));
                }
                (event, span) => items.push(self.value(event, span)?),
            }
        }
    }

    fn map(&mut self, span: Span) -> Result<Tree, ReadError> {
        let bracketed = span.of(self.text).starts_with('{');
        let style = if bracketed || self.in_flow() { Style::FlowMap } else { Style::BlockMap };
        self.begin(style, span.start, bracketed)?;
        let mut entries = Vec::new();
        loop {
            let (event, key_span) = self.event()?;
            if event == Event::MappingEnd {
                let span = self.finish(span.start, bracketed.then_some(key_span));
                return Ok(tree::map(entries, span, style, &mut self.duplicates));
            }
            let merges = matches!(&event, Event::Scalar(word, ScalarStyle::Plain, _, None) if word == "<<");
            let name = self.key(event, key_span)?;
            let key_span = Span::new(key_span.start, self.end);
            if let Some(colon) = bracketed.then(|| self.colon_on_later_line(key_span)).flatten() {
                return Err(self.syntax_error("", colon));
            }
            let (event, value_span) = self.event()?;
            let (value, node) = self.value(event, value_span)?;
            match name {
                Ok(_) if merges => self.merge(&value, &node, key_span, &mut entries),
                Ok(name) => entries.push((value, Node { name, key: Some((self.locate)(key_span)), ..node })),
                Err(key) => {
                    let value = if value.is_null() { "<nil>".into() } else { diagnose::go_syntax(&value) };
                    let message = format!("unsupported map key of type: {key}, value: {value}");
                    self.cannot_convert(Cause::BadKey, key_span, message);
                }
            }
        }
    }

    /// In braces our parser lets a key run over several lines. kubectl's does so only after a `?`.
    fn colon_on_later_line(&self, key: Span) -> Option<usize> {
        let rest = after_comments(Span::new(key.end, self.text.len()).of(self.text));
        let colon = self.text.len() - rest.len();
        let is_late = rest.starts_with(':') && Span::new(key.start, colon).of(self.text).contains('\n');
        (is_late && !Span::new(0, key.start).of(self.text).trim_end().ends_with('?')).then_some(colon)
    }

    /// The inner error describes a scalar that cannot be a key.
    fn key(&mut self, event: Event, span: Span) -> Result<Result<Text, String>, ReadError> {
        if let Event::Scalar(word, style, anchor, tag) = event {
            let is_explicit = || Span::new(self.end, self.text.len()).of(self.text).trim_start().starts_with('?');
            if word.is_empty() && style == ScalarStyle::Plain && tag.is_none() && !is_explicit() {
                return Err(self.syntax_error(if self.in_flow() { "node content" } else { "" }, span.start));
            }
            let (plain, word, span, style) = self.scalar(&word, style, tag.as_deref(), span)?;
            if anchor > 0 {
                let tree = (plain.value(word.clone()), Node::new((self.locate)(span), style));
                self.remember(anchor, &tree, word.len());
            }
            return Ok(plain.key(word));
        }
        Ok(match self.value(event, span)?.0 {
            Value::Str(name) => Ok(name),
            Value::Null => Plain::Null.key(Text::default()),
            key @ (Value::List(_) | Value::Map(_)) => {
                let message = format!("yaml: invalid map key: {}", diagnose::go_syntax(&key));
                self.cannot_convert(Cause::BadKey, Span::new(span.start, self.end), message);
                Ok(Text::default())
            }
            key => Ok(crate::to_json(&key).into()),
        })
    }

    /// `<<` overrides the keys above it, and of several maps the first wins.
    fn merge(&mut self, value: &Value, node: &Node, key_span: Span, entries: &mut Vec<Tree>) {
        let (values, nodes) = match value {
            Value::List(items) if node.style != Style::Alias => (items.as_slice(), node.children()),
            _ => (std::slice::from_ref(value), std::slice::from_ref(node)),
        };
        for (value, node) in values.iter().zip(nodes).rev() {
            if value.as_map().is_none() {
                let message = "yaml: map merge requires map or sequence of maps as the value";
                self.cannot_convert(Cause::BadMerge, key_span, message.into());
            }
            let merged = value.entries().iter().zip(node.children());
            entries.extend(merged.map(|((_, value), node)| (value.clone(), Node { merged: true, ..node.clone() })));
        }
    }
}
