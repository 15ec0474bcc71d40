//! kubectl's flags and verbs, over API-shaped requests.
