//! What a container has printed, bounded as a rotated log is.

use std::collections::VecDeque;
use std::rc::Rc;

use api::time::Time;

pub const MOST_LINES: usize = 2000;
pub const MOST_BYTES: usize = 256 * 1024;
/// containerd splits a longer line.
const LONGEST_LINE: usize = 16 * 1024;

/// The last line may lack its newline.
#[derive(Clone, Default)]
pub struct Log {
    lines: Rc<VecDeque<(Time, Vec<u8>)>>,
    bytes: usize,
}

impl Log {
    pub fn append(&mut self, now: Time, text: &[u8]) {
        let kept = text.get(text.len().saturating_sub(MOST_BYTES)..).unwrap_or_default();
        for part in kept.split_inclusive(|byte| *byte == b'\n') {
            let lines = Rc::make_mut(&mut self.lines);
            match lines.back_mut().filter(|(_, line)| !line.ends_with(b"\n") && line.len() < LONGEST_LINE) {
                Some((_, line)) => line.extend_from_slice(part),
                None => lines.push_back((now, part.to_vec())),
            }
            self.bytes += part.len();
            while lines.len() > MOST_LINES || (self.bytes > MOST_BYTES && lines.len() > 1) {
                self.bytes -= lines.pop_front().map_or(0, |(_, line)| line.len());
            }
        }
    }

    /// The last `count` lines, each with its time.
    pub fn tail(&self, count: usize) -> impl Iterator<Item = (Time, std::borrow::Cow<'_, str>)> {
        self.lines
            .iter()
            .skip(self.lines.len().saturating_sub(count))
            .map(|(at, line)| (*at, String::from_utf8_lossy(line)))
    }

    pub fn text(&self, lines: usize) -> String {
        self.tail(lines).map(|(_, line)| line).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_newest_lines_are_kept() {
        let mut log = Log::default();
        for number in 0..3 * MOST_LINES {
            log.append(0, format!("{number}").as_bytes());
            log.append(0, b"\n");
        }
        assert_eq!(log.tail(usize::MAX).count(), MOST_LINES);
        assert_eq!(log.text(1), format!("{}\n", 3 * MOST_LINES - 1));
    }
}
