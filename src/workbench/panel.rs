//! The dock's open panel, which tells the engine how much room it has.

use super::Workbench;
use crate::glue::watch_room;
use crate::results::Painter;
use crate::words::use_words;
use view::{Panel, Request, Room};
use wasm_bindgen::prelude::*;
use yew::prelude::*;

#[derive(Properties)]
pub struct Props {
    pub bench: Workbench,
    pub panel: Panel,
    /// The name of its tab.
    pub tab: AttrValue,
}

/// The content is in the workbench, so it is drawn whenever the parent is.
impl PartialEq for Props {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

#[component]
pub fn PanelBody(Props { bench, panel, tab }: &Props) -> Html {
    let (words, pane) = (use_words(), use_node_ref());
    use_effect_with((bench.clone(), pane.clone()), |(bench, pane)| {
        let bench = bench.clone();
        let resized =
            Closure::<dyn Fn(i32, i32)>::new(move |width, height| bench.send(Request::SetRoom(Room { width, height })));
        let stop = pane.cast().map(|pane| watch_room(&pane, resized.as_ref()));
        move || drop((stop.map(|stop| stop.call0(&JsValue::NULL)), resized))
    });
    let screen = bench.state().screen.clone();
    let blocks = screen.as_ref().map_or(&[][..], |screen| &screen.panel);
    let class = classes!("panel", "blocks", (*panel == Panel::Events).then_some("events"));
    html! {
        <div ref={pane} {class} role="tabpanel" aria-label={tab} tabindex="0">
            if blocks.is_empty() {
                <p class="placeholder">{ words.get("picture.loading") }</p>
            } else {
                { Painter { bench: bench.clone(), words }.blocks(blocks) }
            }
        </div>
    }
}
