//! `-o`: how a verb prints what it has done.

pub mod text;

use api::{Kind, Object, quote};
use manifest::{Value, object};
use printers::align::Stream;
use printers::columns::Columns;
use printers::jsonpath::JsonPath;
use printers::template::Template;

use crate::context::Context;
use crate::error::{Error, Result, fail};
use crate::objects::Item;

pub const FORMATS: [&str; 10] = [
    "go-template",
    "go-template-file",
    "json",
    "jsonpath",
    "jsonpath-as-json",
    "jsonpath-file",
    "name",
    "template",
    "templatefile",
    "yaml",
];
/// Those that only `get` has.
pub const TABLE_FORMATS: [&str; 3] = ["custom-columns", "custom-columns-file", "wide"];

#[derive(Clone, PartialEq)]
pub enum Format {
    /// The verb's own sentence or table.
    Plain,
    Wide,
    Name,
    Yaml,
    Json,
    JsonPath {
        template: String,
        as_json: bool,
    },
    Template(String),
    Columns(String),
}

impl Format {
    fn read(cx: &mut Context) -> Result<Format> {
        let (given, attached) = (cx.line.text("output"), cx.line.text("template"));
        let (name, argument) = given.split_once('=').unwrap_or((given, attached));
        let has_tables = cx.line.command.path == "get";
        if !(given.is_empty()
            || FORMATS.contains(&&*name.to_lowercase())
            || has_tables && TABLE_FORMATS.contains(&name))
        {
            let mut allowed = FORMATS.to_vec();
            allowed.extend(TABLE_FORMATS.iter().filter(|_| has_tables));
            allowed.sort_unstable();
            fail!(
                "unable to match a printer suitable for the output format {}, allowed formats are: {}",
                quote(given),
                allowed.join(",")
            );
        }
        let mut template = || match argument {
            "" if name.starts_with("custom") => fail!("custom-columns format specified but no custom columns given"),
            "" => fail!("template format specified but no template given"),
            path if name.ends_with("file") => {
                cx.read_text(path).map_err(|error| error.after(&format!("error reading --template {path}, ")))
            }
            inline => Ok(inline.to_owned()),
        };
        Ok(match &*name.to_lowercase() {
            "" if argument.is_empty() => Format::Plain,
            "wide" => Format::Wide,
            "name" => Format::Name,
            "yaml" => Format::Yaml,
            "json" => Format::Json,
            "custom-columns" => Format::Columns(template()?),
            "custom-columns-file" => Format::Columns(columns_of_file(&template()?)?),
            "jsonpath" | "jsonpath-file" | "jsonpath-as-json" => {
                let template = template()?;
                JsonPath::parse(&template)
                    .map_err(|why| as_line(&format!("error parsing jsonpath {template}, "), why))?;
                Format::JsonPath { template, as_json: name == "jsonpath-as-json" }
            }
            _ => Format::Template(template()?),
        })
    }
}

/// A line of headers over a line of paths, as `HEADER:PATH,…`.
fn columns_of_file(content: &str) -> Result<String> {
    let mut lines = content.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    match (lines.next(), lines.next()) {
        (Some(headers), Some(paths)) if headers.len() == paths.len() => {
            Ok(headers.iter().zip(paths).map(|(header, path)| format!("{header}:{path}")).collect::<Vec<_>>().join(","))
        }
        (Some(headers), Some(paths)) => {
            fail!("number of headers ({}) and field specifications ({}) don't match", headers.len(), paths.len())
        }
        _ => fail!(
            "invalid template, missing spec line. Expected format is one line of space separated headers, \
             one line of space separated column specs."
        ),
    }
}

#[derive(Clone)]
pub struct Printer {
    pub format: Format,
    /// JSON keeps the order of Go's structs.
    typed: bool,
    has_printed: bool,
    pub grid: Stream,
}

