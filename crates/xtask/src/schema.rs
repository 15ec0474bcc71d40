//! `cargo xtask schema SOURCES`: regenerates the schema table and the field descriptions of `podlab-api`.
//!
//! The cluster that `kubectl` reaches says which kinds exist, and gives required fields, enums and descriptions.
//! OpenAPI is silent on field order, pointers, `omitempty` and Go's type names, which all show in kubectl's output, so
//! those are read from the struct declarations in SOURCES: `staging/src` of a Kubernetes checkout of the same version.

mod go;

use std::{collections::BTreeMap, fs, io, path::Path, process::Command};

use serde_json::{Map, Value};

/// Types that decode themselves. The reader of the table knows each by name.
const OPAQUE: [&str; 11] = [
    "Quantity",
    "IntOrString",
    "Time",
    "MicroTime",
    "Duration",
    "RawExtension",
    "FieldsV1",
    "JSON",
    "JSONSchemaPropsOrArray",
    "JSONSchemaPropsOrBool",
    "JSONSchemaPropsOrStringArray",
];

/// Writes `table.txt` and `descriptions.json` into the api crate.
pub fn run(sources: &Path) -> io::Result<()> {
    let mut generator = Generator {
        sources: go::Sources::new(sources),
        openapi: openapi_schemas()?,
        types: BTreeMap::new(),
        descriptions: BTreeMap::new(),
    };
    let roots = generator.openapi.iter().filter(|(name, schema)| served_as(name, schema).is_some());
    for name in roots.map(|(name, _)| name.clone()).collect::<Vec<_>>() {
        generator.add(&go::Type::from_openapi_name(&name))?;
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../api/src/schema");
    fs::write(
        folder.join("table.txt"),
        generator.types.iter().flat_map(|(id, rest)| [id, rest.as_str(), "\n"]).collect::<String>(),
    )?;
    let credit = "Copyright The Kubernetes Authors, Apache License 2.0. From the OpenAPI document of Kubernetes.";
    generator.descriptions.insert(String::new(), credit.into());
    fs::write(folder.join("descriptions.json"), serde_json::to_string_pretty(&generator.descriptions)? + "\n")
}

fn get(url: &str) -> io::Result<Value> {
    let output = Command::new("kubectl").args(["get", "--raw", url]).output()?;
    if !output.status.success() {
        return Err(io::Error::other(String::from_utf8_lossy(&output.stderr)));
    }
    Ok(serde_json::from_slice(&output.stdout)?)
}

fn openapi_schemas() -> io::Result<Map<String, Value>> {
    let mut schemas = Map::new();
    for path in get("/openapi/v3")?["paths"].as_object().into_iter().flat_map(Map::keys) {
        if path.starts_with("api") && path.contains("/v") {
            let document = get(&format!("/openapi/v3/{path}"))?;
            schemas.extend(document["components"]["schemas"].as_object().cloned().unwrap_or_default());
        }
    }
    Ok(schemas)
}

/// The `apiVersion` of a kind that a manifest can hold.
fn served_as(name: &str, schema: &Value) -> Option<String> {
    if !name.starts_with("io.k8s.") || name.contains(".meta.") || name.ends_with("List") {
        return None;
    }
    let kind = &schema["x-kubernetes-group-version-kind"][0];
    Some(format!("{}/{}", kind["group"].as_str()?, kind["version"].as_str()?).trim_start_matches('/').into())
}

struct Generator {
    sources: go::Sources,
    openapi: Map<String, Value>,
    /// Each type's id, and the rest of its entry.
    types: BTreeMap<String, String>,
    descriptions: BTreeMap<String, String>,
}

impl Generator {
    /// Adds a type with all that it refers to, and returns its id.
    fn add(&mut self, ty: &go::Type) -> io::Result<String> {
        let id = ty.id();
        if self.types.contains_key(&id) {
            return Ok(id);
        }
        self.types.insert(id.clone(), String::new());
        match ty {
            go::Type::List(item) if id != "[]byte" => drop(self.add(item)?),
            go::Type::Map(key, item) => drop((self.add(key)?, self.add(item)?)),
            go::Type::Named { package, name } => {
                let schema = self.openapi.get(&ty.openapi_name()).cloned().unwrap_or_default();
                self.describe(&id, &schema);
                if !OPAQUE.contains(&name.as_str()) {
                    let entry = match self.sources.declaration(package, name)? {
                        go::Declaration::Alias(target) => format!(" = {}", self.add(&target)?),
                        go::Declaration::Struct(fields) => {
                            let version = served_as(&ty.openapi_name(), &schema).map(|version| format!(" {version}"));
                            format!(" struct{}{}", version.unwrap_or_default(), self.fields(&id, &schema, &fields)?)
                        }
                    };
                    self.types.insert(id.clone(), entry);
                }
            }
            _ => {}
        }
        Ok(id)
    }

    fn describe(&mut self, key: &str, schema: &Value) {
        if let Some(text) = schema["description"].as_str() {
            self.descriptions.insert(key.into(), text.into());
        }
    }

    /// A line for each field. Those of an embedded struct stand in its place.
    fn fields(&mut self, owner: &str, schema: &Value, fields: &[go::Field]) -> io::Result<String> {
        let mut lines = String::new();
        for field in fields {
            let (name, options) = field.tag("json").split_once(',').unwrap_or((field.tag("json"), ""));
            if let ("", go::Type::Named { package, name }) = (name, &field.ty) {
                if let go::Declaration::Struct(inner) = self.sources.declaration(package, name)? {
                    lines += &self.fields(owner, schema, &inner)?;
                }
                continue;
            }
            let property = &schema["properties"][name];
            self.describe(&format!("{owner}.{name}"), property);
            let required = schema["required"].as_array().is_some_and(|names| names.contains(&name.into()));
            let choices = property["enum"].as_array().or(property["items"]["enum"].as_array());
            let choices = choices.into_iter().flatten().filter_map(Value::as_str).collect::<Vec<_>>().join("|");

            let mut words = vec![name.to_owned(), self.add(&field.ty)?];
            let flags = [field.pointer.then_some("pointer"), required.then_some("required")].into_iter().flatten();
            let tagged =
                options.split(',').chain(field.tag("patchStrategy").split(',')).filter(|word| !word.is_empty());
            words.extend(flags.chain(tagged).map(String::from));
            for (label, text) in [("key", field.tag("patchMergeKey")), ("enum", &choices)] {
                words.extend((!text.is_empty()).then(|| format!("{label}={text}")));
            }
            lines += &format!("\n {}", words.join(" "));
        }
        Ok(lines)
    }
}
