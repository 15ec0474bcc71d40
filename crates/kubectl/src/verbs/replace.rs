//! `kubectl replace`: a whole update, or with `--force` a deletion and a new object.

use api::Verb;

use super::create::create;
use super::delete::Deletion;
use crate::context::{Context, DryRun};
use crate::error::{Result, fail};
use crate::machine::{Flow, Task};
use crate::objects::{Found, files, last_applied};
use crate::output::Printer;

pub fn run(cx: &mut Context) -> Result<Flow> {
    let line = cx.line;
    line.require_files()?;
    let mut printer = Printer::new(cx)?;
    if line.on("force") {
        if cx.memory.dry_run != DryRun::None {
            fail!("--dry-run can not be used when --force is set");
        }
        let (found, mut deletion) = (files::read(cx)?, Deletion::new(cx)?);
        deletion.delete_all(cx, found.clone(), true)?;
        return Flow::then(Recreate { found, deletion, printer });
    }
    if let Some(flag) = ["grace-period", "timeout"].into_iter().find(|flag| line.has(flag)) {
        fail!("--{flag} must have --force specified");
    }
    files::read(cx)?.each(cx, &mut |cx, mut item| {
        last_applied::keep_notes(line, &mut item.object);
        if !cx.is_client_dry_run() {
            let request = item.request(Verb::Update, item.object.clone()).subresource(line.text("subresource"));
            item.object = cx.send(request).map_err(|error| error.when("replacing", &item.source))?;
        }
        printer.report(cx, &item, "replaced")
    })?;
    Ok(Flow::Done)
}

#[derive(Clone)]
struct Recreate {
    found: Found,
    deletion: Deletion,
    printer: Printer,
}

impl Task for Recreate {
    fn resume(&mut self, cx: &mut Context) -> Result<Flow> {
        if let pause @ Flow::Pause(_) = self.deletion.resume(cx)? {
            return Ok(pause);
        }
        let count = std::mem::take(&mut self.found).each(cx, &mut |cx, mut item| {
            last_applied::keep_notes(cx.line, &mut item.object);
            item.object = create(cx, &item)?;
            self.printer.report(cx, &item, "replaced")
        })?;
        if count == 0 { Err("no objects passed to replace".into()) } else { Ok(Flow::Done) }
    }
}
