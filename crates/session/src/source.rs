//! The text, read into documents that keep their identity from one keystroke to the next.

use std::collections::BTreeMap;
use std::rc::Rc;

use api::{Key, Object};
use manifest::paste::{self, Assumed};
use manifest::{Document, ReadError};

use crate::apply::{Draft, key_of};

#[derive(Default)]
pub struct Source {
    pub files: Vec<Rc<str>>,
    pub items: Vec<Item>,
    /// What was done to read each file.
    pub repairs: Vec<(usize, Assumed)>,
    /// The first item that defines each object.
    positions: BTreeMap<Key, usize>,
}

pub struct Item {
    pub id: String,
    pub position: usize,
    pub file: usize,
    pub read: Result<Document, ReadError>,
}

impl Item {
    pub fn document(&self) -> Option<&Document> {
        self.read.as_ref().ok()
    }
}

pub(crate) fn id(key: &Key) -> String {
    format!("{}/{key}", key.kind.name())
}

impl Source {
    pub fn read(files: Vec<Rc<str>>) -> Self {
        let mut source = Self::default();
        for (file, text) in files.iter().enumerate() {
            let pasted = paste::read(text);
            source.repairs.extend(pasted.assumptions.into_iter().map(|assumed| (file, assumed)));
            for read in pasted.documents {
                let position = source.items.len();
                let key = read.as_ref().ok().and_then(|document| key_of(&document.value));
                let is_first = |key: &Key| {
                    !key.name.is_empty() && *source.positions.entry(key.clone()).or_insert(position) == position
                };
                let id = key.filter(is_first).map_or_else(|| format!("document-{position}"), |key| id(&key));
                source.items.push(Item { id, position, file, read });
            }
        }
        Self { files, ..source }
    }

    /// The editor's text, for there is only one.
    pub fn first(&self) -> &str {
        self.files.first().map_or("", |text| text)
    }

    pub fn text(&self, item: &Item) -> &str {
        self.files.get(item.file).map_or("", |text| text)
    }

    pub fn defining(&self, key: &Key) -> Option<&Item> {
        self.items.get(*self.positions.get(key)?)
    }

    pub fn is_broken(&self) -> bool {
        self.items.iter().any(|item| item.read.is_err())
    }

    /// The readable documents. If the rest is as it was in `previous`, what stood in the place of the broken ones
    /// stands in for them, so that a half-typed line does not change the answers around it.
    pub(crate) fn drafts(&self, previous: &[Draft]) -> Vec<Draft> {
        let draft = |item: &Item| {
            item.document().map(|document| Draft { id: item.id.clone(), body: document.value.clone(), stands_in: None })
        };
        let mut drafts: Vec<Draft> = self.items.iter().filter_map(draft).collect();
        let Some(broken) = self.items.iter().find(|item| item.read.is_err()) else { return drafts };
        let (above, below) = drafts.split_at(broken.position);
        let same =
            |(new, old): (&Draft, &Draft)| new.body["kind"] == old.body["kind"] && new.body.name() == old.body.name();
        let is_aligned =
            above.iter().zip(previous).all(same) && below.iter().rev().zip(previous.iter().rev()).all(same);
        let gap = previous
            .get(above.len()..previous.len().saturating_sub(below.len()))
            .filter(|_| is_aligned)
            .unwrap_or_default();
        let stand_ins = gap.iter().map(|old| Draft { stands_in: Some(broken.id.clone()), ..old.clone() });
        drafts.splice(broken.position..broken.position, stand_ins);
        drafts
    }
}
