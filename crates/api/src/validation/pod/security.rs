//! Security contexts, and what each operating system rules out.

use super::super::field::{Field, Seen, among};
use super::super::names;
use crate::strategy::{APP_ARMOR_ANNOTATION, app_armor_profile};

pub(crate) const POD_SECCOMP_ANNOTATION: &str = "seccomp.security.alpha.kubernetes.io/pod";
pub(crate) const SECCOMP_ANNOTATION: &str = "container.seccomp.security.alpha.kubernetes.io/";
const PROFILE_TYPES: &str = "Localhost RuntimeDefault Unconfined";

fn ids(context: &Field, fields: &str) {
    fields.split(' ').for_each(|name| context.at(name).between(0, i32::MAX.into()));
}

pub(super) fn of_container(context: &Field, spec: &Field) {
    if context.is_null() {
        return;
    }
    ids(context, "runAsUser runAsGroup");
    let proc_mount = context.at("procMount");
    proc_mount.one_of_if_set("Default Unmasked");
    if *proc_mount == "Unmasked" && spec["hostUsers"].as_bool() != Some(false) {
        proc_mount.invalid("`hostUsers` must be false to use `Unmasked`");
    }
    seccomp(context);
    if context["allowPrivilegeEscalation"].as_bool() == Some(false) {
        let conflict = |with: &str| {
            context.invalid_as("Security", &format!("cannot set `allowPrivilegeEscalation` to false and {with}"));
        };
        if context["privileged"].is_true() {
            conflict("`privileged` to true");
        }
        if context.at("capabilities.add").strs().any(|name| name == "CAP_SYS_ADMIN") {
            conflict("`capabilities.Add` CAP_SYS_ADMIN");
        }
    }
    windows_user(context);
    app_armor(context);
}

fn windows_user(context: &Field) {
    if let Some(name) = context.present("windowsOptions.runAsUserName").filter(|name| name.is_empty()) {
        name.invalid("runAsUserName cannot be an empty string");
    }
}

pub(super) fn of_pod(spec: &Field) {
    let context = spec.at("securityContext");
    ids(&context, "fsGroup runAsUser runAsGroup");
    context.each("supplementalGroups").for_each(|group| group.between(0, i32::MAX.into()));
    if spec["shareProcessNamespace"].is_true() && spec["hostPID"].is_true() {
        let shared = context.alias("shareProcessNamespace", &spec["shareProcessNamespace"]);
        shared.invalid("ShareProcessNamespace and HostPID cannot both be enabled");
    }
    let mut seen = Seen::new();
    context.each("sysctls").for_each(|sysctl| self::sysctl(&sysctl.at("name"), spec, &mut seen));
    context.at("fsGroupChangePolicy").one_of_if_set("Always OnRootMismatch");
    windows_user(&context);
    seccomp(&context);
    app_armor(&context);
    context.at("supplementalGroupsPolicy").one_of_if_set("Merge Strict");
    context.at("seLinuxChangePolicy").one_of_if_set("Recursive");
}

fn sysctl(name: &Field, spec: &Field, seen: &mut Seen) {
    if !name.need() {
        return;
    }
    if name.str().len() > 253 || !name.str().split(['.', '/']).all(|part| names::is_lower_word(part, "-_")) {
        let part = "[a-z0-9]([-_a-z0-9]*[a-z0-9])?";
        name.invalid(&format!("must have at most 253 characters and match regex ^({part}[\\./])*{part}$"));
    } else {
        name.unique(seen);
    }
    let dotted = name.str().replace('/', ".");
    for (flag, prefixes) in [("hostNetwork", "net."), ("hostIPC", "kernel.shm kernel.msg kernel.sem fs.mqueue.")] {
        if spec[flag].is_true() && prefixes.split(' ').any(|prefix| dotted.starts_with(prefix)) {
            name.invalid(&format!("may not be specified when '{flag}' is true"));
        }
    }
}

fn profile_type(profile: &Field, name: &str) -> bool {
    let kind = profile.at("type");
    if kind.is_empty() {
        kind.required(&format!("type is required when {name} is set"));
    }
    !kind.is_empty() && kind.one_of(PROFILE_TYPES)
}

fn seccomp(context: &Field) {
    let Some(profile) = context.present("seccompProfile") else { return };
    profile_type(&profile, "seccompProfile");
    let file = profile.at("localhostProfile");
    match (profile["type"] == "Localhost", file.is_set()) {
        (true, true) => _ = file.check(names::descending_path),
        (true, false) => file.required("must be set when seccomp type is Localhost"),
        (false, true) => file.holding(&profile).invalid_as("Profile", "can only be set when seccomp type is Localhost"),
        (false, false) => {}
    }
}

