//! What the examples teach, and what their buttons do.

use view::{Block, Panel, Request, Tone};

use crate::page::{Page, example};

const LESSONS: [(&str, &str); 24] = [
    (
        "web Running",
        "cpu: 1, from migrate. The peak comes while migrate starts. Once the pod runs, it needs only 350m.",
    ),
    (
        "limits-only Running, one-differs Running, nothing-set Running",
        "QoS: Burstable: in app, memory request 128Mi ≠ limit 256Mi.",
    ),
    ("shop Running", "cpu: proxy 200m + migrate 600m = 800m."),
    ("defaults Accepted, web Running", "Effective requests: cpu 300m · memory 128Mi"),
    ("web Rejected, defaults Accepted", "The cpu request 700m is above its limit 500m (from LimitRange defaults)."),
    (
        "web Pods refused, team Accepted",
        "pod 3 of 3 is refused. It needs 400m of requests.cpu, and ResourceQuota team has only 200m left of 1.",
    ),
    ("states-nothing Rejected, team Accepted, states-memory Running", "must specify requests.memory for: app"),
    ("web Running, defaults Accepted", "LimitRange defaults is written below Pod web"),
    ("settings Accepted, web Running", "Config: env fresh · volume fresh · subPath fresh"),
    ("base Accepted, login Accepted, web Running", "Config: env fresh"),
    (
        "by-env CreateContainerConfigError, by-volume ContainerCreating",
        "It needs Secret login, which is not in the text.",
    ),
    ("wrong-unit Rejected, misspelt Rejected, login Rejected", "512MB has a unit that Kubernetes does not know."),
    ("big Pending, agent Accepted", "The pod needs cpu 5, and the node has 4 free"),
    ("batch Pending, urgent Accepted, checkout Running", "Pods ready: 2 of 3."),
    ("hungry OOMKilled", "above its limit of 100Mi, and was killed"),
    ("shared Running", "QoS: Guaranteed"),
    ("web Running", "simulated use: cpu 300m"),
    ("api Running, batch Running", "Burstable"),
    ("cache Running, database Running, scratch Running", "BestEffort"),
    ("agent Accepted, web Accepted, worker Accepted", "Burstable"),
    ("api Accepted, neighbour Accepted", "Burstable"),
    ("db Accepted, web Running, deployer Accepted, ci-deploys Accepted, support-views Accepted", "in base64"),
    ("reports Accepted", "Burstable"),
    ("shop Pending, logs Accepted, cache Running", "Insufficient cpu"),
];

#[test]
fn each_example_teaches_its_lesson() {
    let listed: Vec<serde_json::Value> = serde_json::from_str(include_str!("../../../../examples/index.json")).unwrap();
    assert_eq!(listed.len(), LESSONS.len());
    for (position, (badges, lesson)) in LESSONS.iter().enumerate() {
        let page = Page::new(&example(position + 1));
        assert_eq!(page.badges(), *badges);
        page.shows(lesson);
        assert!(
            ["en", "ko"]
                .iter()
                .all(|language| ["title", "about"].iter().all(|text| listed[position][language][text].is_string()))
        );
    }
}

#[test]
fn a_disk_limit_is_said_not_to_evict() {
    let mut page = Page::new(&example(17));
    page.replace("cpu: 300m", "ephemeral-storage: 1Gi");
    page.shows("Eviction for passing the ephemeral-storage limit is not simulated.");
}

#[test]
fn each_way_to_fit_a_quota_does_fit() {
    for (button, written) in
        [("Lower it", "cpu: 333m"), ("Set replicas to 2", "replicas: 2"), ("Raise the quota team", "1200m")]
    {
        let mut page = Page::new(&example(6));
        page.press(button);
        assert!(page.text.contains(written), "{}", page.text);
        assert_eq!(page.badges(), "team Accepted, web Accepted");
    }
}

#[test]
fn a_number_leads_to_its_line_through_wide_characters() {
    let page = Page::new(&format!("# 한글 🙂\n{}", example(5)));
    let pieces = page.card("web").verdict.0.iter().filter(|piece| piece.text.ends_with("00m"));
    let lines: Vec<_> = pieces.flat_map(|piece| &piece.spans).map(|span| page.covered(*span)).collect();
    assert_eq!(lines, ["cpu: 700m", "cpu: 500m"]);
}

#[test]
fn the_qos_button_makes_it_guaranteed() {
    let mut page = Page::new(&example(1));
    assert!(page.button("Make it Guaranteed").is_none(), "a closed section has no body");
    page.open("Pod/default/web:qos");
    page.press("Make it Guaranteed");
    page.shows("QoS: Guaranteed");
}

