//! A stand-in for the page: it keeps the text, presses buttons, and reads what is on the screen.

use podlab_session::Worker;
use view::{Block, Button, Card, Command, Input, Reply, Request, Screen, Span};

pub fn example(number: usize) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples");
    let index: serde_json::Value = serde_json::from_str(include_str!("../../../../examples/index.json")).unwrap();
    std::fs::read_to_string(format!("{folder}/{}", index[number - 1]["file"].as_str().unwrap())).unwrap()
}

pub struct Page {
    pub worker: Worker,
    pub text: String,
    pub screen: Screen,
}

impl Page {
    pub fn new(text: &str) -> Self {
        let mut page = Self { worker: Worker::new(None), text: String::new(), screen: Screen::default() };
        page.type_text(text);
        page
    }

    pub fn type_text(&mut self, text: &str) {
        self.text = text.into();
        self.send(Request::SetText { revision: 0, text: text.into() });
    }

    pub fn replace(&mut self, old: &str, new: &str) {
        assert!(self.text.contains(old), "the text has no {old}");
        self.type_text(&self.text.replacen(old, new, 1));
    }

    pub fn send(&mut self, request: Request) {
        let replies: Vec<Reply> = view::decode(&view::encode(&self.worker.handle(request))).unwrap();
        let Some(Reply::Screen(screen)) = replies.last() else { panic!("{replies:?}") };
        self.screen = *screen.clone();
        self.text = self.screen.text.clone().unwrap_or(self.text.clone());
    }

    pub fn open(&mut self, id: &str) {
        self.send(Request::Toggle { id: id.into(), open: true });
    }

    pub fn card(&self, name: &str) -> &Card {
        self.screen
            .results
            .cards
            .iter()
            .find(|card| card.name == name)
            .unwrap_or_else(|| panic!("no {name} in {}", self.words()))
    }

    pub fn badges(&self) -> String {
        self.screen
            .results
            .cards
            .iter()
            .map(|card| format!("{} {}", card.name, card.badge))
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// Every block that is showing, sections' included.
    pub fn blocks(&self) -> Vec<&Block> {
        let results = &self.screen.results;
        let mut blocks: Vec<&Block> = results
            .top
            .iter()
            .chain(results.cards.iter().flat_map(|card| card.body.iter().flatten()))
            .chain(&self.screen.panel)
            .collect();
        let mut next = 0;
        while let Some(block) = blocks.get(next) {
            if let Block::Section(section) = block {
                blocks.extend(section.body.iter().flatten());
            }
            next += 1;
        }
        blocks
    }

    pub fn words(&self) -> String {
        let words = |block: &Block| match block {
            Block::Paragraph(text) | Block::Heading(text) | Block::Callout { text, .. } => text.to_string(),
            Block::Message { text, .. } => text.clone(),
            Block::Section(section) => format!("{}: {}", section.title, section.summary),
            Block::Table(table) => {
                let rows = table
                    .rows
                    .iter()
                    .map(|row| row.iter().map(|cell| cell.text.to_string()).collect::<Vec<_>>().join(" | "));
                rows.collect::<Vec<_>>().join("\n")
            }
            _ => String::new(),
        };
        let verdicts = self.screen.results.cards.iter().map(|card| card.verdict.to_string());
        verdicts.chain(self.blocks().into_iter().map(words)).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    pub fn shows(&self, expected: &str) {
        assert!(self.words().contains(expected), "no “{expected}” in:\n{}", self.words());
    }

    pub fn button(&self, label: &str) -> Option<Button> {
        let buttons = self.blocks().into_iter().flat_map(|block| match block {
            Block::Callout { buttons, .. } | Block::Buttons(buttons) => &buttons[..],
            _ => &[],
        });
        buttons.into_iter().find(|button| button.label == label).cloned()
    }

    #[track_caller]
    pub fn press(&mut self, label: &str) {
        match self.button(label).unwrap_or_else(|| panic!("no button “{label}” in:\n{}", self.words())).command {
            Command::Send(request) => self.send(request),
            Command::Load(text) => self.send(Request::Load { revision: 1, text }),
            Command::All(_) => panic!("only pictures offer several commands at once"),
            Command::Edit(mut edits) => {
                edits.sort_by_key(|edit| edit.span.from);
                let mut units: Vec<u16> = self.text.encode_utf16().collect();
                for edit in edits.iter().rev() {
                    units.splice(edit.span.from as usize..edit.span.to as usize, edit.insert.encode_utf16());
                }
                self.type_text(&String::from_utf16(&units).unwrap());
            }
        }
    }

    pub fn submit(&mut self, label: &str, value: &str) {
        let is_it = |block: &Block| {
            if let Block::Input(input) = block { (input.label == label).then(|| input.clone()) } else { None }
        };
        let Input { action, .. } = self.blocks().into_iter().find_map(is_it).unwrap();
        self.send(Request::Act(action.with_value(value.into())));
    }

    pub fn covered(&self, span: Span) -> String {
        String::from_utf16(&self.text.encode_utf16().collect::<Vec<_>>()[span.from as usize..span.to as usize]).unwrap()
    }
}
