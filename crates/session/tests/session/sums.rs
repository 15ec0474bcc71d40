//! The figures that an explanation shows add up, and to the right result. They are read off the screen, and held to
//! sums that are worked out here, in whole millicores.

use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use view::{Block, Segment};

use crate::page::Page;

const OVERHEAD: i64 = 250;

/// Each container has its CPU request. Limits are twice the requests.
#[derive(Clone, Debug)]
struct Pod {
    /// Each with whether it is a sidecar.
    init: Vec<(i64, bool)>,
    apps: Vec<i64>,
    /// How much the pod-level request leaves beyond the containers' own.
    spare: Option<i64>,
    has_overhead: bool,
}

fn pod() -> impl Strategy<Value = Pod> {
    let cpu = || (1..12_i64).prop_map(|steps| steps * 50);
    (vec((cpu(), any::<bool>()), 0..4), vec(cpu(), 1..4), option::weighted(0.2, cpu()), any::<bool>())
        .prop_map(|(init, apps, spare, has_overhead)| Pod { init, apps, spare, has_overhead })
}

impl Pod {
    /// What runs while each init container starts, and then for good.
    fn stages(&self) -> Vec<i64> {
        let (mut stages, mut sidecars) = (Vec::new(), 0);
        for (cpu, is_sidecar) in &self.init {
            stages.push(sidecars + cpu);
            sidecars += if *is_sidecar { *cpu } else { 0 };
        }
        stages.push(sidecars + self.apps.iter().sum::<i64>());
        stages
    }

    fn own_request(&self) -> i64 {
        self.stages().into_iter().max().unwrap() + self.spare.unwrap_or(0)
    }

    fn overhead(&self) -> i64 {
        if self.has_overhead { OVERHEAD } else { 0 }
    }

    fn request(&self) -> i64 {
        self.own_request() + self.overhead()
    }

    fn spec(&self) -> String {
        let resources = |cpu: i64| format!("resources: {{requests: {{cpu: {cpu}m}}, limits: {{cpu: {}m}}}},", cpu * 2);
        let init = self.init.iter().enumerate().map(|(at, (cpu, is_sidecar))| {
            let role = if *is_sidecar { "image: nginx, restartPolicy: Always" } else { "image: busybox" };
            format!("{{name: init{at}, {} {role}}},", resources(*cpu))
        });
        let apps = self
            .apps
            .iter()
            .enumerate()
            .map(|(at, cpu)| format!("{{name: app{at}, {} image: nginx}},", resources(*cpu)));
        let (init, apps): (String, String) = (init.collect(), apps.collect());
        let whole = self.spare.map_or(String::new(), |_| resources(self.own_request()));
        let class = if self.has_overhead { "runtimeClassName: boxed," } else { "" };
        format!("{{{whole} {class} initContainers: [{init}], containers: [{apps}]}}")
    }
}

/// The blocks of one section of the card called `web`, which ends the manifest.
fn section(documents: &[String], name: &str) -> Vec<Block> {
    let class = format!(
        "apiVersion: node.k8s.io/v1\nkind: RuntimeClass\nmetadata: {{name: boxed}}\nhandler: runc\noverhead: {{podFixed: {{cpu: {OVERHEAD}m}}}}"
    );
    let mut page = Page::new(&[&[class], documents].concat().join("\n---\n"));
    let find = |page: &Page| {
        let found = page.card("web").body.iter().flatten().find_map(|block| match block {
            Block::Section(section) if section.id.ends_with(name) => Some(section.clone()),
            _ => None,
        });
        found.unwrap_or_else(|| panic!("no {name} in:\n{}", page.words()))
    };
    page.open(&page.card("web").id.clone());
    page.open(&find(&page).id);
    find(&page).body.unwrap()
}

