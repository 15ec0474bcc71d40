//! `awk`'s values, which are text and numbers at once.

use std::cmp::Ordering;
use std::rc::Rc;

use crate::conversion::format_number;
use crate::text::leading_number;

#[derive(Clone, Default)]
pub enum Value {
    #[default]
    Unset,
    Number(f64),
    Text(Rc<str>),
    /// From the input: a number if it looks like one.
    Input(Rc<str>),
}

impl Value {
    pub fn text(&self) -> Rc<str> {
        match self {
            Value::Unset => "".into(),
            Value::Number(number) if number.fract() == 0.0 && number.abs() < 1e16 => {
                (*number as i64).to_string().into()
            }
            Value::Number(number) => format_number(*number, 6).into(),
            Value::Text(text) | Value::Input(text) => text.clone(),
        }
    }

    pub fn number(&self) -> f64 {
        self.exact_number().unwrap_or_else(|| leading_number(&self.text()))
    }

    fn exact_number(&self) -> Option<f64> {
        match self {
            Value::Unset => Some(0.0),
            Value::Number(number) => Some(*number),
            Value::Input(text) => text.trim().parse().ok().filter(|number: &f64| number.is_finite()),
            Value::Text(_) => None,
        }
    }

    pub fn is_true(&self) -> bool {
        self.exact_number().map_or_else(|| !self.text().is_empty(), |number| number != 0.0)
    }

    pub fn compare(&self, other: &Value) -> Ordering {
        match self.exact_number().zip(other.exact_number()) {
            Some((left, right)) => left.partial_cmp(&right).unwrap_or(Ordering::Equal),
            None => self.text().cmp(&other.text()),
        }
    }
}

impl From<bool> for Value {
    fn from(holds: bool) -> Value {
        Value::Number(f64::from(u8::from(holds)))
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Value {
        Value::Number(count as f64)
    }
}
