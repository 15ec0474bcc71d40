//! Fresh and live clusters, undo, and saved workspaces.

use podlab_session::Worker;
use view::{Action, Reply, Request};

use crate::page::{Page, example};

/// Written by release 0.1.0. It must keep opening, and is never regenerated.
const FROZEN: &str = include_str!("workspace-v1.json");

#[test]
fn env_volume_and_sub_path_refresh_in_their_own_ways() {
    let mut page = Page::new(&example(9));
    page.submit("ConfigMap settings, key color", "red");
    page.shows("color | red | blue | blue | blue");
    page.press("Wait 1 minute");
    page.press("Wait 1 minute");
    page.shows("color | red | blue | red | blue");
    page.press("Restart app");
    page.shows("color | red | red | red | red");
    page.send(Request::Undo);
    page.shows("color | red | blue | red | blue");
}

#[test]
fn an_edit_on_a_new_cluster_can_be_tried_on_the_running_pods() {
    let mut page = Page::new(&example(9));
    assert!(page.button("Try it on the running pods").is_none());
    page.replace("blue", "re");
    page.replace("color: re", "color: red");
    page.shows("color | red | red | red | red");
    page.press("Try it on the running pods");
    page.shows("color | red | blue | blue | blue");
    assert!(page.screen.status.live && page.button("Apply as update").is_none());
}

#[test]
fn typing_never_rewrites_history() {
    let mut page = Page::new(&example(9));
    page.submit("ConfigMap settings, key color", "red");
    page.replace("blue", "green");
    page.shows("color | red | blue");
    page.press("Start fresh");
    page.shows("color | green | green");
    page.send(Request::Undo);
    page.press("Apply as update");
    page.shows("color | green | blue");

    page.replace("name: COLOR", "name: COLOUR");
    page.press("Apply as update");
    assert_eq!(page.card("web").badge, "Update rejected");
    page.shows("Most of a pod cannot change");
}

#[test]
fn a_broken_document_keeps_its_last_answer_and_its_effect() {
    let mut page = Page::new(&example(5));
    page.replace("  limits:", "\tlimits:");
    assert_eq!(page.badges(), "Document 1 Cannot be read, web Rejected, defaults Accepted");
    assert!(page.card("defaults").stale.is_some() && page.card("web").stale.is_none());
    page.shows("On line 6: a tab is used for indentation");
}

#[test]
fn demand_above_the_limit_kills() {
    let mut page = Page::new(&example(1));
    page.open("Pod/default/web:load");
    page.submit("memory demand of app", "300Mi");
    page.send(Request::Act(Action::Advance { millis: 2000 }));
    page.shows("wanted 300Mi of memory, above its limit of 256Mi");
}

#[test]
fn a_saved_session_opens_as_it_was() {
    let mut page = Page::new(&example(9));
    page.submit("ConfigMap settings, key color", "red");
    for _ in 0..100 {
        page.send(Request::Act(Action::Advance { millis: 1000 }));
    }
    page.replace("blue", "green");
    let saved = page.worker.session().save();
    assert_eq!(saved.matches("advance").count(), 1, "ticks merge");
    let mut second = Page::new("");
    second.send(Request::Open(saved));
    assert_eq!((&second.text, &second.screen.results), (&page.text, &page.screen.results));
}

#[test]
fn the_frozen_workspace_opens_and_a_changed_outcome_is_marked() {
    let mut page = Page::new("");
    page.send(Request::Open(FROZEN.into()));
    page.shows("color | red | blue | red | blue");
    assert!(!page.words().contains("differently"));

    let mut altered: serde_json::Value = serde_json::from_str(FROZEN).unwrap();
    altered["steps"][1]["digest"] = "00000000".into();
    page.send(Request::Open(altered.to_string()));
    page.shows("From step 2 on");
}

#[test]
fn what_cannot_be_done_says_why_and_changes_nothing() {
    let mut worker = Worker::new(None);
    worker.handle(Request::SetText { revision: 0, text: example(1) });
    let before = worker.session().save();
    for (request, expected) in [
        (Request::Open(FROZEN[..200].into()), "damaged or cut off"),
        (Request::Open(r#"{"version": 2}"#.into()), "newer podlab"),
        (Request::Open(" ".repeat(20_000_001)), "limit of 20 MB"),
        (Request::Act(Action::Advance { millis: u32::MAX }), "limit of 30 days"),
    ] {
        let replies = worker.handle(request);
        assert!(matches!(&replies[..], [Reply::Failed(reason)] if reason.contains(expected)), "{replies:?}");
    }
    assert_eq!(worker.session().save(), before);
}

#[test]
fn an_answer_does_not_depend_on_what_was_typed_before() {
    let pod = "apiVersion: v1\nkind: Pod\nmetadata: {name: first, namespace: lab1}\nspec:\n  containers: [{name: a, image: b}]\n";
    let namespace = "apiVersion: v1\nkind: Namespace\nmetadata: {name: lab1}\n";
    let text = [pod, &example(7), &example(5), namespace].join("---\n");
    let with_events = |text: &str| {
        let mut page = Page::new(text);
        page.send(Request::ShowPanel(Some(view::Panel::Events)));
        page
    };
    let mut page = with_events(&text);
    // Two keys in each place, down the text and up again: the second one starts from what the first one kept.
    let places: Vec<_> = text.match_indices(['1', '2']).map(|(place, _)| place).collect();
    assert!(places.len() > 10);
    for place in places.iter().chain(places.iter().rev()) {
        for digit in ["3", "4"] {
            let typed = [&text[..*place], digit, &text[place + 1..]].concat();
            page.type_text(&typed);
            let pasted = with_events(&typed).screen;
            assert_eq!(
                (&page.screen.results.cards, &page.screen.panel),
                (&pasted.results.cards, &pasted.panel),
                "{typed}"
            );
        }
    }
}
