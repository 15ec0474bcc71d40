//! PEM text inside a base64 field.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use manifest::Value;

/// The type and the bytes of each PEM block.
pub(crate) fn blocks(encoded: &Value) -> Vec<(String, Vec<u8>)> {
    let bytes = STANDARD.decode(encoded.str()).unwrap_or_default();
    let block = |text: &str| {
        let (kind, rest) = text.split_once("-----")?;
        let (body, _) = rest.split_once(&format!("\n-----END {kind}-----"))?;
        Some((kind.to_owned(), STANDARD.decode(body.split_whitespace().collect::<String>()).ok()?))
    };
    String::from_utf8_lossy(&bytes).split("-----BEGIN ").skip(1).filter_map(block).collect()
}

pub(super) fn starts_with(encoded: &Value, wanted: &str) -> bool {
    blocks(encoded).first().is_some_and(|(kind, _)| kind == wanted)
}
