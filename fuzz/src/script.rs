//! The shell and its utilities, with their own parsers: awk, sed, printf, arithmetic, patterns.

use shell::{FileSystem, Flavor, Host, Input, Launch, Millis, Mount, Output, Process, State, Utility, Wait};

/// Far below the shell's own limit, so that an endless loop costs little.
const STEPS: usize = 2_000;
const SLEEPS: usize = 5;

thread_local! {
    static DISK: FileSystem = {
        let mut disk = FileSystem::standard();
        disk.write("/root/f", crate::sample::MANIFEST.as_bytes());
        disk
    };
}

pub fn check(text: &str) {
    let (flavor, shell) = if text.len().is_multiple_of(4) { (Flavor::Busybox, "sh") } else { (Flavor::Gnu, "bash") };
    let argv = [shell, "-c", text].map(String::from).into();
    let env = vec![("HOME".into(), "/root".into()), ("PATH".into(), "/usr/bin:/bin".into())];
    let mut process = Process::new(Launch { flavor, argv, env, directory: "/root".into(), ..Launch::default() });
    process.feed(Input { bytes: "b 2\na 1 é\n\n".into(), closed: true });
    let mut machine = Machine { disk: DISK.with(FileSystem::clone), now: cluster::START, draws: 0 };
    for _ in 0..SLEEPS {
        match process.run(&mut machine, STEPS, &mut Output::default()) {
            State::Waiting(Wait { until: Some(time), .. }) => machine.now = time.min(LAST_MOMENT),
            _ => return,
        }
    }
}

/// No session or script outlives 30 days.
const LAST_MOMENT: Millis = cluster::START + 30 * 86_400_000;

struct Machine {
    disk: FileSystem,
    now: Millis,
    draws: u64,
}

impl Host for Machine {
    fn now(&self) -> Millis {
        self.now
    }

    fn random(&mut self) -> u64 {
        self.draws += 1;
        self.draws.wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    fn files(&mut self) -> (&mut FileSystem, &[Mount]) {
        (&mut self.disk, &[])
    }

    fn utilities(&self) -> &'static [Utility] {
        shell::EXTRA_UTILITIES
    }
}
