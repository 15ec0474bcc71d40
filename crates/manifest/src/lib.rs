//! Text to a tree with spans, as kubectl reads YAML, and back.
