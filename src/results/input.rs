//! A one-line form that acts on the cluster.

use crate::workbench::Workbench;
use view::{Input, Request};
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bench: Workbench,
    pub input: Input,
}

#[component]
pub fn InputForm(Props { bench, input }: &Props) -> Html {
    // A text area has the same `value` property as an input.
    let field = use_node_ref();
    // Set only when the engine's value changes, so that a tick of the clock keeps what is being typed.
    use_effect_with((field.clone(), input.clone()), |(field, input)| {
        if let Some(field) = field.cast::<HtmlInputElement>() {
            field.set_value(&input.value);
        }
    });
    let onsubmit = bench.callback({
        let (field, action) = (field.clone(), input.action.clone());
        move |bench, event: SubmitEvent| {
            event.prevent_default();
            let typed = field.cast::<HtmlInputElement>().map(|field| field.value()).unwrap_or_default();
            bench.send(Request::Act(action.clone().with_value(typed)));
        }
    });
    html! {
        <form class="input" {onsubmit}>
            <label>
                <span>{ &input.label }</span>
                <@{if input.multiline { "textarea" } else { "input" }}
                    ref={field}
                    placeholder={input.placeholder.clone()}
                    spellcheck="false"
                    autocapitalize="off"
                    autocomplete="off"
                />
            </label>
            <button class="button">{ &input.submit }</button>
        </form>
    }
}
