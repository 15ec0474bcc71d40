//! Utilities that show binary data: `hexdump`, `xxd`, `od` and `strings`.

use super::Arguments;
use super::encoding::hex;
use crate::run::{Context, Event, Failure, Flow, Outcome};
use crate::text::lossy;

/// Prints what `render` makes of the input, or of its first `most` bytes.
fn dump(
    context: &mut Context,
    paths: &[String],
    most: Option<usize>,
    render: impl Fn(&[u8]) -> String + Clone + 'static,
) -> Outcome {
    let (mut bytes, most) = (Vec::<u8>::new(), most.unwrap_or(usize::MAX));
    context.stream(paths, move |context, event| {
        match event {
            Event::Data(data) => bytes.extend(data.iter().take(most - bytes.len())),
            Event::End => context.print(&render(&bytes)),
            _ => {}
        }
        crate::limits::Limit::File.check(bytes.len())?;
        Ok(if bytes.len() == most { Flow::Stop } else { Flow::More })
    })
}

/// Sixteen bytes a line, with one `*` for a run of equal lines unless `verbose`.
fn rows(bytes: &[u8], verbose: bool, row: &dyn Fn(usize, &[u8]) -> String) -> String {
    let (mut text, mut last) = (String::new(), None);
    for (index, chunk) in bytes.chunks(16).enumerate() {
        if last.replace(chunk) != Some(chunk) || verbose {
            text += &(row(index * 16, chunk) + "\n");
        } else if !text.ends_with("\n*\n") {
            text += "*\n";
        }
    }
    text
}

fn printable(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| if (32..127).contains(byte) { char::from(*byte) } else { '.' }).collect()
}

fn spaced(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!(" {byte:02x}")).collect()
}

fn words(bytes: &[u8]) -> impl Iterator<Item = u16> {
    bytes.chunks(2).map(|pair| pair.iter().rev().fold(0, |word, byte| word << 8 | u16::from(*byte)))
}

pub fn hexdump(context: &mut Context, arguments: Arguments) -> Outcome {
    let (canonical, verbose) = (arguments.has("C"), arguments.has("v"));
    dump(context, &arguments.operands, arguments.number("n")?, move |bytes| {
        let text = rows(bytes, verbose, &|offset, chunk| match canonical {
            true => format!(
                "{offset:08x} {:49}  |{}|",
                chunk.chunks(8).map(spaced).collect::<Vec<_>>().join(" "),
                printable(chunk)
            ),
            false => format!("{offset:07x}{:40}", words(chunk).map(|word| format!(" {word:04x}")).collect::<String>()),
        });
        if bytes.is_empty() { text } else { format!("{text}{:01$x}\n", bytes.len(), 7 + usize::from(canonical)) }
    })
}

pub fn xxd(context: &mut Context, arguments: Arguments) -> Outcome {
    let plain = arguments.has("p");
    dump(context, &arguments.operands, arguments.number("l")?, move |bytes| match plain {
        true => bytes.chunks(30).map(|chunk| hex(chunk) + "\n").collect(),
        false => rows(bytes, true, &|offset, chunk| {
            format!("{offset:08x}: {:39}  {}", chunk.chunks(2).map(hex).collect::<Vec<_>>().join(" "), printable(chunk))
        }),
    })
}

fn character(byte: &u8) -> String {
    let name = match byte {
        0 => "\\0".into(),
        7..=13 => format!("\\{}", "abtnvfr".chars().nth(usize::from(byte - 7)).unwrap_or('?')),
        32..127 => char::from(*byte).into(),
        _ => format!("{byte:03o}"),
    };
    format!("{name:>4}")
}

pub fn od(context: &mut Context, arguments: Arguments) -> Outcome {
    let cells: fn(&[u8]) -> String = match arguments.value("t").or(arguments.has("c").then_some("c")) {
        None => |chunk| words(chunk).map(|word| format!(" {word:06o}")).collect(),
        Some("c") => |chunk| chunk.iter().map(character).collect(),
        Some("x1") => spaced,
        Some(other) => return Err(Failure::NotSimulated(format!("-t {other}"))),
    };
    let address: fn(usize) -> String = match arguments.value("A") {
        Some("n") => |_| String::new(),
        Some("x") => |offset| format!("{offset:06x}"),
        Some("d") => |offset| format!("{offset:07}"),
        _ => |offset| format!("{offset:07o}"),
    };
    let verbose = arguments.has("v");
    dump(context, &arguments.operands, arguments.number("N")?, move |bytes| {
        let end = address(bytes.len());
        rows(bytes, verbose, &|offset, chunk| address(offset) + &cells(chunk))
            + &end
            + if end.is_empty() { "" } else { "\n" }
    })
}

pub fn strings(context: &mut Context, arguments: Arguments) -> Outcome {
    let least = arguments.number("n")?.unwrap_or(4);
    dump(context, &arguments.operands, None, move |bytes| {
        bytes
            .split(|byte| !(32..127).contains(byte) && *byte != b'\t')
            .filter(|run| run.len() >= least)
            .map(|run| lossy(run) + "\n")
            .collect()
    })
}
