//! Keeps a workbench at the slide that the address names.

use super::{LIST, Setting};
use crate::study::bench::{consult, use_bench};
use crate::study::store::Store;
use crate::workbench::{Work, Workbench};
use course::Prose;
use course::demo::{Content, Focus, Slide};
use gloo::timers::future::TimeoutFuture;
use serde::{Deserialize, Serialize};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use tutor::Query;
use view::Request;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

const IMPROVISE: &str = "improvise";
const STORED: &str = "demo.improvisation";
/// A picture stands as it was at the question for this long, so that the room sees it change.
const BEFORE_MILLIS: u32 = 600;

/// The part of an address after the demo's name.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Place {
    pub slide: usize,
    pub improvising: bool,
}

impl Place {
    pub fn parse(steps: &[String]) -> Option<Self> {
        match steps {
            [] => Some(Self::default()),
            [slide] => Some(Self { slide: slide.parse().ok()?, improvising: false }),
            [slide, mode] if mode == IMPROVISE => Some(Self { slide: slide.parse().ok()?, improvising: true }),
            _ => None,
        }
    }

    pub fn href(self, demo: &str) -> String {
        let mode = if self.improvising { format!("/{IMPROVISE}") } else { String::new() };
        format!("{LIST}/{demo}/{}{mode}", self.slide)
    }
}

/// Work that began at a slide. It is kept for a reload, and apart from the playground's.
#[derive(Serialize, Deserialize)]
struct Improvisation {
    address: String,
    work: Work,
}

/// The next improvisation starts from its slide, and not from the last one made there.
pub fn forget_improvisation(store: &Store) {
    store.save(STORED, &None::<Improvisation>);
}

#[derive(Clone, Default)]
pub struct Shown {
    /// `None` before the first one has come.
    pub slide: Option<Result<Rc<Slide>, Prose>>,
    /// The workbench has the slide's cluster, or the one that it is about to change from.
    pub is_drawable: bool,
    /// Where the workbench has arrived. `None` while it is on its way.
    pub place: Option<Place>,
}

struct Deck {
    shown: RefCell<Shown>,
    /// Counts the moves. One that has been overtaken stops.
    moves: Cell<u32>,
    redraw: UseForceUpdateHandle,
}

#[hook]
pub fn use_deck(setting: &Setting, file: &AttrValue) -> (Workbench, Shown) {
    let redraw = use_force_update();
    let deck = use_memo((), |()| Deck { shown: RefCell::default(), moves: Cell::new(0), redraw });
    let changed = {
        let (deck, Setting { store, id, .. }) = (deck.clone(), setting.clone());
        Callback::from(move |bench: Workbench| {
            let place = deck.shown.borrow().place;
            if let Some(place) = place.filter(|place| place.improvising) {
                store.save(STORED, &Improvisation { address: place.href(&id), work: bench.state().work.clone() });
            }
        })
    };
    let bench = use_bench(&setting.store, STORED.to_owned(), changed);
    use_effect_with(setting.place, {
        let (deck, bench, setting, file) = (deck.clone(), bench.clone(), setting.clone(), file.to_string());
        move |_| spawn_local(async move { _ = deck.go(&bench, &setting, file).await })
    });
    let shown = deck.shown.borrow().clone();
    (bench, shown)
}

impl Deck {
    /// `None` if it did not arrive.
    async fn go(&self, bench: &Workbench, setting: &Setting, file: String) -> Option<()> {
        let (place, this_move) = (setting.place, self.moves.get().wrapping_add(1));
        self.moves.set(this_move);
        let unless_overtaken = || (self.moves.get() == this_move).then_some(());
        let from = self.shown.borrow_mut().place.take();
        bench.stop_clock();

        let slide = consult::<Slide>(bench, &Query::Slide { demo: file, number: place.slide }).await.map(Rc::new);
        unless_overtaken()?;
        let is_animated = slide.as_ref().is_ok_and(|slide| changes_a_picture(slide, from, place));
        self.show(Shown { slide: Some(slide.clone()), is_drawable: is_animated, place: None });
        let slide = slide.ok()?;
        if is_animated {
            TimeoutFuture::new(BEFORE_MILLIS).await;
            unless_overtaken()?;
        } else {
            // Forgets what earlier slides folded and chose.
            bench.load("");
        }

        let kept = place.improvising.then(|| setting.store.load::<Option<Improvisation>>(STORED)).flatten().flatten();
        match kept.filter(|kept| kept.address == place.href(&setting.id)) {
            Some(kept) => bench.resume(kept.work),
            None => bench.send(Request::Open(slide.workspace.clone())),
        }
        let requests = slide.focus.as_ref().map_or(vec![Request::ShowPanel(None)], Focus::requests);
        requests.into_iter().for_each(|request| bench.send(request));
        // Requests are served in order, so this one's answer means that the others have had theirs.
        bench.clone().ask(Request::Save).await;
        unless_overtaken()?;
        self.show(Shown { slide: Some(Ok(slide)), is_drawable: true, place: Some(place) });
        Some(())
    }

    fn show(&self, shown: Shown) {
        self.shown.replace(shown);
        self.redraw.force_update();
    }
}

fn changes_a_picture(slide: &Slide, from: Option<Place>, to: Place) -> bool {
    let is_still = gloo::utils::window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
    matches!((&slide.content, &slide.focus), (Content::Answer { .. }, Some(Focus::Picture { .. })))
        && from.is_some_and(|from| !from.improvising && !to.improvising && from.slide + 1 == to.slide)
        && !is_still.is_some_and(|query| query.matches())
}
