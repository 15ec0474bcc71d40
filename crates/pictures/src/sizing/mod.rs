//! Sizing: requests and limits from what a container uses, or the largest request that lets replicas fit a node.

mod amounts;
mod apply;
mod bars;
mod chart;
mod division;
mod fit;
mod measure;
mod suggestion;
mod top;
mod workload;

use view::{Block, Button, Sentence, Tone};

use crate::kit::{Canvas, callout, choice};

const FROM: &str = "sizing:from";

/// A picture's controls, which share its first row, and what stands below them.
#[derive(Default)]
struct Form {
    controls: Vec<Block>,
    body: Vec<Block>,
}

type Source = fn(&Canvas, &mut Form) -> Option<()>;

/// Each stops, with `None`, once it has said what it lacks.
const SOURCES: [(&str, &str, Source); 4] = [
    ("recorded", "sizing-from-recorded", measure::recorded),
    ("typed", "sizing-from-typed", measure::typed),
    ("top", "sizing-from-top", measure::pasted),
    ("node", "sizing-from-node", fit::draw),
];

pub fn draw(canvas: &Canvas) -> Vec<Block> {
    let words = canvas.words;
    let chosen = SOURCES.iter().position(|(name, ..)| canvas.chosen(FROM) == Some(name)).unwrap_or_default();
    let options = SOURCES.map(|(name, label, _)| (name, words.text(label)));
    let menu = choice(FROM, words.text("sizing-from"), options, chosen);
    let mut form = Form { controls: vec![Block::Choice(menu)], ..Form::default() };
    if let Some((.., source)) = SOURCES.get(chosen) {
        source(canvas, &mut form);
    }
    [Block::Row(form.controls)].into_iter().chain(form.body).collect()
}

impl Form {
    fn note(&mut self, tone: Tone, text: Sentence) {
        self.offer(tone, text, None);
    }

    fn offer(&mut self, tone: Tone, text: Sentence, button: Option<Button>) {
        self.body.push(callout(tone, text, button));
    }

    /// Says why there is no answer.
    fn refuse<T>(&mut self, tone: Tone, text: Sentence) -> Option<T> {
        self.note(tone, text);
        None
    }

    /// The chosen option, with a menu if there are several.
    fn pick<'o, T>(
        &mut self,
        canvas: &Canvas,
        id: &str,
        label: &str,
        options: &'o [T],
        name: impl Fn(&T) -> String,
    ) -> Option<&'o T> {
        let (option, menu) = canvas.pick(id, canvas.words.text(label), options, name)?;
        self.controls.extend(menu);
        Some(option)
    }
}
