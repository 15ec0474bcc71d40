//! The worker with the terminal, fetched when that is first used.

mod port;

fn main() {
    port::start(session::Worker::new(Some(podlab_console::new)));
}
