#![cfg(test)]

mod load;
mod locales;
mod nodes;
mod pane;
mod refresh;
mod resize;
mod secret;
mod sizing;