/// Every word of the text that is an amount of CPU.
fn amounts(text: &impl ToString) -> Vec<i64> {
    let millis = |word: &str| match word.strip_suffix('m') {
        Some(number) => number.parse().ok(),
        None => word.parse::<i64>().ok().map(|cores| cores * 1000),
    };
    text.to_string().split([' ', ',', '.']).filter_map(millis).collect()
}

fn stacked(segments: &[Segment]) -> i64 {
    segments.iter().flat_map(|segment| amounts(&segment.label)).sum()
}

macro_rules! first {
    ($blocks:expr, $kind:path) => {
        $blocks.iter().find_map(|block| if let $kind(found) = block { Some(found) } else { None })
    };
}

proptest! {
    #![proptest_config(Config { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn effective_requests_and_limits_add_up(pod in pod()) {
        let blocks = section(&[format!("apiVersion: v1\nkind: Pod\nmetadata: {{name: web}}\nspec: {}", pod.spec())], ":requests");

        let formula = first!(blocks, Block::Paragraph).unwrap().to_string();
        let equation = formula.split('.').next().unwrap();
        let (terms, total) = equation.split_once('=').unwrap_or((equation, equation));
        prop_assert_eq!((amounts(&terms).iter().sum(), amounts(&total)), (pod.request(), vec![pod.request()]), "{}", formula);

        let totals = first!(blocks, Block::Table).unwrap().rows.last().unwrap().iter().flat_map(|cell| amounts(&cell.text));
        prop_assert_eq!(totals.collect::<Vec<_>>(), [pod.request(), pod.own_request() * 2 + pod.overhead()]);

        if pod.init.len() + pod.apps.len() > 1 {
            let steps = &first!(blocks, Block::Sequence).unwrap().lanes[0].steps;
            let stages: Vec<i64> = pod.stages().iter().map(|stage| stage + pod.overhead()).collect();
            prop_assert_eq!(&steps.iter().map(|step| stacked(&step.segments)).collect::<Vec<_>>(), &stages);
            prop_assert_eq!(&steps.iter().flat_map(|step| amounts(&step.total)).collect::<Vec<_>>(), &stages);
            let peaks = steps.iter().zip(&stages).filter(|(step, _)| step.peak.is_some()).map(|(_, stage)| stage);
            prop_assert_eq!(peaks.collect::<Vec<_>>(), [stages.iter().max().unwrap()]);
        }
    }

    #[test]
    fn a_quotas_bar_caption_and_table_add_up(neighbour in pod(), pod in pod(), replicas in 1..5_i64, room in 0..100_i64) {
        let (room, each) = (room * 50, pod.request());
        let hard = neighbour.request() + room;
        let template = format!("{{metadata: {{labels: {{app: web}}}}, spec: {}}}", pod.spec());
        let documents = [
            format!("apiVersion: v1\nkind: ResourceQuota\nmetadata: {{name: team}}\nspec: {{hard: {{requests.cpu: {hard}m}}}}"),
            format!("apiVersion: v1\nkind: Pod\nmetadata: {{name: neighbour}}\nspec: {}", neighbour.spec()),
            format!("apiVersion: apps/v1\nkind: Deployment\nmetadata: {{name: web}}\nspec: {{replicas: {replicas}, selector: {{matchLabels: {{app: web}}}}, template: {template}}}"),
        ];
        let blocks = section(&documents, ":quota");
        let admitted = replicas.min(room / each);
        let used = neighbour.request() + admitted * each;

        let bar = &first!(blocks, Block::Bars).unwrap()[0];
        prop_assert_eq!(stacked(&bar.segments), neighbour.request() + replicas * each);
        let caption = match replicas - admitted {
            0 => vec![used, hard],
            1 => vec![used, each, hard],
            // A count reads as so many cores.
            refused => vec![used, refused * 1000, each, hard],
        };
        prop_assert_eq!(amounts(&bar.caption), caption);
        let users = first!(blocks, Block::Table).unwrap().rows.iter().flat_map(|row| amounts(&row[1].text));
        prop_assert_eq!(users.sum::<i64>(), used);
    }
}
