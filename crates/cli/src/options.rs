//! The values of options that several subcommands take.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use cluster::Preset;
use view::Language;

pub fn languages() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(["en", "ko"]).map(|tag| if tag == "ko" { Language::Korean } else { Language::English })
}

pub fn presets() -> impl TypedValueParser<Value = Preset> {
    PossibleValuesParser::new(Preset::ALL.map(Preset::name)).map(|name| Preset::named(&name).unwrap_or_default())
}
