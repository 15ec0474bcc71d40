//! The course's table of contents, which `static/course.js` writes when the site is built.

use super::MAP;
use super::progress::Progress;
use crate::glue::fetch_asset;
use course::Prose;
use serde::Deserialize;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

#[derive(PartialEq, Deserialize)]
pub struct Catalog {
    pub topics: Vec<Topic>,
}

#[derive(PartialEq, Deserialize)]
pub struct Topic {
    pub id: String,
    pub title: Prose,
    pub exercises: Vec<Entry>,
}

#[derive(PartialEq, Deserialize)]
pub struct Entry {
    /// `topic/name`.
    pub id: String,
    pub title: Prose,
    pub kind: String,
    pub level: u32,
}

/// A lesson or an exercise.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub id: &'a str,
    pub title: &'a Prose,
}

pub fn href(id: &str) -> String {
    format!("{MAP}/{id}")
}

impl Catalog {
    pub fn read(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }

    /// The topic of a lesson's or an exercise's id.
    pub fn topic(&self, id: &str) -> Option<&Topic> {
        self.topics.iter().find(|topic| id.split('/').next() == Some(&topic.id))
    }

    pub fn exercises(&self) -> impl Iterator<Item = &Entry> {
        self.topics.iter().flat_map(|topic| &topic.exercises)
    }

    fn steps(&self) -> impl Iterator<Item = Step<'_>> {
        self.topics.iter().flat_map(|topic| {
            let exercises = topic.exercises.iter().map(|entry| Step { id: &entry.id, title: &entry.title });
            std::iter::once(Step { id: &topic.id, title: &topic.title }).chain(exercises)
        })
    }

    pub fn after(&self, id: &str) -> Option<Step<'_>> {
        self.steps().skip_while(|step| step.id != id).nth(1)
    }

    /// The first step that is not done, from where the learner last was, and then from the start.
    pub fn next_step(&self, progress: &Progress) -> Option<Step<'_>> {
        let onwards = self.steps().skip_while(|step| step.id != progress.last);
        onwards.chain(self.steps()).find(|step| !progress.is_done(step.id))
    }
}

/// One of the site's files: `None` while it is on its way, and then `None` inside if it is out of reach.
#[hook]
pub fn use_asset(path: String) -> Option<Option<AttrValue>> {
    let fetched = use_state(|| None);
    let setter = fetched.setter();
    use_effect_with(path, |path| {
        let path = path.clone();
        spawn_local(async move { setter.set(Some(fetch_asset(&path).await.map(AttrValue::from))) });
    });
    (*fetched).clone()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_step_follows_the_last_one_and_then_returns_to_what_was_skipped() {
        let entry = |id: &str| Entry { id: id.into(), title: Prose::default(), kind: "fix".into(), level: 1 };
        let topic =
            |id: &str| Topic { id: id.into(), title: Prose::default(), exercises: vec![entry(&format!("{id}/x"))] };
        let (catalog, mut progress) = (Catalog { topics: vec![topic("a"), topic("b")] }, Progress::default());
        let next = |progress: &Progress| catalog.next_step(progress).map(|step| step.id);
        assert_eq!(next(&progress), Some("a"));
        progress.read_lesson("b");
        assert_eq!(next(&progress), Some("b/x"));
        progress.mark("b/x", 1, 2);
        assert_eq!(next(&progress), Some("b/x"));
        progress.mark("b/x", 2, 2);
        assert_eq!(next(&progress), Some("a"));
    }
}