#[test]
fn filled_in_fields_name_their_author() {
    let mut page = Page::new(&example(4));
    page.open("Pod/default/web:stored");
    page.shows("spec.containers[0].resources.requests[cpu] | – | 300m | copied from the limit");
    page.shows("spec.containers[0].resources.requests[memory] | – | 128Mi | from LimitRange defaults");
    assert!(page.screen.notes.iter().any(|note| note.text == "+ requests.cpu 300m (copied from the limit)"));
}

#[test]
fn a_late_policy_moves_up() {
    let mut page = Page::new(&example(8));
    page.shows("QoS: BestEffort");
    page.press("Move it up");
    page.shows("QoS: Guaranteed");
}

#[test]
fn stubs_hold_the_referenced_keys() {
    let mut page = Page::new(&example(11));
    page.press("Add a stub");
    page.press("Add a stub");
    assert_eq!(page.badges(), "login Accepted, by-env Running, settings Accepted, by-volume Running");
}

#[test]
fn a_refused_pod_still_has_its_class_and_requests() {
    let mut page = Page::new(&example(14).split_once("---\n").unwrap().1.replace("replicas: 3", "replicas: 0"));
    assert_eq!(page.card("checkout").badge, "Rejected");
    page.shows("Effective requests: cpu 4");
    page.shows("Effective requests: cpu 6");
    page.press("Add a stub");
    assert_eq!(page.card("checkout").badge, "Running");
}

#[test]
fn a_controller_tries_again_when_the_account_comes_below() {
    let deployment = example(6)
        .split_once("---\n")
        .unwrap()
        .1
        .replace("      containers:", "      serviceAccountName: robot\n      containers:");
    let page =
        Page::new(&format!("{deployment}---\napiVersion: v1\nkind: ServiceAccount\nmetadata: {{name: robot}}\n"));
    page.shows("All 3 pods are running.");
    Page::new(&deployment.replace("serviceAccountName", "priorityClassName"))
        .shows("every pod that it makes is refused. The pod names PriorityClass robot");
}

#[test]
fn common_mistakes_have_fixes() {
    let mut page = Page::new(&example(12));
    while let Some(fix) = page.screen.diagnostics.iter().find_map(|diagnostic| diagnostic.fixes.first().cloned()) {
        page.press(&fix.label);
    }
    assert_eq!(page.badges(), "wrong-unit Running, misspelt Running, login Accepted");
}

#[test]
fn later_entries_win_and_secret_values_are_marked() {
    let mut page = Page::new(&example(10));
    page.open("Pod/default/web:config");
    page.shows("LEVEL | debug | written in the pod");
    page.shows("PASSWORD | •••••• | Secret login, key PASSWORD");
    page.open("Secret/default/login:stored");
    assert!(!page.words().contains("practice-only") && !page.words().contains("cHJhY3RpY2"));
}

#[test]
fn many_objects_put_the_refusal_first_and_fold_the_rest() {
    let routine: String = (0..30)
        .map(|number| format!("apiVersion: v1\nkind: ServiceAccount\nmetadata: {{name: a{number}}}\n---\n"))
        .collect();
    let mut page =
        Page::new(&format!("{}---\n{routine}{}", example(1), example(7).replace("memory: 1Gi", "memory: 2Gi")));
    assert_eq!(page.badges(), "states-nothing Rejected, web Running, team Accepted, states-memory Running");
    page.shows("34 objects: 1 refused · 33 fine");
    assert!(
        page.card("web").body.is_none()
            && page.card("web").verdict.to_string().contains("Burstable · cpu 1 · memory 256Mi")
    );
    page.press("Show them");
    assert_eq!(page.screen.results.cards.len(), 34);
}

#[test]
fn every_warning_event_has_its_why() {
    for number in [6, 11, 13, 15] {
        let mut page = Page::new(&example(number));
        page.send(Request::ShowPanel(Some(Panel::Events)));
        let [Block::Table(table)] = &page.screen.panel[..] else { panic!("{:?}", page.screen.panel) };
        let warnings: Vec<_> = table.rows.iter().filter(|row| row[1].tone == Tone::Warning).collect();
        assert!(!warnings.is_empty() && warnings.iter().all(|row| row[3].buttons.len() == 1), "{warnings:?}");
    }
}

#[test]
fn a_worker_without_pictures_hands_over() {
    let replies = podlab_session::Worker::new(None).handle(Request::ShowPanel(Some(Panel::Nodes)));
    assert_eq!(replies, [view::Reply::NeedsFullWorker]);
}
