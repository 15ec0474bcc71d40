//! vim or nano, over the terminal.

use crate::engine::Fault;
use crate::glue::{OpenFile, open_file_editor};
use crate::words::use_words;
use crate::workbench::{Trouble, Workbench};
use std::rc::Rc;
use view::{Action, EditorRequest, Request, TerminalInput};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Element;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bench: Workbench,
    pub file: Rc<EditorRequest>,
    pub closed: Callback<()>,
}

#[component]
pub fn FileEditor(Props { bench, file, closed }: &Props) -> Html {
    let words = use_words();
    let parent = use_node_ref();
    let open = use_mut_ref(|| None::<OpenFile>);

    let close = bench.callback(|bench, written: Option<String>| {
        // Closed at once, as the same text can come straight back in a new editor.
        bench.update(|state| Rc::make_mut(&mut state.scrollback).editor = None);
        bench.send(Request::Act(Action::Terminal(TerminalInput::EditorClosed(written))));
    });
    use_effect_with(file.clone(), {
        let (bench, parent, open, closed) = (bench.clone(), parent.clone(), open.clone(), closed.clone());
        move |file| {
            let (file, slot) = (file.clone(), open.clone());
            spawn_local(async move {
                let Some(parent) = parent.cast::<Element>() else { return };
                let on_close = close.clone();
                let on_close = Closure::<dyn Fn(Option<String>)>::new(move |written| on_close.emit(written));
                match JsFuture::from(open_file_editor(&parent, &file.text, file.vim, on_close.into_js_value())).await {
                    Ok(editor) => *slot.borrow_mut() = Some(editor.unchecked_into()),
                    Err(_) => {
                        bench.report(Trouble::Fault(Fault::Unreachable));
                        close.emit(None);
                    }
                }
            });
            move || {
                open.take().inspect(OpenFile::destroy);
                closed.emit(());
            }
        }
    });

    let quit = |write: bool| {
        let open = open.clone();
        move |_| {
            let Some(editor) = open.borrow().clone() else { return };
            if write {
                editor.write();
            }
            editor.quit();
        }
    };
    let (save_keys, quit_keys) = if file.vim { (":wq", ":q!") } else { ("^S ^X", "^X N") };
    html! {
        <div class="file-editor">
            <div class="toolbar">
                <h2 class="file-name">{ &file.path }</h2>
                <button class="tool" onclick={quit(true)}>{ words.get("file.save") }<kbd>{ save_keys }</kbd></button>
                <button class="tool" onclick={quit(false)}>{ words.get("file.quit") }<kbd>{ quit_keys }</kbd></button>
            </div>
            <div class="editor" ref={parent} />
        </div>
    }
}
