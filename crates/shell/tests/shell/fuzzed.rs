//! The smallest scripts of each kind that fuzzing found to panic or hang.

use podlab_shell::{Flavor, State};

use crate::machine::{Machine, script};

#[test]
fn each_ends_with_its_status_and_message() {
    for (source, status, says) in
        [("awk '{)}'", 2, "syntax error at or near )"), ("awk 'BEGIN {for (;i<2;) print i++}'", 0, "0\n1\n")]
    {
        let mut machine = Machine::new();
        let state = machine.finish(&mut script(Flavor::Gnu, source, false));
        let printed = machine.printed();
        assert!(state == State::Exited(status) && printed.contains(says), "{source}: {state:?}, {printed}");
    }
}
