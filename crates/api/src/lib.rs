//! The Kubernetes API without a server: kinds, quantities, schema, defaults, validation, patches.
