//! Refresh: one key of a ConfigMap or Secret, and each copy that a container has of it, along one time axis.

mod chart;
mod lanes;
mod table;

use api::Key;
use api::time::MINUTE;
use cluster::kubelet::{self, ContainerView, Reference, Source};
use session::pods::top_owner;
use session::words::short_name;
use view::{Action, Block, Button, Piece, Sentence, Tone};

use crate::kit::{Canvas, act, container_target};
use lanes::Story;

const EXAMPLE: &str = include_str!("../../../../examples/09-config-refresh.yaml");
const MOST_PODS: usize = 30;
const MOST_KEYS: usize = 100;
/// A longer history can be cut to this.
const RECENT: i64 = 5 * MINUTE;

/// A container that has started, and the keys that it is given.
struct Reader<'a> {
    pod: &'a Key,
    container: ContainerView,
    keys: Vec<Reference>,
}

pub fn draw(canvas: &Canvas) -> Vec<Block> {
    picture(canvas).unwrap_or_else(|| canvas.needs(say!(canvas.words, "refresh-needs"), EXAMPLE))
}

fn picture(canvas: &Canvas) -> Option<Vec<Block>> {
    let (words, readers) = (canvas.words, readers(canvas));
    let name = |reader: &Reader| format!("{} / {}", short_name(reader.pod), reader.container.name);
    let (reader, containers) = canvas.pick("refresh:container", words.text("refresh-container"), &readers, name)?;
    let name = |key: &Reference| session::key_name(canvas, &reader.pod.namespace, key).to_string();
    let (key, keys) = canvas.pick("refresh:key", words.text("refresh-key"), &reader.keys, name)?;
    let story = Story::new(canvas, reader.pod, &reader.container, key)?;

    let now = canvas.cluster.now();
    let mut windows = vec![("refresh-all", story.began)];
    windows.extend((now - story.began > RECENT).then_some(("refresh-recent", now - RECENT)));
    // By their ids, so that the choice outlasts a change of language.
    let (window, mut periods) =
        canvas.pick("refresh:period", words.text("refresh-period"), &windows, |it| it.0.into())?;
    if let Some(Block::Choice(menu)) = &mut periods {
        menu.options.iter_mut().for_each(|option| option.label = words.text(&option.label));
    }

    let menus: Vec<Block> = [containers, keys, periods].into_iter().flatten().collect();
    let mut controls = Vec::from_iter(session::key_input(canvas, reader.pod, key).map(Block::Input));
    controls.push(Block::Buttons(buttons(canvas, reader)));
    controls.extend(menus);
    let mut blocks = vec![
        Block::Row(controls),
        Block::Paragraph(verdict(canvas, reader, &story)),
        Block::Drawing(chart::draw(canvas, &story, window.1)),
        Block::Paragraph(say!(words, "config-rule")),
    ];
    blocks.extend(story.has_unread_file.then(|| Block::Paragraph(say!(words, "refresh-reads"))));
    Some(blocks)
}

/// Running containers first. The cluster's own pods count only if the manifest has them.
fn readers<'a>(canvas: &Canvas<'a>) -> Vec<Reader<'a>> {
    let cluster = canvas.cluster;
    let is_ours =
        |pod: &&Key| pod.namespace != "kube-system" || canvas.source.defining(&top_owner(cluster, pod)).is_some();
    let mut readers = Vec::new();
    for pod in kubelet::config_readers(cluster).filter(is_ours).take(MOST_PODS) {
        let written = kubelet::last_written(cluster, pod);
        for container in kubelet::inspect(cluster, pod).into_iter().filter(|container| container.started_at.is_some()) {
            let keys = keys(&container, &written);
            readers.extend((!keys.is_empty()).then_some(Reader { pod, container, keys }));
        }
    }
    readers.sort_by_key(|reader| !reader.container.running);
    readers
}

/// What was last written comes first, as that is what the reader wants to follow.
fn keys(container: &ContainerView, written: &[Reference]) -> Vec<Reference> {
    let files = container.files.iter().filter(|file| !file.automatic).map(|file| &file.source);
    let mut keys = Vec::new();
    for source in container.variables.iter().map(|variable| &variable.source).chain(files) {
        if let Source::Key(key) = source
            && keys.len() < MOST_KEYS
            && !keys.contains(key)
        {
            keys.push(key.clone());
        }
    }
    keys.sort_by_key(|key| !written.contains(key));
    keys
}

fn buttons(canvas: &Canvas, reader: &Reader) -> Vec<Button> {
    let (words, Reader { pod, container, .. }) = (canvas.words, reader);
    let target = container_target(pod, &container.name);
    let wait = Button { label: words.text("config-wait"), command: act(Action::Advance { millis: 60_000 }) };
    let label = say!(words, "config-restart", container = container.name).to_string();
    let restart = Button { label, command: act(Action::RestartContainer(target)) };
    [wait].into_iter().chain(container.running.then_some(restart)).collect()
}

fn verdict(canvas: &Canvas, reader: &Reader, story: &Story) -> Sentence {
    let words = canvas.words;
    let pod = Piece { text: short_name(reader.pod), ..canvas.mention(&top_owner(canvas.cluster, reader.pod)) };
    let container = &reader.container.name;
    let stale = story.lanes.iter().filter(|lane| lane.tone == Tone::Warning);
    let ways: Vec<Sentence> = stale.map(|lane| Piece::text(&lane.title).tone(Tone::Warning).into()).collect();
    match ways.is_empty() {
        _ if !reader.container.running => say!(words, "refresh-stopped", container, pod),
        true => say!(words, "refresh-all-fresh", container, pod),
        false => say!(words, "refresh-some-stale", container, pod, ways = session::words::join(ways, ", ")),
    }
}
