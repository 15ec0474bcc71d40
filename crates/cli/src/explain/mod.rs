//! `podlab explain`: the playground's answer, for files.

mod printer;

use std::path::PathBuf;

use cluster::Preset;
use course::{Prose, prose};
use serde::Serialize;
use session::{Folds, ObjectReport, Outcome};
use view::Language;

use crate::{input, options, output};

const JSON_VERSION: u32 = 1;

#[derive(clap::Args)]
#[command(
    after_help = "Exits with 0 if all is accepted, 1 if an object or a workload's pod is refused, and 2 if something cannot be read."
)]
pub struct Args {
    /// Print one JSON document in place of text
    #[arg(long)]
    json: bool,
    /// The cluster to start from
    #[arg(long, value_parser = options::presets(), default_value = "roomy")]
    cluster: Preset,
    /// Print every view in full
    #[arg(long)]
    all: bool,
    /// Manifests, applied in order to one cluster; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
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

pub fn main(args: Args, language: Language) -> Result<u8, Prose> {
    let words = options::words(language);
    let mut unopened = Vec::new();
    let read = |(file, path): (usize, &PathBuf)| {
        input::read(path).unwrap_or_else(|why| {
            output::complain(&why, language);
            unopened.push(ObjectReport::unreadable(file, 1, why.get(language).to_owned()));
            String::new()
        })
    };
    let texts: Vec<String> = args.files.iter().enumerate().map(read).collect();
    let mut explanation = session::explain(&texts, args.cluster, &words, &Folds::printed(args.all));
    let (has_documents, is_all_open) = (!explanation.objects.is_empty(), unopened.is_empty());
    explanation.objects.extend(unopened);
    explanation.objects.sort_by_key(|object| object.file);

    let names: Vec<String> = args.files.iter().map(|path| path.display().to_string()).collect();
    if args.json {
        let objects =
            explanation.objects.iter().map(|report| JsonObject { file: &names[report.file], report }).collect();
        output::json(&Json { version: JSON_VERSION, objects, assumptions: &explanation.assumptions })?;
    } else if has_documents {
        output::text(&printer::print(&explanation, &names, &texts))?;
    } else if is_all_open {
        output::line(prose!("There are no objects in the input.", "입력에 오브젝트가 없습니다.").get(language))?;
    }
    let status =
        |object: &ObjectReport| if object.outcome == Outcome::Unreadable { 2 } else { u8::from(object.is_refused()) };
    Ok(explanation.objects.iter().map(status).max().unwrap_or_default())
}
