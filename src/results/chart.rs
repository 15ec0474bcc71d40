//! Bars and the start-up sequence, in SVG. Each has its figures beside it as text.

use super::{Painter, spans_attribute};
use view::{Bar, Fill, Segment, Sequence, Step};
use yew::prelude::*;

/// Lengths are thousandths of a chart.
const FULL: u32 = 1000;

impl Painter {
    pub(super) fn bars(&self, bars: &[Bar]) -> Html {
        let rows = bars.iter().map(|bar| {
            let segments = stack(&bar.segments).map(|(start, length, segment)| {
                rectangle(segment, [percent(start), percent(0), percent(length), percent(FULL)])
            });
            html! {
                <div class="bar">
                    <span>{ self.sentence(&bar.label) }</span>
                    <svg aria-hidden="true">
                        <rect class="track" width={percent(bar.bound.map_or(FULL, u32::from))} height="100%" />
                        { for segments }
                        if let Some(bound) = bar.bound.map(u32::from) {
                            <line class="bound" x1={percent(bound)} x2={percent(bound)} y1="-25%" y2="125%" />
                        }
                    </svg>
                    <span class="bar-caption">{ self.sentence(&bar.caption) }</span>
                </div>
            }
        });
        html! { <div class="bars">{ for rows }</div> }
    }
}

pub fn sequence(sequence: &Sequence) -> Html {
    html! {
        <div class="scroller" tabindex="0">
            <table class="sequence">
                <thead>
                    <tr><td />{ for sequence.steps.iter().map(|name| html! { <th scope="col">{ name }</th> }) }</tr>
                </thead>
                <tbody>
                    for lane in &sequence.lanes {
                        <tr><th scope="row">{ &lane.label }</th>{ for lane.steps.iter().map(column) }</tr>
                    }
                </tbody>
            </table>
            <ul class="legend">
                for (fill, name) in &sequence.legend {
                    <li data-fill={fill_name(*fill)}>{ name }</li>
                }
            </ul>
        </div>
    }
}

fn column(step: &Step) -> Html {
    let segments = stack(&step.segments).map(|(start, length, segment)| {
        let top = FULL.saturating_sub(start + length);
        rectangle(segment, [percent(0), percent(top), percent(FULL), percent(length)])
    });
    html! {
        <td class={step.peak.is_some().then_some("peak")}>
            <svg aria-hidden="true">{ for segments }</svg>
            <code>{ &step.total }</code>
            if let Some(word) = &step.peak {
                { " " }<span class="badge" data-tone="Info">{ word }</span>
            }
        </td>
    }
}

/// Each segment with its start and length.
fn stack(segments: &[Segment]) -> impl Iterator<Item = (u32, u32, &Segment)> {
    segments.iter().scan(0, |end: &mut u32, segment| {
        let (start, length) = (*end, u32::from(segment.length));
        *end += length;
        Some((start, length, segment))
    })
}

fn rectangle(segment: &Segment, [x, y, width, height]: [String; 4]) -> Html {
    html! {
        <rect {x} {y} {width} {height} data-fill={fill_name(segment.fill)} data-spans={spans_attribute(&segment.spans)}>
            <title>{ &segment.label }</title>
        </rect>
    }
}

fn percent(thousandths: u32) -> String {
    format!("{}.{}%", thousandths / 10, thousandths % 10)
}

fn fill_name(fill: Fill) -> &'static str {
    match fill {
        Fill::Used => "used",
        Fill::Asked => "asked",
        Fill::Refused => "refused",
        Fill::App => "app",
        Fill::Init => "init",
        Fill::Sidecar => "sidecar",
        Fill::Overhead => "overhead",
    }
}
