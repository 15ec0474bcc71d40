//! `test`, `[` and `[[`.

use crate::limits::Limit;
use crate::pattern::{self, Glob};
use crate::run::{Context, Failure, Outcome};
use crate::text::listed;
use crate::utilities::Arguments;

const UNARY: &str = "-z -n -e -f -d -s -r -w -x -L -h -c -b -p -S -t -v";
const BINARY: &str = "= == != < > =~ -eq -ne -lt -le -gt -ge -nt -ot";

pub fn test(context: &mut Context, arguments: Arguments) -> Outcome {
    let mut words = arguments.words();
    if context.name == "[" && words.pop() != Some("]") {
        return Err(Failure::Message(2, context.worded("missing `]'", "missing ]").into()));
    }
    decide(context, &words, false)
}

pub fn conditional(context: &mut Context, words: &[String]) -> Outcome {
    context.name = "[";
    decide(context, &words.iter().map(String::as_str).collect::<Vec<_>>(), true)
}

fn decide(context: &mut Context, words: &[&str], double: bool) -> Outcome {
    let mut test = Test { context, rest: words, double, depth: 0 };
    let holds = !words.is_empty() && test.any()?;
    match (test.rest, words) {
        ([], _) => context.verdict(holds),
        (_, [first, _]) => Err(Failure::Message(2, format!("{first}: unary operator expected"))),
        (_, [_, second, _]) => Err(Failure::Message(2, format!("{second}: binary operator expected"))),
        _ => Err(Failure::Message(2, "too many arguments".into())),
    }
}

struct Test<'a, 'c> {
    context: &'a mut Context<'c>,
    rest: &'a [&'a str],
    /// Inside `[[ ]]`.
    double: bool,
    depth: usize,
}

impl Test<'_, '_> {
    fn eat(&mut self, choices: &str) -> bool {
        self.rest.split_first().filter(|(first, _)| listed(choices, first)).map(|(_, rest)| self.rest = rest).is_some()
    }

    fn any(&mut self) -> Result<bool, Failure> {
        let mut holds = self.all()?;
        while self.eat("-o ||") {
            holds |= self.all()?;
        }
        Ok(holds)
    }

    fn all(&mut self) -> Result<bool, Failure> {
        let mut holds = self.one()?;
        while self.eat("-a &&") {
            holds &= self.one()?;
        }
        Ok(holds)
    }

    fn one(&mut self) -> Result<bool, Failure> {
        match self.rest {
            [left, operator, right, rest @ ..] if listed(BINARY, operator) => {
                self.rest = rest;
                self.binary(left, operator, right)
            }
            [opener @ ("!" | "("), rest @ ..] if !rest.is_empty() => {
                self.rest = rest;
                self.depth += 1;
                Limit::Depth.check(self.depth)?;
                let holds = if *opener == "!" { !self.one()? } else { self.any()? & self.eat(")") };
                self.depth -= 1;
                Ok(holds)
            }
            [operator, operand, rest @ ..] if listed(UNARY, operator) => {
                self.rest = rest;
                Ok(self.unary(operator, operand))
            }
            [word, rest @ ..] => {
                self.rest = rest;
                Ok(!word.is_empty())
            }
            [] => Err(Failure::Message(2, "argument expected".into())),
        }
    }

    fn unary(&mut self, operator: &str, operand: &str) -> bool {
        let user = self.context.task.scope.user;
        match operator {
            "-z" => operand.is_empty(),
            "-n" => !operand.is_empty(),
            "-v" => self.context.task.scope.get(operand).is_some(),
            "-t" => operand.parse().is_ok_and(|number| self.context.is_terminal(number)),
            "-w" => self.context.view().is_writable(operand),
            "-L" | "-h" => self.context.view().lstat(operand).is_ok_and(|node| node.target().is_some()),
            _ => self.context.view().stat(operand).is_ok_and(|node| match operator {
                "-f" => node.is_file(),
                "-d" => node.is_directory(),
                "-s" => node.size() > 0,
                "-r" => node.allows(user, 4),
                "-x" => node.allows(user, 1),
                "-c" => !node.is_file() && !node.is_directory(),
                _ => operator == "-e",
            }),
        }
    }

    fn binary(&mut self, left: &str, operator: &str, right: &str) -> Result<bool, Failure> {
        let mut time = |path| self.context.view().stat(path).ok().map(|node| node.modified);
        Ok(match operator {
            "=" | "==" | "!=" => {
                (if self.double { Glob::new(right).matches(left) } else { left == right }) != (operator == "!=")
            }
            "<" => left < right,
            ">" => left > right,
            "-nt" => time(left) > time(right),
            "-ot" => time(left) < time(right),
            "=~" => {
                let regex = pattern::compile(&pattern::posix_source(right, true), right, false)
                    .map_err(|_| Failure::NotSimulated(right.into()))?;
                let groups = regex
                    .captures(left)
                    .map(|found| found.iter().map(|group| group.map_or("", |group| group.as_str()).into()).collect());
                let matched = groups.is_some();
                self.context.task.scope.variable("BASH_REMATCH").values = std::rc::Rc::new(groups.unwrap_or_default());
                matched
            }
            _ => {
                let order = self.number(left)?.cmp(&self.number(right)?);
                listed(
                    ["-lt -le -ne", "-eq -le -ge", "-gt -ge -ne"].get((order as i8 + 1) as usize).unwrap_or(&""),
                    operator,
                )
            }
        })
    }

    fn number(&mut self, word: &str) -> Result<i64, Failure> {
        let number = match self.double {
            true => crate::expand::arithmetic::evaluate(word, &mut self.context.task.scope).ok(),
            false => word.trim().parse().ok(),
        };
        number.ok_or_else(|| {
            Failure::Message(2, format!("{word}: {}", self.context.worded("integer expression expected", "bad number")))
        })
    }
}
