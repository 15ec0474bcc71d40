//! What the server accepts but remarks on.

mod pod;
mod tls;
mod volumes;

use manifest::Value;

use crate::validation::address::{Cidr, parse_ip};
use crate::validation::field::{Field, Findings, Seen};
use crate::validation::names;
use crate::{Kind, Quantity, quote};

/// Once the warnings of one response pass this many characters, each is cut short and the last are dropped.
const MOST_CHARACTERS: usize = 4096;
const CUT_TO: usize = 256;

pub fn create(kind: Kind, object: &Value) -> Vec<String> {
    collect(object, &|object| {
        on_create_only(kind, object);
        on_any_write(kind, object);
        template(kind, object);
    })
}

/// An update is told about a template only if it changes the spec, and never about a Pod's own spec.
pub fn update(kind: Kind, new: &Value, old: &Value) -> Vec<String> {
    collect(new, &|new| {
        on_any_write(kind, new);
        if *new.at("metadata.generation") != *old.at("metadata.generation") {
            template(kind, new);
        }
    })
}

fn collect(object: &Value, check: &dyn Fn(&Field)) -> Vec<String> {
    let findings = Findings::default();
    check(&Field::root(object, &findings));
    let (mut warnings, mut seen) = (findings.warnings.into_inner(), Seen::new());
    warnings.retain(|warning| seen.insert(warning.into()));
    if warnings.iter().map(|warning| warning.chars().count()).sum::<usize>() > MOST_CHARACTERS {
        let mut written = 0;
        warnings.retain_mut(|warning| {
            *warning = warning.chars().take(CUT_TO).collect();
            let fits = written < MOST_CHARACTERS;
            written += warning.chars().count();
            fits
        });
    }
    warnings
}

fn on_create_only(kind: Kind, object: &Field) {
    match kind {
        Kind::POD => {
            pod::app_armor_annotations(object);
            host_name(object, "the Pod's hostname");
            pod::pod_or_template(object, false);
        }
        Kind::DEPLOYMENT | Kind::REPLICA_SET | Kind::REPLICATION_CONTROLLER | Kind::JOB | Kind::CRON_JOB => {
            host_name(object, "Pod names and hostnames");
        }
        Kind::INGRESS
            if object["spec"]["ingressClassName"].is_null()
                && annotation(object, "kubernetes.io/ingress.class").is_set() =>
        {
            object.warn_plainly(
                "annotation \"kubernetes.io/ingress.class\" is deprecated, please use 'spec.ingressClassName' instead",
            );
        }
        Kind::SERVICE_ACCOUNT => warn_if_set(
            &annotation(object, "kubernetes.io/enforce-mountable-secrets"),
            "deprecated in v1.32+; prefer separate namespaces to isolate access to mounted secrets",
        ),
        _ => {}
    }
}

fn template(kind: Kind, object: &Field) {
    kind.template_path().inspect(|path| pod::pod_or_template(&object.at(path), true));
    if kind == Kind::STATEFUL_SET {
        object.each("spec.volumeClaimTemplates").for_each(|claim| claim_spec(&claim.holding(&claim.value["spec"])));
        if object.at("spec.revisionHistoryLimit").int() < 0 {
            let advice = "a negative value retains all historical revisions; a value >= 0 is recommended";
            object.at("spec.revisionHistoryLimit").warn(advice);
        }
    }
}

fn on_any_write(kind: Kind, object: &Field) {
    let spec = &object.at("spec");
    if matches!(kind, Kind::PERSISTENT_VOLUME_CLAIM | Kind::PERSISTENT_VOLUME) {
        let class = annotation(object, "volume.beta.kubernetes.io/storage-class");
        warn_if_set(&class, "deprecated since v1.8; use \"storageClassName\" attribute instead");
    }
    match kind {
        Kind::PERSISTENT_VOLUME_CLAIM => claim_spec(spec),
        Kind::PERSISTENT_VOLUME => {
            if spec["persistentVolumeReclaimPolicy"] == "Recycle" {
                spec.at("persistentVolumeReclaimPolicy").warn(
                    "The Recycle reclaim policy is deprecated. Instead, the recommended approach is to use \
                     dynamic provisioning.",
                );
            }
            spec.each("nodeAffinity.required.nodeSelectorTerms").for_each(|term| pod::node_term(&term));
            volumes::deprecated_source(spec);
        }
        Kind::STORAGE_CLASS => object.each("allowedTopologies").for_each(|term| {
            term.each("matchLabelExpressions").for_each(|item| old_node_label(&item.at("key"), item["key"].str()));
        }),
        Kind::RUNTIME_CLASS => {
            let selector = object.at("scheduling.nodeSelector");
            selector.entries().iter().for_each(|(label, _)| old_node_label(&selector, label));
        }
        Kind::SECRET if object["type"] == "kubernetes.io/tls" => {
            tls::fault(&object["data"]).inspect(|fault| object.warn_plainly(fault));
        }
        Kind::SERVICE => service(object),
        Kind::NETWORK_POLICY => {
            for (direction, peers) in [("ingress", "from"), ("egress", "to")] {
                spec.each(direction)
                    .for_each(|rule| rule.each(peers).for_each(|peer| odd_range(&peer.at("ipBlock.cidr"))));
            }
        }
        _ => {}
    }
}

