//! The playground: a workbench with examples, files, presets and autosave.

mod autosave;
mod examples;
mod files;

pub use autosave::{replace_saved, use_autosaved};
pub use files::{unfenced, use_file_drop};

use crate::route::is_embedded;
use crate::share;
use crate::words::{Words, use_words};
use crate::workbench::{self, Workbench};
use view::Request;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

const PRESETS: [&str; 3] = ["roomy", "small", "kubeadm"];

#[component]
pub fn Playground() -> Html {
    let words = use_words();
    let (bench, notices) = autosave::use_saved_workbench(&words);
    use_file_drop(&bench, &words);
    html! { <>{ notices }{ layout(&bench, &words) }</> }
}

/// The three panes with the playground's tools.
pub fn layout(bench: &Workbench, words: &Words) -> Html {
    let (own, cluster_tools) = if is_embedded() {
        (full_site(words), Html::default())
    } else {
        (
            html! { <><examples::Examples bench={bench.clone()} />{ files::buttons(bench, words) }</> },
            presets(bench, words),
        )
    };
    workbench::layout(bench, words, html! { <>{ own }{ share::button(bench, words) }</> }, cluster_tools)
}

/// The way out of a frame, to the same link.
fn full_site(words: &Words) -> Html {
    let href = format!("./{}", gloo::utils::window().location().hash().unwrap_or_default());
    html! { <a class="tool" {href} target="_blank">{ words.get("embed.open") }</a> }
}

fn presets(bench: &Workbench, words: &Words) -> Html {
    let state = bench.state();
    let current = state.screen.as_ref().map_or(PRESETS[0], |screen| &screen.status.preset);
    let onchange = bench.callback(|bench, event: Event| {
        bench.send(Request::SetPreset(event.target_unchecked_into::<HtmlSelectElement>().value()));
    });
    // A browser heeds `selected` only on a new option, so the key changes with it.
    let options = PRESETS.map(|name| {
        let selected = name == current;
        html! {
            <option key={format!("{name} {selected}")} value={name} {selected}>
                { words.get(&format!("preset.{name}")) }
            </option>
        }
    });
    html! {
        <select class="tool" aria-label={words.get("preset")} title={words.get("preset")} {onchange}>
            { for options }
        </select>
    }
}
