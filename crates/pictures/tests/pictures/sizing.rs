//! Sizing.

use api::{Kind, Object};
use view::Panel;

use crate::pane::Pane;

const GUESS: &str = include_str!("../../../../examples/23-right-sizing.yaml");
const FULL: &str = include_str!("../../../../examples/24-divide-a-node.yaml");
const POD: &str = include_str!("../../../../examples/17-throttling.yaml");

/// The effective requests of the ready pods whose names start so.
fn ready(pane: &Pane, prefix: &str) -> Vec<String> {
    let pods = pane.worker.session().cluster().store.list(Kind::POD, "default");
    let pods = pods.filter(|pod| pod.name().starts_with(prefix) && pod.has_condition("Ready") && !pod.is_terminating());
    pods.map(|pod| session::amounts(&api::resources::requests(pod)).to_string()).collect()
}

#[test]
fn a_recorded_curve_gives_its_median_and_peak() {
    let mut pane = Pane::new(Panel::Sizing, GUESS);
    pane.press("Watch 10 more minutes");
    pane.shows("requests.cpu | usual 200m × 1.3 = 260m | 2");
    pane.shows("limits.cpu | peak 1000m × 1.5 = 1500m | not set");
    pane.fits();
    pane.press("Apply to Deployment reports");
    assert!(ready(&pane, "reports")[0].starts_with("cpu 260m"));
}

#[test]
fn the_policies_of_the_workloads_namespace_are_named_as_left_out() {
    let mut pane = Pane::new(Panel::Sizing, GUESS);
    pane.run("kubectl create quota elsewhere -n kube-public --hard=pods=9");
    assert!(!pane.text().contains("take no account"));
    pane.run("kubectl create quota team --hard=pods=9");
    pane.shows("take no account of ResourceQuota team");
}

#[test]
fn typed_samples_resize_a_live_pod_in_place() {
    let mut pane = Pane::new(Panel::Sizing, POD);
    pane.shows("It was throttled or killed");
    pane.run("true");
    pane.choose("sizing:from", "typed");
    pane.choose("sizing:cpu", "0,5");
    pane.shows("CPU sample 1, 0,5, is not clear");
    pane.choose("sizing:cpu", "100m 0.4 101m");
    pane.choose("sizing:request", "1.5");
    pane.shows("usual 101m × 1.5 = 152m");
    pane.press("Apply to Pod web");
    pane.wait(5);
    pane.shows("Pod web has these values");
    assert_eq!(ready(&pane, "web"), ["cpu 152m · memory 300Mi"]);
    assert!(pane.worker.session().text().contains("cpu: 152m"));
}

#[test]
fn a_resize_that_would_change_the_class_is_not_tried() {
    let mut pane = Pane::new(Panel::Sizing, POD.split("    resources:").next().unwrap());
    pane.run("true");
    pane.shows("would refuse this change to Pod web");
    pane.press("Write it and start fresh");
    assert!(ready(&pane, "web")[0].starts_with("cpu 1300m"));
}

#[test]
fn pasted_rows_find_their_workload_even_outside_the_manifest() {
    let mut pane = Pane::new(Panel::Sizing, POD);
    pane.run("kubectl create deployment api --image=nginx:1.27");
    pane.choose("sizing:from", "top");
    pane.choose("sizing:top", "$ k top pod\napi-7d9c5b6f4-x2k9p 100m 100Mi\napi-7d9c5b6f4-q8w4z 30m 1\n");
    pane.shows("Line 3 was left out: api-7d9c5b6f4-q8w4z 30m 1.");
    pane.press("Apply to Deployment api");
    pane.wait(60);
    assert_eq!(ready(&pane, "api"), ["cpu 130m · memory 130Mi"]);
    pane.choose("sizing:top", &"x".repeat(1_000_001));
    pane.shows("limit of 1 MB");
}

#[test]
fn a_node_is_divided_after_its_other_pods_and_all_replicas_then_run() {
    for is_live in [false, true] {
        let mut pane = Pane::new(Panel::Sizing, FULL);
        if is_live {
            pane.run("true");
        }
        pane.choose("sizing:from", "node");
        pane.shows("DaemonSet pods | − 200m | − 256Mi\nOther pods | − 800m | − 1024Mi");
        pane.shows("÷ 3 = 2100m | ÷ 3 = 9446Mi");
        pane.fits();
        pane.press("Apply to Deployment shop");
        pane.wait(60);
        assert_eq!(ready(&pane, "shop"), ["cpu 2100m · memory 9446Mi"; 3]);
    }
}

#[test]
fn without_headroom_the_scheduler_takes_the_answer_and_not_a_millicore_more() {
    let sidecar =
        "      - {name: proxy, image: 'nginx:1.27', restartPolicy: Always, resources: {limits: {cpu: 250m}}}\n";
    let mut pane =
        Pane::new(Panel::Sizing, &FULL.replace("      - name: migrate", &format!("{sidecar}      - name: migrate")));
    for (id, value) in [("sizing:from", "node"), ("sizing:replicas", "4"), ("sizing:headroom", "0 %")] {
        pane.choose(id, value);
    }
    pane.shows("proxy | 350m | 3936Mi\nmigrate | 1400m | 3936Mi\napp | 1400m | 3936Mi");
    pane.press("Apply to Deployment shop");
    assert_eq!(ready(&pane, "shop"), ["cpu 1750m · memory 7872Mi"; 4]);
    let greedier = pane.worker.session().text().replacen("1400m", "1401m", 1);
    assert_eq!(ready(&Pane::new(Panel::Sizing, &greedier), "shop").len(), 3);
    pane.choose("sizing:replicas", "109");
    pane.shows("takes 110 pods and has 2 others");
}
