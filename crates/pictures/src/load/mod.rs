//! Load: what containers want and get over time, with the learner's hand on their demand.

mod cast;
mod chart;
mod compare;
mod lane;
mod node_bars;
mod ranking;

mod slider;
mod trial;
mod usage;
mod verdict;

use view::Block;

use crate::kit::{Canvas, Resource, choice, is_kill};
use cast::{Cast, Group};

const VIEW: &str = "load:view";
const THROTTLING: &str = include_str!("../../../../examples/17-throttling.yaml");
const OUT_OF_MEMORY: &str = include_str!("../../../../examples/15-out-of-memory.yaml");
const EVICTION: &str = include_str!("../../../../examples/19-eviction-order.yaml");

#[derive(Clone, Copy, PartialEq)]
enum View {
    Charts(Resource),
    Eviction,
    Compare(Resource),
}

/// Each with the value that chooses it, and its name.
const VIEWS: [(View, &str, &str); 5] = [
    (View::Charts(Resource::Cpu), "cpu", "load-view-cpu"),
    (View::Charts(Resource::Memory), "memory", "load-view-memory"),
    (View::Eviction, "eviction", "load-view-eviction"),
    (View::Compare(Resource::Cpu), "compare-cpu", "load-view-compare-cpu"),
    (View::Compare(Resource::Memory), "compare-memory", "load-view-compare-memory"),
];

pub fn draw(canvas: &Canvas) -> Vec<Block> {
    let (cast, filter) = Cast::gather(canvas);
    let chosen = VIEWS.iter().find(|(_, value, _)| Some(*value) == canvas.chosen(VIEW));
    let view = chosen.map_or_else(|| most_telling(&cast), |(view, ..)| *view);
    let body = match view {
        View::Compare(resource) => return [vec![menu(canvas, view)], compare::blocks(canvas, resource)].concat(),
        _ if cast.groups.is_empty() => canvas.needs(say!(canvas.words, "load-needs"), example(view)),
        View::Charts(resource) => charts(canvas, &cast, resource),
        View::Eviction => eviction(canvas, &cast),
    };
    let rest =
        (cast.left_out > 0).then(|| Block::Paragraph(say!(canvas.words, "load-left-out", count = cast.left_out)));
    let menus = Block::Row([menu(canvas, view)].into_iter().chain(filter).collect());
    [menus].into_iter().chain(body).chain(rest).collect()
}

/// It goes by the past alone, so that a slider does not change the view under the reader's hand.
fn most_telling(cast: &Cast) -> View {
    let has_evicted = cast.groups.iter().any(|group| group.eviction.is_some());
    if !has_evicted && cast.actors().any(|actor| actor.usage.samples.iter().any(is_kill)) {
        View::Charts(Resource::Memory)
    } else if has_evicted || cast.groups.iter().any(has_been_nearly_full) {
        View::Eviction
    } else {
        View::Charts(Resource::Cpu)
    }
}

fn has_been_nearly_full(group: &Group) -> bool {
    let peaks = group.actors.iter().filter_map(|actor| actor.usage.samples.iter().map(|it| it.memory.used).max());
    peaks.sum::<i64>() > group.usage.memory_capacity / 4 * 3
}

fn example(view: View) -> &'static str {
    match view {
        View::Eviction => EVICTION,
        View::Charts(Resource::Memory) => OUT_OF_MEMORY,
        _ => THROTTLING,
    }
}

fn menu(canvas: &Canvas, view: View) -> Block {
    let options = VIEWS.map(|(_, value, name)| (value, canvas.words.text(name)));
    let chosen = VIEWS.iter().position(|(known, ..)| *known == view).unwrap_or_default();
    Block::Choice(choice(VIEW, canvas.words.text("load-view"), options, chosen))
}

fn charts(canvas: &Canvas, cast: &Cast, resource: Resource) -> Vec<Block> {
    let mut blocks = vec![match resource {
        Resource::Cpu => verdict::cpu(canvas, cast),
        Resource::Memory => verdict::memory(canvas, cast),
    }];
    for group in &cast.groups {
        let lanes = group.actors.iter().map(|actor| {
            Block::Row(vec![
                slider::demand(canvas, group, actor, resource),
                lane::drawing(canvas, cast, actor, resource),
            ])
        });
        let mut own: Vec<Block> = lanes.collect();
        // A share of CPU is explained by the node, and a kill by the container's own limit.
        own.insert(resource.either(0, own.len()), node_bars::drawing(canvas, group, resource));
        blocks.extend(own);
    }
    blocks
}

fn eviction(canvas: &Canvas, cast: &Cast) -> Vec<Block> {
    let mut blocks = vec![verdict::eviction(canvas, cast)];
    for group in &cast.groups {
        let alive = group.actors.iter().filter(|actor| !actor.is_over());
        blocks.push(node_bars::drawing(canvas, group, Resource::Memory));
        blocks.push(Block::Row(alive.map(|actor| slider::demand(canvas, group, actor, Resource::Memory)).collect()));
        blocks.extend(ranking::drawings(canvas, group));
    }
    blocks
}
