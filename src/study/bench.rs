//! A workbench on the full worker, and the course's own requests to it.

use super::store::Store;
use crate::engine::Build;
use crate::workbench::{Work, Workbench, use_workbench};
use course::{Prose, prose};
use serde::de::DeserializeOwned;
use tutor::{Query, Source};
use view::{Reply, Request};
use yew::prelude::*;

/// `changed` is called when there is new work to save. A workspace that does not open is set aside under `name`.
#[hook]
pub fn use_bench(store: &Store, name: String, changed: Callback<Workbench>) -> Workbench {
    let latest = use_mut_ref(Callback::<()>::default);
    let relay = Callback::from({
        let latest = latest.clone();
        move |()| {
            let changed = latest.borrow().clone();
            changed.emit(());
        }
    });
    let store = store.clone();
    let abandoned = Callback::from(move |workspace: String| store.set_aside(&name, &workspace));
    let bench = use_workbench(Build::Full, &Work::default, relay, abandoned);
    latest.replace(bench.callback(move |bench, ()| changed.emit(bench.clone())));
    // Taking the callback lets go of the workbench, which ends its worker.
    use_effect_with((), move |()| move || drop(latest.take()));
    bench
}

pub async fn prepare<T: DeserializeOwned>(bench: &Workbench, source: &Source) -> Result<T, Prose> {
    ask(bench, Request::Prepare(serde_json::to_string(source).unwrap_or_default())).await
}

pub async fn consult<T: DeserializeOwned>(bench: &Workbench, query: &Query) -> Result<T, Prose> {
    ask(bench, Request::Consult(serde_json::to_string(query).unwrap_or_default())).await
}

async fn ask<T: DeserializeOwned>(bench: &Workbench, request: Request) -> Result<T, Prose> {
    let answer = |reply| if let Reply::Consulted(json) = reply { serde_json::from_str(&json).ok() } else { None };
    let silence = || {
        Err(prose!("The simulator gave no answer. Try again.", "시뮬레이터가 응답하지 않았습니다. 다시 시도해 주세요."))
    };
    bench.clone().ask(request).await.into_iter().find_map(answer).unwrap_or_else(silence)
}
