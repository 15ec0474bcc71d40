//! `kubectl explain`.

use api::schema::{self, Field, Shape, Type};

use super::get::SEE_RESOURCES;
use crate::context::Context;
use crate::error::{Result, fail, lacks};
use crate::machine::Flow;
use crate::objects::kinds;

const WIDTH: usize = 76;
/// How many values of an enumeration a list of fields shows.
const LISTED_CHOICES: usize = 4;

pub fn run(cx: &mut Context) -> Result<Flow> {
    let line = cx.line;
    let path = match line.args.as_slice() {
        [] => lacks!(line, "You must specify the type of resource to explain. {SEE_RESOURCES}"),
        [path] => path.trim_end_matches('.'),
        _ => fail!("We accept only this format: explain RESOURCE"),
    };
    if line.text("output") != "plaintext" {
        return Err(line.not_simulated(&format!("-o {}", line.text("output"))));
    }
    let (type_name, fields) = path.split_once('.').unwrap_or((path, ""));
    let kind = kinds::resolve_bluntly(cx, type_name)?.kind;
    let api_version = line.optional("api-version").unwrap_or(kind.api_version());
    let (group, version) = api_version.split_once('/').unwrap_or(("", api_version));
    let Some(mut ty) = schema::find(api_version, kind.name()) else {
        fail!("couldn't find resource for \"{group}/{version}, Resource={}\"", kind.plural());
    };
    if !group.is_empty() {
        cx.say(&format!("GROUP:      {group}"));
    }
    cx.say(&format!("KIND:       {}\nVERSION:    {version}\n", kind.name()));
    let (mut out, mut about) = (String::new(), String::new());
    for name in fields.split_terminator('.') {
        let owner = innermost(ty);
        let last = fields.rsplit('.').next().unwrap_or(name);
        let field = owner.field(name).ok_or_else(|| format!("field {} does not exist", api::quote(last)))?;
        let choices: String = own_choices(field).iter().map(|choice| format!("\n    {choice}")).collect();
        let label = if choices.is_empty() { "" } else { "ENUM:" };
        out = format!("FIELD: {name} <{}>\n{label}{choices}\n\n", field.ty.title());
        about = field_description(owner, field).map(|text| text + "\n").unwrap_or_default();
        ty = field.ty;
    }
    let ty = innermost(ty);
    about.extend(schema::describe(schema::DESCRIPTIONS, ty.id()).map(|text| text + "\n"));
    out += &format!("DESCRIPTION:\n{}\n", paragraph(if about.is_empty() { "<empty>" } else { &about }));
    if !ty.fields().is_empty() {
        out += "FIELDS:\n";
        list_fields(&mut out, ty, line.on("recursive"), &mut Vec::new());
    }
    cx.say(&out);
    Ok(Flow::Done)
}

/// What a list or map holds, however deep.
pub fn innermost(mut ty: Type) -> Type {
    while let Shape::List(inner) | Shape::Map(inner) = ty.shape() {
        ty = inner;
    }
    ty
}

fn field_description(owner: Type, field: &Field) -> Option<String> {
    schema::describe(schema::DESCRIPTIONS, &format!("{}.{}", owner.id(), field.name))
}

/// A list's choices belong to its items, and are not shown.
fn own_choices(field: &Field) -> Vec<&'static str> {
    let choices = field.choices().filter(|_| !matches!(field.ty.shape(), Shape::List(_)));
    choices.map(|choice| if choice.is_empty() { "\"\"" } else { choice }).collect()
}

/// `above` holds the types on the way down, since a few contain themselves.
fn list_fields(out: &mut String, ty: Type, recursive: bool, above: &mut Vec<&'static str>) {
    if above.contains(&ty.id()) {
        return;
    }
    above.push(ty.id());
    let indent = "  ".repeat(above.len());
    let mut fields: Vec<&Field> = ty.fields().iter().collect();
    fields.sort_by_key(|field| field.name);
    for field in fields {
        *out += &format!(
            "{indent}{}\t<{}>{}\n",
            field.name,
            field.ty.title(),
            if field.required { " -required-" } else { "" }
        );
        let mut choices = own_choices(field);
        if choices.len() > LISTED_CHOICES {
            choices.splice(LISTED_CHOICES.., ["...."]);
        }
        if !choices.is_empty() {
            *out += &format!("{indent}enum: {}\n", choices.join(", "));
        }
        if recursive {
            list_fields(out, innermost(field.ty), true, above);
        } else {
            *out += &(paragraph(&field_description(ty, field).unwrap_or("<no description>".into())) + "\n\n");
        }
    }
    above.pop();
}

/// Wrapped and indented. The spaces where a line breaks are dropped, and all others are kept.
fn paragraph(text: &str) -> String {
    let mut lines = Vec::new();
    for source in text.split('\n') {
        let (mut line, mut gap) = (String::new(), String::new());
        for piece in source.split_inclusive(char::is_whitespace) {
            let word = piece.trim_end();
            let length = word.chars().count();
            if length > 0 && !line.is_empty() && line.chars().count() + gap.len() + length > WIDTH {
                lines.push(std::mem::take(&mut line));
                gap.clear();
            }
            if length > 0 {
                line += &(std::mem::take(&mut gap) + word);
            }
            gap += piece.get(word.len()..).unwrap_or_default();
        }
        lines.push(line);
    }
    format!("    {}", lines.join("\n    "))
}
