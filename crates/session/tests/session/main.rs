#![cfg(test)]

mod answers;
mod history;
mod locales;
mod page;
mod sums;
