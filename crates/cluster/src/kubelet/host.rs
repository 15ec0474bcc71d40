//! The world as a process in a container sees it.

use api::Object;
use api::resources::Role;
use api::time::Time;
use manifest::Value;
use shell::fs::Node;
use shell::{FileSystem, Host, Input, Invocation, Language, Mount, Notice, Output, ProgramId, Signal, State};

use super::fact::{Assumption, Fact};
use super::instance::{Instance, Purpose};
use super::pod::PodRun;
use super::programs::{self, Program};
use super::{cgroup, volumes};
use crate::{Cluster, machines};

const MOST_PROGRAMS: usize = 256;

/// The instance is out of its pod while this lives.
pub struct ContainerHost<'a> {
    pub cluster: &'a mut Cluster,
    pub run: &'a mut PodRun,
    pub index: usize,
    pub instance: &'a mut Instance,
    pub now: Time,
    pub purpose: Purpose,
    pub language: Language,
}

impl ContainerHost<'_> {
    pub fn pod(&self) -> &api::Key {
        &self.run.key
    }

    pub fn spec(&self) -> &Value {
        &self.run.containers[self.index].spec
    }

    /// Someone who typed a command is told that it is not simulated. In a pod's own commands it is assumed to work.
    pub fn unsimulated(&mut self, what: &str) -> Program {
        if self.purpose == Purpose::Exec {
            return Program::failure(127, &Notice::NotSimulated(what.into()).line(self.language));
        }
        self.assume(what);
        let is_tool =
            shell::is_real_command(what) || self.instance.image.programs.contains(&what) || what.contains(' ');
        match self.purpose {
            Purpose::Main { .. } if !is_tool => self.stand_in(),
            Purpose::Main { .. } => Program::assumed(self.now, true),
            _ => Program::exit(0, "", ""),
        }
    }

    /// What takes the place of a container's unknown program.
    pub fn stand_in(&self) -> Program {
        Program::assumed(
            self.now,
            self.run.containers[self.index].role == Role::Init || self.run.pod.controller()["kind"] == "Job",
        )
    }

    pub fn assume(&mut self, program: &str) {
        if std::mem::replace(&mut self.instance.has_assumed, true) {
            return;
        }
        let what = match program {
            "entrypoint" => Assumption::UnknownImage { image: self.instance.image_name.clone() },
            _ => Assumption::UnknownProgram { program: program.into() },
        };
        let container = self.run.containers[self.index].name.clone();
        self.cluster.record(&self.run.key, Fact::Assumed { container, what });
    }

    pub fn adopt(&mut self, mut program: Program) -> ProgramId {
        let id = self.instance.next_number();
        program.id = id;
        // Most containers have one, and a vector would make room for four.
        self.instance.programs.reserve_exact(1);
        self.instance.programs.push(program);
        self.run.activity += 1;
        id
    }

    /// A program of this pod, with the index of its container.
    pub fn find_program(&self, is_wanted: &dyn Fn(&Program) -> bool) -> Option<(usize, &Program)> {
        (0..self.run.containers.len()).find_map(|index| {
            let instance = if index == self.index { &*self.instance } else { self.run.containers[index].running()? };
            Some((index, instance.programs.iter().find(|program| is_wanted(program))?))
        })
    }

    /// A file as another container of this pod sees it.
    pub fn read_in(&mut self, index: usize, path: &str) -> Option<Node> {
        if index == self.index {
            let (disk, mounts) = self.files();
            return disk.get_through(mounts, path).cloned();
        }
        let mut other = self.run.containers[index].current.take()?;
        let (now, purpose, language) = (self.now, self.purpose, self.language);
        let node =
            ContainerHost { cluster: self.cluster, run: self.run, index, instance: &mut other, now, purpose, language }
                .read_in(index, path);
        self.run.containers[index].current = Some(other);
        node
    }

    fn forget(&mut self, id: ProgramId) {
        self.instance.programs.retain(|program| program.id != id);
        self.run.activity += 1;
    }
}

impl Host for ContainerHost<'_> {
    fn now(&self) -> Time {
        self.now
    }

    fn random(&mut self) -> u64 {
        crate::hash(self.instance.next_number(), &[&self.instance.id])
    }

    fn files(&mut self) -> (&mut FileSystem, &[Mount]) {
        if self.instance.mounts.is_empty() {
            volumes::write_container(self.cluster, self.run, self.index, self.instance);
        }
        (machines::disk_mut(self.cluster, &self.run.node), &self.instance.mounts)
    }

    fn generated(&mut self, path: &str) -> Vec<u8> {
        cgroup::read(self, path).into_bytes()
    }

    fn opened(&mut self, path: &str, bytes: &std::rc::Rc<Vec<u8>>) {
        if matches!(self.purpose, Purpose::Main { .. }) {
            super::journal::note_read(self.instance, path, bytes);
        }
    }

    fn language(&self) -> Language {
        self.language
    }

    fn utilities(&self) -> &'static [shell::Utility] {
        if self.purpose == Purpose::Exec { self.cluster.kubelet.lent_utilities } else { &[] }
    }

    fn has_program(&self, name: &str) -> bool {
        self.instance.image.programs.contains(&name)
            || name == "nproc"
            || (name == "ps" && self.instance.image.is_complete())
    }

    fn start(&mut self, invocation: &Invocation) -> Option<ProgramId> {
        let (name, image) = (invocation.name(), self.instance.image);
        let known = match name {
            _ if self.instance.programs.len() >= MOST_PROGRAMS => {
                Some(Program::failure(1, &Notice::Limit(shell::limits::Limit::Tasks).line(self.language)))
            }
            "nproc" => Some(Program::exit(0, &format!("{}\n", cgroup::processors(self)), "")),
            _ if self.has_program(name) => programs::start(self, invocation),
            _ if image.lacks(name) => return None,
            _ => None,
        };
        let program = known.unwrap_or_else(|| self.unsimulated(name));
        Some(self.adopt(program))
    }

    fn poll(&mut self, id: ProgramId, _: Input, output: &mut Output) -> State {
        let program = self.instance.programs.iter_mut().find(|program| program.id == id);
        let state = program.map_or(State::Exited(0), |program| program.poll(self.now, output));
        if matches!(state, State::Exited(_)) {
            self.forget(id);
        }
        state
    }

    fn signal(&mut self, id: ProgramId, signal: Signal) -> bool {
        let lives = self.instance.programs.iter_mut().any(|program| program.id == id && program.handles(signal));
        if !lives {
            self.forget(id);
        }
        lives
    }
}
