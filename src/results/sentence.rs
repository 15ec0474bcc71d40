//! Running text, whose parts point at the manifest or lead to a card.

use super::{Painter, spans_attribute, tone_name};
use crate::words::use_words;
use view::{Piece, Request, Sentence, Style};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

const UNBROKEN_LENGTH: usize = 24;

impl Painter {
    pub fn sentence(&self, sentence: &Sentence) -> Html {
        sentence.0.iter().map(|piece| self.piece(piece)).collect()
    }

    fn piece(&self, piece: &Piece) -> Html {
        let (tone, spans) = (tone_name(piece.tone), spans_attribute(&piece.spans));
        let text = if piece.style == Style::Code { breakable(&piece.text) } else { Html::from(&piece.text) };
        let drawn = match piece.style {
            Style::Text if tone.is_none() && spans.is_none() => text,
            Style::Text => html! { <span class="piece" data-tone={tone} data-spans={spans}>{ text }</span> },
            Style::Strong => html! { <strong class="piece" data-tone={tone} data-spans={spans}>{ text }</strong> },
            Style::Code => html! { <code class="piece" data-tone={tone} data-spans={spans}>{ text }</code> },
            Style::Secret => html! { <Secret value={piece.text.clone()} /> },
        };
        let Some(id) = piece.link.clone() else { return drawn };
        let onclick = self.bench.callback(move |bench, _| {
            bench.send(Request::Toggle { id: id.clone(), open: true });
            if let Some(card) = gloo::utils::document().get_element_by_id(&id) {
                card.scroll_into_view();
                if let Ok(Some(title)) = card.query_selector("button") {
                    title.unchecked_into::<HtmlElement>().focus().ok();
                }
            }
        });
        html! { <button class="link" {onclick}>{ drawn }</button> }
    }
}

/// A long path wraps after a dot or a slash, and not inside a word.
fn breakable(code: &str) -> Html {
    if code.len() <= UNBROKEN_LENGTH {
        return Html::from(code);
    }
    code.split_inclusive(['.', '/']).map(|part| html! { <>{ part }<wbr /></> }).collect()
}

#[derive(PartialEq, Properties)]
struct SecretProps {
    value: String,
}

/// Until it is asked for, the value is not in the page at all.
#[component]
fn Secret(SecretProps { value }: &SecretProps) -> Html {
    let words = use_words();
    // Another secret may come to stand in this place, and must be asked for again.
    let asked_for = use_state(|| None::<String>);
    let shown = asked_for.as_ref() == Some(value);
    let next = (!shown).then(|| value.clone());
    html! {
        <span class="secret">
            <code class="piece">{ if shown { value } else { "••••••" } }</code>
            { " " }
            <button class="link" onclick={move |_| asked_for.set(next.clone())}>
                { words.get(if shown { "secret.hide" } else { "secret.show" }) }
            </button>
        </span>
    }
}
