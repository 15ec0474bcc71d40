//! The columns of `kubectl get`, which the real server chooses.

mod cells;
mod layouts;
pub mod pod;

use api::Kind;
use api::time::Time;
use manifest::Value;

pub use crate::words::labels;

/// The title and the source of each column.
fn columns(kind: Kind, wide: bool) -> impl Iterator<Item = (&'static str, &'static str)> {
    let columns = layouts::of(kind).split(',').filter_map(|column| column.trim_start().split_once('='));
    columns.filter_map(move |(title, source)| {
        title.strip_prefix('+').map_or(Some(title), |title| wide.then_some(title)).zip(Some(source))
    })
}

pub fn header(kind: Kind, wide: bool) -> Vec<String> {
    columns(kind, wide).map(|(title, _)| title.to_owned()).collect()
}

pub fn row(kind: Kind, object: &Value, now: Time, wide: bool) -> Vec<String> {
    let one_line =
        |cell: String| cell.split_once(['\n', '\r', '\x0c']).map_or(cell.clone(), |(first, _)| format!("{first}..."));
    columns(kind, wide).map(|(_, source)| one_line(cells::cell(kind, object, source, now))).collect()
}
