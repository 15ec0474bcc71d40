//! kubectl's flags and verbs, over API-shaped requests.

mod environment;

pub use environment::{Completion, Environment, Exec, FileError, Millis, Step};

/// One run of kubectl, which can be suspended and cloned.
#[derive(Clone)]
pub struct Kubectl {}

impl Kubectl {
    /// `arguments` leaves out the program's name.
    pub fn new(_arguments: &[String]) -> Self {
        Self {}
    }

    /// Runs until it ends or needs something.
    pub fn run(&mut self, _environment: &mut dyn Environment) -> Step {
        Step::NotSimulated("kubectl".into())
    }

    /// Answers [`Step::ReadInput`].
    pub fn feed(&mut self, _input: Vec<u8>) {}

    /// Answers [`Step::Edit`] or [`Step::Exec`] with the program's exit status.
    pub fn finish(&mut self, _status: i32) {}
}

/// The administrator's kubeconfig for the API server at this URL, to be put at `~/.kube/config`.
pub fn kubeconfig(_server: &str) -> String {
    String::new()
}

/// Completes the last of `words`, which may be empty. They leave out the program's name.
pub fn complete(_words: &[String], _environment: &mut dyn Environment) -> Completion {
    Completion::default()
}
