//! Someone else's playground, beside the learner's own and never in its place.

use super::tab;
use crate::playground::{self, use_autosaved};
use crate::route::{Route, is_embedded};
use crate::study::confirmed;
use crate::words::use_words;
use crate::workbench::{Outlook, Trouble, Work, notice};
use serde::Deserialize;
use yew::prelude::*;

#[derive(Clone, PartialEq, Deserialize)]
pub struct Sent {
    #[serde(flatten)]
    work: Work,
    #[serde(default)]
    outlook: Outlook,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sent: Sent,
    pub name: String,
}

#[component]
pub fn SharedCopy(Props { sent, name }: &Props) -> Html {
    // Counts the fresh starts, each of which is a new workbench.
    let round = use_state(|| 0u32);
    let restart = Callback::from({
        let round = round.clone();
        move |()| round.set(round.wrapping_add(1))
    });
    html! { <><Desk key={*round} sent={sent.clone()} name={name.clone()} resumes={*round == 0} {restart} /></> }
}

#[derive(PartialEq, Properties)]
struct DeskProps {
    sent: Sent,
    name: String,
    /// From this tab's changes, if it has any.
    resumes: bool,
    restart: Callback<()>,
}

#[component]
fn Desk(DeskProps { sent, name, resumes, restart }: &DeskProps) -> Html {
    let words = use_words();
    let is_text_only = use_state_eq(|| false);
    let load = || tab::load(name).filter(|_| *resumes).unwrap_or_else(|| sent.work.clone());
    let save = Callback::from({
        let name = name.clone();
        move |work: Work| tab::save(&name, &work)
    });
    let abandoned = Callback::from({
        let is_text_only = is_text_only.setter();
        move |_| is_text_only.set(true)
    });
    let (bench, is_blocked) = use_autosaved(&load, save.clone(), abandoned);
    let outlook = sent.outlook.clone();
    use_effect_with(bench.clone(), move |bench| {
        // The changes of the round before were saved as it ended.
        save.emit(bench.state().work.clone());
        outlook.restore(bench);
    });
    playground::use_file_drop(&bench, &words);

    let (restart, sure) = (restart.clone(), words.say("shared.restart.sure"));
    let restart = move |_| {
        if confirmed(&sure) {
            restart.emit(());
        }
    };
    let (sure, blocked) = (words.say("shared.keep.sure"), words.get("storage.blocked"));
    let keep = bench.callback(move |bench, _| {
        if !confirmed(&sure) {
            return;
        }
        if playground::replace_saved(&bench.state().work) {
            gloo::utils::window().location().set_hash(Route::Playground.href()).ok();
        } else {
            bench.report(Trouble::Refused(blocked.to_string()));
        }
    });
    html! {
        <>
            if !is_embedded() {
                <div class="notice" data-tone="Info">
                    <p>{ words.say("shared.copy") }{ " " }<a href={Route::Playground.href()}>{ words.say("shared.home") }</a></p>
                    <button class="button" onclick={restart}>{ words.say("shared.restart") }</button>
                    <button class="button" onclick={keep}>{ words.say("shared.keep") }</button>
                </div>
            }
            if is_blocked {
                { notice(words.get("storage.blocked"), Vec::new()) }
            }
            if *is_text_only {
                { notice(words.say("shared.text-only"), Vec::new()) }
            }
            { playground::layout(&bench, &words) }
        </>
    }
}
