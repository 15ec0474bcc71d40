//! The one thing of a screen that a slide shows.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use view::{Block, Card, Panel, Request, Screen, Section};

use super::{Picture, Show, View};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Focus {
    Picture {
        panel: Panel,
        choices: Vec<(String, String)>,
        cut: Cut,
    },
    /// By the ids that they have on the screen.
    Card {
        card: String,
        view: Option<String>,
        cut: Cut,
    },
}

/// What is kept of a picture or a view. Its sentences and controls never are, as the instructor does the talking.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cut {
    parts: Vec<String>,
    rows: Option<usize>,
}

pub enum Shown<'a> {
    Picture(Vec<Block>),
    /// Without its views.
    Card(Card),
    View(&'a Card, &'a Section, Vec<Block>),
}

impl Focus {
    /// `None` for a command, and for a card that the screen does not have.
    pub(super) fn of(show: &Show, screen: &Screen) -> Option<Self> {
        let cut = Cut { parts: show.parts.clone(), rows: show.rows };
        if let Some(picture) = show.picture {
            let choices = show.choose.clone().into_iter().collect();
            return Some(Self::Picture { panel: picture.panel(), choices, cut });
        }
        let name = show.card.as_deref()?;
        let card = screen.results.cards.iter().find(|card| name_of(card) == name)?;
        Some(Self::Card {
            card: card.id.clone(),
            view: show.view.map(|view| format!("{}:{}", card.id, view.id())),
            cut,
        })
    }

    /// What a worker must be sent for its screen to have this.
    pub fn requests(&self) -> Vec<Request> {
        match self {
            Self::Picture { panel, choices, .. } => {
                let chosen = choices.iter().cloned().map(|(id, value)| Request::Choose { id, value });
                chosen.chain([Request::ShowPanel(Some(*panel))]).collect()
            }
            Self::Card { card, view, .. } => {
                let opened = [card].into_iter().chain(view).map(|id| Request::Toggle { id: id.clone(), open: true });
                [Request::ShowPanel(None)].into_iter().chain(opened).collect()
            }
        }
    }

    /// The names that `parts` could have on this screen.
    pub(super) fn parts_at_hand(mut self, screen: &Screen) -> Option<String> {
        let (Self::Picture { cut, .. } | Self::Card { cut, .. }) = &mut self;
        cut.parts.clear();
        let (Shown::Picture(blocks) | Shown::View(_, _, blocks)) = self.pick(screen)? else { return None };
        Some(Vec::from_iter(part_names(&blocks)).join(", "))
    }

    pub fn pick<'a>(&self, screen: &'a Screen) -> Option<Shown<'a>> {
        let (id, view, cut) = match self {
            Self::Picture { cut, .. } => return cut.of(&screen.panel).map(Shown::Picture),
            Self::Card { card, view, cut } => (card, view, cut),
        };
        let card = screen.results.cards.iter().find(|card| card.id == *id)?;
        let mut body = card.body.as_ref()?.iter();
        let Some(view) = view else {
            let body = body.filter(|block| matches!(block, Block::Message { .. })).cloned().collect();
            return Some(Shown::Card(Card { body: Some(body), ..card.clone() }));
        };
        body.find_map(|block| match block {
            Block::Section(section) if section.id == *view => {
                Some(Shown::View(card, section, cut.of(section.body.as_ref()?)?))
            }
            _ => None,
        })
    }
}

impl Cut {
    /// `None` if a part is missing.
    fn of(&self, blocks: &[Block]) -> Option<Vec<Block>> {
        let kept = self.keep(blocks);
        let names = part_names(&kept);
        (!kept.is_empty() && self.parts.iter().all(|part| names.contains(part.as_str()))).then_some(kept)
    }

    fn keep(&self, blocks: &[Block]) -> Vec<Block> {
        let is_wanted = |name: &str| self.parts.is_empty() || self.parts.iter().any(|part| part == name);
        let part = |block: &Block| match block {
            Block::Row(blocks) => Some(self.keep(blocks)).filter(|kept| !kept.is_empty()).map(Block::Row),
            _ if !part_name(block).is_some_and(is_wanted) => None,
            Block::Table(table) => {
                let mut table = table.clone();
                table.rows.truncate(self.rows.unwrap_or(usize::MAX));
                Some(Block::Table(table))
            }
            _ => Some(block.clone()),
        };
        blocks.iter().filter_map(part).collect()
    }
}

/// `None` for what no slide shows.
fn part_name(block: &Block) -> Option<&str> {
    match block {
        Block::Drawing(drawing) => Some(&drawing.name),
        Block::Table(_) => Some("table"),
        Block::Bars(_) => Some("bars"),
        Block::Sequence(_) => Some("sequence"),
        _ => None,
    }
}

fn part_names(blocks: &[Block]) -> BTreeSet<&str> {
    let names = blocks.iter().flat_map(|block| match block {
        Block::Row(blocks) => part_names(blocks),
        _ => BTreeSet::from_iter(part_name(block)),
    });
    names.collect()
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
