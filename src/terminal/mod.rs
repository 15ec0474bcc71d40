//! The terminal: a log and a native text box, which screen readers, phones and input methods all understand.

mod file_editor;
mod history;
mod keys;
mod line;
mod prompt;
mod scrollback;

pub use history::History;
pub use scrollback::Scrollback;

use crate::results::Painter;
use crate::words::use_words;
use crate::workbench::Workbench;
use file_editor::FileEditor;
use prompt::Prompt;
use std::rc::Rc;
use view::{Chunk, Stream};
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

/// Within this many pixels of the end, the log follows new output.
const NEAR_END: i32 = 24;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bench: Workbench,
    pub scrollback: Rc<Scrollback>,
}

#[component]
pub fn Terminal(Props { bench, scrollback }: &Props) -> Html {
    let words = use_words();
    let screen = use_node_ref();
    let input = use_node_ref();

    // Measured before the new output is drawn: a reader who has scrolled up is left there.
    let view = screen.cast::<Element>();
    let follow = view.is_none_or(|view| view.scroll_height() - view.scroll_top() - view.client_height() < NEAR_END);
    let scroll_to_end = Callback::from({
        let screen = screen.clone();
        move |()| {
            screen.cast::<Element>().map_or((), |view| view.scroll_to_with_x_and_y(0.0, view.scroll_height().into()))
        }
    });
    use_effect({
        let scroll_to_end = scroll_to_end.clone();
        move || {
            if follow {
                scroll_to_end.emit(());
            }
        }
    });

    let focus_input = Callback::from({
        let input = input.clone();
        move |()| drop(input.cast::<HtmlElement>().map(|input| input.focus()))
    });
    let focus = focus_input.clone();
    let onclick = move |event: MouseEvent| {
        let selecting = gloo::utils::window().get_selection().ok().flatten().is_some_and(|text| !text.is_collapsed());
        let on_control = event.target_unchecked_into::<Element>().closest(".why").ok().flatten().is_some();
        if !selecting && !on_control {
            focus.emit(());
        }
    };

    let painter = Painter { bench: bench.clone(), words: words.clone() };
    let chunks = scrollback.chunks.iter().zip(scrollback.passed..).map(|(chunk, number)| {
        html! { <Printed key={number} painter={painter.clone()} chunk={chunk.clone()} /> }
    });
    html! {
        <>
            <div class="terminal" ref={screen} {onclick}>
                if scrollback.cut {
                    <p class="terminal-hint">{ words.with("terminal.cut", &scrollback::LINE_LIMIT.to_string()) }</p>
                } else if scrollback.passed + scrollback.chunks.len() == 0 {
                    <p class="terminal-hint">{ words.get("terminal.welcome") }</p>
                }
                <div class="log" role="log" aria-label={words.get("terminal.output")}>{ for chunks }</div>
                <Prompt bench={bench.clone()} prompt={scrollback.prompt.clone()} {input} typed={scroll_to_end} />
            </div>
            if let Some(file) = &scrollback.editor {
                <FileEditor bench={bench.clone()} file={file.clone()} closed={focus_input} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct PrintedProps {
    painter: Painter,
    chunk: Rc<Chunk>,
}

#[component]
fn Printed(PrintedProps { painter, chunk }: &PrintedProps) -> Html {
    let state = use_state(|| false);
    let answer = use_node_ref();
    // The focus also scrolls the answer into view.
    use_effect_with((answer.clone(), *state), |(answer, _)| drop(answer.cast::<HtmlElement>().map(|it| it.focus())));
    let class = match chunk.stream {
        Stream::Echo => "echo",
        Stream::Output => "output",
        Stream::Error => "error",
    };
    let Some(why) = &chunk.why else { return html! { <span {class}>{ &chunk.text }</span> } };
    let open = *state;
    html! {
        <>
            <span {class}>{ chunk.text.strip_suffix('\n').unwrap_or(&chunk.text) }</span>
            <button class="why link" aria-expanded={open.to_string()} onclick={move |_| state.set(!open)}>
                { &why.title }
            </button>
            { "\n" }
            if open {
                <div class="why blocks" ref={answer} tabindex="-1">
                    if !why.summary.is_empty() {
                        <p>{ painter.sentence(&why.summary) }</p>
                    }
                    { painter.blocks(why.body.as_deref().unwrap_or_default()) }
                </div>
            }
        </>
    }
}
