//! `tr`

use super::Arguments;
use crate::pattern::in_class;
use crate::run::{Context, Event, Failure, Flow, Outcome};
use crate::text::unescape;

fn expand(set: &str) -> Vec<u8> {
    let (source, mut bytes) = (unescape(set, false).0, Vec::new());
    let mut rest = source.as_slice();
    loop {
        let class = rest
            .strip_prefix(b"[:")
            .and_then(|text| text.split_at_checked(text.iter().take(8).position(|byte| *byte == b':')?));
        rest = match (class, rest) {
            (Some((name, [_, b']', after @ ..])), _) => {
                bytes.extend((0..=127).filter(|byte| in_class(&crate::text::lossy(name), char::from(*byte))));
                after
            }
            (_, [from, b'-', to, after @ ..]) if from <= to => {
                bytes.extend(*from..=*to);
                after
            }
            (_, [byte, after @ ..]) => {
                bytes.push(*byte);
                after
            }
            (_, []) => return bytes,
        };
    }
}

pub fn tr(context: &mut Context, arguments: Arguments) -> Outcome {
    let (first, rest) = context.required(&arguments)?;
    if let Some(set) = rest.first().filter(|set| set.starts_with('[') && set.contains('*')) {
        return Err(Failure::NotSimulated(format!("'{set}'")));
    }
    let (mut from, to) = (expand(first), rest.first().map(|set| expand(set)).unwrap_or_default());
    if rest.is_empty() && !arguments.has("d") && !arguments.has("s") {
        return Err(
            context.misuse(&format!("missing operand after ‘{first}’\nTwo strings must be given when translating."))
        );
    }
    if arguments.has("c") {
        from = (0..=255).filter(|byte| !from.contains(byte)).collect();
    }
    let mut table: Vec<_> = (0..=255).map(Some).collect();
    for (index, byte) in from.iter().enumerate() {
        if let Some(entry) = table.get_mut(usize::from(*byte)) {
            *entry = (!arguments.has("d")).then(|| *to.get(index).or(to.last()).unwrap_or(byte));
        }
    }
    let squeezed = if !arguments.has("s") {
        Vec::new()
    } else if rest.is_empty() {
        from
    } else {
        to
    };
    let mut last = None;
    context.stream(&[], move |context, event| {
        if let Event::Data(data) = event {
            let mapped = data.iter().filter_map(|byte| *table.get(usize::from(*byte))?);
            context.write(
                1,
                &mapped
                    .filter(|byte| last.replace(*byte) != Some(*byte) || !squeezed.contains(byte))
                    .collect::<Vec<_>>(),
            );
        }
        Ok(Flow::More)
    })
}
