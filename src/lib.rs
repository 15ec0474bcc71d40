//! The page. It draws what the worker sends, in the terms of the `view` crate, and knows nothing of Kubernetes.

mod allocator;
mod app;
mod engine;
mod glue;
mod icon;
mod playground;
mod results;
mod route;
mod share;
mod storage;
mod study;
mod terminal;
mod words;
mod workbench;

/// The playground alone, which is the first download.
pub fn start_playground() {
    start(None);
}

pub fn start_with_course() {
    start(Some(yew::html! { <study::Study /> }));
}

fn start(course: Option<yew::Html>) {
    yew::Renderer::<app::App>::with_props(app::Props { course }).render();
}
