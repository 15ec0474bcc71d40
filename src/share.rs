//! The Share button. Its dialog is in `static/glue/share`, and is fetched when it is first asked for.

use crate::engine::Fault;
use crate::glue::{show_share_dialog, to_js};
use crate::icon::Icon;
use crate::words::Words;
use crate::workbench::{Trouble, Workbench};
use view::{Reply, Request};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

pub fn button(bench: &Workbench, words: &Words) -> Html {
    html! {
        <button class="tool" aria-haspopup="dialog" onclick={bench.callback(|bench, _| open(bench))}>
            { Icon::SHARE.draw() }{ words.get("share") }
        </button>
    }
}

/// Offers the workbench as it is now. Its cluster must be a preset's, and not an exercise's.
pub fn open(bench: &Workbench) {
    let bench = bench.clone();
    spawn_local(async move {
        // Keystrokes do not renew the workspace that is kept.
        let saved = bench.clone().ask(Request::Save).await.pop();
        let mut work = bench.state().work.clone();
        if let Some(Reply::Workspace(workspace)) = saved {
            work.workspace = Some(workspace);
        }
        let outlook = to_js(&bench.state().outlook);
        if JsFuture::from(show_share_dialog(to_js(&work), outlook)).await.is_err() {
            bench.report(Trouble::Fault(Fault::Unreachable));
        }
    });
}
