//! The common forms of `-o go-template`: fields, variables, pipelines, `range`, `if` and `with`.

mod functions;
mod parse;

use manifest::Value;

use crate::error::{OUTPUT, STEPS};
use crate::{Error, go_text};

#[derive(Clone, Debug)]
enum Operand {
    Constant(Value),
    /// A variable, or the dot if that is empty, and the fields below it.
    Field(String, Vec<String>),
    Function(String),
    Group(Pipeline, Vec<String>),
}

#[derive(Clone, Debug, Default)]
struct Pipeline {
    declares: Vec<String>,
    /// `=` where `:=` would declare.
    assigns: bool,
    commands: Vec<Vec<Operand>>,
}

#[derive(Clone, Debug)]
enum Node {
    Text(String),
    Print(Pipeline),
    Block { keyword: String, pipeline: Pipeline, body: Vec<Node>, otherwise: Vec<Node> },
}

#[derive(Clone, Debug)]
pub struct Template(Vec<Node>);

impl Template {
    pub fn parse(text: &str) -> Result<Self, Error> {
        parse::template(text).map(Self)
    }

    pub fn render(&self, object: &Value) -> Result<String, Error> {
        let mut run = Run { out: String::new(), variables: vec![("$".to_owned(), object.clone())], steps: 0 };
        run.nodes(&self.0, object)?;
        Ok(run.out)
    }
}

struct Run {
    out: String,
    variables: Vec<(String, Value)>,
    steps: usize,
}

const EXECUTING: &str = "template: output:1: executing \"output\"";

fn failure(why: String) -> Error {
    Error::Go(format!("{EXECUTING}: {why}"))
}

impl Run {
    fn nodes(&mut self, nodes: &[Node], dot: &Value) -> Result<(), Error> {
        self.steps += 1 + nodes.len();
        STEPS.check(self.steps)?;
        for node in nodes {
            match node {
                Node::Text(text) => self.out.push_str(text),
                Node::Print(pipeline) => match self.pipeline(pipeline, dot)? {
                    value if !pipeline.declares.is_empty() => self.bind(pipeline, &[value]),
                    Value::Null => self.out.push_str("<no value>"),
                    value => self.out.push_str(&go_text(&value)),
                },
                Node::Block { keyword, pipeline, body, otherwise } => {
                    let scope = self.variables.len();
                    match (keyword.as_str(), self.pipeline(pipeline, dot)?) {
                        (_, value) if !functions::is_true(&value) => self.nodes(otherwise, dot)?,
                        ("range", value) => self.range(pipeline, &value, body)?,
                        (keyword, value) => {
                            self.bind(pipeline, std::slice::from_ref(&value));
                            self.nodes(body, if keyword == "with" { &value } else { dot })?;
                        }
                    }
                    self.variables.truncate(scope);
                }
            }
            OUTPUT.check(self.out.len())?;
        }
        Ok(())
    }

    fn range(&mut self, pipeline: &Pipeline, over: &Value, body: &[Node]) -> Result<(), Error> {
        if over.as_list().is_none() && over.as_map().is_none() {
            return Err(failure(format!("range can't iterate over {}", go_text(over))));
        }
        let items = over.items().iter().enumerate().map(|(index, item)| [index.into(), item.clone()]);
        for pair in items.chain(over.entries().iter().map(|(key, item)| [key.into(), item.clone()])) {
            let scope = self.variables.len();
            self.bind(pipeline, &pair);
            self.nodes(body, &pair[1])?;
            self.variables.truncate(scope);
        }
        Ok(())
    }

    /// The last variable gets the last value.
    fn bind(&mut self, pipeline: &Pipeline, values: &[Value]) {
        for (name, value) in pipeline.declares.iter().rev().zip(values.iter().rev()) {
            match self.variables.iter_mut().rfind(|(known, _)| pipeline.assigns && known == name) {
                Some((_, slot)) => *slot = value.clone(),
                None => self.variables.push((name.clone(), value.clone())),
            }
        }
    }

    fn pipeline(&self, pipeline: &Pipeline, dot: &Value) -> Result<Value, Error> {
        let mut piped = None;
        for command in &pipeline.commands {
            piped = Some(match command.split_first() {
                Some((Operand::Function(name), rest)) => {
                    let arguments = rest.iter().map(|operand| self.operand(operand, dot)).chain(piped.map(Ok));
                    call(name, &arguments.collect::<Result<Vec<_>, _>>()?)?
                }
                Some((operand, [])) if piped.is_none() => self.operand(operand, dot)?,
                _ => return Err(failure("can't give argument to non-function".to_owned())),
            });
        }
        Ok(piped.unwrap_or_default())
    }

    fn operand(&self, operand: &Operand, dot: &Value) -> Result<Value, Error> {
        let (start, fields) = match operand {
            Operand::Constant(value) => return Ok(value.clone()),
            Operand::Function(name) => return call(name, &[]),
            Operand::Group(pipeline, fields) => (self.pipeline(pipeline, dot)?, fields),
            Operand::Field(variable, fields) if variable.is_empty() => (dot.clone(), fields),
            Operand::Field(variable, fields) => {
                let found = self.variables.iter().rfind(|(known, _)| known == variable);
                (
                    found
                        .ok_or_else(|| Error::Go(format!("template: output:1: undefined variable \"{variable}\"")))?
                        .1
                        .clone(),
                    fields,
                )
            }
        };
        fields.iter().try_fold(start, |value, field| match value {
            Value::Map(_) | Value::Null => Ok(value[field.as_str()].clone()),
            _ => Err(failure(format!("can't evaluate field {field} in type interface {{}}"))),
        })
    }
}

fn call(name: &str, arguments: &[Value]) -> Result<Value, Error> {
    functions::call(name, arguments)
        .map_err(|error| error.reworded(|why| format!("{EXECUTING}: error calling {name}: {why}")))
}
