//! What editors and chat programs do to a file, in words. The parsers' own messages name none of it.

use manifest::paste::{self, Assumption};
use manifest::{Cause, Lines, ReadError};

use crate::Fault;

/// For a file that has failed: it may have been read without complaint, as something that its author never meant.
pub(crate) fn of_layout(text: &str) -> Option<Fault> {
    // A fence in a task's Markdown is indented.
    if let Some(index) = text.lines().position(|line| line.starts_with("```") || line.starts_with("~~~")) {
        let message = prose!(
            "This is a Markdown code fence. Keep only the lines between the fences.",
            "Markdown 코드 펜스가 있습니다. 펜스 사이의 줄만 남기세요."
        );
        return Some(Fault { line: index + 1, message });
    }
    let odd = paste::read(text).assumptions.into_iter().find(|assumed| assumed.what == Assumption::OddSpaces)?;
    let message = prose!(
        "There is a non-breaking space, as web pages and chat programs write them. YAML needs plain spaces.",
        "웹 페이지나 채팅 프로그램이 넣는 줄 바꿈 없는 공백(NBSP)이 있습니다. YAML에는 일반 공백을 써야 합니다."
    );
    Some(Fault { line: Lines::new(text).line(odd.span.start), message })
}

pub(crate) fn unreadable(ReadError { cause, line, message, .. }: ReadError) -> Fault {
    let message = match cause {
        Cause::Tab => prose!(
            "A tab is used for indentation. YAML takes only spaces.",
            "들여쓰기에 탭이 있습니다. YAML에서는 공백만 쓸 수 있습니다."
        ),
        Cause::CurlyQuotes => prose!(
            "There are curly quotes, as word processors write them. YAML needs straight ones.",
            "워드 프로세서가 넣는 둥근 따옴표가 있습니다. YAML에는 곧은 따옴표를 써야 합니다."
        ),
        _ => prose!("This is not YAML that can be read: {message}", "YAML로 읽을 수 없습니다: {message}"),
    };
    Fault { line, message }
}
