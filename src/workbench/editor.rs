//! CodeMirror, wired to a workbench.

use super::Workbench;
use crate::glue::{ManifestEditor, to_js};
use crate::words::use_words;
use js_sys::Promise;
use view::{Reply, Request};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;
use web_sys::Element;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bench: Workbench,
}

#[component]
pub fn Editor(Props { bench }: &Props) -> Html {
    let words = use_words();
    let parent = use_node_ref();
    use_effect_with(bench.clone(), {
        let parent = parent.clone();
        move |bench| {
            let handlers = parent.cast::<Element>().map(|parent| mount(bench, &parent));
            let bench = bench.clone();
            move || {
                bench.with_editor(ManifestEditor::destroy);
                bench.attach_editor(None);
                drop(handlers);
            }
        }
    });
    use_effect_with((bench.clone(), words.clone()), |(bench, words)| {
        let phrases = words.raw("editor.phrases");
        bench.with_editor(|editor| editor.set_words(&words.get("editor"), &words.get("editor.hint"), &phrases));
    });
    html! {
        <>
            <div class="editor" ref={parent} />
            <p id="editor-keys" hidden=true>{ words.get("editor.keys") }</p>
        </>
    }
}

/// Returns the editor's handlers, which must live as long as it does.
fn mount(bench: &Workbench, parent: &Element) -> impl Sized + use<> {
    let changed = bench.callback(Workbench::typed);
    let changed = Closure::<dyn Fn(String)>::new(move |text| changed.emit(text));
    let complete = question(bench, |offset| Request::Complete { offset });
    let hover = question(bench, |offset| Request::Hover { offset });
    let fix = bench.callback(|bench, (diagnostic, fix): (usize, usize)| {
        let screen = bench.state().current_screen();
        if let Some(button) = screen.as_ref().and_then(|screen| screen.diagnostics.get(diagnostic)?.fixes.get(fix)) {
            bench.run(&button.command);
        }
    });
    let fix = Closure::<dyn Fn(usize, usize)>::new(move |diagnostic, index| fix.emit((diagnostic, index)));

    let text = bench.state().work.text.clone();
    let editor = ManifestEditor::new(parent, &text, changed.as_ref(), complete.as_ref(), hover.as_ref(), fix.as_ref());
    bench.attach_editor(Some(editor));
    (changed, complete, hover, fix)
}

/// Asks the engine about a place in the text.
fn question(bench: &Workbench, request: fn(u32) -> Request) -> Closure<dyn Fn(u32) -> Promise> {
    let bench = bench.clone();
    Closure::new(move |offset| {
        let replies = bench.clone().ask(request(offset));
        future_to_promise(async {
            let answer = replies.await.iter().find_map(|reply| match reply {
                Reply::Completions(completions) => Some(to_js(completions)),
                Reply::Hover(hover) => Some(to_js(hover)),
                _ => None,
            });
            Ok(answer.unwrap_or_default())
        })
    })
}
