//! A cursor into an object that knows its own path and collects what is wrong.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ops::Deref;

use manifest::text::{parts, same};
use manifest::{Path, Value};

use super::go_json;
use super::names::Rule;
use crate::schema::Type;
use crate::{FieldError, Problem, quote};

#[derive(Default)]
pub(crate) struct Findings {
    /// The object as the client sent it.
    pub submitted: Value,
    pub ty: Option<Type>,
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
    is_typed: bool,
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
        Self { value, parent: None, dotted: "", subscript: Subscript::None, is_typed: false, findings }
    }

    /// A value under a name of the caller's choosing: Kubernetes reports some fields away from where they are.
    pub fn alias(&'a self, dotted: &'a str, value: &'a Value) -> Self {
        Self { value, parent: Some(self), dotted, subscript: Subscript::None, is_typed: false, findings: self.findings }
    }

    /// Another value under this path.
    pub fn holding(&self, value: &'a Value) -> Self {
        Self { value, ..*self }
    }

    /// Its text is shown as that of one of Go's own types, whatever the schema has at its path.
    pub fn typed(self) -> Self {
        Self { is_typed: true, ..self }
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

    /// What the client sent at this path, if the path leads to this value.
    pub fn submitted(&self) -> &Value {
        let (path, mut root) = (self.path(), self);
        while let Some(parent) = root.parent {
            root = parent;
        }
        if root.at_path(&path) == self.value { self.findings.submitted.at_path(&path) } else { &Value::Null }
    }

    /// Whether the client sent `[]` or `{}`, which decoding takes for nothing.
    pub fn was_sent_empty(&self) -> bool {
        is_empty_collection(self.submitted())
    }

    /// The value with the empty lists and maps that the client sent. Go tells them from none until it stores them.
    pub fn as_sent(&self) -> Value {
        self.as_if_sent(self.value)
    }

    /// Like [`Field::as_sent`], for an edited copy of the value.
    pub fn as_if_sent(&self, edited: &Value) -> Value {
        with_empties(edited, self.submitted())
    }

    pub fn error_count(&self) -> usize {
        self.findings.errors.borrow().len()
    }
}

pub(super) fn is_empty_collection(value: &Value) -> bool {
    matches!(value, Value::List(_) | Value::Map(_)) && value.is_empty()
}

fn with_empties(value: &Value, sent: &Value) -> Value {
    let mut value = value.clone();
    match &mut value {
        Value::Null if is_empty_collection(sent) => value = sent.clone(),
        Value::List(_) => {
            value.list_mut().iter_mut().zip(sent.items()).for_each(|(item, sent)| *item = with_empties(item, sent));
        }
        Value::Map(map) => {
            // The server builds these two anew, as it drops the volumes of a feature that is off.
            let is_rebuilt = |key: &str, sent: &Value| among(key, "volumes volumeMounts") && sent.is_empty();
            for (key, sent) in sent.entries().iter().filter(|(key, sent)| !is_rebuilt(key, sent)) {
                let restored = with_empties(map.get(key).unwrap_or(&Value::Null), sent);
                if restored.is_set() {
                    map.insert(key, restored);
                }
            }
        }
        _ => {}
    }
    value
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
        // Go quotes a plain string, and writes any type of its own as JSON, where `<` becomes `\u003c`.
        let has_own_type = || self.findings.ty.and_then(|ty| ty.at(&self.path())).is_some_and(|ty| ty.id() != "string");
        match self.value {
            Value::Str(_) if self.is_typed || has_own_type() => go_json::compact("", self),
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
        let shown = if self.is_typed { go_json::compact("", &text.into()) } else { quote(text) };
        self.report(Problem::Invalid, Some(&shown), detail);
    }

    pub fn invalid_number(&self, detail: &str) {
        self.report(Problem::Invalid, Some(&self.int().to_string()), detail);
    }

    /// Shows the value as the Go type of that name; with no name, as plain JSON.
    pub fn invalid_as(&self, go_type: &str, detail: &str) {
        self.report(Problem::Invalid, Some(&go_json::compact(go_type, &self.as_sent())), detail);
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
