//! What the transcripts cannot show: containers' messages, suspension, signals, mounts and limits.

mod fuzzed;
mod limits;
mod machine;
mod mounts;
mod processes;

use machine::{Machine, script};
use podlab_shell::{Flavor, State};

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

#[test]
fn valid_forms_that_are_lacking_do_not_pass_in_silence() {
    for (source, what) in [
        ("a[1]=x", "NAME[INDEX]=VALUE"),
        ("declare -a a=(1 2)", "declare NAME=(...)"),
        ("unset 'a[1]'", "unset a[1]"),
        ("echo ${PIPESTATUS[0]}", "$PIPESTATUS"),
        ("echo ${a@Q}", "${NAME@OPERATOR}"),
        ("echo ${!a*}", "${!PREFIX*}"),
        ("kill -s STOP $$", "kill -s STOP 100"),
        ("bash --version", "bash --version"),
        ("chmod u+s .", "chmod u+s"),
        ("cp /dev/zero a", "cp /dev/zero"),
        ("date +%-d", "date +%-d"),
        ("date -Ins", "date -Ins"),
        ("diff -N a b", "diff -N"),
        ("find . -type c", "find -type c"),
        ("find . -print -delete", "find ACTION -delete"),
        ("find . -name a -o -name b -delete", "find -o ... -delete"),
        ("ln -s /etc a; grep -R x", "grep -R LINK"),
        ("sort -k1M", "sort -k 1M"),
        ("tr a-c '[x*]'", "tr '[x*]'"),
        ("awk 'BEGIN { OFMT = 1 }'", "awk OFMT"),
        ("awk 'BEGIN { print strtonum(1) }'", "awk strtonum"),
    ] {
        let mut machine = Machine::new();
        let state = machine.finish(&mut script(Flavor::Gnu, source, false));
        assert_eq!((state, machine.printed()), (State::Exited(1), format!("podlab: {what} is not simulated\n")));
    }
}
