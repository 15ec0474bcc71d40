//! The course as the page drives it.
#![cfg(test)]

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use course::exam::{Length, Sitting};
use course::{Kind, Prose};
use podlab_tutor::{Marks, Prediction, Query, Review, Sheet, Source, Tutor};
use serde::de::DeserializeOwned;
use view::{Action, Reply, Request, Terminal, TerminalInput};

/// Each exercise file under a folder of the repository, by `topic/name`.
fn files(folder: &str) -> BTreeMap<String, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder);
    let inside = |folder: PathBuf| std::fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let paths = inside(root.clone()).flat_map(inside).filter(|path| path.extension().is_some_and(|end| end == "yaml"));
    let id = |path: &Path| path.strip_prefix(&root).unwrap().with_extension("").to_string_lossy().replace('\\', "/");
    paths.map(|path| (id(&path), std::fs::read_to_string(path).unwrap())).collect()
}

#[derive(Default)]
struct Page(Tutor);

impl Page {
    fn ask<T: DeserializeOwned>(&mut self, request: Request) -> T {
        let [Reply::Consulted(json)] = &self.0.handle(request)[..] else { panic!("no answer") };
        serde_json::from_str::<Result<T, Prose>>(json).unwrap().unwrap()
    }

    fn prepare<T: DeserializeOwned>(&mut self, source: Source) -> T {
        self.ask(Request::Prepare(serde_json::to_string(&source).unwrap()))
    }

    fn consult<T: DeserializeOwned>(&mut self, query: Query) -> T {
        self.ask(Request::Consult(serde_json::to_string(&query).unwrap()))
    }

    fn terminal(&mut self, request: Request) -> Terminal {
        let terminal = |reply| if let Reply::Terminal(terminal) = reply { Some(terminal) } else { None };
        self.0.handle(request).into_iter().find_map(terminal).unwrap()
    }

    fn type_text(&mut self, text: &str) {
        self.0.handle(Request::SetText { revision: 1, text: text.to_owned() });
    }

    /// Enters commands, and lets the clock run until the prompt is back.
    fn enter(&mut self, lines: &str) {
        let typed = Action::Terminal(TerminalInput::Line(lines.trim_end().to_owned()));
        let mut actions = std::iter::once(typed).chain(std::iter::repeat_n(Action::Advance { millis: 10_000 }, 360));
        assert!(actions.any(|action| self.terminal(Request::Act(action)).prompt.is_some()), "{lines}");
    }
}

#[test]
fn each_worked_solution_passes_when_it_is_typed_in_and_each_prediction_plays_to_its_end() {
    let fails = |(_, file): &(String, String)| {
        let mut page = Page::default();
        let sheet: Sheet = page.prepare(Source::File(file.clone()));
        let mut exercise = course::read(file).unwrap();
        if exercise.kind == Kind::Predict {
            let Prediction { marks, workspace } = page.consult(Query::Predict(exercise.solutions.remove(0).answers));
            return !marks.passed || page.terminal(Request::Open(workspace)).prompt.is_none();
        }
        let solution = &sheet.solutions[0];
        page.type_text(solution.manifest.as_ref().unwrap_or(&sheet.starter));
        if !solution.script.is_empty() {
            page.enter(&solution.script);
        }
        !page.consult::<Marks>(Query::Check).passed
    };
    let exercises = files("exercises");
    assert!(!exercises.is_empty());
    assert_eq!(exercises.into_iter().filter(fails).map(|(id, _)| id).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_right_answer_that_has_since_been_broken_does_not_pass() {
    let mut page = Page::default();
    let sheet: Sheet = page.prepare(Source::File(files("exercises").remove("04-qos/make-it-guaranteed").unwrap()));
    let right = sheet.solutions[0].manifest.clone().unwrap();
    for (text, passes) in [(right.clone(), true), (right + " broken: [", false)] {
        page.type_text(&text);
        assert_eq!(page.consult::<Marks>(Query::Check).passed, passes);
    }
}

#[test]
fn an_exercise_without_a_starter_is_the_same_after_a_reload() {
    let open = || {
        let mut page = Page::default();
        let file = files("exercises").remove("08-secret/the-image-will-not-come").unwrap();
        page.prepare::<Sheet>(Source::File(file));
        page
    };
    let mut page = open();
    let first = page.terminal(Request::Act(Action::Terminal(TerminalInput::Line("date".into()))));
    let Some(Reply::Workspace(saved)) = page.0.handle(Request::Save).pop() else { panic!("no workspace") };
    assert_eq!(open().terminal(Request::Open(saved)).output, first.output);
}

#[test]
fn a_full_exam_is_restored_from_its_log() {
    let mut page = Page::default();
    let sitting: Sitting =
        page.consult(Query::Draw { templates: files("exam"), length: Length::Full, seed: 7, now: 0 });
    let source = Source::Exam(Box::new(sitting.clone()));
    page.prepare::<()>(source.clone());
    for task in &sitting.tasks[1..] {
        page.enter(&format!("ssh {}", task.host));
        page.enter(&task.exercise().unwrap().solutions[0].script);
        page.enter("exit");
    }
    let Some(Reply::Workspace(log)) = page.0.handle(Request::Save).pop() else { panic!("no log") };

    let mut reloaded = Page::default();
    reloaded.prepare::<()>(source);
    assert!(reloaded.terminal(Request::Open(log)).output.iter().all(|chunk| chunk.why.is_none()));
    for (number, task) in sitting.tasks.iter().enumerate() {
        assert_eq!(reloaded.consult::<Review>(Query::Review(number)).marks.passed, number > 0, "{}", task.template);
    }
}

#[test]
fn an_old_why_follows_the_language() {
    let mut page = Page::default();
    let mut why = |request| page.terminal(request).output.into_iter().find_map(|chunk| chunk.why).unwrap();
    let english = why(Request::Act(Action::Terminal(TerminalInput::Line("kubectl run Web --image=nginx".into()))));
    let messages = Some(include_str!("../../session/locales/ko.ftl").into());
    assert_ne!(why(Request::SetLanguage { language: view::Language::Korean, messages }).body, english.body);
}
