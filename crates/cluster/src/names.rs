//! Identifiers that look random and are not.

/// FNV-1a with a final mix, the same on every platform.
pub fn hash(seed: u64, parts: &[&str]) -> u64 {
    let step = |state: u64, byte: u8| (state ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    mix(parts.iter().fold(0xcbf2_9ce4_8422_2325 ^ mix(seed), |state, part| step(part.bytes().fold(state, step), 0xff)))
}

fn mix(state: u64) -> u64 {
    let state = (state ^ (state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let state = (state ^ (state >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    state ^ (state >> 31)
}

/// Up to 13 characters of the alphabet that Kubernetes uses for generated names.
pub fn safe_suffix(draw: u64, length: u32) -> String {
    const ALPHABET: &[u8; 27] = b"bcdfghjklmnpqrstvwxz2456789";
    (0..length.min(13)).map(|place| char::from(ALPHABET[(draw / 27u64.pow(place) % 27) as usize])).collect()
}

pub(crate) fn uid(draw: u64) -> String {
    let more = mix(draw);
    let (variant, node) = (0x8000 | more >> 50, more & 0xffff_ffff_ffff);
    format!("{:08x}-{:04x}-4{:03x}-{variant:04x}-{node:012x}", draw >> 32, draw >> 16 & 0xffff, draw & 0xfff)
}
