use podlab_shell::fs::Node;
use podlab_shell::{FileSystem, Flavor, Mount, State, Wait};

use crate::machine::{Machine, script};

fn container(machine: &mut Machine, root: &str) {
    let mount = |at: &str, source: &str, read_only| Mount {
        at: at.into(),
        source: source.into(),
        read_only,
        ..Mount::default()
    };
    machine.mounts = vec![
        mount("/", root, false),
        mount("/logs", "/shared", false),
        mount("/config", "/map", true),
        mount("/etc/level", "/map/..data/level", true),
    ];
    if machine.disk.get(root).is_none() {
        machine.disk.put(root, FileSystem::standard().get("/").cloned().unwrap_or(Node::directory(0o755)));
        machine.disk.make_mount_points(&machine.mounts);
    }
}

fn node() -> Machine {
    let mut machine = Machine::new();
    machine.disk.make_directory("/shared");
    machine.disk.write("/map/..data/level", b"debug\n");
    machine.disk.put("/map/level", Node::link("..data/level"));
    machine
}

#[test]
fn a_mount_can_be_one_file_and_read_only() {
    let mut machine = node();
    container(&mut machine, "/app");
    machine.finish(&mut script(
        Flavor::Busybox,
        "cat /config/level /etc/level; touch /config/new; rm -r /logs; ls /../map",
        true,
    ));
    let expected = "debug\ndebug\ntouch: /config/new: Read-only file system\nrm: can't remove '/logs': Device or resource busy\n\
                    ls: /../map: No such file or directory\n";
    assert_eq!(machine.printed(), expected);
}

#[test]
fn a_file_that_only_podlab_lacks_is_named_as_not_simulated() {
    let notices = |machine: &mut Machine| {
        let reads = "cd /proc; cat mounts self/status mountain /etc/os-release; ls /var/log/pods/web";
        machine.finish(&mut script(Flavor::Busybox, reads, true));
        let printed = machine.printed();
        let named = printed.lines().filter_map(|line| line.strip_prefix("podlab: ")?.strip_suffix(" is not simulated"));
        named.collect::<Vec<_>>().join(" ")
    };
    let mut machine = node();
    assert_eq!(notices(&mut machine), "/proc/mounts /proc/self/status /etc/os-release /var/log/pods/web");
    container(&mut machine, "/app");
    assert_eq!(notices(&mut machine), "/proc/mounts /proc/self/status");
}

#[test]
fn one_container_follows_what_another_writes() {
    let (mut machine, mut follower) = (node(), script(Flavor::Busybox, "touch /logs/a; tail -f /logs/a", true));
    container(&mut machine, "/sidecar");
    assert_eq!(machine.run(&mut follower, 1000), State::Waiting(Wait { files: true, ..Wait::default() }));
    container(&mut machine, "/app");
    machine.finish(&mut script(Flavor::Busybox, "echo started >> /logs/a", true));
    container(&mut machine, "/sidecar");
    machine.run(&mut follower, 1000);
    assert_eq!(machine.printed(), "started\n");
}
