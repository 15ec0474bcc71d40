//! The page's own strings, from `static/locales`. English is built in, and Korean is fetched when it is chosen.

use crate::glue::fetch_asset;
use js_sys::{JSON, Reflect};
use std::rc::Rc;
use view::{Language, Request};
use wasm_bindgen::JsValue;
use yew::prelude::*;

#[derive(Clone)]
pub struct Words {
    pub language: Language,
    page: JsValue,
    /// The engine's messages, which the page only passes on.
    engine: Option<Rc<str>>,
}

impl Words {
    pub fn english() -> Self {
        let page = JSON::parse(include_str!("../static/locales/en.json")).unwrap_or_default();
        Self { language: Language::English, page, engine: None }
    }

    pub async fn load(language: Language) -> Option<Self> {
        match language {
            Language::English => Some(Self::english()),
            Language::Korean => {
                let page = JSON::parse(&fetch_asset("locales/ko.json").await?).ok()?;
                Some(Self { language, page, engine: Some(fetch_asset("ko.ftl").await?.into()) })
            }
        }
    }

    pub fn get(&self, key: &str) -> AttrValue {
        self.raw(key).as_string().unwrap_or_else(|| key.to_owned()).into()
    }

    /// The string, with `value` in place of its `{}`.
    pub fn with(&self, key: &str, value: &str) -> AttrValue {
        self.get(key).replace("{}", value).into()
    }

    pub fn raw(&self, key: &str) -> JsValue {
        Reflect::get(&self.page, &key.into()).unwrap_or_default()
    }

    /// Makes the engine speak the same language.
    pub fn request(&self) -> Request {
        Request::SetLanguage { language: self.language, messages: self.engine.as_deref().map(str::to_owned) }
    }
}

impl PartialEq for Words {
    fn eq(&self, other: &Self) -> bool {
        self.language == other.language
    }
}

#[hook]
pub fn use_words() -> Words {
    use_context().unwrap_or_else(Words::english)
}
