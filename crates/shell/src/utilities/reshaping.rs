//! Utilities that rearrange lines.

use super::Arguments;
use crate::limits::Limit;
use crate::run::{Context, Failure, Outcome};
use crate::text::{lossy, unescape};

/// Prints what `change` makes of all the lines of the input.
fn rearrange(
    context: &mut Context,
    paths: &[String],
    change: impl Fn(Vec<&str>) -> Result<Vec<String>, Limit> + 'static,
) -> Outcome {
    context.whole(paths, move |context, inputs| {
        let text: String = inputs.iter().map(|(_, data)| lossy(data)).collect();
        change(text.split_terminator('\n').collect())?.iter().for_each(|line| context.print_line(line));
        Ok(())
    })
}

pub fn tac(context: &mut Context, arguments: Arguments) -> Outcome {
    rearrange(context, &arguments.operands, |lines| Ok(lines.into_iter().rev().map(String::from).collect()))
}

pub fn rev(context: &mut Context, arguments: Arguments) -> Outcome {
    rearrange(context, &arguments.operands, |lines| Ok(lines.iter().map(|line| line.chars().rev().collect()).collect()))
}

pub fn nl(context: &mut Context, arguments: Arguments) -> Outcome {
    rearrange(context, &arguments.operands, |lines| {
        let mut numbers = 1..;
        Ok(lines
            .iter()
            .map(
                |line| {
                    if line.is_empty() { " ".repeat(7) } else { format!("{:6}\t{line}", numbers.next().unwrap_or(0)) }
                },
            )
            .collect())
    })
}

pub fn column(context: &mut Context, arguments: Arguments) -> Outcome {
    if !arguments.has("t") {
        return Err(Failure::NotSimulated(String::new()));
    }
    let separators = arguments.value("s").map(String::from);
    rearrange(context, &arguments.operands, move |lines| {
        let rows = lines.iter().filter(|line| !line.is_empty()).map(|line| match &separators {
            Some(separators) => line.split(|c| separators.contains(c)).collect(),
            None => line.split_whitespace().collect(),
        });
        let (rows, mut widths): (Vec<Vec<&str>>, Vec<usize>) = (rows.collect(), Vec::new());
        for row in &rows {
            widths.resize(widths.len().max(row.len()), 0);
            widths.iter_mut().zip(row).for_each(|(width, cell)| *width = cell.chars().count().max(*width));
        }
        Limit::File.check(rows.len().saturating_mul(widths.iter().sum()))?;
        let padded = |(cell, width): (&&str, &usize)| [*cell, &" ".repeat(width + 2 - cell.chars().count())].concat();
        Ok(rows.iter().map(|row| row.iter().zip(&widths).map(padded).collect::<String>().trim_end().into()).collect())
    })
}

pub fn paste(context: &mut Context, arguments: Arguments) -> Outcome {
    let delimiters = lossy(&unescape(arguments.value("d").unwrap_or("\t"), false).0);
    context.whole(&arguments.operands.clone(), move |context, inputs| {
        let texts: Vec<_> = inputs.iter().map(|(_, data)| lossy(data)).collect();
        let mut columns: Vec<_> = texts.iter().map(|text| text.split_terminator('\n')).collect();
        let mut print = |cells: &mut dyn Iterator<Item = &str>| {
            let before = [None].into_iter().chain(delimiters.chars().map(Some).cycle()).chain(std::iter::repeat(None));
            context.print_line(
                &cells
                    .zip(before)
                    .flat_map(|(cell, before)| before.into_iter().chain(cell.chars()))
                    .collect::<String>(),
            );
        };
        if arguments.has("s") {
            columns.iter_mut().for_each(|column| print(column));
            return Ok(());
        }
        // Each `-` takes its turn at the one standard input.
        let shared = inputs.iter().position(|(path, _)| path == "-");
        let sources: Vec<_> = inputs
            .iter()
            .enumerate()
            .map(|(index, (path, _))| shared.filter(|_| path == "-").unwrap_or(index))
            .collect();
        loop {
            let row: Vec<_> = sources.iter().map(|source| columns.get_mut(*source)?.next()).collect();
            if row.iter().all(Option::is_none) {
                return Ok(());
            }
            print(&mut row.into_iter().map(Option::unwrap_or_default));
        }
    })
}
