//! Stable stand-ins for digests and random bytes. Nothing here is cryptography.

pub fn bytes(seed: &str, count: usize) -> Vec<u8> {
    (0..).flat_map(|step| crate::hash(step, &[seed]).to_be_bytes()).take(count).collect()
}

pub fn hex(seed: &str, digits: usize) -> String {
    let nibbles = bytes(seed, digits.div_ceil(2)).into_iter().flat_map(|byte| [byte >> 4, byte & 15]);
    nibbles.filter_map(|nibble| char::from_digit(nibble.into(), 16)).take(digits).collect()
}
