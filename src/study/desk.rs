//! The layout of a lesson, an exercise and an exam task.

use wasm_bindgen::JsCast;
use yew::prelude::*;

/// The brief beside its workbench, or above it on a phone.
pub fn desk(class: &'static str, brief: Html, bench: Html) -> Html {
    html! {
        <div class={classes!("desk", class)}>
            <aside class="brief" tabindex="-1">{ brief }</aside>
            <div class="desk-bench">{ bench }</div>
        </div>
    }
}

/// Scrolls to the first element that the selector finds, unless it is in view, and focuses it if it can be.
pub fn reveal(selector: &str) {
    if let Ok(Some(element)) = gloo::utils::document().query_selector(selector) {
        let options = web_sys::ScrollIntoViewOptions::new();
        options.set_block(web_sys::ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
        element.unchecked_into::<web_sys::HtmlElement>().focus().ok();
    }
}
