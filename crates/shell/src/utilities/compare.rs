//! `diff` and `cmp`.

use std::ops::Range;

use super::{Arguments, format_time};
use crate::run::{Context, Failure, Outcome};
use crate::text::lossy;

/// Lines of the old file, and those that replace them.
type Change = (Range<usize>, Range<usize>);

type Input = (String, Vec<u8>);

fn with_two(
    context: &mut Context,
    arguments: &Arguments,
    compare: impl Fn(&mut Context, &Input, &Input) -> Outcome + 'static,
) -> Outcome {
    if arguments.operands.len() != 2 {
        let (name, last) = (context.name, arguments.operands.last().map_or(context.name, String::as_str));
        return Err(Failure::Message(
            2,
            format!("missing operand after '{last}'\n{name}: Try '{name} --help' for more information."),
        ));
    } else if arguments.operands.iter().any(|path| context.view().is_directory(path)) {
        return Err(Failure::NotSimulated("DIRECTORY".into()));
    }
    context.whole(
        &arguments.operands,
        move |context, inputs| if let [old, new] = inputs { compare(context, old, new) } else { Ok(()) },
    )
}

pub fn cmp(context: &mut Context, arguments: Arguments) -> Outcome {
    let silent = arguments.has("s");
    with_two(context, &arguments, move |context, (first, old), (second, new)| {
        let same = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        let line = 1 + old.iter().take(same).filter(|byte| **byte == b'\n').count();
        match () {
            () if silent || old == new => {}
            () if same < old.len().min(new.len()) => {
                context.print(&format!("{first} {second} differ: byte {}, line {line}\n", same + 1))
            }
            () => context.complain(&format!(
                "EOF on {} after byte {same}, line {}",
                if same == old.len() { first } else { second },
                line - 1
            )),
        }
        context.verdict(old == new)
    })
}

pub fn diff(context: &mut Context, arguments: Arguments) -> Outcome {
    let around = arguments.number("U")?.or(arguments.has("u").then_some(3));
    let (brief, reports_same) = (arguments.has("q"), arguments.has("s"));
    with_two(context, &arguments, move |context, (first, old), (second, new)| {
        let (old, new) = (lossy(old), lossy(new));
        if old == new && reports_same || old != new && brief {
            context.print(&format!(
                "Files {first} and {second} {}\n",
                if old == new { "are identical" } else { "differ" }
            ));
        } else if old != new {
            let [old, new] = [&old, &new].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
            let changes = changes(&old, &new)?;
            context.system.steps += old.len() + new.len();
            for (mark, path) in [("---", first), ("+++", second)].into_iter().filter(|_| around.is_some()) {
                let time = context.view().stat(path).map(|node| node.modified).unwrap_or(context.host.now());
                context.print(&format!("{mark} {path}\t{}\n", format_time(time, "%F %T.%N %z")));
            }
            context.print(
                &around.map_or_else(|| normal(&old, &new, &changes), |around| unified(&old, &new, &changes, around)),
            );
        }
        context.verdict(old == new)
    })
}

/// Myers' shortest edit script. Its steps grow with the square of the number of changed lines, so they are limited.
fn changes(old: &[&str], new: &[&str]) -> Result<Vec<Change>, Failure> {
    // After `edits` edits, `reach[inserted]` is how far into `old` a path with that many insertions gets.
    let (mut history, mut steps): (Vec<Vec<usize>>, usize) = (Vec::new(), 0);
    let origin = |earlier: &[usize], inserted: usize| {
        let (by_insertion, by_deletion) = (
            inserted.checked_sub(1).and_then(|fewer| earlier.get(fewer).copied()),
            earlier.get(inserted).map(|x| x + 1),
        );
        (by_insertion.max(by_deletion).unwrap_or(0), by_insertion >= by_deletion)
    };
    let mut inserted = loop {
        let (edits, earlier) = (history.len(), history.last().map_or(&[][..], Vec::as_slice));
        let extend = |inserted| {
            let x = origin(earlier, inserted).0;
            let pairs = old.iter().skip(x).zip(new.iter().skip(x + 2 * inserted - edits));
            x + pairs.take_while(|(old, new)| old == new).count()
        };
        let reach: Vec<usize> = (0..=edits).map(extend).collect();
        let done =
            reach.iter().enumerate().position(|(inserted, x)| *x == old.len() && x + 2 * inserted - edits == new.len());
        steps += reach.len();
        crate::limits::Limit::Steps.check(steps)?;
        match done {
            Some(inserted) => break inserted,
            None => history.push(reach),
        }
    };
    let mut changes: Vec<Change> = Vec::new();
    while let Some(earlier) = history.pop() {
        let (x, is_insertion) = origin(&earlier, inserted);
        let y = x + 2 * inserted - history.len() - 1;
        let start = (x - usize::from(!is_insertion), y - usize::from(is_insertion));
        inserted -= usize::from(is_insertion);
        match changes.last_mut() {
            Some((old, new)) if (old.start, new.start) == (x, y) => (old.start, new.start) = start,
            _ => changes.push((start.0..x, start.1..y)),
        }
    }
    changes.reverse();
    Ok(changes)
}

fn marked(mark: &str, lines: &[&str], range: Range<usize>) -> String {
    let ending = |line: &str| if line.ends_with('\n') { "" } else { "\n\\ No newline at end of file\n" };
    lines.get(range).unwrap_or_default().iter().flat_map(|line| [mark, line, ending(line)]).collect()
}

fn normal(old: &[&str], new: &[&str], changes: &[Change]) -> String {
    let span = |range: &Range<usize>| {
        if range.len() > 1 { format!("{},{}", range.start + 1, range.end) } else { range.end.to_string() }
    };
    let show = |(from, to): &Change| {
        let (letter, rule) = if from.is_empty() {
            ('a', "")
        } else if to.is_empty() {
            ('d', "")
        } else {
            ('c', "---\n")
        };
        format!(
            "{}{letter}{}\n{}{rule}{}",
            span(from),
            span(to),
            marked("< ", old, from.clone()),
            marked("> ", new, to.clone())
        )
    };
    changes.iter().map(show).collect()
}

fn unified(old: &[&str], new: &[&str], changes: &[Change], around: usize) -> String {
    let span = |start: usize, end: usize| {
        if end - start == 1 { end.to_string() } else { format!("{},{}", start + usize::from(end > start), end - start) }
    };
    let mut text = String::new();
    for hunk in changes.chunk_by(|one, next| next.0.start - one.0.end <= around.saturating_mul(2)) {
        let (Some(first), Some(last)) = (hunk.first(), hunk.last()) else { continue };
        let (before, after) = (around.min(first.0.start), around.min(old.len() - last.0.end));
        let mut at = first.0.start - before;
        text +=
            &format!("@@ -{} +{} @@\n", span(at, last.0.end + after), span(first.1.start - before, last.1.end + after));
        for (from, to) in hunk {
            text.extend([
                marked(" ", old, at..from.start),
                marked("-", old, from.clone()),
                marked("+", new, to.clone()),
            ]);
            at = from.end;
        }
        text += &marked(" ", old, at..at + after);
    }
    text
}
