//! Command-line flags, as `getopt_long` reads them.

use crate::run::{Context, Failure};

/// For a utility that reads its own arguments.
pub const RAW: &str = "-";

/// A line for each real tool: its name, then its flags as `letter`, `long-name` or `long-name=letter`. It gives the
/// long names of the flags that are implemented, and tells a flag that podlab lacks from a mistyped one.
const REAL_FLAGS: &str = include_str!("real_flags.txt");

#[derive(Clone, Default)]
pub struct Arguments {
    /// As typed, perhaps with a path.
    pub program: String,
    flags: Vec<(&'static str, String)>,
    pub operands: Vec<String>,
}

fn real_flags(utility: &str) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
    let line = REAL_FLAGS.lines().find_map(|line| line.strip_prefix(utility)?.strip_prefix(' '));
    line.unwrap_or("").split_whitespace().map(|flag| flag.split_once('=').unwrap_or((flag, flag)))
}

impl Arguments {
    /// `specification` lists flags by letter, or by name if they have none. `:` after one means that it takes a value
    /// and `?` that it may. `+` ends the flags at the first operand, and `#` reads `-5` as `-n 5`,
    /// or for `grep` as `-C 5`.
    pub(super) fn parse(
        context: &Context,
        specification: &'static str,
        argv: Vec<String>,
    ) -> Result<Arguments, Failure> {
        let mut words = argv.into_iter();
        let mut arguments = Arguments { program: words.next().unwrap_or_default(), ..Arguments::default() };
        let known = |name: &str| {
            specification.split(' ').find(|flag| flag.trim_end_matches([':', '?']) == name && !"+#".contains(name))
        };
        while let Some(word) = words.next() {
            let rest = word.strip_prefix('-').filter(|rest| !rest.is_empty() && specification != RAW);
            match rest {
                Some("-") => break,
                Some(rest) if rest.starts_with('-') => {
                    let long = rest.trim_start_matches('-');
                    let (name, attached) =
                        long.split_once('=').map_or((long, None), |(name, value)| (name, Some(value)));
                    let letter =
                        real_flags(context.name).find(|(long, _)| *long == name).map_or(name, |(_, letter)| letter);
                    let flag = known(letter).ok_or_else(|| refuse(context, name, true))?;
                    arguments.add(flag, attached, &mut words)?;
                }
                Some(rest) if specification.contains('#') && rest.parse::<u64>().is_ok() => {
                    arguments.flags.push((if context.name == "grep" { "C" } else { "n" }, rest.into()))
                }
                Some(rest)
                    if !(context.name == "seq" && rest.parse::<f64>().is_ok()
                        || context.name == "chmod" && rest.starts_with(['r', 'w', 'x'])) =>
                {
                    let mut letters = rest.chars();
                    while let Some(letter) = letters.next().map(String::from) {
                        let flag = known(&letter).ok_or_else(|| refuse(context, &letter, false))?;
                        let takes_value = flag.ends_with([':', '?']);
                        arguments.add(
                            flag,
                            Some(letters.as_str()).filter(|rest| takes_value && !rest.is_empty()),
                            &mut words,
                        )?;
                        if takes_value {
                            break;
                        }
                    }
                }
                _ => {
                    arguments.operands.push(word);
                    if specification.starts_with(['+', '-']) {
                        break;
                    }
                }
            }
        }
        arguments.operands.extend(words);
        Ok(arguments)
    }

    pub fn from_operands(operands: Vec<String>) -> Arguments {
        Arguments { operands, ..Arguments::default() }
    }

    fn add(
        &mut self,
        flag: &'static str,
        attached: Option<&str>,
        words: &mut dyn Iterator<Item = String>,
    ) -> Result<(), Failure> {
        let name = flag.trim_end_matches([':', '?']);
        let value = match attached {
            None if flag.ends_with(':') => {
                words.next().ok_or_else(|| format!("option requires an argument -- '{name}'"))?
            }
            _ => attached.unwrap_or("").into(),
        };
        self.flags.push((name, value));
        Ok(())
    }

    pub fn values(&self, name: &'static str) -> impl Iterator<Item = &str> {
        self.flags.iter().filter(move |(flag, _)| *flag == name).map(|(_, value)| value.as_str())
    }

    pub fn value(&self, name: &'static str) -> Option<&str> {
        self.values(name).last()
    }

    pub fn has(&self, name: &'static str) -> bool {
        self.value(name).is_some()
    }

    pub fn number(&self, name: &'static str) -> Result<Option<usize>, Failure> {
        self.value(name).map(|value| value.parse().map_err(|_| format!("invalid number: '{value}'").into())).transpose()
    }

    /// The operand of `shift` or `break`.
    pub fn count(&self) -> Result<usize, Failure> {
        let Some(word) = self.operands.first() else { return Ok(1) };
        word.parse().map_err(|_| format!("{word}: numeric argument required").into())
    }

    /// For a utility that only reports here, where the real one takes operands to change something.
    pub fn refuse_operands(&self) -> Result<(), Failure> {
        if self.operands.is_empty() { Ok(()) } else { Err(Failure::NotSimulated(self.operands.join(" "))) }
    }

    pub fn words(&self) -> Vec<&str> {
        self.operands.iter().map(String::as_str).collect()
    }
}

fn refuse(context: &Context, flag: &str, long: bool) -> Failure {
    let mut real = real_flags(context.name).peekable();
    let is_real = real.peek().is_none()
        || real.any(|(name, letter)| name == flag || letter == flag)
        || ["help", "version"].contains(&flag);
    match (is_real, long) {
        (true, _) => Failure::NotSimulated(format!("-{}{flag}", if long { "-" } else { "" })),
        _ if crate::builtins::find(context.name).is_some() => Failure::Message(2, format!("-{flag}: invalid option")),
        (_, true) => context.misuse(&format!("unrecognized option '--{flag}'")),
        _ => context.misuse(&format!("invalid option -- '{flag}'")),
    }
}

impl Context<'_> {
    /// An error in the command line, with GNU's pointer to the help.
    pub fn misuse(&self, message: &str) -> Failure {
        let status = match self.name {
            "ls" | "grep" | "sort" | "diff" | "cmp" => 2,
            "env" | "timeout" => 125,
            _ => 1,
        };
        let usage = if self.name == "grep" { "Usage: grep [OPTION]... PATTERNS [FILE]...\n" } else { "" };
        let help = format!("\n{usage}Try '{} --help' for more information.", self.name);
        Failure::Message(status, [message, self.worded(&help, "")].concat())
    }

    /// The operands, of which there must be one at least.
    pub fn required<'w>(&self, arguments: &'w Arguments) -> Result<(&'w String, &'w [String]), Failure> {
        let file = ["touch", "cp", "mv", "ln"].contains(&self.name);
        arguments
            .operands
            .split_first()
            .ok_or_else(|| self.misuse(if file { "missing file operand" } else { "missing operand" }))
    }
}
