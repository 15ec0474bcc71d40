//! `head`, `tail` and `dd`: parts of a file.

use super::Arguments;
use crate::run::{Context, Event, Failure, Flow, Outcome, Poll};
use crate::text::split_while;
use crate::{Wait, fs};

/// A count such as `10`, `1k` or `4MB`.
fn parse_size(text: &str) -> Option<usize> {
    let (digits, unit) = split_while(text, |c| c.is_ascii_digit());
    let base: usize = if unit.ends_with('B') && !unit.ends_with("iB") { 1000 } else { 1024 };
    let power =
        ["", "K", "M", "G"].iter().position(|known| known.eq_ignore_ascii_case(unit.trim_end_matches(['i', 'B'])))?;
    Some(digits.parse::<usize>().ok()?.saturating_mul(base.pow(power as u32)))
}

/// How much of a file `-n` or `-c` asks for.
#[derive(Clone, Copy)]
struct Amount {
    count: usize,
    bytes: bool,
    sign: Option<char>,
}

impl Amount {
    fn of(context: &Context, arguments: &Arguments) -> Result<Amount, Failure> {
        let (text, bytes) =
            arguments.value("c").map_or((arguments.value("n").unwrap_or("10"), false), |text| (text, true));
        let count = parse_size(text.trim_start_matches(['+', '-'])).ok_or_else(|| match context.is_busybox() {
            true => format!("invalid number '{text}'"),
            false => format!("invalid number of {}: ‘{text}’", if bytes { "bytes" } else { "lines" }),
        })?;
        Ok(Amount { count, bytes, sign: text.chars().next() })
    }

    fn total(self, data: &[u8]) -> usize {
        if self.bytes { data.len() } else { data.split_inclusive(|byte| *byte == b'\n').count() }
    }

    /// Splits after `count` lines or bytes.
    fn split(self, data: &[u8], count: usize) -> (&[u8], &[u8]) {
        let at = if self.bytes {
            count
        } else {
            data.split_inclusive(|byte| *byte == b'\n').take(count).map(<[u8]>::len).sum()
        };
        data.split_at(at.min(data.len()))
    }
}

fn heading(context: &mut Context, arguments: &Arguments, path: &str, first: bool) {
    if arguments.has("v") || arguments.operands.len() > 1 && !arguments.has("q") {
        context.print(&format!("{}==> {path} <==\n", if first { "" } else { "\n" }));
    }
}

pub fn head(context: &mut Context, arguments: Arguments) -> Outcome {
    let (amount, paths) = (Amount::of(context, &arguments)?, arguments.operands.clone());
    if amount.sign == Some('-') {
        return context.whole(&paths, move |context, inputs| {
            for (index, (path, data)) in inputs.iter().enumerate() {
                heading(context, &arguments, path, index == 0);
                context.write(1, amount.split(data, amount.total(data).saturating_sub(amount.count)).0);
            }
            Ok(())
        });
    }
    let (mut left, mut first) = (0, true);
    context.stream(&paths, move |context, event| {
        match event {
            Event::Open(path) => {
                heading(context, &arguments, path, std::mem::take(&mut first));
                left = amount.count;
            }
            Event::Data(data) => {
                let taken = amount.split(data, left).0;
                context.write(1, taken);
                left -= if amount.bytes { taken.len() } else { taken.iter().filter(|byte| **byte == b'\n').count() };
            }
            _ => {}
        }
        Ok(if left == 0 { Flow::NextFile } else { Flow::More })
    })
}

pub fn tail(context: &mut Context, arguments: Arguments) -> Outcome {
    let amount = Amount::of(context, &arguments)?;
    context.whole(&arguments.operands.clone(), move |context, inputs| {
        for (index, (path, data)) in inputs.iter().enumerate() {
            heading(context, &arguments, path, index == 0);
            let skipped = if amount.sign == Some('+') {
                amount.count.saturating_sub(1)
            } else {
                amount.total(data).saturating_sub(amount.count)
            };
            context.write(1, amount.split(data, skipped).1);
        }
        let size = |path: &String| inputs.iter().find(|(read, _)| read == path).map(|(_, data)| data.len());
        let followed: Vec<_> = arguments
            .operands
            .iter()
            .filter_map(|path| Some((path.clone(), size(path).or(arguments.has("F").then_some(0))?)))
            .collect();
        match () {
            () if inputs.is_empty() && context.is_busybox() && !arguments.has("F") => Err("no files".into()),
            () if !(arguments.has("f") || arguments.has("F")) || arguments.operands.is_empty() => Ok(()),
            () if followed.is_empty() => Err("no files remaining".into()),
            () => follow(context, arguments.clone(), followed),
        }
    })
}

/// Prints what is added to each file after the given size.
fn follow(context: &mut Context, arguments: Arguments, mut files: Vec<(String, usize)>) -> Outcome {
    let mut latest = files.len().saturating_sub(1);
    context.then(move |context| {
        let (mut moved, mut can_grow) = (false, false);
        for (index, (path, seen)) in files.iter_mut().enumerate() {
            can_grow |= context.view().stat(path).map_or(true, |node| matches!(node.content, fs::Content::File(_)));
            let Ok(data) = context.view().read(path) else { continue };
            let added = data.get(std::mem::replace(seen, data.len())..).unwrap_or(&data);
            if !added.is_empty() && std::mem::replace(&mut latest, index) != index {
                heading(context, &arguments, path, false);
            }
            context.write(1, added);
            moved |= !added.is_empty();
        }
        Ok(if moved { Poll::Again } else { Poll::Wait(Wait { files: can_grow, ..Wait::default() }) })
    })
}

pub fn dd(context: &mut Context, arguments: Arguments) -> Outcome {
    let (mut input, mut output, mut block, mut count, mut quiet) = ("-", context.descriptor(1), 512, usize::MAX, false);
    for operand in &arguments.operands {
        let size = |text: &str| parse_size(text).ok_or_else(|| format!("invalid number: ‘{text}’"));
        match operand.split_once('=') {
            Some(("if", path)) => input = path,
            Some(("of", path)) => {
                output = context
                    .open_output(path, false)
                    .map_err(|error| format!("can't open '{path}': {}", error.message()))?
            }
            Some(("bs", text)) => block = size(text)?.max(1),
            Some(("count", text)) => count = size(text)?,
            Some(("status", "none")) => quiet = true,
            _ => return Err(Failure::NotSimulated(operand.clone())),
        }
    }
    let (total, mut copied) = (block.saturating_mul(count), 0usize);
    context.stream(&[input.into()], move |context, event| {
        match event {
            Event::Data(data) => {
                let taken = data.get(..total - copied).unwrap_or(data);
                context.write_to(&output, taken);
                copied += taken.len();
            }
            Event::Close if !quiet => {
                let records = format!("{}+{} records", copied / block, usize::from(copied % block > 0));
                context.write(2, format!("{records} in\n{records} out\n").as_bytes());
            }
            _ => {}
        }
        Ok(if copied == total { Flow::Stop } else { Flow::More })
    })
}
