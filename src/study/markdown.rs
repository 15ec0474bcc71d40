//! Draws a stranger's Markdown. Only the elements named here are made, and HTML in it stays text.

use super::listing::{manifest, script};
use crate::icon::Icon;
use crate::words::{Words, use_words};
use course::Prose;
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag};
use yew::prelude::*;

/// Markup that is nested deeper is drawn as its text alone.
const DEEPEST: usize = 24;

/// A fenced block that can be run.
#[derive(Clone, Debug, PartialEq)]
pub enum Example {
    Manifest(String),
    Script(String),
}

impl Example {
    fn of(kind: &CodeBlockKind, text: String) -> Option<Self> {
        match kind {
            CodeBlockKind::Fenced(language) if &**language == "yaml" => Some(Self::Manifest(text)),
            CodeBlockKind::Fenced(language) if &**language == "sh" => Some(Self::Script(text)),
            _ => None,
        }
    }

    pub fn first(markdown: &str) -> Option<Self> {
        let mut events = Parser::new(markdown);
        let kind =
            events.find_map(|event| if let Event::Start(Tag::CodeBlock(kind)) = event { Some(kind) } else { None })?;
        Self::of(&kind, code_text(&mut events))
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: AttrValue,
    /// Gives each example a button.
    #[prop_or_default]
    pub run: Option<Callback<Example>>,
}

pub fn markdown(words: &Words, prose: &Prose) -> Html {
    html! { <Markdown text={words.prose(prose)} /> }
}

#[component]
pub fn Markdown(Props { text, run }: &Props) -> Html {
    let words = use_words();
    let mut events = Parser::new_ext(text, Options::ENABLE_TABLES);
    let (mut open, mut children, mut too_deep) = (Vec::new(), Vec::new(), 0);
    while let Some(event) = events.next() {
        match event {
            Event::Start(Tag::CodeBlock(kind)) => {
                children.push(code_block(&words, &kind, code_text(&mut events), run.as_ref()))
            }
            Event::Start(_) if open.len() == DEEPEST => too_deep += 1,
            Event::Start(tag) => open.push((tag, std::mem::take(&mut children))),
            Event::End(_) if too_deep > 0 => too_deep -= 1,
            Event::End(_) => {
                let Some((tag, siblings)) = open.pop() else { continue };
                let inside = std::mem::replace(&mut children, siblings);
                children.push(element(&tag, inside.into_iter().collect()));
            }
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                children.push(Html::from(text.to_string()))
            }
            Event::Code(text) => children.push(html! { <code>{ text.to_string() }</code> }),
            Event::SoftBreak => children.push(Html::from(" ")),
            Event::HardBreak => children.push(html! { <br /> }),
            _ => {}
        }
    }
    html! { <div class="markdown">{ for children }</div> }
}

/// Takes the events of a code block, up to and with its end.
fn code_text(events: &mut Parser) -> String {
    events.map_while(|event| if let Event::Text(text) = event { Some(text.to_string()) } else { None }).collect()
}

fn element(tag: &Tag, inside: Html) -> Html {
    let name = match tag {
        Tag::Link { dest_url, .. } if dest_url.starts_with("https://") => {
            return html! { <a href={dest_url.to_string()} target="_blank" rel="noopener noreferrer">{ inside }</a> };
        }
        Tag::List(Some(start)) => return html! { <ol start={start.to_string()}>{ inside }</ol> },
        Tag::List(None) => "ul",
        Tag::Item => "li",
        Tag::Paragraph | Tag::HtmlBlock => "p",
        Tag::Heading { level: HeadingLevel::H1, .. } => "h2",
        Tag::Heading { .. } => "h3",
        Tag::BlockQuote(_) => "blockquote",
        Tag::Table(_) => return html! { <table tabindex="0">{ inside }</table> },
        Tag::TableHead | Tag::TableRow => "tr",
        Tag::TableCell => "td",
        Tag::Emphasis => "em",
        Tag::Strong => "strong",
        _ => return inside,
    };
    html! { <@{name}>{ inside }</@> }
}

fn code_block(words: &Words, kind: &CodeBlockKind, text: String, run: Option<&Callback<Example>>) -> Html {
    let example = Example::of(kind, text.clone());
    let listing = if matches!(example, Some(Example::Manifest(_))) { manifest(&text, None) } else { script(&text) };
    let Some((run, example)) = run.zip(example) else { return listing };
    let onclick = run.reform(move |_: MouseEvent| example.clone());
    html! {
        <div class="example">
            { listing }
            <button class="button" {onclick}>{ Icon::PLAY.draw() }{ words.say("run") }</button>
        </div>
    }
}
