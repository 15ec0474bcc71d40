//! Resource names and amounts; requests and limits of a container and of a whole pod.

use manifest::{Value, object};

use super::super::field::{Field, Seen, among};
use super::super::names;
use crate::Quantity;
use crate::resources::{Side, Sum, is_extended, is_native, is_pod_level};

const CONTAINER_RESOURCES: &str = "cpu memory ephemeral-storage";
pub(crate) const COMPUTE_QUOTAS: &str = "cpu memory requests.cpu requests.memory limits.cpu limits.memory";
const STORAGE_QUOTAS: &str = "ephemeral-storage requests.storage requests.ephemeral-storage limits.ephemeral-storage";
const COUNTED: &str = "pods resourcequotas services replicationcontrollers secrets configmaps persistentvolumeclaims \
    services.nodeports services.loadbalancers";

fn is_huge_pages(name: &str) -> bool {
    name.starts_with("hugepages-")
}

/// Whether a request may be lower than its limit.
pub(crate) fn can_overcommit(name: &str) -> bool {
    is_native(name) && !is_huge_pages(name)
}

pub(crate) fn is_standard_quota(name: &str) -> bool {
    [COMPUTE_QUOTAS, STORAGE_QUOTAS, COUNTED].iter().any(|list| among(name, list))
        || is_huge_pages(name.strip_prefix("requests.").unwrap_or(name))
}

pub(crate) fn any_name(field: &Field, name: &str) -> bool {
    if !field.check_text(name, names::qualified) {
        return false;
    }
    let known = name.contains('/') || name == "storage" || is_standard_quota(name);
    if !known {
        field.invalid_text(name, "must be a standard resource type or fully qualified");
    }
    known
}

pub(crate) fn container_name(field: &Field, name: &str) {
    any_name(field, name);
    if !name.contains('/') && !among(name, CONTAINER_RESOURCES) && !is_huge_pages(name) {
        field.typed().invalid_text(name, "must be a standard resource for containers");
    } else if !is_native(name) && !is_extended(name) {
        field.typed().invalid_text(name, "doesn't follow extended resource name standard");
    }
}

fn pod_level_name(field: &Field, name: &str) {
    if any_name(field, name) && !is_pod_level(name) {
        field.holding(&name.into()).unsupported("cpu hugepages- memory");
    }
}

pub(crate) fn amount(field: &Field, name: &str) {
    let amount = Quantity::of(field);
    if amount.is_negative() {
        field.invalid("must be greater than or equal to 0");
    }
    if amount.server_millis() % 1000 != 0 && (among(name, COUNTED) || is_extended(name)) {
        field.invalid("must be an integer");
    }
}

fn whole_pages(field: &Field, name: &str) {
    let Some(size) = name.strip_prefix("hugepages-") else { return };
    let size = Quantity::parse(size).ok().filter(|size| size.is_whole() && size.units() > 0);
    if size.is_none_or(|size| Quantity::of(field).server_units() % size.units() != 0) {
        field.invalid(&format!("{} is not positive integer multiple of {name}", field.str()));
    }
}

pub(super) fn of_container(resources: &Field, claims: &Seen) {
    requirements(resources, container_name, claims);
}

/// Overhead is checked as if it were a container's limits.
pub(crate) fn overhead(overhead: &Field) {
    if overhead.is_set() {
        of_container(&overhead.holding(&object! {"limits": overhead.value}), &Seen::new());
    }
}

fn requirements(resources: &Field, check_name: fn(&Field, &str), claims: &Seen) {
    let (mut has_huge_pages, mut has_compute) = (false, false);
    for side in ["limits", "requests"] {
        for (name, field) in resources.each_entry(side) {
            check_name(&field.typed(), name);
            amount(&field, name);
            if side == "requests" {
                within_limit(resources, name, &field);
            }
            whole_pages(&field, name);
            has_huge_pages |= is_huge_pages(name);
            has_compute |= matches!(name, "cpu" | "memory");
        }
    }
    if has_huge_pages && !has_compute {
        resources.forbidden("HugePages require cpu or memory");
    }
    claim_uses(resources, claims);
}

