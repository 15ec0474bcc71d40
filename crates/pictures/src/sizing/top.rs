//! The output of `kubectl top pod`, as it is copied from a terminal, a chat or a web page.

use std::collections::BTreeMap;

use api::Quantity;

use super::amounts::excerpt;
use crate::kit::Resource;

/// What stands before CPU and memory, besides the pod's name.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Columns {
    namespace: bool,
    container: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name {
    pub namespace: String,
    /// The pod's name, without what its controller added.
    pub workload: String,
    pub container: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Shape,
    Node,
    Columns,
    TooLarge,
}

#[derive(Debug, Default, PartialEq)]
pub struct Reading {
    /// The millicores and bytes of each row, in the order of the text.
    pub series: BTreeMap<Name, Vec<[i64; 2]>>,
    /// Each line that was left out, with its number.
    pub faults: Vec<(usize, String, Fault)>,
    /// Rows had two names and nothing said what they are. Whether the first was taken for a namespace.
    pub guess: Option<bool>,
}

/// `is_namespace` is asked once, about the first name of a row that could come from `-A` or from `--containers`.
pub fn read(text: &str, is_namespace: &dyn Fn(&str) -> bool) -> Reading {
    let mut reading = Reading::default();
    let (mut header, mut flags) = (None, Columns::default());
    for (number, line) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
        let words: Vec<&str> = line.split(is_separator).filter(|word| !matches!(*word, "" | ">")).collect();
        let outcome = if let Some((names, usage)) = row(&words) {
            reading.add(names, usage, header, flags, is_namespace)
        } else if words.iter().any(|word| word.starts_with("CPU(") || *word == "CPU") && words.contains(&"NAME") {
            header = Some(Columns { namespace: words.contains(&"NAMESPACE"), container: words.contains(&"POD") });
            Ok(())
        } else if is_command(&words) {
            let has = |flag: &str| words.iter().any(|word| word.strip_suffix("=true").unwrap_or(word) == flag);
            let namespace = has("-A") || has("--all-namespaces");
            (header, flags) = (None, Columns { namespace, container: has("--containers") });
            Ok(())
        } else if is_filler(line, &words) {
            Ok(())
        } else if words.len() >= 5 && words.last().is_some_and(|last| last.ends_with('%') || *last == "<unknown>") {
            Err(Fault::Node)
        } else {
            Err(Fault::Shape)
        };
        reading.faults.extend(outcome.err().map(|fault| (number, excerpt(&words.join(" ")), fault)));
    }
    reading
}

/// Spaces of any kind, and what chats and spreadsheets put around cells. None of them can be part of a name.
fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || "\u{feff}\u{200b}`|\",;".contains(letter)
}

fn is_command(words: &[&str]) -> bool {
    words
        .iter()
        .skip_while(|word| **word != "top")
        .any(|word| matches!(*word, "pod" | "pods" | "po" | "node" | "nodes"))
}

/// A blank line, a code fence, a rule, an idle prompt, or the total of `--sum`.
fn is_filler(line: &str, words: &[&str]) -> bool {
    let is_prompt = words.last().is_some_and(|last| last.ends_with(['$', '#', '>', '❯']) || *last == "%")
        && !words.iter().any(|word| word.starts_with(|first: char| first.is_ascii_digit() || first == '<'));
    line.trim_start().starts_with("```") && words.len() <= 1
        || words.iter().all(|word| word.chars().all(|letter| "_-=:".contains(letter)))
        || is_prompt
        || matches!(words, [cpu, memory] if usage(cpu, memory).is_some())
}

/// kubectl prints whole `m` and `Mi`. Anything looser would take a row that was cut short for another amount.
fn usage(cpu: &str, memory: &str) -> Option<[i64; 2]> {
    let amount = |word: &str, units: &[&str]| {
        let digits = units.iter().find_map(|unit| word.strip_suffix(unit))?;
        Quantity::parse(word).ok().filter(|_| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
    };
    Some([amount(cpu, &["m"])?.millis(), amount(memory, &["Ki", "Mi", "Gi"])?.units()])
}

fn row<'a>(words: &'a [&'a str]) -> Option<(&'a [&'a str], [i64; 2])> {
    let split = |words: &'a [&'a str]| {
        let [names @ .., cpu, memory] = words else { return None };
        let is_name = |name: &&str| name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'.'));
        usage(cpu, memory).filter(|_| (1..=3).contains(&names.len()) && names.iter().all(is_name)).map(|it| (names, it))
    };
    // `--show-swap` adds a column.
    let without_swap = words.split_last().filter(|(swap, _)| swap.ends_with("Mi") || **swap == "<unknown>");
    split(words).or_else(|| split(without_swap?.1))
}

