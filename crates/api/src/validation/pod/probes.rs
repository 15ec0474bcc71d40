//! Probes and lifecycle hooks.

use super::super::address::port_number_or_name;
use super::super::field::Field;
use super::super::names;

pub(super) fn all(container: &Field, grace_period: i64) {
    for hook in ["lifecycle.postStart", "lifecycle.preStop"].into_iter().filter_map(|name| container.present(name)) {
        handler(&hook, grace_period);
    }
    for name in ["livenessProbe", "readinessProbe", "startupProbe"] {
        let Some(probe) = container.present(name) else { continue };
        handler(&probe, grace_period);
        probe.not_negative("initialDelaySeconds timeoutSeconds periodSeconds successThreshold failureThreshold");
        let own_grace = probe.at("terminationGracePeriodSeconds");
        if own_grace.is_set() && own_grace.int() <= 0 {
            own_grace.invalid("must be greater than 0");
        }
        if name == "readinessProbe" && own_grace.is_set() {
            own_grace.invalid("must not be set for readinessProbes");
        } else if name != "readinessProbe" && probe["successThreshold"].int() != 1 {
            probe.at("successThreshold").invalid("must be 1");
        }
    }
}

fn handler(handler: &Field, grace_period: i64) {
    let check = |name: &str, action: &Field| match name {
        "exec" => action.need_all("command"),
        "sleep" if (0..=grace_period).contains(&action["seconds"].int()) => {}
        "sleep" => action.holding(&action.value["seconds"]).invalid_number(&format!(
            "must be non-negative and less than terminationGracePeriodSeconds ({grace_period})"
        )),
        _ => {
            port_number_or_name(&action.at("port"));
            action.at("scheme").one_of_if_set("HTTP HTTPS");
            let headers = action.at("httpHeaders");
            headers.items().iter().for_each(|header| _ = headers.check_text(header["name"].str(), names::header));
        }
    };
    if !handler.only_one("exec httpGet tcpSocket grpc sleep", "may not specify more than 1 handler type", &check) {
        handler.required("must specify a handler type");
    }
}