fn within_limit(resources: &Field, name: &str, request: &Value) {
    let limit = &resources["limits"][name];
    let relation = match Quantity::read(limit) {
        None if can_overcommit(name) => return,
        None => return resources.at("limits").required("Limit must be set for non overcommitable resources"),
        Some(limit) if limit != Quantity::of(request) && !can_overcommit(name) => "equal to",
        Some(limit) if limit < Quantity::of(request) => "less than or equal to",
        Some(_) => return,
    };
    resources.alias("requests", request).invalid(&format!("must be {relation} {name} limit of {}", limit.str()));
}

/// Checks the pod's `resourceClaims`, and returns their names.
pub(super) fn claims(spec: &Field) -> Seen {
    let mut seen = Seen::new();
    for claim in spec.each("resourceClaims") {
        let name = claim.at("name");
        if name.need() && name.unique(&mut seen) {
            name.check(names::label);
        }
        let sources = ["resourceClaimName", "resourceClaimTemplateName"].map(|name| claim.present(name));
        match sources {
            [None, None] => {
                claim.invalid_as("PodClaim", "must specify one of: `resourceClaimName`, `resourceClaimTemplateName`")
            }
            [Some(_), Some(_)] => claim.invalid_as(
                "PodClaim",
                "at most one of `resourceClaimName` or `resourceClaimTemplateName` may be specified",
            ),
            _ => {}
        }
        sources.iter().flatten().for_each(|source| _ = source.check(names::subdomain));
    }
    seen
}

fn claim_uses(resources: &Field, claims: &Seen) {
    let mut seen = Seen::new();
    for claim in resources.each("claims") {
        let name = claim.holding(&claim.value["name"]);
        if !name.need() {
            continue;
        }
        match claim.present("request") {
            Some(request) => _ = request.check(names::label),
            None => _ = name.unique(&mut seen),
        }
        if !claims.contains(name.str()) {
            let known: Vec<&str> = claims.iter().map(|name| name.as_str()).collect();
            let known = if known.is_empty() { " which is empty".into() } else { format!(": {}", known.join(", ")) };
            name.not_found(&format!("must be one of the names in pod.spec.resourceClaims{known}"));
        }
    }
}

pub(super) fn of_pod(spec: &Field, claims: &Seen) {
    let Some(own) = spec.present("resources") else { return };
    if *spec.at("os.name") == "windows" {
        return own.forbidden("may not be set for a windows pod");
    }
    own.forbid_all("claims", "claims may not be set for Resources at pod-level");
    requirements(&own, pod_level_name, claims);
    let (pod, sent) = (object! {"spec": spec.value}, object! {"spec": spec.submitted()});
    for side in [Side::Requests, Side::Limits] {
        for (name, total) in Sum::as_sent(&pod, &sent, side).peak.entries() {
            let stated = own.key(side.field(), name);
            // A default is this very total, which may be more than a written amount can be.
            if Quantity::read(&stated).is_some_and(|amount| amount < *total && stated.str() != total.to_string())
                && (side == Side::Requests || is_huge_pages(name))
            {
                stated.invalid(&format!(
                    "must be greater than or equal to aggregate container {} of {total}",
                    side.field()
                ));
            }
        }
    }
    for (index, container) in spec["containers"].items().iter().enumerate() {
        for (name, limit) in container.at("resources.limits").entries() {
            let ceiling = &own["limits"][name.as_str()];
            if ceiling.is_set() && Quantity::of(limit) > Quantity::of(ceiling) {
                let detail = format!("must be less than or equal to pod limits of {}", ceiling.str());
                own.item("containers", index).key("", name).alias("limits", limit).invalid(&detail);
            }
        }
    }
}
