//! Reads an `awk` program. Functions of one's own, `getline` and redirections are left out.

use std::rc::Rc;

use crate::limits::Limit;
use crate::run::Failure;
use crate::syntax::is_name_char;
use crate::text::{listed, lossy, split_number, split_while, unescape};

pub enum Expression {
    Number(f64),
    Text(Rc<str>),
    Pattern(Rc<str>),
    Variable(String),
    Element(String, Vec<Expression>),
    Field(Box<Expression>),
    /// An operator or a function, with its operands.
    Apply(&'static str, Vec<Expression>),
}

pub enum Statement {
    Evaluate(Expression),
    Block(Vec<Statement>),
    If(Expression, Box<Statement>, Box<Statement>),
    Loop {
        test: Expression,
        step: Box<Statement>,
        body: Box<Statement>,
    },
    Each {
        variable: String,
        array: String,
        body: Box<Statement>,
    },
    /// `next`, `exit`, `break` or `continue`.
    Leave(&'static str, Option<Expression>),
}

pub struct Rule {
    /// `BEGIN`, `END`, or empty for each record.
    pub phase: &'static str,
    /// None, one, or the two ends of a range.
    pub patterns: Vec<Expression>,
    pub action: Statement,
}

const FUNCTIONS: &str = "length substr index split sub gsub match sprintf tolower toupper int sqrt";
const LACKING: &str = "function getline system gensub strftime systime rand srand do close fflush log exp sin cos asort \
    atan2 nextfile ARGC ARGV CONVFMT OFMT SUBSEP";
const CONCATENATION: u8 = 8;
/// Longer operators stand before those that they start with.
const OPERATORS: &[(&str, u8)] = &[
    ("||", 3),
    ("&&", 4),
    ("!~", 6),
    ("~", 6),
    ("==", 7),
    ("!=", 7),
    ("<=", 7),
    (">=", 7),
    ("<", 7),
    (">", 7),
    ("+=", 1),
    ("-=", 1),
    ("*=", 1),
    ("/=", 1),
    ("%=", 1),
    ("=", 1),
    ("?", 2),
    ("in ", 5),
    ("+", 9),
    ("-", 9),
    ("*", 10),
    ("/", 10),
    ("%", 10),
    ("^", 12),
];

type Parsed<T> = Result<T, Failure>;

pub fn parse(source: &str) -> Parsed<Vec<Rule>> {
    let (mut parser, mut rules) = (Parser { rest: source, depth: 0, printing: false }, Vec::new());
    while parser.separators() {
        let (phase, mut patterns) = (parser.keyword("BEGIN END").unwrap_or(""), Vec::new());
        if !parser.at("{") {
            patterns = parser.list()?;
        }
        let action = if parser.at("{") {
            parser.statement()?
        } else {
            Statement::Evaluate(Expression::Apply("print", Vec::new()))
        };
        rules.push(Rule { phase, patterns, action });
    }
    Ok(rules)
}

struct Parser<'s> {
    rest: &'s str,
    depth: usize,
    /// In `print`, where a bare `>` is a redirection.
    printing: bool,
}

impl Parser<'_> {
    fn at(&mut self, token: &str) -> bool {
        self.rest = self.rest.trim_start_matches([' ', '\t']);
        if self.rest.starts_with('#') {
            self.rest = split_while(self.rest, |c| c != '\n').1;
        }
        self.rest.starts_with(token)
    }

