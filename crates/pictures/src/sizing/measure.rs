//! Where a curve of use comes from: the kubelet's record, typed samples, or pasted `kubectl top`.

use api::Kind;
use api::resources::{self, Role};
use cluster::kubelet::{self, Life, Sample};
use session::words::duration;
use view::{Action, Block, Button, Field, Tone};

use super::Form;
use super::amounts::{MOST_MEGABYTES, is_too_long};
use super::suggestion::{self, Curve};
use super::top::{self, Fault, Name, Reading};
use super::workload::{self, Target};
use crate::kit::{Canvas, RESOURCES, Resource, act, choose, is_kill};

const EXAMPLE: &str = include_str!("../../../../examples/23-right-sizing.yaml");
const TOP_SAMPLE: &str =
    "POD                   NAME   CPU(cores)   MEMORY(bytes)\nweb-7d9c5b6f4-x2k9p   app    120m         200Mi";
const COLUMNS: &str = "sizing:columns";
const MOST_FAULTS: usize = 3;
const MOST_PODS: usize = 100;

pub fn recorded(canvas: &Canvas, form: &mut Form) -> Option<()> {
    let (words, now) = (canvas.words, canvas.cluster.now());
    let targets = workload::targets(canvas);
    let Some(target) = form.pick(canvas, "sizing:container", "sizing-container", &targets, Target::name) else {
        form.body = canvas.needs(say!(words, "sizing-needs"), EXAMPLE);
        return None;
    };
    let history = |pod| {
        let usage =
            kubelet::usage(canvas.cluster, pod).into_iter().find(|it| it.container == target.container.name())?;
        Some((pod, usage.samples)).filter(|(_, samples)| !samples.is_empty())
    };
    let pods = target.workload.pods(canvas).into_iter().take(MOST_PODS);
    let mut histories: Vec<_> = pods.filter_map(|(pod, _)| history(pod)).collect();
    // The pod whose load was changed is the one to look at.
    histories.sort_by_key(|(_, samples)| std::cmp::Reverse(samples.len()));
    let Some((pod, samples)) = form.pick(canvas, "sizing:pod", "head-pod", &histories, |(pod, _)| pod.name.to_string())
    else {
        return form.refuse(Tone::Info, say!(words, "sizing-not-started"));
    };
    let since = samples.first()?.at;
    let wait = Button { label: words.text("sizing-watch"), command: act(Action::Advance { millis: 600_000 }) };
    form.controls.push(Block::Buttons(vec![wait]));
    let curves = RESOURCES.map(|resource| recorded_curve(resource, samples, now));
    suggestion::draw(canvas, form, &curves, Some(target));
    form.body.push(Block::Paragraph(say!(words, "sizing-watched", time = duration(now - since), pod = pod.name)));
    if samples.iter().any(|sample| sample.cpu.used < sample.cpu.demand || is_kill(sample)) {
        form.note(Tone::Warning, say!(words, "sizing-curbed"));
    }
    Some(())
}

/// What it wanted while it ran. The memory that got it killed counts for the peak, and hardly for the usual use.
fn recorded_curve(resource: Resource, samples: &[Sample], now: i64) -> Curve {
    let ends = samples.iter().skip(1).map(|next| next.at).chain([now]);
    let step = |(sample, end): (&Sample, i64)| {
        let amount = resource.load(sample).demand;
        match sample.life {
            Life::Running => Some(((end - sample.at).max(1), amount)),
            Life::Ended { .. } => (is_kill(sample) && resource == Resource::Memory).then_some((1, amount)),
        }
    };
    Curve { resource, steps: samples.iter().zip(ends).filter_map(step).collect() }
}

pub fn typed(canvas: &Canvas, form: &mut Form) -> Option<()> {
    let (words, targets) = (canvas.words, workload::targets(canvas));
    let target = form.pick(canvas, "sizing:container", "sizing-top-into", &targets, Target::name);
    let fields = [
        ("sizing:cpu", "sizing-typed-cpu", "180m 200m 220m 600m 200m"),
        ("sizing:memory", "sizing-typed-memory", "190Mi 200Mi 200Mi 320Mi 210Mi"),
    ]
    .map(|(id, label, sample)| Field { placeholder: sample.into(), ..canvas.field(id, words.text(label), sample) });
    form.controls.extend(fields.iter().cloned().map(Block::Field));
    let mut curves = Vec::new();
    for (resource, Field { value, .. }) in RESOURCES.into_iter().zip(&fields) {
        if is_too_long(value) {
            return form.refuse(Tone::Bad, say!(words, "sizing-too-long", limit = MOST_MEGABYTES));
        }
        match resource.samples(value) {
            Ok(samples) => curves.push(Curve::even(resource, samples)),
            Err((place, word)) => {
                let id = resource.either("sizing-bad-cpu", "sizing-bad-memory");
                return form.refuse(Tone::Bad, say!(words, id, place, word));
            }
        }
    }
    if curves.iter().all(|curve| curve.steps.is_empty()) {
        return form.refuse(Tone::Info, say!(words, "sizing-typed-empty"));
    }
    suggestion::draw(canvas, form, &curves, target);
    Some(())
}

