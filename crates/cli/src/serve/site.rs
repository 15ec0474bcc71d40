//! Where the site's files come from: the program itself, or a folder.

use std::fs;
use std::path::{Path, PathBuf};

use course::{Prose, prose};
use include_dir::{Dir, include_dir};

/// Empty, unless the build was given a site: see `build.rs`.
static BUILT_IN: Dir = include_dir!("$BUILT_IN_SITE");
const INDEX: &str = "index.html";
/// Where `cargo xtask build` puts the site.
const USUAL_FOLDER: &str = "dist";

pub enum Site {
    BuiltIn,
    /// Without symbolic links in its path.
    Folder(PathBuf),
}

impl Site {
    pub fn open(folder: Option<&Path>) -> Result<Self, Prose> {
        match folder {
            Some(folder) => Self::in_folder(folder).ok_or_else(|| {
                let folder = folder.display();
                prose!("there is no site in {folder}: it has no index.html", "{folder}에 사이트가 없습니다: index.html이 없습니다")
            }),
            None if BUILT_IN.contains(INDEX) => Ok(Self::BuiltIn),
            None => Self::in_folder(USUAL_FOLDER.as_ref()).ok_or_else(|| {
                prose!(
                    "this podlab was built without the site, and there is none in ./{USUAL_FOLDER}.\n\
                     Unpack the site's archive and name its folder: podlab serve DIR\n\
                     Or use the program's archive, which has the site inside. `cargo xtask package` makes both in a checkout.",
                    "이 podlab은 사이트 없이 빌드되었고, ./{USUAL_FOLDER}에도 사이트가 없습니다.\n\
                     사이트 압축 파일을 풀고 그 폴더를 지정해 주세요: podlab serve DIR\n\
                     또는 사이트가 내장된 프로그램 압축 파일을 쓰세요. 둘 다 소스 폴더에서 `cargo xtask package`로 만듭니다."
                )
            }),
        }
    }

    fn in_folder(folder: &Path) -> Option<Self> {
        folder.canonicalize().ok().filter(|root| root.join(INDEX).is_file()).map(Self::Folder)
    }

    pub fn name(&self) -> Prose {
        match self {
            Self::BuiltIn => prose!("the built-in site", "내장된 사이트"),
            Self::Folder(root) => Prose::verbatim(&root.display().to_string()),
        }
    }

    /// The name and content of the file at a URL's decoded path. Nothing hidden is found, and nothing outside the
    /// site, even by way of a symbolic link.
    pub fn find(&self, path: &str) -> Option<(PathBuf, Vec<u8>)> {
        // The last two would lead elsewhere on Windows.
        let is_allowed = |step: &str| !step.starts_with('.') && !step.contains(['\\', ':']);
        let mut name: PathBuf = path.split('/').map(|step| is_allowed(step).then_some(step)).collect::<Option<_>>()?;
        if path.ends_with('/') {
            name.push(INDEX);
        }
        let content = match self {
            Self::BuiltIn => BUILT_IN.get_file(&name)?.contents().to_vec(),
            Self::Folder(root) => {
                let real = root.join(&name).canonicalize().ok()?;
                fs::read(Some(real).filter(|real| real.starts_with(root) && real.is_file())?).ok()?
            }
        };
        Some((name, content))
    }
}
