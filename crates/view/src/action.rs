//! What a learner can do.

use serde::{Deserialize, Serialize};

use crate::{Request, TerminalInput, TextEdit};

/// One step of a session's history. Workspaces store these as JSON, so names and fields may be added but not changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// Moves the virtual clock on.
    Advance {
        millis: u32,
    },
    /// Applies a manifest to the cluster as it is now.
    Apply {
        text: String,
    },
    /// The editor's text changed on a live cluster. Only the terminal's `manifest.yaml` follows.
    Write {
        text: String,
    },
    RestartContainer(Target),
    SetConfigMapValue {
        target: Target,
        value: String,
    },
    SetSecretValue {
        target: Target,
        value: String,
    },
    /// An empty quantity gives the container back to its own program.
    SetCpuDemand {
        target: Target,
        value: String,
    },
    SetMemoryDemand {
        target: Target,
        value: String,
    },
    Terminal(TerminalInput),
    /// A button's command, in a shell of its own, so that it works whatever the terminal is doing. Each word of
    /// `value` is added to it as an argument, and is never read as shell syntax.
    Run {
        command: String,
        value: String,
    },
}

/// A container of a pod, or a key of a ConfigMap or Secret.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Target {
    pub namespace: String,
    pub name: String,
    pub part: String,
}

impl Action {
    /// The action of an [`Input`](crate::Input), with what was typed into it.
    pub fn with_value(mut self, typed: String) -> Self {
        if let Self::SetConfigMapValue { value, .. }
        | Self::SetSecretValue { value, .. }
        | Self::Run { value, .. }
        | Self::SetCpuDemand { value, .. }
        | Self::SetMemoryDemand { value, .. } = &mut self
        {
            *value = typed;
        }
        self
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Button {
    pub label: String,
    pub command: Command,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// The page makes these edits in the editor, as one step that the editor can undo.
    Edit(Vec<TextEdit>),
    /// The page sends this to the worker.
    Send(Request),
    /// The page puts this manifest in the editor, on a new cluster. It can be undone.
    Load(String),
    /// One after the other, unless the text has changed since they were offered.
    All(Vec<Command>),
}
