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
use view::{Results, Span, Tone};
use yew::prelude::*;

/// What drawing needs: somewhere to send clicks, and the page's words.
#[derive(Clone, PartialEq)]
pub struct Painter {
    pub bench: Workbench,
    pub words: Words,
}

impl Painter {
    pub fn results(&self, results: &Results) -> Html {
        let cards = results.cards.iter().map(|card| {
            html! { <ObjectCard key={card.id.as_str()} painter={self.clone()} card={card.clone()} /> }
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
