//! `find`, with tests that are joined by "and" and `-o`, and one action.

use super::walk::{Entry, walk};
use super::{Arguments, xargs};
use crate::fs::base_name;
use crate::pattern::Glob;
use crate::run::{Context, Failure, Outcome};

fn passes(entry: &Entry, test: &str, value: &str, glob: &Glob) -> bool {
    match (test, value) {
        ("-name", _) => glob.matches(base_name(&entry.path)),
        ("-iname", _) => glob.matches(&base_name(&entry.path).to_lowercase()),
        ("-path", _) => glob.matches(&entry.path),
        (_, "f") => entry.node.is_file(),
        (_, "d") => entry.node.is_directory(),
        _ => entry.node.target().is_some(),
    }
}

fn depth(option: &str, value: &str) -> Result<usize, String> {
    value.parse().map_err(|_| format!("Expected a positive decimal integer argument to {option}, but got ‘{value}’"))
}

pub fn find(context: &mut Context, arguments: Arguments) -> Outcome {
    let mut words = arguments.words().into_iter().peekable();
    let mut roots: Vec<_> = std::iter::from_fn(|| words.next_if(|word| !word.starts_with(['-', '!', '(']))).collect();
    roots.extend(roots.is_empty().then_some("."));
    let (mut alternatives, mut tests, mut negated) = (Vec::new(), Vec::new(), false);
    let (mut shallowest, mut deepest, mut action, mut command) = (0, usize::MAX, "", Vec::new());
    while let Some(word) = words.next() {
        let mut value = || words.next().ok_or_else(|| format!("missing argument to `{word}'"));
        match word {
            "-maxdepth" => deepest = depth(word, value()?)?,
            "-mindepth" => shallowest = depth(word, value()?)?,
            // Here an action applies to all that was found, and so must come last.
            _ if !action.is_empty() => return Err(Failure::NotSimulated(format!("ACTION {word}"))),
            "-print" | "-print0" | "-delete" | "-exec" if !alternatives.is_empty() => {
                return Err(Failure::NotSimulated(format!("-o ... {word}")));
            }
            "!" | "-not" => negated = !negated,
            "-a" | "-and" => {}
            "-o" | "-or" => alternatives.push(std::mem::take(&mut tests)),
            "-name" | "-iname" | "-path" | "-type" => {
                let value = if word == "-iname" { value()?.to_lowercase() } else { value()?.into() };
                if word == "-type" && !["f", "d", "l"].contains(&value.as_str()) {
                    return Err(Failure::NotSimulated(format!("-type {value}")));
                }
                tests.push((word, Glob::new(&value), value, std::mem::take(&mut negated)));
            }
            "-print" | "-print0" | "-delete" => action = word,
            "-exec" => {
                while ![";", "+"].contains(&action) {
                    action = value()?;
                    command.push(action);
                }
                command.pop();
            }
            _ => return Err(Failure::NotSimulated(word.into())),
        }
    }
    alternatives.push(tests);
    let mut paths = Vec::new();
    for root in roots {
        if let Err(error) = context.view().lstat(root) {
            context.worded_file_error("", &if context.is_busybox() { root.into() } else { format!("‘{root}’") }, error);
            context.explain_path(root, error);
        }
        let chosen = |entry: &Entry| {
            entry.depth >= shallowest
                && alternatives.iter().any(|tests| {
                    tests.iter().all(|(test, glob, value, negated)| passes(entry, test, value, glob) != *negated)
                })
        };
        paths.extend(walk(context, root, deepest).into_iter().filter(chosen).map(|entry| entry.path));
    }
    let fill = |paths: &[String]| {
        command
            .iter()
            .flat_map(|word| {
                if word.contains("{}") {
                    paths.iter().map(|path| word.replace("{}", path)).collect()
                } else {
                    vec![word.to_string()]
                }
            })
            .collect()
    };
    match action {
        ";" | "+" => {
            return xargs::run_each(
                context,
                paths.chunks(if action == ";" { 1 } else { usize::MAX }).map(fill).collect(),
                false,
            );
        }
        "-delete" => {
            for path in paths.iter().rev().filter(|path| *path != ".") {
                let mut view = context.view();
                let full = view.lstat(path).is_ok_and(|node| node.entries().is_some_and(|entries| !entries.is_empty()));
                if let Err(error) = if full { Err(crate::fs::Error::NotEmpty) } else { view.remove(path) } {
                    context.file_error("delete", path, error);
                }
            }
        }
        _ => paths
            .iter()
            .for_each(|path| context.print(&[path.as_str(), if action == "-print0" { "\0" } else { "\n" }].concat())),
    }
    Ok(())
}
