//! The pod's journal, as a lane for the source and one for each copy.

use api::Key;
use api::time::Time;
use cluster::kubelet::{self, ContainerView, Copies, Moment, Reference, Refresh, SYNC_PERIOD, Source, Store, Way};
use manifest::Path;
use session::words::duration;
use view::{Sentence, Span, Tone};

use crate::kit::Canvas;

const MOST_LANES_OF_A_WAY: usize = 3;
/// A longer value is shown by its number and its start.
const LONGEST_VALUE: usize = 24;

/// What a lane held from one time until the next stretch.
#[derive(Clone, Copy, PartialEq)]
pub struct Stretch {
    pub from: Time,
    /// `None` while it held nothing.
    pub version: Option<usize>,
    pub is_stale: bool,
    /// Whether the container ran when the stretch began.
    pub is_running: bool,
}

pub struct Lane {
    /// `None` is the source.
    pub way: Option<Way>,
    pub title: String,
    pub name: String,
    pub spans: Vec<Span>,
    /// The last one holds now.
    pub stretches: Vec<Stretch>,
    /// When the kubelet is to bring it up to date.
    pub due: Option<Time>,
    pub state: Sentence,
    pub tone: Tone,
}

pub struct Story {
    pub began: Time,
    /// The source comes first.
    pub lanes: Vec<Lane>,
    /// A short name for each version of the value. A Secret's have only numbers.
    pub versions: Vec<String>,
    pub moments: Vec<Moment>,
    /// A file holds the key, and the container is not known to have read it.
    pub has_unread_file: bool,
}

impl Lane {
    pub fn version(&self) -> Option<usize> {
        self.stretches.last()?.version
    }
}

impl Story {
    pub fn new(canvas: &Canvas, pod: &Key, container: &ContainerView, key: &Reference) -> Option<Self> {
        let Copies { versions, moments } = kubelet::copies(canvas.cluster, pod, &container.name, key)?;
        let named = session::key_name(canvas, &pod.namespace, key);
        let mut lanes = vec![Lane {
            way: None,
            title: key.store.kind().name().into(),
            name: format!("{}: {}", key.name, key.key.as_deref().unwrap_or_default()),
            spans: named.0.into_iter().flat_map(|piece| piece.spans).collect(),
            stretches: stretches(&moments, |moment| (moment.source, false)),
            due: None,
            state: say!(canvas.words, "refresh-source"),
            tone: Tone::Muted,
        }];
        let places = places(container, key, &moments);
        let has = |ways: &[Way]| places.iter().any(|place| ways.contains(&place.0));
        let has_unread_file = has(&[Way::Volume, Way::SubPath]) && !has(&[Way::Read]);
        let unread = has_unread_file.then(|| (Way::Read, String::new(), Path::root()));
        lanes.extend(places.into_iter().chain(unread).map(|place| lane(canvas, pod, container, place, &moments)));
        let versions =
            versions.iter().zip(1_usize..).map(|(bytes, number)| caption(canvas, key, bytes, number)).collect();
        Some(Self { began: moments.first()?.at, lanes, versions, moments, has_unread_file })
    }

    pub fn caption(&self, canvas: &Canvas, version: Option<usize>) -> String {
        version
            .and_then(|version| self.versions.get(version).cloned())
            .unwrap_or_else(|| canvas.words.text("config-absent"))
    }

    /// The container's starts after its first.
    pub fn restarts(&self) -> Vec<Time> {
        let pairs = self.moments.iter().zip(self.moments.iter().skip(1));
        pairs.filter_map(|(old, new)| new.started_at.filter(|_| old.started_at != new.started_at)).collect()
    }

    /// The kubelet's syncs between two times, past and planned. The periodic ones that changed nothing are left out
    /// if there are more than `most`.
    pub fn syncs(&self, from: Time, to: Time, most: i64) -> Vec<Time> {
        let ends = self.moments.iter().skip(1).map(|next| next.at).chain([to]);
        let mut syncs = Vec::new();
        for (moment, end) in self.moments.iter().zip(ends) {
            let Some(synced_at) = moment.synced_at else { continue };
            syncs.push(synced_at);
            if (to - from) / SYNC_PERIOD <= most {
                let first = (moment.at.max(from) - synced_at + SYNC_PERIOD - 1) / SYNC_PERIOD;
                syncs.extend((first..).map(|period| synced_at + period * SYNC_PERIOD).take_while(|time| *time < end));
            }
        }
        syncs.extend(self.lanes.iter().filter_map(|lane| lane.due));
        syncs.retain(|time| from < *time && *time < to);
        syncs.sort_unstable();
        syncs.dedup();
        syncs
    }
}

/// A variable or a file, and the entry of the pod that asks for it.
type Place = (Way, String, Path);

