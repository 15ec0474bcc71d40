//! The editor, the results and the terminal around one session. A page starts one with [`use_workbench`], and shows
//! its [`layout`].

mod clock;
mod dock;
mod editor;
mod outlook;
mod panel;
mod splitter;
mod state;
mod timeline;

pub use clock::use_ticks;
pub use outlook::Outlook;
pub use state::{Clock, Trouble, Work, Workbench};

use crate::engine::{ANSWER_LIMIT_SECONDS, Build, Fault};
use crate::icon::Icon;
use crate::results;
use crate::words::{Words, use_words};
use dock::Dock;
use editor::Editor;
use splitter::{Axis, Splitter};
use state::Hooks;
use view::Request;
use yew::prelude::*;

/// A workbench that lives as long as the calling component, which is drawn again whenever it changes.
/// `changed` is called when there is new [`Work`] to save, and `abandoned` with a workspace that did not open.
#[hook]
pub fn use_workbench(
    build: Build,
    work: &dyn Fn() -> Work,
    changed: Callback<()>,
    abandoned: Callback<String>,
) -> Workbench {
    let words = use_words();
    let redraw = use_force_update();
    let redraw = Callback::from(move |()| redraw.force_update());
    let bench = use_memo((), |()| Workbench::start(build, work(), &words, Hooks { redraw, changed, abandoned }));
    let spoken = use_mut_ref(|| words.language);
    if spoken.replace(words.language) != words.language {
        bench.send(words.request());
    }
    (*bench).clone()
}

/// All three panes. The page's own tools go above the editor and above the results.
pub fn layout(bench: &Workbench, words: &Words, editor_tools: Html, cluster_tools: Html) -> Html {
    html! {
        <>
            { trouble(bench, words) }
            <main class="workbench">
                { editor_pane(bench, editor_tools) }
                <Splitter axis={Axis::Across} />
                { results_pane(bench, words, cluster_tools) }
                if bench.state().panel.is_some() {
                    <Splitter key="panel" axis={Axis::AbovePanel} />
                } else {
                    <Splitter key="terminal" axis={Axis::Down} />
                }
                { dock(bench) }
            </main>
        </>
    }
}

fn editor_pane(bench: &Workbench, tools: Html) -> Html {
    html! {
        <div class="pane editor-pane">
            <div class="toolbar"><h2 class="file-name">{ "manifest.yaml" }</h2>{ tools }</div>
            <Editor bench={bench.clone()} />
        </div>
    }
}

fn results_pane(bench: &Workbench, words: &Words, tools: Html) -> Html {
    let state = bench.state();
    let status = state.screen.as_ref().map(|screen| screen.status.clone()).unwrap_or_default();
    let button = |icon: Icon, label, enabled: bool, request: Request| {
        icon.button(words.get(label), enabled.then(|| bench.callback(move |bench, _| bench.send(request.clone()))))
    };
    html! {
        <div class="pane results-pane">
            <div class="toolbar">
                <h2 id="results-title">{ words.get("results") }</h2>
                <span class="toolbar-status">
                    if state.loading {
                        <span class="badge" data-tone="Info">{ words.get("results.fetching") }</span>
                    } else if state.stale {
                        <span class="badge" data-tone="Warning">{ words.get("results.stale") }</span>
                    } else if status.timeline.shown.is_some() {
                        <span class="badge" data-tone="Info">{ words.with("timeline.past", &view::clock_face(status.clock_millis)) }</span>
                    } else if status.live {
                        <span class="badge" data-tone="Info" title={words.get("live.hint")}>{ words.get("live") }</span>
                    }
                </span>
                { tools }
                { button(Icon::UNDO, "undo", status.can_undo, Request::Undo) }
                { button(Icon::RESTART, "start-fresh", status.live, Request::StartFresh) }
            </div>
            <section class={classes!("results", (state.stale || state.loading).then_some("stale"))} aria-labelledby="results-title" tabindex="0">
                if let Some(screen) = &state.screen {
                    { results::Painter { bench: bench.clone(), words: words.clone() }.results(&screen.results) }
                } else if !state.stale {
                    <p class="placeholder" role="status">{ words.get("results.loading") }</p>
                }
            </section>
        </div>
    }
}

fn dock(bench: &Workbench) -> Html {
    let state = bench.state();
    let screen = state.screen.as_deref();
    html! {
        <Dock
            bench={bench.clone()}
            scrollback={state.scrollback.clone()}
            screen={state.screen.clone()}
            shown={state.panel}
            clock={state.clock}
            millis={screen.map_or(0, |screen| screen.status.clock_millis)}
        />
    }
}

/// What last went wrong with the engine, until it is dismissed.
pub fn trouble(bench: &Workbench, words: &Words) -> Html {
    let text = match &bench.state().trouble {
        None => return Html::default(),
        Some(Trouble::Fault(Fault::Unreachable)) => words.get("fault.unreachable"),
        Some(Trouble::Fault(Fault::Crashed)) => words.get("fault.crashed"),
        Some(Trouble::Fault(Fault::Hung)) => words.with("fault.hung", &ANSWER_LIMIT_SECONDS.to_string()),
        Some(Trouble::Refused(reason)) => reason.clone().into(),
    };
    notice(text, vec![(words.get("dismiss"), bench.callback(|bench, _| bench.update(|state| state.trouble = None)))])
}

/// A strip across the page, with what can be done about it.
pub fn notice(text: AttrValue, buttons: Vec<(AttrValue, Callback<MouseEvent>)>) -> Html {
    html! {
        <div class="notice" role="alert" data-tone="Warning">
            <p>{ text }</p>
            for (label, onclick) in buttons {
                <button class="button" {onclick}>{ label }</button>
            }
        </div>
    }
}