impl Reading {
    fn add(
        &mut self,
        names: &[&str],
        usage: [i64; 2],
        header: Option<Columns>,
        flags: Columns,
        is_namespace: &dyn Fn(&str) -> bool,
    ) -> Result<(), Fault> {
        let count = |columns: Columns| 1 + usize::from(columns.namespace) + usize::from(columns.container);
        if header.is_some_and(|header| count(header) != names.len()) {
            return Err(Fault::Columns);
        }
        if usage[0] > Resource::Cpu.most() || usage[1] > Resource::Memory.most() {
            return Err(Fault::TooLarge);
        }
        let known = header.or(Some(flags).filter(|flags| count(*flags) == 2)).map(|columns| columns.namespace);
        let (namespace, pod, container) = match *names {
            [pod] => ("", pod, ""),
            [first, pod] if known.unwrap_or_else(|| *self.guess.get_or_insert_with(|| is_namespace(first))) => {
                (first, pod, "")
            }
            [pod, container] => ("", pod, container),
            [namespace, pod, container] => (namespace, pod, container),
            _ => return Err(Fault::Shape),
        };
        let name = Name { namespace: namespace.into(), workload: workload(pod).into(), container: container.into() };
        self.series.entry(name).or_default().push(usage);
        Ok(())
    }
}

/// Generated parts of a name have no vowels, and none of the digits that look like one.
fn workload(pod: &str) -> &str {
    fn without(name: &str, lengths: std::ops::RangeInclusive<usize>) -> Option<&str> {
        let (rest, part) = name.rsplit_once('-')?;
        let is_generated = part.chars().all(|letter| "bcdfghjklmnpqrstvwxz2456789".contains(letter));
        (is_generated && lengths.contains(&part.len())).then_some(rest)
    }
    without(pod, 5..=5).map_or(pod, |owner| without(owner, 6..=10).unwrap_or(owner))
}

impl std::fmt::Display for Name {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (slash, dot) =
            (if self.namespace.is_empty() { "" } else { "/" }, if self.container.is_empty() { "" } else { " · " });
        write!(out, "{}{slash}{}{dot}{}", self.namespace, self.workload, self.container)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: &str = "NAME                  CPU(cores)   MEMORY(bytes)   \n\
                         web-7d9c5b6f4-x2k9p   120m         200Mi           \n\
                         web-7d9c5b6f4-q8w4z   80m          1Gi             \n\
                         redis                 3m           9Mi             \n";

    fn names(text: &str) -> Vec<String> {
        let reading = read(text, &|name| name == "default");
        assert_eq!(reading.faults, []);
        reading.series.keys().map(Name::to_string).collect()
    }

    #[test]
    fn replicas_make_one_series_however_the_text_was_copied() {
        let clean = read(PLAIN, &|_| false);
        assert_eq!(names(PLAIN), ["redis", "web"]);
        assert_eq!(clean.series.values().last(), Some(&vec![[120, 200 << 20], [80, 1 << 30]]));
        for copied in [
            format!("\u{feff}{}", PLAIN.replace('\n', "\r\n")),
            PLAIN.replace('\n', "\r"),
            PLAIN.replace(' ', "\u{a0}"),
            PLAIN.replace("   ", "\t"),
            PLAIN.lines().skip(1).map(|line| format!("> {line}\n")).collect(),
            format!(
                "```console\nme@box:~$ k top po --sum\n{PLAIN}   ________  ________\n  203m  1233Mi\nme@box:~$ \n```"
            ),
            format!("Every 2.0s: kubectl top pods    box: Mon Jan  5\n\n{PLAIN}PS C:\\Users\\me>"),
            PLAIN.replace("(bytes)", "(bytes) SWAP(bytes)").replace("i    ", "i 0Mi"),
        ] {
            assert_eq!(read(&copied, &|_| false), clean, "{copied}");
        }
    }

    #[test]
    fn two_names_are_told_by_the_header_then_the_command_and_else_guessed_openly() {
        assert_eq!(names("NAMESPACE NAME CPU(cores) MEMORY(bytes)\nshop web 1m 1Mi"), ["shop/web"]);
        assert_eq!(names("POD NAME CPU(cores) MEMORY(bytes)\ndefault app 1m 1Mi"), ["default · app"]);
        assert_eq!(names("$ kubectl top pod -A --no-headers\nshop web 1m 1Mi"), ["shop/web"]);
        assert_eq!(names("shop web app 1m 1Mi"), ["shop/web · app"]);
        assert_eq!(names("default web 1m 1Mi\nshop db 1m 1Mi"), ["default/web", "shop/db"]);
        assert_eq!(read("web app 1m 1Mi", &|_| false).guess, Some(false));
    }

    #[test]
    fn a_bad_line_is_named_and_the_others_are_kept() {
        let text = format!(
            "{PLAIN}db 5m 12M\nshop db 5m 12Mi\nnode01 95m 4% 900Mi 44%\ndb 99999999999999999999m 1Mi\ndb 5m 12Mi $"
        );
        let reading = read(&text, &|_| false);
        let faults: Vec<_> = reading.faults.iter().map(|(line, _, fault)| (*line, *fault)).collect();
        assert_eq!(
            faults,
            [(5, Fault::Shape), (6, Fault::Columns), (7, Fault::Node), (8, Fault::TooLarge), (9, Fault::Shape)]
        );
        assert_eq!(reading.series.len(), 2);
    }
}
