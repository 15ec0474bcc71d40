//! A stranger's YAML file, within limits and with the line of each field.

use manifest::{Document, Lines, Path, Value};
use serde::de::DeserializeOwned;

use crate::{Prose, mangling};

pub(crate) const MOST_BYTES: usize = 200_000;

/// Something that the author has to mend.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub line: usize,
    pub message: Prose,
}

impl Fault {
    /// The message with its line.
    pub fn worded(&self) -> Prose {
        let line = self.line;
        Prose::join(&[prose!("line {line}", "{line}번째 줄"), self.message.clone()], ": ")
    }
}

/// A fault whose line has not been looked up yet.
pub(crate) type Finding = (Path, Prose);

pub(crate) struct Outline<'a> {
    pub text: &'a str,
    lines: Lines<'a>,
    document: Document,
}

impl<'a> Outline<'a> {
    /// The manifest reader goes first, because it refuses deep nesting and alias bombs quickly.
    pub fn of(text: &'a str) -> Result<Self, Fault> {
        let text = text.trim_start_matches('\u{feff}');
        if text.len() > MOST_BYTES {
            return Err(Fault {
                line: 1,
                message: prose!(
                    "The file is past the limit of {MOST_BYTES} bytes.",
                    "파일이 {MOST_BYTES}바이트 한도(limit)를 넘습니다."
                ),
            });
        }
        match manifest::read(text).into_iter().next() {
            Some(Ok(document)) => Ok(Self { text, lines: Lines::new(text), document }),
            Some(Err(error)) => Err(mangling::of_layout(text).unwrap_or_else(|| mangling::unreadable(error))),
            None => Err(Fault { line: 1, message: prose!("The file is empty.", "파일이 비어 있습니다.") }),
        }
    }

    /// Refuses another version before its fields can be complained of.
    pub fn of_version(text: &'a str, known: u32) -> Result<Self, Fault> {
        let outline = Self::of(text)?;
        let Some(version) = outline.field("version").as_int().filter(|version| *version != i64::from(known)) else {
            return Ok(outline);
        };
        let message = prose!(
            "This podlab reads files of version {known}, not {version}.",
            "이 podlab은 버전 {known}의 파일만 읽습니다. 이 파일은 버전 {version}입니다."
        );
        Err(outline.fault((Path::new("version"), message)))
    }

    pub fn field(&self, name: &str) -> &Value {
        &self.document.value[name]
    }

    pub fn typed<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        serde_yaml::from_str(self.text).map_err(|error| {
            mangling::of_layout(self.text).unwrap_or_else(|| Fault {
                line: error.location().map_or(1, |place| place.line()),
                message: prose!("This does not fit the format: {error}", "파일 형식에 맞지 않습니다: {error}"),
            })
        })
    }

    /// The file as a `T`, unless `unusable` finds something in it.
    pub fn usable<T: DeserializeOwned>(&self, unusable: fn(&T) -> Option<Finding>) -> Result<T, Fault> {
        let read = self.typed()?;
        unusable(&read).map_or(Ok(read), |finding| Err(self.fault(finding)))
    }

    pub fn fault(&self, (path, message): Finding) -> Fault {
        Fault { line: self.lines.line(self.document.nearest(&path).start), message }
    }
}
