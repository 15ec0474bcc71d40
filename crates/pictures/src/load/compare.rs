//! The four combinations of request and limit, side by side.

use std::cell::RefCell;
use std::rc::Rc;

use cluster::kubelet::Sample;
use view::{Block, Cell, Drawing, Font, Look, Paint, Piece, Sentence, Shape, Table, Tone};

use super::chart::{self, Chart, Frame};
use super::trial::{COMBINATIONS, HALF, Setup, Trial};
use crate::kit::{AXIS_HEIGHT, Canvas, MIB, Resource, choice, is_kill, text};

const NEIGHBOUR: &str = "load:neighbour";
const LEAST_COLUMN: i32 = 228;
const GAP: i32 = 16;
const HEADING: i32 = 54;
/// The menu, the sliders and the sentence, and a column's own text.
const AROUND_CHART: i32 = 280;

thread_local! {
    /// The picture is drawn at every tick of the clock, and the trials change only with their sliders.
    static LAST: RefCell<Option<(Setup, Rc<[Trial]>)>> = const { RefCell::new(None) };
}

fn trials(setup: Setup) -> Rc<[Trial]> {
    LAST.with_borrow_mut(|last| {
        last.take_if(|(known, _)| *known != setup);
        last.get_or_insert_with(|| (setup, setup.run().unwrap_or_default().into())).1.clone()
    })
}

pub fn blocks(canvas: &Canvas, resource: Resource) -> Vec<Block> {
    let words = canvas.words;
    let (setup, controls) = setup(canvas, resource);
    let trials = trials(setup);
    let capacity = resource.amount(trials.first().map_or(0, |trial| trial.capacity));
    let request = resource.amount(setup.neighbours_request());
    let scene = match resource {
        Resource::Cpu => say!(words, "load-trial-cpu", capacity),
        Resource::Memory => say!(words, "load-trial-memory", request),
    };
    vec![Block::Paragraph(scene), Block::Row(controls), drawing(canvas, setup, &trials)]
}

/// Every stop leaves the request within the limit, and room on the node for both pods.
fn setup(canvas: &Canvas, resource: Resource) -> (Setup, Vec<Block>) {
    let (words, mut controls) = (canvas.words, Vec::new());
    let mut slider = |name: &str, label: &str, stops: &[i64], initial: usize| {
        let id = format!("load:{}-{name}", resource.name());
        let stops: Vec<i64> = stops.iter().map(|stop| stop * resource.either(1, MIB)).collect();
        let names: Vec<String> = stops.iter().map(|stop| resource.amount(*stop)).collect();
        let place = names.iter().position(|name| Some(name.as_str()) == canvas.chosen(&id)).unwrap_or(initial);
        let options = names.iter().map(|name| (name, name.clone()));
        controls.push(Block::Slider(choice(&id, words.text(label), options, place)));
        stops.get(place).copied().unwrap_or_default()
    };
    let demands = resource.either([100, 250, 500, 750, 1000, 1500, 2000], [128, 256, 512, 768, 900, 1100, 1400]);
    let demand = slider("demand", "load-trial-demand", &demands, resource.either(5, 4));
    let request = slider("request", "load-trial-request", &resource.either([100, 250, 500], [256, 512, 768]), 2);
    let limit = slider("limit", "load-trial-limit", &resource.either([500, 750, 1000], [768, 900, 1024]), 2);
    let is_twin = resource == Resource::Cpu && canvas.chosen(NEIGHBOUR) == Some("twin");
    let setup = Setup { resource, start: canvas.session.began(), demand, request, limit, is_twin };
    if resource == Resource::Cpu {
        let own = say!(words, "load-neighbour-own", request = resource.amount(setup.neighbours_request())).to_string();
        let options = [("own", own), ("twin", words.text("load-neighbour-twin"))];
        controls.push(Block::Choice(choice(NEIGHBOUR, words.text("load-neighbour"), options, is_twin.into())));
    }
    (setup, controls)
}

