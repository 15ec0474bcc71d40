//! Finds the manifests among Markdown fences, here-documents and command lines.

use super::{Assumption, Pasted};
use crate::Span;

/// Whole lines that hold documents.
pub(super) struct Part {
    pub span: Span,
    /// Whether a shell would have turned `\$` into `$`.
    pub unescape: bool,
}

const COMMANDS: [&str; 8] = ["cat", "kubectl", "k", "oc", "sudo", "tee", "minikube", "microk8s"];
/// Keys that show a run of lines to be YAML rather than prose or a command's output.
const FIRST_KEYS: [&str; 15] = [
    "apiVersion",
    "kind",
    "metadata",
    "spec",
    "template",
    "containers",
    "initContainers",
    "resources",
    "image",
    "env",
    "envFrom",
    "volumes",
    "volumeMounts",
    "requests",
    "limits",
];

struct HereDocument<'a> {
    end: &'a str,
    quoted: bool,
}

/// The lines since the last wrapper line.
#[derive(Default)]
struct Run {
    start: usize,
    /// The least indentation of a line that is plainly part of a manifest. Deeper lines are its content.
    yaml_indent: Option<usize>,
}

pub(super) fn parts(text: &str, pasted: &mut Pasted) -> Vec<Part> {
    let (mut parts, mut run, mut offset) = (Vec::new(), Run::default(), 0);
    let (mut fence, mut here): (Option<&str>, Option<HereDocument>) = (None, None);
    let mut close = |run: &Run, end: usize, fence: Option<&str>, here: Option<&HereDocument>| {
        let fenced_data = fence.is_some_and(|language| matches!(language, "yaml" | "yml" | "json"));
        if run.yaml_indent.is_some() || fenced_data || here.is_some() {
            parts.push(Part { span: Span::new(run.start, end), unescape: here.is_some_and(|here| !here.quoted) });
        }
    };
    for whole_line in text.split_inclusive('\n') {
        let span = Span::new(offset, offset + whole_line.trim_end().len());
        offset += whole_line.len();
        let content = whole_line.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}' || c == '>');
        let (indent, line) = (whole_line[..whole_line.len() - content.len()].chars().count(), content.trim_end());
        let is_content = run.yaml_indent.is_some_and(|yaml| indent > yaml);
        let wrapper = match &here {
            _ if is_content => None,
            Some(here) if line == here.end => Some(Assumption::ShellWrapper),
            _ if line.starts_with("```") || line.starts_with("~~~") => Some(Assumption::Fence),
            Some(_) => None,
            None if line == "EOF" || here_document(line).is_some() => Some(Assumption::ShellWrapper),
            None => command(line).map(|_| Assumption::Prompt),
        };
        let Some(wrapper) = wrapper else {
            if !is_content && starts_manifest(line) {
                run.yaml_indent = Some(indent);
            }
            continue;
        };
        close(&run, span.start, fence, here.as_ref());
        here = here_document(line).filter(|_| here.is_none());
        if wrapper == Assumption::Fence {
            fence =
                fence.is_none().then(|| line.trim_start_matches(['`', '~', ' ']).split(' ').next().unwrap_or_default());
        }
        pasted.assume_once(wrapper, span);
        run = Run { start: offset, yaml_indent: None };
    }
    close(&run, text.len(), fence, here.as_ref());
    if parts.is_empty() {
        // Nothing looked like a manifest, so the reader shall say what is wrong with the whole.
        pasted.assumptions.clear();
        parts.push(Part { span: Span::new(0, text.len()), unescape: false });
    }
    parts
}

fn starts_manifest(line: &str) -> bool {
    let key = line
        .trim_start_matches(['{', '[', '-', ' ', '"'])
        .split_once(':')
        .map_or("", |(key, _)| key.trim_end_matches('"'));
    let opens_block_text =
        line.rsplit_once(": ").is_some_and(|(_, value)| matches!(value.trim_end_matches(['-', '+']), "|" | ">"));
    FIRST_KEYS.contains(&key) || opens_block_text
}

/// The command on a line, without its prompt.
fn command(line: &str) -> Option<&str> {
    let (first, rest) = line.split_once([' ', '<']).unwrap_or((line, ""));
    let prompted =
        (first.ends_with(['$', '%', '❯']) || (first.ends_with('#') && first.contains('@'))) && !first.starts_with('#');
    let line = if prompted {
        rest
    } else {
        line.split_once(" $ ").filter(|_| !first.ends_with([':', '#', '-'])).map_or(line, |(_, rest)| rest)
    };
    (prompted
        || line.split_once([' ', '<']).is_some_and(|(name, rest)| COMMANDS.contains(&name) && !rest.starts_with(':')))
    .then_some(line)
}

fn here_document(line: &str) -> Option<HereDocument<'_>> {
    let word = command(line)?.split_once("<<")?.1.trim_start_matches(['-', ' ']);
    let end = word.trim_start_matches(['\'', '"', '\\']).split(|c: char| !c.is_alphanumeric() && c != '_').next()?;
    (!end.is_empty()).then_some(HereDocument { end, quoted: !word.starts_with(end) })
}
