//! Serves the course's requests, and passes the others to a session.

use std::collections::BTreeMap;
use std::mem::discriminant;

use course::drills::DRILLS;
use course::exam::{Length, Sitting};
use course::{Answer, Prose, Stage, prose};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use session::{Session, TimeMachine, Worker};
use view::{Action, Reply, Request, TerminalInput};

use crate::proctor::Proctor;
use crate::{Marks, Sheet};

/// What [`Request::Prepare`] carries. It is stored, so variants may be added but not changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    /// The text of an exercise file. Answered with its [`Sheet`].
    File(String),
    /// Answered with the question's [`Sheet`].
    Drill {
        rule: String,
        seed: u32,
    },
    Exam(Box<Sitting>),
}

/// What [`Request::Consult`] carries. None changes the session.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Query {
    /// Answered with [`Marks`].
    Check,
    /// The answers by question. Answered with a [`Prediction`].
    Predict(BTreeMap<String, String>),
    /// Answered with a new [`Sitting`].
    Draw { templates: BTreeMap<String, String>, length: Length, seed: u32, now: u64 },
    /// A task of the exam, by its place. Answered with its [`Review`](crate::Review).
    Review(usize),
    /// `demo` is the text of a demo file. Answered with a [`Slide`](course::demo::Slide).
    Slide { demo: String, number: usize },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prediction {
    pub marks: Marks,
    /// A session in which what was predicted has happened.
    pub workspace: String,
}

pub struct Tutor {
    worker: TimeMachine,
    /// The last request of each kind that a new session must be told too.
    settings: Vec<Request>,
    stage: Option<Stage>,
    /// During an exam, it stands in for the session.
    proctor: Option<Proctor>,
}

/// A session on a preset, with the terminal and the pictures.
pub fn new_worker() -> Worker {
    Worker::new(Some(podlab_console::new)).illustrated(pictures::ILLUSTRATOR)
}

impl Default for Tutor {
    fn default() -> Self {
        let worker = TimeMachine::new(new_worker());
        Self { worker, settings: Vec::new(), stage: None, proctor: None }
    }
}

impl Tutor {
    pub fn handle(&mut self, request: Request) -> Vec<Reply> {
        let answer = match &request {
            Request::Prepare(source) => read(source).and_then(|source| self.prepare(source)),
            Request::Consult(query) => read(query).and_then(|query| self.consult(query)),
            Request::SetLanguage { .. } | Request::SetDescriptions(_) | Request::ShowPanel(_) | Request::SetRoom(_) => {
                self.settings.retain(|earlier| discriminant(earlier) != discriminant(&request));
                self.settings.push(request.clone());
                return self.pass_on(request);
            }
            _ => return self.pass_on(request),
        };
        vec![Reply::Consulted(answer.unwrap_or_else(|why| json(&Err::<(), _>(why))))]
    }

    fn pass_on(&mut self, request: Request) -> Vec<Reply> {
        match &mut self.proctor {
            Some(proctor) => Vec::from_iter(proctor.handle(request)),
            None => self.worker.handle(request),
        }
    }

    fn repeat_settings(&mut self) {
        for setting in self.settings.clone() {
            self.pass_on(setting);
        }
    }

    fn prepare(&mut self, source: Source) -> Result<String, Prose> {
        let exercise = match source {
            Source::File(text) => course::read(&text).map_err(|fault| fault.worded())?,
            Source::Drill { rule, seed } => {
                let known = DRILLS.iter().flat_map(|drill| drill.rules).find(|known| known.id == rule);
                known
                    .ok_or_else(|| prose!("There is no drill {rule}.", "{rule} 드릴이 없습니다."))?
                    .question(seed.into())
            }
            Source::Exam(sitting) => {
                self.proctor = Some(Proctor::new(*sitting));
                self.repeat_settings();
                return answer(&());
            }
        };
        let (sheet, stage) = (Sheet::from(&exercise), Stage::new(exercise)?);
        let worker = Worker::on(stage.cluster.clone(), Some(podlab_console::new));
        self.worker = TimeMachine::new(worker.illustrated(pictures::ILLUSTRATOR));
        // A replay gives even an empty text its seconds of start-up, so the first run must too.
        self.worker.handle(Request::StartFresh);
        (self.stage, self.proctor) = (Some(stage), None);
        self.repeat_settings();
        answer(&sheet)
    }

    fn consult(&mut self, query: Query) -> Result<String, Prose> {
        let unprepared = || prose!("No exercise is open.", "열려 있는 연습 문제가 없습니다.");
        let (stage, session) = (self.stage.as_ref().ok_or_else(unprepared), self.worker.session());
        match query {
            Query::Draw { templates, length, seed, now } => {
                answer(&Sitting::draw(&templates, length, seed.into(), now).map_err(|fault| fault.worded())?)
            }
            Query::Slide { demo, number } => {
                answer(&course::demo::slide(&demo, number, new_worker).map_err(|fault| fault.worded())?)
            }
            Query::Review(task) => answer(&self.proctor.as_mut().ok_or_else(unprepared)?.review(task)?),
            Query::Check if session.is_live() => answer(&Marks::from(stage?.grade(session.cluster()))),
            // The text itself, since the session lets the last good version stand in for a broken document.
            Query::Check => {
                let text = Answer { manifest: Some(session.text().to_owned()), ..Answer::default() };
                answer(&Marks::from(stage?.grade_answer(&text)?.0))
            }
            Query::Predict(answers) => {
                let stage = stage?;
                answer(&Prediction {
                    marks: stage.grade_prediction(&answers).into(),
                    workspace: watched(stage)?.save(),
                })
            }
        }
    }
}

/// The prediction's script typed into the terminal, with the clock moved on to its end.
fn watched(stage: &Stage) -> Result<Session, Prose> {
    let script = stage.exercise.watch.trim_end().to_owned();
    let mut session = Session::on(stage.cluster.clone(), Some(podlab_console::new));
    session.start_fresh(&stage.exercise.starter);
    if script.is_empty() {
        return Ok(session);
    }
    let (start, _) = stage.play(&Answer::default())?;
    let (end, _) = stage.play(&Answer { script: script.clone(), ..Answer::default() })?;
    let refused =
        |_| prose!("The watch script runs past the time limit.", "watch 스크립트가 시간 제한(limit)을 넘습니다.");
    session.act(Action::Terminal(TerminalInput::Line(script))).map_err(refused)?;
    let millis = u32::try_from(end.now() - start.now()).unwrap_or(u32::MAX);
    session.act(Action::Advance { millis }).map_err(refused)?;
    Ok(session)
}

fn read<T: DeserializeOwned>(json: &str) -> Result<T, Prose> {
    serde_json::from_str(json).map_err(|error| Prose::verbatim(&error.to_string()))
}

fn json<T: Serialize>(value: &T) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// The page reads each answer as a `Result<T, Prose>`.
fn answer<T: Serialize>(value: &T) -> Result<String, Prose> {
    Ok(json(&Ok::<_, Prose>(value)))
}
