//! The exam that is being sat, or was sat last: what is kept of it, and how it goes from start to marks.

use super::now;
use crate::engine::Fault;
use crate::glue::fetch_asset;
use crate::study::bench::{consult, prepare, use_bench};
use crate::study::progress::Sat;
use crate::study::random_seed;
use crate::study::store::Store;
use crate::words::use_words;
use crate::workbench::{Trouble, Work, Workbench};
use course::Prose;
use course::exam::{Length, Report, Sitting};
use serde::{Deserialize, Serialize};
use std::cell::{Ref, RefCell};
use std::rc::Rc;
use tutor::{Query, Review, Source};
use view::Language;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

const RECORD: &str = "exam";
/// Apart from the record, which is large, since it changes with each tick of the clock.
const WORK: &str = "exam-work";

/// Stored, so fields may be added but not changed.
#[derive(Serialize, Deserialize)]
pub struct Record {
    pub sitting: Sitting,
    /// One for each task, once it is marked.
    pub reviews: Vec<Review>,
}

#[derive(Serialize, Deserialize)]
struct ExamWork {
    /// Of the sitting that it belongs to.
    started: u64,
    work: Work,
}

impl Record {
    pub fn is_marked(&self) -> bool {
        !self.reviews.is_empty()
    }

    pub fn report(&self) -> Report {
        let points: Vec<_> = self.reviews.iter().map(|review| (review.marks.earned, review.marks.possible)).collect();
        Report::new(&self.sitting, &points)
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Phase {
    #[default]
    Loading,
    Lobby,
    Sitting,
    Marking,
}

#[derive(Default)]
pub struct State {
    pub phase: Phase,
    pub record: Option<Record>,
}

#[derive(Clone)]
pub struct Paper {
    pub bench: Workbench,
    state: Rc<RefCell<State>>,
    store: Store,
    language: Language,
}

#[hook]
pub fn use_paper(store: &Store) -> Paper {
    let language = use_words().language;
    let state = use_mut_ref(|| State { record: store.load(RECORD), ..State::default() });
    let changed = Callback::from({
        let (state, store) = (state.clone(), store.clone());
        move |bench: Workbench| {
            if let State { phase: Phase::Sitting, record: Some(record) } = &*state.borrow() {
                store.save(WORK, &ExamWork { started: record.sitting.started, work: bench.state().work.clone() });
            }
        }
    });
    let bench = use_bench(store, WORK.to_owned(), changed);
    let paper = Paper { bench, state, store: store.clone(), language };
    let opened = paper.clone();
    use_effect_with((), move |()| spawn_local(async move { opened.settle(opened.enter().await) }));
    paper
}

impl Paper {
    pub fn state(&self) -> Ref<'_, State> {
        self.state.borrow()
    }

    pub fn start(&self, length: Length) {
        let paper = self.clone();
        self.turn(Phase::Loading);
        spawn_local(async move { paper.settle(paper.draw(length).await) });
    }

    pub fn change(&self, change: impl FnOnce(&mut Sitting)) {
        self.edit(|record| change(&mut record.sitting));
    }

    pub fn end(&self) {
        if self.state().phase == Phase::Sitting {
            let paper = self.clone();
            self.change(|sitting| sitting.end(now()));
            self.turn(Phase::Marking);
            spawn_local(async move { paper.settle(paper.mark().await) });
        }
    }

    async fn draw(&self, length: Length) -> Result<Phase, Prose> {
        let Some(templates) = fetch_asset("course/exam.json").await.and_then(|json| serde_json::from_str(&json).ok())
        else {
            self.bench.report(Trouble::Fault(Fault::Unreachable));
            return Ok(Phase::Lobby);
        };
        let sitting = consult(&self.bench, &Query::Draw { templates, length, seed: random_seed(), now: now() }).await?;
        self.state.borrow_mut().record = Some(Record { sitting, reviews: Vec::new() });
        self.edit(|_| {});
        self.enter().await
    }

    /// Goes on with an exam that is not marked yet, if there is one.
    async fn enter(&self) -> Result<Phase, Prose> {
        let open =
            self.state().record.as_ref().filter(|record| !record.is_marked()).map(|record| record.sitting.clone());
        let Some(sitting) = open else { return Ok(Phase::Lobby) };
        let work = self.store.load::<ExamWork>(WORK).filter(|kept| kept.started == sitting.started);
        let is_over = sitting.ended.is_some();
        prepare::<()>(&self.bench, &Source::Exam(Box::new(sitting))).await?;
        self.bench.resume(work.map(|kept| kept.work).unwrap_or_default());
        if is_over { self.mark().await } else { Ok(Phase::Sitting) }
    }

    /// A task at a time, so that no request nears the worker's time limit.
    async fn mark(&self) -> Result<Phase, Prose> {
        let tasks = self.state().record.as_ref().map_or(0, |record| record.sitting.tasks.len());
        let mut reviews = Vec::new();
        for task in 0..tasks {
            reviews.push(consult(&self.bench, &Query::Review(task)).await?);
        }
        self.edit(|record| {
            record.reviews = reviews;
            let Report { percent, passed, .. } = record.report();
            let sat = Sat { began: record.sitting.started, tasks: tasks as u32, percent, passed };
            self.store.update(|progress| progress.exams.extend([sat]));
        });
        Ok(Phase::Lobby)
    }

    fn settle(&self, outcome: Result<Phase, Prose>) {
        let report = |why: Prose| self.bench.report(Trouble::Refused(why.get(self.language).to_owned()));
        self.turn(outcome.map_err(report).unwrap_or(Phase::Lobby));
    }

    fn turn(&self, phase: Phase) {
        self.state.borrow_mut().phase = phase;
        self.bench.update(|_| {});
    }

    fn edit(&self, change: impl FnOnce(&mut Record)) {
        if let Some(record) = &mut self.state.borrow_mut().record {
            change(record);
            self.store.save(RECORD, record);
        }
        self.bench.update(|_| {});
    }
}
