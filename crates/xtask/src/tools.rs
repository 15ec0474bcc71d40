//! Finding tools on `PATH`, and installing the missing ones, each into its own folder of `.tools`.

use crate::process::Run;
use anyhow::{Context, Result, ensure};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// The compiler and its standard library must be of one version.
const CONDA_RUST: &[&str] = &["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];

/// The user's `PATH`, behind those folders of `.tools` that turned out to be needed.
pub struct Tools {
    path: OsString,
}

impl Tools {
    pub fn new() -> Self {
        Self { path: std::env::var_os("PATH").unwrap_or_default() }
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(self.find(program).unwrap_or_else(|| program.into()));
        command.env("PATH", &self.path);
        command
    }

    /// A Rust that compiles to WebAssembly: the user's own if rustup can add the target, or else conda-forge's.
    pub fn rust_for_wasm(&mut self) -> Result<()> {
        let works = |tools: &Self| {
            let library = tools.command("rustc").args(["--print", "target-libdir", "--target", WASM_TARGET]).read();
            library.is_some_and(|folder| Path::new(&folder).is_dir())
        };
        let rustup = || Command::new("rustup").args(["target", "add", WASM_TARGET]).run();
        let advice = format!("rustup target add {WASM_TARGET}");
        self.provide("rust", &works, &|folder| rustup().or_else(|_| conda(folder, CONDA_RUST)), &advice)
    }

    pub fn trunk(&mut self) -> Result<()> {
        let install = |folder: &Path| {
            conda(folder, &["trunk=0.21"]).or_else(|_| cargo_install(folder, &["trunk@^0.21", "--locked"]))
        };
        self.provide("trunk", &|tools| tools.has("trunk"), &install, "cargo install trunk --locked")
    }

    /// The program must be of exactly the library's version.
    pub fn wasm_bindgen(&mut self) -> Result<()> {
        let lock = std::fs::read_to_string("Cargo.lock")?;
        let version = locked_version(&lock, "wasm-bindgen").context("Cargo.lock does not name wasm-bindgen")?;
        let works = |tools: &Self| {
            let reported = tools.command("wasm-bindgen").arg("--version").read();
            reported.is_some_and(|line| line.split_whitespace().any(|word| word == version))
        };
        let package = format!("wasm-bindgen-cli@{version}");
        let install = |folder: &Path| cargo_install(folder, &[&package, "--bin", "wasm-bindgen"]);
        self.provide("wasm-bindgen", &works, &install, &format!("cargo install {package}"))
    }

    /// Without micromamba this is left to trunk, which downloads its own.
    pub fn wasm_opt(&mut self) -> Result<()> {
        if !self.has("micromamba") {
            return self.add_folder("wasm-opt").map(drop);
        }
        self.conda_program("wasm-opt", "binaryen", "apt install binaryen")
    }

    /// A program that is either on `PATH` or comes from a package of conda-forge.
    pub fn conda_program(&mut self, program: &str, package: &str, advice: &str) -> Result<()> {
        self.provide(program, &|tools| tools.has(program), &|folder| conda(folder, &[package]), advice)
    }

    /// Node, and the packages of package-lock.json.
    pub fn node_modules(&self) -> Result<()> {
        ensure!(self.has("npm"), "Node.js is missing. Install version 20 or later: apt install nodejs npm");
        let (lock, installed) = ("package-lock.json", "node_modules/.installed-lock.json");
        if std::fs::read(installed).ok() != Some(std::fs::read(lock)?) {
            self.command("npm").args(["ci", "--ignore-scripts"]).run()?;
            std::fs::copy(lock, installed)?;
        }
        Ok(())
    }

    /// Looks on `PATH`, then in `.tools/NAME`, and then installs there.
    fn provide(
        &mut self,
        name: &str,
        works: &dyn Fn(&Self) -> bool,
        install: &dyn Fn(&Path) -> Result<()>,
        advice: &str,
    ) -> Result<()> {
        if works(self) {
            return Ok(());
        }
        let folder = self.add_folder(name)?;
        if works(self) {
            return Ok(());
        }
        let failure = format!("cannot install {name}. Install it with `{advice}`, then try again");
        install(&folder).context(failure.clone())?;
        ensure!(works(self), failure);
        Ok(())
    }

    fn add_folder(&mut self, name: &str) -> Result<PathBuf> {
        let folder = std::path::absolute(Path::new(".tools").join(name))?;
        self.path = std::env::join_paths(std::iter::once(folder.join("bin")).chain(std::env::split_paths(&self.path)))?;
        Ok(folder)
    }

    fn find(&self, program: &str) -> Option<PathBuf> {
        which::which_in(program, Some(&self.path), ".").ok()
    }

    fn has(&self, program: &str) -> bool {
        self.find(program).is_some()
    }
}

fn conda(folder: &Path, packages: &[&str]) -> Result<()> {
    ensure!(which::which("micromamba").is_ok(), "there is no micromamba to get it from conda-forge");
    let create = ["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge", "--prefix"];
    Command::new("micromamba").args(create).arg(folder).args(packages).run()
}

fn cargo_install(folder: &Path, arguments: &[&str]) -> Result<()> {
    Command::new("cargo").arg("install").args(arguments).arg("--root").arg(folder).run()
}

fn locked_version<'a>(lock: &'a str, package: &str) -> Option<&'a str> {
    let name = format!("name = \"{package}\"");
    lock.lines().skip_while(|line| *line != name).nth(1)?.strip_prefix("version = \"")?.strip_suffix('"')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_locked_version_is_that_of_the_exact_name() {
        let lock = "name = \"a-b\"\r\nversion = \"1.0.0\"\r\n\r\nname = \"a\"\r\nversion = \"0.2.3\"\r\n";
        assert_eq!(locked_version(lock, "a"), Some("0.2.3"));
        assert_eq!(locked_version(lock, "b"), None);
    }

    #[test]
    fn a_tool_that_cannot_be_installed_is_named_with_its_command() {
        let error = Tools::new().provide("hammer", &|_| false, &|_| Ok(()), "apt install hammer").unwrap_err();
        assert_eq!(error.to_string(), "cannot install hammer. Install it with `apt install hammer`, then try again");
    }
}
