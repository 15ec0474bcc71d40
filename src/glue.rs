//! The TypeScript in `static/glue`, and the ways in which values cross over to it.

use js_sys::Promise;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Element;

#[wasm_bindgen(raw_module = "./glue.js")]
extern "C" {
    fn asset(path: &str) -> String;

    pub fn download(name: &str, text: &str);

    pub fn draw(svg: &Element, shapes: JsValue) -> Promise;

    /// Calling the result ends it.
    #[wasm_bindgen(js_name = watchRoom)]
    pub fn watch_room(pane: &Element, resized: &JsValue) -> js_sys::Function;

    /// Without a `Work`, it shares exercises only.
    #[wasm_bindgen(js_name = showShareDialog)]
    pub fn show_share_dialog(work: JsValue, outlook: JsValue) -> Promise;
    /// Resolves to the JSON of what the address holds, or of why it cannot be read.
    #[wasm_bindgen(js_name = readSharedAddress)]
    pub fn read_shared_address() -> Promise;
    /// Resolves to the reason, if the file is not opened.
    #[wasm_bindgen(js_name = openSharedFile)]
    pub fn open_shared_file(text: &str) -> Promise;

    pub type Port;
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str) -> Port;
    #[wasm_bindgen(method)]
    pub fn call(this: &Port, request: &[u8], limit_millis: u32) -> Promise;
    #[wasm_bindgen(method, getter, js_name = isReady)]
    pub fn is_ready(this: &Port) -> bool;
    #[wasm_bindgen(method)]
    pub fn close(this: &Port);

    #[derive(Clone)]
    pub type ManifestEditor;
    #[wasm_bindgen(constructor)]
    pub fn new(
        parent: &Element,
        text: &str,
        changed: &JsValue,
        complete: &JsValue,
        hover: &JsValue,
        fix: &JsValue,
    ) -> ManifestEditor;
    #[wasm_bindgen(method, js_name = setWords)]
    pub fn set_words(this: &ManifestEditor, label: &str, hint: &str, phrases: &JsValue);
    #[wasm_bindgen(method, js_name = setText)]
    pub fn set_text(this: &ManifestEditor, text: &str);
    #[wasm_bindgen(method)]
    pub fn edit(this: &ManifestEditor, edits: JsValue);
    #[wasm_bindgen(method)]
    pub fn annotate(this: &ManifestEditor, diagnostics: JsValue, notes: JsValue);
    #[wasm_bindgen(method)]
    pub fn destroy(this: &ManifestEditor);

    /// Resolves to an [`OpenFile`].
    #[wasm_bindgen(js_name = openFileEditor)]
    pub fn open_file_editor(parent: &Element, text: &str, vim: bool, closed: JsValue) -> Promise;
}

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type OpenFile;
    #[wasm_bindgen(method)]
    pub fn write(this: &OpenFile);
    #[wasm_bindgen(method)]
    pub fn quit(this: &OpenFile);
    #[wasm_bindgen(method)]
    pub fn destroy(this: &OpenFile);
}

pub fn to_js<T: Serialize + ?Sized>(value: &T) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_default()
}

/// The text of one of the site's own files.
pub async fn fetch_asset(path: &str) -> Option<String> {
    let response = JsFuture::from(gloo::utils::window().fetch_with_str(&asset(path))).await.ok()?;
    let response = Some(response.unchecked_into::<web_sys::Response>()).filter(web_sys::Response::ok)?;
    JsFuture::from(response.text().ok()?).await.ok()?.as_string()
}
