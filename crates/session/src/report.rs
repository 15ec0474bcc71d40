//! One answer for a set of files, in words and as the public JSON.

use api::qos;
use api::{Kind, Object};
use cluster::{Cluster, Preset};
use manifest::Value;
use serde::Serialize;
use view::Results;

use crate::fate::Fate;
use crate::pods::is_running;
use crate::scene::{Folds, Scene};
use crate::source::Source;
use crate::words::Words;
use crate::{apply, cards, results};

/// A span's offsets count through the files in order, with one more between each two. Its line is its own file's.
pub struct Explanation {
    pub results: Results,
    /// In the order of the text.
    pub objects: Vec<ObjectReport>,
    pub assumptions: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Accepted,
    Rejected,
    Unreadable,
    NotSimulated,
}

/// Public: fields may be added, and none may change.
#[derive(Clone, Debug, Serialize)]
pub struct ObjectReport {
    /// The position of its file among those given.
    #[serde(skip)]
    pub file: usize,
    pub kind: String,
    pub namespace: String,
    pub name: String,
    pub line: usize,
    pub outcome: Outcome,
    /// Kubernetes' words if it has any, and else ours. Empty for an accepted object.
    pub message: String,
    pub verdict: String,
    pub warnings: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pod: Option<PodReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pods: Option<PodsReport>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PodReport {
    pub qos_class: &'static str,
    pub requests: Value,
    pub limits: Value,
    /// As `kubectl get` has it. Empty if no such pod exists.
    pub status: String,
    pub message: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct PodsReport {
    pub wanted: i64,
    pub admitted: i64,
    pub running: i64,
    /// Whether admission refused a pod, or would refuse a CronJob's.
    pub refused: bool,
    pub message: String,
}

impl ObjectReport {
    pub fn unreadable(file: usize, line: usize, message: String) -> Self {
        let (kind, namespace, name, warnings, pod, pods) = Default::default();
        Self {
            file,
            kind,
            namespace,
            name,
            line,
            outcome: Outcome::Unreadable,
            verdict: message.clone(),
            message,
            warnings,
            pod,
            pods,
        }
    }

    pub fn is_refused(&self) -> bool {
        self.outcome == Outcome::Rejected || self.pods.as_ref().is_some_and(|pods| pods.refused)
    }
}

/// Applies the files to one new cluster, in order.
pub fn explain(files: &[String], preset: Preset, words: &Words, folds: &Folds) -> Explanation {
    explain_on(files, Cluster::new(preset, crate::session::SEED), words, folds)
}

/// Like [`explain`], on a cluster that is already set up.
pub fn explain_on(files: &[String], mut cluster: Cluster, words: &Words, folds: &Folds) -> Explanation {
    let source = Source::read(files.iter().map(|text| text.as_str().into()).collect());
    let submissions = apply::fresh(&mut cluster, &source.drafts(&[]));
    let scene = Scene::new(words, &cluster, &source, folds);
    let fates = results::fates(&scene, &submissions, false);
    let mut readable = fates.iter();
    let objects = source.items.iter().filter_map(|item| match &item.read {
        Ok(_) => readable.next().map(|fate| report(fate, item.file)),
        Err(error) => {
            let text = cards::unreadable(&scene, item, error).text.to_string();
            Some(ObjectReport::unreadable(item.file, error.line, text))
        }
    });
    let objects = objects.collect();
    let assumptions = results::assumptions::sentences(&scene, &fates).iter().map(ToString::to_string).collect();
    let answer = results::answer(&scene, &fates, false);
    Explanation { results: answer.results, objects, assumptions }
}

fn report(fate: &Fate, file: usize) -> ObjectReport {
    let (body, key) = (fate.body(), fate.own.as_ref().map(|own| &own.key));
    let verdict = cards::verdict(fate).text.to_string();
    let outcome = match fate.refusal() {
        _ if fate.is_not_simulated() => Outcome::NotSimulated,
        None if fate.unknown().is_none() => Outcome::Accepted,
        _ => Outcome::Rejected,
    };
    let pod = fate.pod.as_ref().map(|pod| PodReport {
        qos_class: qos::class(&pod.object).name(),
        requests: api::resources::requests(&pod.object).to_value(),
        limits: api::resources::limits(&pod.object).to_value(),
        status: if pod.live.is_some() { cards::status_word(&pod.object).to_owned() } else { String::new() },
        message: cards::pod_message(fate).unwrap_or_default(),
    });
    let doom = fate.doomed_pod().and_then(|pod| pod.trace.refusal.as_ref()).map(|(_, status)| status.message.clone());
    let workload =
        fate.own.as_ref().filter(|own| own.key.kind != Kind::POD_TEMPLATE && own.key.kind.template_path().is_some());
    let pods = workload.map(|own| {
        let count = |holds: &dyn Fn(&Value) -> bool| fate.pods.as_ref().map_or(0, |pods| pods.count(holds));
        let wanted =
            fate.pods.as_ref().map_or_else(|| cluster::admission::wanted_pods(own.key.kind, body), |pods| pods.wanted);
        let refused = fate.child_refusal().is_some() || doom.is_some();
        let message = doom.or(cards::pod_message(fate)).or(refused.then(|| verdict.clone())).unwrap_or_default();
        PodsReport { wanted, admitted: count(&|_| true), running: count(&is_running), refused, message }
    });
    ObjectReport {
        file,
        kind: body["kind"].str().to_owned(),
        namespace: key.map_or(body.namespace(), |key| &key.namespace).to_owned(),
        name: key.map_or(body.name(), |key| &key.name).to_owned(),
        line: fate
            .item
            .and_then(|item| fate.scene.nearest(item, &manifest::Path::root()))
            .map_or(1, |span| span.line as usize),
        outcome,
        message: cards::message(fate)
            .or_else(|| (outcome != Outcome::Accepted).then(|| verdict.clone()))
            .unwrap_or_default(),
        verdict,
        warnings: fate
            .submission
            .and_then(|submission| submission.outcome.as_ref().ok())
            .map(|answer| answer.warnings.clone())
            .unwrap_or_default(),
        pod,
        pods,
    }
}
