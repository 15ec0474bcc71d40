//! Everything that the answer takes for granted, in one place.

use api::Kind;
use cluster::{Detail, kubelet};
use manifest::paste::Assumption;
use view::{Block, Sentence, Tone};

use crate::apply::Assumed;
use crate::fate::Fate;
use crate::scene::Scene;
use crate::words::{join, names, short_name};

/// More than this many are summed up by the first, and folded.
const AT_A_GLANCE: usize = 3;
/// Lists are only ever shown by their first few and a count.
const MOST_NAMES: usize = 200;

pub(super) fn block(scene: &Scene, fates: &[Fate]) -> Option<Block> {
    let sentences = sentences(scene, fates);
    let words = scene.words;
    if sentences.len() <= AT_A_GLANCE {
        let text = say!(words, "assumed-lead", what = join(sentences.clone(), " "));
        return (!sentences.is_empty()).then_some(Block::Callout {
            tone: Tone::Info,
            text,
            span: None,
            buttons: Vec::new(),
        });
    }
    let summary = say!(words, "assumed-count", count = sentences.len());
    let body = || sentences.iter().cloned().map(Block::Paragraph).collect();
    Some(Block::Section(scene.section(
        "assumed".into(),
        words.text("assumed-title"),
        summary,
        Tone::Info,
        scene.folds.printed,
        &body,
    )))
}

pub(crate) fn sentences(scene: &Scene, fates: &[Fate]) -> Vec<Sentence> {
    let words = scene.words;
    let mut sentences: Vec<Sentence> = Vec::new();
    for (_, repair) in &scene.source.repairs {
        let sentence = match &repair.what {
            Assumption::Fence => say!(words, "assumed-fence"),
            Assumption::ShellWrapper => say!(words, "assumed-shell"),
            Assumption::Prompt => say!(words, "assumed-prompt"),
            Assumption::Indented => say!(words, "assumed-indented"),
            Assumption::OddSpaces => say!(words, "assumed-spaces"),
            Assumption::List => say!(words, "assumed-list"),
            Assumption::Fragment { kind } => say!(words, "assumed-fragment", kind),
            Assumption::Exported => say!(words, "assumed-exported"),
        };
        sentences.extend(Some(sentence).filter(|sentence| !sentences.contains(sentence)));
    }
    const IDS: [&str; 6] = [
        "assumed-namespaces",
        "assumed-accounts",
        "assumed-nodes",
        "assumed-created",
        "assumed-images",
        "assumed-programs",
    ];
    let mut lists: [Vec<String>; 6] = Default::default();
    let mut note = |id: &str, name: String| {
        if let Some((list, _)) = lists
            .iter_mut()
            .zip(IDS)
            .find(|(list, known)| *known == id && list.len() < MOST_NAMES && !list.contains(&name))
        {
            list.push(name);
        }
    };
    for fate in fates {
        for assumed in fate.submission.iter().flat_map(|submission| &submission.assumed) {
            match assumed {
                Assumed::Exists(key) if key.kind == Kind::NAMESPACE => note("assumed-namespaces", short_name(key)),
                Assumed::Exists(key) => note("assumed-accounts", short_name(key)),
                Assumed::AnyNode(node) => note("assumed-nodes", node.to_string()),
                Assumed::Created => note("assumed-created", fate.body()["metadata"]["generateName"].str().to_owned()),
            }
        }
        for fact in fate.pod.iter().flat_map(|pod| &pod.live).flat_map(|key| scene.cluster.facts_about(key)) {
            match &fact.detail {
                Detail::Kubelet(kubelet::Fact::Assumed {
                    what: kubelet::Assumption::UnknownImage { image }, ..
                }) => {
                    note(
                        "assumed-images",
                        image.split('@').next().and_then(|name| name.rsplit('/').next()).unwrap_or_default().to_owned(),
                    );
                }
                Detail::Kubelet(kubelet::Fact::Assumed {
                    what: kubelet::Assumption::UnknownProgram { program },
                    ..
                }) => note("assumed-programs", program.to_string()),
                _ => {}
            }
        }
    }
    sentences.extend(
        lists
            .iter()
            .zip(IDS)
            .filter(|(list, _)| !list.is_empty())
            .map(|(list, id)| say!(words, id, names = names(list), count = list.len())),
    );
    sentences
}
