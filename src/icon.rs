//! Line icons on a 16-unit grid, and the buttons that carry them.

use yew::prelude::*;

#[derive(Clone, Copy)]
pub struct Icon(&'static str);

impl Icon {
    pub const BACK: Self = Self("m10 4-4 4 4 4");
    pub const CHECK: Self = Self("m3.5 8.5 3 3 6-7");
    pub const CHEVRON: Self = Self("m6 4 4 4-4 4");
    pub const CROSS: Self = Self("m4.5 4.5 7 7m0-7-7 7");
    pub const DASH: Self = Self("M4.5 8h7");
    pub const DOWN: Self = Self("m4 6 4 4 4-4");
    pub const DOWNLOAD: Self = Self("M8 2.5v8m-3-3 3 3 3-3M3 13.5h10");
    pub const ENLARGE: Self = Self("M9.5 2.5h4v4m0-4-4 4m-3 7h-4v-4m0 4 4-4");
    pub const END: Self = Self("m4 4 4 4-4 4m8-8v8");
    pub const EXCLAMATION: Self = Self("M8 3.5V9m0 3.2v.1");
    pub const FLAG: Self = Self("M4 14V2.5h8.5l-2 3 2 3H4");
    pub const FOLDER: Self = Self("M2 12.5v-9h4l1.5 2H14v7z");
    pub const INFO: Self = Self("M8 12.5v-5m0-3.6v.1");
    pub const MOON: Self = Self("M13.5 9.5a5.7 5.7 0 1 1-7-7 5.7 5.7 0 0 0 7 7");
    pub const PAUSE: Self = Self("M5.5 3.5v9m5-9v9");
    pub const PLAY: Self = Self("M5 3.5v9L12.5 8z");
    pub const RESTART: Self = Self("M13 8a5 5 0 1 1-1.5-3.5L13 6m0-3.5V6H9.5");
    pub const SHRINK: Self = Self("M13.5 6.5h-4v-4m0 4 4-4m-11 7h4v4m0-4-4 4");
    pub const SHARE: Self = Self("M8 10V2M5.5 4.5 8 2l2.5 2.5M5 7H3.5v6.5h9V7H11");
    pub const SUN: Self = Self(
        "M8 5.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5m0-4v1m0 11v1M1.5 8h1m11 0h1M3.4 3.4l.7.7m7.8 7.8.7.7m0-9.2-.7.7m-7.8 7.8-.7.7",
    );
    pub const UNDO: Self = Self("m5.5 3-3 3 3 3m-3-3H10a3.5 3.5 0 0 1 0 7H7");

    pub fn draw(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d={self.0} /></svg> }
    }

    /// A toolbar button whose label is shown where there is room. Without `onclick` it is disabled.
    pub fn button(self, label: AttrValue, onclick: Option<Callback<MouseEvent>>) -> Html {
        html! {
            <button class="tool" title={&label} disabled={onclick.is_none()} {onclick}>
                { self.draw() }<span class="tool-label">{ label }</span>
            </button>
        }
    }
}
