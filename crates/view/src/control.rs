//! What a picture is steered with.

use serde::{Deserialize, Serialize};

use crate::Button;

/// One of several. Picking an option runs its command.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub label: String,
    pub options: Vec<Button>,
    /// A place in `options`.
    pub chosen: u32,
}

/// A box whose text is no step of the history: each keystroke sends [`Request::Choose`](crate::Request::Choose).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub id: String,
    pub label: String,
    pub value: String,
    pub placeholder: String,
    pub multiline: bool,
}
