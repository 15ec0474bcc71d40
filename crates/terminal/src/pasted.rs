//! What editors and chat programs do to a script.

use shell::{Mangling, Notice};

/// The first line break says which kind the script was saved with. A later `\r` may be meant.
pub(crate) fn with_plain_line_ends(source: &str) -> String {
    match source.split_once('\n') {
        Some((first, _)) if first.ends_with('\r') => source.replace("\r\n", "\n"),
        Some(_) => source.into(),
        None => source.replace('\r', "\n"),
    }
}

/// A likely cause of a script's failure, which bash's own message does not show.
pub(crate) fn mangling(source: &str) -> Option<Notice> {
    let of_line = |line: &str| match line.trim_start() {
        code if code.starts_with('#') => None,
        code if code.starts_with("```") => Some(Mangling::Fence),
        _ if line.contains(is_odd_space) => Some(Mangling::OddSpace),
        code if code.contains(['“', '”', '‘']) => Some(Mangling::CurlyQuote),
        code => code.split(' ').any(is_flag_with_long_dash).then_some(Mangling::LongDash),
    };
    source.lines().zip(1..).find_map(|(text, line)| Some(Notice::Mangled { line, what: of_line(text)? }))
}

fn is_odd_space(character: char) -> bool {
    character.is_whitespace() && !character.is_ascii()
}

fn is_flag_with_long_dash(word: &str) -> bool {
    word.strip_prefix(['—', '–']).is_some_and(|name| !name.is_empty())
}

#[cfg(test)]
mod tests {
    use cluster::{Cluster, Preset};

    fn run(source: &str) -> (i32, String) {
        let (mut cluster, mut printed) = (Cluster::new(Preset::Small, 1), Vec::new());
        let status =
            crate::run_script(&mut cluster, source, crate::Language::English, &mut |_, bytes| printed.extend(bytes));
        (status, String::from_utf8(printed).unwrap())
    }

    #[test]
    fn any_kind_of_line_end_is_read() {
        for end in ["\n", "\r\n", "\r"] {
            assert_eq!(run(&["#!/bin/bash", "echo a", "echo b", ""].join(end)), (0, "a\nb\n".into()));
        }
    }

    #[test]
    fn a_script_that_fails_is_told_what_a_chat_did_to_it() {
        for (source, says) in [
            ("```bash\necho hi\n```\n", "line 1 has a Markdown code fence"),
            ("# a “comment”\nkubectl\u{a0}get ns", "line 2 has a non-breaking space"),
            ("kubectl create configmap a --from-literal=a=“b c”", "line 1 has a curly quote"),
            ("kubectl get ns —output name", "line 1 has a long dash"),
        ] {
            let (status, printed) = run(source);
            assert!(status != 0 && printed.lines().last().unwrap().contains(says), "{printed}");
        }
        assert_eq!(run("echo “a”"), (0, "“a”\n".into()));
        assert_eq!(run("echo a — b; false"), (1, "a — b\n".into()));
    }
}
