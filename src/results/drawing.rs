//! A drawing's frame and its text equivalent. `static/glue/drawing.ts` fills in the shapes.

use super::Painter;
use crate::glue::{draw, to_js};
use view::Drawing;
use web_sys::Element;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub painter: Painter,
    pub drawing: Drawing,
}

#[component]
pub fn Figure(Props { painter, drawing }: &Props) -> Html {
    let svg = use_node_ref();
    let (frame, shapes) = (svg.clone(), to_js(&drawing.shapes));
    use_effect(move || drop(frame.cast::<Element>().map(|frame| draw(&frame, shapes))));
    let commands: Vec<_> = drawing.shapes.iter().map(|shape| shape.command.clone()).collect();
    let onclick = painter.bench.callback(move |bench, event: MouseEvent| {
        let place = event.target_unchecked_into::<Element>().get_attribute("data-command");
        if let Some(Some(command)) = place.and_then(|place| commands.get(place.parse::<usize>().ok()?)) {
            bench.run(command);
        }
    });
    // In thousandths of the type's size, which is 13.5 units.
    let width = i64::from(drawing.width) * 2000 / 27;
    html! {
        <div class="drawing">
            <svg
                ref={svg}
                role="group"
                aria-label={drawing.label.clone()}
                width={format!("{}.{:03}em", width / 1000, width % 1000)}
                viewBox={format!("0 0 {} {}", drawing.width, drawing.height)}
                {onclick}
            />
            if !drawing.text.is_empty() {
                <details>
                    <summary>{ painter.words.get("picture.text") }</summary>
                    <div class="blocks">{ painter.blocks(&drawing.text) }</div>
                </details>
            }
        </div>
    }
}
