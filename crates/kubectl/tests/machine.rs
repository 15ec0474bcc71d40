//! What transcripts cannot show: podlab's own refusals, completion, and survival of any command line.

use std::collections::BTreeMap;

use api::{Kind, Request, Response, Server, Status, Verb};
use manifest::{Value, list, object};
use podlab_kubectl::{Environment, FileError, Kubectl, Step, complete, kubeconfig};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

/// Every kind has two objects, and there is one CustomResourceDefinition.
#[derive(Default)]
struct World {
    is_down: bool,
    files: BTreeMap<String, Vec<u8>>,
    writes: usize,
    output: String,
}

impl World {
    fn new() -> Self {
        let config = ("/root/.kube/config".into(), kubeconfig("https://172.30.1.2:6443").into_bytes());
        Self { files: BTreeMap::from([config]), ..Self::default() }
    }

    fn run(&mut self, line: &str) -> Step {
        Kubectl::new(&words(line)).run(self)
    }
}

fn words(line: &str) -> Vec<String> {
    line.split(' ').map(String::from).collect()
}

fn sample(kind: Kind, name: &str) -> Value {
    let names = object! {"kind": "Widget", "plural": "widgets"};
    let spec = object! {"containers": list![object! {"name": "app"}], "group": "example.com", "names": names};
    let metadata = object! {"name": name, "namespace": "default"};
    object! {"apiVersion": kind.api_version(), "kind": kind.name(), "metadata": metadata, "spec": spec}
}

impl Server for World {
    fn request(&mut self, request: Request) -> Result<Response, Status> {
        let kind = request.kind;
        self.writes += usize::from(!matches!(request.verb, Verb::Get | Verb::List | Verb::Watch));
        Ok(Response::from(match request.verb {
            Verb::List if kind == Kind::CUSTOM_RESOURCE_DEFINITION => {
                object! {"items": list![sample(kind, "widgets.example.com")]}
            }
            Verb::List => object! {"items": list![sample(kind, "api"), sample(kind, "web")]},
            _ => sample(kind, &request.name),
        }))
    }

    fn serves(&self, _kind: Kind) -> bool {
        true
    }
}

impl Environment for World {
    fn server(&mut self) -> Option<&mut dyn Server> {
        if self.is_down { None } else { Some(self) }
    }

    fn now(&self) -> i64 {
        0
    }

    fn variable(&self, name: &str) -> Option<String> {
        (name == "HOME").then(|| "/root".into())
    }

    fn read(&mut self, path: &str) -> Result<Vec<u8>, FileError> {
        self.files.get(path).cloned().ok_or(FileError::NotFound)
    }

    fn list(&mut self, _path: &str) -> Option<Vec<String>> {
        None
    }

    fn write(&mut self, path: &str, content: &[u8]) -> Result<(), FileError> {
        self.files.insert(path.into(), content.into());
        Ok(())
    }

    fn remove(&mut self, path: &str) {
        self.files.remove(path);
    }

    fn stdout(&mut self, text: &str) {
        self.output += text;
    }

    fn stderr(&mut self, text: &str) {
        self.output += text;
    }

    fn input_is_terminal(&self) -> bool {
        false
    }

    fn speaks_korean(&self) -> bool {
        false
    }
}

#[test]
fn what_is_real_but_missing_says_so_and_changes_nothing() {
    for (line, what) in [
        ("cp web:/a b", "kubectl cp"),
        ("certificate approve jane", "kubectl certificate approve"),
        ("apply --server-side -f widget.yaml", "kubectl apply --server-side"),
        ("delete -k base", "kubectl delete --kustomize"),
        ("create -f https://example.com/pod.yaml", "kubectl create -f URL"),
        ("get cs", "kubectl get componentstatuses"),
        ("scale deploy web --replicas=2 --timeout=1m", "kubectl scale --timeout"),
        ("get pod web -o go-template={{1|printf`%x`}}", "go-template printf %x"),
        ("get widgets", "widgets.example.com"),
        ("apply -f widget.yaml", "widgets.example.com"),
    ] {
        let mut world = World::new();
        world.write("widget.yaml", b"{apiVersion: example.com/v1, kind: Widget, metadata: {name: w}}").unwrap();
        assert_eq!(world.run(line), Step::NotSimulated(what.into()));
        assert_eq!((world.writes, world.output.as_str()), (0, ""), "{line}");
    }
}

