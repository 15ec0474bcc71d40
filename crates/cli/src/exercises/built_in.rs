//! The course's exercises, inside the program. An id is `topic/name`, as in the site's addresses.

use std::collections::BTreeMap;

use course::{Prose, prose};
use include_dir::{Dir, File, include_dir};
use view::Language;

use crate::output;

static EXERCISES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../exercises");

fn by_id() -> BTreeMap<&'static str, &'static str> {
    let entry = |file: &'static File| Some((file.path().to_str()?.strip_suffix(".yaml")?, file.contents_utf8()?));
    EXERCISES.dirs().flat_map(Dir::files).filter_map(entry).collect()
}

pub fn text(id: &str) -> Result<&'static str, Prose> {
    by_id().remove(id).ok_or_else(|| {
        prose!(
            "{id} is not a built-in exercise. `podlab exercises list` names them",
            "내장 연습 문제에 없는 id입니다: {id}. `podlab exercises list`로 목록을 볼 수 있습니다"
        )
    })
}

pub fn list(language: Language) -> Result<(), Prose> {
    let exercises = by_id();
    let width = exercises.keys().map(|id| id.len()).max().unwrap_or_default();
    for (id, text) in exercises {
        let exercise = course::read(text).map_err(|fault| fault.worded())?;
        let kind = format!("{:?}", exercise.kind).to_lowercase();
        output::line(&format!("{id:width$}  {kind:12}  {}", exercise.title.get(language)))?;
    }
    Ok(())
}
