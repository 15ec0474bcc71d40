//! The unified diff that ends a refusal to change a spec. It pairs lines as Python's difflib does: the longest common
//! run first, then the same to its left and to its right.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::ops::Range;

use manifest::Value;

use super::go_json;

const CONTEXT: usize = 3;

/// A line that occurs more often than this never starts a run, which bounds the time that a huge spec takes.
const MOST_OCCURRENCES: usize = 100;

/// Lines of the old text and of the new.
type Block = (Range<usize>, Range<usize>);

pub(super) fn unified(go_type: &str, old: &Value, new: &Value) -> String {
    let (old, new) = (go_json::pretty(go_type, old), go_json::pretty(go_type, new));
    let (old, new): (Vec<&str>, Vec<&str>) = (old.lines().collect(), new.lines().collect());
    let mut out = String::new();
    for hunk in changes(&old, &new).chunk_by(|left, right| right.0.start - left.0.end <= 2 * CONTEXT) {
        let (Some(first), Some(last)) = (hunk.first(), hunk.last()) else { continue };
        let (before, after) = (first.0.start.min(CONTEXT), (old.len() - last.0.end).min(CONTEXT));
        let span = |start: usize, end: usize| format!("{},{}", start - before + 1, end + after + before - start);
        let _ = writeln!(out, "@@ -{} +{} @@", span(first.0.start, last.0.end), span(first.1.start, last.1.end));
        let mut print = |sign: char, lines: &[&str]| lines.iter().for_each(|line| _ = writeln!(out, "{sign}{line}"));
        let mut position = first.0.start - before;
        for (removed, added) in hunk {
            print(' ', &old[position..removed.start]);
            print('-', &old[removed.clone()]);
            print('+', &new[added.clone()]);
            position = removed.end;
        }
        print(' ', &old[position..position + after]);
    }
    out
}

/// The blocks that have no line in common, in order.
fn changes(old: &[&str], new: &[&str]) -> Vec<Block> {
    let mut places: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    new.iter().enumerate().for_each(|(place, line)| places.entry(line).or_default().push(place));
    let popular = if new.len() < 200 { usize::MAX } else { (new.len() / 100 + 1).min(MOST_OCCURRENCES) };
    places.retain(|_, found| found.len() <= popular);
    let places: Vec<&[usize]> = old.iter().map(|line| places.get(line).map_or(&[][..], Vec::as_slice)).collect();
    let (mut pending, mut found) = (vec![(0..old.len(), 0..new.len())], Vec::new());
    while let Some((left, right)) = pending.pop() {
        let (mut i, mut j, mut length) = longest_run(&places, &(left.clone(), right.clone()));
        while i > left.start && j > right.start && old[i - 1] == new[j - 1] {
            (i, j, length) = (i - 1, j - 1, length + 1);
        }
        while i + length < left.end && j + length < right.end && old[i + length] == new[j + length] {
            length += 1;
        }
        if length == 0 {
            found.extend((!left.is_empty() || !right.is_empty()).then_some((left, right)));
            continue;
        }
        for block in [(i + length..left.end, j + length..right.end), (left.start..i, right.start..j)] {
            pending.push(block);
        }
    }
    found
}

/// Where the first of the longest runs starts in each text, and its length.
fn longest_run(places: &[&[usize]], (left, right): &Block) -> (usize, usize, usize) {
    let mut best = (left.start, right.start, 0);
    let mut runs: Vec<(usize, usize)> = Vec::new();
    for i in left.clone() {
        let extend = |&j: &usize| (j, 1 + runs.iter().find(|(end, _)| end + 1 == j).map_or(0, |(_, length)| *length));
        runs = places[i].iter().filter(|j| right.contains(j)).map(extend).collect();
        for &(j, length) in &runs {
            if length > best.2 {
                best = (i + 1 - length, j + 1 - length, length);
            }
        }
    }
    best
}
