//! All that a picture is drawn from.

use std::ops::Deref;

use session::{Scene, Session};
use view::Room;

/// Below this width, labels go above what they name.
const NARROW: i32 = 560;

/// A [`Scene`], with the session behind it and the room to draw in.
pub struct Canvas<'a> {
    pub(super) scene: &'a Scene<'a>,
    pub session: &'a Session,
    /// A drawing of this width fills the pane.
    pub width: i32,
    /// What is visible without scrolling. A picture may be taller.
    pub height: i32,
}

impl<'a> Deref for Canvas<'a> {
    type Target = Scene<'a>;

    fn deref(&self) -> &Scene<'a> {
        self.scene
    }
}

impl<'a> Canvas<'a> {
    pub fn new(scene: &'a Scene<'a>, session: &'a Session, room: Room) -> Self {
        Self { scene, session, width: room.width.clamp(280, 2400), height: room.height.clamp(120, 2400) }
    }

    pub fn is_narrow(&self) -> bool {
        self.width < NARROW
    }

    /// A time of the cluster, as the page's clock shows it.
    pub fn clock(&self, time: i64) -> String {
        super::axis::clock(time - self.session.began())
    }
}
