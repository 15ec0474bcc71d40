//! Makes what is on the stage as large as it can be without scrolling.

use gloo::events::EventListener;
use gloo::utils::{document_element, window};
use view::Room;
use web_sys::HtmlElement;
use yew::prelude::*;

/// The least room that a picture is laid out in, if the window has it. The window's size then enlarges the picture.
const LEAST: Room = Room { width: 620, height: 420 };
/// Hundredths.
const STRIDE: usize = 5;

/// What is on the stage, by how far it may be enlarged beside a picture.
#[derive(Clone, Copy, PartialEq)]
pub enum Matter {
    Picture,
    Text,
}

/// How far a picture is enlarged, in hundredths.
fn scale() -> i32 {
    let page = document_element();
    (page.client_width() * 100 / LEAST.width).min(page.client_height() * 100 / LEAST.height).max(100)
}

/// What a picture has to draw in: the window, less its margins, the bars and an answer of two lines.
pub fn room() -> Room {
    let page = document_element();
    Room { width: page.client_width() * 93 / scale(), height: page.client_height() * 66 / scale() }
}

/// Draws the calling component again when the window's size changes.
#[hook]
pub fn use_window_size() {
    let redraw = use_force_update();
    use_memo((), |()| EventListener::new(&window(), "resize", move |_| redraw.force_update()));
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub matter: Matter,
    /// Only here so that another fits the stage again.
    pub room: Room,
    pub children: Html,
}

#[component]
pub fn Stage(Props { matter, children, .. }: &Props) -> Html {
    let (stage, inside) = (use_node_ref(), use_node_ref());
    let largest = if *matter == Matter::Text { scale() * 3 / 2 } else { scale() };
    use_effect({
        let (stage, inside) = (stage.clone(), inside.clone());
        move || _ = stage.cast().zip(inside.cast()).map(|(stage, inside)| fit(&stage, &inside, largest))
    });
    html! {
        <div ref={stage} class="stage" tabindex="0">
            <div ref={inside} class="fitted">{ children.clone() }</div>
        </div>
    }
}

/// What does not fit at the usual size of type scrolls.
fn fit(stage: &HtmlElement, inside: &HtmlElement, largest: i32) {
    for hundredths in (101..=largest).rev().step_by(STRIDE).chain([100]) {
        inside.style().set_property("zoom", &format!("{hundredths}%")).ok();
        if stage.scroll_height() <= stage.client_height() && stage.scroll_width() <= stage.client_width() {
            return;
        }
    }
}
