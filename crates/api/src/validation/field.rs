//! A cursor into an object that knows its own path and collects what is wrong.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ops::Deref;

use manifest::text::{parts, same};
use manifest::{Path, Value};

use super::go_json;
use super::names::Rule;
use crate::{FieldError, Problem, quote};

#[derive(Default)]
pub(crate) struct Findings {
    pub errors: RefCell<Vec<FieldError>>,
    pub warnings: RefCell<Vec<String>>,
}

#[derive(Clone, Copy)]
enum Subscript<'a> {
    None,
    Index(usize),
    Key(&'a str),
}

/// The path is a chain of borrows, and is only spelled out for a finding.
#[derive(Clone, Copy)]
pub(crate) struct Field<'a> {
    pub value: &'a Value,
    parent: Option<&'a Field<'a>>,
    dotted: &'a str,
    subscript: Subscript<'a>,
    findings: &'a Findings,
}

impl Deref for Field<'_> {
    type Target = Value;

    fn deref(&self) -> &Value {
        self.value
    }
}

/// The names met so far in a list whose items must differ.
pub(crate) type Seen = BTreeSet<manifest::Text>;

/// Moving about.
impl<'a> Field<'a> {
    pub fn root(value: &'a Value, findings: &'a Findings) -> Self {
        Self { value, parent: None, dotted: "", subscript: Subscript::None, findings }
    }

    /// A value under a name of the caller's choosing: Kubernetes reports some fields away from where they are.
    pub fn alias(&'a self, dotted: &'a str, value: &'a Value) -> Self {
        Self { value, parent: Some(self), dotted, subscript: Subscript::None, findings: self.findings }
    }

    /// Another value under this path.
    pub fn holding(&self, value: &'a Value) -> Self {
        Self { value, ..*self }
    }

    #[inline(never)]
    pub fn at(&'a self, dotted: &'a str) -> Self {
        self.alias(dotted, self.value.at(dotted))
    }

    #[inline(never)]
    pub fn present(&'a self, dotted: &'a str) -> Option<Self> {
        Some(self.at(dotted)).filter(|field| field.is_set())
    }

    pub fn key(&'a self, dotted: &'a str, key: &'a str) -> Self {
        Self { subscript: Subscript::Key(key), ..self.alias(dotted, &self.below(dotted)[key]) }
    }

    pub fn item(&'a self, dotted: &'a str, index: usize) -> Self {
        Self { subscript: Subscript::Index(index), ..self.alias(dotted, &self.below(dotted)[index]) }
    }

    /// The items of the list at `dotted`, which is empty for this field itself.
    pub fn each(&'a self, dotted: &'a str) -> impl Iterator<Item = Self> {
        (0..self.below(dotted).items().len()).map(move |index| self.item(dotted, index))
    }

    pub fn each_entry(&'a self, dotted: &'a str) -> impl Iterator<Item = (&'a str, Self)> {
        self.below(dotted).entries().iter().map(move |(key, _)| (key.as_str(), self.key(dotted, key)))
    }

    fn below(&self, dotted: &str) -> &'a Value {
        if dotted.is_empty() { self.value } else { self.value.at(dotted) }
    }

    pub fn path(&self) -> Path {
        let path = self.parent.map_or_else(Path::root, Field::path).field(self.dotted);
        match self.subscript {
            Subscript::None => path,
            Subscript::Index(index) => path.index(index),
            Subscript::Key(key) => path.key(key),
        }
    }

    pub fn error_count(&self) -> usize {
        self.findings.errors.borrow().len()
    }
}

