//! The Pod Security Standards, in the order and the words of the server's messages.

use std::collections::BTreeSet;

use api::quote;
use api::resources::containers;
use manifest::Value;

const DEFAULT_CAPABILITIES: &str =
    "AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD NET_BIND_SERVICE SETFCAP SETGID SETPCAP SETUID SYS_CHROOT";
const SAFE_SYSCTLS: &str = "kernel.shm_rmid_forced ip_local_port_range tcp_syncookies ping_group_range ip_unprivileged_port_start \
    ip_local_reserved_ports tcp_keepalive_time tcp_fin_timeout tcp_keepalive_intvl tcp_keepalive_probes tcp_rmem tcp_wmem";
const SAFE_VOLUMES: &str =
    "name configMap csi downwardAPI emptyDir ephemeral image persistentVolumeClaim projected secret";
const SAFE_SE_LINUX_TYPES: &str = " container_t container_init_t container_kvm_t container_engine_t";
const HANDLERS: [&str; 5] =
    ["livenessProbe", "readinessProbe", "startupProbe", "lifecycle.postStart", "lifecycle.preStop"];

pub(super) struct Violation {
    pub reason: String,
    pub detail: String,
}

fn among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

fn quoted<T: AsRef<str>>(words: impl IntoIterator<Item = T>) -> String {
    words.into_iter().map(|word| quote(word.as_ref())).collect::<Vec<_>>().join(", ")
}

fn plural(count: usize) -> &'static str {
    if count > 1 { "s" } else { "" }
}

/// Who does something forbidden, and the values that they do it with.
#[derive(Default)]
struct Offenders<'a> {
    pod: bool,
    names: Vec<&'a str>,
    values: BTreeSet<String>,
}

impl Offenders<'_> {
    /// `pod and containers "a", "b"`, or `None` if there is nobody.
    fn who(&self, noun: &str) -> Option<String> {
        let named =
            (!self.names.is_empty()).then(|| format!("{noun}{} {}", plural(self.names.len()), quoted(&self.names)));
        match (self.pod, named) {
            (true, Some(named)) => Some(format!("pod and {named}")),
            (true, None) => Some("pod".to_owned()),
            (false, named) => named,
        }
    }

    fn uses(&self) -> &'static str {
        if self.names.len() > 1 { "use" } else { "uses" }
    }
}

type Finder<'f> = &'f dyn Fn(&Value) -> Vec<String>;

struct Audit<'a> {
    pod: &'a Value,
    found: Vec<Violation>,
}

impl<'a> Audit<'a> {
    fn offenders(&self, items: &mut dyn Iterator<Item = &'a Value>, find: Finder) -> Offenders<'a> {
        let mut offenders = Offenders::default();
        for item in items {
            let values = find(item);
            offenders.names.extend((!values.is_empty()).then(|| item["name"].str()));
            offenders.values.extend(values);
        }
        offenders
    }

    fn containers(&self, find: Finder) -> Offenders<'a> {
        self.offenders(&mut containers(self.pod).map(|container| container.spec), find)
    }

