//! Amounts such as `500m` and `1Gi`: exact to a billionth, and printed in the style they were written in.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Sub};

use manifest::Value;

const UNIT: i128 = 1_000_000_000;
const MILLI: i128 = UNIT / 1000;
const BINARY_SUFFIXES: [&str; 7] = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
const DECIMAL_SUFFIXES: [&str; 10] = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// `128M`
    #[default]
    Decimal,
    /// `128Mi`
    Binary,
    /// `128e6`
    Exponent,
}

/// Compares by amount alone. Arithmetic saturates.
#[derive(Clone, Copy, Debug, Default)]
pub struct Quantity {
    nanos: i128,
    pub format: Format,
    /// An unusual text that the server keeps until it calculates, such as `+1` or `1.500`. Padded with zero bytes.
    kept: [u8; 15],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuantityError {
    Shape,
    Number,
    Suffix,
    /// Ours: Kubernetes has no such limit.
    Limit,
}

impl fmt::Display for QuantityError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Shape => {
                "quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'"
            }
            Self::Number => "unable to parse numeric part of quantity",
            Self::Suffix => "unable to parse quantity's suffix",
            Self::Limit => "podlab: a quantity is past the limit of 1e29, 100 digits or an exponent of 1000",
        })
    }
}

/// A quantity's text, taken apart.
struct Spelling<'a> {
    negative: bool,
    has_digits: bool,
    /// Without leading zeros.
    whole: &'a str,
    fraction: &'a str,
    format: Format,
    /// Of two for the binary format, otherwise of ten.
    exponent: i32,
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|character: char| !character.is_ascii_digit()).unwrap_or(text.len()))
}

impl<'a> Spelling<'a> {
    fn read(text: &'a str) -> Result<Self, QuantityError> {
        let (whole, rest) = split_digits(text.strip_prefix(['-', '+']).unwrap_or(text));
        let (fraction, suffix) = rest.strip_prefix('.').map_or(("", rest), split_digits);
        let power = suffix.trim_start_matches(|letter| "eEinumkKMGTP".contains(letter));
        if text.is_empty() || !split_digits(power.strip_prefix(['-', '+']).unwrap_or(power)).1.is_empty() {
            return Err(QuantityError::Shape);
        }
        let place = |suffixes: &[&str]| suffixes.iter().position(|known| *known == suffix).map(|at| at as i32);
        let (format, exponent) = if let Some(at) = place(&DECIMAL_SUFFIXES) {
            (Format::Decimal, at * 3 - 9)
        } else if let Some(at) = place(&BINARY_SUFFIXES) {
            (Format::Binary, at * 10)
        } else {
            let power: i64 =
                suffix.strip_prefix(['e', 'E']).and_then(|power| power.parse().ok()).ok_or(QuantityError::Suffix)?;
            (Format::Exponent, power.clamp(-1001, 1001) as i32)
        };
        if exponent.abs() > 1000 || whole.len() + fraction.len() > 100 {
            return Err(QuantityError::Limit);
        }
        let has_digits = whole.len() + fraction.len() > 0;
        Ok(Self {
            negative: text.starts_with('-'),
            has_digits,
            whole: whole.trim_start_matches('0'),
            fraction,
            format,
            exponent,
        })
    }

    /// The magnitude, rounded up.
    fn nanos(&self) -> Option<i128> {
        let (factor, shift) =
            if self.format == Format::Binary { (1i128 << self.exponent, 9) } else { (1, 9 + self.exponent) };
        let shift = shift - self.fraction.len() as i32;
        let mut digits = self.whole.bytes().chain(self.fraction.bytes()).map(|digit| i128::from(digit - b'0'));
        // Long multiplication over the digits below a billionth, keeping only their carry.
        let (mut carry, mut inexact) = (0, false);
        for _ in shift..0 {
            let product = digits.next_back().unwrap_or(0) * factor + carry;
            inexact |= product % 10 != 0;
            carry = product / 10;
        }
        let kept = digits.try_fold(0i128, |sum, digit| sum.checked_mul(10)?.checked_add(digit))?;
        let scale = if kept == 0 { 1 } else { 10i128.checked_pow(shift.max(0) as u32)? };
        kept.checked_mul(scale)?.checked_mul(factor)?.checked_add(carry + i128::from(inexact))
    }

    /// The server's quick test for "already canonical". It lets `1.500` and `+1` through as they are.
    fn is_kept(&self) -> bool {
        let digits = self.whole.len() + self.fraction.len();
        if self.format == Format::Binary {
            let fits = digits as i32 + self.exponent * 3 / 10 <= 14;
            return fits && self.fraction.is_empty() && self.whole.parse::<u64>().is_ok_and(|whole| whole % 8 != 0);
        }
        let scale = self.exponent - self.fraction.len() as i32;
        !self.whole.is_empty()
            && digits <= 18
            && scale >= -9
            && scale % 3 == 0
            && ![self.whole, self.fraction].concat().ends_with("000")
    }
}

