//! IP addresses and ranges, read as leniently as Kubernetes' older fields read them.

use std::net::{IpAddr, Ipv4Addr};

use super::field::Field;

/// Leading zeros are decimal, and an IPv4 address wrapped in IPv6 is the IPv4 address.
pub(crate) fn parse_ip(text: &str) -> Option<IpAddr> {
    if text.contains(':') {
        return text.parse().ok().map(|address: IpAddr| address.to_canonical());
    }
    let octets: Option<Vec<u8>> = text.split('.').map(number).collect();
    Some(Ipv4Addr::from(<[u8; 4]>::try_from(octets?).ok()?).into())
}

fn number(digits: &str) -> Option<u8> {
    digits.parse().ok().filter(|_| !digits.starts_with('+'))
}

pub(crate) struct Cidr {
    pub address: IpAddr,
    pub prefix: u8,
}

impl Cidr {
    pub fn parse(text: &str) -> Option<Self> {
        let (address, prefix) = text.split_once('/')?;
        Some(Self { address: parse_ip(address)?, prefix: number(prefix)? }).filter(|cidr| cidr.prefix <= cidr.width())
    }

    pub fn width(&self) -> u8 {
        if self.address.is_ipv4() { 32 } else { 128 }
    }

    /// The address without the bits past the prefix.
    pub fn network(&self) -> IpAddr {
        let mask = u128::MAX.checked_shl(u32::from(self.width().saturating_sub(self.prefix))).unwrap_or(0);
        match self.address {
            IpAddr::V4(address) => IpAddr::V4((address.to_bits() & mask as u32).into()),
            IpAddr::V6(address) => IpAddr::V6((address.to_bits() & mask).into()),
        }
    }

    pub fn contains(&self, address: IpAddr) -> bool {
        Self { address, prefix: self.prefix }.network() == self.network()
    }
}

pub(super) fn ip(text: &str) -> Vec<String> {
    Vec::from_iter(
        parse_ip(text).is_none().then(|| "must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)".into()),
    )
}

pub(super) fn cidr(text: &str) -> Vec<String> {
    let complaint = "must be a valid CIDR value, (e.g. 10.9.8.0/24 or 2001:db8::/64)";
    Vec::from_iter(Cidr::parse(text).is_none().then(|| complaint.into()))
}

/// An address that traffic can be sent to from another host.
pub(super) fn routable(field: &Field) {
    let Some(address) = parse_ip(field.str()) else { return field.invalid("must be a valid IP address") };
    let (link_local, multicast) = match address {
        IpAddr::V4(address) => (address.is_link_local(), address.octets().starts_with(&[224, 0, 0])),
        IpAddr::V6(address) => (address.is_unicast_link_local(), address.segments()[0] & 0xff0f == 0xff02),
    };
    if address.is_unspecified() {
        field.invalid(&format!("may not be unspecified ({})", field.str()));
    } else if address.is_loopback() {
        field.invalid("may not be in the loopback range (127.0.0.0/8, ::1/128)");
    } else if link_local {
        field.invalid("may not be in the link-local range (169.254.0.0/16, fe80::/10)");
    } else if multicast {
        field.invalid("may not be in the link-local multicast range (224.0.0.0/24, ff02::/10)");
    }
}

pub(super) const PROTOCOLS: &str = "SCTP TCP UDP";

pub(super) fn port_number(port: &Field) {
    port.between(1, 65535);
}

pub(super) fn port_number_or_name(port: &Field) {
    if port.as_str().is_some() {
        port.check(super::names::port);
    } else {
        port_number(port);
    }
}
