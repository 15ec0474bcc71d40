//! The demo file. Its JSON Schema is generated from these types, comments included.

use std::collections::BTreeMap;

use crate::format::{edited, part_of_the_format, small};
use crate::{Expectation, Prose, Replacement};

pub const VERSION: u32 = 1;

part_of_the_format! {
    /// A podlab demo. Its texts are Markdown.
    pub struct Demo {
        /// The version of this format: 1.
        pub version: u32,
        pub kind: Kind,
        pub title: Prose,
        /// What the room is about to see.
        pub about: Prose,
        /// The topics of the course that it covers, such as 04-qos. The last slide links to their lessons.
        #[serde(default)]
        pub topics: Vec<String>,
        /// small, roomy or kubeadm.
        #[serde(default = "small")]
        pub cluster: String,
        pub steps: Vec<Step>,
        /// The rule to take away.
        pub debrief: Prose,
    }

    pub enum Kind {
        Demo,
    }

    /// Two slides: a question, and its answer. What it does happens in the order of these fields.
    pub struct Step {
        /// Replaces the editor's text, and puts it on a new cluster.
        pub manifest: Option<String>,
        /// Changes the editor's text, and puts it on a new cluster.
        #[serde(default)]
        pub edit: Vec<Replacement>,
        /// Commands that the room is not shown.
        #[serde(default)]
        pub setup: String,
        /// The question for the room.
        pub ask: Prose,
        /// Keys, such as resources. The question shows them, from each document that this step adds or changes.
        #[serde(default)]
        pub quote: Vec<String>,
        /// Documents that are applied to the running cluster, and added to the editor's text.
        #[serde(default)]
        pub apply: String,
        /// Commands that the question shows, and that run when it is answered.
        #[serde(default)]
        pub script: String,
        /// Seconds that pass before the answer is shown.
        #[serde(default)]
        pub wait: u32,
        pub show: Show,
        /// The answer.
        pub says: Prose,
        /// The proof of the answer.
        pub checks: Vec<Claim>,
    }

    /// One of picture, card and command.
    pub struct Show {
        pub picture: Option<Picture>,
        /// For a picture: what is chosen in it, such as the pod.
        #[serde(default)]
        pub choose: BTreeMap<String, String>,
        /// For a picture or a view: which of its drawings and tables to show, by name, such as table. All, unless stated.
        #[serde(default)]
        pub parts: Vec<String>,
        /// For a picture or a view: how many rows of each table to show. All, unless stated.
        pub rows: Option<usize>,
        /// A result card, by kind and name: Pod web, or Pod team/web in another namespace.
        pub card: Option<String>,
        /// For a card: one of its views, in place of its verdict.
        pub view: Option<View>,
        /// A command, which is shown with its output.
        pub command: Option<String>,
    }

    #[derive(Copy)]
    pub enum Picture {
        Nodes,
        Load,
        Refresh,
        Resize,
        Secret,
        Sizing,
    }

    #[derive(Copy)]
    pub enum View {
        Qos,
        Requests,
        Stored,
        Quota,
        Config,
    }

    /// Something that is true once the answer is shown.
    pub struct Claim {
        /// A script, run on a copy of the cluster. Without one, what is found is all that the shown command printed.
        pub run: Option<String>,
        /// Reads the output as JSON pods or workloads, and finds each one's effective amount, such as requests.cpu.
        pub effective: Option<String>,
        /// Here, unchanged compares with the moment of the question.
        pub expect: Expectation,
    }
}

impl Step {
    pub(super) fn starts_afresh(&self) -> bool {
        self.manifest.is_some() || !self.edit.is_empty()
    }

    /// The editor's text at the question, from the text that the step before left.
    pub(super) fn text_asked(&self, before: &str) -> Result<String, Prose> {
        edited(self.manifest.as_deref().unwrap_or(before), &self.edit)
    }

    /// The editor's text at the answer.
    pub(super) fn text_answered(&self, asked: &str) -> String {
        let parts = [asked, &self.apply].map(str::trim_end).into_iter().filter(|part| !part.is_empty());
        parts.map(|part| format!("{part}\n")).collect::<Vec<_>>().join("---\n")
    }
}
