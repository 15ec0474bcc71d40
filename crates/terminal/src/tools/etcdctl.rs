//! `etcdctl get`: what the API server has really stored.

use cluster::machines::{self, CONTROL_PLANE};
use shell::Stream;

use super::{Call, Fault, Flags};

const UNREACHABLE: &str = "Error: context deadline exceeded";

pub fn etcdctl(call: &mut Call) -> Result<(), Fault> {
    let flags = Flags::parse(call, "prefix keys-only print-value-only", "endpoints cacert cert key limit")?;
    let wanted = match *flags.operands.as_slice() {
        ["get", key] => key,
        ["get"] => {
            return Err(Fault::Exit(
                128,
                "Error: get command needs one argument as key and an optional argument as range_end".into(),
            ));
        }
        _ => return Err(call.lacks(&flags.operands.join(" "))),
    };
    connect(call, &flags)?;
    let mut keys = machines::etcd_keys(call.machine.cluster);
    keys.retain(|(path, _)| path == wanted || flags.has("prefix") && path.starts_with(wanted));
    keys.sort();
    keys.truncate(call.count(flags.value("limit").filter(|limit| *limit != "0"))?);
    let mut printed = Vec::new();
    for (path, key) in keys {
        let value =
            if flags.has("keys-only") { Some(Vec::new()) } else { machines::etcd_value(call.machine.cluster, &key) };
        let value = value.ok_or_else(|| call.lacks(&format!("get {path}")))?;
        if !flags.has("print-value-only") {
            printed.extend(path.bytes().chain([b'\n']));
        }
        printed.extend(value.into_iter().chain([b'\n']));
    }
    call.output.write(Stream::Stdout, &printed);
    Ok(())
}

/// An etcd that has certificates answers only to a client that shows its own.
fn connect(call: &mut Call, flags: &Flags) -> Result<(), Fault> {
    let environment = &call.invocation.env;
    let setting = |flag: &str| {
        let variable = format!("ETCDCTL_{}", flag.to_uppercase());
        flags
            .value(flag)
            .or_else(|| environment.iter().find(|(name, _)| *name == variable).map(|(_, value)| value.as_str()))
    };
    let secured = machines::disk(call.machine.cluster, CONTROL_PLANE)
        .is_some_and(|disk| disk.get("/etc/kubernetes/pki/etcd").is_some());
    let files = ["cacert", "cert", "key"].map(setting);
    for path in files.iter().flatten().filter(|_| secured) {
        if call.machine.view(call.invocation).read(path).is_err() {
            return Err(Fault::Exit(128, format!("Error: open {path}: no such file or directory")));
        }
    }
    let endpoint = setting("endpoints").unwrap_or("127.0.0.1:2379");
    let is_local =
        call.machine.name == CONTROL_PLANE && (endpoint.contains("127.0.0.1") || endpoint.contains("localhost"));
    let reached = (is_local || endpoint.contains("172.30.1.2")) && endpoint.contains(":2379");
    if reached && !(secured && files.contains(&None)) { Ok(()) } else { Err(Fault::Exit(1, UNREACHABLE.into())) }
}
