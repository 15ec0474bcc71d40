//! The worker with the terminal and the course, fetched when either is first used.

mod port;

fn main() {
    let mut tutor = tutor::Tutor::default();
    port::start(move |request| tutor.handle(request));
}
