//! The course's own strings. They are kept apart from the playground's, to stay out of its download.

use crate::words::Words;
use course::Prose;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::LazyLock;
use yew::AttrValue;

static STRINGS: LazyLock<BTreeMap<String, Prose>> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../static/locales/course.json")).unwrap_or_default());

impl Words {
    pub fn say(&self, key: &str) -> AttrValue {
        STRINGS.get(key).map_or(key, |prose| prose.get(self.language)).to_owned().into()
    }

    /// The string, with the values in place of `{0}`, `{1}` and so on.
    pub fn fill(&self, key: &str, values: &[&dyn Display]) -> AttrValue {
        let fill = |text: String, (index, value): (usize, &&dyn Display)| {
            text.replace(&format!("{{{index}}}"), &value.to_string())
        };
        values.iter().enumerate().fold(self.say(key).to_string(), fill).into()
    }

    /// As plain text, without the marks of Markdown's code.
    pub fn title(&self, title: &Prose) -> String {
        title.get(self.language).replace('`', "")
    }

    pub fn prose(&self, prose: &Prose) -> AttrValue {
        prose.get(self.language).to_owned().into()
    }
}
