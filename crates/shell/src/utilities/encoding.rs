//! `base64` and the checksums.

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};

use super::Arguments;
use crate::run::{Context, Outcome};

const ENGINE: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new()
        .with_decode_allow_trailing_bits(true)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

pub fn base64(context: &mut Context, arguments: Arguments) -> Outcome {
    let width = arguments.number("w")?.unwrap_or(76);
    context.whole(&arguments.operands.clone(), move |context, inputs| {
        let Some((_, data)) = inputs.first() else { return Ok(()) };
        if arguments.has("d") {
            return decode(context, data, arguments.has("i") || context.is_busybox());
        }
        let text = ENGINE.encode(data).into_bytes();
        let wrapped = if width == 0 {
            text
        } else {
            text.chunks(width).flat_map(|line| [line, b"\n"]).flatten().copied().collect()
        };
        context.write(1, &wrapped);
        Ok(())
    })
}

/// Like the real one, it prints what it could decode before it complains.
fn decode(context: &mut Context, data: &[u8], lenient: bool) -> Outcome {
    let is_digit = |byte: &u8| byte.is_ascii_alphanumeric() || b"+/".contains(byte);
    let text: Vec<u8> =
        data.iter().copied().filter(|byte| is_digit(byte) || *byte == b'=' || !lenient && *byte != b'\n').collect();
    let mut bytes = Vec::new();
    let valid = text.chunks(4).all(|group| {
        if group.len() < 4 && context.is_busybox() {
            return false;
        }
        let (digits, padding) = group.split_at(group.iter().take_while(|byte| is_digit(byte)).count());
        ENGINE.decode_vec(digits, &mut bytes).is_ok()
            && group.len() == 4
            && !digits.is_empty()
            && padding.iter().all(|byte| *byte == b'=')
    });
    context.write(1, &bytes);
    if valid { Ok(()) } else { Err(context.worded("invalid input", "truncated input").into()) }
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn digest<Hash: sha2::Digest + 'static>(context: &mut Context, arguments: Arguments) -> Outcome {
    context.whole(&arguments.operands, |context, inputs| {
        inputs.iter().for_each(|(path, data)| context.print(&format!("{}  {path}\n", hex(&Hash::digest(data)))));
        Ok(())
    })
}
