//! `${name}` and its operators.

use regex_lite::{NoExpand, Regex};

use super::fields::Fields;
use super::{Expander, Halt, arithmetic};
use crate::limits::Limit;
use crate::pattern::glob_source;
use crate::syntax::{Parameter, Part, bare, is_name};

impl Expander<'_> {
    fn number(&mut self, word: &[Part]) -> Result<i64, Halt> {
        arithmetic::evaluate(&self.text(word)?, self.scope)
    }

    fn value(&mut self, name: &str, id: usize) -> Option<String> {
        let scope = &self.scope;
        Some(match name {
            "?" => scope.status.to_string(),
            "#" => scope.arguments.len().to_string(),
            "$" => scope.shell_id.to_string(),
            "!" => scope.last_job?.to_string(),
            "-" => scope.options.replace(char::is_uppercase, ""),
            "0" => scope.name.to_string(),
            "_" => scope.last_argument.to_string(),
            "LINENO" => scope.line.to_string(),
            "UID" | "EUID" if !scope.is_busybox() && scope.get(name).is_none() => scope.user.uid.to_string(),
            "RANDOM" => self.results.entry(id).or_insert_with(|| (self.host.random() % 32768).to_string()).clone(),
            "SECONDS" => ((self.host.now() - scope.started) / 1000).to_string(),
            _ => match name.parse::<usize>() {
                Ok(position) => scope.arguments.get(position.checked_sub(1)?)?.clone(),
                Err(_) => scope.get(name)?.into(),
            },
        })
    }

    /// The values of a parameter (none if it is unset), and `@` or `*` if it is a list.
    fn values<'p>(&mut self, parameter: &'p Parameter) -> Result<(Vec<String>, Option<&'p str>), Halt> {
        let name = parameter.name.as_str();
        let Some(index) = &parameter.index else {
            if name == "@" || name == "*" {
                return Ok((self.scope.arguments.to_vec(), Some(name)));
            }
            let value = self.value(name, parameter.id);
            let value =
                if parameter.prefix == "!" { value.and_then(|name| self.value(&name, parameter.id)) } else { value };
            return Ok((value.into_iter().collect(), None));
        };
        let items = self.scope.variables.get(name).map(|variable| variable.values.clone()).unwrap_or_default();
        match bare(index) {
            list @ Some("@" | "*") if parameter.prefix == "!" => {
                Ok(((0..items.len()).map(|index| index.to_string()).collect(), list))
            }
            list @ Some("@" | "*") => Ok((items.to_vec(), list)),
            _ => Ok((items.get(position(self.number(index)?, items.len())).cloned().into_iter().collect(), None)),
        }
    }

    pub(super) fn parameter(&mut self, parameter: &Parameter, quoted: bool, fields: &mut Fields) -> Result<(), Halt> {
        let Parameter { name, operator, first, .. } = parameter;
        if let Some(what) = lacking(parameter).filter(|_| !self.scope.is_busybox()) {
            return Err(Halt::NotSimulated(what));
        }
        if name.is_empty() || operator.is_empty() && !first.is_empty() {
            return Err(Halt::Error(format!("${{{name}{}}}: bad substitution", self.text(first)?)));
        }
        if parameter.prefix == "#" && matches!(parameter.index.as_deref().and_then(bare), Some("@" | "*")) {
            let count = self.scope.variables.get(name).map_or(0, |array| array.values.len());
            return Ok(fields.push(&count.to_string(), true)?);
        }
        let (mut values, list) = self.values(parameter)?;
        if !operator.is_empty() || !parameter.prefix.is_empty() {
            // The result may be far shorter than what was looked at.
            *self.work += values.iter().map(|value| 1 + value.len()).sum::<usize>();
        }
        let missing = values.is_empty() || operator.starts_with(':') && values.iter().all(String::is_empty);
        match operator.trim_start_matches(':') {
            "-" if missing => return self.parts(first, quoted, true, fields),
            "+" if !missing => return self.parts(first, quoted, true, fields),
            "+" => values.clear(),
            "=" if missing && is_name(name) => {
                values = vec![self.text(first)?];
                self.scope.set(name, values.concat());
            }
            "?" if missing => {
                let message = if first.is_empty() { "parameter null or not set".into() } else { self.text(first)? };
                return Err(Halt::Fatal(format!("{name}: {message}")));
            }
            "-" | "=" | "?" => {}
            _ if values.is_empty() && list.is_none() && self.scope.option('u') => {
                let cause = if self.scope.is_busybox() { "parameter not set" } else { "unbound variable" };
                return Err(Halt::Fatal(format!("{name}: {cause}")));
            }
            _ if parameter.prefix == "#" => {
                let length = if list.is_some() { values.len() } else { values.concat().chars().count() };
                return Ok(fields.push(&length.to_string(), true)?);
            }
            "" if *operator == ":" => values = self.slice(parameter, values, list.is_some())?,
            "" => {}
            _ => values = values.iter().map(|value| self.edit(parameter, value)).collect::<Result<_, _>>()?,
        }
        if list.is_none() || list == Some("*") && quoted || fields.separators.is_none() {
            let separator: String =
                self.scope.get("IFS").filter(|_| list == Some("*")).unwrap_or(" ").chars().take(1).collect();
            return Ok(fields.push_split(&values.join(&separator), quoted)?);
        }
        for (index, value) in values.iter().enumerate() {
            if index > 0 {
                fields.finish()?;
            }
            fields.push_split(value, quoted)?;
        }
        Ok(())
    }

    fn slice(&mut self, parameter: &Parameter, values: Vec<String>, is_list: bool) -> Result<Vec<String>, Halt> {
        let text = values.concat();
        let size = if is_list { values.len() } else { text.chars().count() };
        let offset = self.number(&parameter.first)?;
        let start = position(offset - i64::from(is_list && parameter.index.is_none() && offset > 0), size);
        let length = match parameter.second.as_ref().map(|length| self.number(length)).transpose()? {
            Some(length) if length < 0 => position(length, size).saturating_sub(start),
            length => length.map_or(size, |length| position(length, size)),
        };
        Ok(match is_list {
            true => values.into_iter().skip(start).take(length).collect(),
            false => vec![text.chars().skip(start).take(length).collect()],
        })
    }

    fn edit(&mut self, parameter: &Parameter, value: &str) -> Result<String, Halt> {
        let pattern = self.pattern(&parameter.first)?;
        let mut chars = value.chars();
        let (before, star, after) = match parameter.operator {
            "^^" => return Ok(value.to_uppercase()),
            ",," => return Ok(value.to_lowercase()),
            "^" => return Ok(chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()),
            "," => return Ok(chars.next().into_iter().flat_map(char::to_lowercase).chain(chars).collect()),
            "#" => ("^", ".*?", ""),
            "##" | "/#" => ("^", ".*", ""),
            "%" => ("^((?s).*)", ".*", "$"),
            "%%" | "/%" => ("", ".*", "$"),
            _ if pattern.is_empty() => return Ok(value.into()),
            _ => ("", ".*", ""),
        };
        let Ok(regex) = Regex::new(&[before, &glob_source(&pattern, star), after].concat()) else {
            return Ok(value.into());
        };
        let with = self.text(parameter.second.as_deref().unwrap_or_default())?;
        Ok(match parameter.operator {
            "%" => regex.replace(value, "$1"),
            "//" => {
                Limit::Text.check(regex.find_iter(value).count().saturating_mul(with.len()))?;
                regex.replace_all(value, NoExpand(&with))
            }
            _ => regex.replace(value, NoExpand(&with)),
        }
        .into_owned())
    }
}

/// An index that counts from the end if it is negative.
fn position(index: i64, size: usize) -> usize {
    let distance = usize::try_from(index.unsigned_abs()).unwrap_or(usize::MAX);
    if index < 0 { size.saturating_sub(distance) } else { distance }
}

/// What only bash has, and would otherwise read as unset or as a mistake.
fn lacking(parameter: &Parameter) -> Option<&'static str> {
    match (parameter.prefix, parameter.operator, bare(&parameter.first)) {
        _ if parameter.name == "PIPESTATUS" => Some("$PIPESTATUS"),
        ("!", "", Some("*" | "@")) => Some("${!PREFIX*}"),
        (_, "", Some(rest)) if rest.starts_with('@') => Some("${NAME@OPERATOR}"),
        _ => None,
    }
}
