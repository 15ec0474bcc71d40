#![cfg(test)]

use manifest::{edit, paste};
use podlab_assist::{complete, hints, hover, repair};

const POD: &str = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: a\nspec:\n  containers:\n  - name: a\n";

/// The name of the only mistake, and the text once it is fixed, which must then be free of hints.
fn fixed(text: &str) -> (String, Option<String>) {
    let hints_of = |text: &str| hints(text, &paste::read(text).documents.remove(0).unwrap());
    let [hint] = &hints_of(text)[..] else { panic!("{text}: {:?}", hints_of(text)) };
    let after = hint.fix.as_ref().map(|edits| edit::apply(text, edits));
    after.iter().for_each(|after| assert_eq!(hints_of(after), [], "{after}"));
    (format!("{:?}", hint.mistake).split(' ').next().unwrap().into(), after)
}

#[test]
fn mistakes_in_a_container_are_fixed_in_place() {
    for (mistake, before, after) in [
        ("WrongUnit", "resources: {limits: {memory: 512MB}} # c", "resources: {limits: {memory: 512Mi}} # c"),
        ("WrongUnit", "resources: {limits: {cpu: '0,5'}}", "resources: {limits: {cpu: '0.5'}}"),
        ("MilliBytes", "resources: {limits: {memory: 400m}}", "resources: {limits: {memory: 400Mi}}"),
        ("TinyMemory", "resources: {limits: {memory: 512}}", "resources: {limits: {memory: 512Mi}}"),
        ("HugeCpu", "resources: {limits: {cpu: 500}}", "resources: {limits: {cpu: 500m}}"),
        (
            "RequestAboveLimit",
            "resources: {requests: {cpu: 2}, limits: {cpu: 1}}",
            "resources: {requests: {cpu: 2}, limits: {cpu: 2}}",
        ),
        ("Misspelt", "resources: {request: {cpu: 1}}", "resources: {requests: {cpu: 1}}"),
        ("Misspelt", "resources: {limits: {mem: 1Gi}}", "resources: {limits: {memory: 1Gi}}"),
        ("Misspelt", "ports: [{port: 80}]", "ports: [{containerPort: 80}]"),
        ("WrongCase", "imagepullpolicy: Always", "imagePullPolicy: Always"),
        ("WrongCase", "imagePullPolicy: always", "imagePullPolicy: Always"),
        ("Misplaced", "limits: # c\n      cpu: 1", "resources:\n      limits: # c\n        cpu: 1"),
        ("Misplaced", "resources:\n      limits:\n      cpu: 1", "resources:\n      limits:\n        cpu: 1"),
        ("Misplaced", "nodeSelector: {a: b}\n    tty: true", "tty: true\n  nodeSelector: {a: b}"),
        ("NeedsQuotes", "env: [{name: A, value: 0644}]", "env: [{name: A, value: \"0644\"}]"),
        ("NeedsQuotes", "args:\n    - echo a: b", "args:\n    - \"echo a: b\""),
        ("NeedsNoQuotes", "ports: [{containerPort: \"80\"}]", "ports: [{containerPort: 80}]"),
        ("MissingDash", "env:\n      name: A # c\n      value: b", "env:\n      - name: A # c\n        value: b"),
        ("ExtraDash", "resources:\n    - limits: {cpu: 1}", "resources:\n      limits: {cpu: 1}"),
        ("NeedsList", "command: sleep 5", "command:\n    - sleep\n    - \"5\""),
    ] {
        assert_eq!(fixed(&format!("{POD}    {before}\n")), (mistake.into(), Some(format!("{POD}    {after}\n"))));
    }
}

#[test]
fn mistakes_in_an_object_are_fixed_in_place() {
    const DEPLOYMENT: &str = "apiVersion: apps/v1\nkind: Deployment\nspec:\n  selector: {matchLabels: {a: b}}\n  template: {metadata: {labels: {a: b}}}\n";
    const SECRET: &str = "apiVersion: v1\nkind: Secret\ndata: {a: cGFzc3dvcmQ=}\n";
    for (mistake, right, part, wrong) in [
        ("OldApiVersion", DEPLOYMENT, "apps/v1", "extensions/v1beta1"),
        ("WrongCase", DEPLOYMENT, "Deployment", "deployment"),
        ("WrongCase", DEPLOYMENT, "apiVersion", "apiversion"),
        ("SelectorMismatch", DEPLOYMENT, "{labels: {a: b", "{labels: {a: c"),
        ("PlainSecret", SECRET, "cGFzc3dvcmQ=", "password"),
    ] {
        assert_eq!(fixed(&right.replace(part, wrong)), (mistake.into(), Some(right.into())));
    }
}

