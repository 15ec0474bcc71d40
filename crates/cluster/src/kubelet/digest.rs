//! Stable stand-ins for digests and random bytes. Nothing here is cryptography.

pub fn bytes(seed: &str, count: usize) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(count + 8);
    for step in 0..count.div_ceil(8) as u64 {
        bytes.extend(crate::hash(step, &[seed]).to_be_bytes());
    }
    bytes.truncate(count);
    bytes
}

pub fn hex(seed: &str, digits: usize) -> String {
    let mut text = String::with_capacity(digits + 1);
    for byte in bytes(seed, digits.div_ceil(2)) {
        for nibble in [byte >> 4, byte & 15] {
            text.push(char::from(b"0123456789abcdef"[usize::from(nibble)]));
        }
    }
    text.truncate(digits);
    text
}
