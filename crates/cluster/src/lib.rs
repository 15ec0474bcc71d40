//! The simulated cluster: API server, controllers, scheduler and kubelets under a virtual clock.

pub mod admission;
pub mod controllers;
mod events;
mod facts;
mod housekeeping;
pub mod kubelet;
pub mod machines;
mod names;
mod preset;
mod queue;
pub mod quota;
pub mod rbac;
pub mod scheduler;
mod server;
mod state;
mod store;

pub use events::{Event, Source};
pub use facts::{Detail, Fact};
pub use names::{hash, safe_suffix};
pub use preset::Preset;
pub use queue::Task;
pub use state::{Cluster, MAX_NODES, MAX_PODS, START};
pub use store::{Change, Store};
