//! Nodes.

use view::{Action, Form, Panel, Request, Shape};

use crate::pane::Pane;

const PENDING: &str = include_str!("../../../../examples/13-pending.yaml");
const PREEMPTION: &str = include_str!("../../../../examples/14-preemption.yaml");
const BUSY: &str = include_str!("../../../../examples/20-busy-nodes.yaml");

fn shapes(pane: &Pane) -> Vec<&Shape> {
    pane.drawings().into_iter().flat_map(|drawing| &drawing.shapes).collect()
}

/// The left and right edges of the box with this key.
fn edges(pane: &Pane, key: &str) -> (i32, i32) {
    match shapes(pane).into_iter().find(|shape| shape.key == key) {
        Some(Shape { x, form: Form::Box { width, .. }, .. }) => (*x, x + width),
        other => panic!("{key}: {other:?}"),
    }
}

#[test]
fn a_pending_pod_sticks_out_of_each_node_by_what_is_missing() {
    let mut pane = Pane::new(Panel::Nodes, PENDING);
    pane.shows(
        "big is Pending. It requests 5 of cpu, and the most that one node has free is 4. Together they have 12 free",
    );
    pane.shows("node02 | cpu | 8 | 0 | 8 | 4 | 4 | 0");
    pane.shows("0/3 nodes are available: 3 Insufficient cpu.");
    let [room, held, missing] = ["room", "held", "missing"].map(|part| edges(&pane, &format!("{part}:node02:cpu")));
    let cpu = (room.1 - room.0) / 8;
    assert!((held.0 - room.0 - 4 * cpu).abs() <= 4 && (missing.1 - missing.0 - cpu).abs() <= 1);
    assert_eq!(missing, (room.1, held.1));
    pane.fits();
}

#[test]
fn a_daemon_set_follows_a_new_node_and_the_pending_pod_keeps_its_key_on_the_way_there() {
    let mut pane = Pane::new(Panel::Nodes, PENDING);
    pane.choose("nodes:resource", "cpu");
    pane.send(Request::Toggle { id: "nodes:more".into(), open: true });
    let queued = edges(&pane, "pod:default/big:cpu");
    pane.press("Add a node of 16 CPUs and 64Gi");
    pane.shows("node/node04 created");
    pane.wait(10);
    pane.shows("node04 | cpu | 16 | 0 | 16 | 9 | 7");
    pane.shows("| placed · The DaemonSet agent keeps one pod on each eligible node.");
    assert_ne!(edges(&pane, "pod:default/big:cpu"), queued);
    assert!(!pane.text().contains("is Pending"));
}

#[test]
fn a_node_that_another_filter_rules_out_holds_no_pod_against_its_room() {
    let text = PENDING.replace("  name: big\nspec:\n", "  name: big\nspec:\n  nodeSelector: {disk: ssd}\n");
    let mut pane = Pane::new(Panel::Nodes, &text);
    pane.shows("Each of the 3 nodes is ruled out");
    pane.act(Action::Run { command: "kubectl label node node01".into(), value: "disk=ssd".into() });
    pane.shows("the most that is free on a node that it may use is 4");
    pane.shows("node02 | The node lacks the label disk=ssd.");
    let held: Vec<_> = shapes(&pane).into_iter().filter(|shape| shape.key.starts_with("held:node0")).collect();
    assert!(!held.is_empty() && held.iter().all(|shape| shape.key.contains("node01")));
    pane.fits();
}

#[test]
fn preemption_drain_and_eviction_each_say_who_left_and_why() {
    Pane::new(Panel::Nodes, PREEMPTION).shows("| preempted · It was preempted on node0");

    let mut pane = Pane::new(Panel::Nodes, BUSY);
    pane.shows("node01 | cpu | 8 | 0 | 8 | 6 | 2 | 10 | 3");
    pane.shows("node01 | memory | 32868Mi | 100Mi | 32Gi | 16Gi | 16Gi | 24Gi");
    pane.fits();
    pane.press("Drain");
    pane.wait(40);
    pane.shows("node/node01 drained");
    pane.shows("| evicted · It was evicted through the Eviction API");
    pane.shows("node01 | cpu | 8 | 0 | 8 | 1 | 7");
    pane.shows("node01 | The node is cordoned.");
    pane.shows("node02 | The pod needs cpu 3, and the node has 0 free");
    pane.fits();

    let mut pane = Pane::new(Panel::Nodes, PENDING.replace("cpu: 5", "cpu: 1").as_str());
    let target = view::Target { namespace: "default".into(), name: "big".into(), part: "app".into() };
    pane.act(Action::SetMemoryDemand { target, value: "32800Mi".into() });
    pane.wait(15);
    pane.shows("| evicted · It was evicted: node0");
}

#[test]
fn a_removed_nodes_pods_are_named_until_they_are_collected() {
    let mut pane = Pane::new(Panel::Nodes, BUSY);
    pane.press("Remove");
    pane.shows("bound to a node that does not exist");
    pane.wait(70);
    pane.shows("It was deleted, as its node node01 is gone.");
}

#[test]
fn hundreds_of_nodes_and_pods_take_a_bounded_number_of_shapes() {
    let node = |number| format!("---\napiVersion: v1\nkind: Node\nmetadata: {{name: extra{number:03}}}\n");
    let pods = PREEMPTION.replace("replicas: 3", "replicas: 300").replace("cpu: 6", "cpu: 50m");
    let mut pane = Pane::new(Panel::Nodes, &pods);
    pane.shows("node01 | cpu | 8");
    assert!(shapes(&pane).len() < 150, "{}", shapes(&pane).len());
    pane.act(Action::Apply { text: (0..200).map(node).collect() });
    pane.choose("nodes:node", "node03");
    pane.shows("Nodes: 203.");
    pane.shows("node03 | cpu | 8");
    assert!(shapes(&pane).len() < 203 + 300, "{}", shapes(&pane).len());
    pane.fits();
}

#[test]
fn an_absurd_request_leaves_the_nodes_visible() {
    let mut pane = Pane::new(Panel::Nodes, &PENDING.replace("cpu: 5", "cpu: 9e17"));
    let room = edges(&pane, "room:node01:cpu");
    assert!(room.1 - room.0 > 300, "{room:?}");
    pane.fits();
}
