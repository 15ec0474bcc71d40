//! `[]byte`, such as the values in a Secret's `data`.

use base64::engine::{GeneralPurpose, GeneralPurposeConfig};
use base64::{Engine, alphabet};
use manifest::Value;

use super::Cause;
use super::scalars::{Refusal, mismatch};
use crate::schema::Type;

/// Like Go, it does not mind stray bits in the last character.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&alphabet::STANDARD, GeneralPurposeConfig::new().with_decode_allow_trailing_bits(true));

/// The bytes that the server reads from base64, which may be broken into lines.
pub fn base64(text: &str) -> Option<Vec<u8>> {
    BASE64.decode(text.replace(['\r', '\n'], "")).ok()
}

/// From base64, or from a list of numbers.
pub(super) fn decode(ty: Type, value: &Value) -> Result<Value, Refusal> {
    let bytes = match value {
        Value::Str(text) => base64(text).ok_or_else(|| {
            Refusal::Other(Cause::Base64, format!("illegal base64 data at input byte {}", blamed_byte(text)))
        }),
        _ => {
            let byte = |item: &Value| {
                item.as_int().and_then(|number| u8::try_from(number).ok()).ok_or_else(|| mismatch(ty, item, "uint8"))
            };
            value.items().iter().map(byte).collect()
        }
    };
    Ok(BASE64.encode(bytes?).into())
}

/// The offset that Go reports for text that is not base64.
fn blamed_byte(text: &str) -> usize {
    let mut bytes = text.bytes().enumerate().filter(|(_, byte)| !matches!(byte, b'\r' | b'\n')).peekable();
    let mut in_group = 0;
    while bytes.next_if(|(_, byte)| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/')).is_some() {
        in_group = (in_group + 1) % 4;
    }
    match (bytes.next(), in_group, bytes.next(), bytes.next()) {
        (None, ..) => text.len() - in_group,
        (Some((_, b'=')), 2, Some((_, b'=')), Some((extra, _))) | (Some((_, b'=')), 3, Some((extra, _)), _) => extra,
        (Some((_, b'=')), 2, Some((next, _)), _) => next - 1,
        (Some((_, b'=')), 2, None, _) => text.len(),
        (Some((at, _)), ..) => at,
    }
}
