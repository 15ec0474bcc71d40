//! Seeded choices, the same on every platform.

pub(super) struct Dice(u64);

impl Dice {
    pub fn new(seed: u64, purpose: &str) -> Self {
        Self(cluster::hash(seed, &[purpose]))
    }

    /// From `least` to `most`, both included.
    pub fn between(&mut self, least: i64, most: i64) -> i64 {
        self.0 = cluster::hash(self.0, &[]);
        least + (self.0 % (most - least + 1).unsigned_abs()) as i64
    }

    pub fn toss(&mut self) -> bool {
        self.between(0, 1) == 1
    }

    /// `choices` is not empty.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(0, choices.len() as i64 - 1) as usize]
    }

    pub fn resource(&mut self) -> Resource {
        self.pick(&[Resource::CPU, Resource::MEMORY])
    }
}

/// A resource whose amounts come in round steps.
#[derive(Clone, Copy)]
pub(super) struct Resource {
    pub name: &'static str,
    step: i64,
    unit: &'static str,
}

impl Resource {
    pub const CPU: Self = Self { name: "cpu", step: 50, unit: "m" };
    pub const MEMORY: Self = Self { name: "memory", step: 50, unit: "Mi" };

    pub fn amount(self, steps: i64) -> String {
        format!("{}{}", steps * self.step, self.unit)
    }

    /// As a map of one entry, which zero steps leave out.
    pub fn map(self, steps: i64) -> manifest::Value {
        let name = self.name;
        manifest::object! { name: (steps > 0).then(|| self.amount(steps)) }
    }
}
