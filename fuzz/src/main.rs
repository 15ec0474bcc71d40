//! Every target in one libFuzzer program. `FUZZ_TARGET` names the one to run, and `FUZZ_SECONDS` its CPU time.

#![no_main]

mod flags;
mod quantity;
mod query;
mod sample;
mod script;
mod watchdog;
mod yaml;

use std::sync::LazyLock;

/// It must not panic, whatever the text.
type Target = fn(&str);

static TARGET: LazyLock<Target> = LazyLock::new(|| match std::env::var("FUZZ_TARGET").as_deref() {
    Ok("yaml") => yaml::check,
    Ok("quantity") => quantity::check,
    Ok("query") => query::check,
    Ok("flags") => flags::check,
    Ok("shell") => script::check,
    other => unreachable!("FUZZ_TARGET names no target: {other:?}"),
});

libfuzzer_sys::fuzz_target!(init: watchdog::start(), |bytes: &[u8]| {
    TARGET(&String::from_utf8_lossy(bytes));
    watchdog::input_done();
});
