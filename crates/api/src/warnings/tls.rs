//! Why the contents of a TLS Secret are not a certificate and a key. Whether the two belong together is not checked.

use manifest::Value;

use crate::validation::pem::blocks;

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