#[test]
fn an_unclear_intent_gets_no_fix() {
    assert_eq!(fixed(&format!("{POD}    colour: red\n")), ("UnknownField".into(), None));
    assert_eq!(fixed(&format!("{POD}    command: a && b\n")), ("NeedsList".into(), None));
    assert_eq!(fixed(&format!("{POD}    name: b\n")), ("DuplicateKey".into(), None));
}

#[test]
fn broken_text_is_repaired() {
    let right = format!("a: 1\n---\n{POD}    image: \"a: b\"\n    tty: true\n");
    for (part, wrong) in [
        ("\n  name", "\n\tname"),
        ("    tty", "\t\ttty"),
        ("    tty", "   tty"),
        ("    tty", "     tty"),
        ("tty: ", "tty:"),
        ("tty: ", "tty "),
        ("\"a: b\"", "a: b"),
        ("\"a: b\"", "\"a: b"),
        ("\"a: b\"", "“a: b”"),
    ] {
        let text = right.replace(part, wrong);
        let error = paste::read(&text).documents.remove(1).unwrap_err();
        assert_eq!(
            repair(&text, &error).map(|edits| edit::apply(&text, &edits)).as_ref(),
            Some(&right),
            "{wrong:?}: {error:?}"
        );
    }
}

/// What is inserted for each offer at the `@`.
fn offers(text: &str) -> Vec<String> {
    complete(&text.replace('@', ""), text.find('@').unwrap()).items.into_iter().map(|item| item.insert).collect()
}

#[test]
fn completion_follows_the_schema_in_unfinished_text() {
    let in_container = offers(&format!("{POD}    ima@\n    env: [\n"));
    assert!(in_container.contains(&"image: ".into()) && in_container.contains(&"resources:\n      ".into()));
    assert!(!in_container.contains(&"name: ".into()));
    assert!(offers(&format!("{POD}  @")).contains(&"volumes:\n  - ".into()));
    assert!(offers(&format!("{POD}    ports:\n      @")).contains(&"- containerPort: ".into()));
    assert_eq!(offers(&format!("{POD}    imagePullPolicy: A@")), ["Always", "IfNotPresent", "Never"]);
    assert_eq!(offers("resources: {limits: {cpu: 1, @}}"), ["memory: ", "ephemeral-storage: "]);
    assert_eq!(offers("apiVersion: batch/v1\nkind: @"), ["CronJob", "Job"]);
    assert_eq!(offers(&format!("{POD}---\napiVersion: @\nkind: Deployment")), ["apps/v1"]);
    assert!(offers("kind: PersistentVolumeClaim\nspec:\n  accessModes:\n  - @").contains(&"ReadWriteOnce".into()));
    assert_eq!(offers(&format!("{POD}    args:\n    - |\n      @\n")), [""; 0]);
    assert_eq!(offers(&format!("{POD}    # @\n")), [""; 0]);
}

#[test]
fn hover_finds_the_field_and_its_description() {
    let text = format!("{POD}  - ports:\n    - containerPort: 80\n");
    let found = hover(&text, text.find("Port:").unwrap()).unwrap();
    assert_eq!(found.path.to_string(), "spec.containers[1].ports[0].containerPort");
    assert_eq!((found.span.of(&text), found.type_name.as_str(), found.required), ("containerPort", "integer", true));
    assert!(
        api::schema::describe(api::schema::DESCRIPTIONS, &found.key).unwrap().starts_with("Number of port to expose")
    );
}

#[test]
fn any_text_with_a_character_missing_is_answered_with_edits_that_fit() {
    let whole =
        format!("{POD}    env: [{{name: é, value: 1}}] # c\n    limits:\n      memory: 1GB\n    args:\n    - \"한\"\n");
    for (at, missing) in whole.char_indices() {
        let text = format!("{}{}", &whole[..at], &whole[at + missing.len_utf8()..]);
        let mut spans = vec![complete(&text, at).span];
        spans.extend(hover(&text, at).map(|found| found.span));
        for document in paste::read(&text).documents {
            let fixes = match document {
                Ok(document) => hints(&text, &document).into_iter().filter_map(|hint| hint.fix).collect(),
                Err(error) => Vec::from_iter(repair(&text, &error)),
            };
            spans.extend(fixes.iter().flatten().map(|edit| edit.span));
        }
        assert!(spans.iter().all(|span| text.get(span.start..span.end).is_some()), "{text}");
    }
}
