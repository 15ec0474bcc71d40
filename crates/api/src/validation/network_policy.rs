//! NetworkPolicies.

use super::address::{self, Cidr};
use super::field::Field;
use super::metadata;

pub(super) fn spec(spec: &Field) {
    metadata::selector(&spec.at("podSelector"));
    for (direction, peers) in [("ingress", "from"), ("egress", "to")] {
        for rule in spec.each(direction) {
            rule.each("ports").for_each(|item| port(&item));
            rule.each(peers).for_each(|item| peer(&item));
        }
    }
    let types = spec.at("policyTypes");
    if types.items().len() > 2 {
        return types.invalid("may not specify more than two policyTypes");
    }
    types.each("").for_each(|kind| _ = kind.one_of("Ingress Egress"));
}

fn port(item: &Field) {
    item.at("protocol").one_of("TCP UDP SCTP");
    let (port, end) = (item.at("port"), item.at("endPort"));
    if end.is_set() && port.as_int().is_none() {
        let why = if port.is_null() { "not specified" } else { "non-numeric" };
        end.invalid(&format!("may not be specified when `port` is {why}"));
    }
    if port.is_set() {
        address::port_number_or_name(&port);
    }
    if end.is_set() && port.as_int().is_some() {
        if end.int() < port.int() {
            end.holding(&port).invalid("must be greater than or equal to `port`");
        }
        address::port_number(&end);
    }
}

fn peer(peer: &Field) {
    metadata::selector(&peer.at("podSelector"));
    metadata::selector(&peer.at("namespaceSelector"));
    let block = peer.at("ipBlock");
    if block.is_set() && block.at("cidr").need_valid(address::cidr) {
        for exception in block.each("except").filter(|exception| exception.check(address::cidr)) {
            if let (Some(outer), Some(inner)) = (Cidr::parse(block["cidr"].str()), Cidr::parse(exception.str()))
                && (!outer.contains(inner.address) || outer.prefix >= inner.prefix)
            {
                exception.invalid("must be a strict subset of `cidr`");
            }
        }
    }
    if peer.is_empty() {
        peer.required("must specify a peer");
    } else if block.is_set() && peer.entries().len() > 1 {
        peer.forbidden("may not specify both ipBlock and another peer");
    }
}
