//! A container's volume mounts and block devices.

use super::super::field::{Field, Seen};
use super::super::names;
use super::volumes::Volumes;

/// The other list, whose volumes and paths this one may not use again.
struct Taken {
    list: &'static str,
    names: Seen,
    paths: Seen,
}

impl Taken {
    fn by(container: &Field, list: &'static str, path: &str) -> Self {
        let all = |field: &str| container[list].items().iter().map(|item| item[field].text()).collect();
        Self { list, names: all("name"), paths: all(path) }
    }

    fn refuse(&self, name: &Field, path: &Field) {
        if self.names.contains(name.str()) {
            name.invalid(&format!("must not already exist in {}", self.list));
        }
        if self.paths.contains(path.str()) {
            path.invalid(&format!("must not already exist as a path in {}", self.list));
        }
    }
}

pub(super) fn all(container: &Field, volumes: &Volumes) {
    let (mounts, mut paths) = (container.at("volumeMounts"), Seen::new());
    let devices = Taken::by(container, "volumeDevices", "devicePath");
    for mount in mounts.each("") {
        let (name, path) = (mount.at("name"), mount.at("mountPath"));
        name.need();
        if !volumes.valid.contains(name.str()) {
            name.not_found("");
        }
        path.need();
        if !paths.insert(path.text()) {
            path.invalid("must be unique");
        }
        devices.refuse(&name, &path);
        // Kubernetes leaves the index out of these paths.
        let unnumbered = mounts.holding(mount.value);
        unnumbered.at("subPath").check(names::descending_path);
        if mount["subPath"].is_set() && mount["subPathExpr"].is_set() {
            mount.at("subPathExpr").invalid("subPathExpr and subPath are mutually exclusive");
        }
        unnumbered.at("subPathExpr").check(names::descending_path);
        options(&unnumbered, container.value.at("securityContext.privileged").is_true());
    }
    if container["volumeDevices"].is_set() {
        block_devices(container, volumes);
    }
}

fn options(mount: &Field, privileged: bool) {
    let (propagation, recursive) = (mount.at("mountPropagation"), mount.at("recursiveReadOnly"));
    propagation.one_of_if_set("Bidirectional HostToContainer None");
    if *propagation == "Bidirectional" && !privileged {
        propagation.forbidden("Bidirectional mount propagation is available only to privileged containers");
    }
    if recursive.is_set() && recursive.one_of("Disabled Enabled IfPossible") && *recursive != "Disabled" {
        if !mount["readOnly"].is_true() {
            recursive.forbidden("may only be specified when readOnly is true");
        }
        if propagation.is_set() && *propagation != "None" {
            recursive.forbidden("may only be specified when mountPropagation is None or not specified");
        }
    }
}

fn block_devices(container: &Field, volumes: &Volumes) {
    let mounts = Taken::by(container, "volumeMounts", "mountPath");
    let (mut used, mut paths) = (Seen::new(), Seen::new());
    for device in container.each("volumeDevices") {
        let (name, path) = (device.at("name"), device.at("devicePath"));
        name.need();
        if !used.insert(name.text()) {
            name.invalid("must be unique");
        }
        if !volumes.valid.contains(name.str()) {
            name.not_found("");
        } else if !volumes.claimed.contains(name.str()) {
            name.invalid("can only use volume source type of PersistentVolumeClaim or Ephemeral for block mode");
        }
        path.need();
        if !names::no_backsteps(path.str()).is_empty() {
            path.invalid("can not contain backsteps ('..')");
        } else if !paths.insert(path.text()) {
            path.invalid("must be unique");
        }
        mounts.refuse(&name, &path);
    }
}
