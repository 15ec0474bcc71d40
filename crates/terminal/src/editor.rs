//! `vim` and `nano`: the command waits while the front end shows an editor.

use shell::fs::{Error, absolute, parent};
use shell::{Invocation, Notice, Output, State, Wait};

use crate::login::Desk;
use crate::machine::Machine;

/// A file that the user wants to edit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditorRequest {
    pub path: String,
    pub text: String,
    pub vim: bool,
}

/// The one editor that a terminal has.
#[derive(Clone, Default)]
pub enum Editing {
    #[default]
    Idle,
    Open(EditorRequest),
    /// With the text that was saved, if any was.
    Closed(Option<String>),
}

#[derive(Clone, Default)]
pub struct Editor {
    /// Set once the editor is this command's.
    path: Option<String>,
}

impl Editor {
    pub fn poll(&mut self, machine: &mut Machine, invocation: &Invocation, output: &mut Output) -> State {
        match (machine.desk.editing.as_mut(), &self.path) {
            (None, _) => machine.desk.refuse(Notice::NeedsTerminal(invocation.name().into()), output),
            (Some(Editing::Idle), None) => self.open(machine, invocation, output),
            (Some(Editing::Closed(saved)), Some(path)) => {
                let saved = saved.take();
                machine.desk.editing = Some(Editing::Idle);
                match saved.map(|text| machine.view(invocation).write(path, text.as_bytes())) {
                    Some(Err(error)) => fail(invocation, path, error, output),
                    _ => State::Exited(0),
                }
            }
            _ => State::Waiting(Wait::default()),
        }
    }

    fn open(&mut self, machine: &mut Machine, invocation: &Invocation, output: &mut Output) -> State {
        let name = invocation.name();
        let operands: Vec<_> = invocation.argv.iter().skip(1).filter(|word| !word.starts_with('+')).collect();
        let path = match operands.as_slice() {
            [path] if !path.starts_with('-') => *path,
            _ => {
                return machine.desk.refuse(
                    Notice::UseInstead { what: invocation.argv.join(" "), instead: format!("{name} FILE") },
                    output,
                );
            }
        };
        let view = machine.view(invocation);
        // A file that could not be saved is refused now, before anything is typed and lost.
        let text = match view.read(path) {
            Ok(bytes) => String::from_utf8_lossy(&bytes).into(),
            Err(Error::NotFound) if view.is_directory(parent(path)) => String::new(),
            Err(error) => return fail(invocation, path, error, output),
        };
        let path = absolute(&invocation.directory, path);
        self.path = Some(path.clone());
        machine.desk.editing = Some(Editing::Open(EditorRequest { path, text, vim: name != "nano" }));
        State::Waiting(Wait::default())
    }

    /// Ends the command without saving. It does not live on.
    pub fn close(&self, desk: &mut Desk) -> bool {
        if self.path.is_some() {
            desk.editing = Some(Editing::Idle);
        }
        false
    }
}

fn fail(invocation: &Invocation, path: &str, error: Error, output: &mut Output) -> State {
    output.stderr(&format!("{}: {path}: {}\n", invocation.name(), error.message()));
    State::Exited(1)
}
