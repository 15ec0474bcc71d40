//! Our own texts, which exist in both languages.

use serde::{Deserialize, Serialize};
use view::Language;

/// One text in English and in Korean.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Prose {
    pub en: String,
    pub ko: String,
}

impl Prose {
    pub fn get(&self, language: Language) -> &str {
        match language {
            Language::English => &self.en,
            Language::Korean => &self.ko,
        }
    }

    /// For what is no prose, such as a command's output.
    pub fn verbatim(text: &str) -> Self {
        Self { en: text.to_owned(), ko: text.to_owned() }
    }

    pub fn join(parts: &[Self], separator: &str) -> Self {
        let side = |language| parts.iter().map(|part| part.get(language)).collect::<Vec<_>>().join(separator);
        Self { en: side(Language::English), ko: side(Language::Korean) }
    }
}

/// Two format strings, English and Korean.
#[macro_export]
macro_rules! prose {
    ($en:literal, $ko:literal) => {
        $crate::Prose { en: format!($en), ko: format!($ko) }
    };
}
