//! What both workers do with a message. `static/glue/worker.ts` passes the bytes in and out.

use std::cell::RefCell;
use view::{Reply, Request};
use wasm_bindgen::prelude::*;

type Worker = Box<dyn FnMut(Request) -> Vec<Reply>>;

thread_local! {
    static WORKER: RefCell<Option<Worker>> = const { RefCell::new(None) };
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    fn error(message: &str);
}

pub fn start(worker: impl FnMut(Request) -> Vec<Reply> + 'static) {
    // The page only learns that the worker crashed. The console gets the place, for a bug report.
    std::panic::set_hook(Box::new(|panic| error(&panic.to_string())));
    WORKER.set(Some(Box::new(worker)));
}

/// Bytes that are no request get no answer that the page can read, which it takes for a crash.
#[wasm_bindgen]
pub fn handle(request: &[u8]) -> Vec<u8> {
    let replies: Option<Vec<Reply>> = WORKER.with_borrow_mut(|worker| Some(worker.as_mut()?(view::decode(request)?)));
    replies.as_ref().map(view::encode).unwrap_or_default()
}
