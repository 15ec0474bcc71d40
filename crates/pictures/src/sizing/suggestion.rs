//! The rule of thumb: request = usual use × 1.2 to 1.5, and limit = peak × 1.5 to 2.

use api::resources::Side;
use manifest::{Value, object};
use view::{Block, Cell, Piece, Sentence, Style, Table, Tone};

use super::apply::{self, Change, Setting};
use super::workload::Target;
use super::{Form, chart};
use crate::kit::{Canvas, Resource, choice};

/// In hundredths.
const REQUEST_FACTORS: [i64; 4] = [120, 130, 140, 150];
const LIMIT_FACTORS: [i64; 6] = [150, 160, 170, 180, 190, 200];

pub struct Curve {
    pub resource: Resource,
    /// How long each amount lasted, in any unit, and the amount.
    pub steps: Vec<(i64, i64)>,
}

/// A measured amount times a factor.
pub struct Product {
    pub measured: i64,
    factor: i64,
    pub result: i64,
    is_raised: bool,
}

pub struct Suggestion<'a> {
    pub curve: &'a Curve,
    pub request: Product,
    pub limit: Product,
}

impl Curve {
    pub fn even(resource: Resource, samples: Vec<i64>) -> Self {
        Self { resource, steps: samples.into_iter().map(|amount| (1, amount)).collect() }
    }

    pub fn length(&self) -> i64 {
        self.steps.iter().map(|(length, _)| length).sum()
    }

    /// The median over time. Of two in the middle, the higher.
    fn usual(&self) -> Option<i64> {
        let mut steps = self.steps.clone();
        steps.sort_by_key(|(_, amount)| *amount);
        let mut left = self.length() / 2;
        steps.into_iter().find_map(|(length, amount)| {
            left -= length;
            (left < 0).then_some(amount)
        })
    }

    fn suggest(&self, [request, limit]: [i64; 2]) -> Option<Suggestion<'_>> {
        let (step, peak) = (self.resource.step(), self.steps.iter().map(|(_, amount)| *amount).max()?);
        // An idle container would be given nothing, and then could not even start.
        let least = self.resource.either(10, 16 * step);
        let product = |measured: i64, factor: i64| {
            let exact = measured.saturating_mul(factor).saturating_add(100 * step - 1) / (100 * step) * step;
            Product { measured, factor, result: exact.max(least), is_raised: exact < least }
        };
        Some(Suggestion { curve: self, request: product(self.usual()?, request), limit: product(peak, limit) })
    }
}

impl Suggestion<'_> {
    fn sides(&self) -> [(Side, Resource, &Product); 2] {
        [(Side::Requests, self.curve.resource, &self.request), (Side::Limits, self.curve.resource, &self.limit)]
    }
}

pub fn draw(canvas: &Canvas, form: &mut Form, curves: &[Curve], target: Option<&Target>) {
    let words = canvas.words;
    let (request, request_slider) = factor(canvas, "sizing:request", "sizing-request-factor", &REQUEST_FACTORS, 130);
    let (limit, limit_slider) = factor(canvas, "sizing:limit", "sizing-limit-factor", &LIMIT_FACTORS, 150);
    let suggestions: Vec<Suggestion> = curves.iter().filter_map(|curve| curve.suggest([request, limit])).collect();
    let sides: Vec<_> = suggestions.iter().flat_map(Suggestion::sides).collect();
    let settings = sides.iter().map(|(side, resource, product)| Setting {
        container: target.map(|target| target.container),
        side: *side,
        resource: *resource,
        amount: product.result,
    });
    let [requests, limits] = [Side::Requests, Side::Limits].map(|wanted| {
        let amounts = sides.iter().filter(|(side, ..)| *side == wanted);
        let amounts =
            amounts.map(|(_, resource, product)| format!("{} {}", resource.name(), resource.text(product.result)));
        Piece::new(amounts.collect::<Vec<_>>().join(" · "), Style::Strong)
    });
    let answer = say!(words, "sizing-suggested", requests, limits);
    match target {
        Some(Target { workload, .. }) => apply::offer(
            canvas,
            form,
            answer,
            &Change { workload: *workload, settings: settings.clone().collect(), replicas: None },
        ),
        None => form.note(Tone::Info, answer),
    }
    form.body.push(Block::Drawing(chart::draw(canvas, &suggestions, target)));
    form.body.push(Block::Row(vec![request_slider, limit_slider]));
    let mut head = words.texts(&["head-field", "sizing-head-sum"]);
    head.extend(target.map(|_| words.text("sizing-head-now")));
    let rows = sides.iter().map(|(side, resource, product)| row(canvas, *side, *resource, product, target)).collect();
    form.body.push(Block::Table(Table { head, rows }));
    form.body.extend(target.is_none().then(|| snippet(canvas, settings)));
    form.body.push(Block::Paragraph(say!(words, "sizing-rule")));
}

/// For when there is nothing to apply it to.
pub fn snippet<'a>(canvas: &Canvas, settings: impl Iterator<Item = Setting<'a>>) -> Block {
    let mut resources = Value::Null;
    for Setting { side, resource, amount, .. } in settings {
        resources[side.field()][resource.name()] = resource.quantity(amount).into();
    }
    let text = manifest::to_yaml(&object! { "resources": resources });
    Block::Message { label: canvas.words.text("sizing-snippet"), tone: Tone::Plain, text }
}

fn decimal(hundredths: i64) -> String {
    format!("{}.{}", hundredths / 100, hundredths % 100 / 10)
}

fn factor(canvas: &Canvas, id: &str, label: &str, stops: &[i64], usual: i64) -> (i64, Block) {
    let factor = stops.iter().copied().find(|stop| canvas.chosen(id) == Some(&decimal(*stop))).unwrap_or(usual);
    let options = stops.iter().map(|stop| (decimal(*stop), format!("× {}", decimal(*stop))));
    let chosen = stops.partition_point(|stop| *stop < factor);
    (factor, Block::Slider(choice(id, canvas.words.text(label), options, chosen)))
}

fn row(canvas: &Canvas, side: Side, resource: Resource, product: &Product, target: Option<&Target>) -> Vec<Cell> {
    let words = canvas.words;
    let span = target.and_then(|target| target.span(canvas, side, resource));
    let id = if side == Side::Requests { "sizing-usual" } else { "sizing-peak" };
    let mut sum = say!(words, id, amount = Piece::text(resource.text(product.measured)));
    let sign = if product.is_raised { "→" } else { "=" };
    sum.0.push(Piece::text(format!(" × {} {sign} ", decimal(product.factor))));
    sum.0.push(Piece::new(resource.text(product.result), Style::Strong));
    let detail = if product.is_raised { say!(words, "sizing-least") } else { Sentence::default() };
    let field = Piece::code(format!("{}.{}", side.field(), resource.name())).at(span);
    let now = target.map(|target| match target.amount(side, resource) {
        Some(amount) => Piece::code(amount.to_string()).at(span).into(),
        None => Piece::text(words.text("sizing-unset")).tone(Tone::Muted).into(),
    });
    [field.into(), Cell { detail, ..sum.into() }].into_iter().chain(now).collect()
}
