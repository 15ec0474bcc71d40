//! Amounts as a sum shows them, and lists of them as people type them.

use api::Quantity;

use crate::kit::{MIB, Resource};

pub const MOST_MEGABYTES: usize = 1;

impl Resource {
    /// What a result is rounded to.
    pub fn step(self) -> i64 {
        self.either(1, MIB)
    }

    /// Of a sample: 1000 CPUs, or 1Ti.
    pub fn most(self) -> i64 {
        self.either(1_000_000, 1 << 40)
    }

    /// Always in `m` or `Mi`, so that the terms of a sum can be compared.
    pub fn text(self, amount: i64) -> String {
        let rounded = (i128::from(amount) * 10 + i128::from(self.step() / 2)) / i128::from(self.step());
        let (whole, tenths) = (rounded / 10, rounded % 10);
        let unit = self.either("m", "Mi");
        if tenths == 0 { format!("{whole}{unit}") } else { format!("{whole}.{tenths}{unit}") }
    }

    /// `200` and `200m` of memory, and `250` CPUs, are valid quantities that nobody means.
    fn sample(self, word: &str) -> Option<i64> {
        let amount = self.of(Quantity::parse(word).ok().filter(|amount| !amount.is_negative())?);
        let is_meant = match self {
            Self::Cpu => word.ends_with('m') || amount < 100_000,
            Self::Memory => amount == 0 || word.ends_with(['i', 'k', 'M', 'G', 'T']) || amount >= MIB,
        };
        (is_meant && amount <= self.most()).then_some(amount)
    }

    /// The error is the place, from 1, and the text of the first sample that is not clear. A comma right after a digit
    /// may be a decimal one or group thousands, so it parts nothing.
    pub fn samples(self, text: &str) -> Result<Vec<i64>, (usize, String)> {
        let mut words = Vec::new();
        for word in text.split(|letter: char| letter.is_whitespace() || letter == ';') {
            let word = word.trim_matches(',');
            let is_list = word.rsplit(',').skip(1).all(|part| part.ends_with(char::is_alphabetic));
            if is_list { words.extend(word.split(',').filter(|part| !part.is_empty())) } else { words.push(word) }
        }
        (1..).zip(words).map(|(place, word)| self.sample(word).ok_or_else(|| (place, excerpt(word)))).collect()
    }
}

pub fn is_too_long(text: &str) -> bool {
    text.len() > MOST_MEGABYTES * 1_000_000
}

/// Enough of a line to know it by.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    text.chars().take(LONGEST).chain(text.chars().nth(LONGEST).map(|_| '…')).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn samples_are_parted_by_spaces_or_plain_commas_and_a_doubtful_one_is_named() {
        assert_eq!(Resource::Cpu.samples("100m,200m; 0.5, 1\u{a0}2"), Ok(vec![100, 200, 500, 1000, 2000]));
        assert_eq!(Resource::Memory.samples("1.5Gi 2M 0"), Ok(vec![3 << 29, 2_000_000, 0]));
        for word in ["0,5", "1,200m", "250", "-1", "9e99", "fast"] {
            assert_eq!(Resource::Cpu.samples(&format!("1 {word}")), Err((2, word.into())));
        }
        for word in ["200", "200m", "512MB", "2Ti"] {
            assert_eq!(Resource::Memory.samples(word), Err((1, word.into())));
        }
    }
}
