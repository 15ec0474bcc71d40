//! What is refused rather than read, so that no text can exhaust time, memory or the stack.

/// Bytes of input.
pub const SIZE: usize = 5_000_000;
/// Levels of maps and lists, counting those that aliases bring in.
pub const DEPTH: usize = 200;
/// Bytes that the aliases of one input may expand to.
pub const ALIASES: usize = 5_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Size,
    Depth,
    Aliases,
}

impl Limit {
    /// In megabytes, or in levels for [`Limit::Depth`].
    pub fn value(self) -> usize {
        match self {
            Self::Size => SIZE / 1_000_000,
            Self::Depth => DEPTH,
            Self::Aliases => ALIASES / 1_000_000,
        }
    }

    /// Stands where kubectl's message would, for callers that have no words of their own.
    pub(crate) fn message(self) -> String {
        let (what, unit) = match self {
            Self::Size => ("input", "MB"),
            Self::Depth => ("nesting", "levels"),
            Self::Aliases => ("alias expansion", "MB"),
        };
        format!("podlab: {what} exceeds the limit of {} {unit}", self.value())
    }
}
