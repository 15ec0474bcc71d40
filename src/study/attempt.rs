//! A learner's work on one exercise: what is kept of it, and what they can do.

use super::bench::{consult, prepare, use_bench};
use super::store::Store;
use crate::workbench::{Trouble, Work, Workbench};
use course::Prose;
use serde::{Deserialize, Serialize};
use std::cell::{Ref, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use tutor::{Marks, Prediction, Query, Sheet, Source};
use view::Language;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

const PREFIX: &str = "attempt.";

/// Stored, so fields may be added but not changed.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Attempt {
    /// For what is not in the catalog: a drill's question, or an opened file.
    pub source: Option<Source>,
    pub work: Option<Work>,
    /// How many hints are open.
    pub hints: usize,
    pub solution: bool,
    /// For a prediction, by question.
    pub answers: BTreeMap<String, String>,
    /// The prediction has been made, or the work has passed.
    pub finished: bool,
}

pub fn id_of(name: &str) -> Option<&str> {
    name.strip_prefix(PREFIX)
}

impl Attempt {
    pub fn load(store: &Store, id: &str) -> Self {
        store.load(&format!("{PREFIX}{id}")).unwrap_or_default()
    }

    pub fn save(&self, store: &Store, id: &str) {
        store.save(&format!("{PREFIX}{id}"), self);
    }
}

#[derive(Default)]
pub struct State {
    /// `None` while the exercise is set up.
    pub sheet: Option<Result<Rc<Sheet>, Prose>>,
    pub attempt: Attempt,
    pub marks: Option<Rc<Marks>>,
    /// How often the learner has asked for marks.
    pub checks: u32,
    pub busy: bool,
}

#[derive(Clone)]
pub struct Trial {
    pub bench: Workbench,
    state: Rc<RefCell<State>>,
    store: Store,
    id: String,
    source: Rc<Source>,
    language: Language,
    marked: Callback<Rc<Marks>>,
}

/// The attempt as it was left. `marked` hears of each new answer.
#[hook]
pub fn use_trial(store: &Store, id: &str, source: &Rc<Source>, marked: &Callback<Rc<Marks>>) -> Trial {
    let language = crate::words::use_words().language;
    let state = use_mut_ref(State::default);
    let changed = Callback::from({
        let (state, store, id) = (state.clone(), store.clone(), id.to_owned());
        move |bench: Workbench| {
            let mut state = state.borrow_mut();
            // A prediction is kept by its answers alone.
            if matches!(&state.sheet, Some(Ok(sheet)) if !sheet.is_prediction()) {
                state.attempt.work = Some(bench.state().work.clone());
                state.attempt.save(&store, &id);
            }
        }
    });
    let bench = use_bench(store, format!("{PREFIX}{id}"), changed);
    let trial = Trial {
        bench,
        state,
        store: store.clone(),
        id: id.to_owned(),
        source: source.clone(),
        language,
        marked: marked.clone(),
    };
    let opened = trial.clone();
    use_effect_with(source.clone(), move |_| spawn_local(opened.open()));
    trial
}

impl Trial {
    pub fn state(&self) -> Ref<'_, State> {
        self.state.borrow()
    }

    /// An event handler that changes the attempt, and saves it.
    pub fn edit<E: 'static>(&self, change: impl Fn(&mut Attempt, E) + 'static) -> Callback<E> {
        let trial = self.clone();
        Callback::from(move |event| {
            trial.update(|state| change(&mut state.attempt, event));
            trial.save();
        })
    }

    /// Marks the work, or commits to the prediction.
    pub fn check(&self) {
        let trial = self.clone();
        spawn_local(async move {
            let Some(marks) = trial.mark().await else { return };
            let is_prediction = matches!(&trial.state().sheet, Some(Ok(sheet)) if sheet.is_prediction());
            trial.update(|state| {
                state.attempt.finished |= marks.passed || is_prediction;
                state.checks += 1;
            });
            trial.save();
            trial.marked.emit(marks);
        });
    }

    pub fn reset(&self) {
        let source = self.state().attempt.source.clone();
        Attempt { source, ..Attempt::default() }.save(&self.store, &self.id);
        spawn_local(self.clone().open());
    }

    async fn open(self) {
        let attempt = Attempt::load(&self.store, &self.id);
        self.update(|state| *state = State::default());
        self.bench.stop_clock();
        let sheet = prepare::<Sheet>(&self.bench, &self.source).await.map(Rc::new);
        if let Ok(sheet) = &sheet
            && !sheet.is_prediction()
        {
            self.bench.resume(
                attempt.work.clone().unwrap_or_else(|| Work { text: sheet.starter.clone(), ..Work::default() }),
            );
        }
        let is_finished = attempt.finished;
        self.update(|state| *state = State { sheet: Some(sheet), attempt, ..State::default() });
        if is_finished {
            self.mark().await;
        }
    }

    async fn mark(&self) -> Option<Rc<Marks>> {
        let sheet = self.state().sheet.clone().filter(|_| !self.state().busy)?.ok()?;
        self.update(|state| state.busy = true);
        let marks = if sheet.is_prediction() {
            let query = Query::Predict(self.state().attempt.answers.clone());
            consult(&self.bench, &query).await.map(|Prediction { marks, workspace }| {
                self.bench.resume(Work { text: sheet.starter.clone(), workspace: Some(workspace), ..Work::default() });
                marks
            })
        } else {
            consult(&self.bench, &Query::Check).await
        };
        let marks = marks
            .inspect_err(|why| self.bench.report(Trouble::Refused(why.get(self.language).to_owned())))
            .ok()
            .map(Rc::new);
        self.update(|state| (state.marks, state.busy) = (marks.clone(), false));
        marks
    }

    fn update(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.state.borrow_mut());
        self.bench.update(|_| {});
    }

    fn save(&self) {
        self.state().attempt.save(&self.store, &self.id);
    }
}
