//! What the transcripts cannot show: containers' messages, suspension, signals, mounts and limits.

mod fuzzed;
mod limits;
mod machine;
mod mounts;
mod processes;

use machine::{Machine, script};
use podlab_shell::Flavor;

/// The expected text is what BusyBox 1.35's `sh -c` printed for the same script in an empty directory.
#[test]
fn speaks_as_busybox_does() {
    let mut machine = Machine::new();
    machine.finish(&mut script(Flavor::Busybox, include_str!("busybox/messages.in"), false));
    assert_eq!(machine.printed(), include_str!("busybox/messages.out"));
}

#[test]
fn what_is_lacking_says_so_and_changes_nothing() {
    let mut machine = Machine::new();
    machine.finish(&mut script(Flavor::Gnu, "touch a; rm -i a; echo $?; jq .; ls --author; ls", false));
    let expected =
        "podlab: rm -i is not simulated\n1\npodlab: jq is not simulated\npodlab: ls --author is not simulated\na\n";
    assert_eq!(machine.printed(), expected);
}