impl Quantity {
    pub const ZERO: Self = Self::new(0, Format::Decimal);

    const fn new(nanos: i128, format: Format) -> Self {
        Self { nanos, format, kept: [0; 15] }
    }

    /// A short whole number with a usual suffix, which is nearly every amount, needs no long arithmetic.
    fn parse_plain(text: &str) -> Option<Self> {
        let (digits, suffix) = text.as_bytes().split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        let (scale, format) = match suffix {
            _ if !(1..=9).contains(&digits.len()) => return None,
            [] => (UNIT, Format::Decimal),
            [b'm'] => (MILLI, Format::Decimal),
            [b'M', b'i'] => (UNIT << 20, Format::Binary),
            [b'G', b'i'] => (UNIT << 30, Format::Binary),
            _ => return None,
        };
        let number = digits.iter().fold(0, |sum, digit| sum * 10 + u32::from(digit - b'0'));
        Some(Self::new(i128::from(number) * scale, format))
    }

    pub fn parse(text: &str) -> Result<Self, QuantityError> {
        if let Some(plain) = Self::parse_plain(text) {
            return Ok(plain);
        }
        let spelling = Spelling::read(text)?;
        let mut format = spelling.format;
        let nanos = if format == Format::Binary {
            if !spelling.has_digits && spelling.exponent >= 50 {
                return Err(QuantityError::Number);
            }
            spelling.nanos().unwrap_or(i128::MAX).min(i128::from(i64::MAX) * UNIT)
        } else {
            spelling.nanos().filter(|nanos| *nanos <= 10i128.pow(38)).ok_or(QuantityError::Limit)?
        };
        if format == Format::Binary && (1..UNIT).contains(&nanos) {
            format = Format::Decimal;
        }
        Ok(Self::new(if spelling.negative { -nanos } else { nanos }, format))
    }

    /// The text that the server stores for `text`.
    pub fn stored_text(text: &str) -> Result<String, QuantityError> {
        let quantity = Self::parse(text)?;
        Ok(if Spelling::read(text)?.is_kept() { text.to_owned() } else { quantity.to_string() })
    }

    /// The quantity that a field holds, if it holds one.
    pub fn read(value: &Value) -> Option<Self> {
        match value {
            Value::Str(text) => Self::parse(text).ok().map(|amount| amount.keeping(text)),
            Value::Int(units) => Some(Self::from_units(*units)),
            Value::Float(number) => Self::parse(&number.to_string()).ok(),
            _ => None,
        }
    }

    fn keeping(mut self, text: &str) -> Self {
        let is_unusual = matches!(text.as_bytes(), [b'+' | b'-' | b'0', _, ..])
            || text.bytes().any(|byte| matches!(byte, b'.' | b'e' | b'E'));
        if is_unusual
            && Spelling::read(text).is_ok_and(|spelling| spelling.is_kept())
            && let Some(room) = self.kept.get_mut(..text.len())
        {
            room.copy_from_slice(text.as_bytes());
        }
        self
    }

    /// Like [`Quantity::read`], with zero for a missing field.
    pub fn of(value: &Value) -> Self {
        Self::read(value).unwrap_or_default()
    }

    pub fn from_units(units: i64) -> Self {
        Self::new(i128::from(units) * UNIT, Format::Decimal)
    }

    pub fn from_millis(millis: i64) -> Self {
        Self::new(i128::from(millis) * MILLI, Format::Decimal)
    }

    pub fn from_bytes(bytes: i64) -> Self {
        Self { format: Format::Binary, ..Self::from_units(bytes) }
    }

    /// Whole units, rounded away from zero.
    pub fn units(self) -> i64 {
        clamp(self.count(UNIT))
    }

    /// Thousandths, rounded away from zero.
    pub fn millis(self) -> i64 {
        clamp(self.count(MILLI))
    }

    /// Like [`Quantity::units`], with the nonsense that the server gets where 64 bits overflow.
    pub fn server_units(self) -> i64 {
        self.overflowing(UNIT)
    }

    /// Like [`Quantity::server_units`], in thousandths.
    pub fn server_millis(self) -> i64 {
        self.overflowing(MILLI)
    }

    /// Scaling by up to a billion wraps around. Scaling by more gives up, with zero.
    fn overflowing(self, step: i128) -> i64 {
        let count = self.count(step);
        let gives_up = self.format != Format::Binary && count % (1000 * UNIT) == 0;
        i64::try_from(count).unwrap_or(if gives_up { 0 } else { count as i64 })
    }

