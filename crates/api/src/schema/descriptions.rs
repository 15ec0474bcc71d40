//! What the Kubernetes authors wrote about each type and field.

/// 700 KB, which only a program that names this constant carries. The page fetches the file instead.
pub const DESCRIPTIONS: &str = include_str!("descriptions.json");

/// Looks up a [`Type::id`](super::Type::id), or that with a dot and a field's name, in the text of [`DESCRIPTIONS`].
pub fn describe(descriptions: &str, key: &str) -> Option<String> {
    // The file has one entry on each line, sorted, so bisection finds one without reading the others.
    let mut lines = descriptions.split_once('\n')?.1.trim_end().trim_end_matches('}').trim_end();
    while !lines.is_empty() {
        let line = manifest::Span::line_at(lines, lines.len() / 2);
        let (name, text) = line.of(lines).trim_start().strip_prefix('"')?.split_once("\": ")?;
        lines = match name.cmp(key) {
            std::cmp::Ordering::Equal => {
                return Some(manifest::read_json(text.trim_end_matches(',')).ok()?.str().into());
            }
            std::cmp::Ordering::Less => lines[line.end..].trim_start(),
            std::cmp::Ordering::Greater => lines[..line.start].trim_end(),
        };
    }
    None
}
