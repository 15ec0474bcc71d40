//! Which names can be pulled. Any public name can, unless it is plainly wrong.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use manifest::{Text, Value};

use super::catalog::Image;
use super::name::{DOCKER_HUB, ImageName};
use crate::kubelet::fact::PullFailure;

/// Serves any image to whoever has a user name and a password for it.
pub const PRIVATE_REGISTRY: &str = "registry.example.com";

/// How tutorials spell a name that is meant to fail, without its hyphens.
const MEANT_TO_FAIL: [&str; 4] = ["nonexist", "notexist", "nosuch", "invalid"];

/// What the tags of the known images have beside version numbers.
const VARIANTS: [&str; 30] = [
    "latest",
    "stable",
    "mainline",
    "edge",
    "lts",
    "rolling",
    "testing",
    "unstable",
    "sid",
    "rc",
    "slim",
    "alpine",
    "perl",
    "otel",
    "glibc",
    "musl",
    "uclibc",
    "oracle",
    "oraclelinux",
    "debian",
    "ubi",
    "stretch",
    "buster",
    "bullseye",
    "bookworm",
    "trixie",
    "bionic",
    "focal",
    "jammy",
    "noble",
];
const NEWEST_MINOR: u32 = 40;

/// Why no credentials would help.
pub fn absence(name: &ImageName) -> Option<PullFailure> {
    let is_meant_to_fail = |text: &str| MEANT_TO_FAIL.iter().any(|word| text.replace(['-', '_'], "").contains(word));
    let image = Image::find(name);
    let like =
        Image::neighbours(name).iter().find(|known| !image.is_known() && is_slip(name.repository, known.repository));
    if is_meant_to_fail(name.host) {
        Some(PullFailure::NoSuchHost { host: Text::new(name.host) })
    } else if like.is_some() || is_meant_to_fail(name.repository) {
        Some(PullFailure::NoSuchRepository { like: like.map(|known| Text::new(known.repository)) })
    } else if is_meant_to_fail(name.tag) || (image.is_known() && !has_tag(image, name.tag)) {
        Some(PullFailure::NoSuchTag)
    } else {
        None
    }
}

fn has_tag(image: &Image, tag: &str) -> bool {
    tag.trim_start_matches('v').split('-').enumerate().all(|(position, part)| {
        let numbers: Option<Vec<u32>> = part.split('.').map(|number| number.parse().ok()).collect();
        match numbers.as_deref() {
            Some([major, rest @ ..]) if position == 0 => {
                *major <= image.newest_major && rest.first().is_none_or(|minor| *minor <= NEWEST_MINOR)
            }
            Some(_) => true,
            None => VARIANTS.contains(&part.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '.')),
        }
    })
}

/// Whether one letter was added, dropped or changed, or two were swapped.
fn is_slip(typed: &str, meant: &str) -> bool {
    let same = typed.bytes().zip(meant.bytes()).take_while(|(a, b)| a == b).count();
    let (typed, meant) =
        (typed.as_bytes().get(same..).unwrap_or_default(), meant.as_bytes().get(same..).unwrap_or_default());
    match (typed, meant) {
        ([a, b, typed @ ..], [c, d, meant @ ..]) if (a, b) == (d, c) && typed == meant => true,
        _ => [(1, 0), (0, 1), (1, 1)]
            .iter()
            .any(|&(a, b)| typed.get(a..).is_some_and(|rest| Some(rest) == meant.get(b..))),
    }
}

/// Whether a Docker config Secret has credentials for `host`.
pub fn opens(secret: &Value, host: &str) -> bool {
    let key = match secret["type"].str() {
        "kubernetes.io/dockerconfigjson" => ".dockerconfigjson",
        "kubernetes.io/dockercfg" => ".dockercfg",
        _ => return false,
    };
    let bytes = BASE64_STANDARD.decode(secret["data"][key].str()).unwrap_or_default();
    let config: Value = manifest::read_json(&String::from_utf8_lossy(&bytes)).unwrap_or_default();
    config.get("auths").unwrap_or(&config).entries().iter().any(|(server, login)| {
        let address = server.split_once("://").map_or(server.as_str(), |(_, rest)| rest);
        address.split('/').next() == Some(host) && !(login["auth"].is_empty() && login["password"].is_empty())
    })
}

/// containerd's words.
pub fn error(name: &ImageName, failure: &PullFailure) -> String {
    let (full, host) = (name.full(), name.host);
    let denied = "pull access denied, repository does not exist or may require authorization";
    let (code, cause) = match failure {
        PullFailure::NoSuchHost { .. } => {
            let url = format!("https://{host}/v2/{}/manifests/{}", name.path(), name.tag);
            ("", format!("failed to do request: Head \"{url}\": dial tcp: lookup {host}: no such host"))
        }
        PullFailure::Unauthorized { .. } => ("", format!("{denied}: authorization failed: no basic auth credentials")),
        PullFailure::NoSuchRepository { .. } if host == DOCKER_HUB => {
            ("", format!("{denied}: server message: insufficient_scope: authorization failed"))
        }
        _ => ("rpc error: code = NotFound desc = ", format!("{full}: not found")),
    };
    format!("{code}failed to pull and unpack image \"{full}\": failed to resolve reference \"{full}\": {cause}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn real_names_are_there() {
        for name in [
            "nginx",
            "nginx:1.27-alpine3.20",
            "postgres:16.4-bookworm",
            "ubuntu:24.04",
            "mongo:7",
            "ghcr.io/a/b:v1",
            "redmine",
        ] {
            assert_eq!(absence(&ImageName::of(name)), None, "{name}");
        }
    }

    #[test]
    fn slips_are_not() {
        for name in ["nginx:1.161", "nginx:lastest", "busybox:9", "acme/app:does-not-exist"] {
            assert_eq!(absence(&ImageName::of(name)), Some(PullFailure::NoSuchTag), "{name}");
        }
        for name in ["ngnix", "nginxx", "ngix", "nginz"] {
            assert_eq!(
                absence(&ImageName::of(name)),
                Some(PullFailure::NoSuchRepository { like: Some("nginx".into()) }),
                "{name}"
            );
        }
    }
}
