//! `podlab run`: a shell script against a new simulated cluster.

use std::io::{self, Write};
use std::path::PathBuf;

use cluster::{Cluster, Preset};
use course::Prose;
use terminal::Stream;
use view::Language;

use crate::{input, options, output};

const SEED: u64 = 1;

#[derive(clap::Args)]
#[command(after_help = "Exits with the script's status, or with 2 if the script cannot be read.")]
pub struct Args {
    /// The script; - is standard input
    script: PathBuf,
    /// The cluster to start from
    #[arg(long, default_value = "small", value_parser = options::presets())]
    cluster: Preset,
}

pub fn main(args: Args, language: Language) -> Result<u8, Prose> {
    let source = input::read(&args.script)?;
    let language = if language == Language::Korean { terminal::Language::Korean } else { terminal::Language::English };
    let mut written = Ok(());
    let mut print = |stream, bytes: &[u8]| {
        if stream != Stream::Stdout {
            io::stderr().write_all(bytes).ok();
        } else if written.is_ok() {
            written = output::verbatim(bytes);
        }
    };
    let status = terminal::run_script(&mut Cluster::new(args.cluster, SEED), &source, language, &mut print);
    written.map(|()| u8::try_from(status).unwrap_or(u8::MAX))
}
