//! All that a picture is drawn from, and its controls.

use std::ops::Deref;

use api::Key;
use manifest::Path;
use session::{Scene, Session};
use view::{Action, Block, Button, Choice, Command, Field, Request, Room, Sentence, Span, Tone};

/// Below this width, labels go above what they name.
const NARROW: i32 = 560;
const MOST_OPTIONS: usize = 100;

/// A [`Scene`], with the session behind it and the room to draw in.
pub struct Canvas<'a> {
    scene: &'a Scene<'a>,
    pub session: &'a Session,
    /// A drawing of this width fills the pane.
    pub width: i32,
    /// What is visible without scrolling. A picture may be taller.
    pub height: i32,
}

impl<'a> Deref for Canvas<'a> {
    type Target = Scene<'a>;

    fn deref(&self) -> &Scene<'a> {
        self.scene
    }
}

impl<'a> Canvas<'a> {
    pub fn new(scene: &'a Scene<'a>, session: &'a Session, room: Room) -> Self {
        Self { scene, session, width: room.width.clamp(280, 2400), height: room.height.clamp(120, 2400) }
    }

    pub fn is_narrow(&self) -> bool {
        self.width < NARROW
    }

    /// Where a field of a pod is written: in the pod, or in the template of the workload that made it.
    pub fn pod_span(&self, pod: &Key, path: &Path) -> Option<Span> {
        let owner = session::pods::top_owner(self.cluster, pod);
        self.span_in(&owner, &Path::new(owner.kind.template_path().unwrap_or_default()).join(path))
    }

    /// What [`choose`], a menu or a field last set. Ids start with the picture's name, as in `load:pod`.
    pub fn chosen(&self, id: &str) -> Option<&'a str> {
        self.scene.folds.choice(id)
    }

    /// The option that was chosen, or else the first, and a menu if there are several. `name` tells them apart.
    pub fn pick<'o, T>(
        &self,
        id: &str,
        label: String,
        options: &'o [T],
        name: impl Fn(&T) -> String,
    ) -> Option<(&'o T, Option<Block>)> {
        let names: Vec<String> = options.iter().take(MOST_OPTIONS).map(name).collect();
        let place = names.iter().position(|name| Some(name.as_str()) == self.chosen(id)).unwrap_or_default();
        let buttons = names.into_iter().map(|name| Button { command: choose(id, &name), label: name }).collect();
        let menu = Block::Choice(Choice { label, options: buttons, chosen: place as u32 });
        Some((options.get(place)?, (options.len() > 1).then_some(menu)))
    }

    /// A box to type in, which holds `initial` until the reader does.
    pub fn field(&self, id: &str, label: String, initial: &str) -> Field {
        Field { id: id.into(), label, value: self.chosen(id).unwrap_or(initial).into(), ..Field::default() }
    }

    /// A picture with nothing to show: what it needs, and a manifest that has it. An exercise's text is not replaced.
    pub fn needs(&self, text: Sentence, example: &str) -> Vec<Block> {
        let button = Button { label: self.words.text("kit-example"), command: Command::Load(example.into()) };
        let buttons = Vec::from_iter((!self.session.is_set_up()).then_some(button));
        vec![Block::Callout { tone: Tone::Info, text, span: None, buttons }]
    }
}

/// Changes the picture, and not the cluster.
pub fn choose(id: &str, value: &str) -> Command {
    Command::Send(Request::Choose { id: id.into(), value: value.into() })
}

/// Changes the cluster, as a step of the history.
pub fn act(action: Action) -> Command {
    Command::Send(Request::Act(action))
}
