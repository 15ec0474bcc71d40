//! A `.tar.gz` that unpacks into one folder.

use crate::site::Profile;
use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;
use tar::{Builder, Header, HeaderMode};
use walkdir::WalkDir;

pub struct Archive {
    tar: Builder<GzEncoder<File>>,
    path: PathBuf,
    top: PathBuf,
    /// In seconds, for every file. With a fixed time, a web server would take a new release's files for the old ones.
    time: u64,
}

impl Archive {
    pub fn new(folder: &Path, name: &str, profile: Profile) -> Result<Self> {
        let path = folder.join(format!("{name}.tar.gz"));
        let effort = if profile == Profile::Release { Compression::best() } else { Compression::none() };
        let tar = Builder::new(GzEncoder::new(File::create(&path)?, effort));
        Ok(Self { tar, path, top: name.into(), time: UNIX_EPOCH.elapsed()?.as_secs() })
    }

    /// A file, or the files under a folder that are not hidden. Their owners are left out.
    pub fn add_files(&mut self, name: &str, source: &Path) -> Result<()> {
        let entries = WalkDir::new(source).follow_links(true).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")) {
            let entry = entry?;
            if entry.file_type().is_file() {
                let path = entry.path();
                let mut header = Header::new_gnu();
                header.set_metadata_in_mode(&entry.metadata()?, HeaderMode::Deterministic);
                let inside: PathBuf = Path::new(name).iter().chain(path.strip_prefix(source)?).collect();
                self.add(header, &inside, &fs::read(path).with_context(|| format!("cannot read {}", path.display()))?)?;
            }
        }
        Ok(())
    }

    pub fn add_text(&mut self, name: &str, text: &[u8]) -> Result<()> {
        let mut header = Header::new_gnu();
        header.set_mode(0o644);
        self.add(header, name.as_ref(), text)
    }

    fn add(&mut self, mut header: Header, name: &Path, content: &[u8]) -> Result<()> {
        header.set_size(content.len() as u64);
        header.set_mtime(self.time);
        Ok(self.tar.append_data(&mut header, self.top.join(name), content)?)
    }

    pub fn finish(self) -> Result<()> {
        let bytes = self.tar.into_inner()?.finish()?.metadata()?.len();
        println!("{} ({:.1} MB)", self.path.display(), bytes as f64 / 1e6);
        Ok(())
    }
}
