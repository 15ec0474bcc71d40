use std::fmt;

use crate::Text;
use crate::text::parts;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    /// Printed as `.name`.
    Field(Text),
    /// A key of a free-form map, printed as `[name]`. It leads to the same value as a field does.
    Key(Text),
    Index(usize),
}

/// The way to a value, printed as Kubernetes does: `spec.containers[0].resources.limits[cpu]`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Path(Vec<Step>);

impl Path {
    pub fn root() -> Self {
        Self::default()
    }

    /// From dotted field names.
    pub fn new(dotted: &str) -> Self {
        Self::root().field(dotted)
    }

    /// Goes down by one field, or by several dotted ones.
    pub fn field(&self, dotted: &str) -> Self {
        let mut steps = Vec::with_capacity(self.0.len() + 2);
        steps.extend_from_slice(&self.0);
        steps.extend(parts(dotted, b'.').filter(|name| !name.is_empty()).map(|name| Step::Field(Text::new(name))));
        Self(steps)
    }

    pub fn key(&self, key: &str) -> Self {
        self.then(Step::Key(Text::new(key)))
    }

    pub fn index(&self, index: usize) -> Self {
        self.then(Step::Index(index))
    }

    pub fn then(&self, step: Step) -> Self {
        let mut steps = Vec::with_capacity(self.0.len() + 1);
        steps.extend_from_slice(&self.0);
        steps.push(step);
        Self(steps)
    }

    pub fn join(&self, rest: &Path) -> Self {
        Self([self.steps(), rest.steps()].concat())
    }

    pub fn push(&mut self, step: Step) {
        self.0.push(step);
    }

    pub fn pop(&mut self) -> Option<Step> {
        self.0.pop()
    }

    pub fn parent(&self) -> Option<Self> {
        self.0.split_last().map(|(_, steps)| Self(steps.to_vec()))
    }

    pub fn steps(&self) -> &[Step] {
        &self.0
    }

    pub fn is_root(&self) -> bool {
        self.0.is_empty()
    }
}

impl From<Vec<Step>> for Path {
    fn from(steps: Vec<Step>) -> Self {
        Self(steps)
    }
}

impl fmt::Display for Path {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(position, step)| match step {
            Step::Field(name) if position == 0 => out.write_str(name),
            Step::Field(name) => write!(out, ".{name}"),
            Step::Key(key) => write!(out, "[{key}]"),
            Step::Index(index) => write!(out, "[{index}]"),
        })
    }
}
