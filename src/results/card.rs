//! One object and its fate.

use super::{Painter, spans_attribute, tone_mark, tone_name};
use crate::icon::Icon;
use view::{Card, Request, Stage};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub painter: Painter,
    pub card: Card,
}

/// A component, so that a card that did not change is not drawn again.
#[component]
pub fn ObjectCard(Props { painter, card }: &Props) -> Html {
    let open = card.body.is_some();
    html! {
        <article
            id={card.id.clone()}
            class={classes!("card", card.stale.is_some().then_some("stale"))}
            aria-label={format!("{} {}", card.kind, card.name)}
        >
            <header data-tone={tone_name(card.tone)}>
                <h3>
                    <button aria-expanded={open.to_string()} onclick={painter.toggle(&card.id, !open)}>
                        { tone_mark(card.tone) }
                        <span class="card-name"><span class="card-kind">{ &card.kind }</span>{ " " }{ &card.name }</span>
                        { " " }
                        <span class="badge">{ &card.badge }</span>
                        if let Some(word) = &card.stale {
                            <span class="badge" data-tone="Warning">{ word }</span>
                        }
                        <span class="chevron">{ Icon::CHEVRON.draw() }</span>
                    </button>
                </h3>
                if let Some(span) = card.span {
                    <button class="line-link" data-spans={spans_attribute(&[span])} data-jump="">
                        { painter.words.with("line", &span.line.to_string()) }
                    </button>
                }
            </header>
            <p class="verdict">{ painter.sentence(&card.verdict) }</p>
            if !card.trail.is_empty() {
                <ol class="trail">{ for card.trail.iter().map(stage) }</ol>
            }
            if let Some(body) = card.body.as_ref().filter(|body| !body.is_empty()) {
                <div class="blocks card-body">{ painter.blocks(body) }</div>
            }
        </article>
    }
}

fn stage(stage: &Stage) -> Html {
    html! { <li data-tone={tone_name(stage.tone)}>{ &stage.label }{ " " }<b>{ &stage.mark }</b></li> }
}

impl Painter {
    pub(super) fn toggle(&self, id: &str, open: bool) -> Callback<MouseEvent> {
        let id = id.to_owned();
        self.bench.callback(move |bench, _| bench.send(Request::Toggle { id: id.clone(), open }))
    }
}