pub fn pasted(canvas: &Canvas, form: &mut Form) -> Option<()> {
    let words = canvas.words;
    let field = canvas.field("sizing:top", words.text("sizing-top"), "");
    let text = field.value.clone();
    form.body.push(Block::Field(Field { placeholder: TOP_SAMPLE.into(), multiline: true, ..field }));
    if is_too_long(&text) {
        return form.refuse(Tone::Bad, say!(words, "sizing-too-long", limit = MOST_MEGABYTES));
    }
    let is_namespace = |name: &str| match canvas.chosen(COLUMNS) {
        Some(chosen) => chosen == "namespace",
        None => canvas.cluster.store.find(Kind::NAMESPACE, "", name).is_some(),
    };
    let reading = top::read(&text, &is_namespace);
    remarks(canvas, form, &reading);
    let (mut targets, mut series) = (workload::targets(canvas), Vec::from_iter(&reading.series));
    // Only so many fit a menu, so what the manifest has comes first.
    series.sort_by_cached_key(|(name, _)| !targets.iter().take(MOST_PODS).any(|target| is_measured(target, name)));
    let Some((name, rows)) =
        form.pick(canvas, "sizing:measured", "sizing-top-measured", &series, |it| it.0.to_string())
    else {
        return form.refuse(
            Tone::Info,
            say!(words, if text.trim().is_empty() { "sizing-top-empty" } else { "sizing-top-no-rows" }),
        );
    };
    targets.sort_by_cached_key(|target| !is_measured(target, name));
    let target = form.pick(canvas, &format!("sizing:into:{name}"), "sizing-top-into", &targets, Target::name);
    let running =
        |it: &Target| resources::containers(it.workload.template()).filter(|it| it.role != Role::Init).count();
    if name.container.is_empty() && target.is_some_and(|target| running(target) > 1) {
        form.note(Tone::Warning, say!(words, "sizing-top-whole-pod"));
    }
    let column = |resource: Resource| rows.iter().map(|[cpu, memory]| resource.either(*cpu, *memory)).collect();
    suggestion::draw(canvas, form, &RESOURCES.map(|resource| Curve::even(resource, column(resource))), target);
    form.body.push(Block::Paragraph(say!(words, "sizing-top-samples", count = rows.len())));
    Some(())
}

fn is_measured(target: &Target, name: &Name) -> bool {
    let key = target.workload.key;
    // A StatefulSet's pods end with a number.
    let is_owner = name.workload.strip_prefix(key.name.as_str()).is_some_and(|rest| {
        rest.is_empty() || rest.strip_prefix('-').is_some_and(|ordinal| ordinal.parse::<u32>().is_ok())
    });
    is_owner
        && ["", key.namespace.as_str()].contains(&name.namespace.as_str())
        && ["", target.container.name()].contains(&name.container.as_str())
}

fn remarks(canvas: &Canvas, form: &mut Form, reading: &Reading) {
    let words = canvas.words;
    for (line, text, fault) in reading.faults.iter().take(MOST_FAULTS) {
        let why = match fault {
            Fault::Shape => "sizing-top-shape",
            Fault::Node => "sizing-top-node",
            Fault::Columns => "sizing-top-columns",
            Fault::TooLarge => "sizing-top-large",
        };
        form.note(Tone::Warning, say!(words, "sizing-top-bad", line, text, why = say!(words, why)));
    }
    if reading.faults.len() > MOST_FAULTS {
        form.note(Tone::Warning, say!(words, "sizing-top-more-bad", count = reading.faults.len() - MOST_FAULTS));
    }
    let (text, label, other) = match reading.guess {
        Some(true) => ("sizing-top-guess-namespace", "sizing-top-as-container", "container"),
        Some(false) => ("sizing-top-guess-container", "sizing-top-as-namespace", "namespace"),
        None => return,
    };
    form.offer(
        Tone::Info,
        say!(words, text),
        Some(Button { label: words.text(label), command: choose(COLUMNS, other) }),
    );
}
