//! The frame around every page: the masthead, the language and the theme.

use crate::icon::Icon;
use crate::playground::Playground;
use crate::route::{Route, is_embedded, use_route};
use crate::storage::Slot;
use crate::words::Words;
use crate::workbench::notice;
use gloo::utils::{document_element, window};
use serde::{Deserialize, Serialize};
use view::Language;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

const SETTINGS: Slot = Slot { key: "podlab.settings", version: 1 };

/// What is not chosen follows the browser.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Settings {
    korean: Option<bool>,
    dark: Option<bool>,
}

impl Settings {
    /// By the address, which is how a page that embeds podlab makes it match.
    fn asked_for() -> Self {
        let query = window().location().search().unwrap_or_default();
        let choice = |yes: &str, no: &str| (query.contains(yes) || query.contains(no)).then(|| query.contains(yes));
        Self { korean: choice("lang=ko", "lang=en"), dark: choice("theme=dark", "theme=light") }
    }

    fn korean(self) -> bool {
        self.korean.unwrap_or_else(|| window().navigator().language().is_some_and(|tag| tag.starts_with("ko")))
    }

    fn dark(self) -> bool {
        let system = || window().match_media("(prefers-color-scheme: dark)").ok().flatten();
        self.dark.unwrap_or_else(|| system().is_some_and(|query| query.matches()))
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The course's pages, if this build has them.
    pub course: Option<Html>,
}

#[component]
pub fn App(Props { course }: &Props) -> Html {
    let route = use_route();
    let settings = use_state(|| SETTINGS.load().unwrap_or_else(Settings::asked_for));
    // The words that arrived, and the language that they were fetched for.
    let loaded = use_state(|| None::<(Words, Language)>);

    let language = if settings.korean() { Language::Korean } else { Language::English };
    use_effect_with(language, {
        let loaded = loaded.setter();
        |&language| {
            spawn_local(async move {
                let words = Words::load(language).await.unwrap_or_else(Words::english);
                document_element().set_attribute("lang", &words.get("language.tag")).ok();
                loaded.set(Some((words, language)));
            });
        }
    });
    use_effect_with(settings.dark, |dark| {
        let theme = dark.map_or("", |dark| if dark { "dark" } else { "light" });
        document_element().set_attribute("data-theme", theme).ok();
    });

    let Some((words, wanted)) = &*loaded else { return Html::default() };
    let choose = |chosen: Settings| {
        let settings = settings.setter();
        Callback::from(move |_| {
            // A blocked storage is reported by autosave.
            SETTINGS.save(&chosen).ok();
            settings.set(chosen);
        })
    };
    let other_language = choose(Settings { korean: Some(!settings.korean()), ..*settings });
    let other_theme = choose(Settings { dark: Some(!settings.dark()), ..*settings });
    let (theme_icon, theme) = if settings.dark() { (Icon::SUN, "theme.light") } else { (Icon::MOON, "theme.dark") };
    let links = Route::MENU.iter().map(|(page, name)| {
        html! { <a href={page.href()} aria-current={(*page == route).then_some("page")}>{ words.get(name) }</a> }
    });

    html! {
        <ContextProvider<Words> context={words.clone()}>
            if !is_embedded() {
                <header class="masthead">
                    <h1><a class="brand" href="#/">{ "podlab" }</a></h1>
                    <nav>{ for links }</nav>
                    <a class="tool fidelity" href="docs/fidelity.html" target="_blank">{ words.get("fidelity") }</a>
                    <button class="tool" lang={words.get("language.other-tag")} onclick={other_language}>
                        { words.get("language.other") }
                    </button>
                    <span class="icon-only">{ theme_icon.button(words.get(theme), Some(other_theme)) }</span>
                </header>
            }
            if words.language != *wanted {
                { notice(words.get("fault.unreachable"), Vec::new()) }
            }
            { page(&route, words, course) }
        </ContextProvider<Words>>
    }
}

fn page(route: &Route, words: &Words, course: &Option<Html>) -> Html {
    match route {
        Route::Shared | Route::Exercises | Route::Drills | Route::Exam | Route::Demos => {
            course.clone().unwrap_or_else(|| {
                // At this address, `static/glue/boot.ts` loads the build that has the course.
                window().location().reload().ok();
                Html::default()
            })
        }
        Route::Playground => html! { <Playground /> },
        Route::NotFound => html! {
            <main class="prose">
                <h2>{ words.get("not-found") }</h2>
                <a href={Route::Playground.href()}>{ words.get("nav.playground") }</a>
            </main>
        },
    }
}
