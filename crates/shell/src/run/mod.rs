//! The interpreter. A task's whole state is its stack of frames, so it can stop after any step.

mod context;
mod control;
mod descriptors;
mod exec;
mod expansion;
mod frame;
mod reading;
mod script;
mod signals;
mod simple;
mod system;

pub use context::{Context, Failure, Outcome};
pub use descriptors::{Chunk, Descriptor};
pub use frame::{Frame, Poll, ScriptKind};
pub use reading::{Event, Flow};
pub use system::{System, Task};
