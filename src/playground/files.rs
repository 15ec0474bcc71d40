//! Opening, dropping and downloading the manifest, and opening what Share saved.

use crate::glue::{download, open_shared_file};
use crate::icon::Icon;
use crate::words::Words;
use crate::workbench::{Trouble, Workbench};
use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::file::futures::read_as_text;
use gloo::utils::{body, document};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{HtmlElement, HtmlInputElement};
use yew::prelude::*;

const LIMIT_MEGABYTES: u64 = 5;
/// As in `static/glue/share/parcel.ts`.
const SHARED_LIMIT_MEGABYTES: u64 = 20;

pub fn buttons(bench: &Workbench, words: &Words) -> Html {
    let choose = Callback::from(|_| {
        if let Some(picker) = document().get_element_by_id("file-picker") {
            picker.unchecked_into::<HtmlElement>().click();
        }
    });
    let onchange = bench.callback({
        let words = words.clone();
        move |bench, event: Event| {
            let picker: HtmlInputElement = event.target_unchecked_into();
            open(bench, &words, picker.files());
            // Lets the same file be chosen again.
            picker.set_value("");
        }
    });
    let save = bench.callback(|bench, _| download("manifest.yaml", &bench.state().work.text));
    html! {
        <>
            { Icon::FOLDER.button(words.get("file.open"), Some(choose)) }
            <input id="file-picker" type="file" multiple=true hidden=true {onchange} />
            { Icon::DOWNLOAD.button(words.get("file.download"), Some(save)) }
        </>
    }
}

/// Opens files that are dropped anywhere on the page.
#[hook]
pub fn use_file_drop(bench: &Workbench, words: &Words) {
    use_effect_with((bench.clone(), words.clone()), |(bench, words)| {
        // Captured, so that the editor does not also insert the file where it fell.
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let listeners = ["dragover", "dragleave", "drop"].map(|name| {
            let (bench, words) = (bench.clone(), words.clone());
            EventListener::new_with_options(&document(), name, options, move |event| {
                let dragged = event.unchecked_ref::<DragEvent>().data_transfer();
                let Some(dragged) = dragged.filter(|dragged| dragged.types().includes(&"Files".into(), 0)) else {
                    return;
                };
                event.prevent_default();
                event.stop_propagation();
                let hint = if name == "dragover" { words.get("file.drop") } else { AttrValue::default() };
                body().set_attribute("data-drop", &hint).ok();
                if name == "drop" {
                    open(&bench, &words, dragged.files());
                }
            })
        });
        || drop(listeners)
    });
}

/// Several files become the documents of one manifest.
fn open(bench: &Workbench, words: &Words, files: Option<web_sys::FileList>) {
    let Some(files) = files.map(gloo::file::FileList::from).filter(|files| !files.is_empty()) else { return };
    let (bench, words) = (bench.clone(), words.clone());
    spawn_local(async move {
        if let Err(reason) = take_in(&bench, &words, &files).await {
            bench.report(Trouble::Refused(reason.to_string()));
        }
    });
}

async fn take_in(bench: &Workbench, words: &Words, files: &[gloo::file::File]) -> Result<(), AttrValue> {
    let is_shared = matches!(files, [file] if is_shared(file).await);
    let text = read(files, words, if is_shared { SHARED_LIMIT_MEGABYTES } else { LIMIT_MEGABYTES }).await?;
    if !is_shared {
        bench.load(&text);
        return Ok(());
    }
    let refusal =
        JsFuture::from(open_shared_file(unfenced(&text))).await.map_err(|_| words.get("fault.unreachable"))?;
    refusal.as_string().map_or(Ok(()), |reason| Err(reason.into()))
}

async fn is_shared(file: &gloo::file::File) -> bool {
    let start = read_as_text(&gloo::file::Blob::slice(file, 0, 64)).await.unwrap_or_default();
    // A formatter may have sorted the keys.
    let first_key = unfenced(&start).strip_prefix('{').and_then(|keys| keys.split('"').nth(1));
    matches!(first_key, Some("podlab-share" | "work" | "exercises"))
}

/// JSON without the Markdown fence that it may have come through a chat in.
pub fn unfenced(json: &str) -> &str {
    json.trim_start().trim_start_matches("```json").trim_matches(|edge: char| edge == '`' || edge.is_whitespace())
}

async fn read(files: &[gloo::file::File], words: &Words, megabytes: u64) -> Result<String, AttrValue> {
    if files.iter().map(|file| file.size()).sum::<u64>() > megabytes * 1_000_000 {
        return Err(words.with("file.too-large", &megabytes.to_string()));
    }
    let mut texts = Vec::new();
    for file in files {
        // The browser decodes UTF-8 or UTF-16, as the byte-order mark says.
        texts.push(read_as_text(file).await.map_err(|_| words.with("file.unreadable", &file.name()))?);
    }
    Ok(texts.join("\n---\n"))
}
