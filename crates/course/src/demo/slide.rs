//! One slide, and the session behind it.

use manifest::Path;
use serde::{Deserialize, Serialize};
use view::{Chunk, Request};

use super::focus::name_of;
use super::player::Player;
use super::quote::quotes;
use super::read::{field_of_step, outlined};
use super::{Demo, Focus, NewWorker, Quote, Show};
use crate::outline::Finding;
use crate::{Fault, Prose};

/// Slide 0 is the title. Each step is a question and an answer, and the debrief comes last.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slide {
    pub number: usize,
    /// The number of the debrief.
    pub last: usize,
    pub title: Prose,
    pub content: Content,
    /// What the screen is to have ready. A question has its answer's picture, so that the change can be animated.
    pub focus: Option<Focus>,
    pub workspace: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Content {
    Title { about: Prose },
    Question { ask: Prose, quotes: Vec<Quote>, script: String },
    Answer { says: Prose, command: String, output: Vec<Chunk> },
    Debrief { debrief: Prose, topics: Vec<String> },
}

/// A number past the end gives the last slide.
pub fn slide(text: &str, number: usize, new_worker: NewWorker) -> Result<Slide, Fault> {
    let (demo, outline) = outlined(text)?;
    played(&demo, number, new_worker).map_err(|finding| outline.fault(finding))
}

fn played(demo: &Demo, number: usize, new_worker: NewWorker) -> Result<Slide, Finding> {
    let last = 2 * demo.steps.len() + 1;
    let number = number.min(last);
    // The title stands at the first question, and the debrief at the last answer.
    let beat = number.clamp(1, last - 1) - 1;
    let (index, is_answered) = (beat / 2, beat % 2 == 1);
    let (step, mut player) = (&demo.steps[index], Player::new(demo, new_worker));
    player.catch_up(index)?;
    let before = player.text.clone();
    player.ask(index, step)?;
    let (content, focus) = if is_answered {
        let output = player.answer(index, step)?;
        let command = step.show.command.clone().unwrap_or_default();
        (Content::Answer { says: step.says.clone(), command, output }, focus(&mut player, index, &step.show)?)
    } else {
        let quotes = quotes(step, &before, &player.text);
        let question = Content::Question { ask: step.ask.clone(), quotes, script: step.script.clone() };
        (question, Focus::of(&step.show, &view::Screen::default()))
    };
    let content = match number {
        0 => Content::Title { about: demo.about.clone() },
        _ if number == last => Content::Debrief { debrief: demo.debrief.clone(), topics: demo.topics.clone() },
        _ => content,
    };
    Ok(Slide { number, last, title: demo.title.clone(), content, focus, workspace: player.workspace() })
}

/// Fails unless the screen has what the step wants to show. A command needs nothing of the screen.
pub(super) fn focus(player: &mut Player, index: usize, show: &Show) -> Result<Option<Focus>, Finding> {
    if show.command.is_some() {
        return Ok(None);
    }
    let at_show = |message| -> (Path, Prose) { (field_of_step(index, "show"), message) };
    let mut screen = player.send(Request::ShowPanel(None)).map_err(at_show)?.screen;
    let Some(focus) = Focus::of(show, &screen) else {
        let cards = screen.results.cards.iter().map(name_of).collect::<Vec<_>>().join(", ");
        return Err(at_show(prose!(
            "There is no such card. There are: {cards}",
            "그런 카드가 없습니다. 있는 카드: {cards}"
        )));
    };
    for request in focus.requests() {
        screen = player.send(request).map_err(at_show)?.screen;
    }
    if focus.pick(&screen).is_some() {
        return Ok(Some(focus));
    }
    Err(at_show(match focus.parts_at_hand(&screen) {
        Some(parts) => {
            prose!("There is no such part here. There are: {parts}", "그런 part가 없습니다. 있는 part: {parts}")
        }
        None => prose!("There is nothing to show of this here.", "이 단계에는 보여 줄 내용이 없습니다."),
    }))
}
