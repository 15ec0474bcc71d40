//! A Secret's way.
