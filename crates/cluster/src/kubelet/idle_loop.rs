//! `while true; do sleep 30; done`, the usual way to keep a container alive, need not be woken for each round.

use shell::Process;

/// Whether the process, started as `argv`, is in a loop that only sleeps and cannot be left.
pub fn is_in_idle_loop(argv: &[String], process: &Process) -> bool {
    let sleep = argv.last().and_then(|script| idle_sleep(script));
    sleep.is_some_and(|sleep| matches!(process.commands().as_slice(), [_, (_, child)] if *child == sleep))
}

/// The script's only sleep, if it is the whole body of an endless loop at the script's end.
fn idle_sleep(script: &str) -> Option<String> {
    let words: Vec<&str> = script.split([' ', '\t', '\n', ';']).filter(|word| !word.is_empty()).collect();
    let [before @ .., "while", "true" | ":", "do", "sleep", duration, "done"] = words.as_slice() else { return None };
    // A trap waits for the present sleep to end, and a file that is read in may have sleeps of its own.
    let matters = |word: &&str| word.contains("sleep") || matches!(*word, "trap" | "." | "source");
    (!before.iter().any(matters)).then(|| format!("sleep {duration}"))
}

#[cfg(test)]
mod tests {
    use super::idle_sleep;

    #[test]
    fn only_a_loop_that_does_nothing_is_idle() {
        assert_eq!(idle_sleep("while true; do sleep 30; done;").unwrap(), "sleep 30");
        assert_eq!(idle_sleep("echo up && touch /tmp/ok\nwhile :\ndo\n  sleep 1\ndone\n").unwrap(), "sleep 1");
        for script in [
            "while true; do date; sleep 1; done",
            "while true; do sleep 1; date; done",
            "sleep 1; date; while true; do sleep 1; done",
            "trap exit TERM; while true; do sleep 1; done",
        ] {
            assert_eq!(idle_sleep(script), None, "{script}");
        }
    }
}