    /// The containers, and the pod itself, whose security context has a `field` that `is_bad`.
    fn contexts(&self, field: &str, is_bad: &dyn Fn(&Value) -> bool) -> Offenders<'a> {
        let find = |owner: &Value| {
            Vec::from_iter(
                Some(owner["securityContext"].at(field))
                    .filter(|value| is_bad(value))
                    .map(|value| value.str().to_owned()),
            )
        };
        let (mut offenders, own) = (self.containers(&find), find(&self.pod["spec"]));
        offenders.pod = !own.is_empty();
        offenders.values.extend(own);
        offenders
    }

    fn report(&mut self, reason: &str, detail: Option<String>) {
        self.found.extend(detail.map(|detail| Violation { reason: reason.to_owned(), detail }));
    }

    fn blame(&mut self, reason: &str, offenders: &Offenders, demand: &str) {
        self.report(reason, offenders.who("container").map(|who| format!("{who} {demand}")));
    }

    fn added_capabilities(&self, allowed: &str) -> Option<String> {
        let added = |container: &Value| {
            container
                .at("securityContext.capabilities.add")
                .strs()
                .filter(|name| !among(allowed, name))
                .map(str::to_owned)
                .collect()
        };
        let offenders = self.containers(&added);
        Some(format!(
            "{} must not include {} in securityContext.capabilities.add",
            offenders.who("container")?,
            quoted(&offenders.values)
        ))
    }

    fn volumes(&self, is_bad: &dyn Fn(&str) -> bool) -> Offenders<'a> {
        let sources = |volume: &Value| {
            volume.entries().iter().filter(|(source, _)| is_bad(source)).map(|(source, _)| source.to_string()).collect()
        };
        self.offenders(&mut self.pod["spec"]["volumes"].items().iter(), &sources)
    }

    fn host_access(&mut self, restricted: bool) {
        let shared: Vec<String> = ["hostNetwork", "hostPID", "hostIPC"]
            .iter()
            .filter(|field| self.pod["spec"][**field].is_true())
            .map(|field| format!("{field}=true"))
            .collect();
        self.report("host namespaces", (!shared.is_empty()).then(|| shared.join(", ")));
        self.report("hostPath volumes", self.volumes(&|source| source == "hostPath" && !restricted).who("volume"));

        let ports = self.containers(&|container| {
            container["ports"].items().iter().filter_map(|port| Some(port["hostPort"].as_int()?.to_string())).collect()
        });
        let numbers = Vec::from_iter(ports.values.iter().map(String::as_str)).join(", ");
        self.blame("hostPort", &ports, &format!("{} hostPort{} {numbers}", ports.uses(), plural(ports.values.len())));

        let hosts = self.containers(&|container| {
            let actions = HANDLERS
                .iter()
                .flat_map(|handler| ["httpGet", "tcpSocket"].map(|action| &container.at(handler)[action]));
            actions.filter_map(|action| action["host"].as_str()).map(str::to_owned).collect()
        });
        let demand =
            format!("{} probe or lifecycle host{} {}", hosts.uses(), plural(hosts.values.len()), quoted(&hosts.values));
        self.blame("probe or lifecycle host", &hosts, &demand);
    }

    fn se_linux(&mut self) {
        let types = self.contexts("seLinuxOptions.type", &|kind| !among(SAFE_SE_LINUX_TYPES, kind.str()));
        let mut faults = Vec::from_iter(
            (!types.values.is_empty()).then(|| format!("type{} {}", plural(types.values.len()), quoted(&types.values))),
        );
        for field in ["user", "role"] {
            faults.extend(
                self.contexts("seLinuxOptions", &|options| options[field].is_set())
                    .who("")
                    .map(|_| format!("{field} may not be set")),
            );
        }
        let is_bad = |options: &Value| {
            options["user"].is_set() || options["role"].is_set() || !among(SAFE_SE_LINUX_TYPES, options["type"].str())
        };
        let demand = format!("set forbidden securityContext.seLinuxOptions: {}", faults.join("; "));
        self.blame("seLinuxOptions", &self.contexts("seLinuxOptions", &is_bad), &demand);
    }

    fn unconfined_seccomp(&mut self) {
        let offenders = self.contexts("seccompProfile.type", &|kind| *kind == "Unconfined");
        self.blame("seccompProfile", &offenders, "must not set securityContext.seccompProfile.type to \"Unconfined\"");
    }

    fn baseline(&mut self, restricted: bool) {
        let armor = self.contexts("appArmorProfile.type", &|kind| *kind == "Unconfined");
        self.blame("forbidden AppArmor profile", &armor, "must not set AppArmor profile type to \"Unconfined\"");
        self.report("non-default capabilities", self.added_capabilities(DEFAULT_CAPABILITIES).filter(|_| !restricted));
        self.host_access(restricted);
        self.blame(
            "privileged",
            &self.contexts("privileged", &Value::is_true),
            "must not set securityContext.privileged=true",
        );
        let unmasked = self.contexts("procMount", &|kind| *kind == "Unmasked");
        self.blame("procMount", &unmasked, "must not set securityContext.procMount to \"Unmasked\"");
        self.se_linux();
        if !restricted {
            self.unconfined_seccomp();
        }
        let sysctls = self.pod.at("spec.securityContext.sysctls").items().iter().map(|sysctl| sysctl["name"].str());
        let unsafe_ones: Vec<&str> =
            sysctls.filter(|name| !among(SAFE_SYSCTLS, name.trim_start_matches("net.ipv4."))).collect();
        self.report("forbidden sysctls", (!unsafe_ones.is_empty()).then(|| unsafe_ones.join(", ")));
        let host_process = self.contexts("windowsOptions.hostProcess", &Value::is_true);
        self.blame("hostProcess", &host_process, "must not set securityContext.windowsOptions.hostProcess=true");
    }

    /// Blames the containers that leave `field` to a pod that does not set it either, unless `reason` already stands.
    fn require(&mut self, reason: &str, field: &str, demand: &str) {
        let unset = self.contexts(field, &Value::is_null);
        if unset.pod && self.found.last().is_none_or(|last| last.reason != reason) {
            let who = Offenders { pod: false, ..unset }.who("container");
            self.report(reason, who.map(|who| format!("pod or {who} must set securityContext.{field}{demand}")));
        }
    }

    fn restricted(&mut self) {
        let containers_only = |offenders| Offenders { pod: false, ..offenders };
        let escalating =
            containers_only(self.contexts("allowPrivilegeEscalation", &|allowed| allowed.as_bool() != Some(false)));
        self.blame(
            "allowPrivilegeEscalation != false",
            &escalating,
            "must set securityContext.allowPrivilegeEscalation=false",
        );

        let keeping =
            containers_only(self.contexts("capabilities.drop", &|dropped| !dropped.strs().any(|name| name == "ALL")))
                .who("container");
        let keeping = keeping.map(|who| format!("{who} must set securityContext.capabilities.drop=[\"ALL\"]"));
        let faults: Vec<String> = keeping.into_iter().chain(self.added_capabilities("NET_BIND_SERVICE")).collect();
        self.report("unrestricted capabilities", (!faults.is_empty()).then(|| faults.join("; ")));

        let volumes = self.volumes(&|source| !among(SAFE_VOLUMES, source));
        let types = format!(
            "{} restricted volume type{} {}",
            volumes.uses(),
            plural(volumes.values.len()),
            quoted(&volumes.values)
        );
        self.report("restricted volume types", volumes.who("volume").map(|who| format!("{who} {types}")));

        let as_root = self.contexts("runAsNonRoot", &|flag| flag.as_bool() == Some(false));
        self.blame("runAsNonRoot != true", &as_root, "must not set securityContext.runAsNonRoot=false");
        self.require("runAsNonRoot != true", "runAsNonRoot", "=true");
        self.blame(
            "runAsUser=0",
            &self.contexts("runAsUser", &|user| user.as_int() == Some(0)),
            "must not set runAsUser=0",
        );
        self.unconfined_seccomp();
        self.require("seccompProfile", "seccompProfile.type", " to \"RuntimeDefault\" or \"Localhost\"");
    }
}

pub(super) fn violations(pod: &Value, restricted: bool) -> Vec<Violation> {
    let mut audit = Audit { pod, found: Vec::new() };
    audit.baseline(restricted);
    if restricted {
        audit.restricted();
    }
    audit.found
}
