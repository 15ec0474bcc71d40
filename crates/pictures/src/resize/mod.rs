//! A container's desired, allocated and actual resources, and one change made in place and by a rolling update.

mod change;
mod forecast;
mod lanes;
mod stages;
mod subject;
mod ways;

use session::why;
use view::{Block, Tone};

use crate::kit::{Canvas, callout};
use change::Change;
use subject::Subject;

const EXAMPLE: &str = include_str!("../../../../examples/21-resize.yaml");
const RESOURCES: [&str; 2] = ["cpu", "memory"];

pub fn draw(canvas: &Canvas) -> Vec<Block> {
    let words = canvas.words;
    let subjects = Subject::all(canvas);
    let Some((subject, menu)) = canvas.pick("resize:container", words.text("head-container"), &subjects, Subject::name)
    else {
        return canvas.needs(say!(words, "resize-needs"), EXAMPLE);
    };
    let change = Change::read(canvas, subject);
    let mut blocks = vec![Block::Row(menu.into_iter().chain(change::fields(canvas, subject)).collect())];
    blocks.push(Block::Buttons(change::suggestions(canvas, subject)));
    blocks.extend(state(canvas, subject));
    blocks.push(Block::Drawing(stages::draw(canvas, subject)));
    match change {
        Err(typed) => blocks.push(callout(Tone::Bad, say!(words, "resize-not-an-amount", typed), None)),
        Ok(change) if change.is_empty() => blocks.push(Block::Paragraph(say!(words, "resize-prompt"))),
        Ok(change) => blocks.extend(ways::compare(canvas, subject, &change)),
    }
    blocks.extend(canvas.errands(&[r#""resources":{"#]));
    if subject.workload.is_none() {
        blocks.extend(canvas.needs(say!(words, "resize-no-workload"), EXAMPLE));
    }
    blocks
}

/// What the kubelet made of the pod's last resize, in our words and in its own.
fn state(canvas: &Canvas, subject: &Subject) -> Vec<Block> {
    let Some(fact) = subject::last_word(canvas.cluster, subject.key, subject.pod) else { return Vec::new() };
    let condition = subject::condition(subject.pod);
    let tone = subject::tone(subject.pod);
    let mut blocks: Vec<Block> =
        why::reasons(canvas, fact).into_iter().map(|it| callout(tone, it.text, None)).collect();
    blocks.extend(condition["message"].as_str().map(|message| Block::Message {
        label: format!("{}: {}", condition["type"].str(), condition["reason"].str()),
        tone,
        text: message.into(),
    }));
    blocks
}
