//! Quantities to lengths.

use api::Quantity;
use view::{Bar, Fill, Segment, Sentence, Span};

#[derive(Clone)]
pub(crate) struct Share {
    pub label: String,
    pub amount: Quantity,
    pub fill: Fill,
    pub spans: Vec<Span>,
}

impl Share {
    pub fn new(label: impl Into<String>, amount: Quantity, fill: Fill) -> Self {
        Self { label: label.into(), amount, fill, spans: Vec::new() }
    }

    pub fn at(self, spans: Vec<Span>) -> Self {
        Self { spans, ..self }
    }
}

fn length(amount: Quantity, full: Quantity) -> u16 {
    (amount.to_f64() / full.to_f64() * 1000.0).clamp(0.0, 1000.0) as u16
}

/// The shares that are more than nothing, where `full` is the whole width.
pub(crate) fn segments(shares: &[Share], full: Quantity) -> Vec<Segment> {
    let segment = |share: &Share| Segment {
        label: format!("{} {}", share.label, share.amount),
        length: length(share.amount, full),
        fill: share.fill,
        spans: share.spans.clone(),
    };
    shares.iter().filter(|share| share.amount > Quantity::ZERO).map(segment).collect()
}

/// Shares stacked against a bound. The larger of the two takes the whole width.
pub(crate) fn bar(label: Sentence, shares: &[Share], bound: Quantity, caption: Sentence) -> Bar {
    let full = shares.iter().fold(Quantity::ZERO, |total, share| total + share.amount).max(bound);
    Bar { label, segments: segments(shares, full), bound: Some(length(bound, full)), caption }
}
