//! CPU in millicores and memory in bytes, which pictures treat alike.

use api::Quantity;
use cluster::kubelet::{Life, Load, Sample};

pub const MIB: i64 = 1 << 20;
pub const RESOURCES: [Resource; 2] = [Resource::Cpu, Resource::Memory];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resource {
    Cpu,
    Memory,
}

impl Resource {
    pub fn either<T>(self, cpu: T, memory: T) -> T {
        if self == Self::Cpu { cpu } else { memory }
    }

    pub fn name(self) -> &'static str {
        self.either("cpu", "memory")
    }

    pub fn of(self, quantity: Quantity) -> i64 {
        self.either(quantity.millis(), quantity.units())
    }

    pub fn quantity(self, amount: i64) -> Quantity {
        self.either(Quantity::from_millis(amount), Quantity::from_bytes(amount))
    }

    pub fn load(self, sample: &Sample) -> Load {
        self.either(sample.cpu, sample.memory)
    }
}

pub fn is_kill(sample: &Sample) -> bool {
    matches!(sample.life, Life::Ended { oom_killed: true, .. })
}
