//! The conversation: each request gets one list of replies, in order.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Action, Completions, Hover, Room, Screen, Terminal, Travel};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    English,
    Korean,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Panel {
    Events,
    Timeline,
    Nodes,
    Load,
    Refresh,
    Resize,
    Secret,
    Sizing,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// `messages` is the language's Fluent file. English is built in, and needs none.
    SetLanguage {
        language: Language,
        messages: Option<String>,
    },
    /// The field descriptions for hover help, after [`Reply::NeedsDescriptions`].
    SetDescriptions(String),
    /// A keystroke.
    SetText {
        revision: u32,
        text: String,
    },
    /// An example or a file: the text on a new cluster. It can be undone.
    Load {
        revision: u32,
        text: String,
    },
    /// `roomy`, `small` or `kubeadm`. Starts fresh.
    SetPreset(String),
    Act(Action),
    ApplyAsUpdate,
    StartFresh,
    /// Goes back to the cluster before a ConfigMap, Secret or policy was edited, and applies the edit to that.
    TryOnRunningPods,
    Undo,
    Travel(Travel),
    /// Opens or closes a card or a section.
    Toggle {
        id: String,
        open: bool,
    },
    /// Every panel but the events is a picture, which only the full worker draws.
    ShowPanel(Option<Panel>),
    /// The pane that shows the panel has this size now.
    SetRoom(Room),
    /// Sets a part of a picture's own state, such as the pod that it shows. Like a fold, it is no step of the history.
    Choose {
        id: String,
        value: String,
    },
    /// Offsets are in UTF-16 code units of the last text that was set.
    Complete {
        offset: u32,
    },
    Hover {
        offset: u32,
    },
    /// Tab in the terminal, with the input up to the cursor.
    CompleteCommand(String),
    /// Asks for [`Reply::Workspace`].
    Save,
    /// Replays a saved workspace.
    Open(String),
    /// Replaces the session with one for an exercise or an exam. This and the next carry the `tutor` crate's JSON,
    /// which stays out of the first download.
    Prepare(String),
    /// Asks for marks, and changes nothing.
    Consult(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Screen(Box<Screen>),
    Terminal(Terminal),
    Completions(Completions),
    CommandCompletions(Completions),
    Hover(Option<Hover>),
    /// The session as versioned JSON, for autosave and for handing over to another worker.
    Workspace(String),
    /// This worker has no terminal, pictures or course, and did nothing. Repeat the request in the full one.
    NeedsFullWorker,
    /// Hover help would be fuller after [`Request::SetDescriptions`].
    NeedsDescriptions,
    /// The request was refused, for this reason, and changed nothing.
    Failed(String),
    /// The answer to [`Request::Prepare`] or [`Request::Consult`].
    Consulted(String),
}

pub fn encode<T: Serialize>(message: &T) -> Vec<u8> {
    // Writing to memory fails only for sequences of unknown length, and these types have none.
    postcard::to_allocvec(message).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::TerminalInput;

    #[test]
    fn a_request_survives_the_trip_and_a_cut_one_is_refused() {
        let request = Request::Act(Action::Terminal(TerminalInput::Line("echo 안녕".into())));
        let bytes = encode(&request);
        assert_eq!(decode(&bytes), Some(request));
        assert_eq!(decode::<Request>(&bytes[..bytes.len() - 1]), None);
    }
}
