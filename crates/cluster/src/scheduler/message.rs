//! The text of a `FailedScheduling` event and of the `PodScheduled` condition.

use api::quote;

use super::{Blocker, Obstacle, Preemption, RuledOut};

pub fn unschedulable(total: usize, blocker: Option<&Blocker>, nodes: &[RuledOut], preemption: &Preemption) -> String {
    let Some(blocker) = blocker else {
        return format!("{}{}", histogram(total, reasons(nodes)), after_filters(total, preemption));
    };
    let claim = |claim: &str| format!("persistentvolumeclaim {}", quote(claim));
    let reason = match blocker {
        Blocker::NoNodes => return "no nodes available to schedule pods".into(),
        Blocker::AffinityConflict => "pod affinity terms conflict".into(),
        Blocker::ClaimMissing { claim: name } => format!("{} not found", claim(name)),
        Blocker::EphemeralClaimMissing { claim: name } => {
            format!("waiting for ephemeral volume controller to create the {}", claim(name))
        }
        Blocker::ClaimTerminating { claim: name } => format!("{} is being deleted", claim(name)),
        Blocker::ClaimLost { claim: name, volume } => {
            format!("{} bound to non-existent persistentvolume {}", claim(name), quote(volume))
        }
        Blocker::ClaimUnbound { .. } => "pod has unbound immediate PersistentVolumeClaims".into(),
        Blocker::DevicesNotSimulated => "cannot allocate all claims".into(),
    };
    // The device plugin looks for state that the cut-short cycle never wrote, and its error ends the message.
    format!("0/{total} nodes are available: {reason}. not found")
}

fn after_filters(total: usize, preemption: &Preemption) -> String {
    let outcome = match preemption {
        Preemption::NotTried | Preemption::Nominated { .. } => return String::new(),
        Preemption::Forbidden => "not eligible due to preemptionPolicy=Never.".into(),
        Preemption::Waiting { .. } => "not eligible due to a terminating pod on the nominated node.".into(),
        Preemption::Useless { helpless, without_victims, remaining, .. } => {
            let mut counted = reasons(remaining);
            counted.push((*helpless, "Preemption is not helpful for scheduling".into()));
            counted.push((*without_victims, "No preemption victims found for incoming pod".into()));
            histogram(total, counted)
        }
    };
    format!(" no new claims to deallocate, preemption: {outcome}")
}

fn histogram(total: usize, counted: Vec<(usize, String)>) -> String {
    let mut parts: Vec<String> =
        counted.iter().filter(|(count, _)| *count > 0).map(|(count, reason)| format!("{count} {reason}")).collect();
    parts.sort();
    format!("0/{total} nodes are available: {}.", parts.join(", "))
}

fn reasons(nodes: &[RuledOut]) -> Vec<(usize, String)> {
    let mut counted: Vec<(usize, String)> = Vec::new();
    for reason in nodes.iter().flat_map(|node| wording(&node.obstacle)) {
        match counted.iter_mut().find(|(_, known)| *known == reason) {
            Some((count, _)) => *count += 1,
            None => counted.push((1, reason)),
        }
    }
    counted
}

fn wording(obstacle: &Obstacle) -> Vec<String> {
    let predicate = match obstacle {
        Obstacle::Insufficient(shortages) => {
            let word = |resource: &str| {
                if resource == "pods" { "Too many pods".into() } else { format!("Insufficient {resource}") }
            };
            return shortages.iter().map(|shortage| word(&shortage.resource)).collect();
        }
        Obstacle::NotNamed => "didn't satisfy plugin(s) [NodeAffinity]",
        Obstacle::Cordoned => "were unschedulable",
        Obstacle::Taint { .. } => "had untolerated taint(s)",
        Obstacle::NodeSelector { .. } | Obstacle::NodeAffinity { .. } => "didn't match Pod's node affinity/selector",
        Obstacle::HostPort { .. } => "didn't have free ports for the requested pod ports",
        Obstacle::ClaimInUse { .. } => {
            "unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already in-use by another pod"
        }
        Obstacle::VolumeElsewhere { .. } => "didn't match PersistentVolume's node affinity",
        Obstacle::NoVolume { .. } => "didn't find available persistent volumes to bind",
        Obstacle::SpreadLabelMissing { .. } => "didn't match pod topology spread constraints (missing required label)",
        Obstacle::Skew { .. } => "didn't match pod topology spread constraints",
        Obstacle::PodAffinity { .. } => "didn't match pod affinity rules",
        Obstacle::PodAntiAffinity { .. } => "didn't match pod anti-affinity rules",
        Obstacle::RepelledByPod { .. } => "didn't satisfy existing pods anti-affinity rules",
    };
    vec![format!("node(s) {predicate}")]
}
