//! Common mistakes in a document that can be read, each with a fix where the intent is plain.

mod misplaced;
mod secret;
mod selector;
mod spelling;
mod units;
mod version;
mod wrong_type;

use api::decode::{self, Cause};
use api::schema::{Field, Shape, Type};
use manifest::edit::{self, Edit};
use manifest::{Document, Path, Span, Step, Text, Value};

/// More than this for one document would help nobody, and each fix takes time to work out.
const MOST_HINTS: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub mistake: Mistake,
    pub span: Span,
    pub fix: Option<Vec<Edit>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mistake {
    /// A field, a kind, a resource's name or one of a field's fixed values.
    Misspelt {
        found: Text,
        meant: Text,
    },
    WrongCase {
        found: Text,
        meant: Text,
    },
    /// A real field at the wrong depth. `to` is the map that it belongs in, and is the root for the top level.
    Misplaced {
        field: Text,
        to: Path,
    },
    UnknownField {
        field: Text,
    },
    /// YAML reads it as something else, where a string belongs.
    NeedsQuotes {
        found: Text,
    },
    /// A string where a number or a boolean belongs.
    NeedsNoQuotes {
        found: Text,
    },
    /// One item in the place of a list of them.
    MissingDash {
        field: Text,
    },
    /// A list in the place of a map.
    ExtraDash {
        field: Text,
    },
    /// Anything else in the place of a list.
    NeedsList {
        field: Text,
    },
    /// Not a quantity, such as `512MB`.
    WrongUnit {
        found: Text,
        meant: Text,
    },
    /// `400m` of memory.
    MilliBytes {
        found: Text,
        meant: Text,
    },
    /// Memory without a unit, which is that many bytes.
    TinyMemory {
        found: Text,
        meant: Text,
    },
    /// `500` or `500Mi` of CPU.
    HugeCpu {
        found: Text,
        meant: Text,
    },
    /// The fix raises the limit.
    RequestAboveLimit {
        resource: Text,
        request: Text,
        limit: Text,
    },
    /// Plain text in a Secret's `data`. The fix encodes it.
    PlainSecret {
        key: Text,
    },
    /// A version at which the kind is not, or no longer, served.
    OldApiVersion {
        found: Text,
        meant: Text,
    },
    DuplicateKey {
        name: Text,
    },
    /// A label that the selector asks for and the template lacks.
    SelectorMismatch {
        key: Text,
    },
}

/// The hints for one document of `text`, from the top down.
pub fn hints(text: &str, document: &Document) -> Vec<Hint> {
    let mut review = Review { text, document, hints: Vec::new() };
    for duplicate in &document.duplicates {
        review.add(Mistake::DuplicateKey { name: duplicate.name.clone() }, duplicate.kept, None);
    }
    if let Some(root) = version::check(&mut review) {
        let (errors, unknown) = decode::problems(root, &document.value);
        for path in unknown {
            misplaced::check(&mut review, root, &path);
        }
        for error in errors {
            match error.cause {
                Cause::WrongType(ty) => wrong_type::check(&mut review, root, ty, &error.path),
                Cause::Quantity(_) if review.value(&error.path).as_map().is_some() => {
                    misplaced::check(&mut review, root, &error.path)
                }
                Cause::Quantity(_) | Cause::Base64 | Cause::Time => {}
            }
        }
        review.walk(root, None, &document.value, &mut Path::root());
        secret::check(&mut review);
        selector::check(&mut review);
    }
    review.hints
}

struct Review<'a> {
    text: &'a str,
    document: &'a Document,
    hints: Vec<Hint>,
}

/// The last key of a path.
fn name(path: &Path) -> Text {
    let key = |step: &Step| if let Step::Field(name) | Step::Key(name) = step { Some(name.clone()) } else { None };
    path.steps().iter().rev().find_map(key).unwrap_or_default()
}

impl<'a> Review<'a> {
    fn is_full(&self) -> bool {
        self.hints.len() >= MOST_HINTS
    }

    /// One place gets one hint, even if aliases lead to it again.
    fn add(&mut self, mistake: Mistake, span: Span, fix: Option<Vec<Edit>>) {
        if !self.is_full() && self.hints.iter().all(|hint| hint.span != span) {
            self.hints
                .insert(self.hints.partition_point(|hint| hint.span.start <= span.start), Hint { mistake, span, fix });
        }
    }

    fn value(&self, path: &Path) -> &'a Value {
        self.document.value.at_path(path)
    }

    /// A scalar as its author wrote it, without quotes: `0644`, not `420`.
    fn written(&self, path: &Path) -> Text {
        let value = self.value(path);
        let source = self.document.value_span(path).map_or("", |span| span.of(self.text));
        value.as_str().map_or_else(
            || if source.starts_with('*') { manifest::to_json(value).into() } else { source.into() },
            Text::new,
        )
    }

    /// A hint at `path`, whose fix writes `value` there.
    fn suggest(&mut self, mistake: Mistake, path: &Path, value: Option<Value>) {
        if !self.is_full() {
            let fix = value.and_then(|value| edit::set(self.text, self.document, path, &value));
            self.add(mistake, self.document.nearest(path), fix);
        }
    }

    /// Runs the rules for values that decode, or may, and are still not what was meant.
    fn walk(&mut self, ty: Type, field: Option<&Field>, value: &Value, path: &mut Path) {
        match (ty.shape(), value) {
            _ if self.is_full() => {}
            (Shape::Struct | Shape::Map(_), Value::Map(map)) => {
                for (key, value) in map.entries().iter().filter(|(key, _)| key != "status") {
                    let Some(inner) = ty.member(key) else { continue };
                    path.push(if ty.shape() == Shape::Struct {
                        Step::Field(key.clone())
                    } else {
                        Step::Key(key.clone())
                    });
                    self.walk(inner, ty.field(key), value, path);
                    path.pop();
                }
                if ty.name() == "ResourceRequirements" {
                    spelling::check_resource_names(self, path);
                    units::check_limits(self, path);
                }
            }
            (Shape::List(inner), Value::List(items)) => {
                for (index, item) in items.iter().enumerate() {
                    path.push(Step::Index(index));
                    self.walk(inner, field, item, path);
                    path.pop();
                }
            }
            (Shape::Quantity, Value::Str(_) | Value::Int(_) | Value::Float(_)) => units::check(self, path),
            (Shape::IntOrString, Value::Str(_)) => wrong_type::check_quoted(self, ty, path),
            (Shape::String, Value::Str(word)) => {
                field.into_iter().for_each(|field| spelling::check_choice(self, field, word, path))
            }
            _ => {}
        }
    }
}
