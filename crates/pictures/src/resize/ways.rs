//! The two ways to make one change, side by side, each with its outcome and a button that takes it.

use api::{Kind, Status};
use cluster::Detail;
use cluster::kubelet::Fact as Kubelet;
use session::why;
use session::words::join;
use view::{Block, Piece, Sentence, Tone};

use super::change::{Change, Patch};
use super::forecast::{Forecast, LONGEST};
use super::lanes::Lanes;
use super::subject::{self, Subject};
use crate::kit::{Canvas, callout, running};

/// The copies are made and run again at every tick of the clock.
const MOST_PODS: usize = 200;
const GUTTER: i32 = 24;

struct Way {
    title: &'static str,
    button: &'static str,
    outcome: fn(&Canvas, &Subject, &Change, &Forecast) -> (Tone, Sentence),
}

const IN_PLACE: Way = Way { title: "resize-in-place", button: "resize-do-in-place", outcome: in_place_outcome };
const ROLLING: Way = Way { title: "resize-rolling", button: "resize-do-rolling", outcome: rolling_outcome };

pub fn compare(canvas: &Canvas, subject: &Subject, change: &Change) -> Vec<Block> {
    let (words, cluster) = (canvas.words, canvas.cluster);
    let mut ways = vec![(IN_PLACE, change.in_place(subject))];
    ways.extend(change.rolling(subject).map(|patch| (ROLLING, patch)));
    let button = |(way, patch): &(Way, Patch)| running(words.text(way.button), patch.command());
    if cluster.store.count(Kind::POD) > MOST_PODS {
        let text = say!(words, "resize-too-many", limit = MOST_PODS);
        return vec![Block::Callout { tone: Tone::Info, text, span: None, buttons: ways.iter().map(button).collect() }];
    }
    let tried: Vec<_> = ways.iter().map(|(_, patch)| Forecast::run(cluster, subject, change, patch)).collect();
    let last_change = tried.iter().flatten().map(|forecast| forecast.quiet_from).max().unwrap_or_default();
    let horizon = (last_change + last_change / 4).max(10);
    let is_split = canvas.width >= 760 && tried.iter().flatten().count() == 2;
    let width = if is_split { (canvas.width - GUTTER) / 2 } else { canvas.width };
    let show = |(entry, tried): (&(Way, Patch), Result<Forecast, Status>)| {
        let title = words.text(entry.0.title);
        match tried {
            Ok(forecast) => {
                let (tone, text) = (entry.0.outcome)(canvas, subject, change, &forecast);
                let drawing = Lanes { canvas, title, forecast: &forecast, horizon, width }.draw();
                (Block::Drawing(drawing), callout(tone, text, Some(button(entry))))
            }
            Err(status) => (
                Block::Heading(Piece::text(title).into()),
                Block::Message { label: words.text("resize-refused"), tone: Tone::Bad, text: status.message },
            ),
        }
    };
    let shown = ways.iter().zip(tried).map(show);
    if is_split {
        let (drawings, outcomes) = shown.unzip();
        vec![Block::Row(drawings), Block::Row(outcomes)]
    } else {
        shown.flat_map(|(drawing, outcome)| [drawing, outcome]).collect()
    }
}

fn in_place_outcome(canvas: &Canvas, subject: &Subject, change: &Change, forecast: &Forecast) -> (Tone, Sentence) {
    let (words, after) = (canvas.words, &forecast.cluster);
    let Some(pod) = after.store.get(subject.key) else { return (Tone::Warning, say!(words, "resize-pod-ends")) };
    let tone = subject::tone(pod);
    let is_news =
        |fact: &&std::sync::Arc<cluster::Fact>| tone != Tone::Good || fact.serial > canvas.cluster.fact_serial();
    let mut sentences: Vec<Sentence> = match subject::last_word(after, subject.key, pod).filter(is_news) {
        Some(fact) => match &fact.detail {
            Detail::Kubelet(Kubelet::Resized { restarted, .. }) => {
                vec![say!(words, if *restarted { "resize-restarts" } else { "resize-runs-on" })]
            }
            _ => why::reasons(canvas, fact).into_iter().map(|reason| reason.text).collect(),
        },
        None if change.is_in(&subject.container.spec["resources"]) => vec![say!(words, "resize-pod-has-it")],
        None => Vec::new(),
    };
    sentences.extend(match subject::condition(pod)["reason"].str() {
        "Deferred" => Some(say!(words, "resize-deferred")),
        "Infeasible" => Some(say!(words, "resize-infeasible")),
        "" => Some(say!(words, "resize-same-pod")),
        _ => None,
    });
    let is_templated = |(side, resource, amount)| subject.templated(after, side, resource) == Some(amount);
    if let Some(workload) =
        subject.workload.as_ref().filter(|_| tone == Tone::Good && !change.amounts().all(is_templated))
    {
        sentences.push(say!(words, "resize-template-stays", kind = workload.kind, name = canvas.mention(workload)));
    }
    (tone, join(sentences, " "))
}

fn rolling_outcome(canvas: &Canvas, subject: &Subject, _: &Change, forecast: &Forecast) -> (Tone, Sentence) {
    let (words, after) = (canvas.words, &forecast.cluster);
    let count = forecast.lives.iter().filter(|life| !life.is_new() && life.gone_at.is_some()).count();
    match forecast.seconds {
        Some(_) if count == 0 => (Tone::Good, say!(words, "resize-template-has-it")),
        Some(seconds) => (Tone::Good, say!(words, "resize-rolled", count, seconds, most = forecast.most_pods)),
        None => {
            let workload = subject.workload.as_ref().and_then(|key| Some((key, after.store.get(key)?)));
            let troubles = workload.map(|(key, workload)| why::troubles(after, key, workload)).unwrap_or_default();
            let reason = troubles.first().and_then(|fact| why::reasons(canvas, fact).into_iter().next());
            let sentences = [say!(words, "resize-not-rolled", count, seconds = LONGEST)];
            (Tone::Warning, join(sentences.into_iter().chain(reason.map(|reason| reason.text)).collect(), " "))
        }
    }
}
