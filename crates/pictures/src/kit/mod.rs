//! What all pictures are made with.

mod axis;
mod canvas;
mod errand;
mod flow;
mod legend;
mod origin;
mod scale;
pub mod text;

pub use axis::{AXIS_HEIGHT, TimeAxis, clock};
pub use canvas::{Canvas, act, choose};
pub use errand::{run, running};
pub use flow::{Phrase, flow};
pub use legend::legend;
pub use origin::{amount_spans, pod_span};
pub use scale::Scale;
