//! What a subshell inherits: variables, functions, options and the working directory.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::syntax::Command;
use crate::{Flavor, User};

#[derive(Clone, Default)]
pub struct Variable {
    /// One value, the items of an array, or nothing for a name that is only declared.
    pub values: Rc<Vec<String>>,
    pub exported: bool,
}

#[derive(Clone, Default)]
pub struct Scope {
    pub flavor: Flavor,
    pub user: User,
    pub hostname: Rc<str>,
    pub directory: Rc<str>,
    pub variables: Rc<BTreeMap<String, Variable>>,
    pub functions: Rc<BTreeMap<String, Rc<Command>>>,
    pub aliases: Rc<BTreeMap<String, String>>,
    /// The letters given to `set -`, with `P` for `pipefail` and `i` for an interactive shell.
    pub options: Rc<str>,
    /// `$0`
    pub name: Rc<str>,
    pub arguments: Rc<Vec<String>>,
    pub status: i32,
    pub line: usize,
    /// `$$`
    pub shell_id: usize,
    /// `$_`
    pub last_argument: Rc<str>,
    /// `$!`
    pub last_job: Option<usize>,
    pub started: crate::Millis,
}

impl Scope {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.variables.get(name)?.values.first().map(String::as_str)
    }

    pub fn variable(&mut self, name: &str) -> &mut Variable {
        Rc::make_mut(&mut self.variables).entry(name.into()).or_default()
    }

    pub fn set(&mut self, name: &str, value: String) {
        let export = self.option('a');
        let variable = self.variable(name);
        variable.values = Rc::new(vec![value]);
        variable.exported |= export;
    }

    pub fn export(&mut self, name: &str, value: String) {
        *self.variable(name) = Variable { values: Rc::new(vec![value]), exported: true };
    }

    /// Puts back a variable as it was, or unsets it.
    pub fn restore(&mut self, name: &str, variable: Option<Variable>) {
        match variable {
            Some(variable) => *self.variable(name) = variable,
            None => drop(Rc::make_mut(&mut self.variables).remove(name)),
        }
    }

    pub fn environment(&self) -> Vec<(String, String)> {
        let exported = self.variables.iter().filter(|(_, variable)| variable.exported);
        exported.filter_map(|(name, variable)| Some((name.clone(), variable.values.first()?.clone()))).collect()
    }

    pub fn option(&self, letter: char) -> bool {
        self.options.contains(letter)
    }

    pub fn set_option(&mut self, letter: char, on: bool) {
        self.options =
            self.options.chars().filter(|c| *c != letter).chain(on.then_some(letter)).collect::<String>().into();
    }

    pub fn is_busybox(&self) -> bool {
        self.flavor == Flavor::Busybox
    }

    /// What the shell puts before its own errors.
    pub fn prefix(&self) -> String {
        match self.option('i') || self.is_busybox() && !self.option('F') {
            true => format!("{}: ", self.name),
            false => format!("{}: line {}: ", self.name, self.line),
        }
    }

    pub fn prompt(&self) -> String {
        let home = self.get("HOME").filter(|home| !home.is_empty());
        let below_home = home
            .and_then(|home| self.directory.strip_prefix(home))
            .filter(|rest| rest.is_empty() || rest.starts_with('/'));
        let place = below_home.map_or(self.directory.to_string(), |rest| format!("~{rest}"));
        let sign = if self.user.uid == 0 { '#' } else { '$' };
        if self.is_busybox() { format!("{place} {sign} ") } else { format!("root@{}:{place}{sign} ", self.hostname) }
    }
}
