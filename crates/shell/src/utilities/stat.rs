//! `stat` and `readlink`, and the facts about a file that `ls -l` shows too.

use super::accounts::account_name;
use super::{Arguments, format_time};
use crate::fs::{Content, Node};
use crate::run::{Context, Failure, Outcome};

/// The letter in `ls -l` and the words of `stat`.
fn kind(node: &Node) -> (char, &'static str) {
    match node.content {
        Content::Directory(_) => ('d', "directory"),
        Content::Link(_) => ('l', "symbolic link"),
        Content::Device(_) => ('c', "character special file"),
        _ => ('-', if node.size() == 0 { "regular empty file" } else { "regular file" }),
    }
}

pub fn permissions(node: &Node) -> String {
    let letters = "rwxrwxrwx".chars().zip((0..9).rev()).map(|(letter, bit)| match node.mode >> bit & 1 {
        0 => '-',
        _ if bit == 0 && node.mode & 0o1000 != 0 => 't',
        _ if bit == 3 && node.mode & 0o2000 != 0 => 's',
        _ => letter,
    });
    [kind(node).0].into_iter().chain(letters).collect()
}

pub fn links(node: &Node) -> usize {
    node.entries().map_or(1, |entries| 2 + entries.values().filter(|node| node.is_directory()).count())
}

pub fn owners(context: &mut Context, node: &Node, numeric: bool) -> [String; 2] {
    [("/etc/passwd", node.uid), ("/etc/group", node.gid)]
        .map(|(file, id)| account_name(context, file, id).filter(|_| !numeric).unwrap_or(id.to_string()))
}

pub fn stat(context: &mut Context, arguments: Arguments) -> Outcome {
    context.required(&arguments)?;
    let Some(format) = arguments.value("c") else {
        context.notice(&crate::Notice::UseInstead {
            what: "stat FILE".into(),
            instead: "stat -c '%A %a %U %s %n' FILE".into(),
        });
        return Ok(());
    };
    for path in &arguments.operands {
        let view = context.view();
        match if arguments.has("L") { view.stat(path) } else { view.lstat(path) } {
            Ok(node) => {
                let line = describe(context, format, path, &node)?;
                context.print_line(&line);
            }
            Err(error) => context.file_error(context.worded("statx", "stat"), path, error),
        }
    }
    Ok(())
}

fn describe(context: &mut Context, format: &str, path: &str, node: &Node) -> Result<String, Failure> {
    let [user, group] = owners(context, node, false);
    let (mut line, mut chars) = (String::new(), format.chars());
    while let Some(c) = chars.next() {
        line += &match if c == '%' { chars.next() } else { None } {
            None | Some('%') => c.into(),
            Some('a') => format!("{:o}", node.mode),
            Some('A') => permissions(node),
            Some('n') => path.into(),
            Some('N') => node.target().map_or(format!("'{path}'"), |target| format!("'{path}' -> '{target}'")),
            Some('s') => node.size().to_string(),
            Some('F') => kind(node).1.into(),
            Some('h') => links(node).to_string(),
            Some('u') => node.uid.to_string(),
            Some('g') => node.gid.to_string(),
            Some('U') => user.clone(),
            Some('G') => group.clone(),
            Some('Y') => (node.modified / 1000).to_string(),
            Some('y') => format_time(node.modified, "%F %T.%N %z"),
            Some(other) => return Err(Failure::NotSimulated(format!("%{other}"))),
        };
    }
    Ok(line)
}

/// `readlink` and `realpath`.
pub fn readlink(context: &mut Context, arguments: Arguments) -> Outcome {
    context.required(&arguments)?;
    for path in &arguments.operands {
        let whole = context.name == "realpath" || arguments.has("f") || arguments.has("e");
        let view = context.view();
        let target = match whole {
            true => view.canonical(path).and_then(|real| {
                if arguments.has("e") { view.stat(&real).map(|_| Some(real)) } else { Ok(Some(real)) }
            }),
            false => view.lstat(path).map(|node| node.target().map(String::from)),
        };
        match target {
            Ok(Some(target)) => context.print(&(target + if arguments.has("n") { "" } else { "\n" })),
            Err(error) if context.name == "realpath" => context.file_error("", path, error),
            _ => context.status(1),
        }
    }
    Ok(())
}
