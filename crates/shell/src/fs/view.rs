//! The file system as one process sees it: through mounts and links, from a directory, as a user.

use std::rc::Rc;

use super::path::{components, step};
use super::{Content, Error, FileSystem, Node, join, parent};
use crate::limits::Limit;
use crate::{Host, Millis, User};

const MOST_LINKS: usize = 40;

/// Shows a directory or a single file of the disk at another place.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mount {
    /// Where the process sees it: absolute, without a slash at the end unless it is `/`.
    pub at: String,
    /// Where it is on the disk, without links.
    pub source: String,
    pub read_only: bool,
    /// The device that `mount` prints: `tmpfs`, `overlay`, `/dev/vda`.
    pub device: &'static str,
    /// The type that `mount` prints: `tmpfs`, `overlay`, `ext4`.
    pub kind: &'static str,
}

pub(super) struct Place {
    seen: String,
    pub stored: String,
    read_only: bool,
}

/// Where a path without links is stored, and whether it is read-only.
pub(super) fn locate(mounts: &[Mount], seen: &str) -> (String, bool) {
    let below = |mount: &Mount| {
        seen.strip_prefix(mount.at.trim_end_matches('/')).filter(|rest| rest.is_empty() || rest.starts_with('/'))
    };
    let innermost =
        mounts.iter().filter_map(|mount| Some((mount, below(mount)?))).max_by_key(|(mount, _)| mount.at.len());
    innermost.map_or_else(|| (seen.into(), false), |(mount, rest)| ([&mount.source, rest].concat(), mount.read_only))
}

/// Follows links. Only the last component may be missing.
pub(super) fn resolve(disk: &FileSystem, mounts: &[Mount], path: &str, follow: bool) -> Result<Place, Error> {
    let mut ahead: Vec<&str> = components(path).rev().collect();
    let (mut seen, mut links) = (String::new(), 0);
    let wants_directory = path.ends_with('/') || path.ends_with("/.");
    while let Some(name) = ahead.pop() {
        step(&mut seen, name);
        let last = ahead.is_empty();
        match disk.node(&locate(mounts, &seen).0).map(|node| &node.content) {
            Some(Content::Link(target)) if follow || wants_directory || !last => {
                links += 1;
                if links > MOST_LINKS {
                    return Err(Error::Loop);
                }
                step(&mut seen, "..");
                if target.starts_with('/') {
                    seen.clear();
                }
                ahead.extend(components(target).rev());
            }
            Some(Content::Directory(_)) => {}
            Some(_) if !last || wants_directory => return Err(Error::NotADirectory),
            None if !last => return Err(Error::NotFound),
            _ => {}
        }
    }
    let (stored, read_only) = locate(mounts, &seen);
    Ok(Place { seen: if seen.is_empty() { "/".into() } else { seen }, stored, read_only })
}

/// File operations with a process's rights.
pub struct View<'a> {
    disk: &'a mut FileSystem,
    mounts: &'a [Mount],
    directory: &'a str,
    user: User,
    now: Millis,
}

impl<'a> View<'a> {
    pub fn new(disk: &'a mut FileSystem, mounts: &'a [Mount], directory: &'a str, user: User, now: Millis) -> View<'a> {
        View { disk, mounts, directory, user, now }
    }

    pub fn of(host: &'a mut dyn Host, directory: &'a str, user: User) -> View<'a> {
        let now = host.now();
        let (disk, mounts) = host.files();
        View::new(disk, mounts, directory, user, now)
    }

    fn place(&self, path: &str, follow: bool) -> Result<Place, Error> {
        if path.is_empty() {
            return Err(Error::NotFound);
        }
        resolve(self.disk, self.mounts, &join(self.directory, path), follow)
    }

    fn node_at(&self, path: &str, follow: bool) -> Result<Node, Error> {
        self.disk.node(&self.place(path, follow)?.stored).cloned().ok_or(Error::NotFound)
    }

    /// The node, through a link.
    pub fn stat(&self, path: &str) -> Result<Node, Error> {
        self.node_at(path, true)
    }

    /// The node, or the link itself.
    pub fn lstat(&self, path: &str) -> Result<Node, Error> {
        self.node_at(path, false)
    }

    pub fn is_directory(&self, path: &str) -> bool {
        self.stat(path).is_ok_and(|node| node.is_directory())
    }

    pub fn is_writable(&self, path: &str) -> bool {
        self.writable(path).is_ok()
    }

    /// The absolute path without links. Its last component may be missing.
    pub fn canonical(&self, path: &str) -> Result<String, Error> {
        Ok(self.place(path, true)?.seen)
    }

    /// The node, if the user may read it.
    pub fn open(&self, path: &str) -> Result<Node, Error> {
        self.stat(path).and_then(|node| if node.allows(self.user, 4) { Ok(node) } else { Err(Error::Denied) })
    }

