//! The virtual clock: it runs, pauses and jumps.

use super::Workbench;
use super::state::Clock;
use crate::icon::Icon;
use crate::words::Words;
use gloo::timers::callback::Interval;
use view::{Action, Request};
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
    html! {
        <div class="clock" role="group" aria-label={words.get("clock")}>
            <span class="icon-only">{ icon.button(words.get(label), Some(toggle)) }</span>
            <span class="clock-face" role="timer" title={words.get("clock")}>{ face(millis) }</span>
            for (seconds, label) in JUMPS {
                <button class="tool" title={words.get("clock.jump")} onclick={jump(seconds)}>{ words.get(label) }</button>
            }
        </div>
    }
}

pub fn face(millis: u64) -> String {
    let seconds = millis / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

#[cfg(test)]
mod tests {
    use super::face;

    #[test]
    fn hours_are_shown_only_once_there_are_some() {
        assert_eq!([face(999), face(78_000), face(3_605_000)], ["0:00", "1:18", "1:00:05"]);
    }
}
