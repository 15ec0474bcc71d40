//! The answer in a sentence, above the charts.

use api::time::SECOND;
use cluster::kubelet::{self, Curb, Life};
use cluster::{Detail, Fact};
use session::why::reasons;
use session::words::{duration, join};
use view::{Action, Block, Button, Piece, Sentence, Tone};

use super::cast::{Actor, Cast, Group};

use crate::kit::{Canvas, Resource, act, callout, is_kill};

/// The kubelet's next look at its memory, and the evicted pod's last moments.
const EVICTION_WAIT: i64 = 15 * SECOND;

fn wait(label: Sentence, millis: i64) -> Option<Button> {
    let millis = u32::try_from(millis).ok().filter(|millis| *millis > 0)?;
    Some(Button { label: label.to_string(), command: act(Action::Advance { millis }) })
}

pub fn cpu(canvas: &Canvas, cast: &Cast) -> Block {
    let all = cast.groups.iter().flat_map(|group| group.actors.iter().map(move |actor| (group, actor)));
    // The reader has most likely just caused the latest change.
    let curbed = all.filter(|(_, actor)| actor.now.curb.is_some());
    match curbed.max_by_key(|(_, actor)| (actor.now.at, actor.now.cpu.demand - actor.now.cpu.used)) {
        Some((group, actor)) => curb(canvas, group, actor),
        None => callout(Tone::Good, say!(canvas.words, "load-cpu-content"), None),
    }
}

fn curb(canvas: &Canvas, group: &Group, actor: &Actor) -> Block {
    let (words, name, now, cpu) = (canvas.words, actor.mention(canvas), actor.now, Resource::Cpu);
    let (demand, used) = (cpu.amount(now.cpu.demand), cpu.amount(now.cpu.used));
    let bound = |side, amount| Piece::code(cpu.amount(amount)).at(actor.bound_spans(canvas, side, cpu));
    if now.curb == Some(Curb::Node) {
        let pod = group.usage.pods.iter().find(|pod| pod.key == *actor.key);
        let share = match pod.map_or(0, |pod| pod.cpu.request) {
            0 => say!(words, "load-cpu-no-request", name, demand, used),
            request => say!(words, "load-cpu-share", name, demand, used, request = bound("requests", request)),
        };
        return callout(Tone::Warning, join(vec![say!(words, "load-cpu-busy", node = group.node), share], " "), None);
    }
    let cause = match now.curb {
        Some(Curb::PodLimit) => say!(words, "load-cpu-pod-limit", name, demand, used),
        _ => say!(words, "load-cpu-limit", name, demand, limit = bound("limits", now.resources.cpu_limit)),
    };
    let spare = cpu.spare(&group.usage);
    let idle =
        (spare >= now.cpu.demand - now.cpu.used).then(|| say!(words, "load-cpu-idle", spare = cpu.amount(spare)));
    callout(Tone::Bad, join(vec![cause, idle.unwrap_or_default()], " "), None)
}

pub fn memory(canvas: &Canvas, cast: &Cast) -> Block {
    let killed = cast.actors().filter(|actor| is_kill(&actor.now)).max_by_key(|actor| actor.now.at);
    let trouble = killed.and_then(|actor| kill(canvas, actor)).or_else(|| shortage(canvas, cast));
    trouble.unwrap_or_else(|| callout(Tone::Good, say!(canvas.words, "load-memory-content"), None))
}

pub fn eviction(canvas: &Canvas, cast: &Cast) -> Block {
    shortage(canvas, cast).unwrap_or_else(|| callout(Tone::Good, say!(canvas.words, "load-eviction-content"), None))
}

fn kill(canvas: &Canvas, actor: &Actor) -> Option<Block> {
    let words = canvas.words;
    let is_own = |fact: &Fact| matches!(&fact.detail, Detail::Kubelet(kubelet::Fact::OomKilled { container, .. }) if *container == actor.usage.container);
    let fact = canvas.cluster.facts_about(actor.key).iter().rfind(|fact| is_own(fact))?;
    let mut text = about(canvas, fact)?;
    let Life::Ended { restart_at: Some(restart_at), .. } = actor.now.life else {
        return Some(callout(Tone::Bad, text, None));
    };
    let is_its_wait = |later: &Fact| matches!(later.detail, Detail::Kubelet(kubelet::Fact::BackOff { until, .. }) if until == restart_at);
    let back_off = canvas.cluster.facts_about(actor.key).iter().rfind(|later| is_its_wait(later));
    if let Some(reason) = back_off.and_then(|fact| reasons(canvas, fact).pop()) {
        text = join(vec![text, reason.text], " ");
    }
    Some(callout(Tone::Bad, text, wait(say!(words, "load-skip"), restart_at - canvas.cluster.now())))
}

/// A node that is low on memory now, or else the latest eviction.
fn shortage(canvas: &Canvas, cast: &Cast) -> Option<Block> {
    let (words, memory) = (canvas.words, Resource::Memory);
    let low = cast.groups.iter().find(|group| memory.spare(&group.usage) < group.usage.threshold);
    let Some(Group { usage, node, .. }) = low else {
        let fact = cast.groups.iter().filter_map(|group| group.eviction).max_by_key(|fact| fact.serial)?;
        return Some(callout(Tone::Bad, about(canvas, fact)?, None));
    };
    let [spare, threshold] = [memory.spare(usage), usage.threshold].map(|bytes| memory.amount(bytes));
    let next = usage.ranking.first().filter(|pod| !pod.critical).map(|pod| say!(words, "load-next", name = pod.name));
    let text = join(vec![say!(words, "load-low", node, spare, threshold), next.unwrap_or_default()], " ");
    Some(callout(Tone::Warning, text, wait(say!(words, "load-wait", time = duration(EVICTION_WAIT)), EVICTION_WAIT)))
}

fn about(canvas: &Canvas, fact: &Fact) -> Option<Sentence> {
    Some(join(vec![canvas.mention(&fact.subject).into(), reasons(canvas, fact).pop()?.text], ": "))
}
