//! Where the pictures plug in. They are handed to a worker, so that the lean one links none of them.

use view::{Block, Language, Panel, Room};

use crate::{Scene, Session};

#[derive(Clone, Copy)]
pub struct Illustrator {
    /// Fluent messages that are added to the session's own.
    pub messages: fn(Language) -> String,
    pub draw: fn(Panel, &Scene, &Session, Room) -> Vec<Block>,
}
