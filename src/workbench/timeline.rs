//! The slider that moves every view through the history.

use super::Workbench;
use crate::icon::Icon;
use crate::words::use_words;
use view::{Request, Timeline, Tone, Travel, clock_face};
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// Actions stand above the track and events hang below it, warnings the furthest. Each with its start and length.
const MARKS: [(Tone, &str, &str); 3] =
    [(Tone::Muted, "Muted", " 9v3"), (Tone::Info, "Info", " 1v6"), (Tone::Warning, "Warning", " 9v6")];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bench: Workbench,
    pub timeline: Timeline,
    pub millis: u64,
    /// A file is open in the terminal.
    pub is_held: bool,
}

#[component]
pub fn TimeSlider(Props { bench, timeline, millis, is_held }: &Props) -> Html {
    let words = use_words();
    let (input, Timeline { length, shown, marks }) = (use_node_ref(), timeline.clone());
    // Until the engine has caught up with the hand, its answers do not move the thumb.
    let wanted = use_mut_ref(|| None::<u32>);
    use_effect({
        let (input, wanted) = (input.clone(), wanted.clone());
        move || {
            let at = shown.unwrap_or(length);
            wanted.borrow_mut().take_if(|wanted| length.min(*wanted) == at);
            if let Some(input) = input.cast::<HtmlInputElement>().filter(|_| wanted.borrow().is_none()) {
                input.set_value(&at.to_string());
            }
        }
    });
    let oninput = bench.callback({
        let wanted = wanted.clone();
        move |bench, event: InputEvent| {
            let value = event.target_unchecked_into::<HtmlInputElement>().value();
            let moment = value.parse().ok().filter(|moment| *moment < length).unwrap_or(u32::MAX);
            wanted.replace(Some(moment));
            bench.send(Request::Travel(Travel::To(moment)));
        }
    });
    let is_free = length > 0 && !is_held;
    // They stay enabled at either end, since a disabled button drops the focus.
    let button = |icon: Icon, label, travel| {
        let onclick = is_free.then(|| bench.callback(move |bench, _| bench.send(Request::Travel(travel))));
        html! { <span class="icon-only">{ icon.button(words.get(label), onclick) }</span> }
    };
    let strokes = |(tone, name, stroke): (Tone, &'static str, &str)| {
        let place = |at: u32| u64::from(at) * 1000 / u64::from(length.max(1));
        let d: String =
            marks.iter().filter(|mark| mark.1 == tone).map(|mark| format!("M{}{stroke}", place(mark.0))).collect();
        html! { <path data-tone={name} {d} /> }
    };
    let spoken = words.with(if shown.is_some() { "timeline.past" } else { "timeline.present" }, &clock_face(*millis));
    html! {
        <div class={classes!("timeline", shown.map(|_| "past"))} onpointerenter={bench.callback(move |bench, _| if is_free { bench.fetch_full_worker() })}>
            { button(Icon::BACK, "timeline.back", Travel::Back) }
            <span class="timeline-track">
                <svg viewBox="0 0 1000 16" preserveAspectRatio="none" aria-hidden="true">
                    <path d="M0 8h1000" />{ for MARKS.map(strokes) }
                </svg>
                <input
                    ref={input}
                    type="range"
                    max={length.to_string()}
                    disabled={!is_free}
                    aria-label={words.get("timeline")}
                    aria-valuetext={spoken}
                    {oninput}
                    onblur={move |_| *wanted.borrow_mut() = None}
                />
            </span>
            { button(Icon::CHEVRON, "timeline.forward", Travel::Forward) }
            { button(Icon::END, "timeline.end", Travel::PRESENT) }
        </div>
    }
}
