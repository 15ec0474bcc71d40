//! The bottom pane: the terminal, the cluster's panels and the clock.

use super::panel::PanelBody;
use super::{Clock, Workbench, clock};
use crate::icon::Icon;
use crate::terminal::{Scrollback, Terminal};
use crate::words::use_words;
use std::rc::Rc;
use view::{Panel, Request, Screen};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

const TABS: &[(Option<Panel>, &str)] = &[
    (None, "terminal"),
    (Some(Panel::Events), "events"),
    (Some(Panel::Timeline), "timeline"),
    (Some(Panel::Nodes), "nodes"),
    (Some(Panel::Load), "picture.load"),
    (Some(Panel::Refresh), "picture.refresh"),
    (Some(Panel::Resize), "picture.resize"),
    (Some(Panel::Secret), "picture.secret"),
    (Some(Panel::Sizing), "picture.sizing"),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bench: Workbench,
    pub scrollback: Rc<Scrollback>,
    /// Only here so that a new one draws the dock again.
    pub screen: Option<Rc<Screen>>,
    pub shown: Option<Panel>,
    pub clock: Clock,
    pub millis: u64,
}

#[component]
pub fn Dock(Props { bench, scrollback, shown, clock, millis, .. }: &Props) -> Html {
    let words = use_words();
    let enlarged = use_state(|| false);
    clock::use_ticks(bench, *clock, scrollback.waits());

    let tabs = TABS.iter().map(|&(panel, name)| {
        let selected = panel == *shown;
        let onclick = bench.callback(move |bench, _| bench.send(Request::ShowPanel(panel)));
        html! {
            <button role="tab" aria-selected={selected.to_string()} tabindex={(!selected).then_some("-1")} {onclick}>
                { words.get(name) }
            </button>
        }
    });
    let name = TABS.iter().find(|(panel, _)| *panel == *shown).map(|(_, name)| words.get(name)).unwrap_or_default();
    let is_enlarged = *enlarged;
    let (icon, label) = if is_enlarged { (Icon::SHRINK, "dock.shrink") } else { (Icon::ENLARGE, "dock.enlarge") };
    let resize = icon.button(words.get(label), Some(Callback::from(move |_| enlarged.set(!is_enlarged))));
    html! {
        <div class={classes!("pane", "dock", is_enlarged.then_some("enlarged"))}>
            <div class="toolbar">
                <div class="tabs" role="tablist" onkeydown={move_between_tabs}>{ for tabs }</div>
                { clock::controls(bench, &words, *clock, *millis) }
                <span class="icon-only dock-size">{ resize }</span>
            </div>
            // Hidden and not removed, to keep a half-typed command or an open file.
            <div class="dock-body" role="tabpanel" hidden={shown.is_some()}>
                <Terminal bench={bench.clone()} scrollback={scrollback.clone()} />
            </div>
            if let Some(panel) = *shown {
                <PanelBody key={name.as_str()} bench={bench.clone()} {panel} tab={name.clone()} />
            }
        </div>
    }
}

fn move_between_tabs(event: KeyboardEvent) {
    let tab: HtmlElement = event.target_unchecked_into();
    let neighbour = match event.key().as_str() {
        "ArrowLeft" => tab.previous_element_sibling(),
        "ArrowRight" => tab.next_element_sibling(),
        "Home" => tab.parent_element().and_then(|tabs| tabs.first_element_child()),
        "End" => tab.parent_element().and_then(|tabs| tabs.last_element_child()),
        _ => None,
    };
    if let Some(neighbour) = neighbour.map(JsCast::unchecked_into::<HtmlElement>) {
        neighbour.focus().ok();
        neighbour.click();
    }
}
