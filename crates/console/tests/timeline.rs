//! Travelling in time, and branches.

#![cfg(test)]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use session::{TimeMachine, Worker};
use view::{Action, Block, Panel, Reply, Request, Screen, Target, TerminalInput, Travel};

const MANIFEST: &str = concat!(
    include_str!("../../../examples/09-config-refresh.yaml"),
    "---\n{apiVersion: v1, kind: Pod, metadata: {name: crash},",
    " spec: {containers: [{name: app, image: busybox, command: [sh, -c, 'sleep 7; exit 1']}]}}\n"
);

/// Written by release 0.1.0, in the past of its second branch. It must keep opening, and is never regenerated.
const FROZEN: &str = include_str!("branches-v1.json");

struct Page {
    machine: TimeMachine,
    screen: Screen,
    terminal: String,
    prompt: Option<String>,
}

impl Page {
    fn new(first: Request) -> Self {
        let machine = TimeMachine::new(Worker::new(Some(podlab_console::new)));
        let mut page = Self { machine, screen: Screen::default(), terminal: String::new(), prompt: Some("$ ".into()) };
        page.send(first);
        page
    }

    fn after(actions: &[Action]) -> Self {
        let mut page = Self::new(Request::Load { revision: 0, text: MANIFEST.into() });
        for action in actions {
            page.send(Request::Act(action.clone()));
        }
        page
    }

    /// Returns why it was refused, if it was.
    fn send(&mut self, request: Request) -> Option<String> {
        for reply in self.machine.handle(request) {
            match reply {
                Reply::Screen(screen) => self.screen = *screen,
                Reply::Terminal(terminal) => {
                    self.terminal.retain(|_| !terminal.clear);
                    self.terminal.extend(terminal.output.into_iter().map(|chunk| chunk.text));
                    self.prompt = terminal.prompt;
                }
                Reply::Failed(reason) => return Some(reason),
                _ => {}
            }
        }
        None
    }

    fn travel(&mut self, travel: Travel) {
        assert_eq!(self.send(Request::Travel(travel)), None);
    }

    fn saved(&self) -> String {
        self.machine.session().save()
    }

    fn reloaded(&self) -> Self {
        Self::new(Request::Open(self.saved()))
    }

    /// The clock, the terminal, the verdicts, and every object, events included.
    fn state(&self) -> Vec<String> {
        let verdicts = self.screen.results.cards.iter().map(|card| format!("{} {}", card.id, card.verdict));
        let objects = self.machine.session().cluster().store.all().map(|(_, object)| format!("{object:?}"));
        let terminal = format!("{} {}{:?}", self.screen.status.clock_millis, self.terminal, self.prompt);
        [terminal].into_iter().chain(verdicts).chain(objects).collect()
    }

    /// The rows of the Timeline panel.
    fn rows(&mut self) -> String {
        self.send(Request::ShowPanel(Some(Panel::Timeline)));
        let tables = self.screen.panel.iter().filter_map(|it| if let Block::Table(it) = it { Some(it) } else { None });
        let cell = |cell: &view::Cell| {
            let buttons: String = cell.buttons.iter().map(|button| button.label.as_str()).collect();
            format!("{} {} {buttons}", cell.text, cell.detail).trim().to_owned()
        };
        let rows = tables.flat_map(|table| &table.rows);
        rows.map(|row| row.iter().map(cell).collect::<Vec<_>>().join(" | ") + "\n").collect()
    }
}

#[track_caller]
fn assert_same(one: &[String], other: &[String]) {
    assert_eq!(one.iter().zip(other).find(|(one, other)| one != other), None);
    assert_eq!(one.len(), other.len());
}

fn line(line: &str) -> Action {
    Action::Terminal(TerminalInput::Line(line.into()))
}

fn target(name: &str, part: &str) -> Target {
    Target { namespace: "default".into(), name: name.into(), part: part.into() }
}

fn color(value: &str) -> Action {
    Action::SetConfigMapValue { target: target("settings", "color"), value: value.into() }
}

fn wait(seconds: u32) -> Action {
    Action::Advance { millis: seconds * 1000 }
}

