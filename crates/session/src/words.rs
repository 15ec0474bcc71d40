//! Our own prose, from Fluent files, as sentences whose arguments keep their spans.

use api::{Key, Kind, Quantity};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use manifest::{Path, Text};
use view::{Language, Piece, Sentence, Style};

const ENGLISH: &str = include_str!("../locales/en.ftl");

/// Stands in for an argument while Fluent formats, followed by a letter for its position. So no text of a user's is
/// ever scanned for backticks.
const SLOT: char = '\u{e000}';

/// `say!(words, "id", name, other = value)`
#[macro_export]
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($words:expr, $id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $words.say($id, &[$((stringify!($name), &$crate::say!(@value $name $($value)?))),*])
    };
}

pub struct Words {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

pub enum Filling {
    /// Fluent sees it, and can choose a plural by it.
    Count(i64),
    Pieces(Sentence),
}

pub trait Argument {
    fn filling(&self) -> Filling;
}

impl Words {
    pub fn english() -> Self {
        Self::new(Language::English, String::new())
    }

    /// A language from its Fluent file. Whatever the file lacks is said in English.
    pub fn new(language: Language, messages: String) -> Self {
        let tag = if language == Language::Korean { "ko" } else { "en" };
        let mut bundle = FluentBundle::new(tag.parse().into_iter().collect());
        bundle.set_use_isolating(false);
        for source in [ENGLISH.to_owned(), messages] {
            bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable));
        }
        Self { language, bundle }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn text(&self, id: &str) -> String {
        self.say(id, &[]).to_string()
    }

    pub fn texts(&self, ids: &[&str]) -> Vec<String> {
        ids.iter().map(|id| self.text(id)).collect()
    }

    pub fn say(&self, id: &str, arguments: &[(&str, &dyn Argument)]) -> Sentence {
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else {
            return Piece::text(id).into();
        };
        let mut values = FluentArgs::with_capacity(arguments.len());
        let mut slots = Vec::new();
        for ((name, argument), letter) in arguments.iter().zip('a'..='z') {
            match argument.filling() {
                Filling::Count(count) => values.set(*name, count),
                Filling::Pieces(pieces) => {
                    values.set(*name, String::from_iter([SLOT, letter]));
                    slots.push((letter, pieces));
                }
            }
        }
        fill(&self.bundle.format_pattern(pattern, Some(&values), &mut Vec::new()), &slots)
    }
}

fn fill(formatted: &str, slots: &[(char, Sentence)]) -> Sentence {
    let mut pieces = Vec::new();
    for (position, part) in formatted.split(SLOT).enumerate() {
        let mut rest = part.chars();
        if position > 0 {
            let letter = rest.next();
            pieces.extend(slots.iter().filter(|slot| Some(slot.0) == letter).flat_map(|slot| slot.1.0.iter().cloned()));
        }
        let styled = rest.as_str().split('`').zip([Style::Text, Style::Code].into_iter().cycle());
        pieces.extend(styled.filter(|(text, _)| !text.is_empty()).map(|(text, style)| Piece::new(text, style)));
    }
    Sentence(pieces)
}

/// The sentences that are not empty, with `separator` between them.
pub fn join(parts: Vec<Sentence>, separator: &str) -> Sentence {
    let mut pieces = Vec::new();
    for part in parts.into_iter().filter(|part| !part.is_empty()) {
        if !pieces.is_empty() {
            pieces.push(Piece::text(separator));
        }
        pieces.extend(part.0);
    }
    Sentence(pieces)
}

/// The first few of `names`, as code.
pub fn names<T: AsRef<str>>(names: &[T]) -> Sentence {
    const SHOWN: usize = 6;
    let mut parts: Vec<Sentence> = names.iter().take(SHOWN).map(|name| Piece::code(name.as_ref()).into()).collect();
    if names.len() > SHOWN {
        parts.push(Piece::text(format!("+{}", names.len() - SHOWN)).into());
    }
    join(parts, ", ")
}

pub fn duration(millis: i64) -> Piece {
    Piece::text(api::time::age(millis.max(0).saturating_add(999)))
}

/// A measured amount: millicores for CPU, bytes for memory and storage, or else a count.
pub fn measured(resource: &str, amount: i64) -> Quantity {
    const MEBIBYTE: i64 = 1 << 20;
    match resource {
        "cpu" => Quantity::from_millis(amount),
        "memory" | "ephemeral-storage" if amount > MEBIBYTE => Quantity::from_bytes(amount - amount % MEBIBYTE),
        "memory" | "ephemeral-storage" => Quantity::from_bytes(amount),
        _ => Quantity::from_units(amount),
    }
}

/// `name`, or `namespace/name` outside `default`.
pub fn short_name(key: &Key) -> String {
    if key.namespace == "default" { key.name.to_string() } else { key.to_string() }
}

macro_rules! arguments {
    ($($type:ty),* => |$value:ident| $filling:expr) => {
        $(impl Argument for $type {
            fn filling(&self) -> Filling {
                let $value = self;
                $filling
            }
        })*
    };
}

arguments!(str, String, Text, Path, Quantity => |value| Filling::Pieces(Piece::code(value.to_string()).into()));
arguments!(i64 => |value| Filling::Count(*value));
arguments!(i32, u32, usize => |value| Filling::Count(*value as i64));
arguments!(Key => |key| Filling::Pieces(Piece::code(short_name(key)).into()));
arguments!(Kind => |kind| Filling::Pieces(Piece::text(kind.name()).into()));
arguments!(Piece => |piece| Filling::Pieces(piece.clone().into()));
arguments!(Sentence => |sentence| Filling::Pieces(sentence.clone()));

impl<T: Argument + ?Sized> Argument for &T {
    fn filling(&self) -> Filling {
        (**self).filling()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_users_backticks_and_slots_stay_text() {
        let words = Words::new(Language::English, "test = `a` { $name } { $count }".into());
        let sentence = say!(words, "test", name = "`b`\u{e000}a", count = 2);
        assert_eq!(sentence.0, [Piece::code("a"), Piece::text(" "), Piece::code("`b`\u{e000}a"), Piece::text(" 2")]);
    }
}