    fn eat(&mut self, token: &str) -> bool {
        self.at(token) && self.rest.strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn error(&self) -> Failure {
        Failure::Message(
            2,
            format!(
                "line 1: syntax error at or near {}",
                self.rest.chars().next().map_or("end of line".into(), String::from)
            ),
        )
    }

    fn expect(&mut self, token: &str) -> Parsed<()> {
        if self.eat(token) { Ok(()) } else { Err(self.error()) }
    }

    /// Skips `;` and newlines, and says whether there is more.
    fn separators(&mut self) -> bool {
        while self.eat(";") || self.eat("\n") {}
        !self.rest.is_empty()
    }

    fn keyword(&mut self, choices: &'static str) -> Option<&'static str> {
        self.at("");
        let word = split_while(self.rest, is_name_char).0;
        choices.split(' ').find(|choice| *choice == word && self.eat(choice))
    }

    fn name(&mut self) -> String {
        let name;
        (name, self.rest) = split_while(self.rest.trim_start(), is_name_char);
        name.into()
    }

    fn deeper(&mut self) -> Parsed<()> {
        self.depth += 1;
        Ok(Limit::Depth.check(self.depth)?)
    }

    fn statement(&mut self) -> Parsed<Statement> {
        self.deeper()?;
        while self.eat("\n") {}
        let statement = match self.keyword("if while for next exit break continue print printf delete") {
            Some("if") => {
                let (test, then) = (self.operand()?, self.statement()?);
                self.separators();
                let otherwise =
                    if self.keyword("else").is_some() { self.statement()? } else { Statement::Block(Vec::new()) };
                Statement::If(test, then.into(), otherwise.into())
            }
            Some("while") => Statement::Loop {
                test: self.operand()?,
                step: Statement::Block(Vec::new()).into(),
                body: self.statement()?.into(),
            },
            Some("for") => self.for_loop()?,
            Some(name @ ("print" | "printf" | "delete")) => {
                Statement::Evaluate(Expression::Apply(name, self.printed()?))
            }
            Some(name) => Statement::Leave(name, if self.at_end() { None } else { Some(self.expression(0)?) }),
            None if self.eat("{") => {
                let mut statements = Vec::new();
                while self.separators() && !self.at("}") {
                    statements.push(self.statement()?);
                }
                self.expect("}")?;
                Statement::Block(statements)
            }
            None if self.at(";") => Statement::Block(Vec::new()),
            None => Statement::Evaluate(self.expression(0)?),
        };
        self.depth -= 1;
        Ok(statement)
    }

    fn at_end(&mut self) -> bool {
        [";", "}", "\n"].iter().any(|end| self.at(end)) || self.rest.is_empty()
    }

    fn printed(&mut self) -> Parsed<Vec<Expression>> {
        self.printing = true;
        let mut operands = if self.at_end() { Vec::new() } else { self.list()? };
        self.printing = false;
        if self.at(">") || self.at("|") {
            return Err(Failure::NotSimulated("print > FILE".into()));
        }
        Ok(if let [Expression::Apply(",", inner)] = operands.as_mut_slice() { std::mem::take(inner) } else { operands })
    }

    fn for_loop(&mut self) -> Parsed<Statement> {
        self.expect("(")?;
        let (start, variable) = (self.rest, self.name());
        if self.keyword("in").is_some() {
            let array = self.name();
            self.expect(")")?;
            return Ok(Statement::Each { variable, array, body: self.statement()?.into() });
        }
        self.rest = start;
        let first = self.statement()?;
        self.expect(";")?;
        let test = if self.at(";") { Expression::Number(1.0) } else { self.expression(0)? };
        self.expect(";")?;
        let step = if self.at(")") { Statement::Block(Vec::new()) } else { self.statement()? }.into();
        self.expect(")")?;
        Ok(Statement::Block(vec![first, Statement::Loop { test, step, body: self.statement()?.into() }]))
    }

    fn list(&mut self) -> Parsed<Vec<Expression>> {
        let mut items = vec![self.expression(0)?];
        while self.eat(",") {
            self.eat("\n");
            items.push(self.expression(0)?);
        }
        Ok(items)
    }

    fn enclosed(&mut self, close: &str) -> Parsed<Vec<Expression>> {
        let printing = std::mem::take(&mut self.printing);
        let items = if self.at(close) { Vec::new() } else { self.list()? };
        self.printing = printing;
        self.expect(close).map(|()| items)
    }

    fn expression(&mut self, lowest: u8) -> Parsed<Expression> {
        let depth = self.depth;
        let mut left = self.operand()?;
        loop {
            self.deeper()?;
            if let Some(operator) = ["++", "--"].into_iter().find(|operator| self.eat(operator)) {
                left = Expression::Apply(operator, vec![left]);
                continue;
            }
            let found = OPERATORS
                .iter()
                .copied()
                .find(|(operator, _)| self.at(operator) && !(self.printing && *operator == ">"));
            let starts_operand = self.rest.starts_with(|c| is_name_char(c) || "$\"(.".contains(c))
                && !listed("else", split_while(self.rest, is_name_char).0);
            let Some((operator, level)) =
                found.or(starts_operand.then_some(("", CONCATENATION))).filter(|found| found.1 >= lowest)
            else {
                self.depth = depth;
                return Ok(left);
            };
            self.eat(operator);
            let mut operands =
                vec![left, self.expression(if level <= 2 { 1 } else { level + u8::from(operator != "^") })?];
            if operator == "?" {
                self.expect(":")?;
                operands.push(self.expression(level)?);
            }
            left = Expression::Apply(operator, operands);
        }
    }

    fn delimited(&mut self, end: char) -> Parsed<&str> {
        let mut escaped = false;
        let at = self.rest.find(|c| {
            let hidden = std::mem::take(&mut escaped);
            escaped = !hidden && c == '\\';
            !hidden && c == end
        });
        let (text, rest) = at.and_then(|at| self.rest.split_at_checked(at)).ok_or_else(|| self.error())?;
        self.rest = rest.get(1..).unwrap_or("");
        Ok(text)
    }

    fn operand(&mut self) -> Parsed<Expression> {
        self.deeper()?;
        let operand = match ["(", "\"", "/", "$", "++", "--", "!", "-", "+"].into_iter().find(|token| self.eat(token)) {
            Some("(") => Expression::Apply(",", self.enclosed(")")?),
            Some("\"") => Expression::Text(lossy(&unescape(self.delimited('"')?, false).0).into()),
            Some("/") => Expression::Pattern(self.delimited('/')?.into()),
            Some("$") => Expression::Field(self.operand()?.into()),
            Some(step @ ("++" | "--")) => Expression::Apply(
                if step == "++" { "+=" } else { "-=" },
                vec![self.operand()?, Expression::Number(1.0)],
            ),
            Some("!") => Expression::Apply("!", vec![self.expression(11)?]),
            Some(sign) => Expression::Apply(sign, vec![Expression::Number(0.0), self.expression(11)?]),
            None => self.word()?,
        };
        self.depth -= 1;
        Ok(operand)
    }

    fn word(&mut self) -> Parsed<Expression> {
        if let Some((number, rest)) = split_number(self.rest) {
            self.rest = rest;
            return Ok(Expression::Number(number));
        } else if let Some(function) = self.keyword(FUNCTIONS) {
            return Ok(Expression::Apply(function, if self.eat("(") { self.enclosed(")")? } else { Vec::new() }));
        } else if !self.rest.starts_with(is_name_char) {
            return Err(self.error());
        }
        match self.name() {
            name if listed(LACKING, &name) || self.rest.starts_with('(') => Err(Failure::NotSimulated(name)),
            name if self.eat("[") => Ok(Expression::Element(name, self.enclosed("]")?)),
            name => Ok(Expression::Variable(name)),
        }
    }
}