impl Printer {
    pub fn new(cx: &mut Context) -> Result<Self> {
        Ok(Self { format: Format::read(cx)?, typed: false, has_printed: false, grid: Stream::default() })
    }

    /// For objects that kubectl holds in their Go types.
    pub fn typed(cx: &mut Context) -> Result<Self> {
        Ok(Self { typed: true, ..Self::new(cx)? })
    }

    pub fn shows_objects(&self) -> bool {
        !matches!(self.format, Format::Plain | Format::Wide | Format::Name)
    }

    /// `pod/web created`, or the object in the format asked for.
    pub fn report(&mut self, cx: &mut Context, item: &Item, outcome: &str) -> Result {
        if self.format != Format::Plain {
            return self.print(cx, &item.object);
        }
        let kind = item.object["kind"].as_str().filter(|kind| *kind == "Scale");
        let kind = kind.map_or_else(|| item.kind.group_singular(), |_| "scale.autoscaling".into());
        cx.say(&format!("{kind}/{} {outcome}{}", item.name(), cx.memory.dry_run.suffix()));
        Ok(())
    }

    /// An object or a `List`.
    pub fn print(&mut self, cx: &mut Context, object: &Value) -> Result {
        let lenient = cx.line.on("allow-missing-template-keys");
        let is_first = !std::mem::replace(&mut self.has_printed, true);
        let members = || object.get("items").map_or(std::slice::from_ref(object), Value::items);
        let printed = match &self.format {
            Format::Plain | Format::Wide | Format::Name => members().iter().map(qualified_name).collect(),
            Format::Yaml if is_first => text::yaml(&text::reread(object)?),
            Format::Yaml => format!("---\n{}", text::yaml(&text::reread(object)?)),
            Format::Json if self.typed => text::typed_json(object, true),
            Format::Json => text::json(object),
            Format::JsonPath { template, as_json: true } => {
                text::json(&JsonPath::parse(template)?.find_printable(object)?.into())
            }
            Format::JsonPath { template, .. } => JsonPath::parse(template)?
                .render(object, lenient)
                .map_err(|why| as_line(&format!("error executing jsonpath {}: ", quote(template)), why))?,
            Format::Template(source) => render_template(source, object)?,
            Format::Columns(spec) => {
                let columns = Columns::parse(spec)?;
                let header = (is_first && !cx.line.on("no-headers")).then(|| Ok(columns.header()));
                let rows = header.into_iter().chain(members().iter().map(|member| columns.row(member)));
                self.grid.write(&rows.collect::<Result<Vec<_>, _>>()?)
            }
        };
        cx.env.stdout(&printed);
        Ok(())
    }
}

/// What a path such as `.status.phase` or `{.spec.replicas}` finds.
pub fn select(path: &str, object: &Value) -> Result<Vec<Value>> {
    Ok(JsonPath::relaxed(path)?.find(object)?)
}

/// JSONPath's errors end with a newline of their own.
fn as_line(lead: &str, error: printers::Error) -> Error {
    Error::from(error).reworded(|why| format!("{lead}{why}\n").into())
}

fn render_template(source: &str, object: &Value) -> Result<String> {
    let template =
        Template::parse(source).map_err(|why| Error::from(why).after(&format!("error parsing template {source}, ")))?;
    template
        .render(object)
        .map_err(|why| Error::from(why).after(&format!("error executing template {}: ", quote(source))))
}

pub fn cells(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|text| (*text).to_owned()).collect()
}

fn qualified_name(object: &Value) -> String {
    let kind = object.kind().map_or_else(|| object["kind"].str().to_lowercase(), Kind::group_singular);
    format!("{kind}/{}\n", object.name())
}

/// Several objects as one.
pub fn as_list(items: &[Item]) -> Value {
    let objects: Value = items.iter().map(|item| &item.object).collect();
    object! {"apiVersion": "v1", "kind": "List", "metadata": object! {}, "items": objects}
}
