//! The fields or values that may stand at the cursor.

use api::Kind;
use api::schema::{Field, Shape, Type};
use manifest::Span;

use crate::outline::{Item, Outline, document_at};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Completions {
    /// The word that an item replaces. The editor filters by what has been typed of it.
    pub span: Span,
    pub items: Vec<Completion>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Completion {
    pub label: String,
    /// A field comes with its colon, and with a new line if its value is a block.
    pub insert: String,
    /// A field's type, or a kind's `apiVersion`.
    pub detail: String,
    pub is_field: bool,
    pub required: bool,
}

/// Stands in for the word at the cursor, to see where a key would belong.
const PROBE: &str = "podlab-cursor";
pub(crate) const RESOURCE_NAMES: [&str; 3] = ["cpu", "memory", "ephemeral-storage"];
const QUOTA_NAMES: [&str; 11] = [
    "requests.cpu",
    "requests.memory",
    "limits.cpu",
    "limits.memory",
    "requests.storage",
    "pods",
    "configmaps",
    "secrets",
    "services",
    "persistentvolumeclaims",
    "count/deployments.apps",
];

pub fn complete(text: &str, offset: usize) -> Completions {
    let offset = text.floor_char_boundary(offset);
    let in_word = |c: char| c.is_alphanumeric() || "./_".contains(c) || c == '-';
    let start = text[..offset].trim_end_matches(in_word).len();
    let span = Span::new(start, text.len() - text[offset..].trim_start_matches(in_word).len());
    let document = document_at(text, offset);
    let (before, after) = (Span::new(document.start, start).of(text), Span::new(span.end, document.end).of(text));
    let line = before.rsplit('\n').next().unwrap_or_default();
    let items = if span.of(text).starts_with('-') || line.ends_with(':') {
        None
    } else if line.trim_end().ends_with(':') {
        values(&format!("{before}{PROBE}{after}"))
    } else {
        fields(&format!("{before}{PROBE}: {}", after.strip_prefix(':').unwrap_or(after)), after.starts_with(':'))
    };
    Completions { span, items: items.unwrap_or_default() }
}

fn word(label: &str, detail: &str) -> Completion {
    Completion { label: label.into(), insert: label.into(), detail: detail.into(), is_field: false, required: false }
}

fn values(text: &str) -> Option<Vec<Completion>> {
    let outline = Outline::new(text);
    let key = outline.items.iter().find(|item| item.value.starts_with(PROBE))?;
    let place = outline.place(key);
    let kinds = Kind::all().filter(|kind| kind.verbs().any(|verb| verb == "delete"));
    let at_top = place.as_ref().is_none_or(|place| place.parent.is_root());
    if at_top && key.name == "kind" {
        let version = outline.stated(key, "apiVersion");
        let known = Kind::all().any(|kind| kind.is_served_at(version));
        return Some(
            kinds
                .filter(|kind| !known || kind.is_served_at(version))
                .map(|kind| word(kind.name(), kind.api_version()))
                .collect(),
        );
    }
    if at_top && key.name == "apiVersion" {
        let (stated, mut versions) = (Kind::named(outline.stated(key, "kind")), Vec::new());
        for kind in kinds.filter(|kind| stated.is_none_or(|stated| stated == *kind)) {
            let version = word(kind.api_version(), "");
            versions.extend((!versions.contains(&version)).then_some(version));
        }
        return Some(versions);
    }
    let field = place?.field?;
    Some(match field.ty.shape() {
        Shape::Bool => vec![word("true", ""), word("false", "")],
        Shape::List(_) => Vec::new(),
        _ => choices(field),
    })
}

fn choices(field: &Field) -> Vec<Completion> {
    field.choices().filter(|choice| !choice.is_empty()).map(|choice| word(choice, "")).collect()
}

fn fields(text: &str, has_colon: bool) -> Option<Vec<Completion>> {
    let outline = Outline::new(text);
    let key = outline.items.iter().find(|item| item.name == PROBE)?;
    let place = outline.place(key)?;
    let owner = place.owner.item();
    let needs_dash = owner != place.owner && !key.token.in_flow;
    let offer = |name: &str, ty: Type, required: bool| {
        let insert = if has_colon { name.into() } else { insertion(name, ty, key, needs_dash) };
        Completion { label: name.into(), insert, detail: ty.title(), is_field: true, required }
    };
    let mut offers: Vec<_> = match owner.shape() {
        Shape::Map(quantity) if owner.name() == "ResourceList" => {
            let path = place.parent.to_string();
            let is_storage = outline.items.iter().any(|item| item.name == "accessModes") && !path.contains("ontainers");
            let names: &[&str] = if path.ends_with("hard") {
                &QUOTA_NAMES
            } else if is_storage {
                &["storage"]
            } else {
                &RESOURCE_NAMES
            };
            names.iter().map(|name| offer(name, quantity, false)).collect()
        }
        Shape::String if !needs_dash => return outline.place(outline.holder(key)?)?.field.map(choices),
        _ => owner.fields().iter().map(|field| offer(field.name, field.ty, field.required)).collect(),
    };
    let present: Vec<_> = outline.siblings(key).map(|sibling| sibling.name).collect();
    offers.retain(|offer| !present.contains(&offer.label.as_str()));
    Some(offers)
}

fn insertion(name: &str, ty: Type, key: &Item, needs_dash: bool) -> String {
    let dash = if needs_dash { "- " } else { "" };
    let margin = " ".repeat(key.token.column + dash.len());
    match ty.shape() {
        Shape::List(_) if !key.token.in_flow => format!("{dash}{name}:\n{margin}- "),
        Shape::Struct | Shape::Map(_) if !key.token.in_flow => format!("{dash}{name}:\n{margin}  "),
        _ => format!("{dash}{name}: "),
    }
}
