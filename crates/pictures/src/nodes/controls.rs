//! What can be done to a node or a pod. Each control runs the kubectl command that a learner would type.

use api::{Kind, Object};
use cluster::machines;
use manifest::Value;
use session::why;
use session::words::short_name;
use view::{Action, Block, Button, Input, Sentence, Tone};

use super::model::{self, Node, Tenant};
use super::{NODE, PAGE, tables};
use crate::kit::{Canvas, choice, running};

const MOST_REMOVABLE: usize = 8;
/// CPU and memory.
const SIZES: [(&str, &str); 2] = [("2", "4Gi"), ("16", "64Gi")];

pub fn blocks(canvas: &Canvas, all: &[&Value], chosen: Option<&Node>, resources: Block) -> Vec<Block> {
    let mut row = vec![resources];
    row.extend(chosen.into_iter().flat_map(|node| menus(canvas, all, node)));
    let mut buttons = chosen.map(|node| maintenance(canvas, node)).unwrap_or_default();
    buttons.push(adding(canvas, canvas.words.text("nodes-add"), ""));
    row.push(Block::Buttons(buttons));
    let mut blocks = vec![Block::Row(row)];
    blocks.extend(canvas.errands(&[" node ", " node/", "kind: Node", "kubectl delete pod"]));
    blocks.extend(chosen.map(|node| {
        let (title, body) = (canvas.words.text("nodes-more"), || more(canvas, node));
        Block::Section(canvas.section("nodes:more".into(), title, Sentence::default(), Tone::Plain, false, &body))
    }));
    blocks
}

/// One for the page, if there are several, and one for the node on it.
fn menus(canvas: &Canvas, all: &[&Value], chosen: &Node) -> Vec<Block> {
    let place = all.iter().position(|node| node.name() == chosen.name()).unwrap_or_default();
    let option = |nodes: &[&Value]| {
        let (first, last) = (nodes.first()?.name(), nodes.last()?.name());
        let label = if first == last { first.into() } else { format!("{first} – {last}") };
        Some((first.to_owned(), label))
    };
    let menu = |id: &str, nodes: &[&Value], step: usize, chosen: usize| {
        Block::Choice(choice(NODE, canvas.words.text(id), nodes.chunks(step).filter_map(option), chosen))
    };
    let page = all.chunks(PAGE).nth(place / PAGE).unwrap_or_default();
    let pages = (all.len() > PAGE).then(|| menu("nodes-page", all, PAGE, place / PAGE));
    pages.into_iter().chain([menu("head-node", page, 1, place % PAGE)]).collect()
}

fn maintenance(canvas: &Canvas, node: &Node) -> Vec<Button> {
    let (words, name) = (canvas.words, node.name());
    let (id, verb) = match node.object["spec"]["unschedulable"].is_true() {
        true => ("nodes-uncordon", "uncordon"),
        false => ("nodes-cordon", "cordon"),
    };
    let drain = format!("kubectl drain node/{name} --ignore-daemonsets --timeout=2m");
    let is_lost_by_drain = |Tenant { pod, .. }: &Tenant| {
        pod.controller().is_null() || pod["spec"]["volumes"].items().iter().any(|volume| volume["emptyDir"].is_set())
    };
    let forced = node.tenants.iter().any(is_lost_by_drain);
    [
        Some(running(words.text(id), format!("kubectl {verb} node/{name}"))),
        Some(running(words.text("nodes-drain"), drain.clone())),
        forced.then(|| running(words.text("nodes-drain-forced"), drain + " --force --delete-emptydir-data")),
        Some(running(words.text("nodes-remove"), format!("kubectl delete node {name}"))),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// `status` is YAML for the new node, with its line breaks as `printf` takes them.
fn adding(canvas: &Canvas, label: String, status: &str) -> Button {
    let cluster = canvas.cluster;
    let is_new = |name: &String| cluster.store.find(Kind::NODE, "", name).is_none() && !machines::exists(cluster, name);
    let name = (1..).map(|number: u32| format!("node{number:02}")).find(is_new).unwrap_or_default();
    let node = format!(r"apiVersion: v1\nkind: Node\nmetadata: {{name: {name}}}\n{status}");
    running(label, format!("printf '{node}' | kubectl create -f -"))
}

/// Labels, taints, and nodes of other sizes.
fn more(canvas: &Canvas, node: &Node) -> Vec<Block> {
    let (words, name) = (canvas.words, node.name());
    let input = |label: Sentence, submit: &str, verb: &str, example: &str| {
        Block::Input(Input {
            label: label.to_string(),
            value: String::new(),
            placeholder: example.into(),
            multiline: false,
            submit: words.text(submit),
            action: Action::Run { command: format!("kubectl {verb} node {name} --overwrite"), value: String::new() },
        })
    };
    let removing = |verb: &str, shown: String, spec: &str| {
        running(say!(words, "nodes-take-off", what = shown).to_string(), format!("kubectl {verb} node {name} {spec}-"))
    };
    let labels = model::own_labels(node.object).map(|(key, value)| removing("label", format!("{key}={value}"), key));
    let taints = model::taints(node.object).map(|taint| removing("taint", taint.clone(), &taint));
    let removals: Vec<Button> = labels.take(MOST_REMOVABLE).chain(taints.take(MOST_REMOVABLE)).collect();
    let sized = |(cpu, memory): (&str, &str)| {
        let status = format!(r#"status: {{capacity: {{cpu: "{cpu}", memory: {memory}}}}}\n"#);
        adding(canvas, say!(words, "nodes-add-sized", cpu, memory).to_string(), &status)
    };
    let mut blocks = vec![
        input(say!(words, "nodes-label", name), "nodes-label-submit", "label", "disk=ssd"),
        input(say!(words, "nodes-taint", name), "nodes-taint-submit", "taint", "gpu=yes:NoSchedule"),
    ];
    blocks.extend((!removals.is_empty()).then_some(Block::Buttons(removals)));
    blocks.push(Block::Buttons(SIZES.map(sized).into()));
    blocks.push(Block::Paragraph(say!(words, "nodes-add-note")));
    blocks
}

/// The pod that the reader has chosen on a node.
pub fn pod(canvas: &Canvas, tenant: &Tenant) -> Vec<Block> {
    let Tenant { key, pod, .. } = tenant;
    let delete = format!("kubectl delete pod {} -n {} --wait=false", key.name, key.namespace);
    let label = say!(canvas.words, "nodes-delete-pod", name = short_name(key)).to_string();
    let troubles = why::troubles(canvas.cluster, key, pod);
    let reasons = troubles.iter().flat_map(|fact| why::reasons(canvas, fact)).map(|it| Block::Paragraph(it.text));
    let buttons = (!pod.is_terminating()).then(|| Block::Buttons(vec![running(label, delete)]));
    [tables::pods(canvas, &mut [tenant].into_iter())].into_iter().chain(reasons).chain(buttons).collect()
}
