//! The blocks that explanations are made of.

use super::control::{Chooser, TextField};
use super::drawing::Figure;
use super::input::InputForm;
use super::{Painter, spans_attribute, tone_mark, tone_name};
use crate::icon::Icon;
use view::{Block, Button, Cell, Section, Table};
use yew::prelude::*;

impl Painter {
    pub fn blocks(&self, blocks: &[Block]) -> Html {
        // A block is known by its place among those of its sort, so that a remark that comes and goes above a
        // drawing or a control does not make it anew.
        let mut seen = [0_u32; 6];
        let keyed = |block: &Block| {
            let sort = match block {
                Block::Drawing(_) => 1,
                Block::Row(_) => 2,
                Block::Section(_) => 3,
                Block::Choice(_) | Block::Slider(_) => 4,
                Block::Field(_) | Block::Input(_) => 5,
                _ => 0,
            };
            seen[sort] += 1;
            html! { <key={format!("{sort} {}", seen[sort])}>{ self.block(block) }</> }
        };
        blocks.iter().map(keyed).collect()
    }

    fn block(&self, block: &Block) -> Html {
        match block {
            Block::Paragraph(text) => html! { <p>{ self.sentence(text) }</p> },
            Block::Heading(text) => html! { <p class="heading">{ self.sentence(text) }</p> },
            Block::Callout { tone, text, span, buttons } => html! {
                <div class="callout" data-tone={tone_name(*tone)} data-spans={spans_attribute(span.as_slice())}>
                    { tone_mark(*tone) }
                    <p>{ self.sentence(text) }</p>
                    { self.buttons(buttons) }
                </div>
            },
            Block::Message { label, tone, text } => html! {
                <figure class="message" data-tone={tone_name(*tone)}>
                    <figcaption>{ label }</figcaption>
                    <samp lang="en">{ text }</samp>
                </figure>
            },
            Block::Table(table) => self.table(table),
            Block::Bars(bars) => self.bars(bars),
            Block::Sequence(sequence) => super::chart::sequence(sequence),
            Block::Buttons(buttons) => self.buttons(buttons),
            Block::Input(input) => html! { <InputForm bench={self.bench.clone()} input={input.clone()} /> },
            Block::Section(section) => self.section(section),
            Block::Drawing(drawing) => html! { <Figure painter={self.clone()} drawing={drawing.clone()} /> },
            Block::Choice(choice) | Block::Slider(choice) => html! {
                <Chooser bench={self.bench.clone()} choice={choice.clone()} slides={matches!(block, Block::Slider(_))} />
            },
            Block::Field(field) => html! { <TextField bench={self.bench.clone()} field={field.clone()} /> },
            Block::Row(blocks) => html! { <div class="row">{ self.blocks(blocks) }</div> },
        }
    }

    fn buttons(&self, buttons: &[Button]) -> Html {
        if buttons.is_empty() {
            return Html::default();
        }
        let buttons = buttons.iter().map(|Button { label, command }| {
            let command = command.clone();
            let onclick = self.bench.callback(move |bench, _| bench.run(&command));
            html! { <button class="button" {onclick}>{ label }</button> }
        });
        html! { <div class="buttons">{ for buttons }</div> }
    }

    fn section(&self, section: &Section) -> Html {
        let open = section.body.is_some();
        html! {
            <div class="section" role="group" aria-label={section.title.clone()}>
                <div class="section-head">
                    <button aria-expanded={open.to_string()} onclick={self.toggle(&section.id, !open)}>
                        <span class="chevron">{ Icon::CHEVRON.draw() }</span>{ &section.title }
                    </button>
                    { " " }
                    <p data-tone={tone_name(section.tone)}>{ self.sentence(&section.summary) }</p>
                </div>
                if let Some(body) = &section.body {
                    <div class="blocks section-body">{ self.blocks(body) }</div>
                }
            </div>
        }
    }

    fn table(&self, table: &Table) -> Html {
        html! {
            <div class="scroller" tabindex="0">
                <table>
                    if !table.head.is_empty() {
                        <thead><tr>{ for table.head.iter().map(|name| html! { <th scope="col">{ name }</th> }) }</tr></thead>
                    }
                    <tbody>
                        for row in &table.rows {
                            <tr>{ for row.iter().enumerate().map(|(column, cell)| self.cell(cell, column == 0)) }</tr>
                        }
                    </tbody>
                </table>
            </div>
        }
    }

    fn cell(&self, cell: &Cell, names_row: bool) -> Html {
        html! {
            <td role={names_row.then_some("rowheader")} class={cell.marked.then_some("marked")} data-tone={tone_name(cell.tone)}>
                { self.sentence(&cell.text) }
                if !cell.detail.is_empty() {
                    <small>{ self.sentence(&cell.detail) }</small>
                }
                { self.buttons(&cell.buttons) }
            </td>
        }
    }
}
