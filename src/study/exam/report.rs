//! After an exam: the score, by topic and by task, and what to practise.

use super::paper::Record;
use crate::icon::Icon;
use crate::study::catalog::{Catalog, href};
use crate::study::markdown::markdown;
use crate::study::marks::{debrief, marks, solutions, tick, tone};
use crate::study::meter;
use crate::words::Words;
use course::exam::PASS_PERCENT;
use tutor::Review;
use yew::prelude::*;

pub fn report(words: &Words, catalog: &Catalog, record: &Record) -> Html {
    let report = record.report();
    let title = |id: &str| catalog.topic(id).map_or_else(|| id.to_owned().into(), |topic| words.prose(&topic.title));
    let tasks = record.sitting.tasks.iter().zip(&record.reviews).zip(&report.tasks).zip(1..);
    let tasks = tasks.map(|(((task, Review { sheet, marks: marked }), result), number)| {
        let facts = format!("{} · {}", words.fill("exam.weight", &[&task.weight]), view::clock_face(result.millis));
        html! {
            <details>
                <summary class="line">
                    <span class="chevron">{ Icon::CHEVRON.draw() }</span>{ tick(words, marked.passed) }
                    <span>{ format!("{number}. {}", words.title(&task.title)) }</span>
                    <small>{ facts }</small><strong>{ format!("{}%", result.percent) }</strong>
                </summary>
                <div class="stack">{ markdown(words, &task.task) }{ marks(words, marked, false) }{ solutions(words, sheet) }{ debrief(words, sheet) }</div>
            </details>
        }
    });
    html! {
        <section class="stack report" aria-label={words.say("report")}>
            <header class="lead">
                <div class="stack">
                    <h2>{ words.say("report") }</h2>
                    <p class="score" data-tone={tone(report.passed)}>
                        <strong>{ format!("{}%", report.percent) }</strong>{ " " }
                        { words.fill(if report.passed { "report.passed" } else { "report.failed" }, &[&PASS_PERCENT]) }
                    </p>
                </div>
                if !report.practise.is_empty() {
                    <div class="tile stack">
                        <h3>{ words.say("report.practise") }</h3>
                        for topic in &report.practise {
                            <a href={href(topic)}>{ title(topic) }</a>
                        }
                    </div>
                }
            </header>
            <div class="tile stack">
                <h3>{ words.say("report.topics") }</h3>
                for topic in &report.topics {
                    <p class="line">
                        <span>{ title(&topic.topic) }</span>{ meter(topic.percent as usize, 100, title(&topic.topic)) }
                        <strong>{ format!("{}%", topic.percent) }</strong>
                    </p>
                }
            </div>
            <div class="tile stack"><h3>{ words.say("report.tasks") }</h3>{ for tasks }</div>
        </section>
    }
}
