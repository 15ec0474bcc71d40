//! The values of options that several subcommands take.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use cluster::Preset;
use session::Words;
use view::Language;

const KOREAN: &str = include_str!("../../session/locales/ko.ftl");

pub fn languages() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(["en", "ko"]).map(|tag| if tag == "ko" { Language::Korean } else { Language::English })
}

/// The engine's sentences.
pub fn words(language: Language) -> Words {
    if language == Language::Korean { Words::new(language, KOREAN.into()) } else { Words::english() }
}

pub fn presets() -> impl TypedValueParser<Value = Preset> {
    PossibleValuesParser::new(Preset::ALL.map(Preset::name)).map(|name| Preset::named(&name).unwrap_or_default())
}
