//! Words that are nearly right.

use api::schema::Field;
use manifest::{Path, edit};

use super::{Mistake, Review};
use crate::complete::RESOURCE_NAMES;

/// Insertions, deletions, substitutions and swaps of neighbours, without regard to case.
fn distance(a: &str, b: &str) -> usize {
    let (a, b) = (a.to_ascii_lowercase().into_bytes(), b.to_ascii_lowercase().into_bytes());
    let (mut older, mut previous): (Vec<usize>, Vec<usize>) = (Vec::new(), (0..=b.len()).collect());
    for i in 0..a.len() {
        let mut row = vec![i + 1];
        for j in 0..b.len() {
            let swapped = (i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j]).then(|| older[j - 1] + 1);
            row.push(
                (previous[j] + usize::from(a[i] != b[j]))
                    .min(previous[j + 1] + 1)
                    .min(row[j] + 1)
                    .min(swapped.unwrap_or(usize::MAX)),
            );
        }
        older = std::mem::replace(&mut previous, row);
    }
    previous[b.len()]
}

/// The one word that is closest, if it is at most `most` slips away. A short word is allowed fewer.
pub(super) fn closest(found: &str, known: &mut dyn Iterator<Item = &'static str>, most: usize) -> Option<&'static str> {
    let found = found.replace(['_', '-'], "");
    let most = most.min(found.len() / 3);
    let near = known
        .filter(|word| word.len().abs_diff(found.len()) <= most + 1)
        .map(|word| (distance(&found, &word.replace('-', "")), word));
    let near: Vec<_> = near.filter(|(slips, _)| *slips <= most).collect();
    let (fewest, word) = *near.iter().min()?;
    near.iter().all(|(slips, other)| *slips > fewest || *other == word).then_some(word)
}

pub(super) fn mistake(found: &str, meant: &str) -> Mistake {
    let (case_only, found, meant) = (found.eq_ignore_ascii_case(meant), found.into(), meant.into());
    if case_only { Mistake::WrongCase { found, meant } } else { Mistake::Misspelt { found, meant } }
}

pub(super) fn suggest_name(review: &mut Review, path: &Path, meant: &str) {
    let span = review.document.key_span(path).unwrap_or_else(|| review.document.nearest(path));
    review.add(mistake(&super::name(path), meant), span, edit::rename(review.text, review.document, path, meant));
}

/// `ifNotPresent` for `IfNotPresent`.
pub(super) fn check_choice(review: &mut Review, field: &Field, word: &str, path: &Path) {
    if field.choices().all(|choice| choice != word)
        && let Some(meant) = closest(word, &mut field.choices(), 2)
    {
        review.suggest(mistake(word, meant), path, Some(meant.into()));
    }
}

/// `mem` or `CPU` in a container's `resources`.
pub(super) fn check_resource_names(review: &mut Review, resources: &Path) {
    for list in ["requests", "limits"].map(|list| resources.field(list)) {
        for (name, _) in
            review.value(&list).entries().iter().filter(|(name, _)| !RESOURCE_NAMES.contains(&name.as_str()))
        {
            let short = ["mem", "ram"].iter().any(|short| name.eq_ignore_ascii_case(short)).then_some("memory");
            if let Some(meant) =
                short.or_else(|| closest(name, &mut RESOURCE_NAMES.into_iter(), 2).filter(|_| name != "gpu"))
            {
                suggest_name(review, &list.key(name), meant);
            }
        }
    }
}
