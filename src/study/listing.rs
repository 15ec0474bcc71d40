//! Scripts and manifests that are read and not edited.

use yew::prelude::*;

/// Lines. Comparing takes quadratic time at worst.
const MOST_COMPARED: usize = 1000;

pub fn script(text: &str) -> Html {
    html! { <pre class="listing" tabindex="0">{ text.trim_end() }</pre> }
}

/// YAML with its keys coloured, and its lines marked where they are not in `before`.
pub fn manifest(text: &str, before: Option<&str>) -> Html {
    let before: Vec<&str> =
        before.filter(|before| before.lines().count() <= MOST_COMPARED).unwrap_or_default().lines().collect();
    let after: Vec<&str> = text.trim_end().lines().collect();
    let mut is_new = vec![!before.is_empty(); after.len()];
    for step in
        similar::capture_diff_slices(similar::Algorithm::Myers, &before, &after[..after.len().min(MOST_COMPARED)])
    {
        if step.tag() == similar::DiffTag::Equal {
            is_new[step.new_range()].fill(false);
        }
    }
    let lines = after.iter().copied().zip(is_new).map(|(line, is_new)| {
        let (indent, rest) = line.split_at(line.len() - line.trim_start_matches([' ', '-']).len());
        let key = rest
            .split_once(':')
            .filter(|(key, value)| !key.contains(' ') && (value.is_empty() || value.starts_with(' ')));
        html! {
            <span class={is_new.then_some("changed")}>
                if let Some((key, value)) = key {
                    { indent }<span class="yaml-key">{ key }</span>{ ":" }{ value }
                } else {
                    { line }
                }
                { "\n" }
            </span>
        }
    });
    html! { <pre class="listing" tabindex="0">{ for lines }</pre> }
}
