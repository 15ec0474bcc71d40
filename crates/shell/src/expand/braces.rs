//! Brace expansion: `{a,b}` and `{1..5}`.

use crate::limits::Limit;
use crate::syntax::{Part, Word};

#[derive(Clone, Copy)]
enum Piece<'a> {
    Char(char),
    Other(&'a Part),
}

/// The words that `word` stands for, or `None` if it has no braces.
pub fn expand(word: &[Part]) -> Result<Option<Vec<Word>>, Limit> {
    if !word.iter().any(|part| matches!(part, Part::Bare(text) if text.contains('{'))) {
        return Ok(None);
    }
    let mut pieces = Vec::new();
    for part in word {
        match part {
            Part::Bare(text) => pieces.extend(text.chars().map(Piece::Char)),
            other => pieces.push(Piece::Other(other)),
        }
    }
    let (mut waiting, mut words, mut size) = (vec![pieces], Vec::new(), 0);
    while let Some(pieces) = waiting.pop() {
        let Some((open, close, choices)) = first_group(&pieces)? else {
            words.push(assemble(&pieces));
            continue;
        };
        let (before, after) = (pieces.get(..open).unwrap_or_default(), pieces.get(close + 1..).unwrap_or_default());
        for choice in choices.iter().rev() {
            size += before.len() + choice.len() + after.len();
            Limit::Text.check(size)?;
            waiting.push([before, choice, after].concat());
        }
        Limit::Words.check(waiting.len() + words.len())?;
    }
    Ok(Some(words))
}

type Group<'a> = (usize, usize, Vec<Vec<Piece<'a>>>);

/// The leftmost pair of braces that holds a comma or a range.
fn first_group<'a>(pieces: &[Piece<'a>]) -> Result<Option<Group<'a>>, Limit> {
    let (mut open, mut best): (Vec<Vec<usize>>, Option<Group>) = (Vec::new(), None);
    for (at, piece) in pieces.iter().enumerate() {
        match piece {
            Piece::Char('{') => open.push(vec![at]),
            Piece::Char(',') => open.last_mut().into_iter().for_each(|marks| marks.push(at)),
            Piece::Char('}') => {
                let Some(marks) = open.pop() else { continue };
                let start = marks.first().copied().unwrap_or(0);
                if best.as_ref().is_some_and(|best| best.0 < start) {
                    continue;
                }
                let ends = marks.iter().skip(1).chain([&at]);
                let mut choices: Vec<_> =
                    marks.iter().zip(ends).filter_map(|(from, to)| Some(pieces.get(from + 1..*to)?.to_vec())).collect();
                if let [only] = choices.as_slice() {
                    choices = range(only)?.iter().map(|text| text.chars().map(Piece::Char).collect()).collect();
                }
                if !choices.is_empty() {
                    best = Some((start, at, choices));
                }
            }
            _ => {}
        }
        Limit::Depth.check(open.len())?;
    }
    Ok(best)
}

fn range(pieces: &[Piece]) -> Result<Vec<String>, Limit> {
    let text: String = pieces.iter().map(|piece| if let Piece::Char(c) = piece { *c } else { '?' }).collect();
    let mut fields = text.split("..");
    let (Some(from), Some(to)) = (fields.next(), fields.next()) else { return Ok(Vec::new()) };
    let step = fields.next().and_then(|step| step.parse::<i32>().ok()).map_or(1, |step| step.unsigned_abs().max(1));
    let (first, last, letters) = match (from.parse::<i64>(), to.parse::<i64>(), from.as_bytes(), to.as_bytes()) {
        (Ok(first), Ok(last), ..) => (first, last, false),
        (.., [first], [last]) if first.is_ascii_alphabetic() && last.is_ascii_alphabetic() => {
            (i64::from(*first), i64::from(*last), true)
        }
        _ => return Ok(Vec::new()),
    };
    let count = usize::try_from(first.abs_diff(last) / u64::from(step)).unwrap_or(usize::MAX);
    Limit::Words.check(count)?;
    let width = if [from, to].iter().any(|end| end.len() > 1 && end.starts_with('0')) {
        from.len().max(to.len()).min(20)
    } else {
        0
    };
    let step = i64::from(step) * if last < first { -1 } else { 1 };
    let values = (0..=count as i64).map(|index| first + index * step);
    Ok(values.map(|value| if letters { char::from(value as u8).into() } else { format!("{value:0width$}") }).collect())
}

fn assemble(pieces: &[Piece]) -> Word {
    let mut word = Word::new();
    for piece in pieces {
        match (piece, word.last_mut()) {
            (Piece::Char(c), Some(Part::Bare(text))) => text.push(*c),
            (Piece::Char(c), _) => word.push(Part::Bare(c.to_string())),
            (Piece::Other(part), _) => word.push((*part).clone()),
        }
    }
    word
}
