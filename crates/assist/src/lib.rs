//! Help while typing: completion, hover, and fixes for common mistakes.
