use podlab_manifest::edit::{self, Edit};
use podlab_manifest::{Document, Path, paste, read_yaml};

fn documents(text: &str) -> Vec<Document> {
    paste::read(text).documents.into_iter().map(Result::unwrap).collect()
}

/// Dotted, with numbers for indexes.
fn path(dotted: &str) -> Path {
    dotted.split('.').fold(Path::root(), |path, step| step.parse().map_or(path.field(step), |index| path.index(index)))
}

fn edited(text: &str, change: impl Fn(&Document) -> Option<Vec<Edit>>) -> String {
    edit::apply(text, &change(&documents(text)[0]).unwrap())
}

#[test]
fn set_keeps_comments_and_style() {
    for (text, at, value, wanted) in [
        ("a: 1 # c\n", "a", "2", "a: 2 # c\n"),
        ("a: 'x'\n", "a", "z", "a: 'z'\n"),
        ("a: # c\nb: 1\n", "a", "'1'", "a: \"1\" # c\nb: 1\n"),
        ("a: {} # c\nb: 1\n", "a.k.l", "1", "a: # c\n  k:\n    l: 1\nb: 1\n"),
        ("a:\r\n- k: 1 # c\r\nb: 1\r\n", "a.0.l.m", "2", "a:\r\n- k: 1 # c\r\n  l:\r\n    m: 2\r\nb: 1\r\n"),
        ("a:\n  - x\n", "a.1", "{k: 1, l: 2}", "a:\n  - x\n  - k: 1\n    l: 2\n"),
        ("a: {k: 1} # c\n", "a.l.m", "'x,z'", "a: {k: 1, l: {m: \"x,z\"}} # c\n"),
        ("{\n  \"a\": 1\n}", "b", "x", "{\n  \"a\": 1,\n  \"b\": \"x\"\n}"),
        (
            "  resources:\n    limits: {}\n",
            "spec.containers.0.resources.requests.cpu",
            "1",
            "  resources:\n    limits: {}\n    requests:\n      cpu: 1\n",
        ),
    ] {
        assert_eq!(edited(text, |document| edit::set(text, document, &path(at), &read_yaml(value).unwrap())), wanted);
    }
}

#[test]
fn several_values_share_a_new_parent() {
    let text = "a:\n  k: 1\n";
    let values = [("b.x", 1), ("b.z", 2), ("a.l", 3)].map(|(at, number)| (path(at), number.into()));
    assert_eq!(
        edited(text, |document| edit::set_all(text, document, &values)),
        "a:\n  k: 1\n  l: 3\nb:\n  x: 1\n  z: 2\n"
    );
}

#[test]
fn fields_move_with_their_comments() {
    for (text, from, to, wanted) in [
        ("a:\n- r: {}\n  l: # c\n    k: 1 # d\n", "a.0.l", "a.0.r.l", "a:\n- r:\n    l: # c\n      k: 1 # d\n"),
        ("a:\n- l: 1\n  k: 2\n", "a.0.l", "l", "a:\n- k: 2\nl: 1\n"),
        ("a: {k: 1, l: 2}\n", "a.l", "a.r.l", "a: {k: 1, r: {l: 2}}\n"),
        ("a:\n  l: 2\n", "a.l", "a.r.l", "a:\n  r:\n    l: 2\n"),
    ] {
        assert_eq!(edited(text, |document| edit::move_field(text, document, &path(from), &path(to))), wanted);
    }
}

#[test]
fn a_rename_never_overwrites() {
    let text = "a: 1 # c\nb: 2\n";
    assert_eq!(edited(text, |document| edit::rename(text, document, &path("a"), "k")), "k: 1 # c\nb: 2\n");
    assert_eq!(edit::rename(text, &documents(text)[0], &path("a"), "b"), None);
}

#[test]
fn documents_move_inside_their_wrapper() {
    let text = "```yaml\n  kind: A\n  ---\n  # why\n  kind: B\n```\n";
    let [first, second] = &documents(text)[..] else { panic!() };
    let moved = edit::apply(text, &edit::move_document(text, second, first).unwrap());
    assert_eq!(moved, "```yaml\n  # why\n  kind: B\n  ---\n  kind: A\n```\n");
    for listed in ["kind: List\nitems:\n- kind: A\n", "kind: List\nitems:\n-\n  kind: A\n"] {
        assert_eq!(
            edit::insert_document(listed, &documents(listed)[0], &podlab_manifest::object! { "kind": "B" }),
            None
        );
    }
}
