//! Why the contents of a TLS Secret are not a certificate and a key. Whether the two belong together is not checked.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use manifest::Value;

/// The type and the bytes of each PEM block.
fn blocks(encoded: &Value) -> Vec<(String, Vec<u8>)> {
    let bytes = STANDARD.decode(encoded.str()).unwrap_or_default();
    let block = |text: &str| {
        let (kind, rest) = text.split_once("-----")?;
        let (body, _) = rest.split_once(&format!("\n-----END {kind}-----"))?;
        Some((kind.to_owned(), STANDARD.decode(body.split_whitespace().collect::<String>()).ok()?))
    };
    String::from_utf8_lossy(&bytes).split("-----BEGIN ").skip(1).filter_map(block).collect()
}

pub(super) fn fault(data: &Value) -> Option<String> {
    let (certificates, keys) = (blocks(&data["tls.crt"]), blocks(&data["tls.key"]));
    let is_key = |(kind, _): &(String, Vec<u8>)| kind.ends_with("PRIVATE KEY");
    let skipped = |wanted: &str, blocks: &[(String, Vec<u8>)]| {
        let kinds: Vec<&str> = blocks.iter().map(|(kind, _)| kind.as_str()).collect();
        format!(
            "tls: failed to find {wanted} input after skipping PEM blocks of the following types: [{}]",
            kinds.join(" ")
        )
    };
    let Some((_, certificate)) = certificates.iter().find(|(kind, _)| kind == "CERTIFICATE") else {
        return Some(match certificates.as_slice() {
            [] => "tls: failed to find any PEM data in certificate input".into(),
            [only] if is_key(only) => "tls: failed to find certificate PEM data in certificate input, but did find a \
                private key; PEM inputs may have been switched"
                .into(),
            others => skipped("\"CERTIFICATE\" PEM block in certificate", others),
        });
    };
    match keys.as_slice() {
        [] => Some("tls: failed to find any PEM data in key input".into()),
        [(only, _)] if only == "CERTIFICATE" => {
            Some("tls: found a certificate rather than a key in the PEM for the private key".into())
        }
        others if !others.iter().any(is_key) => {
            Some(skipped("PEM block with type ending in \"PRIVATE KEY\" in key", others))
        }
        _ => (!is_whole_sequence(certificate)).then(|| "x509: malformed certificate".into()),
    }
}

/// Whether DER bytes hold a sequence that is as long as its header says.
fn is_whole_sequence(der: &[u8]) -> bool {
    match der {
        [0x30, 0x82, high, low, rest @ ..] => rest.len() >= usize::from(u16::from_be_bytes([*high, *low])),
        [0x30, 0x81, length, rest @ ..] | [0x30, length @ ..=0x7f, rest @ ..] => rest.len() >= usize::from(*length),
        _ => false,
    }
}
