//! How kubectl shows objects: tables, describe, JSONPath and templates.