/// Reporting.
impl Field<'_> {
    #[inline(never)]
    pub fn report(&self, problem: Problem, value: Option<&str>, detail: &str) {
        let error =
            FieldError { path: self.path(), problem, value: value.map(str::to_owned), detail: detail.to_owned() };
        self.findings.errors.borrow_mut().push(error);
    }

    /// The value as a message shows it. A missing one is taken for an empty string.
    pub fn shown(&self) -> String {
        match self.value {
            Value::Null | Value::Str(_) => quote(self.str()),
            other => go_json::compact("", other),
        }
    }

    pub fn required(&self, detail: &str) {
        self.report(Problem::Required, None, detail);
    }

    pub fn forbidden(&self, detail: &str) {
        self.report(Problem::Forbidden, None, detail);
    }

    pub fn invalid(&self, detail: &str) {
        self.report(Problem::Invalid, Some(&self.shown()), detail);
    }

    pub fn invalid_text(&self, text: &str, detail: &str) {
        self.report(Problem::Invalid, Some(&quote(text)), detail);
    }

    pub fn invalid_number(&self, detail: &str) {
        self.report(Problem::Invalid, Some(&self.int().to_string()), detail);
    }

    /// Shows the value as the Go type of that name; with no name, as plain JSON.
    pub fn invalid_as(&self, go_type: &str, detail: &str) {
        self.report(Problem::Invalid, Some(&go_json::compact(go_type, self)), detail);
    }

    pub fn duplicate(&self) {
        self.report(Problem::Duplicate, Some(&self.shown()), "");
    }

    pub fn not_found(&self, detail: &str) {
        self.report(Problem::NotFound, Some(&self.shown()), detail);
    }

    pub fn too_long(&self, bytes: usize) {
        self.report(Problem::TooLong, None, &format!("may not be more than {bytes} bytes"));
    }

    /// `choices` are separated by spaces.
    pub fn unsupported(&self, choices: &str) {
        let choices: Vec<String> = parts(choices, b' ').map(quote).collect();
        self.report(Problem::NotSupported, Some(&self.shown()), &format!("supported values: {}", choices.join(", ")));
    }

    pub fn warn(&self, text: &str) {
        self.warn_plainly(&format!("{}: {text}", self.path()));
    }

    /// Whether there are already far more warnings than a response can hold, so that a costly search may stop.
    pub fn has_warned_enough(&self) -> bool {
        self.findings.warnings.borrow().len() >= 4096
    }

    /// A warning that does not start with a path.
    pub fn warn_plainly(&self, text: &str) {
        self.findings.warnings.borrow_mut().push(text.to_owned());
    }
}

/// Whether a word is in a space-separated list.
pub(crate) fn among(word: &str, list: &str) -> bool {
    parts(list, b' ').any(|candidate| same(candidate, word))
}

/// Checks that many fields share. Those that return a `bool` say whether the field passed.
impl Field<'_> {
    pub fn check_text(&self, text: &str, rule: Rule) -> bool {
        let complaints = rule(text);
        complaints.iter().for_each(|complaint| self.invalid_text(text, complaint));
        complaints.is_empty()
    }

    pub fn check(&self, rule: Rule) -> bool {
        self.check_text(self.str(), rule)
    }

    pub fn check_unless_empty(&self, rule: Rule) -> bool {
        self.is_empty() || self.check(rule)
    }

    pub fn need(&self) -> bool {
        if self.is_empty() {
            self.required("");
        }
        !self.is_empty()
    }

    pub fn need_valid(&self, rule: Rule) -> bool {
        self.need() && self.check(rule)
    }

    /// Requires each of the space-separated fields.
    pub fn need_all(&self, fields: &str) {
        for name in parts(fields, b' ') {
            self.at(name).need();
        }
    }

    pub fn forbid_all(&self, fields: &str, detail: &str) {
        parts(fields, b' ').filter_map(|name| self.present(name)).for_each(|field| field.forbidden(detail));
    }

    /// A missing field counts as an empty string.
    pub fn one_of(&self, choices: &str) -> bool {
        let known = among(self.str(), choices);
        if !known {
            self.unsupported(choices);
        }
        known
    }

    pub fn one_of_if_set(&self, choices: &str) -> bool {
        self.is_null() || self.one_of(choices)
    }

    pub fn need_one_of(&self, choices: &str) -> bool {
        self.need() && self.one_of(choices)
    }

    pub fn unique(&self, seen: &mut Seen) -> bool {
        let new = seen.insert(self.text());
        if !new {
            self.duplicate();
        }
        new
    }

    /// A missing field counts as zero.
    pub fn between(&self, low: i64, high: i64) {
        if !(low..=high).contains(&self.int()) {
            self.invalid_number(&format!("must be between {low} and {high}, inclusive"));
        }
    }

    /// Checks each of the space-separated fields.
    pub fn not_negative(&self, fields: &str) {
        for field in parts(fields, b' ').map(|name| self.at(name)).filter(|field| field.int() < 0) {
            field.invalid("must be greater than or equal to 0");
        }
    }

    pub fn above_zero(&self) {
        if self.int() <= 0 {
            self.invalid_number("must be greater than zero");
        }
    }

    /// Refuses a change to the field at `dotted`, showing the new value as `go_type`.
    pub fn immutable(&self, old: &Value, dotted: &str, go_type: &str) {
        let field = self.at(dotted);
        if *field != *old.at(dotted) {
            match field.value {
                Value::Str(_) => field.invalid("field is immutable"),
                _ => field.invalid_as(go_type, "field is immutable"),
            }
        }
    }

    /// Of the space-separated alternatives, hands the first that is set to `check` and forbids the others.
    /// Returns whether any was set.
    pub fn only_one(&self, alternatives: &str, excess: &str, check: &dyn Fn(&str, &Field)) -> bool {
        let mut found = false;
        for name in parts(alternatives, b' ') {
            let Some(field) = self.present(name) else { continue };
            if found {
                field.forbidden(excess)
            } else {
                check(name, &field)
            }
            found = true;
        }
        found
    }
}
