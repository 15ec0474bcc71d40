//! `ls`

use super::stat::{links, owners, permissions};
use super::{Arguments, format_time};
use crate::fs::{Node, join};
use crate::run::{Context, Outcome};

const TERMINAL_WIDTH: usize = 80;

type Entries = Vec<(String, Node)>;

fn size(bytes: usize, human: bool) -> String {
    let (unit, scale) = if bytes >= 1 << 20 { ('M', 1 << 20) } else { ('K', 1 << 10) };
    match (bytes * 10).div_ceil(scale) {
        _ if !human || bytes < 1024 => bytes.to_string(),
        tenths @ ..100 => format!("{}.{}{unit}", tenths / 10, tenths % 10),
        _ => format!("{}{unit}", bytes.div_ceil(scale)),
    }
}

pub fn ls(context: &mut Context, arguments: Arguments) -> Outcome {
    let paths = if arguments.operands.is_empty() { vec![".".into()] } else { arguments.operands.clone() };
    let (mut files, mut directories) = (Entries::new(), Entries::new());
    for path in &paths {
        let view = context.view();
        let follows = arguments.has("L") || !(arguments.has("l") || arguments.has("d")) && view.is_directory(path);
        match if follows { view.stat(path) } else { view.lstat(path) } {
            Ok(node) if node.is_directory() && !arguments.has("d") => directories.push((path.clone(), node)),
            Ok(node) => files.push((path.clone(), node)),
            Err(error) => {
                context.file_error(context.worded("access", ""), path, error);
                context.status(if context.is_busybox() { 1 } else { 2 });
            }
        }
    }
    let mut first = files.is_empty();
    show(context, &arguments, &ordered(&arguments, files));
    let mut waiting: Vec<_> = ordered(&arguments, directories).into_iter().rev().map(|(path, _)| path).collect();
    while let Some(directory) = waiting.pop() {
        if paths.len() > 1 || arguments.has("R") {
            context.print(&format!("{}{directory}:\n", if std::mem::take(&mut first) { "" } else { "\n" }));
        }
        let entries = ordered(&arguments, contents(context, &arguments, &directory));
        if arguments.has("l") || arguments.has("n") {
            let blocks = entries
                .iter()
                .filter(|(_, node)| node.target().is_none())
                .map(|(_, node)| node.size().next_multiple_of(4096))
                .sum();
            context.print(&format!(
                "total {}\n",
                if arguments.has("h") { size(blocks, true) } else { (blocks / 1024).to_string() }
            ));
        }
        show(context, &arguments, &entries);
        let below = entries
            .iter()
            .rev()
            .filter(|(name, node)| arguments.has("R") && node.is_directory() && name != "." && name != "..");
        waiting.extend(
            below
                .map(|(name, _)| join(&directory, name))
                .filter(|path| context.view().lstat(path).is_ok_and(|node| node.is_directory())),
        );
    }
    Ok(())
}

fn contents(context: &mut Context, arguments: &Arguments, directory: &str) -> Entries {
    let mut names = context.view().list(directory).unwrap_or_else(|error| {
        context.file_error(context.worded("open directory", "open"), directory, error);
        Vec::new()
    });
    names.retain(|name| !name.starts_with('.') || arguments.has("a") || arguments.has("A"));
    names.extend([".", ".."].into_iter().filter(|_| arguments.has("a")).map(String::from));
    context.system.steps += names.len();
    let view = context.view();
    let node = |path: String| if arguments.has("L") { view.stat(&path) } else { view.lstat(&path) }.ok();
    names.into_iter().filter_map(|name| node(join(directory, &name)).map(|node| (name, node))).collect()
}

fn ordered(arguments: &Arguments, mut entries: Entries) -> Entries {
    let (by_time, by_size) = (arguments.has("t"), arguments.has("S"));
    let rank = |node: &Node| {
        if by_time {
            node.modified
        } else if by_size {
            node.size() as i64
        } else {
            0
        }
    };
    entries.sort_unstable_by(|left, right| rank(&right.1).cmp(&rank(&left.1)).then(left.0.cmp(&right.0)));
    if arguments.has("r") {
        entries.reverse();
    }
    entries
}

fn show(context: &mut Context, arguments: &Arguments, entries: &Entries) {
    let long = arguments.has("l") || arguments.has("n");
    let names = entries.iter().map(|(name, node)| match node.target() {
        Some(target) if long => format!("{name} -> {target}"),
        Some(_) if arguments.has("F") => format!("{name}@"),
        _ if node.is_directory() && (arguments.has("F") || arguments.has("p")) => format!("{name}/"),
        _ if node.mode & 0o111 != 0 && arguments.has("F") => format!("{name}*"),
        _ => name.clone(),
    });
    let names: Vec<_> = names.collect();
    if long {
        show_long(context, arguments, entries, &names);
    } else if arguments.has("C") || context.is_terminal(1) && !arguments.has("1") {
        context.print(&in_columns(&names));
    } else {
        names.iter().for_each(|name| context.print_line(name));
    }
}

fn show_long(context: &mut Context, arguments: &Arguments, entries: &Entries, names: &[String]) {
    let mut widths = if context.is_busybox() { [4, 8, 8, 9] } else { [0; 4] };
    let mut rows = Vec::new();
    for (_, node) in entries {
        let [user, group] = owners(context, node, arguments.has("n"));
        let row = [links(node).to_string(), user, group, size(node.size(), arguments.has("h"))];
        widths.iter_mut().zip(&row).for_each(|(width, cell)| *width = cell.len().max(*width));
        rows.push((node, row));
    }
    let [links_width, user_width, group_width, size_width] = widths;
    for ((node, [links, user, group, size]), name) in rows.iter().zip(names) {
        // Files that came with the machine have no time of their own, and show the start of the day.
        let time = format_time(
            if node.modified == 0 { context.host.now() / 86_400_000 * 86_400_000 } else { node.modified },
            "%b %e %R",
        );
        context.print(&format!(
            "{} {links:>links_width$} {user:user_width$} {group:group_width$} {size:>size_width$} {time} {name}\n",
            permissions(node)
        ));
    }
}

/// Fills columns from top to bottom, in as few rows as fit.
fn in_columns(names: &[String]) -> String {
    let widths = |rows: usize| {
        names
            .chunks(rows)
            .map(|column| 2 + column.iter().map(|name| name.chars().count()).max().unwrap_or(0))
            .collect::<Vec<_>>()
    };
    let mut choices = (1..=TERMINAL_WIDTH / 3).rev().map(|columns| names.len().div_ceil(columns).max(1));
    let rows =
        choices.find(|rows| widths(*rows).iter().sum::<usize>() < TERMINAL_WIDTH + 2).unwrap_or(names.len().max(1));
    let widths = widths(rows);
    let line = |row| {
        names
            .iter()
            .skip(row)
            .step_by(rows)
            .zip(&widths)
            .map(|(name, width)| format!("{name:0$}", (*width).min(999)))
            .collect::<String>()
    };
    (0..rows.min(names.len())).map(|row| line(row).trim_end().to_string() + "\n").collect()
}
