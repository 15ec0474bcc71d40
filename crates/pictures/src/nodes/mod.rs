//! Nodes.

use view::Block;

use crate::kit::Canvas;

pub fn draw(canvas: &Canvas) -> Vec<Block> {
    session::panels::nodes(canvas)
}
