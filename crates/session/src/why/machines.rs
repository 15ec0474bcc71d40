//! Words for what happened on a machine.

use cluster::machines::{Fact, StaticPodFault};
use view::{Block, Tone};

use super::Reason;
use crate::words::{Words, names};

pub(super) fn reason(words: &Words, fact: &Fact) -> Reason {
    let quote = |label: &str, text: &str| Block::Message { label: label.into(), tone: Tone::Bad, text: text.into() };
    match fact {
        Fact::Joined { assumed } => Reason::info(say!(words, "machine-joined", assumed = names(assumed))),
        Fact::KubeletDown { error: None, .. } => Reason::warning(say!(words, "machine-kubelet-stopped")),
        Fact::KubeletDown { error: Some(error), .. } => {
            Reason::warning(say!(words, "machine-kubelet-fails")).with(quote("kubelet", error))
        }
        Fact::StaticPodIgnored { file, fault } => match fault {
            StaticPodFault::Invalid(error) => {
                Reason::warning(say!(words, "machine-static-invalid", file)).with(quote("kubelet", error))
            }
            StaticPodFault::NotAPod { kind } => Reason::warning(say!(words, "machine-static-kind", file, kind)),
            StaticPodFault::RefersToApi { resource } => {
                Reason::warning(say!(words, "machine-static-refers", file, resource))
            }
        },
        Fact::Mirrored { node, file, .. } => Reason::info(say!(words, "machine-mirror", node, file)),
        Fact::ComponentFailed { component, error } => {
            Reason::warning(say!(words, "machine-component", component)).with(quote(component, error))
        }
        Fact::Encrypted { provider, key } => Reason::plain(say!(words, "machine-encrypted", provider, key)),
    }
}
