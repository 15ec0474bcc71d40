//! The worker that gives the first answer. It has no terminal, which keeps it small.

mod port;

fn main() {
    port::start(session::Worker::new(None));
}
