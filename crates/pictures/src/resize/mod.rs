//! Resize.

use view::Block;

use crate::kit::Canvas;

pub fn draw(_canvas: &Canvas) -> Vec<Block> {
    Vec::new()
}
