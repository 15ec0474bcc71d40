//! What became of one object, gathered once for its card, its underlines and its JSON.

use std::sync::Arc;

use api::{Key, Kind, Object, Reason, Status};
use cluster::Fact;
use cluster::admission::Trace;
use manifest::{Path, Value, object};

use crate::apply::{Submission, Unknown};
use crate::cards::{Advice, hints};
use crate::pods::{self, Pods};
use crate::scene::Scene;
use crate::source::Item;
use crate::views::Subject;
use crate::why;

pub(crate) struct Fate<'a> {
    pub scene: &'a Scene<'a>,
    pub id: String,
    pub item: Option<&'a Item>,
    /// `None` for an object that was made in the terminal.
    pub submission: Option<&'a Submission>,
    /// `None` for a kind that the cluster does not serve.
    pub own: Option<Subject<'a>>,
    pub stored: Option<&'a Value>,
    pub pods: Option<Pods<'a>>,
    /// The pod, or the one that speaks for a workload's.
    pub pod: Option<Subject<'a>>,
    /// The pod, claim or Job that a controller could not create.
    pub refused_child: Option<Subject<'a>>,
    pub troubles: Vec<Arc<Fact>>,
    pub hints: Vec<Advice>,
}

impl<'a> Fate<'a> {
    pub fn of_submission(scene: &'a Scene<'a>, submission: &'a Submission, item: Option<&'a Item>) -> Self {
        let mut fate = Self::new(scene, submission.draft.id.clone(), item, Some(submission));
        if let Ok(answer) = &submission.outcome {
            let remade = pods::creation(scene.cluster, &answer.key).filter(|_| answer.refusal.is_none());
            fate.gather(&answer.key, remade.unwrap_or(&answer.trace).clone());
        }
        fate
    }

    pub fn of_object(scene: &'a Scene<'a>, key: &Key) -> Self {
        let mut fate = Self::new(scene, crate::source::id(key), scene.source.defining(key), None);
        fate.gather(key, pods::creation(scene.cluster, key).cloned().unwrap_or_default());
        fate
    }

    fn new(scene: &'a Scene<'a>, id: String, item: Option<&'a Item>, submission: Option<&'a Submission>) -> Self {
        Self {
            scene,
            id,
            item,
            submission,
            own: None,
            stored: None,
            pods: None,
            pod: None,
            refused_child: None,
            troubles: Vec::new(),
            hints: item.map(|item| hints(scene, item)).unwrap_or_default(),
        }
    }

    fn gather(&mut self, key: &Key, trace: Arc<Trace>) {
        let cluster = self.scene.cluster;
        let never_stored = self.refusal().is_some() && !trace.is_update;
        self.stored = cluster.store.get(key).filter(|_| !never_stored);
        let mut own = Subject { id: self.id.clone(), item: self.item, ..Subject::of_trace(self.scene, key, trace) };
        if let Some(stored) = self.stored.filter(|_| self.refusal().is_none()) {
            own.object = stored.clone();
        }
        if let Some(stored) = self.stored {
            self.pods = Pods::of(cluster, key, stored);
            self.troubles = why::troubles(cluster, key, stored);
        }
        let refusal = self.pods.as_ref().and_then(|pods| pods::refused_child(cluster, pods.refusal.as_ref()?));
        self.refused_child = refusal.and_then(|fact| Some(child(&own, &fact.subject, pods::trace(fact)?.clone())));
        self.pod = match key.kind {
            Kind::POD => Some(Subject { live: self.stored.map(|_| key.clone()), ..own.clone() }),
            _ => self.speaker(&own),
        };
        self.pod = self.pod.take().filter(|pod| !pod.object["spec"]["containers"].is_empty());
        self.own = Some(own);
    }

    /// The troubled pod if there is one, else the first. Without any, the pod that the template would make.
    fn speaker(&self, own: &Subject<'a>) -> Option<Subject<'a>> {
        let (cluster, template) = (self.scene.cluster, own.object.at(own.key.kind.template_path()?));
        let made = self.pods.as_ref().filter(|_| self.refusal().is_none()).map_or(&[][..], |pods| &pods.list[..]);
        let current = made
            .iter()
            .take(self.pods.as_ref().map_or(0, |pods| pods.current))
            .filter(|(_, pod)| !pod.is_terminating());
        let troubled = current.clone().find(|(key, _)| self.troubles.iter().any(|fact| fact.subject == **key));
        if let Some((key, pod)) =
            troubled.or(current.clone().find(|(_, pod)| !pod.is_finished())).or(current.clone().next())
        {
            let trace = pods::creation(cluster, key).cloned().unwrap_or_default();
            return Some(Subject { object: (*pod).clone(), live: Some((*key).clone()), ..child(own, key, trace) });
        }
        if let Some(refused) = self.refused_child.as_ref().filter(|refused| refused.key.kind == Kind::POD) {
            return Some(refused.clone());
        }
        let key = Key::new(Kind::POD, &own.key.namespace, "preview");
        let metadata = object! { "generateName": "preview-", "labels": template.labels() };
        let pod = object! { "apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": &template["spec"] };
        Some(child(own, &key, Arc::new(cluster.preview(Kind::POD, &key.namespace, &pod))))
    }

    /// The API server's answer to the object itself, if that was no.
    pub fn refusal(&self) -> Option<&'a Status> {
        self.submission?.outcome.as_ref().ok()?.refusal.as_ref()
    }

    pub fn unknown(&self) -> Option<Unknown> {
        self.submission?.outcome.as_ref().err().copied()
    }

    pub fn is_not_simulated(&self) -> bool {
        self.unknown() == Some(Unknown::Custom)
            || self.refusal().is_some_and(|status| status.reason == Reason::NotSimulated)
    }

    /// The API server's answer to the object's controller, if that was no.
    pub fn child_refusal(&self) -> Option<&Status> {
        self.refused_child.as_ref()?.trace.refusal.as_ref().map(|(_, status)| status)
    }

    /// A CronJob's pod, if it would be refused when its time comes.
    pub fn doomed_pod(&self) -> Option<&Subject<'a>> {
        let waits =
            self.stored.is_some() && self.refused_child.is_none() && self.own.as_ref()?.key.kind == Kind::CRON_JOB;
        self.pod.as_ref().filter(|pod| waits && pod.live.is_none() && pod.trace.refusal.is_some())
    }

    /// The object as written, or else as stored.
    pub fn body(&self) -> &Value {
        self.submission.map(|submission| &submission.draft.body).or(self.stored).unwrap_or(&Value::Null)
    }
}

/// What a workload's controller made from it, whose fields lead back to the template.
fn child<'a>(owner: &Subject<'a>, key: &Key, trace: Arc<Trace>) -> Subject<'a> {
    let prefix = match key.kind {
        Kind::POD => Path::new(owner.key.kind.template_path().unwrap_or_default()),
        Kind::PERSISTENT_VOLUME_CLAIM => {
            let templates = owner.object["spec"]["volumeClaimTemplates"].items();
            let made_from =
                |template: &Value| key.name.starts_with(&format!("{}-{}-", template.name(), owner.key.name));
            Path::new("spec.volumeClaimTemplates").index(templates.iter().position(made_from).unwrap_or_default())
        }
        Kind::JOB => Path::new("spec.jobTemplate"),
        _ => Path::root(),
    };
    Subject { id: owner.id.clone(), item: owner.item, prefix, ..Subject::of_trace(owner.scene, key, trace) }
}
