//! `awk`, in its common forms.

mod evaluate;
mod parser;
mod value;

use std::collections::BTreeMap;
use std::rc::Rc;

use regex_lite::Regex;

use super::Arguments;
use crate::run::{Context, Event, Failure, Flow, Outcome};
use crate::text::{chomp, lossy, unescape};
use parser::{Rule, Statement};
use value::Value;

#[derive(Clone, Default)]
struct Machine {
    variables: BTreeMap<String, Value>,
    arrays: BTreeMap<String, BTreeMap<String, Value>>,
    /// `$0`, then the fields.
    fields: Vec<Value>,
    regexes: BTreeMap<String, Rc<Regex>>,
    /// The rules whose range is open.
    open_ranges: Vec<usize>,
    printed: String,
    steps: usize,
    status: Option<i32>,
}

pub fn awk(context: &mut Context, mut arguments: Arguments) -> Outcome {
    let source = match arguments.value("f") {
        Some(path) => lossy(
            &context
                .view()
                .read(path)
                .map_err(|error| Failure::Message(2, format!("cannot open {path} ({})", error.message())))?,
        ),
        None => {
            context.required(&arguments)?;
            arguments.operands.remove(0)
        }
    };
    let (rules, mut machine): (Rc<[Rule]>, _) = (parser::parse(&source)?.into(), Machine::default());
    let presets = [("FS", arguments.value("F").unwrap_or(" ")), ("OFS", " "), ("ORS", "\n"), ("NR", "0")];
    for (name, value) in presets.into_iter().chain(arguments.values("v").filter_map(|setting| setting.split_once('=')))
    {
        machine.variables.insert(name.into(), Value::Input(lossy(&unescape(value, false).0).into()));
    }
    let environment =
        context.task.scope.environment().into_iter().map(|(name, value)| (name, Value::Input(value.into())));
    machine.arrays.insert("ENVIRON".into(), environment.collect());
    let flow = machine.phase(context, &rules, "BEGIN")?;
    if machine.variables.contains_key("RS") {
        return Err(Failure::NotSimulated("RS".into()));
    } else if flow == Flow::Stop || rules.iter().all(|rule| rule.phase == "BEGIN") {
        return machine.phase(context, &rules, "END").map(drop);
    }
    context.lines(&arguments.operands, move |context, event| match event {
        Event::Open(path) => {
            machine
                .variables
                .extend([("FILENAME".into(), Value::Text(path.into())), ("FNR".into(), Value::Number(0.0))]);
            Ok(Flow::More)
        }
        Event::Data(line) => {
            machine.set_record(chomp(line).into())?;
            for counter in ["NR", "FNR"] {
                machine.variables.insert(counter.into(), Value::Number(machine.variable(counter).number() + 1.0));
            }
            machine.phase(context, &rules, "")
        }
        Event::Close => Ok(Flow::More),
        Event::End => machine.phase(context, &rules, "END"),
    })
}

impl Machine {
    fn phase(&mut self, context: &mut Context, rules: &[Rule], phase: &str) -> Result<Flow, Failure> {
        let mut left = None;
        for (index, rule) in rules.iter().enumerate().filter(|(_, rule)| rule.phase == phase) {
            if left.is_none() && self.selects(index, rule)? {
                left = self.execute(&rule.action)?;
            }
        }
        context.system.steps += std::mem::take(&mut self.steps) / 4;
        context.print(&std::mem::take(&mut self.printed));
        self.status.into_iter().for_each(|status| context.status(status));
        Ok(if left == Some("exit") { Flow::Stop } else { Flow::More })
    }

    fn selects(&mut self, index: usize, rule: &Rule) -> Result<bool, Failure> {
        let [from, rest @ ..] = rule.patterns.as_slice() else { return Ok(true) };
        let selected = self.open_ranges.contains(&index) || self.evaluate(from)?.is_true();
        if let Some(to) = rest.first().filter(|_| selected) {
            self.open_ranges.retain(|open| *open != index);
            if !self.evaluate(to)?.is_true() {
                self.open_ranges.push(index);
            }
        }
        Ok(selected)
    }

    /// Returns the keyword that cut the statement short, if one did.
    fn execute(&mut self, statement: &Statement) -> Result<Option<&'static str>, Failure> {
        match statement {
            Statement::Evaluate(expression) => drop(self.evaluate(expression)?),
            Statement::Block(statements) => {
                return statements.iter().find_map(|statement| self.execute(statement).transpose()).transpose();
            }
            Statement::If(test, then, otherwise) => {
                let chosen = if self.evaluate(test)?.is_true() { then } else { otherwise };
                return self.execute(chosen);
            }
            Statement::Loop { test, step, body } => {
                while self.evaluate(test)?.is_true() {
                    match self.execute(body)? {
                        None | Some("continue") => self.execute(step)?,
                        left => return Ok(left.filter(|keyword| *keyword != "break")),
                    };
                }
            }
            Statement::Each { variable, array, body } => {
                for key in self.arrays.get(array).cloned().unwrap_or_default().into_keys() {
                    self.charge(1)?;
                    self.variables.insert(variable.clone(), Value::Input(key.into()));
                    if let Some(keyword) = self.execute(body)?.filter(|keyword| *keyword != "continue") {
                        return Ok((keyword != "break").then_some(keyword));
                    }
                }
            }
            Statement::Leave(keyword, status) => {
                if let Some(status) = status {
                    self.status = Some(self.evaluate(status)?.number() as i32 & 255);
                }
                return Ok(Some(keyword));
            }
        }
        Ok(None)
    }
}
