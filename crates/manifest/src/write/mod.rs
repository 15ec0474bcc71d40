//! Values to text, byte for byte as kubectl prints them.

mod go;
mod json;
mod key_order;
pub(crate) mod quoting;
mod yaml;

pub use go::go_text;
pub use json::{json_string, to_json, to_json_indented, to_json_ranked};
pub use yaml::to_yaml;

/// A float as Go's `strconv.FormatFloat(number, 'g', -1, 64)` gives it: `0.5`, `1.2345675e+06`.
pub fn format_float(number: f64) -> String {
    with_exponent_outside(number, -4..6, 2)
}

/// Go picks between the two notations by the decimal exponent, and pads that to `width` digits.
fn with_exponent_outside(number: f64, plain: std::ops::Range<i32>, width: usize) -> String {
    let scientific = format!("{number:e}");
    match scientific.split_once('e').and_then(|(digits, exponent)| Some((digits, exponent.parse::<i32>().ok()?))) {
        Some((digits, exponent)) if !plain.contains(&exponent) => {
            format!("{digits}e{exponent:+0width$}", width = width + 1)
        }
        _ => number.to_string(),
    }
}
