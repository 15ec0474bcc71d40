//! ConfigMaps, Secrets and ServiceAccounts.

use api::{Kind, Object};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use manifest::Value;

use super::{Page, Subject};

const TOKEN_TYPE: &str = "kubernetes.io/service-account-token";

fn bytes(encoded: &Value) -> Vec<u8> {
    STANDARD.decode(encoded.str()).unwrap_or_default()
}

pub(super) fn config_map(page: &mut Page, subject: &mut Subject) {
    page.head(subject.object);
    page.line(0, "\nData\n====");
    for (key, text) in subject.object["data"].entries() {
        page.line(0, format_args!("{key}:\n----\n{}\n", text.str()));
    }
    page.line(0, "\nBinaryData\n====");
    for (key, encoded) in subject.object["binaryData"].entries() {
        page.line(0, format_args!("{key}: {} bytes", bytes(encoded).len()));
    }
    page.line(0, "");
}

pub(super) fn secret(page: &mut Page, subject: &mut Subject) {
    let secret = subject.object;
    page.head(secret);
    page.line(0, format_args!("\nType:\t{}\n\nData\n====", secret["type"].str()));
    for (key, encoded) in secret["data"].entries() {
        match bytes(encoded) {
            token if key == "token" && secret["type"] == TOKEN_TYPE => {
                page.field(0, key, String::from_utf8_lossy(&token))
            }
            content => page.field(0, key, format_args!("{} bytes", content.len())),
        }
    }
}

pub(super) fn service_account(page: &mut Page, subject: &mut Subject) {
    let (account, secrets) = (subject.object, subject.neighbours(Kind::SECRET));
    page.head(account);
    for (title, field) in [("Image pull secrets", "imagePullSecrets"), ("Mountable secrets", "secrets")] {
        let note = |name: &str| {
            if secrets.iter().any(|secret| secret.name() == name) {
                name.to_owned()
            } else {
                format!("{name} (not found)")
            }
        };
        page.list(0, title, account[field].items().iter().map(|reference| note(reference["name"].str())));
    }
    let tokens = secrets.iter().filter(|secret| {
        secret["type"] == TOKEN_TYPE && secret.annotation("kubernetes.io/service-account.uid") == account.uid()
    });
    page.list(0, "Tokens", tokens.map(|secret| secret.name().to_owned()));
}
