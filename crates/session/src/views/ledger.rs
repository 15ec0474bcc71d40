//! A quota's sums: who uses how much of it, and what the refused objects would add.

use api::resources::ResourceList;
use api::{Key, Kind, Quantity};
use cluster::admission::QuotaCheck;

use super::Subject;
use crate::pods::top_owner;

const MOST_USERS: usize = 20;

/// One quota, as one object meets it.
pub(super) struct Ledger {
    pub key: Key,
    pub hard: ResourceList,
    /// By the object at the top of each chain of owners. It adds up to the quota's use.
    pub users: Vec<(Option<Key>, ResourceList)>,
    /// What each refused object asked for.
    pub asked: ResourceList,
    /// How many were refused.
    pub refused: i64,
}

impl Ledger {
    pub fn now(own: &Subject, key: Key) -> Option<Self> {
        let hard = ResourceList::read(&own.scene.cluster.store.get(&key)?["spec"]["hard"]);
        Some(Self { users: users(own, &key, u64::MAX), key, hard, asked: ResourceList::default(), refused: 0 })
    }

    /// As it stood at a refusal, which came after the fact with this serial.
    pub fn at_refusal(own: &Subject, check: &QuotaCheck, serial: u64, refused: i64) -> Self {
        let key = Key::new(Kind::RESOURCE_QUOTA, &own.key.namespace, &check.quota);
        let mut ledger = Self {
            users: users(own, &key, serial),
            key,
            hard: check.hard.clone(),
            asked: check.asked.clone(),
            refused,
        };
        if check.hard.entries().iter().any(|(resource, _)| ledger.used(resource) != check.used.amount(resource)) {
            ledger.users = vec![(None, check.used.clone())];
        }
        ledger
    }

    pub fn used(&self, resource: &str) -> Quantity {
        self.users.iter().fold(Quantity::ZERO, |total, (_, amounts)| total + amounts.amount(resource))
    }

    pub fn used_by(&self, key: &Key, resource: &str) -> Quantity {
        self.users
            .iter()
            .find(|(user, _)| user.as_ref() == Some(key))
            .map(|(_, amounts)| amounts.amount(resource))
            .unwrap_or_default()
    }

    /// With everything that was refused.
    pub fn needed(&self, resource: &str) -> Quantity {
        self.used(resource) + self.asked.amount(resource).times(self.refused)
    }
}

fn users(own: &Subject, quota: &Key, serial: u64) -> Vec<(Option<Key>, ResourceList)> {
    let (cluster, own) = (own.scene.cluster, &own.key);
    let mut users: Vec<(Option<Key>, ResourceList)> = Vec::new();
    for (key, amounts) in
        cluster.store.get(quota).map(|quota| cluster::quota::users(cluster, quota)).unwrap_or_default()
    {
        if cluster.facts_about(&key).first().is_some_and(|fact| fact.serial > serial) {
            continue;
        }
        // Beyond what can be shown, the rest are summed as one.
        let is_shown = |owner: &Key| {
            users.len() < MOST_USERS || owner == own || users.iter().any(|user| user.0.as_ref() == Some(owner))
        };
        let owner = Some(top_owner(cluster, &key)).filter(is_shown);
        match users.iter_mut().rev().find(|(known, _)| *known == owner) {
            Some((_, total)) => total.add(&amounts),
            None => users.push((owner, amounts)),
        }
    }
    users
}