/// None is ever refused, and none leaves the editor's text different from `manifest.yaml`.
fn action() -> impl Strategy<Value = Action> {
    let lines = [
        "kubectl get pods",
        "kubectl get pods -w",
        "kubectl create deployment more --image=nginx --replicas=2",
        "kubectl rollout restart deployment more",
        "kubectl delete pod crash",
        "for i in 1 2 3; do echo -n $i; sleep 4; done; kubectl logs crash; echo $RANDOM",
        "sleep 3; clear; date",
        "kubectl exec web -- cat /etc/settings/color",
    ];
    prop_oneof![
        4 => prop::sample::select(lines.to_vec()).prop_map(line),
        3 => Just(wait(1)),
        3 => (2..90_u32).prop_map(wait),
        1 => Just(Action::Terminal(TerminalInput::Interrupt)),
        1 => "[a-z]{3}".prop_map(|value| color(&value)),
        1 => Just(Action::RestartContainer(target("web", "app"))),
        1 => Just(Action::Run { command: "kubectl drain node01 --force".into(), value: "--dry-run=client".into() }),
        1 => Just(Action::Apply { text: MANIFEST.replace("blue", "green") }),
    ]
}

/// The actions of somebody who stopped at that moment.
fn until(actions: &[Action], mut moment: u32) -> Vec<Action> {
    let cut = |action: &Action| {
        let width = if let Action::Advance { millis } = action { millis / 1000 } else { 1 };
        let taken = width.min(moment);
        moment -= taken;
        (taken > 0).then(|| if taken < width { wait(taken) } else { action.clone() })
    };
    actions.iter().map_while(cut).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 16, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 60, ..ProptestConfig::default() })]

    #[test]
    fn a_replay_equals_the_live_state(actions in prop::collection::vec(action(), 1..14)) {
        let live = Page::after(&actions);
        let replayed = live.reloaded();
        assert_same(&replayed.state(), &live.state());
        prop_assert_eq!(replayed.saved(), live.saved());
        prop_assert_eq!(replayed.screen.results, live.screen.results);
    }

    #[test]
    fn travelling_to_a_moment_equals_having_stopped_there(
        actions in prop::collection::vec(action(), 1..12),
        places in any::<[prop::sample::Index; 2]>(),
        other in action(),
    ) {
        let mut page = Page::after(&actions);
        let (present, length) = (page.state(), page.screen.status.timeline.length);
        let [first, second] = places.map(|place| place.index(length as usize) as u32);
        page.travel(Travel::To(first));
        assert_same(&page.state(), &Page::after(&until(&actions, first)).state());
        page.travel(Travel::To(second));
        let mut stopped = Page::after(&until(&actions, second));
        assert_same(&page.state(), &stopped.state());

        page.travel(Travel::Branch);
        page.send(Request::Act(other.clone()));
        stopped.send(Request::Act(other));
        assert_same(&page.state(), &stopped.state());
        let mut reloaded = page.reloaded();
        assert_same(&reloaded.state(), &stopped.state());
        prop_assert_eq!(&reloaded.screen.results, &page.screen.results);
        reloaded.travel(Travel::Switch(1));
        assert_same(&reloaded.state(), &present);
    }
}

#[test]
fn every_action_and_event_is_listed_at_the_first_moment_that_shows_it() {
    let mut page = Page::after(&[color("red"), wait(7200)]);
    page.travel(Travel::To(0));
    page.travel(Travel::Forward);
    assert_eq!(page.screen.status.timeline.shown, Some(1));
    assert!(page.rows().contains("0:00 | Action | Set color of settings to red"), "{}", page.rows());
    let writes = |page: &Page| {
        let store = &page.machine.session().cluster().store;
        store.all().filter(|(key, _)| key.kind.name() == "Event").map(|(_, it)| format!("{it:?}")).collect::<String>()
    };
    for _ in 0..6 {
        let before = writes(&page);
        page.travel(Travel::Forward);
        let (after, moment) = (writes(&page), page.screen.status.timeline.shown.unwrap());
        page.travel(Travel::To(moment - 1));
        assert!(writes(&page) == before && before != after, "at {moment}");
        page.travel(Travel::To(moment));
    }
    assert!(page.rows().contains("BackOff Warning | pod/crash Back-off restarting"), "{}", page.rows());
}

