//! The exercise file. Its JSON Schema is generated from these types, comments included.

use std::collections::BTreeMap;

use crate::Prose;

pub const VERSION: u32 = 1;

macro_rules! part_of_the_format {
    ($($item:item)*) => {
        $(
            #[derive(Clone, Debug, serde::Deserialize)]
            #[cfg_attr(test, derive(schemars::JsonSchema))]
            #[serde(deny_unknown_fields, rename_all = "camelCase")]
            $item
        )*
    };
}
pub(crate) use part_of_the_format;

fn one() -> u32 {
    1
}

fn a_minute() -> u32 {
    60
}

pub(crate) fn small() -> String {
    "small".to_owned()
}

part_of_the_format! {
    /// A podlab exercise. Its texts are Markdown.
    pub struct Exercise {
        /// The version of this format: 1.
        pub version: u32,
        pub kind: Kind,
        /// From 1, a first step, to 3, exam level.
        #[serde(default = "one")]
        pub level: u32,
        /// The wrong belief that it corrects, if it is about one.
        pub myth: Option<Prose>,
        pub title: Prose,
        pub task: Prose,
        /// small, roomy or kubeadm.
        #[serde(default = "small")]
        pub cluster: String,
        /// Groups of rows. A seed picks one row from each group, and each __key__ in the file becomes its value.
        #[serde(default)]
        pub vary: Vec<Vec<BTreeMap<String, String>>>,
        /// A script that prepares the cluster, unseen. It must succeed at every step.
        #[serde(default)]
        pub setup: String,
        /// The editor's first text, which is applied after the set-up.
        #[serde(default)]
        pub starter: String,
        /// For a prediction: the script that is run, in view, once the learner has answered.
        #[serde(default)]
        pub watch: String,
        /// Seconds that a copy of the cluster is given before the checks. A prediction is given none.
        #[serde(default = "a_minute")]
        pub settle: u32,
        pub checks: Vec<Check>,
        pub hints: Vec<Prose>,
        /// The first is the worked solution.
        pub solutions: Vec<Answer>,
        /// Plausible wrong answers.
        pub wrong: Vec<Answer>,
        /// The rule to take away.
        pub debrief: Prose,
    }

    #[derive(Copy, PartialEq, Eq)]
    pub enum Kind {
        Predict,
        Fix,
        Build,
        Troubleshoot,
    }

    /// One thing that must be true, or one question of a prediction. Each runs on its own copy of the cluster.
    pub struct Check {
        pub id: String,
        /// What must be true, or the question.
        pub says: Prose,
        #[serde(default = "one")]
        pub points: u32,
        /// Forbids a shortcut: it earns nothing, and the exercise earns nothing if it fails.
        #[serde(default)]
        pub guard: bool,
        /// A script whose output is what was found. It may change its copy of the cluster to see what happens.
        pub run: String,
        /// Reads the output as JSON pods or workloads, and finds each one's effective amount, such as requests.cpu.
        pub effective: Option<String>,
        /// A prediction has none: what is found is the right answer.
        #[serde(default)]
        pub expect: Expectation,
        /// For a prediction: the choices. Without them the answer is typed.
        #[serde(default)]
        pub options: Vec<String>,
    }

    /// All that is given must hold. Output is compared word by word, and quantities by their amount.
    #[derive(Default, PartialEq)]
    pub struct Expectation {
        pub equals: Option<String>,
        /// There is at least one word, and each equals this.
        pub each: Option<String>,
        /// There is at least one word, and each is at least this quantity.
        pub at_least: Option<String>,
        /// There is at least one word, and each is at most this quantity.
        pub at_most: Option<String>,
        pub contains: Option<String>,
        pub lacks: Option<String>,
        /// A regular expression.
        pub matches: Option<String>,
        /// The script fails, and its error contains this. Otherwise it must succeed.
        pub refused: Option<String>,
        /// The output is what it was before the learner began.
        #[serde(default)]
        pub unchanged: bool,
    }

    /// A solution or a wrong answer. The editor's text is applied first, and then the script is run.
    #[derive(Default)]
    pub struct Answer {
        /// Replaces the editor's text.
        pub manifest: Option<String>,
        /// Changes to the editor's text.
        #[serde(default)]
        pub edit: Vec<Replacement>,
        /// Commands for the terminal, where the editor's text is manifest.yaml.
        #[serde(default)]
        pub script: String,
        /// For a prediction: the answer to each check, by its id.
        #[serde(default)]
        pub answers: BTreeMap<String, String>,
        /// For a wrong answer: the id of the check that must fail.
        pub caught_by: Option<String>,
        /// A remark on a solution, or the misconception behind a wrong answer.
        pub why: Option<Prose>,
    }

    /// Replaces the first occurrence, which must exist.
    pub struct Replacement {
        pub from: String,
        pub to: String,
    }
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Predict => "predict",
            Self::Fix => "fix",
            Self::Build => "build",
            Self::Troubleshoot => "troubleshoot",
        }
    }
}

impl Answer {
    /// The editor's text under this answer. Fails if an edit finds nothing to replace.
    pub fn text(&self, starter: &str) -> Result<String, Prose> {
        edited(self.manifest.as_deref().unwrap_or(starter), &self.edit)
    }
}

pub(crate) fn edited(text: &str, edits: &[Replacement]) -> Result<String, Prose> {
    edits.iter().try_fold(text.to_owned(), |text, Replacement { from, to }| {
        if text.contains(from) {
            Ok(text.replacen(from, to, 1))
        } else {
            Err(prose!("The edit does not find “{from}”.", "edit가 “{from}” 부분을 찾지 못했습니다."))
        }
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_published_schemas_are_current() {
        for (name, schema) in
            [("exercise", schemars::schema_for!(super::Exercise)), ("demo", schemars::schema_for!(crate::demo::Demo))]
        {
            let path = format!("{}/../../docs/{name}.schema.json", env!("CARGO_MANIFEST_DIR"));
            let current = serde_json::to_string_pretty(&schema).unwrap() + "\n";
            if std::env::var_os("UPDATE_SCHEMA").is_some() {
                std::fs::write(&path, &current).unwrap();
            }
            assert!(std::fs::read_to_string(path).unwrap() == current, "run this test with UPDATE_SCHEMA=1");
        }
    }
}
