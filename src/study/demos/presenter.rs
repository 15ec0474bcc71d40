//! One demo: its slides with a bar of controls, or the whole workbench when the instructor improvises.

use super::deck::{Place, forget_improvisation, use_deck};
use super::fit::{room, use_window_size};
use super::keys::{Move, use_keys};
use super::{Setting, dead_end, slides};
use crate::icon::Icon;
use crate::share;
use crate::study::{loading, meter};
use crate::words::{Words, use_words};
use crate::workbench::{self, Workbench};
use course::demo::Slide;
use gloo::utils::{document, document_element, window};
use std::cell::Cell;
use std::rc::Rc;
use view::Request;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub setting: Setting,
    pub file: AttrValue,
}

#[component]
pub(super) fn Presenter(Props { setting, file }: &Props) -> Html {
    let words = use_words();
    let (bench, shown) = use_deck(setting, file);
    let place = setting.place;
    use_window_size();
    use_effect_with((bench.clone(), room(), place.improvising), |(bench, room, improvising)| {
        if !improvising {
            bench.send(Request::SetRoom(*room));
        }
    });

    let last = shown.slide.as_ref().and_then(|slide| slide.as_ref().ok()).map_or(usize::MAX, |slide| slide.last);
    // The address follows a key a moment later, and the next key may come sooner.
    let aimed_at = use_memo(place, |place| Cell::new(place.slide));
    let moved = {
        let setting = setting.clone();
        use_callback((place, last), move |wanted, (_, last)| go(&setting, &aimed_at, *last, wanted))
    };
    use_keys((!place.improvising).then(|| moved.clone()));

    let slide = match &shown.slide {
        None => return html! { <>{ workbench::trouble(&bench, &words) }{ loading(&words) }</> },
        Some(Err(why)) => return dead_end(&words, words.prose(why)),
        Some(Ok(slide)) => slide,
    };
    match (place.improvising, shown.place == Some(place)) {
        (true, true) => improvisation(setting, &words, &bench, slide),
        (true, false) => loading(&words),
        (false, has_arrived) => html! {
            <>
                { workbench::trouble(&bench, &words) }
                <main class="presenter" aria-label={words.prose(&slide.title)} aria-busy={(!has_arrived).to_string()}>
                    { slides::draw(setting, &words, slide, shown.is_drawable.then_some(&bench)) }
                    { controls(&words, &bench, slide, &moved, has_arrived) }
                </main>
            </>
        },
    }
}

fn go(setting: &Setting, aimed_at: &Rc<Cell<usize>>, last: usize, wanted: Move) {
    let (location, now) = (window().location(), aimed_at.get().min(last));
    let slide = match wanted {
        Move::Next => now.saturating_add(1).min(last),
        Move::Back => now.saturating_sub(1),
        Move::First => 0,
        Move::Last => last,
        Move::Improvise => {
            forget_improvisation(&setting.store);
            return drop(location.set_hash(&Place { slide: now, improvising: true }.href(&setting.id)));
        }
        Move::FullScreen if document().fullscreen_element().is_some() => return document().exit_fullscreen(),
        Move::FullScreen => return drop(document_element().request_fullscreen()),
    };
    aimed_at.set(slide);
    // Replaced, so that the browser's Back leaves the demo in one step.
    location.replace(&Place { slide, improvising: false }.href(&setting.id)).ok();
}

fn controls(words: &Words, bench: &Workbench, slide: &Slide, moved: &Callback<Move>, has_arrived: bool) -> Html {
    let button = |icon: Icon, label, wanted| icon.button(words.say(label), Some(moved.reform(move |_| wanted)));
    let is_question = slide.number % 2 == 1 && slide.number < slide.last;
    let steps = slide.last / 2;
    let progress = words.fill("demo.progress", &[&slide.number.div_ceil(2).min(steps), &steps]);
    html! {
        <footer class="presenter-bar">
            <span class="presenter-title">{ words.prose(&slide.title) }</span>
            { meter(slide.number, slide.last, progress) }
            <span class="presenter-tools">
                { button(Icon::PLAY, "demo.improvise", Move::Improvise) }
                <span inert={!has_arrived}>{ share::button(bench, words) }</span>
                if document().fullscreen_enabled() {
                    <span class="icon-only">{ button(Icon::ENLARGE, "demo.full-screen", Move::FullScreen) }</span>
                }
            </span>
            <button class="button" aria-disabled={(slide.number == 0).to_string()} onclick={moved.reform(|_| Move::Back)}>
                { words.say("demo.back") }
            </button>
            <button class="button primary" aria-disabled={(slide.number == slide.last).to_string()} onclick={moved.reform(|_| Move::Next)}>
                { words.say(if is_question { "demo.reveal" } else { "demo.next" }) }
            </button>
        </footer>
    }
}

fn improvisation(setting: &Setting, words: &Words, bench: &Workbench, slide: &Slide) -> Html {
    let back = Place { improvising: false, ..setting.place }.href(&setting.id);
    html! {
        <>
            <aside class="notice improvising" data-tone="Info">
                <p>{ words.fill("demo.improvising", &[&words.prose(&slide.title)]) }</p>
                <a class="button primary" href={back}>{ words.say("demo.return") }</a>
            </aside>
            { workbench::layout(bench, words, share::button(bench, words), Html::default()) }
        </>
    }
}
