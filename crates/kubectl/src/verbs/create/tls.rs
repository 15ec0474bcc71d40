//! `create secret tls`. The files must be PEM of the right sorts; whether the key fits the certificate is not checked.

use manifest::Value;

use super::config::secret_of;
use crate::context::Context;
use crate::error::{Result, fail, lacks};
use crate::line::bracketed;

pub fn secret(cx: &mut Context, _name: &str) -> Result<Value> {
    let (Some(certificate), Some(key)) = (cx.line.optional("cert"), cx.line.optional("key")) else {
        lacks!(cx.line, "key and cert must be specified");
    };
    let mut read = |path: &str| cx.read_text(path).map_err(|error| error.after(&format!("Cannot read file {path}, ")));
    let (certificate, key) = (read(certificate)?, read(key)?);
    match block_types(&certificate).as_slice() {
        [] => fail!("tls: failed to find any PEM data in certificate input"),
        types if types.contains(&"CERTIFICATE") => {}
        [only] if only.ends_with("PRIVATE KEY") => fail!(
            "tls: failed to find certificate PEM data in certificate input, but did find a private key; \
             PEM inputs may have been switched"
        ),
        types => fail!(
            "tls: failed to find \"CERTIFICATE\" PEM block in certificate input after skipping PEM blocks of the \
             following types: {}",
            bracketed(types)
        ),
    }
    match block_types(&key).as_slice() {
        [] => fail!("tls: failed to find any PEM data in key input"),
        types if types.iter().any(|name| name.ends_with("PRIVATE KEY")) => {}
        ["CERTIFICATE"] => fail!("tls: found a certificate rather than a key in the PEM for the private key"),
        types => fail!(
            "tls: failed to find PEM block with type ending in \"PRIVATE KEY\" in key input after skipping PEM blocks \
             of the following types: {}",
            bracketed(types)
        ),
    }
    secret_of(Some("kubernetes.io/tls"), vec![("tls.crt".into(), certificate.into()), ("tls.key".into(), key.into())])
}

fn block_types(pem: &str) -> Vec<&str> {
    pem.lines().filter_map(|line| line.trim_end().strip_prefix("-----END ")?.strip_suffix("-----")).collect()
}
