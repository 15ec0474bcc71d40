//! Endless questions. A drill writes a prediction from a seed, and the engine answers it like any other.

mod amounts;
mod dice;
mod documents;
mod policies;
mod running;

use std::collections::BTreeMap;

use dice::Dice;
use documents::as_written;
use manifest::Value;

use crate::{Check, Exercise, Expectation, Kind, Prose, Stage, VERSION};

/// One rule that a drill asks about.
pub struct Rule {
    /// `drill.rule`. Progress is stored under it.
    pub id: &'static str,
    write: fn(&mut Dice) -> Question,
}

pub struct Drill {
    pub id: &'static str,
    title: (&'static str, &'static str),
    pub rules: &'static [Rule],
}

macro_rules! drills {
    ($($id:literal, $en:literal, $ko:literal: $($rule:literal => $write:path),*;)*) => {
        pub static DRILLS: &[Drill] = &[$(Drill { id: $id, title: ($en, $ko), rules: &[$(Rule { id: concat!($id, ".", $rule), write: $write }),*] }),*];
    };
}

drills! {
    "units", "Units", "단위": "cpu" => amounts::cpu_spellings, "memory" => amounts::memory_spellings;
    "qos", "QoS", "QoS": "container" => amounts::qos_of_one, "pod" => amounts::qos_of_several;
    "effective", "Effective requests", "유효 requests": "init" => amounts::init_peak, "sidecar" => amounts::sidecar_peak;
    "limitrange", "LimitRange", "LimitRange": "defaults" => policies::filled_request, "bounds" => policies::within_bounds;
    "quota", "Quota", "쿼터": "replicas" => policies::admitted_replicas, "specify" => policies::must_specify;
    "sizing", "Node sizing", "노드 용량 계산": "fit" => running::placed_replicas;
    "eviction", "Eviction order", "축출 순서": "excess" => running::evicted_by_excess, "priority" => running::evicted_by_priority;
    "refresh", "Refresh", "자동 갱신": "running" => running::seen_while_running, "restart" => running::seen_after_restart;
}

impl Drill {
    pub fn title(&self) -> Prose {
        Prose { en: self.title.0.to_owned(), ko: self.title.1.to_owned() }
    }
}

/// Picks a rule among those of the drills. Each miss that has not been made good adds to a rule's chance.
pub fn next_rule<'a>(drills: &[&'a Drill], misses: &BTreeMap<String, u32>, seed: u64) -> Option<&'a Rule> {
    const MOST_MISSES: u32 = 3;
    let tickets = |rule: &'a Rule| {
        std::iter::repeat_n(rule, 1 + 2 * misses.get(rule.id).map_or(0, |count| MOST_MISSES.min(*count)) as usize)
    };
    let hat: Vec<&Rule> = drills.iter().flat_map(|drill| drill.rules).flat_map(tickets).collect();
    (!hat.is_empty()).then(|| Dice::new(seed, "rule").pick(&hat))
}

#[derive(Default)]
struct Question {
    documents: Vec<Value>,
    /// What the learner must know beyond the manifest.
    scene: Option<Prose>,
    watch: String,
    asks: Prose,
    run: String,
    effective: Option<String>,
    options: Vec<&'static str>,
    rule: Prose,
}

impl Rule {
    pub fn question(&self, seed: u64) -> Exercise {
        let question = (self.write)(&mut Dice::new(seed, self.id));
        let check = Check {
            id: "answer".to_owned(),
            says: question.asks,
            points: 1,
            guard: false,
            run: question.run,
            effective: question.effective,
            expect: Expectation::default(),
            options: question.options.into_iter().map(str::to_owned).collect(),
        };
        Exercise {
            version: VERSION,
            kind: Kind::Predict,
            level: 1,
            myth: None,
            title: DRILLS.iter().find(|drill| self.id.starts_with(drill.id)).map(Drill::title).unwrap_or_default(),
            task: question.scene.unwrap_or_else(|| {
                prose!("This manifest is applied to an empty cluster.", "빈 클러스터에 이 매니페스트를 적용합니다.")
            }),
            cluster: "small".to_owned(),
            vary: Vec::new(),
            setup: String::new(),
            starter: question.documents.iter().map(as_written).collect::<Vec<_>>().join("---\n"),
            watch: question.watch,
            settle: 0,
            checks: vec![check],
            hints: Vec::new(),
            solutions: Vec::new(),
            wrong: Vec::new(),
            debrief: question.rule,
        }
    }

    /// The right answer to a seed's question, once it is proven that this passes and that others do not.
    pub fn prove(&self, seed: u64) -> Result<String, Prose> {
        let stage = Stage::new(self.question(seed))?;
        let (check, truth) = (&stage.exercise.checks[0], stage.truths()[0].output.clone());
        let passes = |given: &str| stage.mark_prediction(check, given, &truth).passed;
        let is_fair = match &check.options[..] {
            [] => api::Quantity::parse(&truth).is_ok_and(|amount| {
                passes(&amount.to_f64().to_string()) && !passes(&(amount.to_f64() + 1.0).to_string())
            }),
            options => options.iter().filter(|option| passes(option)).count() == 1,
        };
        if is_fair {
            Ok(truth)
        } else {
            Err(prose!("“{truth}” is no answer that can be given.", "“{truth}”: 고를 수 없는 답입니다."))
        }
    }
}

/// Asks whether the pod `web` gets in.
fn admission(documents: Vec<Value>, rule: Prose) -> Question {
    Question {
        documents,
        watch: "kubectl get pods".to_owned(),
        asks: prose!("Is the pod `web` created?", "`web` Pod가 만들어질까요?"),
        run: "kubectl get pod web > /dev/null && echo Created || echo Refused".to_owned(),
        options: vec!["Created", "Refused"],
        rule,
        ..Question::default()
    }
}

/// Asks for the effective request of the pod `web`.
fn effective_request(documents: Vec<Value>, resource: &str, rule: Prose) -> Question {
    Question {
        documents,
        asks: prose!(
            "What is the effective {resource} request of the pod `web`?",
            "`web` Pod의 유효 {resource} request는 얼마일까요?"
        ),
        run: "kubectl get pod web -o json".to_owned(),
        effective: Some(format!("requests.{resource}")),
        rule,
        ..Question::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missed_rule_comes_back_more_often() {
        let drills: Vec<&Drill> = DRILLS.iter().collect();
        let times = |misses: &BTreeMap<String, u32>| {
            (0..1000).filter(|seed| next_rule(&drills, misses, *seed).unwrap().id == "qos.pod").count()
        };
        assert!(times(&[("qos.pod".to_owned(), 2)].into()) > 3 * times(&BTreeMap::new()));
    }
}
