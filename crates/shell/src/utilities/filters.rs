//! `cat`, `tee`, `cut`, `uniq` and `wc`.

use super::Arguments;
use crate::run::{Context, Event, Failure, Flow, Outcome};
use crate::text::chomp;

pub fn cat(context: &mut Context, arguments: Arguments) -> Outcome {
    let [numbered, ends, tabs, others] =
        ["n", "E", "T", "v"].map(|flag| arguments.has(flag) || flag != "n" && arguments.has("A"));
    let (mut number, mut at_start) = (0, true);
    context.stream(&arguments.operands, move |context, event| {
        let Event::Data(data) = event else { return Ok(Flow::More) };
        if !(numbered || ends || tabs || others) {
            context.write(1, data);
            return Ok(Flow::More);
        }
        let mut shown = Vec::new();
        for &byte in data {
            if std::mem::replace(&mut at_start, byte == b'\n') && numbered {
                number += 1;
                shown.extend(format!("{number:6}\t").bytes());
            }
            match byte {
                b'\n' if ends => shown.extend(b"$\n"),
                b'\t' if tabs => shown.extend(b"^I"),
                _ if !others || byte == b'\n' || byte == b'\t' => shown.push(byte),
                _ => {
                    shown.extend(if byte > 127 { "M-" } else { "" }.bytes());
                    let low = byte & 127;
                    shown.extend(if low.is_ascii_control() { vec![b'^', low ^ 64] } else { vec![low] });
                }
            }
        }
        context.write(1, &shown);
        Ok(Flow::More)
    })
}

pub fn tee(context: &mut Context, arguments: Arguments) -> Outcome {
    let mut outputs = vec![context.descriptor(1)];
    for path in &arguments.operands {
        match context.open_output(path, arguments.has("a")) {
            Ok(output) => outputs.push(output),
            Err(error) => context.file_error("", path, error),
        }
    }
    context.stream(&[], move |context, event| {
        if let Event::Data(data) = event {
            outputs.iter().for_each(|output| context.write_to(output, data));
        }
        Ok(Flow::More)
    })
}

fn ranges(context: &Context, list: &str) -> Result<Vec<(usize, usize)>, Failure> {
    let bound = |text: &str, open| match text.parse() {
        _ if text.is_empty() => Ok(open),
        Ok(0) => Err(context.misuse("fields are numbered from 1")),
        parsed => parsed.map_err(|_| context.misuse(&format!("invalid field value ‘{text}’"))),
    };
    let ends = list.split(',').map(|range| range.split_once('-').unwrap_or((range, range)));
    ends.map(|(from, to)| Ok((bound(from, 1)?, bound(to, usize::MAX)?))).collect()
}

pub fn cut(context: &mut Context, arguments: Arguments) -> Outcome {
    let list = ["f", "c", "b"].into_iter().find_map(|flag| arguments.value(flag));
    let ranges = ranges(
        context,
        list.ok_or_else(|| context.misuse("you must specify a list of bytes, characters, or fields"))?,
    )?;
    let delimiter = arguments.value("d").unwrap_or("\t").to_string();
    if delimiter.len() != 1 {
        return Err(context.misuse("the delimiter must be a single character"));
    }
    context.lines(&arguments.operands.clone(), move |context, event| {
        let Event::Data(data) = event else { return Ok(Flow::More) };
        let wanted = |index: usize| {
            ranges.iter().any(|(from, to)| (*from..=*to).contains(&(index + 1))) != arguments.has("complement")
        };
        let line = chomp(data);
        if !arguments.has("f") {
            let bytes = line.bytes().enumerate().filter(|(index, _)| wanted(*index)).map(|(_, byte)| byte);
            context.write(1, &bytes.chain([b'\n']).collect::<Vec<_>>());
        } else if line.contains(&delimiter) {
            let fields: Vec<_> = line
                .split(&delimiter)
                .enumerate()
                .filter(|(index, _)| wanted(*index))
                .map(|(_, field)| field)
                .collect();
            context.print_line(&fields.join(arguments.value("output-delimiter").unwrap_or(&delimiter)));
        } else if !arguments.has("s") {
            context.print_line(&line);
        }
        Ok(Flow::More)
    })
}

pub fn uniq(context: &mut Context, arguments: Arguments) -> Outcome {
    if arguments.operands.len() > 1 {
        return Err(Failure::NotSimulated("INPUT OUTPUT".into()));
    }
    let mut run: Option<(String, u64)> = None;
    context.lines(&arguments.operands.clone(), move |context, event| {
        let line = if let Event::Data(data) = event { Some(chomp(data)) } else { None };
        match (&mut run, &line) {
            (Some((last, count)), Some(line))
                if last == line || arguments.has("i") && last.eq_ignore_ascii_case(line) =>
            {
                *count += 1
            }
            _ => match std::mem::replace(&mut run, line.map(|line| (line, 1))) {
                Some((_, count)) if arguments.has(if count > 1 { "u" } else { "d" }) => {}
                Some((last, count)) if arguments.has("c") => context.print(&format!("{count:7} {last}\n")),
                Some((last, _)) => context.print_line(&last),
                None => {}
            },
        }
        Ok(Flow::More)
    })
}

pub fn wc(context: &mut Context, arguments: Arguments) -> Outcome {
    let chosen = ["l", "w", "m", "c"].map(|flag| arguments.has(flag));
    let shown = if chosen.contains(&true) { chosen } else { [true, true, false, true] };
    let paths = arguments.operands;
    let alone = shown.iter().filter(|shown| **shown).count() == 1 && paths.len() < 2;
    let size: usize = paths.iter().filter_map(|path| context.view().stat(path).ok()).map(|node| node.size()).sum();
    let width = match () {
        () if alone => 1,
        () if context.is_busybox() => 9,
        () if paths.is_empty() => 7,
        () => size.to_string().len(),
    };
    let (mut counts, mut totals, mut in_word, mut name) = ([0u64; 4], [0u64; 4], false, String::new());
    context.stream(&paths.clone(), move |context, event| {
        let mut report = |counts: [u64; 4], name: &str| {
            let numbers =
                counts.iter().zip(shown).filter(|(_, shown)| *shown).map(|(count, _)| format!("{count:width$}"));
            context.print_line(&numbers.chain((!paths.is_empty()).then(|| name.into())).collect::<Vec<_>>().join(" "));
        };
        match event {
            Event::Open(path) => (counts, in_word, name) = ([0; 4], false, path.into()),
            Event::Data(data) => {
                for byte in data {
                    let was_in_word = std::mem::replace(&mut in_word, !byte.is_ascii_whitespace());
                    counts[0] += u64::from(*byte == b'\n');
                    counts[1] += u64::from(in_word && !was_in_word);
                    counts[2] += u64::from(byte & 0xc0 != 0x80);
                }
                counts[3] += data.len() as u64;
            }
            Event::Close => {
                totals.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
                report(counts, &name);
            }
            Event::End if paths.len() > 1 => report(totals, "total"),
            Event::End => {}
        }
        Ok(Flow::More)
    })
}
