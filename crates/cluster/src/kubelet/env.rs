//! A container's variables: `envFrom` in order, then `env` in order, then the Service links whose names are still free.

use std::collections::BTreeMap;
use std::rc::Rc;

use api::{Kind, Object};
use manifest::{Path, Text, Value};

use super::fact::ConfigFailure;
use super::pod::{Container, PodRun};
use super::view::{Reference, Source, Store, Variable};
use super::{downward, sources};
use crate::Cluster;

/// Linux refuses a longer variable or argument.
pub const LONGEST_VALUE: usize = 128 * 1024;

/// Variables in the order in which they were first set.
#[derive(Clone, Default)]
pub struct Environment {
    pub variables: Rc<Vec<Variable>>,
    positions: Rc<BTreeMap<Text, usize>>,
}

/// The variables that Services give to every container of a namespace.
#[derive(Clone)]
pub struct Links {
    /// `None` for the pods that turn them off, and so get only the API server's.
    namespace: Option<Text>,
    environment: Environment,
}

impl Environment {
    pub fn get(&self, name: &str) -> Option<&Variable> {
        self.variables.get(*self.positions.get(name)?)
    }

    fn set(&mut self, name: Text, value: Text, source: Source, path: &Path, secret: bool) {
        let mut variable = Variable {
            name,
            value: Some(value.clone()),
            latest: Some(value),
            source,
            path: path.clone(),
            overrides: Vec::new(),
            secret,
        };
        let variables = Rc::make_mut(&mut self.variables);
        match self.positions.get(&variable.name).and_then(|position| variables.get_mut(*position)) {
            Some(earlier) => {
                variable.overrides = std::mem::take(&mut earlier.overrides);
                variable.overrides.extend((!earlier.path.is_root()).then(|| earlier.path.clone()));
                *earlier = variable;
            }
            None => {
                Rc::make_mut(&mut self.positions).insert(variable.name.clone(), variables.len());
                variables.push(variable);
            }
        }
    }

    /// Replaces each `$(NAME)` that is set, and `$$` with `$`. Says whether a Secret went into the result.
    pub fn expand(&self, text: &str) -> (String, bool) {
        let (mut expanded, mut rest, mut secret) = (String::new(), text, false);
        let last_close = text.rfind(')').map_or(usize::MAX, |position| text.len() - position);
        while let Some((before, after)) = rest.split_once('$').filter(|_| expanded.len() <= LONGEST_VALUE) {
            expanded.push_str(before);
            let reference = after
                .strip_prefix('(')
                .filter(|inner| inner.len() >= last_close)
                .and_then(|inner| inner.split_once(')'));
            rest = reference.map_or(after.strip_prefix('$').unwrap_or(after), |(_, rest)| rest);
            match reference.map(|(name, _)| (name, self.get(name))) {
                Some((_, Some(variable))) => {
                    secret |= variable.secret;
                    expanded.push_str(variable.value.as_deref().unwrap_or_default());
                }
                Some((name, None)) => expanded.extend(["$(", name, ")"]),
                None => expanded.push('$'),
            }
        }
        (expanded + rest, secret)
    }
}

