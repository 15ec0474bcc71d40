//! One running worker.

use crate::glue::Port;
use js_sys::Uint8Array;
use view::{Reply, Request};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;

/// A worker that is silent for this long is taken to hang.
pub const ANSWER_LIMIT_SECONDS: u32 = 15;

#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    /// Small, for the first answers. It has no terminal or pictures, and only the code that common manifests need.
    Lean,
    Full,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    /// The worker's files could not be fetched.
    Unreachable,
    Crashed,
    Hung,
}

pub struct Worker {
    pub build: Build,
    port: Port,
}

impl Worker {
    pub fn start(build: Build) -> Self {
        Self { build, port: Port::new(if build == Build::Lean { "lean-worker" } else { "full-worker" }) }
    }

    pub fn is_ready(&self) -> bool {
        self.port.is_ready()
    }

    pub async fn call(&self, request: &Request) -> Result<Vec<Reply>, Fault> {
        match JsFuture::from(self.port.call(&view::encode(request), ANSWER_LIMIT_SECONDS * 1000)).await {
            Ok(bytes) => view::decode(&bytes.unchecked_into::<Uint8Array>().to_vec()).ok_or(Fault::Crashed),
            Err(cause) if cause == "unreachable" => Err(Fault::Unreachable),
            Err(cause) if cause == "hung" => Err(Fault::Hung),
            Err(_) => Err(Fault::Crashed),
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.port.close();
    }
}
