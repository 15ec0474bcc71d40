//! Quantities that do not parse, or that mean something absurd.

use api::Quantity;
use manifest::{Path, Text};

use super::{Mistake, Review, name};

/// A bare number below this is too few bytes to be meant as bytes.
const FEWEST_BYTES: f64 = 65_536.0;
/// A bare number from here up is too many cores for one container.
const MOST_CORES: f64 = 100.0;

pub(super) fn check(review: &mut Review, path: &Path) {
    let (key, found) = (name(path), review.written(path));
    let within = path.parent().map(|parent| name(&parent)).unwrap_or_default();
    let is_cpu = key == "cpu" || key.ends_with(".cpu");
    let is_bytes = key.ends_with("memory") || key.ends_with("storage") || key == "sizeLimit";
    if !(is_cpu || is_bytes) || within == "maxLimitRequestRatio" {
        return;
    }
    let (number, unit) = found
        .trim()
        .split_at(found.trim().find(|c: char| !c.is_ascii_digit() && !".,".contains(c)).unwrap_or(found.trim().len()));
    // One comma before three digits groups thousands, or else it is a decimal point.
    let grouped = number.rsplit_once(',').is_some_and(|(whole, rest)| rest.len() == 3 && whole != "0");
    let number = number.replace(',', if grouped { "" } else { "." });
    let Some(size) = number.parse::<f64>().ok().filter(|size| *size > 0.0) else { return };
    let is_valid = Quantity::parse(found.trim()).is_ok();
    let (mistake, unit): (fn(Text, Text) -> Mistake, _) = match (is_valid, is_cpu, unit) {
        (false, ..) => (|found, meant| Mistake::WrongUnit { found, meant }, meant_unit(unit, is_cpu)),
        (_, false, "m") if size < 1_000_000.0 => (|found, meant| Mistake::MilliBytes { found, meant }, Some("Mi")),
        (_, false, "") if size < FEWEST_BYTES => (
            |found, meant| Mistake::TinyMemory { found, meant },
            Some(if size < 32.0 || key == "storage" { "Gi" } else { "Mi" }),
        ),
        (_, true, "M" | "Mi") => (|found, meant| Mistake::HugeCpu { found, meant }, Some("m")),
        (_, true, "") if size >= MOST_CORES && within != "hard" => {
            (|found, meant| Mistake::HugeCpu { found, meant }, Some("m"))
        }
        _ => return,
    };
    if let Some(meant) = unit.map(|unit| Text::from(format!("{number}{unit}"))) {
        review.suggest(mistake(found.clone(), meant.clone()), path, Some(meant.into()));
    }
}

fn meant_unit(unit: &str, is_cpu: bool) -> Option<&'static str> {
    let unit = unit.trim().to_ascii_lowercase();
    if is_cpu {
        return match unit.trim_end_matches('s') {
            "" | "c" | "core" | "cpu" | "vcpu" => Some(""),
            "m" | "mi" | "mb" | "mc" | "mcpu" | "mcore" | "milli" | "millicore" | "millicpu" => Some("m"),
            _ => None,
        };
    }
    let prefix = unit.trim_end_matches('b').trim_end_matches('i');
    ["", "Ki", "Mi", "Gi", "Ti"].into_iter().find(|binary| binary.trim_end_matches('i').eq_ignore_ascii_case(prefix))
}

pub(super) fn check_limits(review: &mut Review, resources: &Path) {
    for (resource, request) in review.value(resources)["requests"].entries() {
        let [request_path, limit_path] = ["requests", "limits"].map(|list| resources.field(list).key(resource));
        let (Some(asked), Some(most)) = (Quantity::read(request), Quantity::read(review.value(&limit_path))) else {
            continue;
        };
        let limit_span = review.document.nearest(&limit_path);
        // A slip in the limit's unit is the better explanation.
        if asked > most && !review.is_full() && review.hints.iter().all(|hint| hint.span != limit_span) {
            let mistake = Mistake::RequestAboveLimit {
                resource: resource.clone(),
                request: review.written(&request_path),
                limit: review.written(&limit_path),
            };
            let fix = manifest::edit::set(review.text, review.document, &limit_path, request);
            review.add(mistake, review.document.nearest(&request_path), fix);
        }
    }
}
