//! What all pictures are made with.

mod axis;
mod canvas;
mod errand;
mod legend;
mod scale;
pub mod text;

pub use axis::{AXIS_HEIGHT, TimeAxis, clock};
pub use canvas::{Canvas, act, choose};
pub use errand::run;
pub use legend::legend;
pub use scale::Scale;
