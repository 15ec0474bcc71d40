//! The bottom pane: the terminal, the cluster's panels and the clock.

use super::state::Clock;
use super::{Workbench, clock};
use crate::results::Painter;
use crate::terminal::{Scrollback, Terminal};
use crate::words::use_words;
use std::rc::Rc;
use view::{Block, Panel, Request};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

const TABS: [(Option<Panel>, &str); 3] =
    [(None, "terminal"), (Some(Panel::Nodes), "nodes"), (Some(Panel::Events), "events")];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bench: Workbench,
    pub scrollback: Rc<Scrollback>,
    pub panel: Vec<Block>,
    pub clock: Clock,
    pub millis: u64,
}

#[component]
pub fn Dock(Props { bench, scrollback, panel, clock, millis }: &Props) -> Html {
    let words = use_words();
    let shown = use_state(|| None);
    clock::use_ticks(bench, *clock, scrollback.waits());

    let tabs = TABS.map(|(panel, name)| {
        let selected = panel == *shown;
        let shown = shown.setter();
        let onclick = bench.callback(move |bench, _| {
            shown.set(panel);
            bench.send(Request::ShowPanel(panel));
        });
        html! {
            <button role="tab" aria-selected={selected.to_string()} tabindex={(!selected).then_some("-1")} {onclick}>
                { words.get(name) }
            </button>
        }
    });
    let name = TABS.iter().find(|(panel, _)| *panel == *shown).map(|(_, name)| words.get(name));
    html! {
        <div class="pane dock">
            <div class="toolbar">
                <div class="tabs" role="tablist" onkeydown={move_between_tabs}>{ for tabs }</div>
                { clock::controls(bench, &words, *clock, *millis) }
            </div>
            // Hidden and not removed, to keep a half-typed command or an open file.
            <div class="dock-body" role="tabpanel" hidden={shown.is_some()}>
                <Terminal bench={bench.clone()} scrollback={scrollback.clone()} />
            </div>
            if shown.is_some() {
                <div class="dock-body panel blocks" role="tabpanel" aria-label={name} tabindex="0">
                    { Painter { bench: bench.clone(), words }.blocks(panel) }
                </div>
            }
        </div>
    }
}

fn move_between_tabs(event: KeyboardEvent) {
    let tab: HtmlElement = event.target_unchecked_into();
    let neighbour = match event.key().as_str() {
        "ArrowLeft" => tab.previous_element_sibling(),
        "ArrowRight" => tab.next_element_sibling(),
        _ => None,
    };
    if let Some(neighbour) = neighbour.map(JsCast::unchecked_into::<HtmlElement>) {
        neighbour.focus().ok();
        neighbour.click();
    }
}
