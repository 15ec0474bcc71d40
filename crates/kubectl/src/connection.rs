//! What the kubeconfig and the flags decide: which server to talk to, as whom, and in which namespace.

use api::User;
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use manifest::Value;

use crate::error::{Error, Result, fail};
use crate::kubeconfig::{ADMIN_TOKEN, Kubeconfig};
use crate::line::Line;
use crate::{Environment, FileError};

/// The names under which the one simulated API server answers.
const ADDRESSES: [&str; 2] = ["172.30.1.2:6443", "controlplane:6443"];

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
