//! The stated limits of the shell. Passing one ends the command with a [`crate::Notice::Limit`].

/// What is bounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// Bytes in a script.
    Script,
    /// Levels of nested syntax, calls or directories.
    Depth,
    /// Bytes in a variable or an expanded command line.
    Text,
    /// Words that one command line expands to.
    Words,
    /// Bytes in a file, or held by a utility.
    File,
    /// Bytes on a file system.
    Disk,
    /// Subshells, utilities and jobs at one time.
    Tasks,
    /// `ssh` sessions inside one another.
    Logins,
    /// Interpreter steps of one command or script.
    Steps,
    /// Bytes printed by one script.
    Output,
    /// Simulated seconds that one script may take.
    Seconds,
}

impl Limit {
    pub const fn value(self) -> usize {
        match self {
            Limit::Script => 8_000_000,
            Limit::Depth => 200,
            Limit::Text => 8_000_000,
            Limit::Words => 200_000,
            Limit::File => 16_000_000,
            Limit::Disk => 128_000_000,
            Limit::Tasks => 256,
            Limit::Logins => 16,
            Limit::Steps => 2_000_000,
            Limit::Output => 64_000_000,
            Limit::Seconds => 2_592_000,
        }
    }

    /// Refuses an `amount` above the limit.
    pub fn check(self, amount: usize) -> Result<(), Limit> {
        if amount > self.value() { Err(self) } else { Ok(()) }
    }
}
