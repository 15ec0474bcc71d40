//! Kubeconfig files: reading, merging and writing them.

use api::quote;
use manifest::{Value, list, object};

use crate::error::{Error, Result};
use crate::line::Line;
use crate::output::text;
use crate::{Environment, FileError};

pub const ADMIN_TOKEN: &str = "practice-admin-token";
pub const SECTIONS: [&str; 3] = ["cluster", "context", "user"];

/// The administrator's kubeconfig for the API server at this URL, to be put at `~/.kube/config`.
pub fn kubeconfig(server: &str) -> String {
    let name = "kubernetes-admin@kubernetes";
    let cluster = object! {"server": server, "insecure-skip-tls-verify": true};
    let context = object! {"cluster": "kubernetes", "user": "kubernetes-admin"};
    text::yaml(&object! {
        "apiVersion": "v1",
        "kind": "Config",
        "clusters": list![object! {"name": "kubernetes", "cluster": cluster}],
        "contexts": list![object! {"name": name, "context": context}],
        "current-context": name,
        "users": list![object! {"name": "kubernetes-admin", "user": object! {"token": ADMIN_TOKEN}}],
    })
}

/// The merged files, with `clusters`, `contexts` and `users` as maps by name.
pub struct Kubeconfig {
    pub tree: Value,
    pub paths: Vec<String>,
}

impl Kubeconfig {
    /// A missing file counts as empty.
    pub fn load(env: &mut dyn Environment, line: &Line) -> Result<Self> {
        let paths: Vec<String> = match (line.text("kubeconfig"), env.variable("KUBECONFIG").unwrap_or_default()) {
            ("", listed) if listed.is_empty() => vec![env.variable("HOME").unwrap_or_default() + "/.kube/config"],
            ("", listed) => listed.split(':').filter(|path| !path.is_empty()).map(String::from).collect(),
            (explicit, _) => vec![explicit.into()],
        };
        let mut tree = object! {};
        for path in &paths {
            let failure = |why: String| format!("error loading config file {}: {why}", quote(path));
            let file = match env.read(path) {
                Ok(bytes) => {
                    text::parse(&String::from_utf8_lossy(&bytes)).map_err(|why| why.after(&failure(String::new())))?
                }
                Err(FileError::NotFound) => continue,
                Err(error) => return Err(failure(format!("open {path}: {error}")).into()),
            };
            if !file["current-context"].is_empty() {
                tree.set_default("current-context", &file["current-context"]);
            }
            for section in SECTIONS {
                let plural = format!("{section}s");
                for entry in file[plural.as_str()].items() {
                    let slot = &mut tree[plural.as_str()][entry["name"].str()];
                    if slot.is_null() {
                        *slot = entry[section].as_map().cloned().unwrap_or_default().into();
                    }
                }
            }
        }
        Ok(Self { tree, paths })
    }

    /// As a file holds it.
    pub fn document(&self) -> Value {
        let mut file =
            object! {"apiVersion": "v1", "kind": "Config", "current-context": self.tree["current-context"].str()};
        for section in SECTIONS {
            let plural = format!("{section}s");
            let entries = self.tree[plural.as_str()].entries();
            let required: &[&str] = match section {
                "cluster" => &["server"],
                "context" => &["cluster", "user"],
                _ => &[],
            };
            let named = entries.iter().map(|(name, body)| {
                let mut body = body.clone();
                required.iter().for_each(|field| body.set_default(field, ""));
                object! {"name": name, section: body}
            });
            file[plural.as_str()] = if entries.is_empty() { Value::Null } else { named.collect() };
        }
        file
    }

    pub fn path(&self) -> &str {
        self.paths.first().map_or("", String::as_str)
    }

    pub fn save(&self, env: &mut dyn Environment) -> Result {
        if self.paths.len() > 1 {
            return Err(Error::NotSimulated("kubectl config with several files in $KUBECONFIG".into()));
        }
        let written = env.write(self.path(), text::yaml(&self.document()).as_bytes());
        Ok(written.map_err(|error| format!("open {}: {error}", self.path()))?)
    }
}
