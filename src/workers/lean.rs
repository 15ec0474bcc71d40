//! The worker that gives the first answers. It has no terminal or pictures, and a release trims it further.

#[path = "../allocator.rs"]
mod allocator;
mod port;

use view::{Language, Request};
use wasm_bindgen::prelude::*;

fn main() {
    let mut worker = session::Worker::new(None);
    port::start(move |request| worker.handle(request));
}

#[wasm_bindgen]
extern "C" {
    pub type Listener;
    #[wasm_bindgen(method)]
    fn hear(this: &Listener, request: &[u8]);
}

/// What the page sends when it opens. `static/trim` keeps the code that this and [`rehearse_typing`] lead to.
#[wasm_bindgen]
pub fn rehearse_opening(listener: &Listener, korean: Option<String>) {
    let language = if korean.is_some() { Language::Korean } else { Language::English };
    listener.hear(&view::encode(&Request::SetLanguage { language, messages: korean }));
}

/// What the page sends when a text is typed, or else chosen among the examples.
#[wasm_bindgen]
pub fn rehearse_typing(listener: &Listener, text: String, is_example: bool) {
    let requests = if is_example {
        [Request::Load { revision: 1, text }, Request::Save]
    } else {
        let offset = text.encode_utf16().count() as u32;
        [Request::SetText { revision: 1, text }, Request::Complete { offset }]
    };
    requests.iter().for_each(|request| listener.hear(&view::encode(request)));
}
