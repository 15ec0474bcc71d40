//! What the page is told of an exercise, and of how an answer did.

use course::{Answer, Exercise, Grade, Kind, Mark, Prose};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    /// As in the exercise file.
    pub kind: String,
    pub level: u32,
    pub title: Prose,
    pub task: Prose,
    pub starter: String,
    pub watch: String,
    /// Only a prediction has any.
    pub questions: Vec<Question>,
    pub hints: Vec<Prose>,
    pub solutions: Vec<Solution>,
    pub myth: Option<Prose>,
    pub debrief: Prose,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub id: String,
    pub asks: Prose,
    /// Without any, the answer is typed.
    pub options: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    pub why: Option<Prose>,
    /// The editor's text, if the solution changes it.
    pub manifest: Option<String>,
    pub script: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    pub passed: bool,
    pub earned: u32,
    pub possible: u32,
    pub checks: Vec<Mark>,
}

impl Sheet {
    pub fn is_prediction(&self) -> bool {
        !self.questions.is_empty()
    }
}

impl From<&Exercise> for Sheet {
    fn from(exercise: &Exercise) -> Self {
        let Exercise { kind, level, title, task, starter, watch, checks, hints, solutions, myth, debrief, .. } =
            exercise.clone();
        let questions = checks.into_iter().filter(|_| kind == Kind::Predict);
        let solution = |answer: Answer| Solution {
            manifest: answer.text(&starter).ok().filter(|text| *text != starter),
            why: answer.why,
            script: answer.script,
        };
        Self {
            kind: kind.name().to_owned(),
            questions: questions
                .map(|check| Question { id: check.id, asks: check.says, options: check.options })
                .collect(),
            solutions: solutions.into_iter().filter(|_| kind != Kind::Predict).map(solution).collect(),
            level,
            title,
            task,
            starter,
            watch,
            hints,
            myth,
            debrief,
        }
    }
}

impl From<Grade> for Marks {
    fn from(grade: Grade) -> Self {
        Self { passed: grade.passed(), earned: grade.earned(), possible: grade.possible(), checks: grade.marks }
    }
}
