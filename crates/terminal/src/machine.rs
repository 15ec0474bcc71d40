//! One machine of the cluster, as the host of a shell.

use cluster::{Cluster, machines};
use shell::fs::View;
use shell::{FileSystem, Host, Input, Invocation, Language, Millis, Mount, Output, ProgramId, Signal, State, Utility};

use crate::editor::Editor;
use crate::kubectl_run::KubectlRun;
use crate::login::{Desk, Login};
use crate::ssh::Ssh;
use crate::tools::{self, ToolRun};

/// The programs that are not in [`tools`].
const OWN_PROGRAMS: [&str; 5] = ["kubectl", "nano", "ssh", "vi", "vim"];

pub fn program_names() -> impl Iterator<Item = &'static str> {
    OWN_PROGRAMS.into_iter().chain(tools::names())
}

#[derive(Clone)]
pub enum Program {
    Kubectl(Box<KubectlRun>),
    Ssh(Box<Ssh>),
    Editor(Editor),
    Tool(ToolRun),
}

#[derive(Clone, Default)]
pub struct Programs {
    running: Vec<(ProgramId, Invocation, Program)>,
    last_id: ProgramId,
}

impl Programs {
    pub fn is_empty(&self) -> bool {
        self.running.is_empty()
    }

    /// The newest program that has taken over the terminal with a shell of its own: `Some(None)` if that is in a container.
    pub fn inner_shell(&self) -> Option<Option<&Login>> {
        self.running.iter().rev().find_map(|(.., program)| match program {
            Program::Ssh(ssh) => ssh.interactive_login().map(Some),
            Program::Kubectl(run) => run.is_in_container().then_some(None),
            _ => None,
        })
    }

    fn take(&mut self, id: ProgramId) -> Option<(ProgramId, Invocation, Program)> {
        let index = self.running.iter().position(|running| running.0 == id)?;
        Some(self.running.remove(index))
    }
}

pub struct Machine<'a> {
    pub cluster: &'a mut Cluster,
    pub desk: &'a mut Desk,
    pub name: &'a str,
    programs: &'a mut Programs,
    /// The revision of the disk that the kubelet knows of.
    published: u64,
}

impl<'a> Machine<'a> {
    pub fn new(cluster: &'a mut Cluster, desk: &'a mut Desk, name: &'a str, programs: &'a mut Programs) -> Machine<'a> {
        let published = machines::disk(cluster, name).map_or(0, FileSystem::revision);
        Machine { cluster, desk, name, programs, published }
    }

    /// Lets the kubelet see what has been written.
    pub fn publish_files(&mut self) {
        let revision = self.files().0.revision();
        if std::mem::replace(&mut self.published, revision) != revision {
            machines::disk_changed(self.cluster, self.name);
        }
    }

    pub fn view<'v>(&'v mut self, invocation: &'v Invocation) -> View<'v> {
        View::of(self, &invocation.directory, invocation.user)
    }
}

impl Host for Machine<'_> {
    fn now(&self) -> Millis {
        self.cluster.now()
    }

    fn random(&mut self) -> u64 {
        self.desk.random_draws += 1;
        cluster::hash(self.cluster.seed, &["terminal", &self.desk.random_draws.to_string()])
    }

    fn files(&mut self) -> (&mut FileSystem, &[Mount]) {
        (machines::disk_mut(self.cluster, self.name), &[])
    }

    fn language(&self) -> Language {
        self.desk.language
    }

    fn utilities(&self) -> &'static [Utility] {
        shell::EXTRA_UTILITIES
    }

    fn has_program(&self, name: &str) -> bool {
        program_names().any(|known| known == name)
    }

    fn start(&mut self, invocation: &Invocation) -> Option<ProgramId> {
        let typed = invocation.argv.first()?;
        let program = match invocation.name() {
            _ if typed.contains('/') && !shell::fs::parent(typed).ends_with("bin") => return None,
            "kubectl" => Program::Kubectl(Box::new(KubectlRun::new(invocation))),
            "ssh" => Program::Ssh(Box::default()),
            "vi" | "vim" | "nano" => Program::Editor(Editor::default()),
            name => Program::Tool(ToolRun::named(name)?),
        };
        self.programs.last_id += 1;
        self.programs.running.push((self.programs.last_id, invocation.clone(), program));
        Some(self.programs.last_id)
    }

    fn poll(&mut self, id: ProgramId, input: Input, output: &mut Output) -> State {
        let Some((_, invocation, mut program)) = self.programs.take(id) else { return State::Exited(1) };
        self.publish_files();
        let state = match &mut program {
            Program::Kubectl(run) => run.poll(self, &invocation, input, output),
            Program::Ssh(ssh) => ssh.poll(self, &invocation, input, output),
            Program::Editor(editor) => editor.poll(self, &invocation, output),
            Program::Tool(run) => run.poll(self, &invocation, output),
        };
        if !matches!(state, State::Exited(_)) {
            self.programs.running.push((id, invocation, program));
        }
        state
    }

    fn signal(&mut self, id: ProgramId, signal: Signal) -> bool {
        let Some((_, invocation, mut program)) = self.programs.take(id) else { return false };
        let survives = match &mut program {
            Program::Kubectl(run) => run.signal(self, signal),
            Program::Ssh(ssh) => ssh.signal(self, signal),
            Program::Editor(editor) => editor.close(self.desk),
            Program::Tool(_) => false,
        };
        if survives {
            self.programs.running.push((id, invocation, program));
        }
        survives
    }
}