/// What the container would read if it started now, and the first reference that would stop it.
pub fn resolve(cluster: &Cluster, run: &PodRun, container: &Container) -> (Environment, Option<(Path, ConfigFailure)>) {
    let (mut environment, mut failure) = (service_links(cluster, run).environment, None);
    let mut miss = |selector: &Value, path: Path, reference: Reference| {
        if !selector["optional"].is_true() {
            failure.get_or_insert((path, ConfigFailure::Missing(reference)));
        }
    };
    for (position, entry) in container.spec["envFrom"].items().iter().enumerate() {
        let path = container.path().field("envFrom").index(position);
        let Some((store, selector, name)) = sources::selected(entry, "Ref") else { continue };
        let Some(object) = sources::read(cluster, run, store, &name) else {
            miss(selector, path, Reference { store, name, key: None });
            continue;
        };
        for (key, content) in sources::keys(object, store, false) {
            let variable = format!("{}{key}", entry["prefix"].str()).into();
            let source = Source::Key(Reference { store, name: name.clone(), key: Some(key) });
            environment.set(variable, content.text(), source, &path, store == Store::Secret);
        }
    }
    for (position, entry) in container.spec["env"].items().iter().enumerate() {
        let (variable, path) = (entry["name"].text(), container.path().field("env").index(position));
        if let Some((store, selector, name)) = sources::selected(&entry["valueFrom"], "KeyRef") {
            let object = sources::read(cluster, run, store, &name);
            let reference = Reference { store, name, key: object.map(|_| selector["key"].text()) };
            match object.and_then(|object| sources::key(object, store, false, selector["key"].str())) {
                Some(content) => {
                    environment.set(variable, content.text(), Source::Key(reference), &path, store == Store::Secret)
                }
                None => miss(selector, path, reference),
            }
        } else if let Some((source, value)) = downward::read(cluster, run, &entry["valueFrom"], &container.name) {
            environment.set(variable, value, source, &path, false);
        } else {
            let (value, secret) = environment.expand(entry["value"].str());
            environment.set(variable, value.into(), Source::Literal, &path, secret);
        }
    }
    (environment, failure)
}

pub fn service_links(cluster: &Cluster, run: &PodRun) -> Links {
    let are_enabled = run.spec()["enableServiceLinks"].as_bool().unwrap_or(true);
    let namespace = are_enabled.then(|| run.key.namespace.clone());
    if let Some(known) = cluster.kubelet.service_links.as_ref().filter(|known| known.namespace == namespace) {
        return known.clone();
    }
    let mut environment = Environment::default();
    let master = cluster.store.get(&api::Key::new(Kind::SERVICE, "default", "kubernetes"));
    let neighbours = cluster.store.list(Kind::SERVICE, &run.key.namespace).filter(|_| are_enabled).take(MOST_LINKS);
    for service in master.into_iter().chain(neighbours.filter(|service| Some(*service) != master)) {
        let (address, ports) = (service["spec"]["clusterIP"].str(), service["spec"]["ports"].items());
        if matches!(address, "" | "None") {
            continue;
        }
        let shout = |name: &str| name.to_ascii_uppercase().replace('-', "_");
        let (prefix, source) = (shout(service.name()), Source::Service(service.name().into()));
        let mut link = |suffix: &str, value: &str| {
            environment.set([&prefix, "_", suffix].concat().into(), value.into(), source.clone(), &Path::root(), false);
        };
        link("SERVICE_HOST", address);
        for (position, port) in ports.iter().enumerate() {
            let (number, protocol) = (port["port"].int().to_string(), port["protocol"].str());
            let (scheme, stem) = (protocol.to_ascii_lowercase(), ["PORT_", &number, "_", protocol].concat());
            let url = [&scheme, "://", address, ":", &number].concat();
            if position == 0 {
                link("SERVICE_PORT", &number);
                link("PORT", &url);
            }
            if let Some(name) = port["name"].as_str() {
                link(&["SERVICE_PORT_", &shout(name)].concat(), &number);
            }
            for (suffix, value) in [("", url.as_str()), ("_PROTO", &scheme), ("_PORT", &number), ("_ADDR", address)] {
                link(&[&stem, suffix].concat(), value);
            }
        }
    }
    Links { namespace, environment }
}

/// Every pod gets variables for every Service of its namespace, which would otherwise grow with the square.
const MOST_LINKS: usize = 50;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn expansion_leaves_what_it_does_not_know() {
        let mut environment = Environment::default();
        environment.set("A".into(), "1".into(), Source::Literal, &Path::root(), true);
        for (text, expanded) in
            [("$(A)$(B)", "1$(B)"), ("$$(A) $$$(A)", "$(A) $1"), ("$A ${A} $", "$A ${A} $"), ("$(A) $(A $$", "1 $(A $")]
        {
            assert_eq!(environment.expand(text).0, expanded);
        }
        assert!(environment.expand("x$(A)").1 && !environment.expand("$$(A)").1);
    }
}
