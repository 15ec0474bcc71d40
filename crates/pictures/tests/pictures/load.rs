use view::{Block, Command, Form, Panel};

use crate::pane::Pane;

const THROTTLING: &str = include_str!("../../../../examples/17-throttling.yaml");
const BY_WEIGHT: &str = include_str!("../../../../examples/18-cpu-by-weight.yaml");
const OUT_OF_MEMORY: &str = include_str!("../../../../examples/15-out-of-memory.yaml");
const EVICTION: &str = include_str!("../../../../examples/19-eviction-order.yaml");

/// Runs the slider's stop, or the verdict's button, whose label holds `option`.
#[track_caller]
fn pick(pane: &mut Pane, slider: &str, option: &str) {
    let buttons: Vec<_> = pane
        .all()
        .into_iter()
        .flat_map(|block| match block {
            Block::Slider(choice) if choice.label == slider => choice.options.clone(),
            Block::Callout { buttons, .. } if slider.is_empty() => buttons.clone(),
            _ => Vec::new(),
        })
        .collect();
    let command = buttons.into_iter().find(|button| button.label.contains(option)).map(|button| button.command);
    let Some(Command::Send(request)) = command else { unreachable!("no {option} in:\n{}", pane.text()) };
    pane.send(request);
}

#[test]
fn a_limit_throttles_on_an_idle_node_until_the_demand_falls() {
    let mut pane = Pane::new(Panel::Load, THROTTLING);
    pane.shows("web wants 1000m of CPU, and its limit is 300m.");
    pane.shows("The node has 7700m idle");
    pane.shows("30 ms of CPU in every 100 ms");
    let lines = pane.drawings().into_iter().flat_map(|it| &it.shapes).flat_map(|it| &it.spans).map(|span| span.line);
    assert_eq!(std::collections::BTreeSet::from_iter(lines), [7, 12, 14].into());
    pane.fits();

    pick(&mut pane, "CPU that web wants", "200m");
    pane.shows("0:00 | 200m | 200m | 100m | 300m | above its request");
    pane.shows("Every container gets the CPU that it wants.");
    pick(&mut pane, "CPU that web wants", "its program");
    pane.shows("web wants 1000m of CPU");
}

#[test]
fn the_line_of_the_present_lies_under_the_captions_of_the_areas() {
    for (example, caption) in [(THROTTLING, "withheld"), (OUT_OF_MEMORY, "waits")] {
        let pane = Pane::new(Panel::Load, example);
        let lane = pane.drawings().into_iter().find(|drawing| drawing.name == "containers").unwrap();
        let place = |part: &str| {
            lane.shapes
                .iter()
                .position(|it| matches!(&it.form, Form::Text { text, .. } if text.contains(part)))
                .unwrap()
        };
        // The line is drawn with its name.
        assert!(place("now") < place(caption));
    }
}

#[test]
fn a_busy_node_is_shared_by_weight_and_what_one_leaves_goes_to_the_other() {
    let mut pane = Pane::new(Panel::Load, BY_WEIGHT);
    pane.shows("api | 3000m | 6000m\nbatch | 1000m | 2000m");
    pane.shows("batch gets 2000m of the 8000m that it wants");
    pane.wait(10);
    pick(&mut pane, "CPU that api wants", "500m");
    pane.shows("0:10 | 8000m | 7500m | 1000m | – | by weight");
    pane.fits();
    pane.choose("load:show", "pod/default/api");
    pane.shows("api | 3000m | 500m\nother pods | 1000m | 7500m");
}

#[test]
fn each_kill_waits_twice_as_long_until_the_demand_fits() {
    let mut pane = Pane::new(Panel::Load, OUT_OF_MEMORY);
    pane.shows("wanted 150Mi of memory, above its limit of 100Mi");
    for wait in ["10s", "20s", "40s"] {
        pane.shows(&format!("The kubelet waits {wait}"));
        pick(&mut pane, "", "Skip to the restart");
    }
    pane.fits();
    pick(&mut pane, "Memory that hungry wants", "64Mi");
    pick(&mut pane, "", "Skip to the restart");
    pane.shows("64Mi | 64Mi | 100Mi | 100Mi | running");
}

#[test]
fn the_pod_furthest_above_its_request_is_evicted_whoever_filled_the_node() {
    let mut pane = Pane::new(Panel::Load, EVICTION);
    pane.shows("cache | 12Gi | 4Gi | 0 | Burstable\nscratch | 2Gi | 0 | 0 | BestEffort\ndatabase | 15Gi");
    pick(&mut pane, "Memory that scratch wants", "fills the node");
    pane.shows("cache ranks first");
    pick(&mut pane, "", "pass");
    pane.shows("cache: It was evicted");
    pane.fits();
    pane.choose("load:view", "memory");
    pane.fits();
}

#[test]
fn the_four_combinations_need_no_manifest_and_follow_their_sliders() {
    let mut pane = Pane::new(Panel::Load, "");
    pane.shows("needs a pod that has started");
    pane.choose("load:view", "compare-cpu");
    pane.shows("No request, no limit | BestEffort | Before: 1500m | After: 49m · by weight | Neighbour: 1950m");
    pane.shows("request = limit | Before: 1000m · throttled | After: 1000m · throttled | Neighbour: 1000m");
    pane.shows("Request and limit | Burstable | Before: 1000m · throttled | After: 666m · by weight");
    pane.shows("Request only | Burstable | Before: 1500m | After: 666m · by weight");
    pane.fits();
    pane.choose("load:neighbour", "twin");
    pane.shows("BestEffort | Before: 1500m | After: 1000m · by weight");

    pane.choose("load:view", "compare-memory");
    pane.shows("BestEffort | Before: 900Mi | After: Evicted");
    pane.shows("Request only | Burstable | Before: 900Mi | After: 900Mi | Neighbour: Evicted");
    pick(&mut pane, "The app wants", "1100Mi");
    pane.shows("Request and limit | Burstable | Before: OOMKilled");
    pane.fits();
}

#[test]
fn many_pods_are_counted_and_not_drawn() {
    let template = "{metadata: {labels: {a: b}}, spec: {containers: [{name: app, image: nginx}]}}";
    let spec = format!("{{replicas: 30, selector: {{matchLabels: {{a: b}}}}, template: {template}}}");
    let text = format!("apiVersion: apps/v1\nkind: Deployment\nmetadata: {{name: web}}\nspec: {spec}");
    let mut pane = Pane::new(Panel::Load, &text);
    pane.shows("22 more pods are not drawn");
    pane.fits();
}
