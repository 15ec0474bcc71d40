//! Fitting text into shapes. A worker cannot measure the reader's fonts, so widths are those of a wide one.

use view::Font;

/// From one line's middle to the next.
pub const LINE: i32 = 16;

/// In hundredths of a unit.
fn advance(letter: char, font: Font) -> i32 {
    let share = match (letter, font) {
        ('\u{1100}'..='\u{11ff}' | '\u{2e80}'.., _) => 100,
        (_, Font::Code) => 61,
        (' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | ';' | '\'' | '·' | '/', _) => 32,
        ('f' | 'r' | 't' | '-' | '(' | ')', _) => 40,
        ('m' | 'w' | 'M' | 'W' | '%' | '…' | '\u{2190}'..='\u{2e7f}', _) => 95,
        ('A'..='Z' | '+' | '=' | '×' | '<' | '>', _) => 74,
        _ => 62,
    };
    match font {
        Font::Small => share * 11,
        Font::Text | Font::Code => share * 12,
        Font::Strong => share * 27 / 2,
    }
}

pub fn width(text: &str, font: Font) -> i32 {
    text.chars().fold(99_i32, |sum, letter| sum.saturating_add(advance(letter, font))) / 100
}

/// How many of the letters fit.
fn count(letters: impl Iterator<Item = char>, font: Font, room: i32) -> usize {
    let mut left = room.saturating_mul(100);
    letters
        .take_while(|letter| {
            left = left.saturating_sub(advance(*letter, font));
            left >= 0
        })
        .count()
}

/// The text, or its start and `…`, or nothing if hardly a letter fits.
pub fn fit(text: &str, font: Font, room: i32) -> String {
    if width(text, font) <= room {
        return text.into();
    }
    match count(text.chars(), font, room - width("…", font)) {
        0 | 1 => String::new(),
        kept => text.chars().take(kept).chain(['…']).collect(),
    }
}

/// Like [`fit`], but cut in the middle: the names of pods differ at their ends.
pub fn fit_name(name: &str, font: Font, room: i32) -> String {
    let spare = room - width("…", font);
    let (head, tail) = (count(name.chars(), font, spare / 2), count(name.chars().rev(), font, spare / 2));
    if width(name, font) <= room || head < 3 {
        return fit(name, font, room);
    }
    name.chars().take(head).chain(['…']).chain(name.chars().skip(name.chars().count() - tail)).collect()
}

/// Lines broken at spaces, which suits Korean too. A word that is longer than a line runs on in the next.
pub fn wrap(text: &str, font: Font, room: i32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if width(&format!("{line} {word}"), font) <= room => *line = format!("{line} {word}"),
            _ => lines.extend(break_word(word, font, room)),
        }
    }
    lines
}

fn break_word(word: &str, font: Font, room: i32) -> impl Iterator<Item = String> {
    let mut letters = word.chars();
    std::iter::from_fn(move || {
        let fitting = count(letters.clone(), font, room);
        Some(letters.by_ref().take(fitting.max(1)).collect::<String>()).filter(|part| !part.is_empty())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_cut_and_wrapped_to_its_room() {
        assert_eq!(fit("web", Font::Code, 22), "web");
        assert_eq!(fit("환경 변수입니다", Font::Text, 52), "환경 변…");
        assert_eq!(fit("anything", Font::Code, 10), "");
        assert_eq!(fit_name("web-5d4f8c7b9-x2k9p", Font::Code, 84), "web-5…x2k9p");
        assert_eq!(wrap("앱이 읽어 둔 값", Font::Text, 56), ["앱이 읽어", "둔 값"]);
        assert_eq!(wrap("a gpu:NoSchedule", Font::Code, 84), ["a", "gpu:NoSched", "ule"]);
    }
}
