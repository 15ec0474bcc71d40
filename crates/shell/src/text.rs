//! Small helpers for text.

pub fn lossy(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// The longest start whose characters are all kept, and the rest.
pub fn split_while(text: &str, keep: fn(char) -> bool) -> (&str, &str) {
    text.find(|c| !keep(c)).and_then(|at| text.split_at_checked(at)).unwrap_or((text, ""))
}

/// Applies backslash escapes, and says whether `\c` cut the text short. `echo` writes octal with a leading zero.
pub fn unescape(text: &str, echo: bool) -> (Vec<u8>, bool) {
    let (mut bytes, mut chars) = (Vec::new(), text.chars().peekable());
    let utf8 = |c: char| c.to_string().into_bytes();
    while let Some(c) = chars.next() {
        let Some(&next) = chars.peek().filter(|_| c == '\\') else {
            bytes.extend(c.encode_utf8(&mut [0; 4]).as_bytes());
            continue;
        };
        if !next.is_digit(8) || echo && next == '0' {
            chars.next();
        }
        let mut number = |radix, most| {
            (0..most)
                .map_while(|_| chars.next_if(|c| c.is_digit(radix))?.to_digit(radix))
                .fold(0, |sum, digit| sum * radix + digit)
        };
        match (next, "abtnvfr".find(next)) {
            (_, Some(index)) => bytes.push(7 + index as u8),
            ('c', _) if echo => return (bytes, true),
            ('e', _) => bytes.push(27),
            ('0'..='7', _) => bytes.push(number(8, 3) as u8),
            ('x', _) => bytes.push(number(16, 2) as u8),
            ('u', _) => bytes.extend(utf8(char::from_u32(number(16, 4)).unwrap_or('?'))),
            ('\\', _) => bytes.push(b'\\'),
            ('"' | '\'', _) if !echo => bytes.extend(utf8(next)),
            _ => bytes.extend([vec![b'\\'], utf8(next)].concat()),
        }
    }
    (bytes, false)
}

/// Whether `name` is one of the space-separated `names`.
pub fn listed(names: &str, name: &str) -> bool {
    names.split_ascii_whitespace().any(|listed| listed == name)
}

/// A line without its newline.
pub fn chomp(line: &[u8]) -> String {
    lossy(line.strip_suffix(b"\n").unwrap_or(line))
}

/// A decimal number at the start, perhaps with a sign and an exponent, and the rest.
pub fn split_number(text: &str) -> Option<(f64, &str)> {
    fn skip_digits(text: &str) -> &str {
        text.trim_start_matches(|c: char| c.is_ascii_digit())
    }
    fn unsigned(text: &str) -> &str {
        text.strip_prefix(['+', '-']).unwrap_or(text)
    }
    let rest = skip_digits(unsigned(text));
    let rest = rest.strip_prefix('.').map_or(rest, skip_digits);
    let exponent = rest.strip_prefix(['e', 'E']).map(unsigned).filter(|power| skip_digits(power).len() < power.len());
    let rest = exponent.map_or(rest, skip_digits);
    Some((text.strip_suffix(rest)?.parse().ok()?, rest))
}

/// The number that a text starts with, so `250m` is 250, or else zero.
pub fn leading_number(text: &str) -> f64 {
    // Adding zero makes `-0` equal to `0` for `total_cmp`.
    split_number(text.trim_start()).map_or(0.0, |(number, _)| number + 0.0)
}
