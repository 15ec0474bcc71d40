//! A file, directory, link or device.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::{Millis, User};

/// What an entry counts against the disk's limit, apart from its content.
const ENTRY_COST: usize = 1024;

/// Cloning a node copies nothing below it.
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub content: Content,
    pub mode: u32,
    pub uid: u32,
    pub gid: u32,
    pub modified: Millis,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    File(Rc<Vec<u8>>),
    Directory(Rc<BTreeMap<String, Node>>),
    Link(Rc<str>),
    Device(Device),
    /// A file whose bytes come from [`crate::Host::generated`].
    Generated,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Null,
    Zero,
    Random,
    /// The process's own descriptor of this number.
    Descriptor(u8),
}

impl Node {
    /// Owned by root.
    pub fn new(content: Content, mode: u32) -> Node {
        Node { content, mode, uid: 0, gid: 0, modified: 0 }
    }

    pub fn file(bytes: Vec<u8>, mode: u32) -> Node {
        Node::new(Content::File(Rc::new(bytes)), mode)
    }

    pub fn directory(mode: u32) -> Node {
        Node::new(Content::Directory(Rc::default()), mode)
    }

    pub fn link(target: &str) -> Node {
        Node::new(Content::Link(target.into()), 0o777)
    }

    pub fn bytes(&self) -> Option<&[u8]> {
        if let Content::File(bytes) = &self.content { Some(bytes) } else { None }
    }

    pub fn entries(&self) -> Option<&BTreeMap<String, Node>> {
        if let Content::Directory(entries) = &self.content { Some(entries) } else { None }
    }

    pub fn target(&self) -> Option<&str> {
        if let Content::Link(target) = &self.content { Some(target) } else { None }
    }

    pub fn is_directory(&self) -> bool {
        self.entries().is_some()
    }

    pub fn is_file(&self) -> bool {
        matches!(self.content, Content::File(_) | Content::Generated)
    }

    /// The size that `ls -l` shows.
    pub fn size(&self) -> usize {
        match &self.content {
            Content::File(bytes) => bytes.len(),
            Content::Directory(_) => 4096,
            Content::Link(target) => target.len(),
            Content::Device(_) | Content::Generated => 0,
        }
    }

    /// Whether `user` has the permission `bit`: 4 to read, 2 to write, 1 to run.
    pub fn allows(&self, user: User, bit: u32) -> bool {
        let in_group = user.gid == self.gid || user.group == Some(self.gid);
        match user.uid {
            0 => bit != 1 || self.is_directory() || self.mode & 0o111 != 0,
            uid if uid == self.uid => self.mode >> 6 & bit != 0,
            _ if in_group => self.mode >> 3 & bit != 0,
            _ => self.mode & bit != 0,
        }
    }

    /// The bytes that this and all below it count for, and its levels of directories.
    pub(super) fn extent(&self) -> (usize, usize) {
        let own = ENTRY_COST + self.bytes().map_or(0, <[u8]>::len);
        self.entries()
            .into_iter()
            .flat_map(BTreeMap::values)
            .map(Node::extent)
            .fold((own, 0), |total, child| (total.0.saturating_add(child.0), total.1.max(child.1 + 1)))
    }
}
