//! An exam while it is sat: one task in view, the time left, and a terminal.

use super::now;
use super::paper::Paper;
use crate::icon::Icon;
use crate::study::confirmed;
use crate::study::desk::desk;
use crate::study::listing::script;
use crate::study::markdown::markdown;
use crate::terminal::{Scrollback, Terminal};
use crate::words::{Words, use_words};
use crate::workbench::{Clock, Workbench, use_ticks};
use course::exam::Sitting;
use gloo::timers::callback::Interval;
use std::rc::Rc;
use yew::prelude::*;

/// The time left is shown as a warning from here on.
const NEARLY_OVER_MILLIS: u64 = 5 * 60_000;

pub fn hall(words: &Words, paper: &Paper, sitting: &Sitting) -> Html {
    let Some(task) = sitting.tasks.get(sitting.current) else { return Html::default() };
    let change = |change: fn(&mut Sitting, usize), number: usize| {
        let paper = paper.clone();
        Callback::from(move |_: MouseEvent| paper.change(|sitting| change(sitting, number)))
    };
    let go_to = |number| change(|sitting, number| sitting.go_to(number, now()), number);
    let flag = change(|sitting, number| sitting.tasks[number].flagged ^= true, sitting.current);
    let ending = paper.clone();
    let end = Callback::from(move |()| ending.end());
    let flagged = sitting.tasks.iter().filter(|task| task.flagged).count();
    let (question, sure) = (words.fill("exam.end.sure", &[&flagged]), end.clone());
    let ask_to_end = Callback::from(move |_: MouseEvent| {
        if confirmed(&question) {
            sure.emit(());
        }
    });
    let numbers = sitting.tasks.iter().enumerate().map(|(number, task)| {
        let label = words.fill(if task.flagged { "exam.task.flagged" } else { "exam.task" }, &[&(number + 1)]);
        html! {
            <button class={classes!("button", task.flagged.then_some("flagged"))} aria-label={label}
                aria-current={(number == sitting.current).then_some("step")} onclick={go_to(number)}>{ number + 1 }</button>
        }
    });
    let (number, time) = (sitting.current, now());
    let brief = html! {
        <>
            <div class="exam-bar">
                <Countdown deadline={time + sitting.remaining(time)} {end} />
                <button class="button" onclick={ask_to_end}>{ words.say("exam.end") }</button>
            </div>
            <nav class="task-numbers" aria-label={words.say("exam.tasks")}>{ for numbers }</nav>
            <h2>{ words.fill("exam.task", &[&(number + 1)]) }{ " " }<span class="badge">{ words.fill("exam.weight", &[&task.weight]) }</span></h2>
            <div class="tip stack" data-tone="Info"><p>{ words.say("exam.host") }</p>{ script(&format!("ssh {}", task.host)) }</div>
            { markdown(words, &task.task) }
            <div class="buttons">
                <button class="button" disabled={number == 0} onclick={go_to(number.saturating_sub(1))}>{ words.say("exam.previous") }</button>
                <button class="button" aria-pressed={task.flagged.to_string()} onclick={flag}>{ Icon::FLAG.draw() }{ words.say("exam.flag") }</button>
                <button class="button" disabled={number + 1 == sitting.tasks.len()} onclick={go_to(number + 1)}>{ words.say("exam.next") }</button>
            </div>
        </>
    };
    desk(
        "hall",
        brief,
        html! { <Console bench={paper.bench.clone()} scrollback={paper.bench.state().scrollback.clone()} /> },
    )
}

#[derive(PartialEq, Properties)]
struct CountdownProps {
    deadline: u64,
    end: Callback<()>,
}

#[component]
fn Countdown(CountdownProps { deadline, end }: &CountdownProps) -> Html {
    let words = use_words();
    let redraw = use_force_update();
    use_memo((), |()| Interval::new(500, move || redraw.force_update()));
    let (left, end) = (deadline.saturating_sub(now()), end.clone());
    use_effect_with(left == 0, move |is_over| {
        if *is_over {
            end.emit(());
        }
    });
    html! {
        <span class="countdown" role="timer" aria-label={words.say("exam.left")} data-tone={(left < NEARLY_OVER_MILLIS).then_some("Bad")}>
            { view::clock_face(left) }
        </span>
    }
}

#[derive(PartialEq, Properties)]
struct ConsoleProps {
    bench: Workbench,
    scrollback: Rc<Scrollback>,
}

#[component]
fn Console(ConsoleProps { bench, scrollback }: &ConsoleProps) -> Html {
    use_ticks(bench, Clock::Running, scrollback.waits());
    html! { <main class="pane"><div class="dock-body"><Terminal bench={bench.clone()} scrollback={scrollback.clone()} /></div></main> }
}
