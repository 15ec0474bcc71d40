//! Kubeconfig files: which server to talk to, as whom, and in which namespace.

use api::{User, quote};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use manifest::{Value, list, object};

use crate::error::{Error, Result, fail};
use crate::line::Line;
use crate::output::text;
use crate::{Environment, FileError};

const ADMIN_TOKEN: &str = "practice-admin-token";
/// The names under which the one simulated API server answers.
const ADDRESSES: [&str; 2] = ["172.30.1.2:6443", "controlplane:6443"];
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

#[derive(Clone, Default)]
pub struct Connection {
    /// Host and port.
    pub address: String,
    pub namespace: String,
    /// The namespace came from `-n`, so objects must agree with it.
    pub explicit: bool,
    /// Who makes the requests, if not the administrator.
    pub user: Option<User>,
    /// The token is the administrator's or a ServiceAccount's.
    is_known: bool,
}

impl Connection {
    pub fn open(env: &mut dyn Environment, line: &Line) -> Result<Self> {
        let explicit_file = line.text("kubeconfig");
        if !explicit_file.is_empty() && env.read(explicit_file) == Err(FileError::NotFound) {
            fail!("stat {explicit_file}: {}", FileError::NotFound);
        }
        let tree = Kubeconfig::load(env, line)?.tree;
        let choose = |flag: &str, otherwise: &Value| match line.global(flag) {
            "" => otherwise.str().to_owned(),
            given => given.to_owned(),
        };
        let name = choose("context", &tree["current-context"]);
        let context = &tree["contexts"][name.as_str()];
        if !name.is_empty() && context.is_null() {
            let problem = format!("Error in configuration: context was not found for specified context: {name}");
            return Err(Error::Exit(problem, 1));
        }
        let server = choose("server", &tree["clusters"][choose("cluster", &context["cluster"]).as_str()]["server"]);
        let token = choose("token", &tree["users"][choose("user", &context["user"]).as_str()]["token"]);
        let namespace = choose("namespace", &context["namespace"]);
        let groups: Vec<String> = line.repeated("as-group").map(String::from).collect();
        let user = match line.text("as") {
            "" if groups.is_empty() => token_holder(&token),
            "" => fail!("requesting uid, groups or user-extra for  without impersonating a user"),
            name => Some(User { name: name.into(), groups }),
        };
        let address = server.trim_start_matches("https://").trim_start_matches("http://").trim_end_matches('/');
        Ok(Self {
            address: if address.is_empty() { "localhost:8080" } else { address }.into(),
            explicit: !line.text("namespace").is_empty(),
            namespace: if namespace.is_empty() { "default".into() } else { namespace },
            user,
            is_known: token == ADMIN_TOKEN || !line.has("as") && token_holder(&token).is_some(),
        })
    }

    /// Whether a request would get through.
    pub fn check(&self, server_is_up: bool) -> Result {
        if !server_is_up || !ADDRESSES.contains(&self.address.as_str()) {
            let advice = "did you specify the right host or port?";
            return Err(Error::Exit(
                format!("The connection to the server {} was refused - {advice}", self.address),
                1,
            ));
        }
        if self.is_known {
            Ok(())
        } else {
            Err(Error::NotSimulated("kubectl --user / --token / --client-certificate".into()))
        }
    }
}

/// The ServiceAccount that a token names. Its signature and expiry are not checked.
fn token_holder(token: &str) -> Option<User> {
    let claims = BASE64_URL_SAFE_NO_PAD.decode(token.split('.').nth(1)?).ok()?;
    let claims = manifest::read_json(&String::from_utf8_lossy(&claims)).ok()?;
    let name = claims["sub"].as_str().filter(|name| name.starts_with("system:serviceaccount:"))?;
    Some(User { name: name.into(), groups: Vec::new() })
}