/// Wherever the key has been, or is about to be.
fn places(container: &ContainerView, key: &Reference, moments: &[Moment]) -> Vec<Place> {
    let source = Source::Key(key.clone());
    let variables = container.variables.iter().filter(|variable| variable.source == source);
    let files = container.files.iter().filter(|file| file.source == source);
    let past = moments.iter().flat_map(|moment| &moment.replicas).map(|it| (it.way, it.name.as_str(), &it.path));
    let file_way = |refresh| if refresh == Refresh::Restart { Way::SubPath } else { Way::Volume };
    let all = past
        .chain(variables.map(|variable| (Way::Env, variable.name.as_str(), &variable.path)))
        .chain(files.map(|file| (file_way(file.refresh), file.file.as_str(), &file.path)));
    let mut places: Vec<Place> = Vec::new();
    for (way, name, path) in all {
        let is_known = places.iter().any(|known| known.1 == name && (known.0 == Way::Read) == (way == Way::Read));
        if !is_known && places.iter().filter(|known| known.0 == way).count() < MOST_LANES_OF_A_WAY {
            places.push((way, name.into(), path.clone()));
        }
    }
    places.sort_by_key(|place| place.0);
    places
}

fn stretches(moments: &[Moment], held: impl Fn(&Moment) -> (Option<usize>, bool)) -> Vec<Stretch> {
    let stretch = |moment: &Moment| {
        let (version, is_stale) = held(moment);
        Stretch { from: moment.at, version, is_stale, is_running: moment.started_at.is_some() }
    };
    let mut stretches: Vec<Stretch> = moments.iter().map(stretch).collect();
    stretches.dedup_by_key(|stretch| (stretch.version, stretch.is_stale));
    stretches
}

fn lane(canvas: &Canvas, pod: &Key, container: &ContainerView, (way, name, path): Place, moments: &[Moment]) -> Lane {
    let words = canvas.words;
    let stretches = stretches(moments, |moment| {
        let version = moment.replicas.iter().find(|it| it.way == way && it.name == name).map(|it| it.version);
        (version, moment.started_at.is_some() && version != moment.source && (version.is_some() || way != Way::Read))
    });
    let (version, is_stale) = stretches.last().map_or((None, false), |now| (now.version, now.is_stale));
    let file = container.files.iter().find(|file| way != Way::Env && file.file == name);
    let is_synced = moments.last().is_some_and(|now| now.synced_at.is_some());
    let is_gone = moments.last().is_some_and(|now| now.source.is_none());
    let due = match file {
        Some(file) if way == Way::Volume && is_stale && is_synced && file.content != file.latest => {
            if let Refresh::Sync { at } = file.refresh {
                Some(at)
            } else {
                None
            }
        }
        _ => None,
    };
    let (tone, state) = match (way, due) {
        _ if !container.running => (Tone::Muted, say!(words, "refresh-not-running")),
        (Way::Read, _) if version.is_none() => (Tone::Muted, say!(words, "refresh-unread")),
        _ if !is_stale => (Tone::Good, say!(words, "config-fresh")),
        (_, Some(at)) => (Tone::Warning, say!(words, "config-syncs-in", time = duration(at - canvas.cluster.now()))),
        _ if is_gone => (Tone::Warning, say!(words, "refresh-gone")),
        (Way::Read, _) => (Tone::Warning, say!(words, "refresh-until-read")),
        _ if is_frozen(container, file, &name) => (Tone::Warning, say!(words, "config-never")),
        (Way::Volume, _) => (Tone::Warning, say!(words, "refresh-not-synced")),
        (Way::Env | Way::SubPath, _) => (Tone::Warning, say!(words, "config-until-restart")),
    };
    let title = match way {
        Way::Env => "env".into(),
        Way::Volume => "volume".into(),
        Way::SubPath => "subPath".into(),
        Way::Read => words.text("refresh-app"),
    };
    let commands = ["command", "args"].map(|field| container.path.clone().field(field));
    let paths = if way == Way::Read { &commands[..] } else { std::slice::from_ref(&path) };
    let spans = paths.iter().filter_map(|path| canvas.pod_span(pod, path)).collect();
    Lane { way: Some(way), title, name, spans, stretches, due, state, tone }
}

/// Whether even a restart would leave a stale copy as it is.
fn is_frozen(container: &ContainerView, file: Option<&kubelet::MountedFile>, name: &str) -> bool {
    match file {
        Some(file) => file.refresh == Refresh::Never,
        None => container.variables.iter().any(|variable| variable.name == name && variable.value == variable.latest),
    }
}

fn caption(canvas: &Canvas, key: &Reference, bytes: &[u8], number: usize) -> String {
    let numbered = say!(canvas.words, "refresh-version", number).to_string();
    match std::str::from_utf8(bytes).ok().filter(|_| key.store == Store::ConfigMap) {
        None => numbered,
        Some("") => "\"\"".into(),
        Some(text) if text.chars().count() <= LONGEST_VALUE && !text.contains('\n') => text.into(),
        Some(text) => {
            let start = text.trim_start().chars().take(LONGEST_VALUE).map(|it| if it.is_control() { ' ' } else { it });
            let mark = if text.trim().chars().count() > LONGEST_VALUE { "…" } else { "" };
            format!("{numbered}: {}{mark}", start.collect::<String>().trim_end())
        }
    }
}
