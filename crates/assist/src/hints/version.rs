//! An `apiVersion` or `kind` that the server does not have.

use api::Kind;
use api::schema::{self, Type};
use manifest::Path;

use super::{Mistake, Review, spelling};

/// Returns the type that the object was meant to have, unless it may be a custom resource.
pub(super) fn check(review: &mut Review) -> Option<Type> {
    let object = &review.document.value;
    if let Some(ty) = schema::of_object(object) {
        return Some(ty);
    }
    let [version, name] = ["apiVersion", "kind"].map(|field| {
        let nearly =
            object.entries().iter().find(|(key, _)| spelling::closest(key, &mut [field].into_iter(), 2).is_some());
        object.get(field).or(nearly.map(|(_, value)| value)).map_or("", |value| value.str())
    });
    let group = version.split_once('/').map_or("", |(group, _)| group);
    if group.contains('.') && Kind::all().all(|kind| kind.group() != group) {
        return None;
    }
    let kind =
        Kind::named(name).or_else(|| Kind::named(spelling::closest(name, &mut Kind::all().map(Kind::name), 2)?))?;
    if kind.name() != name && object["kind"].is_set() {
        review.suggest(spelling::mistake(name, kind.name()), &Path::new("kind"), Some(kind.name().into()));
    }
    let meant = kind.api_version();
    if !kind.is_served_at(version) && object["apiVersion"].is_set() {
        let mistake = match version.eq_ignore_ascii_case(meant) {
            true => spelling::mistake(version, meant),
            false => Mistake::OldApiVersion { found: version.into(), meant: meant.into() },
        };
        review.suggest(mistake, &Path::new("apiVersion"), Some(meant.into()));
    }
    schema::of(kind)
}
