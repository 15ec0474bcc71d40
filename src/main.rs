//! The page. It draws what the worker sends, in the terms of the `view` crate, and knows nothing of Kubernetes.

mod app;
mod engine;
mod glue;
mod icon;
mod playground;
mod results;
mod route;
mod storage;
mod terminal;
mod words;
mod workbench;

fn main() {
    yew::Renderer::<app::App>::new().render();
}
