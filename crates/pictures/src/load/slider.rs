//! The learner's hand on a container's demand.

use view::{Action, Block, Button, Choice};

use super::cast::{Actor, Group};
use super::usage::filling;
use crate::kit::{Canvas, MIB, Resource, act, container_target};

const MILLICORES: [i64; 16] = [10, 50, 100, 200, 300, 400, 500, 750, 1000, 1500, 2000, 3000, 4000, 6000, 8000, 16_000];
const MEBIBYTES: [i64; 19] =
    [16, 32, 64, 96, 128, 192, 256, 384, 512, 768, 1024, 1536, 2048, 3072, 4096, 8192, 12_288, 16_384, 24_576];

/// Its stops are round amounts and those that mean something here. The first gives the container back to its program.
pub fn demand(canvas: &Canvas, group: &Group, actor: &Actor, resource: Resource) -> Block {
    let (words, now) = (canvas.words, &actor.now);
    let set = resource.either(actor.usage.demand.cpu, actor.usage.demand.memory);
    let exact = set.unwrap_or(resource.load(now).demand);
    // As it is labelled, so that no two stops read the same.
    let current = if resource == Resource::Memory && exact > MIB { exact / MIB * MIB } else { exact };
    let (request, limit, capacity) = (resource.request(now), resource.limit(now), resource.capacity(&group.usage));
    let fills = resource.either(0, filling(&group.usage, group.usage.memory_used - now.memory.used));

    let mut stops = resource.either(MILLICORES.to_vec(), MEBIBYTES.map(|count| count * MIB).to_vec());
    stops.retain(|stop| *stop < capacity);
    stops.extend([request, limit, fills, resource.either(capacity, 0), current]);
    stops.retain(|stop| *stop > 0 || set == Some(*stop));
    stops.sort_unstable();
    stops.dedup();

    let command = |value: String| {
        let target = container_target(actor.key, &actor.usage.container);
        act(match resource {
            Resource::Cpu => Action::SetCpuDemand { target, value },
            Resource::Memory => Action::SetMemoryDemand { target, value },
        })
    };
    let stop = |stop: &i64| {
        let amount = resource.amount(*stop);
        let label = match *stop {
            stop if stop == limit => say!(words, "load-stop-limit", amount).to_string(),
            stop if stop == fills => say!(words, "load-stop-fills", amount).to_string(),
            stop if stop == request => say!(words, "load-stop-request", amount).to_string(),
            _ => amount.clone(),
        };
        Button { label, command: command(amount) }
    };
    let own = Button { label: words.text("load-stop-own"), command: command(String::new()) };
    Block::Slider(Choice {
        label: say!(words, resource.either("load-slider-cpu", "load-slider-memory"), name = actor.name).to_string(),
        options: [own].into_iter().chain(stops.iter().map(stop)).collect(),
        chosen: stops.iter().position(|stop| *stop == current).map_or(0, |place| place + 1) as u32,
    })
}
