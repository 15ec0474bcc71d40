//! What kubectl needs from whoever runs it, and what it asks of them.

/// Milliseconds on the virtual clock: since the Unix epoch, or a duration.
pub type Millis = api::time::Time;

/// The world around one call of [`crate::Kubectl::run`]. Paths are as typed, so they may be relative.
pub trait Environment {
    /// The API server, or `None` while it is down and refuses connections.
    fn server(&mut self) -> Option<&mut dyn api::Server>;

    fn now(&self) -> Millis;

    /// An environment variable. kubectl reads `$KUBECONFIG`, or else `$HOME/.kube/config`: see [`crate::kubeconfig`].
    fn variable(&self, name: &str) -> Option<String>;

    fn read(&mut self, path: &str) -> Result<Vec<u8>, FileError>;

    /// The names in a directory, or `None` if `path` is not one.
    fn list(&mut self, path: &str) -> Option<Vec<String>>;

    /// Creates or replaces a file, with the directories above it.
    fn write(&mut self, path: &str, content: &[u8]) -> Result<(), FileError>;

    fn remove(&mut self, path: &str);

    fn stdout(&mut self, text: &str);

    fn stderr(&mut self, text: &str);

    /// The cause of the error that was just printed.
    fn explain(&mut self, _slip: crate::Slip) {}

    fn input_is_terminal(&self) -> bool;

    /// Whether our own words, which appear only in `--help`, should be Korean.
    fn speaks_korean(&self) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    NotFound,
    IsDirectory,
    Denied,
}

impl std::fmt::Display for FileError {
    /// As Go words it.
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(match self {
            FileError::NotFound => "no such file or directory",
            FileError::IsDirectory => "is a directory",
            FileError::Denied => "permission denied",
        })
    }
}

/// Why kubectl has stopped running. After the first three it is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Exit(i32),
    /// A real command, flag or kind that podlab lacks, such as `kubectl cp`. The caller says so and exits with 1.
    NotSimulated(String),
    /// One of podlab's own limits, as its value and unit: `10000 pods`. The caller says so and exits with 1.
    Limit(String),
    /// Run it again whenever the cluster has changed, and at `until` at the latest. Running it early is harmless.
    Wait {
        until: Option<Millis>,
    },
    /// Hand standard input to [`crate::Kubectl::feed`]: all of it, or with `line` up to the first newline.
    ReadInput {
        line: bool,
    },
    /// Run this editor (`$KUBE_EDITOR`, `$EDITOR` or `vi`, then the file), and call [`crate::Kubectl::finish`].
    Edit {
        argv: Vec<String>,
    },
    /// Run a program in a running container on kubectl's own streams, and call [`crate::Kubectl::finish`].
    Exec(Exec),
}

/// The request has passed authorisation, and the container is running.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exec {
    pub namespace: String,
    pub pod: String,
    pub container: String,
    /// Empty for `attach` and `run -i`: join the container's own process until it ends.
    pub argv: Vec<String>,
    pub stdin: bool,
    pub terminal: bool,
}

/// What Tab offers for the last word of a command line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Completion {
    /// Whole words that start with what was typed, in order. One that ends in `=` or `/` wants no space after it.
    pub words: Vec<String>,
    /// The word is a path, which the caller completes.
    pub paths: bool,
}
