//! "Why?" for the mistakes that the shell and kubectl find by themselves.

use std::rc::Rc;

use api::{Key, Kind};
use cluster::Cluster;
use kubectl::FlagType;
use session::words::{join, names};
use session::{Why, Words, say};
use shell::fs;
use view::{Block, Language, Piece, Sentence, Tone};

/// Longer words are not compared with others, since that takes the product of their lengths.
const LONGEST_WORD: usize = 100;
/// A command with at most so many subcommands has them listed.
const FEW_VERBS: usize = 6;

thread_local! {
    static ENGLISH: Words = Words::new(Language::English, include_str!("../locales/en.ftl").into());
    static KOREAN: Words = Words::new(Language::Korean, include_str!("../locales/ko.ftl").into());
}

/// The cluster is looked at now, and the words are chosen whenever the answer is shown.
pub(crate) fn why(cause: &shell::Cause, cluster: &Cluster) -> Why {
    let (cause, objects) = (cause.clone(), Objects::near(cause.downcast_ref(), cluster));
    Rc::new(move |session_words| {
        let own_words = if session_words.language() == Language::Korean { &KOREAN } else { &ENGLISH };
        own_words.with(|words| match (cause.downcast_ref(), cause.downcast_ref()) {
            (Some(slip), _) => vec![Block::Paragraph(of_shell(words, slip))],
            (_, Some(kubectl::Slip::Unreadable(cause, line))) => {
                let cause = session::unreadable_because(session_words, cause);
                vec![Block::Paragraph(say!(session_words, "read-at-line", line = Piece::text(line.to_string()), cause))]
            }
            (_, Some(slip)) => {
                [Block::Paragraph(of_kubectl(words, slip, &objects))].into_iter().chain(usage(slip)).collect()
            }
            _ => Vec::new(),
        })
    })
}

/// What the cluster has that may have been meant.
#[derive(Default)]
struct Objects {
    namesake: Option<Key>,
    similar: Option<String>,
}

impl Objects {
    fn near(slip: Option<&kubectl::Slip>, cluster: &Cluster) -> Self {
        match slip {
            Some(kubectl::Slip::NotFound(kind, name)) => {
                let keys = cluster.store.entries(*kind, "").map(|(key, _)| key);
                let names = keys.clone().map(|key| key.name.as_str());
                // A workload's name, where one of its pods is wanted.
                let generated = || names.clone().find(|known| known.starts_with(&format!("{name}-")));
                Self {
                    namesake: keys.clone().find(|key| key.name == *name && !key.namespace.is_empty()).cloned(),
                    similar: nearest(name, names.clone()).or_else(generated).map(String::from),
                }
            }
            Some(kubectl::Slip::UnknownType(typed)) => {
                let namesake = cluster.store.all().map(|(key, _)| key).find(|key| key.name == *typed);
                Self { namesake: namesake.cloned(), similar: None }
            }
            _ => Self::default(),
        }
    }
}

/// The known word that is a slip of the hand away.
fn nearest<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let (lowered, most) = (typed.to_lowercase(), (typed.len() / 3).min(2));
    let others = known.filter(|word| *word != typed && typed.len() <= LONGEST_WORD && word.len() <= LONGEST_WORD);
    let distances = others.map(|word| (strsim::osa_distance(&lowered, &word.to_lowercase()), word));
    distances.filter(|(distance, _)| *distance <= most).min_by_key(|(distance, _)| *distance).map(|(_, word)| word)
}

/// What is wrong, and then what was probably meant, or else the advice.
fn advised(words: &Words, wrong: Sentence, meant: Option<&str>, advice: Sentence) -> Sentence {
    join(vec![wrong, meant.map_or(advice, |meant| say!(words, "slip-meant", meant))], " ")
}

fn of_shell(words: &Words, slip: &shell::Slip) -> Sentence {
    use shell::Slip;
    match slip {
        Slip::UnknownCommand { name, is_busybox: true } => say!(words, "slip-command-image", name),
        Slip::UnknownCommand { name, .. } => {
            let meant = nearest(name, terminal::program_names().chain(shell::command_names()));
            advised(words, say!(words, "slip-command", name), meant, Sentence::default())
        }
        Slip::NoFile { missing, neighbours } => {
            let (folder, name) = (fs::parent(missing), fs::base_name(missing));
            let visible: Vec<_> = neighbours.iter().filter(|name| !name.starts_with('.')).collect();
            let holds = (!visible.is_empty()).then(|| say!(words, "slip-folder-holds", names = names(&visible)));
            let meant = nearest(name, neighbours.iter().map(String::as_str));
            advised(words, say!(words, "slip-no-file", folder, name), meant, holds.unwrap_or_default())
        }
        Slip::Unexpected(token) if token == "newline" => say!(words, "slip-unexpected-end"),
        Slip::Unexpected(token) => say!(words, "slip-unexpected", token),
        Slip::Unfinished(Some(closer)) => say!(words, "slip-unclosed", closer),
        Slip::Unfinished(None) => say!(words, "slip-unfinished"),
    }
}

