//! `[HOST/]REPOSITORY[:TAG][@DIGEST]`

use crate::kubelet::digest;

pub const DOCKER_HUB: &str = "docker.io";

#[derive(Clone, Copy)]
pub struct ImageName<'a> {
    pub host: &'a str,
    /// Without Docker Hub's `library/`.
    pub repository: &'a str,
    pub tag: &'a str,
    pub digest: Option<&'a str>,
}

impl<'a> ImageName<'a> {
    pub fn of(text: &'a str) -> Self {
        let (rest, digest) = text.split_once('@').map_or((text, None), |(rest, digest)| (rest, Some(digest)));
        let (rest, tag) = rest.rsplit_once(':').filter(|(_, tag)| !tag.contains('/')).unwrap_or((rest, "latest"));
        let has_host = |(host, _): &(&str, &str)| host.contains(['.', ':']) || *host == "localhost";
        let (host, path) = rest.split_once('/').filter(has_host).unwrap_or((DOCKER_HUB, rest));
        let repository = path.strip_prefix("library/").filter(|_| host == DOCKER_HUB).unwrap_or(path);
        Self { host, repository, tag, digest }
    }

    /// What the reference parser says against it.
    pub fn fault(&self) -> Option<String> {
        let is_word = |word: &str, inner: &str| {
            let edge = |letter: char| letter.is_ascii_alphanumeric();
            word.starts_with(edge) && word.chars().all(|letter| edge(letter) || inner.contains(letter))
        };
        if self.repository.chars().any(|letter| letter.is_ascii_uppercase()) {
            return Some(format!("invalid reference format: repository name ({}) must be lowercase", self.path()));
        }
        let is_valid = is_word(self.host, ".-:")
            && self.repository.split('/').all(|part| is_word(part, "._-") && !part.ends_with(['.', '_', '-']))
            && is_word(self.tag, "._-")
            && self.digest.is_none_or(|digest| is_word(digest, ":") && digest.len() > 32);
        (!is_valid).then(|| "invalid reference format".into())
    }

    pub fn is_official(&self) -> bool {
        self.host == DOCKER_HUB && !self.repository.contains('/')
    }

    pub fn path(&self) -> String {
        [if self.is_official() { "library/" } else { "" }, self.repository].concat()
    }

    /// `docker.io/library/nginx:latest`
    pub fn full(&self) -> String {
        match self.digest {
            Some(digest) => [self.host, "/", &self.path(), "@", digest].concat(),
            None => [self.host, "/", &self.path(), ":", self.tag].concat(),
        }
    }

    /// An image that was imported into a node has no repository in its ID.
    pub fn id(&self, imported: bool) -> String {
        let digest = self.digest.map_or_else(|| format!("sha256:{}", digest::hex(&self.full(), 64)), String::from);
        if imported { digest } else { format!("{}/{}@{digest}", self.host, self.path()) }
    }
}
