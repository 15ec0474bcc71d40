//! What a cluster hides, drawn from its facts as plain shapes.
//!
//! A picture is a function from a `kit::Canvas` to blocks, with its words in `locales/NAME`. It decides no rule of
//! Kubernetes: it shows what the cluster recorded.

#[macro_use]
extern crate session;

mod kit;
mod load;
mod nodes;
mod refresh;
mod resize;
mod secret;
mod sizing;

pub use kit::text::width as text_width;

use session::{Illustrator, Scene, Session};
use view::{Block, Language, Panel, Room};

pub const ILLUSTRATOR: Illustrator = Illustrator { messages, draw };

fn draw(panel: Panel, scene: &Scene, session: &Session, room: Room) -> Vec<Block> {
    let canvas = kit::Canvas::new(scene, session, room);
    match panel {
        Panel::Nodes => nodes::draw(&canvas),
        Panel::Load => load::draw(&canvas),
        Panel::Refresh => refresh::draw(&canvas),
        Panel::Resize => resize::draw(&canvas),
        Panel::Secret => secret::draw(&canvas),
        Panel::Sizing => sizing::draw(&canvas),
        Panel::Events | Panel::Timeline => Vec::new(),
    }
}

fn messages(language: Language) -> String {
    macro_rules! locales {
        ($($name:literal),*) => {
            match language {
                Language::English => concat!($(include_str!(concat!("../locales/", $name, "/en.ftl")), "\n"),*),
                Language::Korean => concat!($(include_str!(concat!("../locales/", $name, "/ko.ftl")), "\n"),*),
            }
        };
    }
    locales!("kit", "load", "nodes", "refresh", "resize", "secret", "sizing").to_owned()
}
