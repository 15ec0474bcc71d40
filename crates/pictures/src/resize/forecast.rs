//! A patch tried on a copy of the cluster, and what became of the pods, second by second.

use api::time::SECOND;
use api::{Key, Kind, Object, Server, Status};
use cluster::Cluster;
use manifest::{Text, Value};
use session::status_word;

use super::change::{Change, Patch};
use super::subject::{self, Subject};

/// How many seconds a copy runs at most.
pub const LONGEST: i64 = 90;

pub struct Forecast {
    /// As it is at the end.
    pub cluster: Cluster,
    /// The subject's first, and then in order of appearance.
    pub lives: Vec<Life>,
    /// Until every pod that the patch concerns had the new amounts and was ready. `None` if that did not happen.
    pub seconds: Option<i64>,
    /// The second of the last change in any pod.
    pub quiet_from: i64,
    pub most_pods: usize,
}

pub struct Life {
    pub key: Key,
    uid: Text,
    /// Each with the second at which it began. A pod that is there before the patch has one at −1.
    pub phases: Vec<(i64, Phase)>,
    pub gone_at: Option<i64>,
}

#[derive(Clone, PartialEq)]
pub struct Phase {
    /// Kubernetes' word for what is not as it should be. Empty for a pod that is ready.
    pub word: Text,
    pub has_change: bool,
    pub restarts: i64,
}

impl Life {
    pub fn is_new(&self) -> bool {
        self.phases.first().is_some_and(|(second, _)| *second >= 0)
    }

    fn is_done(&self) -> bool {
        self.gone_at.is_some() || self.phases.last().is_some_and(|(_, phase)| phase.has_change && phase.word.is_empty())
    }
}

impl Forecast {
    pub fn run(cluster: &Cluster, subject: &Subject, change: &Change, patch: &Patch) -> Result<Self, Status> {
        let request = patch.request();
        let is_in_place = request.kind == Kind::POD;
        let mut forecast =
            Self { cluster: cluster.clone(), lives: Vec::new(), seconds: None, quiet_from: 0, most_pods: 0 };
        forecast.look(subject, change, -1);
        forecast.lives.sort_by_key(|life| life.key != *subject.key);
        forecast.cluster.request(request)?;
        let mut seen = None;
        for second in 0..=LONGEST {
            if seen.replace(forecast.cluster.store.version()) != Some(forecast.cluster.store.version()) {
                forecast.look(subject, change, second);
            }
            let concerned = forecast.lives.iter().take(if is_in_place { 1 } else { usize::MAX });
            let has_pods = forecast.lives.iter().any(|life| life.gone_at.is_none());
            if has_pods && concerned.clone().all(Life::is_done) && (is_in_place || forecast.is_rolled_out(subject)) {
                forecast.seconds = Some(second);
                break;
            }
            forecast.cluster.advance(SECOND);
        }
        Ok(forecast)
    }

    /// A pod that was resized in place has the new amounts, and is replaced all the same.
    fn is_rolled_out(&self, subject: &Subject) -> bool {
        let workload = subject.workload.as_ref().and_then(|key| self.cluster.store.get(key));
        workload.is_none_or(|workload| {
            let (status, pods) = (&workload["status"], self.lives.iter().filter(|life| life.gone_at.is_none()));
            status["updatedReplicas"].int().max(status["updatedNumberScheduled"].int()) == pods.count() as i64
        })
    }

    fn look(&mut self, subject: &Subject, change: &Change, second: i64) {
        let pods = family(&self.cluster, subject);
        self.most_pods = self.most_pods.max(pods.iter().filter(|(_, pod)| !pod.is_terminating()).count());
        for life in self.lives.iter_mut().filter(|life| life.gone_at.is_none()) {
            if pods.iter().all(|(_, pod)| life.uid != pod.uid()) {
                (life.gone_at, self.quiet_from) = (Some(second), second);
            }
        }
        for (key, pod) in pods {
            let phase = phase(subject, change, pod);
            match self.lives.iter_mut().find(|life| life.uid == pod.uid()) {
                Some(life) if life.phases.last().is_some_and(|(_, last)| *last == phase) => continue,
                Some(life) => life.phases.push((second, phase)),
                None => self.lives.push(Life {
                    key: key.clone(),
                    uid: pod.uid().into(),
                    phases: vec![(second, phase)],
                    gone_at: None,
                }),
            }
            self.quiet_from = second.max(0);
        }
    }
}

/// The workload's pods, or the subject's alone.
pub fn family<'a>(cluster: &'a Cluster, subject: &Subject) -> Vec<(&'a Key, &'a Value)> {
    let (store, owner) = (&cluster.store, subject.workload.as_ref().and_then(|key| cluster.store.get(key)));
    let mut pods: Vec<_> = match owner {
        Some(owner) => {
            let children = store.owned_by(owner.uid());
            children.flat_map(|child| store.owned_by(child.1.uid()).chain([child])).collect()
        }
        None => store.entries(Kind::POD, &subject.key.namespace).filter(|(key, _)| *key == subject.key).collect(),
    };
    pods.retain(|(key, pod)| key.kind == Kind::POD && !pod.is_finished());
    pods
}

fn phase(subject: &Subject, change: &Change, pod: &Value) -> Phase {
    let container = subject.within(pod);
    let (spec, status) = container.map_or((&Value::Null, &Value::Null), |it| (it.spec, it.status(pod)));
    let resize = subject::condition(pod);
    let word = match status_word(pod) {
        "Running" if resize.is_set() => resize["reason"].as_str().filter(|it| !it.is_empty()).unwrap_or("InProgress"),
        "Running" if pod.has_condition("Ready") => "",
        "Running" => "NotReady",
        word => word,
    };
    let resources = if status["resources"].is_null() { &spec["resources"] } else { &status["resources"] };
    Phase { word: word.into(), has_change: change.is_in(resources), restarts: status["restartCount"].int() }
}
