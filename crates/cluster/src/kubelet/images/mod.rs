//! Image names, the images that podlab knows, and the registries that they come from.

mod catalog;
mod name;
mod pull;
mod registry;

pub(super) use catalog::Image;
pub(super) use name::ImageName;
pub(super) use pull::{Pull, ensure, warn_of_missing_secrets};
pub use registry::PRIVATE_REGISTRY;
