use podlab_shell::{Flavor, Input, Launch, Process, Signal, State, Wait};

use crate::machine::{Machine, script};

const BUDGET: usize = 10_000;

#[test]
fn a_clone_of_a_sleeping_process_goes_on_by_itself() {
    let mut process = script(Flavor::Busybox, "for i in 1 2; do echo $i $(sleep 5; echo woke); done | cat", true);
    let mut machine = Machine::new();
    assert_eq!(machine.run(&mut process, BUDGET), State::Waiting(Wait::until(5000)));
    for (mut machine, mut process) in [(machine.clone(), process.clone()), (machine, process)] {
        assert_eq!(machine.finish(&mut process), State::Exited(0));
        assert_eq!((machine.printed().as_str(), machine.now), ("1 woke\n2 woke\n", 10_000));
    }
}

#[test]
fn a_loop_without_sleep_is_busy() {
    assert_eq!(Machine::new().run(&mut script(Flavor::Busybox, "while true; do :; done", true), BUDGET), State::Busy);
}

#[test]
fn process_one_dies_of_term_only_through_a_trap() {
    let cases = [
        ("sleep 60", true, State::Waiting(Wait::until(60_000))),
        ("sleep 60", false, State::Exited(143)),
        ("trap 'exit 7' TERM; sleep 60 & wait", true, State::Exited(7)),
        ("trap 'exit 7' TERM; sleep 60; echo", true, State::Waiting(Wait::until(60_000))),
    ];
    for (source, init, expected) in cases {
        let (mut machine, mut process) = (Machine::new(), script(Flavor::Busybox, source, init));
        machine.run(&mut process, BUDGET);
        process.signal(Signal::TERM);
        assert_eq!(machine.run(&mut process, BUDGET), expected, "{source}");
    }
}

#[test]
fn an_interactive_shell_prompts_and_survives_an_interrupt() {
    let launch = Launch { flavor: Flavor::Busybox, argv: vec!["sh".into()], terminal: true, ..Launch::default() };
    let (mut machine, mut process) = (Machine::new(), Process::new(launch));
    let mut enter = |process: &mut Process, text: &str| {
        process.feed(Input { bytes: text.into(), closed: false });
        let State::Waiting(wait) = machine.run(process, BUDGET) else { panic!("ended at {text}") };
        (wait.prompt, machine.printed())
    };
    assert_eq!(enter(&mut process, "cd /tmp; for i in 1 2; do\n"), (Some("> ".into()), "".into()));
    assert_eq!(enter(&mut process, "echo $i; sleep 9; done\n"), (None, "1\n".into()));
    process.interrupt();
    assert_eq!(enter(&mut process, ""), (Some("/tmp # ".into()), "".into()));
    assert_eq!(enter(&mut process, "echo $?\n").1, "130\n");
}
