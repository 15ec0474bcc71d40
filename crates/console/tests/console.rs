//! The terminal and the playground show one cluster.

use session::Worker;
use view::{Action, Block, Reply, Request, Screen, Terminal, TerminalInput};

const QUOTA: &str = include_str!("../../../examples/06-quota-refuses-a-replica.yaml");
const PENDING: &str = include_str!("../../../examples/13-pending.yaml");

fn start(text: &str) -> Worker {
    let mut worker = Worker::new(Some(podlab_console::new));
    worker.handle(Request::Load { revision: 1, text: text.into() });
    worker
}

fn send(worker: &mut Worker, request: Request) -> (Terminal, Screen) {
    let replies = worker.handle(request);
    let found = if let [Reply::Terminal(terminal), Reply::Screen(screen)] = &replies[..] {
        Some((terminal.clone(), *screen.clone()))
    } else {
        None
    };
    assert!(found.is_some(), "{replies:?}");
    found.unwrap_or_default()
}

fn run(worker: &mut Worker, line: &str) -> (Terminal, Screen) {
    send(worker, Request::Act(Action::Terminal(TerminalInput::Line(line.into()))))
}

fn output(terminal: &Terminal) -> String {
    terminal.output.iter().map(|chunk| chunk.text.as_str()).collect()
}

fn why(terminal: &Terminal) -> String {
    let blocks = terminal.output.iter().flat_map(|chunk| &chunk.why).flat_map(|why| why.body.iter().flatten());
    blocks.filter_map(|block| if let Block::Paragraph(text) = block { Some(text.to_string()) } else { None }).collect()
}

#[test]
fn kubectl_finds_the_text_already_applied_and_the_file_follows_both_ways() {
    let mut worker = start(QUOTA);
    let (terminal, screen) = run(&mut worker, "kubectl apply -f manifest.yaml");
    assert!(
        output(&terminal).ends_with("resourcequota/team unchanged\ndeployment.apps/web unchanged\n"),
        "{terminal:?}"
    );
    assert!(screen.status.live);

    let (_, screen) = run(&mut worker, "sed -i 's/replicas: 3/replicas: 2/' manifest.yaml");
    assert_eq!(screen.text, Some(QUOTA.replace("replicas: 3", "replicas: 2")));
    worker.handle(Request::SetText { revision: 2, text: "# typed\n".into() });
    assert!(output(&run(&mut worker, "cat manifest.yaml").0).ends_with("# typed\n"));
}

#[test]
fn errors_and_unhealthy_statuses_say_why() {
    let (terminal, _) = run(&mut start(QUOTA), "kubectl run extra --image=nginx");
    assert!(why(&terminal).contains("every container must state"), "{terminal:?}");

    let mut worker = start(PENDING);
    assert!(why(&run(&mut worker, "kubectl get pods").0).contains("The pod needs cpu 5, and the node has 4 free"));
    assert!(why(&run(&mut worker, "kubectl get pod big -n kube-system").0).contains("Add -n default"));
    assert_eq!(why(&run(&mut worker, "kubectl get daemonset agent").0), "");
}

#[test]
fn what_the_terminal_makes_gets_a_card_until_it_is_undone() {
    let mut worker = start("");
    let (_, screen) = run(&mut worker, "kubectl create deployment web --image=nginx --replicas=2");
    assert_eq!(
        screen.results.cards.iter().map(|card| card.id.as_str()).collect::<Vec<_>>(),
        ["Deployment/default/web"]
    );
    send(&mut worker, Request::Act(Action::Advance { millis: 1000 }));
    let (terminal, screen) = send(&mut worker, Request::Undo);
    assert!(terminal.clear && terminal.output.is_empty() && screen.results.cards.is_empty() && !screen.status.live);
}

#[test]
fn a_replay_of_merged_ticks_prints_the_same() {
    let mut worker = start(QUOTA);
    let mut live = output(
        &run(&mut worker, "kubectl scale deploy web --replicas=1; for i in 1 2; do sleep 2; kubectl get pods; done").0,
    );
    for _ in 0..20 {
        live += &output(&send(&mut worker, Request::Act(Action::Advance { millis: 250 })).0);
    }
    let saved = worker.session().save();
    assert_eq!(Worker::new(None).handle(Request::Open(saved.clone())), [Reply::NeedsFullWorker]);
    let mut second = start("");
    assert_eq!(output(&send(&mut second, Request::Open(saved.clone())).0), live);
    assert_eq!(second.session().save(), saved);
}

