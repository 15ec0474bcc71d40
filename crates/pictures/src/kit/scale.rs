//! From amounts to places.

/// Maps a range of amounts onto a range of places, which may run backwards, as a chart's `y` does.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    pub amounts: (i64, i64),
    pub places: (i32, i32),
}

impl Scale {
    pub fn new(amounts: (i64, i64), places: (i32, i32)) -> Self {
        Self { amounts, places }
    }

    /// An amount outside the range lies at its nearer end.
    pub fn at(&self, amount: i64) -> i32 {
        let (low, high) = (i128::from(self.amounts.0), i128::from(self.amounts.1));
        let (from, to) = (i128::from(self.places.0), i128::from(self.places.1));
        let range = (high - low).max(1);
        (from + (i128::from(amount) - low).clamp(0, range) * (to - from) / range) as i32
    }

    /// How long the stretch between two amounts is drawn.
    pub fn between(&self, from: i64, to: i64) -> i32 {
        (self.at(to) - self.at(from)).abs()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scale_runs_either_way_and_stops_at_its_ends() {
        let upwards = Scale::new((0, 1000), (110, 10));
        assert_eq!([-5, 0, 250, i64::MAX].map(|amount| upwards.at(amount)), [110, 110, 85, 10]);
        assert_eq!(Scale::new((7, 7), (0, 100)).at(7), 0);
        assert_eq!(Scale::new((i64::MIN, i64::MAX), (0, 100)).at(0), 50);
    }
}