    pub fn to_f64(self) -> f64 {
        self.nanos as f64 / UNIT as f64
    }

    fn count(self, step: i128) -> i128 {
        // WebAssembly divides 128 bits in software.
        match (i64::try_from(self.nanos), step as i64) {
            (Ok(nanos), step) => (nanos / step + (nanos % step).signum()).into(),
            _ => self.nanos / step + (self.nanos % step).signum(),
        }
    }

    pub fn round_up_to_millis(self) -> Self {
        Self::new(self.count(MILLI).saturating_mul(MILLI), self.format)
    }

    pub fn round_up_to_units(self) -> Self {
        if self.is_whole() { self } else { Self::new(self.count(UNIT).saturating_mul(UNIT), self.format) }
    }

    pub fn is_zero(self) -> bool {
        self.nanos == 0
    }

    pub fn is_negative(self) -> bool {
        self.nanos < 0
    }

    pub fn is_whole(self) -> bool {
        self.nanos % UNIT == 0
    }

    pub fn times(self, factor: i64) -> Self {
        Self::new(self.nanos.saturating_mul(factor.into()), self.format)
    }

    /// A sum takes the style of its first operand that is not zero.
    fn combined(self, other: Self, nanos: i128) -> Self {
        Self::new(nanos, if self.is_zero() { other.format } else { self.format })
    }
}

fn clamp(number: i128) -> i64 {
    number.clamp(i64::MIN.into(), i64::MAX.into()) as i64
}

impl fmt::Display for Quantity {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.kept[0] != 0 {
            return out.pad(str::from_utf8(&self.kept).unwrap_or_default().trim_end_matches('\0'));
        }
        if self.is_zero() {
            return out.pad("0");
        }
        let binary = self.format == Format::Binary && self.is_whole() && (self.nanos / UNIT).abs() >= 1024;
        let (mut number, base) = if binary { (self.nanos / UNIT, 1024) } else { (self.nanos, 1000) };
        let mut steps = 0;
        while number % base == 0 {
            number /= base;
            steps += 1;
        }
        if self.format == Format::Exponent && steps != 3 {
            return out.pad(&format!("{number}e{}", steps as i32 * 3 - 9));
        }
        let suffix = if binary { BINARY_SUFFIXES.get(steps) } else { DECIMAL_SUFFIXES.get(steps) };
        out.pad(&format!("{number}{}", suffix.unwrap_or(&"")))
    }
}

impl From<Quantity> for Value {
    fn from(quantity: Quantity) -> Self {
        // Reading it back from storage turns the `1000000000` that `Mi` and `M` add up to into `1G`.
        let text = quantity.to_string();
        Value::from(if text.ends_with("000") { Quantity::stored_text(&text).unwrap_or(text) } else { text })
    }
}

impl Add for Quantity {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.combined(other, self.nanos.saturating_add(other.nanos))
    }
}

impl Sub for Quantity {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combined(other, self.nanos.saturating_sub(other.nanos))
    }
}

impl PartialEq for Quantity {
    fn eq(&self, other: &Self) -> bool {
        self.nanos == other.nanos
    }
}

impl Eq for Quantity {}

impl PartialOrd for Quantity {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Quantity {
    fn cmp(&self, other: &Self) -> Ordering {
        self.nanos.cmp(&other.nanos)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stores_the_canonical_text() {
        for (written, stored) in [
            ("0.5", "500m"),
            ("1024Mi", "1Gi"),
            ("1.1Gi", "1181116006400m"),
            ("129e6", "129e6"),
            ("1000M", "1G"),
            ("1e-12", "1e-9"),
        ] {
            assert_eq!(Quantity::stored_text(written).as_deref(), Ok(stored));
        }
    }

    #[test]
    fn a_plain_amount_reads_as_it_does_with_a_sign() {
        for number in ["0", "007", "250", "999999999", "1000000000"] {
            for suffix in ["", "m", "Mi", "Gi"] {
                let [plain, signed] = ["", "+"].map(|sign| Quantity::parse(&[sign, number, suffix].concat()).unwrap());
                assert_eq!((plain.nanos, plain.format), (signed.nanos, signed.format), "{number}{suffix}");
            }
        }
    }

    #[test]
    fn names_what_is_wrong() {
        assert_eq!(Quantity::parse("512MB"), Err(QuantityError::Shape));
        assert_eq!(Quantity::parse("64K"), Err(QuantityError::Suffix));
        assert_eq!(Quantity::parse("9e-2000000000"), Err(QuantityError::Limit));
        assert_eq!(Quantity::parse("1e40"), Err(QuantityError::Limit));
    }
}
