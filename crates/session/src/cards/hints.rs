//! Words for text that cannot be read, and for common mistakes in text that can.

use assist::{Hint, Mistake};
use manifest::limits::Limit;
use manifest::{Cause, ReadError};
use view::{Piece, Sentence, Tone};

use super::Advice;
use crate::fate::Fate;
use crate::scene::Scene;
use crate::source::Item;
use crate::views::Subject;
use crate::why::Reason;
use crate::words::Words;

const MOST_HINTS: usize = 20;

/// What follows the number of the line.
pub fn unreadable_because(words: &Words, cause: &Cause) -> Sentence {
    match cause {
        Cause::Tab => say!(words, "read-tab"),
        Cause::CurlyQuotes => say!(words, "read-curly-quotes"),
        Cause::Template => say!(words, "read-template", example = "{{ … }}"),
        Cause::Indentation => say!(words, "read-indentation"),
        Cause::MissingColon => say!(words, "read-missing-colon"),
        Cause::MissingSpace(after) => say!(words, "read-missing-space", after = after.to_string()),
        Cause::ColonInValue => say!(words, "read-colon-in-value"),
        Cause::NeedsQuotes(reserved) => say!(words, "read-needs-quotes", reserved = reserved.to_string()),
        Cause::UnclosedQuote => say!(words, "read-unclosed-quote"),
        Cause::TextAfterQuote => say!(words, "read-text-after-quote"),
        Cause::BadEscape => say!(words, "read-bad-escape"),
        Cause::Brackets => say!(words, "read-brackets"),
        Cause::UnknownAnchor(name) => say!(words, "read-unknown-anchor", name),
        Cause::BadMerge => say!(words, "read-bad-merge"),
        Cause::BadKey => say!(words, "read-bad-key"),
        Cause::BadTag => say!(words, "read-bad-tag"),
        Cause::BadNumber => say!(words, "read-bad-number"),
        Cause::ControlCharacter => say!(words, "read-control-character"),
        Cause::Separator => say!(words, "read-separator"),
        Cause::Json => say!(words, "read-json"),
        Cause::Syntax => say!(words, "read-syntax"),
        Cause::NotAnObject => say!(words, "read-not-an-object"),
        Cause::Limit(limit @ Limit::Size) => say!(words, "read-limit-size", value = limit.value()),
        Cause::Limit(limit @ Limit::Depth) => say!(words, "read-limit-depth", value = limit.value()),
        Cause::Limit(limit @ Limit::Aliases) => say!(words, "read-limit-aliases", value = limit.value()),
    }
}

pub(crate) fn unreadable(scene: &Scene, item: &Item, error: &ReadError) -> Advice {
    let (words, span) = (scene.words, scene.locate(item.file, error.span));
    let cause = unreadable_because(words, &error.cause);
    let text = say!(words, "read-at-line", line = Piece::text(error.line.to_string()).at([span]), cause);
    let repair = assist::repair(scene.source.text(item), error)
        .map(|edits| scene.edits(item.file, words.text("hint-fix"), edits));
    Advice { tone: Tone::Bad, text, span: Some(span), buttons: repair.into_iter().collect() }
}

pub(crate) fn hints(scene: &Scene, item: &Item) -> Vec<Advice> {
    let Some(document) = item.document() else { return Vec::new() };
    let advice = |hint: Hint| {
        let (text, meant) = mistake(scene.words, &hint.mistake);
        let label = meant
            .map_or_else(|| scene.words.text("hint-fix"), |meant| say!(scene.words, "hint-write", meant).to_string());
        let buttons = hint.fix.map(|edits| scene.edits(item.file, label, edits)).into_iter().collect();
        Advice { tone: Tone::Warning, text, span: Some(scene.locate(item.file, hint.span)), buttons }
    };
    assist::hints(scene.source.text(item), document).into_iter().take(MOST_HINTS).map(advice).collect()
}

/// The sentence, and what the fix writes if that is a word.
fn mistake<'a>(words: &Words, mistake: &'a Mistake) -> (Sentence, Option<&'a str>) {
    let (id, found, meant) = match mistake {
        Mistake::Misspelt { found, meant } => ("hint-misspelt", found, Some(meant)),
        Mistake::WrongCase { found, meant } => ("hint-wrong-case", found, Some(meant)),
        Mistake::WrongUnit { found, meant } => ("hint-wrong-unit", found, Some(meant)),
        Mistake::MilliBytes { found, meant } => ("hint-milli-bytes", found, Some(meant)),
        Mistake::TinyMemory { found, meant } => ("hint-tiny-memory", found, Some(meant)),
        Mistake::HugeCpu { found, meant } => ("hint-huge-cpu", found, Some(meant)),
        Mistake::OldApiVersion { found, meant } => ("hint-old-version", found, Some(meant)),
        Mistake::UnknownField { field } => ("hint-unknown-field", field, None),
        Mistake::NeedsQuotes { found } => ("hint-needs-quotes", found, None),
        Mistake::NeedsNoQuotes { found } => ("hint-needs-no-quotes", found, None),
        Mistake::MissingDash { field } => ("hint-missing-dash", field, None),
        Mistake::ExtraDash { field } => ("hint-extra-dash", field, None),
        Mistake::NeedsList { field } => ("hint-needs-list", field, None),
        Mistake::PlainSecret { key } => ("hint-plain-secret", key, None),
        Mistake::DuplicateKey { name } => ("hint-duplicate-key", name, None),
        Mistake::SelectorMismatch { key } => ("hint-selector", key, None),
        Mistake::Misplaced { field, to } if to.is_root() => ("hint-misplaced-top", field, None),
        Mistake::Misplaced { field, to } => return (say!(words, "hint-misplaced", field, to), None),
        Mistake::RequestAboveLimit { resource, request, limit } => {
            return (
                say!(words, "invalid-above-limit", resource = Piece::text(resource.as_str()), request, limit),
                None,
            );
        }
    };
    let meant = meant.map(|meant| meant.as_str());
    (say!(words, id, found, meant = meant.unwrap_or_default()), meant)
}

/// A hint at the very place of a refusal says more than the refusal can, and takes its place.
pub(super) fn sharpen(fate: &Fate, own: &Subject, mut reasons: Vec<Reason>) -> Vec<Reason> {
    for reason in &mut reasons {
        let Some(refused) = reason.path.as_ref().and_then(|path| own.nearest(path)) else { continue };
        let overlaps = |hint: &&Advice| hint.span.is_some_and(|span| span.from < refused.to && refused.from < span.to);
        if let Some(hint) = fate.hints.iter().find(overlaps).filter(|_| !is_policy_refusal(own)) {
            reason.text = hint.text.clone();
            reason
                .text
                .0
                .iter_mut()
                .filter(|piece| piece.style == view::Style::Code)
                .for_each(|piece| piece.spans.extend(hint.span));
        }
    }
    reasons
}

fn is_policy_refusal(own: &Subject) -> bool {
    use cluster::admission::Refusal::{Invalid, Undecodable, UnknownFields};
    !matches!(own.trace.refusal, Some((Undecodable(_) | UnknownFields(_) | Invalid, _)))
}
