//! How a JSONPath or a template fails, and the limits that both have.

#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    /// In Go's words.
    Go(String),
    NotSimulated(String),
    /// The value and unit of the limit that was passed: `200 levels`.
    Limit(String),
}

impl From<String> for Error {
    fn from(message: String) -> Self {
        Error::Go(message)
    }
}

impl From<&str> for Error {
    fn from(message: &str) -> Self {
        Error::Go(message.into())
    }
}

impl Error {
    /// Changes Go's words, and leaves ours.
    pub(crate) fn reworded(self, reword: impl FnOnce(String) -> String) -> Self {
        if let Error::Go(why) = self { Error::Go(reword(why)) } else { self }
    }
}

pub(crate) struct Limit(usize, &'static str);

pub(crate) const DEPTH: Limit = Limit(200, "levels");
pub(crate) const STEPS: Limit = Limit(2_000_000, "steps");
pub(crate) const OUTPUT: Limit = Limit(16 << 20, "bytes");

impl Limit {
    pub fn check(&self, amount: usize) -> Result<(), Error> {
        if amount > self.0 { Err(Error::Limit(format!("{} {}", self.0, self.1))) } else { Ok(()) }
    }
}

/// Stops as soon as the text is past the limit.
pub(crate) fn join_within_limit(words: impl Iterator<Item = String>, separator: &str) -> Result<String, Error> {
    let mut text = String::new();
    for (index, word) in words.enumerate() {
        text.extend([if index == 0 { "" } else { separator }, &word]);
        OUTPUT.check(text.len())?;
    }
    Ok(text)
}
