//! The disk, as its owner handles it: absolute paths, no permissions, missing directories made.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::path::components;
use super::{Content, Device, Error, Mount, Node, base_name, parent, view};
use crate::limits::Limit;

/// A tree of files. Cloning is O(1), and a write copies only the directories above it.
#[derive(Clone, Debug)]
pub struct FileSystem {
    root: Node,
    revision: u64,
    /// What processes have written. The owner's own files are not counted.
    pub(super) used: usize,
}

impl Default for FileSystem {
    fn default() -> FileSystem {
        FileSystem { root: Node::directory(0o755), revision: 0, used: 0 }
    }
}

impl FileSystem {
    /// `/bin`, `/etc`, `/root`, `/tmp` and the like, and the devices in `/dev`.
    pub fn standard() -> FileSystem {
        let mut disk = FileSystem::default();
        for path in ["/bin", "/dev/fd", "/etc", "/home", "/proc", "/root", "/sys", "/usr", "/var"] {
            disk.make_directory(path);
        }
        disk.put("/tmp", Node::directory(0o1777));
        let devices = [
            ("/dev/null", Device::Null),
            ("/dev/zero", Device::Zero),
            ("/dev/random", Device::Random),
            ("/dev/urandom", Device::Random),
            ("/dev/stdin", Device::Descriptor(0)),
            ("/dev/stdout", Device::Descriptor(1)),
            ("/dev/stderr", Device::Descriptor(2)),
        ];
        for (path, device) in devices {
            disk.put(path, Node::new(Content::Device(device), 0o666));
        }
        disk
    }

    /// Changes whenever anything is written.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The node at `path`, through links. `get("/")` is the whole tree, to [`FileSystem::put`] elsewhere.
    pub fn get(&self, path: &str) -> Option<&Node> {
        self.get_through(&[], path)
    }

    /// The node that a process with these mounts finds at `path`.
    pub fn get_through(&self, mounts: &[Mount], path: &str) -> Option<&Node> {
        self.node(&view::resolve(self, mounts, path, true).ok()?.stored)
    }

    pub fn read(&self, path: &str) -> Option<&[u8]> {
        self.get(path)?.bytes()
    }

    /// Writes a file with mode 0644.
    pub fn write(&mut self, path: &str, bytes: &[u8]) {
        self.put(path, Node::file(bytes.to_vec(), 0o644));
    }

    /// Makes a read-only file whose content the host gives at each reading.
    pub fn generate(&mut self, path: &str) {
        self.put(path, Node::new(Content::Generated, 0o444));
    }

    /// Makes a directory unless there is one.
    pub fn make_directory(&mut self, path: &str) {
        if !self.node(path).is_some_and(Node::is_directory) {
            self.put(path, Node::directory(0o755));
        }
    }

    /// Puts a node, with all below it, in the place of whatever is at `path`. Links in `path` are not followed, and a
    /// path past the limit of depth is ignored.
    pub fn put(&mut self, path: &str, node: Node) {
        if Limit::Depth.check(components(path).count()).is_err() {
            return;
        }
        self.revision += 1;
        let mut place = &mut self.root;
        for name in components(path) {
            if !place.is_directory() {
                *place = Node::directory(0o755);
            }
            let Some(entries) = entries_mut(place) else { return };
            place = entries.entry(name.into()).or_insert_with(|| Node::directory(0o755));
        }
        *place = node;
    }

    /// Removes a node with all below it.
    pub fn remove(&mut self, path: &str) -> Option<Node> {
        self.node(path)?;
        let node = entries_mut(self.node_mut(parent(path)).ok()?)?.remove(base_name(path))?;
        if self.used > 0 {
            self.used = self.used.saturating_sub(node.extent().0);
        }
        Some(node)
    }

    /// Makes each mount point that is missing, as a container runtime does. Parents come before their children.
    pub fn make_mount_points(&mut self, mounts: &[Mount]) {
        for (index, mount) in mounts.iter().enumerate().skip(1) {
            let stored = view::locate(mounts.get(..index).unwrap_or_default(), &mount.at).0;
            if self.node(&stored).is_none() {
                let is_file = self.node(&mount.source).is_some_and(|source| !source.is_directory());
                self.put(&stored, if is_file { Node::file(Vec::new(), 0o644) } else { Node::directory(0o755) });
            }
        }
    }

    pub(super) fn node(&self, path: &str) -> Option<&Node> {
        components(path).try_fold(&self.root, |node, name| node.entries()?.get(name))
    }

    pub(super) fn node_mut(&mut self, path: &str) -> Result<&mut Node, Error> {
        self.revision += 1;
        components(path).try_fold(&mut self.root, |node, name| entries_mut(node)?.get_mut(name)).ok_or(Error::NotFound)
    }
}

fn entries_mut(node: &mut Node) -> Option<&mut BTreeMap<String, Node>> {
    if let Content::Directory(entries) = &mut node.content { Some(Rc::make_mut(entries)) } else { None }
}
