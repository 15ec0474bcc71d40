//! Whether what was found is what was expected, and both in words.

use api::Quantity;
use regex_lite::Regex;

use crate::observe::Observation;
use crate::{Expectation, Prose};

/// A quantity has a digit: Kubernetes would also read `m` and `-` as zero.
fn quantity(word: &str) -> Option<Quantity> {
    Quantity::parse(word).ok().filter(|_| word.contains(|character: char| character.is_ascii_digit()))
}

fn is_same_word(a: &str, b: &str) -> bool {
    a == b || quantity(a).is_some_and(|amount| quantity(b) == Some(amount))
}

/// Word by word, with `0.5` equal to `500m`.
pub(crate) fn is_same(a: &str, b: &str) -> bool {
    let (a, b) = (a.split_whitespace(), b.split_whitespace());
    a.clone().count() == b.clone().count() && a.zip(b).all(|(a, b)| is_same_word(a, b))
}

impl Expectation {
    pub(crate) fn malformed(&self) -> Option<Prose> {
        if let Some(bound) = self.at_least.iter().chain(&self.at_most).find(|bound| quantity(bound).is_none()) {
            return Some(prose!("{bound} is not a quantity.", "{bound}: 수량 형식이 아닙니다."));
        }
        let error = Regex::new(self.matches.as_ref()?).err()?;
        Some(prose!("The regular expression cannot be read: {error}", "정규식을 읽을 수 없습니다: {error}"))
    }

    /// `before` is the output before the learner began.
    pub(crate) fn holds(&self, seen: &Observation, before: &str) -> bool {
        let output = seen.output.as_str();
        let given = |field: &Option<String>, test: &dyn Fn(&str) -> bool| field.as_deref().is_none_or(test);
        let every_word = |test: &dyn Fn(&str) -> bool| !output.is_empty() && output.split_whitespace().all(test);
        let every_amount = |bound: &str, is_inside: fn(&Quantity, &Quantity) -> bool| {
            every_word(&|word| {
                quantity(word).zip(quantity(bound)).is_some_and(|(amount, bound)| is_inside(&amount, &bound))
            })
        };
        seen.succeeded == self.refused.is_none()
            && given(&self.refused, &|text| seen.errors.contains(text))
            && given(&self.equals, &|text| is_same(text, output))
            && given(&self.each, &|text| every_word(&|word| is_same_word(text, word)))
            && given(&self.at_least, &|bound| every_amount(bound, Quantity::ge))
            && given(&self.at_most, &|bound| every_amount(bound, Quantity::le))
            && given(&self.contains, &|text| output.contains(text))
            && given(&self.lacks, &|text| !output.contains(text))
            && given(&self.matches, &|pattern| Regex::new(pattern).is_ok_and(|pattern| pattern.is_match(output)))
            && (!self.unchanged || is_same(before, output))
    }

    pub(crate) fn wording(&self, before: &str) -> Prose {
        let parts = [
            self.equals.as_deref().map(shown),
            self.each.as_deref().map(|text| prose!("{text} for each", "모두 {text}")),
            self.at_least.as_deref().map(|bound| prose!("at least {bound}", "{bound} 이상")),
            self.at_most.as_deref().map(|bound| prose!("at most {bound}", "{bound} 이하")),
            self.contains.as_deref().map(|text| prose!("has “{text}”", "“{text}” 포함")),
            self.lacks.as_deref().map(|text| prose!("no “{text}”", "“{text}” 없음")),
            self.matches.as_deref().map(|pattern| prose!("matches {pattern}", "{pattern} 패턴과 일치")),
            self.refused.as_deref().map(|text| prose!("refused with “{text}”", "“{text}” 오류로 거부됨")),
            self.unchanged.then(|| Prose::join(&[prose!("as at the start", "처음과 같음"), shown(before)], ": ")),
        ];
        Prose::join(&parts.into_iter().flatten().collect::<Vec<_>>(), ", ")
    }
}

/// Output, cut to what can be read at a glance.
pub(crate) fn shown(text: &str) -> Prose {
    const LONGEST: usize = 400;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => Prose::verbatim(&format!("{}…", &text[..end])),
        None if text.is_empty() => prose!("nothing", "없음"),
        None => Prose::verbatim(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holds(expectation: &str, output: &str) -> bool {
        let seen = Observation { output: output.to_owned(), succeeded: true, ..Observation::default() };
        serde_yaml::from_str::<Expectation>(expectation).unwrap().holds(&seen, "before")
    }

    #[test]
    fn amounts_are_compared_and_not_their_spelling() {
        assert!(holds("equals: 0.5 1Gi", "500m\n1073741824"));
        assert!(!holds("equals: 128Mi", "128M"));
        assert!(!holds("equals: 0", "m"));
        assert!(holds("{atLeast: 100m, atMost: 1}", "100m 1"));
        assert!(!holds("{atLeast: 100m, atMost: 1}", "100m 1001m"));
    }

    #[test]
    fn finding_nothing_satisfies_no_claim_about_every_word() {
        for expectation in ["each: Running", "atMost: 1", "atLeast: 0", "unchanged: true", "refused: quota"] {
            assert!(!holds(expectation, ""), "{expectation}");
        }
    }
}
