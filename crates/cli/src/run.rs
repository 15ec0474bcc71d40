//! `podlab run`: a shell script against a new simulated cluster.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use cluster::{Cluster, Preset};
use terminal::{Language, Stream};

use crate::input;

const SEED: u64 = 1;

#[derive(clap::Args)]
pub struct Args {
    /// The script; `-` is standard input
    script: PathBuf,
    /// The cluster to start from
    #[arg(long, default_value = "small", value_parser = presets())]
    cluster: Preset,
    #[command(flatten)]
    lang: input::Lang,
}

pub fn presets() -> impl TypedValueParser<Value = Preset> {
    PossibleValuesParser::new(Preset::ALL.map(Preset::name)).map(|name| Preset::named(&name).unwrap_or_default())
}

pub fn main(args: Args) -> ExitCode {
    let source = match input::read(&args.script) {
        Ok(source) => source,
        Err(error) => {
            eprintln!("podlab: {}: {error}", args.script.display());
            return ExitCode::from(2);
        }
    };
    let language = if args.lang.get() == view::Language::Korean { Language::Korean } else { Language::English };
    let status =
        terminal::run_script(&mut Cluster::new(args.cluster, SEED), &source, language, &mut |stream, bytes| {
            let sink: &mut dyn Write = if stream == Stream::Stdout { &mut io::stdout() } else { &mut io::stderr() };
            // A reader that has gone away, as `head` does, is no reason to stop.
            sink.write_all(bytes).and_then(|()| sink.flush()).ok();
        });
    ExitCode::from(u8::try_from(status).unwrap_or(u8::MAX))
}