fn app_armor(context: &Field) {
    let Some(profile) = context.present("appArmorProfile").filter(|profile| profile_type(profile, "appArmorProfile"))
    else {
        return;
    };
    let name = profile.at("localhostProfile");
    match profile["type"] == "Localhost" {
        true if name.str().trim() != name.str() => name.invalid("must not be padded with whitespace"),
        true if name.is_empty() => name.required("must be set when AppArmor type is Localhost"),
        false if name.is_set() => name.invalid("can only be set when AppArmor type is Localhost"),
        _ => {}
    }
}

/// The annotations that came before the seccomp and AppArmor fields.
pub(super) fn annotations(annotations: &Field, spec: &Field) {
    for (key, value) in annotations.entries() {
        if key == POD_SECCOMP_ANNOTATION || key.starts_with(SECCOMP_ANNOTATION) {
            let field = annotations.alias(key, value);
            match value.str().strip_prefix("localhost/") {
                Some(file) => _ = field.check_text(file, names::descending_path),
                None if among(value.str(), "runtime/default docker/default unconfined") => {}
                None => field.invalid("must be a valid seccomp profile"),
            }
        }
    }
    for (key, field) in annotations.each_entry("") {
        let Some(name) = key.strip_prefix(APP_ARMOR_ANNOTATION) else { continue };
        if ["containers", "initContainers", "ephemeralContainers"]
            .iter()
            .all(|list| spec[*list].find("name", name).is_null())
        {
            field.invalid_text(name, "container not found");
        }
        if !field.is_empty() && *field != "localhost/" && app_armor_profile(field.str()).is_null() {
            field.invalid(&format!("invalid AppArmor profile name: {}", field.shown()));
        }
    }
}

pub(super) fn annotations_match_fields(pod: &Field) {
    let annotations = pod.value.at("metadata.annotations");
    if annotations.is_empty() {
        return;
    }
    let compare = |owner: &Field, field: &str, key: &str, what: &str| {
        let annotation = annotations[key].str();
        let implied = app_armor_profile(if annotation == "docker/default" { "runtime/default" } else { annotation });
        if let Some(profile) = owner.at("securityContext").present(field).filter(|_| implied.is_set()) {
            let (part, noun) =
                if profile["type"] == implied["type"] { ("localhostProfile", "profile") } else { ("type", "type") };
            if profile[part] != implied[part] {
                profile.at(part).forbidden(&format!("{what} {noun} in annotation and field must match"));
            }
        }
    };
    compare(&pod.at("spec"), "seccompProfile", POD_SECCOMP_ANNOTATION, "seccomp");
    for (field, prefix, what) in
        [("seccompProfile", SECCOMP_ANNOTATION, "seccomp"), ("appArmorProfile", APP_ARMOR_ANNOTATION, "apparmor")]
    {
        for container in pod.each("spec.initContainers").chain(pod.each("spec.containers")) {
            compare(&container, field, &format!("{prefix}{}", container["name"].str()), what);
        }
    }
}

pub(super) fn user_namespace(spec: &Field) {
    if spec["hostUsers"].as_bool() == Some(false) {
        for (field, reported) in [("hostNetwork", "hostNetwork"), ("hostPID", "HostPID"), ("hostIPC", "HostIPC")] {
            if spec[field].is_true() {
                spec.at(reported).forbidden("when `hostUsers` is false");
            }
        }
    }
}

pub(super) fn operating_system(spec: &Field) {
    let Some(system) = spec.present("os") else { return };
    if !system.at("name").need() || !system.holding(&system["name"]).one_of("linux windows") {
        return;
    }
    let (of_pod, of_container, detail) = if system["name"] == "linux" {
        ("securityContext.windowsOptions", "windowsOptions", "windows options cannot be set for a linux pod")
    } else {
        (
            "securityContext.appArmorProfile securityContext.seLinuxOptions hostUsers hostPID hostIPC \
             securityContext.seccompProfile securityContext.fsGroup securityContext.fsGroupChangePolicy \
             securityContext.sysctls shareProcessNamespace securityContext.runAsUser securityContext.runAsGroup \
             securityContext.supplementalGroups securityContext.supplementalGroupsPolicy securityContext.seLinuxChangePolicy",
            "appArmorProfile seLinuxOptions seccompProfile capabilities readOnlyRootFilesystem privileged \
             allowPrivilegeEscalation procMount runAsUser runAsGroup",
            "cannot be set for a windows pod",
        )
    };
    spec.forbid_all(of_pod, detail);
    for container in spec.each("initContainers").chain(spec.each("containers")) {
        container.at("securityContext").forbid_all(of_container, detail);
    }
}
