//! A tool's command line.

use super::{Call, Fault};

#[derive(Default)]
pub struct Flags<'a> {
    given: Vec<(&'static str, &'a str)>,
    pub operands: Vec<&'a str>,
}

impl<'a> Flags<'a> {
    /// `switches` and `valued` list flags without their dashes, with `|` between the names of one flag, the first of
    /// which stands for it. Any other flag is not simulated.
    pub fn parse(call: &Call<'a, '_>, switches: &'static str, valued: &'static str) -> Result<Flags<'a>, Fault> {
        let find = |list: &'static str, name: &str| {
            list.split_whitespace().find(|names| names.split('|').any(|known| known == name))?.split('|').next()
        };
        let (mut flags, mut words) = (Flags::default(), call.invocation.argv.iter().skip(1).map(String::as_str));
        while let Some(word) = words.next() {
            if !word.starts_with('-') || word == "-" {
                flags.operands.push(word);
                continue;
            }
            let mut rest = word.trim_start_matches('-');
            while !rest.is_empty() {
                let (whole, attached) = rest.split_once('=').unwrap_or((rest, ""));
                let is_whole = word.starts_with("--") || find(switches, whole).or(find(valued, whole)).is_some();
                let (name, after) = rest.split_at_checked(1).filter(|_| !is_whole).unwrap_or((whole, attached));
                rest = if is_whole { "" } else { after };
                if let Some(flag) = find(valued, name) {
                    let value = if after.is_empty() { words.next().ok_or_else(|| call.lacks(word))? } else { after };
                    flags.given.push((flag, value));
                    break;
                }
                let switch = find(switches, name).filter(|_| !is_whole || matches!(attached, "" | "true"));
                flags.given.push((switch.ok_or_else(|| call.lacks(word))?, ""));
            }
        }
        Ok(flags)
    }

    pub fn value(&self, name: &str) -> Option<&'a str> {
        self.given.iter().rfind(|(flag, _)| *flag == name).map(|(_, value)| *value)
    }

    pub fn has(&self, name: &str) -> bool {
        self.value(name).is_some()
    }
}
