//! A Secret's way: one value from the manifest to a container, and who can read it at each stop.

mod drawing;
mod encryption;
mod readers;
mod stops;
mod value;

use std::collections::BTreeSet;

use api::{Key, Kind, Object};
use manifest::{Text, Value};
use session::words::short_name;
use view::{Block, Button, Tone};

use crate::kit::{Canvas, callout, choose};

const EXAMPLE: &str = include_str!("../../../../examples/22-a-secrets-way.yaml");

/// The value that is followed.
struct Way<'a> {
    canvas: &'a Canvas<'a>,
    secret: &'a Key,
    key: &'a str,
    pod: Option<(&'a Key, &'a Value)>,
    /// The reader has asked to see this very value. Until then it is in no block.
    is_shown: bool,
}

pub fn draw(canvas: &Canvas) -> Vec<Block> {
    let words = canvas.words;
    let secrets = secrets(canvas);
    let Some((secret, secret_menu)) = canvas.pick("secret:name", "Secret".into(), &secrets, short_name) else {
        return canvas.needs(say!(words, "secret-needs"), EXAMPLE);
    };
    let (keys, pods) = (keys(canvas, secret), users(canvas, secret));
    let Some((key, key_menu)) = canvas.pick("secret:key", words.text("secret-key"), &keys, Text::to_string) else {
        let text = say!(words, "secret-no-keys", name = canvas.mention(secret));

        return secret_menu.into_iter().chain([callout(Tone::Info, text, None)]).collect();
    };
    let (pod, pod_menu) = canvas.pick("secret:pod", "Pod".into(), &pods, |(key, _)| key.name.to_string()).unzip();
    let name = format!("{}/{key}", short_name(secret));
    let is_shown = canvas.chosen("secret:shown") == Some(name.as_str());
    let way = Way { canvas, secret, key, pod: pod.copied(), is_shown };

    let reveal = Button {
        label: words.text(if is_shown { "secret-hide" } else { "secret-show" }),
        command: choose("secret:shown", if is_shown { "" } else { &name }),
    };
    let whole_way = || Button { label: words.text("secret-all-stops"), command: choose("secret:stop", "") };
    let buttons = [reveal].into_iter().chain(drawing::singled_out(&way).map(|_| whole_way())).collect();
    let (name, key) = (canvas.mention(secret), way.key);
    let title = match way.pod {
        Some((pod, _)) => say!(words, "secret-title-to", name, key, pod = pod.name),
        None => say!(words, "secret-title", name, key),
    };
    let controls =
        [Some(Block::Paragraph(title)), secret_menu, key_menu, pod_menu.flatten(), Some(Block::Buttons(buttons))];
    let readers = readers::Readers::of(&way);
    let mut blocks = vec![
        Block::Row(controls.into_iter().flatten().collect()),
        Block::Drawing(drawing::draw(&way, &stops::all(&way, &readers))),
    ];
    blocks.extend(encryption::blocks(&way));
    blocks.push(Block::Section(readers.section(&way)));
    blocks
}

/// Those of the text first, stored or not: a pod keeps its copies of one that is gone.
fn secrets(canvas: &Canvas) -> Vec<Key> {
    let written = canvas.source.items.iter().filter_map(|item| item.document()).map(|document| &document.value);
    let written =
        written.filter(|object| object.kind() == Some(Kind::SECRET) && !object.name().is_empty()).map(|object| {
            let namespace = if object.namespace().is_empty() { "default" } else { object.namespace() };
            Key::new(Kind::SECRET, namespace, object.name())
        });
    let stored = canvas.cluster.store.entries(Kind::SECRET, "").map(|(key, _)| key.clone());
    let mut seen = BTreeSet::new();
    written.chain(stored).filter(|key| seen.insert(key.clone())).collect()
}

fn keys(canvas: &Canvas, secret: &Key) -> Vec<Text> {
    let written = canvas.source.defining(secret).and_then(|item| item.document()).map(|document| &document.value);
    let maps =
        written.into_iter().chain(canvas.cluster.store.get(secret)).flat_map(|it| [&it["stringData"], &it["data"]]);
    let keys: BTreeSet<Text> = maps.flat_map(Value::entries).map(|(key, _)| key.clone()).collect();
    keys.into_iter().collect()
}

fn users<'a>(canvas: &Canvas<'a>, secret: &Key) -> Vec<(&'a Key, &'a Value)> {
    let pods = canvas.cluster.store.entries(Kind::POD, &secret.namespace).filter(|(_, pod)| !pod.is_finished());
    pods.filter(|(_, pod)| session::references::reads(pod, secret) || pulls_with(pod, secret)).collect()
}

fn pulls_with(pod: &Value, secret: &Key) -> bool {
    pod["spec"]["imagePullSecrets"].find("name", &secret.name).is_set()
}
