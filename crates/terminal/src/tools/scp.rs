//! `scp`: files between the cluster's machines.

use cluster::machines;
use shell::fs::{self, View};

use super::{Call, Fault, Flags};
use crate::login::HOME;
use crate::ssh;

/// A path on a machine.
struct Place<'a> {
    machine: String,
    directory: &'a str,
    path: &'a str,
}

pub fn scp(call: &mut Call) -> Result<(), Fault> {
    let flags = Flags::parse(call, "q", "i o P")?;
    let Some((target, sources)) = flags.operands.split_last().filter(|(_, sources)| !sources.is_empty()) else {
        let usage = "usage: scp [-q] [-i identity_file] [-o ssh_option] [-P port] source ... target";
        return Err(Fault::Exit(1, usage.into()));
    };
    let target = place(call, target)?;
    let sources = sources.iter().map(|source| place(call, source)).collect::<Result<Vec<_>, _>>()?;
    if sources.len() > 1 && !view(call, &target).is_directory(target.path) {
        return Err(failure(target.path, fs::Error::NotADirectory));
    }
    let mut status = 0;
    for source in &sources {
        match copy(call, source, &target) {
            Err(Fault::Exit(code, message)) => {
                call.output.stderr(&(message + "\n"));
                status = code;
            }
            other => other?,
        }
    }
    machines::disk_changed(call.machine.cluster, &target.machine);
    if status == 0 { Ok(()) } else { Err(Fault::Exit(status, String::new())) }
}

fn place<'a>(call: &Call<'a, '_>, word: &'a str) -> Result<Place<'a>, Fault> {
    let Some((login, path)) = word.split_once(':').filter(|(login, _)| !login.is_empty() && !login.contains('/'))
    else {
        return Ok(Place { machine: call.machine.name.into(), directory: &call.invocation.directory, path: word });
    };
    if path.contains(['*', '?', '[']) {
        return Err(call.lacks(word));
    }
    let host = login.rsplit('@').next().unwrap_or(login);
    let machine =
        ssh::resolve(call.machine, host).map_err(|error| Fault::Exit(255, error + "scp: Connection closed"))?;
    let path = path.strip_prefix("~/").unwrap_or(path);
    Ok(Place { machine, directory: HOME, path: if path.is_empty() || path == "~" { "." } else { path } })
}

fn view<'v>(call: &'v mut Call, place: &'v Place) -> View<'v> {
    let (now, user) = (call.machine.cluster.now(), call.invocation.user);
    View::new(machines::disk_mut(call.machine.cluster, &place.machine), &[], place.directory, user, now)
}

fn copy(call: &mut Call, source: &Place, target: &Place) -> Result<(), Fault> {
    let from = view(call, source);
    let file = from.open(source.path).map_err(|error| failure(source.path, error))?;
    let bytes = file.bytes().ok_or_else(|| Fault::Exit(1, format!("scp: {}: not a regular file", source.path)))?;
    let mut to = view(call, target);
    let is_folder = to.is_directory(target.path) || target.path.ends_with('/');
    let path = if is_folder { fs::join(target.path, fs::base_name(source.path)) } else { target.path.into() };
    let written = match to.stat(&path) {
        Ok(_) => to.write(&path, bytes),
        Err(_) => to.write(&path, bytes).and_then(|()| to.change(&path, &|node| node.mode = file.mode)),
    };
    written.map_err(|error| failure(&path, error))
}

fn failure(path: &str, error: fs::Error) -> Fault {
    match error {
        fs::Error::Limit(limit) => Fault::Notice(shell::Notice::Limit(limit)),
        _ => Fault::Exit(1, format!("scp: {path}: {}", error.message())),
    }
}
