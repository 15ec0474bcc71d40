//! Draws the engine's explanations. Every string goes into the page as text.

mod block;
mod card;
mod chart;
mod control;
mod drawing;
mod input;
mod sentence;

use crate::icon::Icon;
use crate::words::Words;
use crate::workbench::Workbench;
use card::ObjectCard;
use view::{Card, Results, Span, Tone};
use yew::prelude::*;

/// What drawing needs: somewhere to send clicks, and the page's words.
#[derive(Clone, PartialEq)]
pub struct Painter {
    pub bench: Workbench,
    pub words: Words,
}

impl Painter {
    pub fn results(&self, results: &Results) -> Html {
        let cards = results.cards.iter().zip(keys(&results.cards)).map(|(card, key)| {
            html! { <ObjectCard {key} painter={self.clone()} card={card.clone()} /> }
        });
        html! {
            <>
                <div class="blocks summary">{ self.blocks(&results.top) }</div>
                <div class="cards">{ for cards }</div>
                if results.top.is_empty() && results.cards.is_empty() {
                    <p class="placeholder">{ self.words.get("results.empty") }</p>
                }
            </>
        }
    }
}

/// A document's card goes by its place in the text, so that it keeps its elements while its name, and so its id, is typed.
fn keys(cards: &[Card]) -> Vec<String> {
    let mut keys: Vec<String> = cards.iter().map(|card| card.id.clone()).collect();
    // Cards come nearly in order, and a library's sort would add kilobytes to the first download.
    let mut in_text = Vec::new();
    for start in cards.iter().zip(0..).filter_map(|(card, at)| Some((card.span?.from, at))) {
        in_text.insert(in_text.partition_point(|earlier| *earlier < start), start);
    }
    for (place, (_, at)) in in_text.into_iter().enumerate() {
        keys[at] = format!("{place} {}", cards[at].kind);
    }
    keys
}

/// The value of `data-tone`, which the styles colour.
fn tone_name(tone: Tone) -> Option<&'static str> {
    match tone {
        Tone::Plain => None,
        Tone::Muted => Some("Muted"),
        Tone::Good => Some("Good"),
        Tone::Info => Some("Info"),
        Tone::Warning => Some("Warning"),
        Tone::Bad => Some("Bad"),
    }
}

/// A tone as a shape, so that colour never carries it alone.
fn tone_mark(tone: Tone) -> Html {
    let icon = match tone {
        Tone::Plain | Tone::Muted => Icon::DASH,
        Tone::Good => Icon::CHECK,
        Tone::Info => Icon::INFO,
        Tone::Warning => Icon::EXCLAMATION,
        Tone::Bad => Icon::CROSS,
    };
    html! { <span class="mark">{ icon.draw() }</span> }
}

/// The value of `data-spans`, which `static/glue/pointing.ts` links to the editor.
fn spans_attribute(spans: &[Span]) -> Option<String> {
    let pairs: Vec<String> = spans.iter().map(|span| format!("{}-{}", span.from, span.to)).collect();
    (!pairs.is_empty()).then(|| pairs.join(" "))
}
