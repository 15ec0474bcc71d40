//! Plain text in a Secret's `data`, which takes base64.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use manifest::Path;

use super::{Mistake, Review};

pub(super) fn check(review: &mut Review) {
    let secret = &review.document.value;
    let scalars = secret["data"]
        .entries()
        .iter()
        .filter(|(_, value)| !value.is_empty() && value.as_map().is_none() && value.as_list().is_none());
    for (key, value) in scalars.filter(|_| secret["kind"] == "Secret") {
        let path = Path::new("data").key(key);
        let written = review.written(&path);
        if value.as_str().is_none() || is_plain(&written) {
            review.suggest(
                Mistake::PlainSecret { key: key.clone() },
                &path,
                Some(BASE64_STANDARD.encode(written.as_bytes()).into()),
            );
        }
    }
}

/// Some words, such as `password`, happen to be base64: of bytes that are not text.
fn is_plain(text: &str) -> bool {
    match api::decode::base64(text) {
        Some(bytes) => {
            str::from_utf8(&bytes).is_err()
                && text.bytes().skip(1).all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
        }
        None => true,
    }
}