fn annotation<'a>(object: &'a Field, key: &'a str) -> Field<'a> {
    object.key("metadata.annotations", key)
}

fn warn_if_set(field: &Field, text: &str) {
    if field.is_set() {
        field.warn(text);
    }
}

fn host_name(object: &Field, usage: &str) {
    let name = object.at("metadata.name");
    let complaints = names::label(name.str());
    if !complaints.is_empty() {
        let advice = "which can result in surprising behavior; a DNS label is recommended";
        name.warn(&format!("this is used in {usage}, {advice}: [{}]", complaints.join(" ")));
    }
}

fn fractional_bytes(amount: &Field) {
    if Quantity::of(amount).server_millis() % 1000 != 0 {
        amount.warn(&format!("fractional byte value {} is invalid, must be an integer", amount.shown()));
    }
}

fn claim_spec(spec: &Field) {
    fractional_bytes(&spec.key("resources.requests", "storage"));
    fractional_bytes(&spec.key("resources.limits", "storage"));
}

/// What to use in place of a node label that is no longer set.
fn successor(label: &str) -> Option<String> {
    if label == "node-role.kubernetes.io/master" {
        return Some("use \"node-role.kubernetes.io/control-plane\" instead".into());
    }
    let (since, successor) = names::stable_node_label(label)?;
    Some(format!("deprecated since v1.{since}; use \"{successor}\" instead"))
}

fn old_node_label(field: &Field, label: &str) {
    successor(label).inspect(|advice| field.warn(advice));
}

fn service(service: &Field) {
    let spec = service.at("spec");
    if annotation(service, "service.kubernetes.io/topology-aware-hints").is_set() {
        service.warn_plainly(
            "annotation service.kubernetes.io/topology-aware-hints is deprecated, please use \
             service.kubernetes.io/topology-mode instead",
        );
    }
    let ignored = |is_so: bool, field: &str, when: &str| {
        if is_so {
            service.warn_plainly(&format!("spec.{field} is ignored {when}"));
        }
    };
    if spec["clusterIP"] == "None" {
        ignored(spec["loadBalancerIP"].is_set(), "loadBalancerIP", "for headless services");
        ignored(spec["externalIPs"].is_set(), "externalIPs", "for headless services");
        ignored(spec["sessionAffinity"] != "None", "SessionAffinity", "for headless services");
    }
    spec.each("externalIPs").chain([spec.at("loadBalancerIP")]).for_each(|ip| odd_address(&ip));
    spec.each("loadBalancerSourceRanges").for_each(|range| odd_range(&range));
    let external = spec["type"] == "ExternalName";
    ignored(external && spec["externalIPs"].is_set(), "externalIPs", "when spec.type is \"ExternalName\"");
    ignored(!external && spec["externalName"].is_set(), "externalName", "when spec.type is not \"ExternalName\"");
}

fn odd_address(field: &Field) {
    let Some(address) = parse_ip(field.str()).filter(|address| address.to_string() != field.str()) else { return };
    let (written, standard) = (field.shown(), quote(&address.to_string()));
    field.warn(&if address.is_ipv4() {
        format!(
            "non-standard IP address {written} will be considered invalid in a future Kubernetes release: \
            use {standard}"
        )
    } else {
        format!("IPv6 address {written} should be in RFC 5952 canonical format ({standard})")
    });
}

fn odd_range(field: &Field) {
    let Some(range) = Cidr::parse(field.str()).filter(|range| range.network() != range.address) else { return };
    let choices = format!("\"{}/{}\" or \"{}/{}\"", range.network(), range.prefix, range.address, range.width());
    field.warn(&format!("CIDR value {} is ambiguous in this context (should be {choices}?)", field.shown()));
}
