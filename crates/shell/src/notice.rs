//! What podlab itself says in a terminal, in a voice that cannot be taken for a real tool's.

use crate::limits::Limit;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Korean,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A real command, flag or syntax that podlab lacks, as the user would type it: `kubectl cp`, `ls --author`.
    NotSimulated(String),
    /// As [`Notice::NotSimulated`], with a command that does the job here.
    UseInstead {
        what: String,
        instead: String,
    },
    /// This command wants an editor, and the script has no terminal.
    NeedsTerminal(String),
    /// A script waits for something that nothing will bring about.
    WaitsForever,
    Limit(Limit),
    /// A limit of one of the host's programs, as its value and unit: `10000 pods`.
    OtherLimit(String),
    /// A script has failed, and this may be why.
    Mangled {
        line: usize,
        what: Mangling,
    },
}

/// What a chat program or a word processor puts into a script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mangling {
    Fence,
    OddSpace,
    CurlyQuote,
    LongDash,
}

impl Mangling {
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Mangling::Fence => ("a Markdown code fence", "Markdown 코드 펜스"),
            Mangling::OddSpace => ("a non-breaking space", "줄 바꿈 없는 공백(NBSP)"),
            Mangling::CurlyQuote => ("a curly quote", "둥근 따옴표"),
            Mangling::LongDash => ("a long dash in place of hyphens", "하이픈 대신 쓰인 긴 대시"),
        }
    }
}

impl Notice {
    /// One line that starts with `podlab: ` and ends with a newline, for standard error.
    pub fn line(&self, language: Language) -> String {
        match language {
            Language::English => format!("podlab: {}\n", self.english()),
            Language::Korean => format!("podlab: {}\n", self.korean()),
        }
    }

    fn english(&self) -> String {
        match self {
            Notice::NotSimulated(what) => format!("{what} is not simulated"),
            Notice::UseInstead { what, instead } => format!("{what} is not simulated; use `{instead}`"),
            Notice::NeedsTerminal(what) => format!("{what} is not simulated without an interactive terminal"),
            Notice::OtherLimit(limit) => format!("stopped at the limit of {limit}"),
            Notice::Mangled { line, what } => format!("line {line} has {}, which may be the cause", what.words().0),
            Notice::WaitsForever => "stopped, because this command would wait forever".into(),
            Notice::Limit(limit) => format!("stopped at the limit of {} {}", limit.value(), unit(*limit).0),
        }
    }

    fn korean(&self) -> String {
        match self {
            Notice::NotSimulated(what) => format!("{what}: 시뮬레이션하지 않습니다"),
            Notice::UseInstead { what, instead } => {
                format!("{what}: 시뮬레이션하지 않습니다. 대신 `{instead}` 명령을 사용합니다")
            }
            Notice::NeedsTerminal(what) => format!("{what}: 대화형 터미널이 없으면 시뮬레이션하지 않습니다"),
            Notice::OtherLimit(limit) => format!("한도(limit) {limit}에 도달하여 중단했습니다"),
            Notice::Mangled { line, what } => format!("{line}번째 줄의 {} 때문일 수 있습니다", what.words().1),
            Notice::WaitsForever => "이 명령은 끝없이 기다리게 되므로 중단했습니다".into(),
            Notice::Limit(limit) => format!("{} 한도(limit) {}에 도달하여 중단했습니다", unit(*limit).1, limit.value()),
        }
    }
}

fn unit(limit: Limit) -> (&'static str, &'static str) {
    match limit {
        Limit::Script => ("bytes in a script", "스크립트 바이트 수"),
        Limit::Depth => ("levels of nesting", "중첩 깊이"),
        Limit::Text => ("bytes in a string", "문자열 바이트 수"),
        Limit::Words => ("words in a command", "명령의 단어 수"),
        Limit::File => ("bytes in a file", "파일 바이트 수"),
        Limit::Disk => ("bytes on a disk", "디스크 바이트 수"),
        Limit::Tasks => ("processes", "프로세스 수"),
        Limit::Logins => ("nested logins", "중첩된 로그인 수"),
        Limit::Steps => ("shell steps", "셸 실행 단계 수"),
        Limit::Output => ("bytes of output", "출력 바이트 수"),
        Limit::Seconds => ("simulated seconds", "시뮬레이션 시간(초)"),
    }
}
