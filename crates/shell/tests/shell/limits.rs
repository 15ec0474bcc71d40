use podlab_shell::limits::Limit;
use podlab_shell::{Flavor, State, command_names};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::machine::{Machine, script};

#[test]
fn each_limit_ends_the_script_and_gives_its_value() {
    let nested = |open: &str, close: &str| format!("echo {}1{}", open.repeat(50_000), close.repeat(50_000));
    let cases = [
        (nested("$(echo ", ")"), Limit::Depth),
        (nested("${a:-", "}"), Limit::Depth),
        (format!("echo $(({}1))", "-(".repeat(500) + &")".repeat(500)), Limit::Depth),
        ("f() { f; }; f".into(), Limit::Depth),
        ("a=a; echo $((a))".into(), Limit::Depth),
        ("a='eval $a; :'; eval $a".into(), Limit::Depth),
        ("while mkdir a; do cd a; done".into(), Limit::Depth),
        ("a=x; while :; do a=$a$a; done".into(), Limit::Text),
        ("printf %999999999d 1".into(), Limit::Text),
        ("echo {1..999999999}".into(), Limit::Words),
        ("cat /dev/zero > big".into(), Limit::File),
        ("echo x | sed ':a; s/^/x/; H; G; ba'".into(), Limit::File),
        ("f() { f | f; }; f".into(), Limit::Tasks),
    ];
    for (source, limit) in cases {
        let mut machine = Machine::new();
        let state = machine.finish(&mut script(Flavor::Gnu, &format!("{source} 2>/dev/null; echo went on"), false));
        let (printed, start) = (machine.printed(), source.chars().take(40).collect::<String>());
        assert_eq!(state, State::Exited(1), "{start}");
        assert!(
            printed.starts_with(&format!("podlab: stopped at the limit of {} ", limit.value())),
            "{start}: {printed}"
        );
        assert!(!printed.contains("went on"), "{start}");
    }
}

#[test]
fn steps_grow_in_proportion_to_a_script_on_standard_input() {
    let many_commands = "yes 'a=1 # a line of a pasted script' | head -N > s; bash < s";
    let one_long_command = "{ echo ': <<END'; yes 'a line of a document' | head -N; echo END; } > s; bash < s";
    for source in [many_commands, one_long_command] {
        let [few, many] = ["-200", "-2000"].map(|lines| {
            let mut process = script(Flavor::Gnu, &source.replace("-N", lines), false);
            assert_eq!(Machine::new().finish(&mut process), State::Exited(0));
            process.steps()
        });
        assert!(many < 12 * few, "{source}: {few} steps, then {many}");
    }
}

const PIECES: &str = r#"if then fi for in do done while case esac ;; ; | & && ( ) (( )) { } [[ ]] ${ $( $(( ` ' " \ < > << <<< 2>&1
    a = a=( [ ] * ? : :- # % / , .. - -1 -n -c -f -k -d -e -i 0 1 99999999999999999999 9223372036854775807 $a $@ $1 한 s/a/b/ %s %*d +"#;

fn fragments() -> impl Strategy<Value = String> {
    let pieces: Vec<_> = PIECES.split_whitespace().chain(["\n"]).collect();
    let piece = (proptest::sample::select(pieces), any::<bool>())
        .prop_map(|(piece, space)| [piece, if space { " " } else { "" }].concat());
    proptest::collection::vec(piece, 0..8).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    /// However odd the command line, it does not panic, and the result does not depend on where the process was stopped.
    #[test]
    fn a_small_budget_changes_nothing(name in proptest::sample::select(command_names().collect::<Vec<_>>()), rest in fragments()) {
        let source = format!("echo 'a 한 1' > a; {name} {rest}");
        let (mut whole, mut sliced) = (Machine::new(), Machine::new());
        let state = whole.run(&mut script(Flavor::Gnu, &source, false), 3000);
        if matches!(state, State::Exited(_)) && !source.contains(['&', '|']) {
            let mut process = script(Flavor::Gnu, &source, false);
            let last = (0..3000).map(|_| sliced.run(&mut process, 1)).find(|state| *state != State::Busy);
            prop_assert_eq!((Some(state), whole.printed()), (last, sliced.printed()));
        }
    }
}
