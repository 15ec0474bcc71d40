//! The one thing of a screen that a slide shows.

use serde::{Deserialize, Serialize};
use view::{Block, Card, Panel, Request, Screen, Section};

use super::{Picture, Show, View};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Focus {
    Picture {
        panel: Panel,
        choices: Vec<(String, String)>,
        parts: Vec<usize>,
    },
    /// By the ids that they have on the screen.
    Card {
        card: String,
        view: Option<String>,
    },
}

pub enum Shown<'a> {
    Picture(Vec<Block>),
    /// Without its views.
    Card(Card),
    View(&'a Card, &'a Section),
}

impl Focus {
    /// `None` for a command, and for a card that the screen does not have.
    pub(super) fn of(show: &Show, screen: &Screen) -> Option<Self> {
        if let Some(picture) = show.picture {
            let choices = show.choose.clone().into_iter().collect();
            return Some(Self::Picture { panel: picture.panel(), choices, parts: show.parts.clone() });
        }
        let name = show.card.as_deref()?;
        let card = screen.results.cards.iter().find(|card| name_of(card) == name)?;
        Some(Self::Card { card: card.id.clone(), view: show.view.map(|view| format!("{}:{}", card.id, view.id())) })
    }

    /// What a worker must be sent for its screen to have this.
    pub fn requests(&self) -> Vec<Request> {
        match self {
            Self::Picture { panel, choices, .. } => {
                let chosen = choices.iter().cloned().map(|(id, value)| Request::Choose { id, value });
                chosen.chain([Request::ShowPanel(Some(*panel))]).collect()
            }
            Self::Card { card, view } => {
                let opened = [card].into_iter().chain(view).map(|id| Request::Toggle { id: id.clone(), open: true });
                [Request::ShowPanel(None)].into_iter().chain(opened).collect()
            }
        }
    }

    pub fn pick<'a>(&self, screen: &'a Screen) -> Option<Shown<'a>> {
        let (id, view) = match self {
            Self::Picture { parts, .. } => return parts_of(&screen.panel, parts).map(Shown::Picture),
            Self::Card { card, view } => (card, view),
        };
        let card = screen.results.cards.iter().find(|card| card.id == *id)?;
        let mut body = card.body.as_ref()?.iter();
        let Some(view) = view else {
            let body = body.filter(|block| matches!(block, Block::Message { .. })).cloned().collect();
            return Some(Shown::Card(Card { body: Some(body), ..card.clone() }));
        };
        body.find_map(|block| match block {
            Block::Section(section) if section.id == *view => Some(Shown::View(card, section)),
            _ => None,
        })
    }
}

/// `None` if one is missing. A picture's sentences and menus are left out, as the instructor does the talking.
fn parts_of(picture: &[Block], numbers: &[usize]) -> Option<Vec<Block>> {
    let all: Vec<&Block> = picture.iter().filter(|block| is_a_part(block)).collect();
    if numbers.is_empty() {
        return (!all.is_empty()).then(|| all.into_iter().cloned().collect());
    }
    numbers.iter().map(|number| all.get(number.checked_sub(1)?).copied().cloned()).collect()
}

fn is_a_part(block: &Block) -> bool {
    match block {
        Block::Row(blocks) => blocks.iter().any(is_a_part),
        _ => matches!(block, Block::Drawing(_) | Block::Table(_) | Block::Bars(_)),
    }
}

/// As a demo file names it.
pub(super) fn name_of(card: &Card) -> String {
    format!("{} {}", card.kind, card.name)
}

impl Picture {
    fn panel(self) -> Panel {
        match self {
            Self::Nodes => Panel::Nodes,
            Self::Load => Panel::Load,
            Self::Refresh => Panel::Refresh,
            Self::Resize => Panel::Resize,
            Self::Secret => Panel::Secret,
            Self::Sizing => Panel::Sizing,
        }
    }
}

impl View {
    fn id(self) -> &'static str {
        match self {
            Self::Qos => "qos",
            Self::Requests => "requests",
            Self::Stored => "stored",
            Self::Quota => "quota",
            Self::Config => "config",
        }
    }
}
