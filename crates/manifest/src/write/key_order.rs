//! The order of keys in kubectl's YAML: punctuation, then numbers by their value, then letters.

use crate::{Text, Value};

type Entry = (Text, Value);

/// A merge sort, because the order is not transitive for all keys, and the standard sorts may panic on that.
pub(super) fn sorted(entries: &[Entry]) -> Vec<&Entry> {
    if entries.is_sorted_by(|a, b| !precedes(&b.0, &a.0)) {
        return entries.iter().collect();
    }
    let (left, right) = entries.split_at(entries.len() / 2);
    let mut right = sorted(right).into_iter().peekable();
    let mut merged = Vec::with_capacity(entries.len());
    for entry in sorted(left) {
        merged.extend(std::iter::from_fn(|| right.next_if(|other| precedes(&other.0, &entry.0))));
        merged.push(entry);
    }
    merged.extend(right);
    merged
}

fn precedes(a: &str, b: &str) -> bool {
    let Some(((at, x), y)) = a.char_indices().zip(b.chars()).find(|((_, x), y)| x != y) else {
        return a.len() < b.len();
    };
    if x.is_alphabetic() || y.is_alphabetic() {
        return (x.is_alphabetic(), x) < (y.is_alphabetic(), y);
    }
    // A zero counts for something once the number has begun.
    let begun =
        (x == '0' || y == '0') && a[..at].bytes().rev().take_while(u8::is_ascii_digit).any(|digit| digit != b'0');
    let number = |text: &str| {
        let digits = text.bytes().skip(at).take_while(u8::is_ascii_digit);
        digits.fold((i64::from(begun), 0), |(sum, count), digit| {
            (sum.wrapping_mul(10).wrapping_add(i64::from(digit - b'0')), count + 1)
        })
    };
    (number(a), x) < (number(b), y)
}
