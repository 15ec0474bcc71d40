//! Building and serving the site with trunk.

use crate::process::Run;
use crate::tools::Tools;
use anyhow::{Result, ensure};
use std::path::Path;
use std::process::Command;

pub const FOLDER: &str = "dist";

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Dev,
    Release,
}

pub fn build(profile: Profile) -> Result<()> {
    trunk("build", profile)?.run()
}

pub fn ensure_built() -> Result<()> {
    let is_built = Path::new(FOLDER).join("index.html").exists();
    ensure!(is_built, "there is no site in {FOLDER}/. Build it with `cargo xtask build`");
    Ok(())
}

pub fn serve(profile: Profile, flags: &[&str]) -> Result<()> {
    trunk("serve", profile)?.args(flags).run()
}

fn trunk(verb: &str, profile: Profile) -> Result<Command> {
    let mut tools = Tools::new();
    tools.node_modules()?;
    tools.rust_for_wasm()?;
    tools.trunk()?;
    tools.wasm_bindgen()?;
    if profile == Profile::Release {
        tools.wasm_opt()?;
    }
    let mut trunk = tools.command("trunk");
    trunk.args([verb, "--skip-version-check"]).args((profile == Profile::Release).then_some("--release"));
    // Trunk refuses the usual NO_COLOR=1.
    if std::env::var_os("NO_COLOR").is_some() {
        trunk.env("NO_COLOR", "true");
    }
    Ok(trunk)
}
