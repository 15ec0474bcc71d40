//! A pod's service account token. Every pod has one and few read it, so it is encoded only then.

use api::Key;
use api::time::{SECOND, Time};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use manifest::Text;

use super::digest;
use super::pod::PodRun;

#[derive(PartialEq)]
pub struct Token {
    pod: Key,
    uid: Text,
    account: Text,
    issued_at: Time,
}

impl Token {
    pub fn of(run: &PodRun) -> Self {
        let (uid, account) = (run.pod["metadata"]["uid"].text(), run.spec()["serviceAccountName"].text());
        Self { pod: run.key.clone(), uid, account, issued_at: run.admitted_at }
    }

    /// A JWT whose claims can be decoded. Its signature signs nothing.
    pub fn encode(&self) -> String {
        let Self { pod: Key { namespace, name, .. }, uid, account, issued_at } = self;
        let claims = format!(
            r#"{{"iat":{},"iss":"https://kubernetes.default.svc","kubernetes.io":{{"namespace":"{namespace}","pod":{{"name":"{name}","uid":"{uid}"}},"serviceaccount":{{"name":"{account}"}}}},"sub":"system:serviceaccount:{namespace}:{account}"}}"#,
            issued_at / SECOND
        );
        [br#"{"alg":"RS256"}"#, claims.as_bytes(), &digest::bytes(uid, 64)]
            .map(|part| BASE64_URL_SAFE_NO_PAD.encode(part))
            .join(".")
    }
}
