//! The line between two panes, moved by pointer or by arrow keys.

use crate::words::use_words;
use web_sys::HtmlElement;
use yew::prelude::*;

const KEY_STEP: i32 = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Axis {
    /// Between the editor and the results.
    Across,
    /// Above the terminal.
    Down,
    /// The same line while a panel is showing, which needs more room.
    AbovePanel,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub axis: Axis,
}

/// Sets a CSS variable on its parent: the percentage of it that lies before the line.
#[component]
pub fn Splitter(&Props { axis }: &Props) -> Html {
    let (variable, orientation, label, start) = match axis {
        Axis::Across => ("--across", "vertical", "split.across", 42),
        Axis::Down => ("--down", "horizontal", "split.down", 70),
        Axis::AbovePanel => ("--above-panel", "horizontal", "split.down", 40),
    };
    let words = use_words();
    let line = use_node_ref();
    let percent = use_state(|| start);
    let parent = {
        let line = line.clone();
        move || Some(wasm_bindgen::JsCast::unchecked_into::<HtmlElement>(line.get()?.parent_element()?))
    };
    // A page's styles may have chosen another place to start.
    use_effect_with((), {
        let (parent, percent) = (parent.clone(), percent.setter());
        move |()| {
            let style = parent().and_then(|parent| gloo::utils::window().get_computed_style(&parent).ok()?);
            let chosen =
                style.and_then(|style| style.get_property_value(variable).ok()?.strip_suffix('%')?.parse().ok());
            percent.set(chosen.unwrap_or(start));
        }
    });
    use_effect_with(*percent, {
        let parent = parent.clone();
        move |percent| drop(parent().map(|parent| parent.style().set_property(variable, &format!("{percent}%"))))
    });
    let current = *percent;
    let set = Callback::from(move |wanted: i32| percent.set(wanted.clamp(15, 85)));

    let onpointerdown = |event: PointerEvent| {
        event.prevent_default();
        event.target_unchecked_into::<HtmlElement>().set_pointer_capture(event.pointer_id()).ok();
    };
    let drag = set.clone();
    let onpointermove = move |event: PointerEvent| {
        let dragging = event.target_unchecked_into::<HtmlElement>().has_pointer_capture(event.pointer_id());
        let Some(area) = parent().filter(|_| dragging).map(|area| area.get_bounding_client_rect()) else { return };
        let share = match axis {
            Axis::Across => (f64::from(event.client_x()) - area.left()) / area.width(),
            Axis::Down | Axis::AbovePanel => (f64::from(event.client_y()) - area.top()) / area.height(),
        };
        drag.emit((share * 100.0).round() as i32);
    };
    let onkeydown = move |event: KeyboardEvent| match event.key().as_str() {
        "ArrowLeft" | "ArrowUp" => set.emit(current - KEY_STEP),
        "ArrowRight" | "ArrowDown" => set.emit(current + KEY_STEP),
        _ => {}
    };
    html! {
        <div
            ref={line}
            class="splitter"
            role="separator"
            tabindex="0"
            aria-label={words.get(label)}
            aria-orientation={orientation}
            aria-valuenow={current.to_string()}
            {onpointerdown}
            {onpointermove}
            {onkeydown}
        />
    }
}
