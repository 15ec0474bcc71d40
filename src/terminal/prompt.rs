//! The terminal's text box.

use super::keys::{Keys, Memory, signal};
use crate::words::use_words;
use crate::workbench::Workbench;
use view::TerminalInput;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bench: Workbench,
    pub prompt: Option<String>,
    pub input: NodeRef,
    pub typed: Callback<()>,
}

#[component]
pub fn Prompt(Props { bench, prompt, input, typed }: &Props) -> Html {
    let words = use_words();
    let redraw = use_force_update();
    let memory = use_mut_ref(Memory::default);

    // Typing and keys share one handler, as both end by fitting the box to its text.
    let handle = bench.callback({
        let (input, memory, typed) = (input.clone(), memory.clone(), typed.clone());
        move |bench, key: Option<KeyboardEvent>| {
            let Some(input) = input.cast() else { return };
            let keys = Keys { bench: bench.clone(), input, memory: memory.clone() };
            match key {
                // While Hangul is being composed, Enter only ends the syllable.
                Some(key) if !key.is_composing() && keys.press(&key) => key.prevent_default(),
                Some(_) => return,
                None => keys.search(0),
            }
            keys.input.set_rows(keys.input.value().split('\n').count().min(20) as u32);
            redraw.force_update();
            typed.emit(());
        }
    });

    let memory = memory.borrow();
    let state = bench.state();
    let found = memory.recalled.and_then(|age| state.work.history.get(age)).filter(|_| memory.searching);
    let label = if memory.searching { "(reverse-i-search) " } else { prompt.as_deref().unwrap_or_default() };
    html! {
        <div class="prompt">
            <span class="prompt-sign" aria-hidden="true">{ label }</span>
            <textarea
                ref={input}
                rows="1"
                aria-label={words.get("terminal")}
                aria-description={words.get("terminal.keys")}
                placeholder={prompt.is_none().then(|| words.get("terminal.waiting"))}
                spellcheck="false"
                autocapitalize="off"
                autocomplete="off"
                autocorrect="off"
                enterkeyhint="send"
                onfocus={bench.callback(|bench, _| bench.fetch_full_worker())}
                oninput={handle.reform(|_| None)}
                onkeydown={handle.reform(Some)}
            />
            <span class="prompt-found" role="status">{ found }</span>
            if prompt.is_none() {
                <button class="button" onclick={bench.callback(|bench, _| signal(bench, TerminalInput::Interrupt))}>
                    { "Ctrl-C" }
                </button>
            }
        </div>
    }
}
