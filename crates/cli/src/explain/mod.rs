//! `podlab explain`: the playground's answer, for files.

mod printer;

use std::io::{self, Write};
use std::process::ExitCode;

use cluster::Preset;
use serde::Serialize;
use session::{Folds, ObjectReport, Outcome, Words};
use view::Language;

use crate::input::{self, Lang};

const KOREAN: &str = include_str!("../../../session/locales/ko.ftl");
const JSON_VERSION: u32 = 1;

#[derive(clap::Args)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    lang: Lang,
    /// The cluster to start from
    #[arg(long, value_parser = crate::run::presets(), default_value = "roomy")]
    cluster: Preset,
    /// Print every view in full
    #[arg(long)]
    all: bool,
    /// Manifests, applied in order to one cluster; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<String>,
}

#[derive(Serialize)]
struct Json<'a> {
    version: u32,
    objects: Vec<JsonObject<'a>>,
    assumptions: &'a [String],
}

#[derive(Serialize)]
struct JsonObject<'a> {
    file: &'a str,
    #[serde(flatten)]
    report: &'a ObjectReport,
}

pub fn main(args: Args) -> ExitCode {
    let words = if args.lang.get() == Language::Korean {
        Words::new(Language::Korean, KOREAN.into())
    } else {
        Words::english()
    };
    let mut unopened = Vec::new();
    let read = |(file, name): (usize, &String)| {
        input::read(name.as_ref()).unwrap_or_else(|cause| {
            let message = words.unopened(name, &cause);
            let _ = writeln!(io::stderr(), "podlab: {message}");
            unopened.push(ObjectReport::unreadable(file, 1, message));
            String::new()
        })
    };
    let texts: Vec<String> = args.files.iter().enumerate().map(read).collect();
    let is_nothing_open = unopened.len() == texts.len();
    let mut explanation = session::explain(&texts, args.cluster, &words, &Folds::printed(args.all));
    explanation.objects.extend(unopened);
    explanation.objects.sort_by_key(|object| object.file);

    let mut out = anstream::AutoStream::auto(io::stdout().lock());
    let printed = if args.json {
        let objects =
            explanation.objects.iter().map(|report| JsonObject { file: &args.files[report.file], report }).collect();
        let json = Json { version: JSON_VERSION, objects, assumptions: &explanation.assumptions };
        serde_json::to_string_pretty(&json).unwrap_or_default() + "\n"
    } else if is_nothing_open {
        String::new()
    } else {
        printer::print(&explanation, &args.files, &texts)
    };
    if let Err(error) = out.write_all(printed.as_bytes())
        && error.kind() != io::ErrorKind::BrokenPipe
    {
        let _ = writeln!(io::stderr(), "podlab: {error}");
        return ExitCode::from(2);
    }
    let status =
        |object: &ObjectReport| if object.outcome == Outcome::Unreadable { 2 } else { u8::from(object.is_refused()) };
    ExitCode::from(explanation.objects.iter().map(status).max().unwrap_or_default())
}
