//! Service account tokens and the root certificate. They have the real shape, and nothing checks their signatures.

use api::time::{self, SECOND};
use api::{Object, Request, Response, Status};
use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD};
use manifest::{Value, list, object};

use crate::{Cluster, hash};

const ISSUER: &str = "https://kubernetes.default.svc";

fn noise(cluster: &Cluster, purpose: &str, words: u64) -> Vec<u8> {
    let seed = hash(cluster.seed, &[purpose]);
    (0..words).flat_map(|word| hash(seed ^ word, &[]).to_be_bytes()).collect()
}

pub(crate) fn root_certificate(cluster: &Cluster) -> String {
    let lines: Vec<String> =
        noise(cluster, "root certificate", 100).chunks(48).map(|line| STANDARD.encode(line)).collect();
    format!("-----BEGIN CERTIFICATE-----\n{}\n-----END CERTIFICATE-----\n", lines.join("\n"))
}

fn sign(cluster: &Cluster, account: &Value, mut claims: Value) -> String {
    claims.set("sub", format!("system:serviceaccount:{}:{}", account.namespace(), account.name()));
    let header = object! { "alg": "RS256", "kid": URL_SAFE_NO_PAD.encode(noise(cluster, "signing key", 4)) };
    let [header, claims] = [header, claims].map(|part| URL_SAFE_NO_PAD.encode(manifest::to_json(&part)));
    format!("{header}.{claims}.{}", URL_SAFE_NO_PAD.encode(noise(cluster, &claims, 32)))
}

pub(crate) fn for_secret(cluster: &Cluster, account: &Value, secret: &str) -> String {
    let claims = object! {
        "iss": "kubernetes/serviceaccount",
        "kubernetes.io/serviceaccount/namespace": account.namespace(),
        "kubernetes.io/serviceaccount/secret.name": secret,
        "kubernetes.io/serviceaccount/service-account.name": account.name(),
        "kubernetes.io/serviceaccount/service-account.uid": account.uid(),
    };
    sign(cluster, account, claims)
}

pub(super) fn request(cluster: &Cluster, request: &Request) -> Result<Response, Status> {
    let account = cluster.existing(&request.key())?;
    let mut answer = request.body.clone();
    answer.set_default("spec.expirationSeconds", 3600);
    answer.set_default("spec.audiences", list![ISSUER]);
    let issued = cluster.now() / SECOND;
    let expiry = issued + answer["spec"]["expirationSeconds"].int().clamp(0, u32::MAX.into());
    let identity = object! { "namespace": account.namespace(), "serviceaccount": object! { "name": account.name(), "uid": account.uid() } };
    let claims = object! { "aud": &answer["spec"]["audiences"], "exp": expiry, "iat": issued, "nbf": issued, "iss": ISSUER, "kubernetes.io": identity };
    answer["status"] =
        object! { "token": sign(cluster, &account, claims), "expirationTimestamp": time::format(expiry * SECOND) };
    Ok(answer.into())
}
