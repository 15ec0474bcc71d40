//! `--sort-by`.

use api::Quantity;
use manifest::Value;

use crate::error::{Result, fail};
use crate::objects::Item;
use crate::output::select;

/// A missing field comes first. Quantities go by their amount, and other text by its runs of letters and digits.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Missing,
    Amount(Quantity),
    Text(Vec<(String, usize, String)>),
}

fn rank(value: &Value) -> Result<Rank> {
    Ok(match value {
        Value::Null => Rank::Missing,
        Value::Bool(_) | Value::List(_) | Value::Map(_) => {
            let name = match value {
                Value::Bool(_) => "bool",
                Value::List(_) => "[]interface {}",
                _ => "map[string]interface {}",
            };
            fail!("unsortable type: {name}")
        }
        _ => Quantity::read(value).map_or_else(|| Rank::Text(runs(value.str())), Rank::Amount),
    })
}

/// `web-10` as its text, then the length and digits of its number, so that it follows `web-9`.
fn runs(text: &str) -> Vec<(String, usize, String)> {
    let (mut runs, mut rest) = (Vec::new(), text);
    while !rest.is_empty() {
        let (letters, tail) = rest.split_at(rest.find(|letter: char| letter.is_ascii_digit()).unwrap_or(rest.len()));
        let (digits, tail) = tail.split_at(tail.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(tail.len()));
        let number = digits.trim_start_matches('0');
        runs.push((format!("{letters}{}", if digits.is_empty() { "" } else { "0" }), number.len(), number.into()));
        rest = tail;
    }
    runs
}

/// A table is sorted within each kind. If no object has the field, a table comes out empty, as the real one does.
pub fn by_field(items: &mut Vec<Item>, path: &str, is_table: bool) -> Result {
    let mut ranked = Vec::new();
    let mut group = 0;
    for (at, item) in items.iter().enumerate() {
        group += usize::from(
            is_table && at.checked_sub(1).and_then(|at| items.get(at)).is_some_and(|last| last.kind != item.kind),
        );
        ranked.push((group, rank(select(path, &item.object)?.first().unwrap_or(&Value::Null))?, item.clone()));
    }
    match ranked.iter().all(|(_, rank, _)| *rank == Rank::Missing) {
        true if is_table => ranked.clear(),
        true if ranked.len() > 1 => {
            fail!(
                "couldn't find any field with path \"{{.{}}}\" in the list of objects",
                path.trim_matches(['{', '}', '.'])
            )
        }
        _ => ranked.sort_by(|a, b| (a.0, &a.1).cmp(&(b.0, &b.1))),
    }
    *items = ranked.into_iter().map(|(_, _, item)| item).collect();
    Ok(())
}