fn drawing(canvas: &Canvas, setup: Setup, trials: &[Trial]) -> Block {
    let (words, resource) = (canvas.words, setup.resource);
    let columns = [4, 2].into_iter().find(|count| count * (LEAST_COLUMN + GAP) - GAP <= canvas.width).unwrap_or(1);
    let width = (canvas.width + GAP) / columns - GAP;
    let height = if columns == 4 { (canvas.height - AROUND_CHART).clamp(90, 240) } else { 90 };
    let step = HEADING + height + AXIS_HEIGHT + 3 * text::LINE + GAP;
    let ceiling = trials.iter().map(|trial| chart::ceiling(resource, &trial.app.samples)).max().unwrap_or_default();

    let (mut shapes, mut rows) = (Vec::new(), Vec::new());
    for ((trial, combination), place) in trials.iter().zip(COMBINATIONS).zip(0..) {
        let (left, top) = (place % columns * (width + GAP), place / columns * step);
        let line = |y: i32, line: &str, font| Shape::text(left, y, text::fit(line, font, width), font);
        let (title, class) = (words.text(title(combination)), class(canvas, trial, combination));
        shapes.push(line(top + 9, &title, Font::Strong));
        shapes.push(line(top + 25, &class, Font::Small).tone(Tone::Muted));

        let chart = Chart {
            id: place.to_string(),
            resource,
            samples: &trial.app.samples,
            paint: Paint::Series(0),
            times: (setup.start, setup.start + 2 * HALF),
            is_evicted: trial.app.is_evicted,
            ceiling,
            request_spans: Vec::new(),
            limit_spans: Vec::new(),
        };
        let frame = Frame { left: left + 4, top: top + HEADING, width: width - 4, height, present: 0 };
        let middle = chart.axis(canvas, frame).at(setup.start + HALF);
        shapes.extend(chart.shapes(canvas, frame));
        shapes.push(Shape::rule((middle, frame.top - 15), (middle, frame.top + height)).look(Look::Dashed));
        let busy = words.text(resource.either("load-trial-busy", "load-trial-grows"));
        let busy = text::fit(&busy, Font::Small, left + width - middle - 4);
        shapes.push(Shape::text(middle + 4, frame.top - 9, busy, Font::Small).tone(Tone::Muted));

        let results = results(canvas, setup, trial);
        for ((tone, result), number) in results.iter().zip(0..) {
            let y = frame.top + height + AXIS_HEIGHT + 8 + number * text::LINE;
            shapes.push(line(y, &result.to_string(), Font::Text).tone(*tone));
        }
        let names = [title, class].map(|name| Cell::from(Piece::text(name)));
        rows.push(names.into_iter().chain(results.map(|(_, result)| result.into())).collect());
    }
    let head = ["load-head-states", "head-qos", "load-head-first", "load-head-second", "load-neighbour"];
    Block::Drawing(Drawing {
        name: "combinations".into(),
        label: words.text(resource.either("load-view-compare-cpu", "load-view-compare-memory")),
        width: canvas.width,
        height: 4 / columns * step - GAP,
        shapes,
        text: vec![Block::Table(Table { head: words.texts(&head), rows })],
    })
}

fn title(combination: (bool, bool)) -> &'static str {
    match combination {
        (false, false) => "load-neither",
        (false, true) => "load-limit-only",
        (true, true) => "load-both",
        (true, false) => "load-request-only",
    }
}

fn class(canvas: &Canvas, trial: &Trial, (has_request, has_limit): (bool, bool)) -> String {
    let qos = &trial.app.qos;
    if has_limit && !has_request { say!(canvas.words, "load-copied", qos).to_string() } else { qos.to_string() }
}

/// How the app did in each half, and the neighbour in the end.
fn results(canvas: &Canvas, setup: Setup, trial: &Trial) -> [(Tone, Sentence); 3] {
    let (words, resource) = (canvas.words, setup.resource);
    let result = |id: &str, sample: Option<&Sample>, is_evicted: bool| {
        let Some(sample) = sample else { return Default::default() };
        let used = resource.amount(resource.load(sample).used);
        let (tone, outcome) = match (chart::state(words, resource, sample), sample.curb) {
            _ if is_evicted => (Tone::Bad, "Evicted".into()),
            (state, _) if is_kill(sample) => state,
            ((tone, state), Some(_)) => (tone, format!("{used} · {state}")),
            _ => (Tone::Plain, used),
        };
        (tone, say!(words, id, outcome))
    };
    let Trial { app, neighbour, .. } = trial;
    let theirs = result("load-result-neighbour", neighbour.samples.last(), neighbour.is_evicted);
    [
        result("load-result-first", chart::since(&app.samples, setup.start + HALF - 1).first(), false),
        result("load-result-second", app.samples.last(), app.is_evicted),
        (if neighbour.is_evicted { Tone::Warning } else { Tone::Muted }, theirs.1),
    ]
}