    /// The bytes of a regular file. A device or generated file reads as empty.
    pub fn read(&self, path: &str) -> Result<Rc<Vec<u8>>, Error> {
        match self.open(path)?.content {
            Content::File(bytes) => Ok(bytes),
            Content::Directory(_) => Err(Error::IsADirectory),
            _ => Ok(Rc::default()),
        }
    }

    /// The names in a directory, sorted.
    pub fn list(&self, path: &str) -> Result<Vec<String>, Error> {
        Ok(self.open(path)?.entries().ok_or(Error::NotADirectory)?.keys().cloned().collect())
    }

    fn writable(&self, path: &str) -> Result<Place, Error> {
        let place = self.place(path, true)?;
        let node = self.disk.node(&place.stored).ok_or(Error::NotFound)?;
        match node.content {
            Content::Device(_) => Ok(place),
            _ if place.read_only => Err(Error::ReadOnly),
            Content::Generated => Err(Error::Denied),
            _ if !node.allows(self.user, 2) => Err(Error::Denied),
            _ => Ok(place),
        }
    }

    /// Replaces or makes a file.
    pub fn write(&mut self, path: &str, bytes: &[u8]) -> Result<(), Error> {
        self.store(path, bytes, false)
    }

    pub fn append(&mut self, path: &str, bytes: &[u8]) -> Result<(), Error> {
        self.store(path, bytes, true)
    }

    fn store(&mut self, path: &str, bytes: &[u8], append: bool) -> Result<(), Error> {
        Limit::File.check(bytes.len())?;
        let place = match self.writable(path) {
            Err(Error::NotFound) => return self.create(&self.canonical(path)?, Node::file(bytes.to_vec(), 0o644)),
            other => other?,
        };
        let used = self.disk.used;
        let node = self.disk.node_mut(&place.stored)?;
        match &mut node.content {
            Content::File(content) => {
                let dropped = if append { 0 } else { content.len() };
                let used = used.saturating_sub(dropped) + bytes.len();
                Limit::File.check(content.len() - dropped + bytes.len())?;
                Limit::Disk.check(used)?;
                if !append {
                    *content = Rc::default();
                }
                Rc::make_mut(content).extend_from_slice(bytes);
                node.modified = self.now;
                self.disk.used = used;
                Ok(())
            }
            Content::Directory(_) => Err(Error::IsADirectory),
            _ => Ok(()),
        }
    }

    /// Adds a node where there is none, as the user's own.
    pub fn create(&mut self, path: &str, node: Node) -> Result<(), Error> {
        self.insert(path, Node { uid: self.user.uid, gid: self.user.gid, modified: self.now, ..node })
    }

    fn insert(&mut self, path: &str, node: Node) -> Result<(), Error> {
        let place = self.place(path, false)?;
        if self.disk.node(&place.stored).is_some() {
            return Err(Error::Exists);
        }
        self.writable(parent(&place.seen))?;
        let (size, depth) = node.extent();
        Limit::Depth.check(components(&place.stored).count() + depth)?;
        Limit::Disk.check(self.disk.used.saturating_add(size))?;
        self.disk.used += size;
        self.disk.put(&place.stored, node);
        Ok(())
    }

    /// Removes a node with all below it.
    pub fn remove(&mut self, path: &str) -> Result<Node, Error> {
        let place = self.place(path, false)?;
        self.writable(parent(&place.seen))?;
        let holds = |mount: &Mount| {
            mount.at.strip_prefix(&place.seen).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        };
        if place.seen == "/" || self.mounts.iter().any(holds) {
            return Err(Error::Busy);
        }
        self.disk.remove(&place.stored).ok_or(Error::NotFound)
    }

    /// Moves a node, over a file if there is one. Nothing is lost if it fails.
    pub fn rename(&mut self, from: &str, to: &str) -> Result<(), Error> {
        let before = self.disk.clone();
        let result = self.remove(from).and_then(|node| {
            match self.lstat(to) {
                Ok(old) if old.entries().is_some_and(|entries| !entries.is_empty()) => return Err(Error::NotEmpty),
                Ok(old) if node.is_directory() && !old.is_directory() => return Err(Error::NotADirectory),
                Ok(_) => drop(self.remove(to)?),
                Err(_) => {}
            }
            self.insert(to, node)
        });
        if result.is_err() {
            *self.disk = before;
        }
        result
    }

    /// Changes the mode, owner or time of a node.
    pub fn change(&mut self, path: &str, change: &dyn Fn(&mut Node)) -> Result<(), Error> {
        let place = self.place(path, true)?;
        let node = self.disk.node(&place.stored).ok_or(Error::NotFound)?;
        if place.read_only {
            return Err(Error::ReadOnly);
        }
        if self.user.uid != 0 && self.user.uid != node.uid {
            return Err(Error::Denied);
        }
        change(self.disk.node_mut(&place.stored)?);
        Ok(())
    }
}
