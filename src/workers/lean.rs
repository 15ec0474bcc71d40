//! The worker that gives the first answer. It has no terminal, which keeps it small.

mod port;

fn main() {
    let mut worker = session::Worker::new(None);
    port::start(move |request| worker.handle(request));
}
