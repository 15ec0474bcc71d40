//! The one surface for front ends: actions in, explained views out.