fn type_names() -> impl Iterator<Item = &'static str> {
    Kind::all().flat_map(|kind| [kind.plural(), kind.name()].into_iter().chain(kind.short_names()))
}

fn of_kubectl(words: &Words, slip: &kubectl::Slip, objects: &Objects) -> Sentence {
    use kubectl::Slip;
    match slip {
        Slip::UnknownVerb { command, typed, known } => {
            let advice = if known.len() <= FEW_VERBS {
                say!(words, "slip-verb-list", known = names(known))
            } else if command == "kubectl" && type_names().any(|name| name.eq_ignore_ascii_case(typed)) {
                say!(words, "slip-verb-type", example = format!("kubectl get {typed}"))
            } else {
                say!(words, "slip-verb-help", help = format!("{command} --help"))
            };
            advised(words, say!(words, "slip-verb", command, typed), nearest(typed, known.iter().copied()), advice)
        }
        Slip::UnknownFlag { command, typed, known, runs_a_program } => {
            let name = typed.trim_start_matches('-').split('=').next().unwrap_or_default();
            let exact = known.iter().copied().find(|flag| *flag == name);
            let meant = exact.or_else(|| nearest(name, known.iter().copied())).map(|flag| format!("--{flag}"));
            let help = say!(words, "slip-flag-help", help = format!("{command} --help"));
            let advice = if *runs_a_program { join(vec![say!(words, "slip-flag-program"), help], " ") } else { help };
            advised(words, say!(words, "slip-flag", command, typed), meant.as_deref(), advice)
        }
        Slip::FlagWithoutValue { flag } => {
            say!(words, "slip-flag-empty", flag = format!("--{flag}"), example = format!("--{flag}=VALUE"))
        }
        Slip::BadFlagValue { flag, typed, takes } => {
            let id = match takes {
                FlagType::Bool => "slip-flag-switch",
                FlagType::Duration => "slip-flag-duration",
                FlagType::Int | FlagType::Text => "slip-flag-number",
            };
            say!(words, id, flag = format!("--{flag}"), typed)
        }
        Slip::Missing { command, .. } => say!(words, "slip-missing", command),
        Slip::Usage { command, .. } => say!(words, "slip-usage", command),
        Slip::UnknownType(typed) => {
            let wrong = say!(words, "slip-type", typed);
            let Some(key) = &objects.namesake else {
                let meant = nearest(typed, type_names()).map(str::to_lowercase);
                return advised(words, wrong, meant.as_deref(), say!(words, "slip-type-help"));
            };
            let example = format!("{}/{typed}", key.kind.singular());
            advised(words, wrong, None, say!(words, "slip-type-is-name", kind = key.kind, example))
        }
        Slip::UnknownKind { kind, version } => {
            let wrong = say!(words, "slip-kind", kind, version);
            match Kind::all().find(|known| known.name() == kind) {
                Some(known) => {
                    advised(words, wrong, None, say!(words, "slip-kind-version", version = known.api_version()))
                }
                None => {
                    advised(words, wrong, nearest(kind, Kind::all().map(Kind::name)), say!(words, "slip-type-help"))
                }
            }
        }
        Slip::NotFound(kind, name) => match &objects.namesake {
            Some(key) => say!(words, "slip-elsewhere", kind, name, flag = format!("-n {}", key.namespace)),
            None => {
                let advice = say!(words, "slip-nowhere-help", command = format!("kubectl get {}", kind.plural()));
                advised(words, say!(words, "slip-nowhere", kind, name), objects.similar.as_deref(), advice)
            }
        },
        // The terminal turns the first into the shell's own, and the session has the words for the second.
        Slip::NoFile(_) | Slip::Unreadable(..) => Sentence::default(),
    }
}

fn usage(slip: &kubectl::Slip) -> Option<Block> {
    let (kubectl::Slip::Missing { usage, .. } | kubectl::Slip::Usage { usage, .. }) = slip else { return None };
    Some(Block::Message { label: "kubectl".into(), tone: Tone::Plain, text: (*usage).into() })
}
