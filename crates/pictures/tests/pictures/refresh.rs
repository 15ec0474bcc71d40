//! Refresh.

use view::{Action, Block, Panel, Target};

use crate::pane::Pane;

const EXAMPLE: &str = include_str!("../../../../examples/09-config-refresh.yaml");

fn target(name: &str, part: &str) -> Target {
    Target { namespace: "default".into(), name: name.into(), part: part.into() }
}

fn changed(manifest: &str) -> Pane {
    let mut pane = Pane::new(Panel::Refresh, manifest);
    pane.wait(10);
    pane.act(Action::SetConfigMapValue { target: target("settings", "color"), value: "green".into() });
    pane
}

fn run(pane: &mut Pane, command: &str) {
    pane.act(Action::Terminal(view::TerminalInput::Line(command.into())));
}

#[test]
fn a_volume_follows_at_the_sync_and_the_rest_at_a_restart() {
    let mut pane = changed(EXAMPLE);
    pane.shows("ConfigMap | green | in the API | 0:00 blue → 0:10 green");
    pane.shows("volume | blue | stale, fresh in ");
    pane.wait(60);
    pane.shows("env | blue | stale until a restart");
    pane.shows("volume | green | fresh | 0:00 blue → 0:5");
    pane.shows("subPath | blue | stale until a restart");
    pane.shows("app's own copy | blue | stale until the app rereads");
    pane.fits();
    pane.act(Action::RestartContainer(target("web", "app")));
    pane.wait(5);
    pane.shows("Every copy in app of web is fresh");
    pane.shows("app's own copy | green | fresh");
    pane.shows("The container restarted at 1:1");
    pane.shows("0:00 blue → 1:11 green");
    pane.wait(20 * 86_400);
    pane.fits();
}

#[test]
fn a_change_at_the_moment_of_a_sync_waits_for_the_next() {
    let mut pane = Pane::new(Panel::Refresh, EXAMPLE);
    pane.act(Action::RestartContainer(target("web", "app")));
    pane.wait(60);
    pane.shows("The kubelet synced at 0:01, 1:01.");
    pane.act(Action::SetConfigMapValue { target: target("settings", "color"), value: "green".into() });
    pane.shows("volume | blue | stale, fresh in 60s");
}

#[test]
fn only_the_apps_own_reading_renews_its_copy() {
    let mut once = changed(EXAMPLE);
    once.wait(60);
    run(&mut once, "kubectl exec web -- cat /etc/settings/color");
    once.wait(5);
    once.shows("app's own copy | blue");

    let command = "mine=$(cat /etc/settings/color); sleep infinity";
    let mut again = changed(&EXAMPLE.replace(command, "cd /etc/settings; while sleep 20; do cat color; done"));
    again.wait(90);
    again.shows("app's own copy | green | fresh");
    changed(&EXAMPLE.replace(command, "sleep infinity")).shows("no read seen");
}

#[test]
fn a_deleted_source_is_not_said_to_arrive() {
    let mut pane = Pane::new(Panel::Refresh, EXAMPLE);
    run(&mut pane, "kubectl delete cm settings");
    pane.wait(120);
    pane.shows("ConfigMap | (absent)");
    pane.shows("volume | blue | stale: the key is gone");
}

#[test]
fn an_immutable_source_that_is_replaced_never_arrives() {
    let mut pane = Pane::new(Panel::Refresh, &EXAMPLE.replace("\ndata:", "\nimmutable: true\ndata:"));
    run(&mut pane, "kubectl delete cm settings; kubectl create cm settings --from-literal=color=red");
    pane.wait(120);
    pane.shows("ConfigMap | red");
    pane.shows("volume | blue | stale: an immutable source is not watched");
}

#[test]
fn a_secrets_values_are_only_numbered() {
    let secret = EXAMPLE
        .replace("ConfigMap", "Secret")
        .replace("\ndata:", "\nstringData:")
        .replace("configMapKeyRef", "secretKeyRef")
        .replace("configMap: {name", "secret: {secretName");
    let mut pane = Pane::new(Panel::Refresh, &secret);
    pane.act(Action::SetSecretValue { target: target("settings", "color"), value: "hunter2".into() });
    pane.shows("Secret | value 2");
    pane.shows("env | value 1 | stale until a restart");
    let all = format!("{:?}", pane.blocks);
    assert!(!all.contains("hunter2") && !all.contains("blue"));
}

#[test]
fn without_a_reader_it_offers_the_example() {
    let pane = Pane::new(Panel::Refresh, "");
    let [Block::Callout { buttons, .. }] = &pane.blocks[..] else { panic!("{:?}", pane.blocks) };
    assert_eq!(buttons[0].command, view::Command::Load(EXAMPLE.into()));
}
