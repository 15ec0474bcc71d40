//! The Kubernetes API without a server: kinds, quantities, schema, defaults, validation, patches.

pub mod decode;
pub mod defaults;
mod field_error;
mod kind;
pub mod last_applied;
mod object;
pub mod patch;
pub mod qos;
mod quantity;
mod request;
pub mod resources;
pub mod schema;
mod selector;
mod status;
pub mod strategy;
pub mod time;
pub mod validation;
pub mod warnings;

pub use field_error::{FieldError, Problem, aggregate, quote};
pub use kind::Kind;
pub use object::{Key, Object};
pub use quantity::{Format, Quantity, QuantityError};
pub use request::{FieldValidation, PatchType, Propagation, Request, Response, Server, User, Verb};
pub use selector::{Operator, Requirement, Selector};
pub use status::{Naming, Reason, Status};
