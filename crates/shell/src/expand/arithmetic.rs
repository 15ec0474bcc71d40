//! `$(( ))`: C's integer expressions, wrapping at 64 bits.

use super::Halt;
use crate::limits::Limit;
use crate::scope::Scope;
use crate::syntax::is_name_char;
use crate::text::split_while;

/// Longer operators stand before those that they start with.
const BINARY: &[(&str, u8)] = &[
    ("||", 2),
    ("&&", 3),
    ("==", 7),
    ("!=", 7),
    ("<<", 9),
    (">>", 9),
    ("<=", 8),
    (">=", 8),
    ("**", 12),
    ("|", 4),
    ("^", 5),
    ("&", 6),
    ("<", 8),
    (">", 8),
    ("+", 10),
    ("-", 10),
    ("*", 11),
    ("/", 11),
    ("%", 11),
    ("?", 1),
    (",", 0),
];
const UNARY: u8 = 13;

pub fn evaluate(text: &str, scope: &mut Scope) -> Result<i64, Halt> {
    Evaluator { text, rest: text, scope, depth: 0, steps: &mut 0, live: true }.whole()
}

struct Evaluator<'a> {
    text: &'a str,
    rest: &'a str,
    scope: &'a mut Scope,
    depth: usize,
    steps: &'a mut usize,
    /// False in the branch that `&&`, `||` or `?` skips.
    live: bool,
}

impl Evaluator<'_> {
    fn whole(&mut self) -> Result<i64, Halt> {
        let value = if self.rest.trim().is_empty() { 0 } else { self.expression(0)? };
        if self.rest.trim().is_empty() { Ok(value) } else { Err(self.error("syntax error in expression", self.rest)) }
    }

    fn error(&self, cause: &str, token: &str) -> Halt {
        Halt::Error(match self.scope.is_busybox() {
            true => if cause.starts_with("division") { "divide by zero" } else { "arithmetic syntax error" }.into(),
            false => format!("{}: {cause} (error token is \"{}\")", self.text.trim_start(), token.trim_start()),
        })
    }

    fn eat(&mut self, token: &str) -> bool {
        self.rest.trim_start().strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn branch(&mut self, taken: bool, level: u8) -> Result<i64, Halt> {
        let live = self.live;
        self.live &= taken;
        let value = self.expression(level);
        self.live = live;
        value
    }

    fn expression(&mut self, lowest: u8) -> Result<i64, Halt> {
        self.depth += 1;
        *self.steps += 1;
        Limit::Depth.check(self.depth)?;
        Limit::Steps.check(*self.steps)?;
        let mut left = self.operand()?;
        while let Some(&(operator, level)) = BINARY
            .iter()
            .find(|(operator, _)| self.rest.trim_start().starts_with(operator))
            .filter(|found| found.1 >= lowest)
        {
            self.eat(operator);
            let token = self.rest;
            left = match operator {
                "&&" => i64::from((self.branch(left != 0, level + 1)? != 0) & (left != 0)),
                "||" => i64::from((self.branch(left == 0, level + 1)? != 0) | (left != 0)),
                "?" => {
                    let yes = self.branch(left != 0, 0)?;
                    self.eat(":");
                    let no = self.branch(left == 0, level)?;
                    if left != 0 { yes } else { no }
                }
                _ => {
                    let right = self.expression(level + u8::from(operator != "**"))?;
                    self.apply(operator, left, right, token)?
                }
            };
        }
        self.depth -= 1;
        Ok(left)
    }

    fn apply(&self, operator: &str, left: i64, right: i64, token: &str) -> Result<i64, Halt> {
        Ok(match operator {
            "/" | "%" if right == 0 => return if self.live { Err(self.error("division by 0", token)) } else { Ok(0) },
            "+" => left.wrapping_add(right),
            "-" => left.wrapping_sub(right),
            "*" => left.wrapping_mul(right),
            "/" => left.wrapping_div(right),
            "%" => left.wrapping_rem(right),
            "**" => left.wrapping_pow(right as u32),
            "<<" => left.wrapping_shl(right as u32),
            ">>" => left.wrapping_shr(right as u32),
            "&" => left & right,
            "|" => left | right,
            "^" => left ^ right,
            "==" => i64::from(left == right),
            "!=" => i64::from(left != right),
            "<" => i64::from(left < right),
            "<=" => i64::from(left <= right),
            ">" => i64::from(left > right),
            ">=" => i64::from(left >= right),
            _ => right,
        })
    }

    fn name(&mut self) -> String {
        let (name, rest) = split_while(self.rest.trim_start(), |c| is_name_char(c) || c == '#');
        self.rest = rest;
        name.into()
    }

    fn load(&mut self, name: &str) -> Result<i64, Halt> {
        let text = self.scope.get(name).unwrap_or("").to_string();
        Evaluator { text: &text, rest: &text, scope: self.scope, depth: self.depth, steps: self.steps, live: self.live }
            .whole()
    }

    fn store(&mut self, name: &str, value: i64) -> i64 {
        if self.live {
            self.scope.set(name, value.to_string());
        }
        value
    }

    fn increment(&mut self) -> Option<i64> {
        [("++", 1), ("--", -1)].into_iter().find(|(token, _)| self.eat(token)).map(|(_, change)| change)
    }

    fn operand(&mut self) -> Result<i64, Halt> {
        if let Some(change) = self.increment() {
            let name = self.name();
            let value = self.load(&name)?.wrapping_add(change);
            return Ok(self.store(&name, value));
        }
        match ["(", "-", "+", "!", "~"].into_iter().find(|token| self.eat(token)) {
            Some("(") => {
                let value = self.expression(0)?;
                if self.eat(")") { Ok(value) } else { Err(self.error("missing `)'", self.rest)) }
            }
            Some("-") => Ok(self.expression(UNARY)?.wrapping_neg()),
            Some("!") => Ok(i64::from(self.expression(UNARY)? == 0)),
            Some("~") => Ok(!self.expression(UNARY)?),
            Some(_) => self.expression(UNARY),
            None => self.atom(),
        }
    }

    fn atom(&mut self) -> Result<i64, Halt> {
        let name = self.name();
        if name.is_empty() {
            let last = self.text.trim_end().char_indices().last().and_then(|(at, _)| self.text.get(at..)).unwrap_or("");
            return Err(
                self.error("syntax error: operand expected", if self.rest.is_empty() { last } else { self.rest })
            );
        }
        if name.starts_with(|c: char| c.is_ascii_digit()) {
            let (radix, digits) = match (name.split_once('#'), name.strip_prefix("0x")) {
                (Some((radix, digits)), _) => (radix.parse().unwrap_or(10).clamp(2, 36), digits),
                (_, Some(digits)) => (16, digits),
                _ => (if name.starts_with('0') { 8 } else { 10 }, name.as_str()),
            };
            return u64::from_str_radix(digits, radix)
                .map(|value| value as i64)
                .map_err(|_| self.error("value too great for base", &name));
        }
        if let Some(change) = self.increment() {
            let value = self.load(&name)?;
            self.store(&name, value.wrapping_add(change));
            return Ok(value);
        }
        let compares = self.rest.trim_start().starts_with("==");
        let Some(assign) =
            ["=", "+=", "-=", "*=", "/=", "%=", "|=", "&="].into_iter().find(|token| !compares && self.eat(token))
        else {
            return self.load(&name);
        };
        let token = self.rest;
        let (right, left) = (self.expression(1)?, if assign == "=" { 0 } else { self.load(&name)? });
        let value = self.apply(assign.trim_end_matches('='), left, right, token)?;
        Ok(self.store(&name, value))
    }
}
