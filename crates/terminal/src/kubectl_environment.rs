//! A machine as kubectl sees it.

use std::rc::Rc;

use cluster::machines;
use kubectl::{Environment, FileError};
use shell::{Host, Invocation, Language, Output, fs};

use crate::machine::Machine;

pub struct KubectlEnvironment<'a, 'm> {
    pub machine: &'a mut Machine<'m>,
    pub invocation: &'a Invocation,
    pub output: &'a mut Output,
}

fn file_error(error: fs::Error) -> FileError {
    match error {
        fs::Error::NotFound | fs::Error::NotADirectory | fs::Error::Loop => FileError::NotFound,
        fs::Error::IsADirectory => FileError::IsDirectory,
        _ => FileError::Denied,
    }
}

impl Environment for KubectlEnvironment<'_, '_> {
    fn server(&mut self) -> Option<&mut dyn api::Server> {
        if machines::api_server_up(self.machine.cluster) { Some(self.machine.cluster) } else { None }
    }

    fn now(&self) -> kubectl::Millis {
        self.machine.now()
    }

    fn variable(&self, name: &str) -> Option<String> {
        self.invocation.env.iter().find(|(known, _)| known == name).map(|(_, value)| value.clone())
    }

    fn read(&mut self, path: &str) -> Result<Vec<u8>, FileError> {
        self.machine.view(self.invocation).read(path).map(|bytes| bytes.to_vec()).map_err(file_error)
    }

    fn list(&mut self, path: &str) -> Option<Vec<String>> {
        self.machine.view(self.invocation).list(path).ok()
    }

    fn write(&mut self, path: &str, content: &[u8]) -> Result<(), FileError> {
        let path = fs::absolute(&self.invocation.directory, path);
        let disk = self.machine.files().0;
        if disk.get(fs::parent(&path)).is_none() {
            disk.make_directory(fs::parent(&path));
        }
        self.machine.view(self.invocation).write(&path, content).map_err(file_error)
    }

    fn remove(&mut self, path: &str) {
        self.machine.view(self.invocation).remove(path).ok();
    }

    fn stdout(&mut self, text: &str) {
        self.output.stdout(text);
    }

    fn stderr(&mut self, text: &str) {
        self.output.stderr(text);
    }

    fn explain(&mut self, slip: kubectl::Slip) {
        let kubectl::Slip::NoFile(path) = &slip else { return self.output.explain(Rc::new(slip)) };
        if let Some(slip) = shell::Slip::no_file(&self.machine.view(self.invocation), &self.invocation.directory, path)
        {
            self.output.explain(Rc::new(slip));
        }
    }

    fn input_is_terminal(&self) -> bool {
        self.invocation.input_is_terminal
    }

    fn speaks_korean(&self) -> bool {
        self.machine.desk.language == Language::Korean
    }
}
