//! A picture as the page would hold it.

use session::Worker;
use view::{Action, Block, Command, Drawing, Form, Language, Panel, Reply, Request, Room};

pub struct Pane {
    pub worker: Worker,
    pub blocks: Vec<Block>,
}

impl Pane {
    pub fn new(panel: Panel, text: &str) -> Self {
        let worker = Worker::new(Some(podlab_console::new)).illustrated(podlab_pictures::ILLUSTRATOR);
        let mut pane = Self { worker, blocks: Vec::new() };
        pane.send(Request::Load { revision: 1, text: text.into() });
        pane.send(Request::ShowPanel(Some(panel)));
        pane
    }

    pub fn send(&mut self, request: Request) {
        for reply in self.worker.handle(request) {
            assert!(!matches!(reply, Reply::Failed(_) | Reply::NeedsFullWorker), "{reply:?}");
            if let Reply::Screen(screen) = reply {
                self.blocks = screen.panel;
            }
        }
    }

    pub fn act(&mut self, action: Action) {
        self.send(Request::Act(action));
    }

    pub fn choose(&mut self, id: &str, value: &str) {
        self.send(Request::Choose { id: id.into(), value: value.into() });
    }

    pub fn wait(&mut self, seconds: u32) {
        self.act(Action::Advance { millis: seconds * 1000 });
    }

    pub fn run(&mut self, command: &str) {
        self.act(Action::Run { command: command.into(), value: String::new() });
    }

    #[track_caller]
    pub fn press(&mut self, label: &str) {
        let mut buttons = self.all().into_iter().flat_map(|block| match block {
            Block::Callout { buttons, .. } | Block::Buttons(buttons) => &buttons[..],
            _ => &[],
        });
        let button = buttons.find(|button| button.label == label).cloned();
        self.perform(button.unwrap_or_else(|| panic!("no button “{label}” in:\n{}", self.text())).command);
    }

    pub fn perform(&mut self, command: Command) {
        match command {
            Command::Send(request) => self.send(request),
            Command::Load(text) => self.send(Request::Load { revision: 1, text }),
            Command::All(commands) => commands.into_iter().for_each(|command| self.perform(command)),
            Command::Edit(edits) => {
                let mut units: Vec<u16> = self.worker.session().text().encode_utf16().collect();
                for edit in edits.iter().rev() {
                    units.splice(edit.span.from as usize..edit.span.to as usize, edit.insert.encode_utf16());
                }
                self.send(Request::SetText { revision: 1, text: String::from_utf16(&units).unwrap() });
            }
        }
    }

    /// Every block, with those inside rows, open sections and text equivalents.
    pub fn all(&self) -> Vec<&Block> {
        let (mut all, mut rest) = (Vec::new(), Vec::from_iter(self.blocks.iter().rev()));
        while let Some(block) = rest.pop() {
            all.push(block);
            match block {
                Block::Row(inner) | Block::Drawing(Drawing { text: inner, .. }) => rest.extend(inner.iter().rev()),
                Block::Section(section) => rest.extend(section.body.iter().flatten().rev()),
                _ => {}
            }
        }
        all
    }

    pub fn drawings(&self) -> Vec<&Drawing> {
        self.all()
            .into_iter()
            .filter_map(|block| if let Block::Drawing(it) = block { Some(it) } else { None })
            .collect()
    }

    /// The sentences, and each table's rows as `a | b`, a line each.
    pub fn text(&self) -> String {
        let row = |row: &Vec<view::Cell>| row.iter().map(|cell| cell.text.to_string()).collect::<Vec<_>>().join(" | ");
        let lines = self.all().into_iter().flat_map(|block| match block {
            Block::Paragraph(text) | Block::Heading(text) | Block::Callout { text, .. } => vec![text.to_string()],
            Block::Message { text, .. } => vec![text.clone()],
            Block::Section(section) => vec![format!("{} {}", section.title, section.summary)],
            Block::Table(table) => table.rows.iter().map(row).collect(),
            _ => Vec::new(),
        });
        lines.collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    pub fn shows(&self, expected: &str) {
        assert!(self.text().contains(expected), "{expected:?} is not in:\n{}", self.text());
    }

    /// On a phone and a desk, in both languages, each drawing has a text equivalent and keeps within its edges.
    #[track_caller]
    pub fn fits(&mut self) {
        let korean = include_str!("../../../session/locales/ko.ftl");
        for (language, messages) in [(Language::Korean, Some(korean.into())), (Language::English, None)] {
            self.send(Request::SetLanguage { language, messages });
            for room in [Room { width: 350, height: 500 }, Room::default()] {
                self.send(Request::SetRoom(room));
                assert!(!self.drawings().is_empty());
                for drawing in self.drawings() {
                    assert!(drawing.width <= room.width && !drawing.text.is_empty(), "{}", drawing.label);
                    for shape in &drawing.shapes {
                        let (left, right) = reach(shape);
                        assert!(-1 <= left && right <= drawing.width + 1, "{shape:?} leaves {room:?}");
                    }
                }
            }
        }
    }
}

fn reach(shape: &view::Shape) -> (i32, i32) {
    let (from, length) = match &shape.form {
        Form::Box { width, .. } => (0, *width),
        Form::Text { text, anchor, font } => {
            let width = podlab_pictures::text_width(text, *font);
            (-width * *anchor as i32 / 2, width)
        }
        _ => (0, 0),
    };
    (shape.x + from, shape.x + from + length)
}
