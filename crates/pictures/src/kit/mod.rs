//! What all pictures are made with.

mod axis;
mod canvas;
mod controls;
mod errand;
mod flow;
mod legend;
mod origin;
mod resource;
mod scale;
pub mod text;

pub use axis::{AXIS_HEIGHT, TimeAxis};
pub use canvas::Canvas;
pub use controls::{act, callout, choice, choose, container_target};
pub use errand::{run, running};
pub use flow::{Phrase, flow};
pub use legend::{legend, swatch};
pub use resource::{MIB, RESOURCES, Resource, is_kill};
pub use scale::Scale;
