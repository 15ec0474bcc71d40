//! The virtual clock: it runs, pauses and jumps.

use super::Workbench;
use super::state::Clock;
use super::timeline::TimeSlider;
use crate::icon::Icon;
use crate::words::Words;
use gloo::timers::callback::Interval;
use view::{Action, Request, clock_face};
use yew::prelude::*;

const JUMPS: [(u32, &str); 3] = [(10, "clock.10s"), (60, "clock.1m"), (600, "clock.10m")];

/// Moves the virtual clock with the real one, and four times as fast while a command is waiting for it.
#[hook]
pub fn use_ticks(bench: &Workbench, clock: Clock, command_waits: bool) {
    use_effect_with((bench.clone(), clock, command_waits), |(bench, clock, command_waits)| {
        let (bench, period) = (bench.clone(), if *command_waits { 250 } else { 1000 });
        let tick = move || {
            if !gloo::utils::document().hidden() {
                bench.send(Request::Act(Action::Advance { millis: 1000 }));
            }
        };
        let ticks = (*clock == Clock::Running).then(|| Interval::new(period, tick));
        || drop(ticks)
    });
}

pub fn controls(bench: &Workbench, words: &Words, clock: Clock, millis: u64) -> Html {
    let (icon, label, next) = match clock {
        Clock::Running => (Icon::PAUSE, "clock.pause", Clock::Paused),
        Clock::Waiting | Clock::Paused => (Icon::PLAY, "clock.run", Clock::Running),
    };
    let toggle = bench.callback(move |bench, _| bench.update(|state| state.clock = next));
    let jump = |seconds: u32| {
        bench.callback(move |bench, _| bench.send(Request::Act(Action::Advance { millis: seconds * 1000 })))
    };
    let state = bench.state();
    let timeline = state.screen.as_ref().map(|screen| screen.status.timeline.clone()).unwrap_or_default();
    html! {
        <div class="clock" role="group" aria-label={words.get("clock")}>
            <TimeSlider bench={bench.clone()} {timeline} {millis} is_held={state.scrollback.editor.is_some()} />
            <span class="icon-only">{ icon.button(words.get(label), Some(toggle)) }</span>
            <span class="clock-face" role="timer" title={words.get("clock")}>{ clock_face(millis) }</span>
            for (seconds, label) in JUMPS {
                <button class="tool" title={words.get("clock.jump")} onclick={jump(seconds)}>{ words.get(label) }</button>
            }
        </div>
    }
}
