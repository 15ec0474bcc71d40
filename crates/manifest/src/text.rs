//! Comparing and splitting short strings, on which the engine spends much of its time. WebAssembly's `memcmp` goes
//! byte by byte, and `str::split` is made for long texts.

use std::cmp::Ordering;

#[inline(always)]
fn word(bytes: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(*bytes[at..].first_chunk().unwrap_or(&[0; 8]))
}

#[inline(always)]
fn half_word(bytes: &[u8], at: usize) -> u32 {
    u32::from_le_bytes(*bytes[at..].first_chunk().unwrap_or(&[0; 4]))
}

/// The same as `a == b`.
#[inline]
pub fn same(a: &str, b: &str) -> bool {
    a.len() == b.len() && same_bytes(a.as_bytes(), b.as_bytes())
}

/// Of one length. The last word overlaps the one before it.
#[inline]
fn same_bytes(a: &[u8], b: &[u8]) -> bool {
    let length = a.len();
    let b = &b[..length];
    if length < 4 {
        return length == 0 || (a[0] == b[0] && a[length / 2] == b[length / 2] && a[length - 1] == b[length - 1]);
    }
    if length < 8 {
        return half_word(a, 0) == half_word(b, 0) && half_word(a, length - 4) == half_word(b, length - 4);
    }
    let mut at = 0;
    while at + 8 < length && word(a, at) == word(b, at) {
        at += 8;
    }
    at + 8 >= length && word(a, length - 8) == word(b, length - 8)
}

/// The same as `a.cmp(b)`.
pub fn order(a: &str, b: &str) -> Ordering {
    let (lengths, shared) = (a.len().cmp(&b.len()), a.len().min(b.len()));
    let (a, b) = (&a.as_bytes()[..shared], &b.as_bytes()[..shared]);
    let mut at = 0;
    while at + 8 <= shared {
        let difference = word(a, at) ^ word(b, at);
        if difference != 0 {
            at += difference.trailing_zeros() as usize / 8;
            break;
        }
        at += 8;
    }
    while at < shared {
        if a[at] != b[at] {
            return a[at].cmp(&b[at]);
        }
        at += 1;
    }
    lengths
}

/// The same as `text.split_once(mark)`, for an ASCII mark.
#[inline]
pub fn cut(text: &str, mark: u8) -> Option<(&str, &str)> {
    let mut at = 0;
    while *text.as_bytes().get(at)? != mark {
        at += 1;
    }
    Some((text.get(..at)?, text.get(at + 1..)?))
}

/// The same as `text.split(mark)`, for an ASCII mark.
pub fn parts(text: &str, mark: u8) -> Parts<'_> {
    Parts { rest: Some(text), mark }
}

#[derive(Clone)]
pub struct Parts<'a> {
    rest: Option<&'a str>,
    mark: u8,
}

impl<'a> Iterator for Parts<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        let text = self.rest.take()?;
        let Some((part, rest)) = cut(text, self.mark) else { return Some(text) };
        self.rest = Some(rest);
        Some(part)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comparing_agrees_with_str_wherever_the_difference_is() {
        let with_mark = |length: usize, at: usize| (0..length).map(|i| if i == at { 'z' } else { 'a' }).collect();
        let texts: Vec<String> = (0..27).flat_map(|length| (0..=length).map(move |at| with_mark(length, at))).collect();
        for a in &texts {
            for b in &texts {
                assert_eq!((same(a, b), order(a, b)), (a == b, a.cmp(b)), "{a} and {b}");
            }
        }
    }

    #[test]
    fn splitting_agrees_with_str() {
        for text in ["", ".", "a", "a.b", ".a..한.", "한.글"] {
            assert!(parts(text, b'.').eq(text.split('.')), "{text}");
        }
    }
}
