//! A workload whose selector would not match its own pods.

use manifest::{Path, edit};

use super::{Mistake, Review};

pub(super) fn check(review: &mut Review) {
    let (selector, labels) = (Path::new("spec.selector.matchLabels"), Path::new("spec.template.metadata.labels"));
    if review.value(&Path::new("spec.template")).as_map().is_none() {
        return;
    }
    for (key, wanted) in review.value(&selector).entries() {
        let label = labels.key(key);
        if review.value(&label) != wanted && !review.is_full() {
            let fix = edit::set(review.text, review.document, &label, wanted);
            let blamed = if review.value(&label).is_set() { label } else { selector.key(key) };
            review.add(Mistake::SelectorMismatch { key: key.clone() }, review.document.nearest(&blamed), fix);
        }
    }
}