#[test]
fn a_buttons_command_runs_beside_a_busy_terminal_and_takes_typed_words_as_arguments() {
    let mut worker = start(PENDING);
    run(&mut worker, "sleep 600");
    let mut press = |command: &str, value: &str| {
        send(&mut worker, Request::Act(Action::Run { command: command.into(), value: value.into() }));
    };
    press("sleep 5; echo late", "");
    press("echo", "a=b $(date);ls");
    let seen = |worker: &Worker| -> Vec<_> {
        worker.session().errands().iter().map(|errand| (errand.output.clone(), errand.is_running)).collect()
    };
    assert_eq!(seen(&worker), [(String::new(), true), ("a=b $(date);ls\n".into(), false)]);
    send(&mut worker, Request::Act(Action::Advance { millis: 5000 }));
    assert_eq!(seen(&worker)[0], ("late\n".into(), false));
}

#[test]
fn the_shells_and_kubectls_own_errors_say_why() {
    let mut worker = start(include_str!("../../../examples/09-config-refresh.yaml"));
    for (line, expected) in [
        ("kubeclt get pods", "no folder in $PATH has a program of that name. Did you mean kubectl?"),
        ("cat manifest.yml", "The folder /root has nothing called manifest.yml. Did you mean manifest.yaml?"),
        ("echo > new/file", "The folder /root has nothing called new. It holds manifest.yaml."),
        ("cd /ect", "Did you mean etc?"),
        ("ls | | wc", "The shell cannot have | at this place"),
        ("kubectl logs <pod>", "If <NAME> stands for a value"),
        ("bash -c 'echo \"open'", "before the closing \""),
        ("kubectl aply -f manifest.yaml", "kubectl has no command called aply. Did you mean apply?"),
        ("kubectl pods", "as in kubectl get pods"),
        ("kubectl rollout again deploy/web", "It has history, pause"),
        ("kubectl get pods --namepsace=x", "kubectl get has no flag --namepsace. Did you mean --namespace?"),
        ("kubectl exec web ls -l", "go after --"),
        ("kubectl get pods -n", "--namespace needs a value"),
        ("kubectl scale deploy web --replicas=two", "whole number"),
        ("kubectl run x", "kubectl run needs something"),
        ("kubectl delete pod", "kubectl delete needs something"),
        ("kubectl get deploymnets", "Did you mean deployments?"),
        ("kubectl describe web", "Put its type first: pod/web"),
        ("kubectl apply -f manifets.yaml", "Did you mean manifest.yaml?"),
        ("kubectl create configmap c --from-file=/none", "The folder / has nothing called none"),
        ("printf 'a: 1\\nb:\\n\\tc: 2\\n' | kubectl apply -f -", "On line 3: a tab is used"),
        ("echo '{apiVersion: v1, kind: Deployment}' | kubectl apply -f -", "Its apiVersion is apps/v1"),
        ("kubectl logs wbe", "The cluster has no Pod called wbe. Did you mean web?"),
        ("kubectl exec web -- sh -c nosuch", "This container's image has no program called nosuch"),
        ("ssh node01 cat /none", "The folder / has nothing called none"),
    ] {
        let (terminal, _) = run(&mut worker, line);
        assert!(why(&terminal).contains(expected), "{line}: {}\n{}", why(&terminal), output(&terminal));
    }
    for quiet in ["cat none 2>/dev/null; echo failed >&2", "echo 'bash: x: command not found' >&2"] {
        assert_eq!(why(&run(&mut worker, quiet).0), "");
    }
    worker.handle(Request::SetLanguage { language: view::Language::Korean, messages: None });
    assert_eq!(why(&run(&mut worker, "kubectl aply").0), "kubectl에는 aply 명령이 없습니다. 혹시 apply입니까?");
}
