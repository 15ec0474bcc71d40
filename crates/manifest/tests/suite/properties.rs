use podlab_manifest::{
    Map, Node, Path, Step, Value, edit, object, paste, read, read_json, read_yaml, to_json, to_json_indented, to_yaml,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const PIECES: &[&str] = &[
    "a",
    "word",
    "yes",
    "1",
    "0.5",
    " ",
    "  ",
    "\n",
    "\n  ",
    "\r\n",
    "\t",
    ":",
    ": ",
    "- ",
    "#",
    " #",
    "'",
    "\"",
    "\\",
    "[",
    "]",
    "{",
    "}",
    ",",
    "|",
    ">",
    "&x ",
    "*x",
    "!",
    "?",
    "---",
    "\n---\n",
    "\n```\n",
    "{{",
    "é",
    "😀",
    "“",
    "\u{a0}",
    "\u{feff}",
    "\u{1b}",
    "a sentence that is long enough to be folded",
];
const SAMPLE: &str = "kind: Pod # c\nspec:\n  containers:\n  - name: &x 'é'\n    args: [a, {b: *x}]\n    run: |\n      x\n    <<: {k: 1}\n";

fn text() -> impl Strategy<Value = String> {
    prop::collection::vec(select(PIECES), 0..7).prop_map(|pieces| pieces.concat())
}

fn value() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        1 => Just(Value::Null),
        1 => any::<i64>().prop_map(Value::from),
        1 => any::<i32>().prop_map(|whole| Value::from(f64::from(whole) + 0.5)),
        6 => text().prop_map(Value::from),
    ];
    leaf.prop_recursive(3, 16, 4, |inner| {
        let map = prop::collection::vec((text(), inner.clone()), 0..4)
            .prop_map(|entries| Value::from(entries.into_iter().collect::<Map>()));
        prop_oneof![prop::collection::vec(inner, 0..4).prop_map(Value::from), map]
    })
}

fn paths(value: &Value, path: Path, found: &mut Vec<Path>) {
    value.items().iter().enumerate().for_each(|(index, item)| paths(item, path.index(index), found));
    value.entries().iter().for_each(|(key, value)| paths(value, path.then(Step::Field(key.clone())), found));
    found.push(path);
}

fn spans_fit(node: &Node, text: &str) -> bool {
    text.get(node.entry().start..node.span.end).is_some() && node.children().iter().all(|child| spans_fit(child, text))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn what_is_written_reads_back(inner in value()) {
        let value = object! { "a": inner };
        prop_assert_eq!(read_yaml(&to_yaml(&value)), Ok(value.clone()), "{}", to_yaml(&value));
        prop_assert_eq!(read_json(&to_json(&value)), Ok(value.clone()));
        prop_assert_eq!(read_yaml(&to_json_indented(&value, "\t")), Ok(value));
    }

    #[test]
    fn mangled_text_gives_spans_inside_it(changes in prop::collection::vec((any::<Index>(), 0..4_usize, text()), 1..4)) {
        let mut text = SAMPLE.to_owned();
        for (at, length, replacement) in changes {
            let start = text.floor_char_boundary(at.index(text.len()));
            text.replace_range(start..text.ceil_char_boundary(start + length), &replacement);
        }
        for document in read(&text).into_iter().chain(paste::read(&text).documents) {
            match document {
                Ok(document) => prop_assert!(spans_fit(&document.root, &text), "{:?}", text),
                Err(error) => prop_assert!(text.get(error.span.start..error.span.end).is_some(), "{:?}", text),
            }
        }
    }

    #[test]
    fn a_set_value_reads_back(inner in value(), new in value(), at in any::<Index>(), deeper in any::<bool>(), json in any::<bool>()) {
        let value = object! { "a": inner, "z": 1 };
        let text = if json { to_json_indented(&value, " ") } else { to_yaml(&value) };
        // A key that needs `? ` has no one-line form to add a value to.
        prop_assume!(!text.lines().any(|line| line.trim_start_matches([' ', '-']).starts_with("? ")));
        let mut all = Vec::new();
        paths(&value["a"], Path::new("a"), &mut all);
        let path = at.get(&all).field(if deeper { "new" } else { "" });
        let edited = edit::apply(&text, &edit::set(&text, &read(&text).remove(0).unwrap(), &path, &new).unwrap());
        let result = read_yaml(&edited).unwrap_or_default();
        prop_assert_eq!((result.at_path(&path), result["z"].int()), (&new, 1), "{}\n{}", text, edited);
    }
}
