//! Reads type declarations from Go source, relying on the layout that gofmt gives them.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
};

#[derive(Clone)]
pub enum Type {
    Builtin(String),
    List(Box<Type>),
    Map(Box<Type>, Box<Type>),
    Named { package: String, name: String },
}

impl Type {
    /// `io.k8s.api.core.v1.Pod` is `Pod` in `k8s.io/api/core/v1`.
    pub fn from_openapi_name(name: &str) -> Type {
        let (package, name) = name.rsplit_once('.').unwrap_or_default();
        Type::Named { package: package.replace('.', "/").replacen("io/k8s", "k8s.io", 1), name: name.into() }
    }

    pub fn openapi_name(&self) -> String {
        match self {
            Type::Named { package, name } => {
                format!("{}.{name}", package.replacen("k8s.io", "io.k8s", 1).replace('/', "."))
            }
            _ => String::new(),
        }
    }

    /// Go's notation, with the last two folders of a package: `[]core/v1.Container`.
    pub fn id(&self) -> String {
        match self {
            Type::Builtin(name) => name.clone(),
            Type::List(item) => format!("[]{}", item.id()),
            Type::Map(key, item) => format!("map[{}]{}", key.id(), item.id()),
            Type::Named { package, name } => {
                let folders: Vec<_> = package.rsplit('/').take(2).collect();
                format!("{}/{}.{name}", folders[1], folders[0])
            }
        }
    }
}

#[derive(Clone)]
pub enum Declaration {
    Alias(Type),
    Struct(Vec<Field>),
}

#[derive(Clone)]
pub struct Field {
    pub ty: Type,
    pub pointer: bool,
    tags: String,
}

impl Field {
    /// The text of a struct tag, or "".
    pub fn tag(&self, name: &str) -> &str {
        self.tags.split_once(&format!("{name}:\"")).and_then(|(_, rest)| rest.split('"').next()).unwrap_or_default()
    }
}

/// A folder of Go packages, each read when it is first asked for.
pub struct Sources {
    root: PathBuf,
    packages: BTreeMap<String, BTreeMap<String, Declaration>>,
}

impl Sources {
    pub fn new(root: &Path) -> Sources {
        Sources { root: root.into(), packages: BTreeMap::new() }
    }

    pub fn declaration(&mut self, package: &str, name: &str) -> io::Result<Declaration> {
        if !self.packages.contains_key(package) {
            let folder = self.root.join(package);
            let files =
                fs::read_dir(&folder).map_err(|error| io::Error::other(format!("{}: {error}", folder.display())))?;
            let mut declarations = BTreeMap::new();
            for file in files {
                let path = file?.path();
                if path.extension().is_some_and(|extension| extension == "go") {
                    declarations.extend(parse(package, &fs::read_to_string(path)?));
                }
            }
            self.packages.insert(package.into(), declarations);
        }
        self.packages[package]
            .get(name)
            .cloned()
            .ok_or_else(|| io::Error::other(format!("{package} declares no {name}")))
    }
}

fn parse(package: &str, source: &str) -> Vec<(String, Declaration)> {
    let mut imports = BTreeMap::from([("", package)]);
    let mut declarations = Vec::new();
    let mut lines = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    while let Some(line) = lines.next() {
        let words: Vec<_> = line.split_whitespace().filter(|word| !["import", "="].contains(word)).collect();
        match words[..] {
            ["type", name, "struct", "{", ..] => {
                let body = lines.by_ref().take_while(|line| *line != "}");
                declarations
                    .push((name.into(), Declaration::Struct(body.filter_map(|line| field(line, &imports)).collect())));
            }
            ["type", name, "struct{}"] => declarations.push((name.into(), Declaration::Struct(Vec::new()))),
            ["type", name, target, ..] => {
                declarations.push((name.into(), Declaration::Alias(resolve(target, &imports))))
            }
            [.., path] if words.len() <= 2 && path.starts_with("\"k8s.io/") && path.ends_with('"') => {
                let path = path.trim_matches('"');
                imports.insert(if words.len() == 2 { words[0] } else { path.rsplit('/').next().unwrap_or(path) }, path);
            }
            _ => {}
        }
    }
    declarations
}

fn field(line: &str, imports: &BTreeMap<&str, &str>) -> Option<Field> {
    let (declared, tags) = line.split_once('`')?;
    let ty = declared.split_whitespace().last()?;
    Some(Field { ty: resolve(ty, imports), pointer: ty.starts_with('*'), tags: tags.into() })
}

fn resolve(text: &str, imports: &BTreeMap<&str, &str>) -> Type {
    let text = text.trim_start_matches('*');
    if let Some(item) = text.strip_prefix("[]") {
        return Type::List(resolve(item, imports).into());
    }
    if let Some((key, item)) = text.strip_prefix("map[").and_then(|rest| rest.split_once(']')) {
        return Type::Map(resolve(key, imports).into(), resolve(item, imports).into());
    }
    let (alias, name) = text.split_once('.').unwrap_or(("", text));
    match imports.get(alias) {
        Some(package) if name.starts_with(char::is_uppercase) => {
            Type::Named { package: (*package).into(), name: name.into() }
        }
        _ => Type::Builtin(text.into()),
    }
}
