use podlab_manifest::limits::Limit;
use podlab_manifest::{Cause, Document, Lines, Path, ReadError, read};

fn one(text: &str) -> Document {
    read(text).remove(0).unwrap()
}

fn error(text: &str) -> ReadError {
    read(text).into_iter().find_map(Result::err).unwrap_or_else(|| panic!("{text:?} was read"))
}

#[test]
fn spans_cover_exactly_the_key_and_the_value() {
    let text = "# 한글\nname: 'é' # c\nlist:\n- a\n-\n- {k: [1, 2] } # c\ntext: |\n  x\n\nnone:\nbase: &b {n1: 1}\nuse:\n  <<: *b\n";
    let document = one(text);
    let value = |path: Path| document.value_span(&path).unwrap().of(text);
    assert_eq!(value(Path::new("name")), "'é'");
    assert_eq!(value(Path::new("list")), "- a\n-\n- {k: [1, 2] }");
    assert_eq!(value(Path::new("list").index(2).field("k").index(1)), "2");
    assert_eq!(value(Path::new("text")), "|\n  x");
    assert_eq!(document.entry_span(&Path::new("none")).unwrap().of(text), "none:");
    assert_eq!(document.entry_span(&Path::new("use.n1")).unwrap().of(text), "n1: 1");
    assert_eq!(document.nearest(&Path::new("list").index(7)).of(text), "list");
    assert_eq!(document.path_at(text.find('2').unwrap()), Some(Path::new("list").index(2).field("k").index(1)));
}

#[test]
fn a_repeated_key_is_reported() {
    let document = one("a: 1\nb: 2\na: 3\n");
    assert_eq!(document.value["a"].int(), 3);
    assert_eq!(document.duplicates.iter().map(|key| (key.lost.start, key.kept.start)).collect::<Vec<_>>(), [(0, 10)]);
}

#[test]
fn a_broken_document_hides_no_other() {
    let lines: Vec<_> = read("a: 1\n---\nb: \"open\n---\nc: 3\n")
        .into_iter()
        .map(|document| document.err().map(|error| error.line))
        .collect();
    assert_eq!(lines, [None, Some(3), None]);
}

#[test]
fn errors_name_the_slip_and_its_line() {
    for (text, cause, line) in [
        ("a:\n\tb: 1", Cause::Tab, 2),
        ("a:\n  b: 1\n\t\n  c: 2", Cause::Tab, 3),
        ("a:\n  b: 1\n   c: 2", Cause::Indentation, 3),
        ("a:\n    b: 1\n  c: 2", Cause::Indentation, 3),
        ("a:\n- b: 1\n c: 2", Cause::Indentation, 3),
        ("a:\n  b: 1\n  c\n  d: 2", Cause::MissingColon, 3),
        ("a: 1\nb\n  c: 2", Cause::MissingColon, 2),
        ("a:\n  b:1\n  c: 2", Cause::MissingSpace(':'), 2),
        ("a:\n  b: 1\n  c:2", Cause::MissingSpace(':'), 3),
        ("a:1\nb: 2", Cause::MissingSpace(':'), 1),
        ("a:\n  b: x: y", Cause::ColonInValue, 2),
        ("a: 1\nb: */5 * * * *", Cause::NeedsQuotes('*'), 2),
        ("a: @b", Cause::NeedsQuotes('@'), 1),
        ("a: \"b\nc: \"d\"", Cause::UnclosedQuote, 1),
        ("a: 1\nb: 'c\nd: 2", Cause::UnclosedQuote, 2),
        ("a: 'it's'", Cause::TextAfterQuote, 1),
        ("a: \"\\d\"", Cause::BadEscape, 1),
        ("a: [b, c\nd: 1\ne: 2", Cause::Brackets, 1),
        ("a: *b", Cause::UnknownAnchor("b".into()), 1),
        ("a: 1\nb: {{ .Values.b }}", Cause::Template, 2),
        ("a:\n{{- if .Values.b }}\n  b: 1\n{{- end }}", Cause::Template, 2),
        ("a: 1\nb: \"c”\nd: 2", Cause::CurlyQuotes, 2),
        ("{\n\"a\": [1 2}", Cause::Json, 2),
    ] {
        let error = error(text);
        assert_eq!((error.cause, error.line), (cause, line), "{text:?}");
    }
}

#[test]
fn input_past_a_limit_is_refused() {
    let bomb: String = (0..30).map(|level| format!("a{}: &a{0} [*a{level}, *a{level}]\n", level + 1)).collect();
    let tower: String = (0..250).map(|level| format!("a{}: &a{0} [*a{level}]\n", level + 1)).collect();
    for (text, limit) in [
        (format!("a0: &a0 x\n{bomb}"), Limit::Aliases),
        (format!("a0: &a0 x\n{tower}"), Limit::Depth),
        ("{".repeat(200_000), Limit::Depth),
        ("[".repeat(200_000), Limit::Depth),
        ("{\"a\":".repeat(201), Limit::Depth),
        ("- ".repeat(201), Limit::Depth),
        ("#".repeat(5_000_001), Limit::Size),
    ] {
        assert_eq!(error(&text).cause, Cause::Limit(limit), "{}", &text[..20]);
    }
    assert!(read(&"- ".repeat(200))[0].is_ok());
}

#[test]
fn offsets_convert_to_lines_and_utf16() {
    let lines = Lines::new("a😀\r\n한b");
    assert_eq!((lines.line(10), lines.column(10), lines.to_utf16(10), lines.from_utf16(6)), (2, 2, 6, 10));
    assert_eq!(lines.span(1), podlab_manifest::Span::new(0, 5));
}