#[test]
fn acting_in_the_past_branches_and_the_outcomes_are_compared() {
    let mut page = Page::after(&[wait(10), color("red"), wait(120)]);
    let first = page.state();
    page.travel(Travel::To(5));
    let bad = Action::SetCpuDemand { target: target("web", "app"), value: "much".into() };
    let before = page.saved();
    assert!(page.send(Request::Act(bad)).is_some());
    assert_eq!(page.saved(), before, "a refusal leaves no branch");

    page.send(Request::Act(color("pink")));
    let rows = page.rows();
    for expected in [
        "Done since they parted | Set color of settings to red | Set color of settings to pink",
        "Clock | 2:10 | 0:05  Run on to 2:10",
        "ConfigMap settings data[color] | red | pink",
        "Pod crash Pods | 1 CrashLoopBackOff 4 restarts · node",
    ] {
        assert!(rows.contains(expected), "{expected} in\n{rows}");
    }
    page.send(Request::Undo);
    assert_eq!((page.screen.status.timeline.shown, page.saved()), (Some(5), before));
    page.send(Request::Undo);
    assert_same(&page.state(), &first);
}

#[test]
fn in_the_past_the_clock_runs_along_the_history() {
    let mut page = Page::after(&[wait(10), color("red"), wait(20)]);
    page.travel(Travel::To(3));
    page.send(Request::Act(wait(10)));
    assert_eq!((page.screen.status.clock_millis, page.screen.status.timeline.shown), (13_000, Some(14)));
    page.send(Request::Act(wait(60)));
    assert_eq!((page.screen.status.clock_millis, page.screen.status.timeline.shown), (73_000, None));
    assert!(!page.saved().contains("branches"));
}

#[test]
fn typing_and_a_fresh_start_lose_no_branch() {
    let mut page = Page::after(&[color("red")]);
    page.travel(Travel::To(0));
    page.travel(Travel::Branch);
    page.send(Request::Act(wait(5)));
    page.travel(Travel::To(2));
    page.send(Request::SetText { revision: 1, text: MANIFEST.replace("blue", "teal") });
    assert_eq!(page.screen.status.clock_millis, 2000);
    page.send(Request::StartFresh);
    assert!(!page.saved().contains("branches"));
    page.send(Request::Undo);
    assert!(page.rows().contains("data[color] | red | blue"), "{}", page.rows());
    assert_eq!(page.screen.status.clock_millis, 5000);
}

#[test]
fn the_frozen_workspace_opens_in_the_past_with_both_branches() {
    assert_eq!(Worker::new(None).handle(Request::Open(FROZEN.into())), [Reply::NeedsFullWorker]);
    let mut page = Page::new(Request::Open(FROZEN.into()));
    assert_eq!(page.screen.status.clock_millis, 3000);
    assert!(page.rows().contains("data[color] | red | pink"));
    page.travel(Travel::Switch(1));
    assert_eq!(page.screen.status.clock_millis, 130_000);
    assert!(!format!("{:?}", page.screen.results.top).contains("differently"));
}

#[test]
fn branches_have_a_limit_and_an_open_file_holds_the_present() {
    let mut page = Page::after(&[wait(30)]);
    for moment in (11..30).rev() {
        page.travel(Travel::To(moment));
        page.travel(Travel::Branch);
    }
    page.travel(Travel::To(1));
    assert!(page.send(Request::Act(color("red"))).unwrap().contains("limit of 20 branches"));
    let mut crowded: serde_json::Value = serde_json::from_str(&page.saved()).unwrap();
    crowded["branches"] = vec![crowded["branches"][0].clone(); 20].into();
    assert!(page.send(Request::Open(crowded.to_string())).unwrap().contains("limit of 20 branches"));
    page.travel(Travel::Delete(3));
    assert_eq!(page.send(Request::Act(line("vim notes"))), None);
    assert!(page.send(Request::Travel(Travel::Back)).unwrap().contains("Close the file"));
}
