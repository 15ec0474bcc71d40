//! Resize.

use view::Panel;

use crate::pane::Pane;

const EXAMPLE: &str = include_str!("../../../../examples/21-resize.yaml");

#[test]
fn both_ways_are_foretold_without_touching_the_cluster_and_then_happen_so() {
    let mut pane = Pane::new(Panel::Resize, EXAMPLE);
    pane.press("Twice the CPU: 2");
    pane.shows("with no restart. It stays the same pod");
    pane.shows("The template of Deployment api is unchanged");
    pane.shows("3 pods are replaced in");
    pane.shows("with at most 4 at once");
    pane.shows("Actual | request 1 · limit 2 | request 256Mi · limit 512Mi");
    assert!(!pane.worker.session().is_live());
    pane.fits();

    pane.press("Resize in place");
    pane.wait(3);
    pane.shows("Allocated | request 2 | request 256Mi\nActual | request 2 · limit 2");
    pane.shows("The pod has these amounts already.");
    pane.shows("3 pods are replaced in");
    pane.press("Roll it out");
    pane.wait(90);
    pane.shows("The template has these amounts already.");
}

#[test]
fn a_deferred_or_infeasible_resize_stops_at_desired() {
    let mut pane = Pane::new(Panel::Resize, EXAMPLE);
    pane.press("More than is free: 6");
    pane.shows("The resize is Deferred: it needs 6 of cpu, and others hold 4 of the node's 8.");
    pane.shows("the rollout is not over. Old pods gone: 0. No node fits");
    pane.press("Resize in place");
    pane.shows("Desired | request 6 · limit 6");
    pane.shows("Allocated | request 1 |");
    pane.shows("Node didn't have enough resource: cpu, requested: 6000, used: 4000, capacity: 8000");
    pane.fits();

    pane.press("More than the node has: 10");
    pane.press("Resize in place");
    pane.shows("Node didn't have enough capacity: cpu, requested: 10000, capacity: 8000");
    pane.shows("Actual | request 1 · limit 2");
    pane.fits();
}

#[test]
fn a_resize_policy_restarts_the_container() {
    let mut pane = Pane::new(Panel::Resize, EXAMPLE);
    pane.press("Twice the memory: 512Mi");
    pane.shows("restarts, as its resizePolicy asks");
    pane.shows("new amounts | 1\n");
}

#[test]
fn what_cannot_be_done_says_why() {
    let mut pane = Pane::new(Panel::Resize, EXAMPLE);
    pane.choose("resize:requests.cpu", "two");
    pane.shows("two is not an amount");
    pane.choose("resize:requests.cpu", "2");
    pane.choose("resize:requests.memory", "512Mi");
    pane.shows("Pod QOS Class may not change as a result of resizing");
    pane.shows("3 pods are replaced in");
    Pane::new(Panel::Resize, "").shows("Resizing needs a running pod.");
}
