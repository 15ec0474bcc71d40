//! Picks the site that goes into the program: the folder that `PODLAB_SITE` names, or else an empty one.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let repository = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../..");
    // The compiler notices a change to an included file, but not a new file beside it.
    println!("cargo::rerun-if-changed={}", repository.join("exercises").display());
    println!("cargo::rerun-if-env-changed=PODLAB_SITE");

    let site = if let Some(folder) = env::var_os("PODLAB_SITE").filter(|folder| !folder.is_empty()) {
        let site = repository.join(&folder);
        if !site.join("index.html").is_file() {
            return Err(format!("PODLAB_SITE is {}, which has no index.html", folder.display()).into());
        }
        println!("cargo::rerun-if-changed={}", site.display());
        site
    } else {
        let empty = PathBuf::from(env::var("OUT_DIR")?).join("no-site");
        fs::create_dir_all(&empty)?;
        empty
    };
    println!("cargo::rustc-env=BUILT_IN_SITE={}", site.display());
    Ok(())
}
