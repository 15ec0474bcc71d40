//! A field that its map does not have: misspelt, at the wrong depth, or unknown.

use api::decode;
use api::schema::{Shape, Type};
use manifest::{Path, Step, Value, edit};

use super::{Mistake, Review, name, spelling};

/// How many levels down a better place is looked for: enough to get from a CronJob's `spec` to its pod's.
const DEEPEST: usize = 4;

pub(super) fn check(review: &mut Review, root: Type, path: &Path) {
    let Some(parent) = path.parent().filter(|_| !review.is_full()) else { return };
    let (field, fields) = (name(path), root.at(&parent).map(Type::fields).unwrap_or_default());
    let span = review.document.key_span(path).unwrap_or_else(|| review.document.nearest(path));
    let unused = || fields.iter().map(|field| field.name).filter(|name| review.value(&parent).get(name).is_none());
    let respelt = |most| spelling::closest(&field, &mut unused(), most);
    let home = under_previous_key(review, root, path)
        .or_else(|| respelt(1).is_none().then(|| nearest_home(review, root, path))?);
    if let Some(to) = home {
        let fix = edit::move_field(review.text, review.document, path, &to.key(&field));
        return review.add(Mistake::Misplaced { field, to }, span, fix);
    }
    // `port` for `containerPort`, `path` for `mountPath`.
    let mut required = fields.iter().filter(|known| known.required && unused().any(|name| name == known.name));
    let longer = required.find(|known| field.len() > 3 && known.name.to_ascii_lowercase().ends_with(field.as_str()));
    match respelt(2).or(longer.map(|known| known.name)) {
        Some(meant) => spelling::suggest_name(review, path, meant),
        None => review.add(Mistake::UnknownField { field }, span, None),
    }
}

fn fits(ty: Type, value: &Value) -> bool {
    decode::decode_as(ty, value).is_ok_and(|decoded| decoded.unknown.len() < value.entries().len().max(1))
}

/// Lines that lost their indentation leave the key above them empty.
fn under_previous_key(review: &Review, root: Type, path: &Path) -> Option<Path> {
    let (parent, start) = (path.parent()?, review.document.key_span(path)?.start);
    let owner = root.at(&parent)?;
    let known = review.document.node(&parent)?.children().iter().filter(|node| owner.field(&node.name).is_some());
    let previous = known.filter(|node| node.entry().start < start).max_by_key(|node| node.entry().start)?;
    let (home, ty) = (parent.field(&previous.name), owner.member(&previous.name)?);
    let takes_any_key = matches!(ty.shape(), Shape::Map(_));
    let has_room = review.value(&home).is_null() || (takes_any_key && matches!(name(path).as_str(), "cpu" | "memory"));
    (has_room && fits(ty.member(&name(path))?, review.value(path))).then_some(home)
}

/// The map that has such a field and is the fewest steps away, if no other is as near.
fn nearest_home(review: &Review, root: Type, path: &Path) -> Option<Path> {
    let mut search = Search { field: &name(path), value: review.value(path), from: path, found: Vec::new() };
    for (climbed, start) in std::iter::successors(path.parent(), Path::parent).enumerate() {
        search.descend(root.at(&start)?, review.value(&start), start, climbed, DEEPEST);
    }
    let (fewest, home) = search.found.iter().min()?;
    search.found.iter().all(|(steps, other)| steps > fewest || other == home).then(|| home.clone())
}

struct Search<'a> {
    field: &'a str,
    value: &'a Value,
    from: &'a Path,
    found: Vec<(usize, Path)>,
}

impl Search<'_> {
    fn descend(&mut self, ty: Type, here: &Value, path: Path, steps: usize, depth: usize) {
        if let (Shape::List(item), [only]) = (ty.shape(), here.items()) {
            return self.descend(item, only, path.index(0), steps, depth);
        }
        if ty.field(self.field).is_some_and(|field| here[field.name].is_null() && fits(field.ty, self.value)) {
            self.found.push((steps, path.clone()));
        }
        // A word or number would fit in too many places, so it only moves into a map that is there.
        let is_telling = self.value.as_map().is_some() || self.value.as_list().is_some();
        for field in ty.fields().iter().filter(|field| depth > 0 && field.name != "status") {
            let inner = &here[field.name];
            if inner.is_set() || (is_telling && !field.pointer && field.ty.shape() == Shape::Struct) {
                let below = path.then(Step::Field(field.name.into()));
                if !self.from.steps().starts_with(below.steps()) {
                    self.descend(field.ty, inner, below, steps + 1, depth - 1);
                }
            }
        }
    }
}
