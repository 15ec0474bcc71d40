//! Finds and starts programs: utilities, scripts, and the host's own.

use std::rc::Rc;

use super::{Chunk, Context, Frame, Outcome, ScriptKind};
use crate::fs::{self, join};
use crate::scope::Scope;
use crate::{Input, Invocation, Notice, Output, ProgramId, Slip, State, Stream, Wait, text, utilities};

/// What starting one of the host's programs counts for, since its own work is not measured.
const PROGRAM_STEPS: usize = 200;

impl Context<'_> {
    /// Makes this task the program `argv`.
    pub fn exec(&mut self, argv: Vec<String>) -> Outcome {
        self.task.traps.clear();
        self.task.title = argv.join(" ").into();
        let name = argv.first().cloned().unwrap_or_default();
        if let Some(path) = self.script_path(&name) {
            return self.exec_script(&path, argv);
        }
        let short = utilities::installed_name(&name);
        let installed = utilities::is_installed(self.task.scope.flavor, short);
        if let Some(utility) = utilities::find(self.host.utilities(), short).filter(|_| installed) {
            return utility.start(self, argv);
        }
        let scope = &self.task.scope;
        let invocation = Invocation {
            argv,
            env: scope.environment(),
            directory: scope.directory.to_string(),
            user: scope.user,
            input_is_terminal: self.is_terminal(0),
            output_is_terminal: self.is_terminal(1),
        };
        if let Some(id) = self.host.start(&invocation) {
            self.system.steps += PROGRAM_STEPS;
            self.push(Frame::Program { id, wants_input: false, saw_end: false });
        } else if installed && utilities::is_real_command(short) {
            self.notice(&Notice::NotSimulated(short.into()));
            self.status(127);
        } else {
            let gnu = if name.contains('/') { "No such file or directory" } else { "command not found" };
            self.shell_error(&format!("{name}: {}", self.worded(gnu, "not found")));
            match name.contains('/') {
                true => self.explain_path(&name, fs::Error::NotFound),
                false => self.explain(Rc::new(Slip::UnknownCommand { name, is_busybox: self.is_busybox() })),
            }
            self.status(127);
        }
        Ok(())
    }

    /// The file that a command names, directly or through `$PATH`. An empty file stands for a program of the image.
    pub fn script_path(&mut self, name: &str) -> Option<String> {
        let search = if name.contains('/') { "" } else { self.task.scope.get("PATH")? }.to_string();
        let view = self.view();
        let is_program = |path: &String| {
            utilities::installed_name(path) != path && view.read(path).is_ok_and(|bytes| bytes.is_empty())
        };
        let mut paths = search.split(':').map(|directory| join(directory, name));
        paths.find(|path| view.stat(path).is_ok_and(|node| name.contains('/') || node.is_file()) && !is_program(path))
    }

    fn exec_script(&mut self, path: &str, mut argv: Vec<String>) -> Outcome {
        let user = self.task.scope.user;
        let view = self.view();
        let source = view
            .stat(path)
            .and_then(|node| if node.allows(user, 1) { view.read(path) } else { Err(fs::Error::Denied) });
        let source = match source {
            Ok(bytes) => text::lossy(&bytes),
            Err(error) => {
                self.shell_error(&format!("{path}: {}", error.message()));
                self.status(126);
                return Ok(());
            }
        };
        let first_line = source.strip_prefix("#!").and_then(|rest| rest.split('\n').next()).unwrap_or("sh");
        let interpreter = first_line.split([' ', '\t']).filter(|word| !word.is_empty()).map(String::from);
        argv.splice(..1.min(argv.len()), interpreter.chain([path.into()]));
        crate::limits::Limit::Words.check(argv.len())?;
        self.charge(64 * argv.len());
        self.push(Frame::Exec(argv));
        Ok(())
    }

    /// Starts afresh as a shell that knows only the exported variables. Without a `source` it reads standard input.
    pub fn become_shell(&mut self, name: &str, source: Option<&str>, arguments: Vec<String>) {
        let old = std::mem::take(&mut self.task.scope);
        let mut scope = Scope {
            name: name.into(),
            arguments: arguments.into(),
            shell_id: self.task.id,
            started: self.host.now(),
            flavor: old.flavor,
            user: old.user,
            hostname: old.hostname,
            directory: old.directory,
            variables: old.variables,
            ..Scope::default()
        };
        Rc::make_mut(&mut scope.variables).retain(|_, variable| variable.exported);
        let level = scope.get("SHLVL").and_then(|level| level.parse::<u16>().ok()).map_or(0, u32::from);
        scope.export("SHLVL", (level + 1).to_string());
        scope.export("PWD", scope.directory.to_string());
        scope.set("HOSTNAME", scope.hostname.to_string());
        scope.set_option('i', source.is_none() && self.is_terminal(0));
        if scope.option('i') || old.shell_id == 0 {
            scope.aliases = old.aliases;
        }
        self.task.scope = scope;
        self.task.tested = false;
        self.task.jobs.clear();
        self.push(source.map_or(Frame::Console(Vec::new()), |source| Frame::script(source, 1, ScriptKind::Main)));
    }

    pub(super) fn poll_program(&mut self, id: ProgramId, wants_input: bool, saw_end: bool) -> Option<Wait> {
        let (mut input, mut blocked) = (Input::default(), None);
        if wants_input {
            // One line at a time from a terminal, so that what is typed ahead stays for whoever reads next.
            match self.read(&self.descriptor(0), self.is_terminal(0)) {
                Chunk::Data(bytes) => input.bytes = bytes,
                Chunk::End => input.closed = true,
                Chunk::Wait(wait) => blocked = Some(wait),
            }
        }
        let fed = !input.bytes.is_empty() || input.closed && !saw_end;
        let closed = input.closed;
        let mut output = Output::default();
        let state = self.host.poll(id, input, &mut output);
        for (chunk, (stream, bytes)) in output.chunks.iter().enumerate() {
            self.write(if *stream == Stream::Stdout { 1 } else { 2 }, bytes);
            output.causes_of(chunk).for_each(|cause| self.explain(cause));
        }
        let wait = match state {
            State::Exited(status) => {
                self.status(status);
                return None;
            }
            State::Busy => {
                self.system.steps += 10 * PROGRAM_STEPS;
                None
            }
            State::Waiting(wait) => Some(wait),
        };
        let asks = wait.as_ref().is_some_and(|wait| wait.input);
        self.push(Frame::Program { id, wants_input: asks, saw_end: closed });
        let moved = fed || !output.chunks.is_empty() || asks && !wants_input;
        let reads_ours = asks && blocked.is_some_and(|wait| wait.input);
        wait.filter(|_| !moved).map(|wait| Wait {
            input: reads_ours,
            prompt: wait.prompt.filter(|_| reads_ours),
            ..wait
        })
    }
}
