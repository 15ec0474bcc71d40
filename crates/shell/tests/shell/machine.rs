//! A host with a disk and a clock, and no programs of its own.

use podlab_shell::{FileSystem, Flavor, Host, Input, Launch, Millis, Mount, Output, Process, State, Utility};

#[derive(Clone)]
pub struct Machine {
    pub disk: FileSystem,
    pub mounts: Vec<Mount>,
    pub now: Millis,
    pub output: Output,
    noise: u64,
}

impl Host for Machine {
    fn now(&self) -> Millis {
        self.now
    }

    fn random(&mut self) -> u64 {
        self.noise = self.noise.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        self.noise.rotate_left(32)
    }

    fn files(&mut self) -> (&mut FileSystem, &[Mount]) {
        (&mut self.disk, &self.mounts)
    }

    fn utilities(&self) -> &'static [Utility] {
        podlab_shell::EXTRA_UTILITIES
    }
}

/// `sh -c SCRIPT` in `/root`, without input.
pub fn script(flavor: Flavor, source: &str, init: bool) -> Process {
    let shell = if flavor == Flavor::Gnu { "bash" } else { "sh" };
    let argv = [shell, "-c", source].map(String::from).into();
    let env = vec![("HOME".into(), "/root".into()), ("PATH".into(), "/usr/bin:/bin".into())];
    let mut process = Process::new(Launch { flavor, argv, env, directory: "/root".into(), init, ..Launch::default() });
    process.feed(Input { bytes: Vec::new(), closed: true });
    process
}

impl Machine {
    pub fn new() -> Machine {
        Machine { disk: FileSystem::standard(), mounts: Vec::new(), now: 0, output: Output::default(), noise: 1 }
    }

    /// Runs without moving the clock.
    pub fn run(&mut self, process: &mut Process, budget: usize) -> State {
        let mut output = std::mem::take(&mut self.output);
        let state = process.run(self, budget, &mut output);
        self.output = output;
        state
    }

    /// Runs through every sleep.
    pub fn finish(&mut self, process: &mut Process) -> State {
        loop {
            match self.run(process, 2_000_000) {
                State::Waiting(podlab_shell::Wait { until: Some(time), .. }) => self.now = time,
                state => return state,
            }
        }
    }

    /// What was printed since the last call.
    pub fn printed(&mut self) -> String {
        String::from_utf8_lossy(&std::mem::take(&mut self.output).merged()).into()
    }
}
