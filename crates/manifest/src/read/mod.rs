//! Cuts a stream into documents as kubectl does, and reads each on its own.

pub(crate) mod diagnose;
mod json;
pub(crate) mod scalar;
mod stricter;
mod tree;
mod yaml;

use crate::limits::{self, Limit};
use crate::{Cause, Document, Lines, ReadError, Span, Value};

/// Turns a span of the text being read into one of the user's text.
pub(crate) type Locate<'a> = &'a dyn Fn(Span) -> Span;

/// Every document of a YAML or JSON stream, in order, without the empty ones.
///
/// kubectl stops at the first error. This goes on, so that a caller may show the rest.
pub fn read(text: &str) -> Vec<Result<Document, ReadError>> {
    read_with(Reader::default(), text)
}

fn read_with(mut reader: Reader, text: &str) -> Vec<Result<Document, ReadError>> {
    reader.stream(text, &|span| span);
    let mut documents = reader.documents;
    number_lines(text, &mut documents.iter_mut().filter_map(|document| document.as_mut().err()));
    documents
}

/// One YAML or JSON value, such as the argument of `kubectl patch -p`. Null if the text holds none.
pub fn read_yaml(text: &str) -> Result<Value, ReadError> {
    let documents = read_with(Reader { is_one_value: true, ..Reader::default() }, text);
    documents.into_iter().next().map_or(Ok(Value::Null), |first| first.map(|document| document.value))
}

/// Exactly one JSON value. The error's message is that of Go's `json.Unmarshal`.
pub fn read_json(text: &str) -> Result<Value, ReadError> {
    json::whole(text).map_err(|mut error| {
        number_lines(text, &mut std::iter::once(&mut error));
        error
    })
}

pub(crate) fn number_lines(text: &str, errors: &mut dyn Iterator<Item = &mut ReadError>) {
    let mut lines = None;
    for error in errors {
        error.line = lines.get_or_insert_with(|| Lines::new(text)).line(error.span.start);
    }
}

#[derive(Default)]
pub(crate) struct Reader {
    pub documents: Vec<Result<Document, ReadError>>,
    /// Bytes that aliases have expanded to so far.
    expanded: usize,
    /// YAML lets a value start on the line of its `---`. Only kubectl's cutting of a stream does not.
    is_one_value: bool,
}

impl Reader {
    pub fn stream(&mut self, text: &str, locate: Locate) {
        if text.len() > limits::SIZE {
            return self.documents.push(Err(ReadError::limit(Limit::Size, 0)));
        }
        let mut start = text.len() - text.trim_start_matches('\u{feff}').len();
        let mut json_error = None;
        if text[start..].trim_start().starts_with('{') {
            let before = self.documents.len();
            let Some(mut error) = self.json_values(text, &mut start, locate) else { return };
            // After two JSON values, kubectl no longer considers that the stream might be YAML.
            if self.documents.len() > before + 1 || matches!(error.cause, Cause::Limit(_)) {
                return self.fail(error, Span::new(start, text.len()), locate);
            }
            if error.message != json::UNFINISHED {
                error.message = format!("json: offset {}: {}", error.span.start + 1, error.message);
            }
            json_error = Some(error);
        }
        let mut offset = start;
        for line in text[start..].split_inclusive('\n') {
            let line_span = Span::new(offset, offset + line.trim_end().len());
            offset += line.len();
            let Some(tail) = line.strip_prefix("---").map(str::trim) else { continue };
            let is_first = start == line_span.start;
            if !(tail.is_empty() || tail.starts_with('#') || is_first && self.is_one_value) {
                // The error comes first, because kubectl gives up the document above it as well.
                let message = format!("invalid Yaml document separator: {tail}");
                self.fail(ReadError::new(Cause::Separator, line_span, message), line_span, locate);
            } else if is_first {
                // kubectl leaves a separator with nothing above it in the document, and counts its line.
                continue;
            }
            self.yaml_document(text, Span::new(start, line_span.start), json_error.take(), locate);
            start = offset;
        }
        self.yaml_document(text, Span::new(start, text.len()), json_error, locate);
    }

    /// Reads values until the text ends or is no longer JSON, and moves `start` past them.
    fn json_values(&mut self, text: &str, start: &mut usize, locate: Locate) -> Option<ReadError> {
        while !text[*start..].trim_start().is_empty() {
            match json::next(text, start, locate) {
                Ok(document) => self.documents.push(Ok(document)),
                Err(error) => return Some(error),
            }
        }
        None
    }

    fn yaml_document(&mut self, text: &str, span: Span, json_error: Option<ReadError>, locate: Locate) {
        let source = span.of(text);
        if source.trim_start_matches([' ', '\r', '\n']).is_empty() {
            return;
        }
        let shift = |inner: Span| Span::new(span.start + inner.start, span.start + inner.end);
        let separator = if source.starts_with("---") { source.find('\n').map_or(source.len(), |at| at + 1) } else { 0 };
        let lines = Span::new(span.start + separator, span.end);
        match yaml::read(source, &mut self.expanded, &|inner| locate(shift(inner))) {
            Ok(document) if document.value.is_null() => {}
            Ok(document) => self.documents.push(Ok(Document { span: locate(lines), ..document })),
            Err(error) => {
                let mut error = ReadError { span: shift(error.span), ..error };
                if let Some(json) = json_error.filter(|_| !matches!(error.cause, Cause::Limit(_))) {
                    let named = matches!(error.cause, Cause::Template | Cause::CurlyQuotes);
                    let is_json = source.trim_start().trim_start_matches('{').trim_start().starts_with('"');
                    error = if is_json && !named { json } else { ReadError { message: json.message, ..error } };
                }
                self.fail(error, lines, locate);
            }
        }
    }

    fn fail(&mut self, error: ReadError, document: Span, locate: Locate) {
        self.documents.push(Err(ReadError { span: locate(error.span), document: locate(document), ..error }));
    }
}