#[test]
fn a_file_past_a_limit_names_it() {
    let mut world = World::new();
    world.write("deep.yaml", format!("a: {}", "[".repeat(300)).as_bytes()).unwrap();
    assert_eq!(world.run("apply -f deep.yaml"), Step::Limit("200 levels".into()));
}

#[test]
fn a_query_past_a_limit_names_it() {
    let doubling = format!("{{{{$a:=`x`}}}}{}", "{{$a=print$a|print$a}}".repeat(30));
    let times = |field, count| format!("[{}]", vec![field; count].join(","));
    let union = times("'*'", 200);
    for (format, limit) in [
        (format!("jsonpath={}", "{range@}".repeat(300)), "200 levels"),
        (format!("jsonpath={{{}}}", union.repeat(4)), "2000000 steps"),
        (format!("jsonpath-as-json={{{}}}", times("'spec'", 200_000)), "16777216 bytes"),
        (format!("go-template={}", "{{if.}}".repeat(300)), "200 levels"),
        (format!("go-template={doubling}"), "16777216 bytes"),
    ] {
        assert_eq!(World::new().run(&format!("get pod web -o {format}")), Step::Limit(limit.into()), "{format}");
    }
}

#[test]
fn without_a_server_only_local_work_succeeds() {
    let mut world = World { is_down: true, ..World::new() };
    assert_eq!(world.run("get pods"), Step::Exit(1));
    assert!(world.output.starts_with("The connection to the server 172.30.1.2:6443 was refused"));
    assert_eq!(world.run("run web --image=nginx --dry-run=client -o yaml"), Step::Exit(0));
}

#[test]
fn a_clone_goes_on_by_itself() {
    let (mut world, mut asking) = (World::new(), Kubectl::new(&words("delete -i pod web")));
    assert_eq!(asking.run(&mut world), Step::ReadInput { line: true });
    let mut declined = asking.clone();
    declined.feed(b"n\n".into());
    assert_eq!((declined.run(&mut world), world.writes), (Step::Exit(0), 0));
    asking.feed(b"y\n".into());
    assert_eq!((asking.run(&mut world), world.writes), (Step::Wait { until: None }, 1));
}

#[test]
fn tab_offers_commands_flags_kinds_and_live_names() {
    for (line, offered) in [
        ("des", "describe"),
        ("rollout re", "restart resume"),
        ("get pods --show-l", "--show-labels"),
        ("run web --dry-run=c", "--dry-run=client"),
        ("get -o ya", "yaml"),
        ("get -n ", "api web"),
        ("get deplo", "deployments"),
        ("-n dev delete pod api ", "web"),
        ("logs deploy/w", "deploy/web"),
        ("exec web -c ", "app"),
        ("explain pod.spec.containers.resi", "pod.spec.containers.resizePolicy"),
        ("exec web -- l", ""),
    ] {
        assert_eq!(complete(&words(line), &mut World::new()).words.join(" "), offered, "{line}");
    }
    assert!(complete(&words("apply -f ma"), &mut World::new()).paths);
}

#[test]
fn no_command_line_panics_or_fails_in_silence() {
    let table = include_str!("../data/commands.txt");
    let mut commands: Vec<(&str, Vec<&str>)> = Vec::new();
    for row in table.lines().map(|row| row.split('|').next().unwrap()) {
        match row.strip_prefix(' ') {
            Some(flag) => commands.last_mut().unwrap().1.push(flag),
            None => commands.push((row, vec!["namespace"])),
        }
    }
    let word = "pod|deploy/web|web|a=b|a-|--|-[a-z]{1,2}|-?[0-9]{1,20}s?|[-a=:,./*{}한 ]{0,8}";
    let line = prop::sample::select(commands).prop_flat_map(move |(path, flags)| {
        let flags = prop::collection::vec((prop::sample::select(flags), prop::option::of(word)), 0..3);
        (Just(path), flags, prop::collection::vec(word, 0..4))
    });
    let config = Config { cases: 3000, failure_persistence: None, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let outcome = runner.run(&line, |(path, flags, operands)| {
        let flags = flags.iter().map(|(flag, value)| {
            format!("--{flag}{}", value.iter().flat_map(|value| ["=", value]).collect::<String>())
        });
        let line: Vec<String> = words(path).into_iter().chain(operands).chain(flags).collect();
        let mut world = World::new();
        if Kubectl::new(&line).run(&mut world) == Step::Exit(1) && path != "auth can-i" {
            prop_assert!(!world.output.is_empty());
        }
        complete(&line, &mut world);
        Ok(())
    });
    outcome.unwrap();
}
