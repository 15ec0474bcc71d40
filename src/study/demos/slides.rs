//! What each kind of slide looks like.

use super::fit::{Matter, Stage, room};
use super::{LIST, Setting};
use crate::results::Painter;
use crate::study::catalog::href;
use crate::study::listing::{manifest, script};
use crate::study::markdown::markdown;
use crate::words::Words;
use crate::workbench::Workbench;
use course::Prose;
use course::demo::{Content, Quote, Shown, Slide};
use view::{Chunk, Results, Stream};
use yew::prelude::*;

/// `bench` is `None` until it has the slide's cluster.
pub(super) fn draw(setting: &Setting, words: &Words, slide: &Slide, bench: Option<&Workbench>) -> Html {
    let (kind, caption, (matter, staged)) = match &slide.content {
        Content::Title { about } => ("title", Html::default(), (Matter::Text, title(words, &slide.title, about))),
        Content::Question { ask, quotes, script } => {
            let number = words.fill("demo.progress", &[&slide.number.div_ceil(2), &(slide.last / 2)]);
            ("question", Html::default(), (Matter::Text, question(words, number, ask, quotes, script)))
        }
        Content::Answer { says, command, output } if slide.focus.is_none() => {
            ("answer", markdown(words, says), (Matter::Text, transcript(command, output)))
        }
        Content::Answer { says, .. } => {
            let staged = bench.and_then(|bench| from_the_screen(words, slide, bench));
            ("answer", markdown(words, says), staged.unwrap_or((Matter::Text, Html::default())))
        }
        Content::Debrief { debrief, topics } => {
            ("debrief", Html::default(), (Matter::Text, ending(setting, words, debrief, topics)))
        }
    };
    html! {
        <div class="slide" data-kind={kind} aria-live="polite">
            <div class="caption">{ caption }</div>
            <Stage key={slide.number} {matter} room={room()}>{ staged }</Stage>
        </div>
    }
}

fn title(words: &Words, title: &Prose, about: &Prose) -> Html {
    html! {
        <>
            <h2>{ words.prose(title) }</h2>
            { markdown(words, about) }
            <p class="key-help">
                <span><kbd>{ "←" }</kbd><kbd>{ "→" }</kbd>{ words.say("demo.move") }</span>
                <span><kbd>{ "I" }</kbd>{ words.say("demo.improvise") }</span>
                <span><kbd>{ "F" }</kbd>{ words.say("demo.full-screen") }</span>
            </p>
        </>
    }
}

fn question(words: &Words, number: AttrValue, ask: &Prose, quotes: &[Quote], commands: &str) -> Html {
    html! {
        <>
            <h2 class="eyebrow">{ number }</h2>
            { markdown(words, ask) }
            if !quotes.is_empty() {
                <div class="quotes">
                    for quote in quotes {
                        <figure>
                            <figcaption>{ &quote.title }</figcaption>
                            { manifest(&quote.text, quote.before.as_deref()) }
                        </figure>
                    }
                </div>
            }
            if !commands.is_empty() {
                { script(commands) }
            }
        </>
    }
}

fn transcript(command: &str, output: &[Chunk]) -> Html {
    html! {
        <pre class="listing log transcript" lang="en" tabindex="0">
            <span class="echo">{ command.trim_end() }{ "\n" }</span>
            for chunk in output {
                <span class={if chunk.stream == Stream::Error { "error" } else { "output" }}>{ &chunk.text }</span>
            }
        </pre>
    }
}

fn from_the_screen(words: &Words, slide: &Slide, bench: &Workbench) -> Option<(Matter, Html)> {
    let (screen, painter) = (bench.state().screen.clone()?, Painter { bench: bench.clone(), words: words.clone() });
    Some(match slide.focus.as_ref()?.pick(&screen)? {
        Shown::Picture(blocks) => {
            (Matter::Picture, html! { <div class="blocks picture">{ painter.blocks(&blocks) }</div> })
        }
        Shown::Card(card) => (Matter::Text, painter.results(&Results { top: Vec::new(), cards: vec![card] })),
        Shown::View(card, view, blocks) => (
            Matter::Text,
            html! {
                <div class="tile blocks view" role="group" aria-label={view.title.clone()}>
                    <h2 class="eyebrow">{ format!("{} {} · {}", card.kind, card.name, view.title) }</h2>
                    <p>{ painter.sentence(&view.summary) }</p>
                    { painter.blocks(&blocks) }
                </div>
            },
        ),
    })
}

fn ending(setting: &Setting, words: &Words, debrief: &Prose, topics: &[String]) -> Html {
    let lessons = topics.iter().filter_map(|id| setting.catalog.topic(id));
    html! {
        <>
            <h2 class="eyebrow">{ words.say("demo.debrief") }</h2>
            { markdown(words, debrief) }
            <p class="onwards">
                if let Some((id, title)) = &setting.next {
                    <a href={format!("{LIST}/{id}")}>{ words.fill("demo.following", &[&words.prose(title)]) }</a>
                }
                for topic in lessons {
                    <a href={href(&topic.id)}>{ words.fill("demo.lesson", &[&words.prose(&topic.title)]) }</a>
                }
                <a href={LIST}>{ words.say("demo.all") }</a>
            </p>
        </>
    }
}
