//! Menus, fields and remarks, and what their buttons do.

use api::Key;
use view::{Action, Block, Button, Choice, Command, Field, Request, Sentence, Target, Tone};

use super::Canvas;

const MOST_OPTIONS: usize = 100;

/// Changes the picture, and not the cluster.
pub fn choose(id: &str, value: &str) -> Command {
    Command::Send(Request::Choose { id: id.into(), value: value.into() })
}

/// Changes the cluster, as a step of the history.
pub fn act(action: Action) -> Command {
    Command::Send(Request::Act(action))
}

pub fn container_target(pod: &Key, container: &str) -> Target {
    Target { namespace: pod.namespace.to_string(), name: pod.name.to_string(), part: container.into() }
}

pub fn callout(tone: Tone, text: Sentence, button: Option<Button>) -> Block {
    Block::Callout { tone, text, span: None, buttons: Vec::from_iter(button) }
}

/// For a menu or a slider that sets `id`. Each option is its value and its label.
pub fn choice<V: AsRef<str>>(
    id: &str,
    label: String,
    options: impl IntoIterator<Item = (V, String)>,
    chosen: usize,
) -> Choice {
    let option = |(value, label): (V, String)| Button { label, command: choose(id, value.as_ref()) };
    Choice { label, options: options.into_iter().map(option).collect(), chosen: chosen as u32 }
}

impl<'a> Canvas<'a> {
    /// What [`choose`], a menu or a field last set. Ids start with the picture's name, as in `load:view`.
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
        let menu = Block::Choice(choice(id, label, names.iter().map(|name| (name, name.clone())), place));
        Some((options.get(place)?, (options.len() > 1).then_some(menu)))
    }

    /// A box to type in, which holds `initial` until the reader does.
    pub fn field(&self, id: &str, label: String, initial: &str) -> Field {
        Field { id: id.into(), label, value: self.chosen(id).unwrap_or(initial).into(), ..Field::default() }
    }

    /// A picture with nothing to show: what it needs, and a manifest that has it. An exercise's text is not replaced.
    pub fn needs(&self, text: Sentence, example: &str) -> Vec<Block> {
        let button = Button { label: self.words.text("kit-example"), command: Command::Load(example.into()) };
        vec![callout(Tone::Info, text, (!self.session.is_set_up()).then_some(button))]
    }
}
