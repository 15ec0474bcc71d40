//! The nesting of one document, from its indentation and brackets alone, so that it works on unfinished text.

use api::Kind;
use api::schema::{self, Field, Type};
use manifest::tokens::{Kind as Token, tokens};
use manifest::{Path, Span, Step};

/// A key, a dash or an opening bracket.
#[derive(Clone, Copy)]
pub(crate) struct Item<'a> {
    /// "" for a dash or a bracket.
    pub name: &'a str,
    /// The first token of a key's value, or "".
    pub value: &'a str,
    pub token: manifest::tokens::Token,
    parent: Option<usize>,
    /// Its place in a list, for a dash. For `[`, the commas seen so far.
    index: Option<usize>,
}

pub(crate) struct Outline<'a> {
    pub items: Vec<Item<'a>>,
}

/// The lines around an offset, up to a separator or fence on either side.
pub(crate) fn document_at(text: &str, offset: usize) -> Span {
    let (mut start, mut end) = (0, 0);
    for line in text.split_inclusive('\n') {
        let divides = ["---", "```"].iter().any(|mark| line.trim_start().starts_with(mark));
        match (divides, end + line.len() <= offset) {
            (true, true) => start = end + line.len(),
            (true, false) => break,
            _ => {}
        }
        end += line.len();
    }
    Span::new(start, end)
}

impl<'a> Outline<'a> {
    pub fn new(text: &'a str) -> Self {
        let (mut items, mut open) = (Vec::<Item>::new(), Vec::<usize>::new());
        for token in tokens(text) {
            let word = token.span.of(text).trim_matches(['"', '\'']);
            let mut index = (token.kind == Token::Dash || word == "[").then_some(0);
            while let Some(last) = open.last().map(|at| items[*at]) {
                let (last_kind, last_column) = (last.token.kind, last.token.column);
                let ends = match token.kind {
                    Token::Key | Token::Comma | Token::Close if token.in_flow => last_kind != Token::Open,
                    Token::Key => last_column >= token.column,
                    Token::Dash => {
                        last_column > token.column || (last_column == token.column && last_kind == Token::Dash)
                    }
                    _ => false,
                };
                if !ends {
                    break;
                }
                if last_kind == Token::Dash && last_column == token.column {
                    index = index.and(last.index).map(|previous| previous + 1);
                }
                open.pop();
            }
            match (token.kind, open.last().map(|at| &mut items[*at])) {
                (Token::Key | Token::Dash | Token::Open, _) => {
                    let name = if token.kind == Token::Key { word } else { "" };
                    items.push(Item { name, value: "", token, parent: open.last().copied(), index });
                    open.push(items.len() - 1);
                }
                (Token::Close, _) if token.in_flow => _ = open.pop(),
                (Token::Comma, Some(bracket)) => bracket.index = bracket.index.map(|commas| commas + 1),
                (Token::Plain | Token::Quoted, Some(key)) if key.value.is_empty() => key.value = word,
                _ => {}
            }
        }
        Self { items }
    }

    /// The item itself and then each that holds it.
    fn lineage(&self, item: &'a Item<'a>) -> impl Iterator<Item = &Item<'a>> {
        std::iter::successors(Some(item), |item| self.items.get(item.parent?))
    }

    /// The nearest key above an item.
    pub fn holder(&'a self, item: &'a Item<'a>) -> Option<&'a Item<'a>> {
        self.lineage(item).skip(1).find(|above| above.token.kind == Token::Key)
    }

    pub fn siblings(&self, item: &Item) -> impl Iterator<Item = &Item<'a>> {
        let parent = item.parent;
        self.items.iter().filter(move |other| other.parent == parent)
    }

    /// What a sibling of `item` states, such as its `kind`.
    pub fn stated(&self, item: &Item, name: &str) -> &'a str {
        self.siblings(item).find(|sibling| sibling.name == name).map_or("", |sibling| sibling.value)
    }

    /// Where a key stands in its object.
    pub fn place(&'a self, key: &'a Item<'a>) -> Option<Place> {
        let mut lineage: Vec<_> =
            self.lineage(key).filter(|item| item.token.kind == Token::Key || item.index.is_some()).collect();
        lineage.reverse();
        if lineage.len() > 2 && lineage[0].name == "items" {
            lineage.drain(..2);
        }
        let (top, (_, parents)) = (lineage.first()?, lineage.split_last()?);
        let parent: Path = parents
            .iter()
            .map(|item| item.index.map_or(Step::Field(item.name.into()), Step::Index))
            .collect::<Vec<_>>()
            .into();
        let root = match self.stated(top, "kind") {
            "" => self.fragment_type(top)?,
            kind => schema::find(self.stated(top, "apiVersion"), kind).or_else(|| schema::of(Kind::named(kind)?))?,
        };
        let owner = root.at(&parent)?;
        Some(Place { owner, field: owner.item().field(key.name), parent })
    }

    /// Text without a kind is part of a pod, or of a Deployment if it has a template.
    fn fragment_type(&self, top: &Item) -> Option<Type> {
        let has_template = self.items.iter().any(|item| item.name == "template");
        let object = schema::of(if has_template { Kind::DEPLOYMENT } else { Kind::POD })?;
        let container = schema::of(Kind::POD)?.at(&Path::new("spec.containers"))?.item();
        let fits = |ty: &Type| self.siblings(top).any(|key| ty.field(key.name).is_some());
        Some(
            [object, container, object.member("spec")?, container.member("resources")?]
                .into_iter()
                .find(fits)
                .unwrap_or(object),
        )
    }
}

pub(crate) struct Place {
    pub parent: Path,
    /// The type at `parent`, which is a list if the key still lacks its dash.
    pub owner: Type,
    pub field: Option<&'static Field>,
}
