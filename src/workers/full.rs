//! The worker with the terminal, the pictures and the course. It takes over from the lean one.

#[path = "../allocator.rs"]
mod allocator;
mod port;
mod rollout;
mod trial;

fn main() {
    let mut tutor = tutor::Tutor::default();
    port::start(move |request| tutor.handle(request));
}
