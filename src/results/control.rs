//! The menus, sliders and fields of pictures. A menu and a text area have the same `value` property as an input.

use crate::workbench::Workbench;
use view::{Choice, Field, Request};
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ChooserProps {
    pub bench: Workbench,
    pub choice: Choice,
    pub slides: bool,
}

#[component]
pub fn Chooser(ChooserProps { bench, choice, slides }: &ChooserProps) -> Html {
    let control = use_node_ref();
    // Where the reader holds it, which a tick of the clock must not change.
    let held = use_state(|| None);
    use_effect_with((choice.chosen, choice.options.get(choice.chosen as usize).cloned(), *slides), {
        let (control, held) = (control.clone(), held.setter());
        move |(chosen, ..)| {
            held.set(None);
            if let Some(control) = control.cast::<HtmlInputElement>() {
                control.set_value(&chosen.to_string());
            }
        }
    });
    let place = |event: &Event| event.target_unchecked_into::<HtmlInputElement>().value().parse::<usize>().ok();
    let options = choice.options.clone();
    let onchange = bench.callback(move |bench, event: Event| {
        if let Some(option) = place(&event).and_then(|place| options.get(place)) {
            bench.run(&option.command);
        }
    });
    let shown = choice.options.get(held.unwrap_or(choice.chosen as usize)).map(|option| option.label.clone());
    let oninput = move |event: InputEvent| held.set(place(&event));
    let last = choice.options.len().saturating_sub(1).to_string();
    html! {
        <label class="control">
            <span>{ &choice.label }</span>
            if *slides {
                <input ref={control} type="range" max={last} aria-valuetext={shown.clone()} {oninput} {onchange} />
                <code aria-hidden="true">{ shown }</code>
            } else {
                <select ref={control} {onchange}>
                    for (place, option) in choice.options.iter().enumerate() {
                        <option value={place.to_string()}>{ &option.label }</option>
                    }
                </select>
            }
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct FieldProps {
    pub bench: Workbench,
    pub field: Field,
}

#[component]
pub fn TextField(FieldProps { bench, field }: &FieldProps) -> Html {
    let control = use_node_ref();
    // While the reader types, the engine's value is some keystrokes behind.
    use_effect_with((control.clone(), field.clone()), |(control, field)| {
        let control = control.cast::<HtmlInputElement>().filter(|control| control.matches(":focus") != Ok(true));
        if let Some(control) = control {
            control.set_value(&field.value);
        }
    });
    let id = field.id.clone();
    let oninput = bench.callback(move |bench, event: InputEvent| {
        let value = event.target_unchecked_into::<HtmlInputElement>().value();
        bench.send(Request::Choose { id: id.clone(), value });
    });
    html! {
        <label class="control">
            <span>{ &field.label }</span>
            <@{if field.multiline { "textarea" } else { "input" }}
                ref={control}
                placeholder={field.placeholder.clone()}
                size={field.placeholder.chars().count().max(10).to_string()}
                spellcheck="false"
                autocapitalize="off"
                autocomplete="off"
                {oninput}
            />
        </label>
    }
}
