//! The files of ConfigMap, Secret, downward API and projected volumes.

use std::rc::Rc;

use manifest::{Text, Value};

use super::{Backing, Failure, File};
use crate::Cluster;
use crate::kubelet::downward;
use crate::kubelet::fact::MountFailure;
use crate::kubelet::pod::PodRun;
use crate::kubelet::sources::{self, Content};
use crate::kubelet::token::Token;
use crate::kubelet::view::{Reference, Source, Store};

const PLUGINS: [(&str, &str); 4] =
    [("configMap", "configmap"), ("secret", "secret"), ("downwardAPI", "downward-api"), ("projected", "projected")];

/// `None` for a volume of another type.
pub fn read(cluster: &Cluster, run: &PodRun, spec: &Value) -> Option<Result<Backing, Failure>> {
    let (plugin, settings) = PLUGINS.iter().find_map(|(field, plugin)| Some((*plugin, spec.get(field)?)))?;
    let parts = if plugin == "projected" { settings["sources"].items() } else { std::slice::from_ref(spec) };
    let mut projection =
        Projection { cluster, run, default_mode: &settings["defaultMode"], files: Vec::with_capacity(parts.len()) };
    let failures: Vec<Failure> = parts.iter().filter_map(|part| projection.add(part).err()).collect();
    let messages: Vec<&str> = failures.iter().map(|failure| failure.message.as_str()).collect();
    let message = if messages.len() > 1 { format!("[{}]", messages.join(", ")) } else { messages.concat() };
    Some(match failures.into_iter().next() {
        Some(first) => Err(Failure { message, ..first }),
        None => Ok(Backing::Files { plugin, files: Rc::new(projection.files) }),
    })
}

struct Projection<'a> {
    cluster: &'a Cluster,
    run: &'a PodRun,
    default_mode: &'a Value,
    files: Vec<File>,
}

impl Projection<'_> {
    fn add(&mut self, part: &Value) -> Result<(), Failure> {
        if let Some((store, selector, name)) = sources::selected(part, "") {
            return self.add_keys(store, selector, name);
        }
        for item in part["downwardAPI"]["items"].items() {
            if let Some((source, text)) = downward::read(self.cluster, self.run, item, "") {
                self.push(item["path"].text(), &item["mode"], Content::Plain(text), source);
            }
        }
        if let Some(request) = part.get("serviceAccountToken") {
            self.push(
                request["path"].text(),
                &Value::Null,
                Content::Token(Rc::new(Token::of(self.run))),
                Source::ServiceAccountToken,
            );
        }
        Ok(())
    }

    fn add_keys(&mut self, store: Store, selector: &Value, name: Text) -> Result<(), Failure> {
        let reference = |key: Option<Text>| Reference { store, name: name.clone(), key };
        let miss = |key, message| {
            if selector["optional"].is_true() {
                Ok(())
            } else {
                Err(Failure { cause: MountFailure::Missing(reference(key)), message })
            }
        };
        let Some(object) = sources::read(self.cluster, self.run, store, &name) else {
            return miss(None, store.not_found(&name));
        };
        for item in selector["items"].items() {
            let wanted = item["key"].text();
            match sources::key(object, store, true, &wanted) {
                Some(content) => {
                    self.push(item["path"].text(), &item["mode"], content, Source::Key(reference(Some(wanted))))
                }
                None if store == Store::Secret => {
                    miss(Some(wanted.clone()), format!("references non-existent secret key: {wanted}"))?
                }
                None => miss(Some(wanted.clone()), format!("configmap references non-existent config key: {wanted}"))?,
            }
        }
        if selector["items"].is_empty() {
            for (key, content) in sources::keys(object, store, true) {
                self.push(key.clone(), &Value::Null, content, Source::Key(reference(Some(key))));
            }
        }
        Ok(())
    }

    fn push(&mut self, path: Text, mode: &Value, content: Content, source: Source) {
        let mode =
            mode.as_int().or(self.default_mode.as_int()).and_then(|mode| u32::try_from(mode).ok()).unwrap_or(0o644);
        self.files.push(File { path, content, mode, source });
    }
}
