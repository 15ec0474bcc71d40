//! A container's `volumeMounts`, as they are when it starts.

use manifest::{Path, Text};

use super::{Backing, Volume};
use crate::kubelet::env::Environment;
use crate::kubelet::fact::{ConfigFailure, Fact};
use crate::kubelet::images::Image;
use crate::kubelet::pod::PodRun;
use crate::kubelet::worker::Worker;

#[derive(Clone)]
pub struct Mounted {
    /// Within `volumeMounts`.
    pub index: usize,
    pub at: String,
    pub sub_path: String,
    pub read_only: bool,
    /// As it was at the start, which is what a `subPath` goes on showing.
    pub volume: Volume,
}

impl Mounted {
    /// The volume as this mount shows it, when the pod's are these.
    pub fn view<'a>(&'a self, volumes: &'a [Volume]) -> &'a Volume {
        volumes
            .iter()
            .find(|volume| volume.index == self.volume.index && self.sub_path.is_empty())
            .unwrap_or(&self.volume)
    }

    /// Where the container sees a file of the volume, if this mount shows it.
    pub fn shows(&self, file: &str) -> Option<String> {
        let rest = file.strip_prefix(&self.sub_path)?;
        (self.sub_path.is_empty() || rest.is_empty() || rest.starts_with('/'))
            .then(|| shell::fs::absolute("/", &format!("{}/{rest}", self.at)))
    }
}

pub fn mount(
    worker: &mut Worker,
    index: usize,
    environment: &Environment,
    image: &Image,
) -> Result<Vec<Mounted>, (Path, ConfigFailure)> {
    let container = &worker.run.containers[index];
    let (name, entries) = (container.name.clone(), container.spec["volumeMounts"].clone());
    let path = |run: &PodRun, position| run.containers[index].path().field("volumeMounts").index(position);
    let mut mounts = Vec::with_capacity(entries.items().len());
    for (position, entry) in entries.items().iter().enumerate() {
        let Some(volume) = worker.run.volumes.iter().find(|volume| entry["name"] == volume.name.as_str()).cloned()
        else {
            continue;
        };
        let expression = entry["subPathExpr"].str();
        let mut variables = expression.split("$(").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        if let Some(empty) =
            variables.find(|name| environment.get(name).is_none_or(|variable| variable.value.as_deref() == Some("")))
        {
            return Err((path(worker.run, position), ConfigFailure::EmptyVariable(empty.into())));
        }
        let sub_path = entry["subPath"].as_str().map_or_else(|| environment.expand(expression).0, String::from);
        let mounted = Mounted {
            index: position,
            at: shell::fs::absolute("/", entry["mountPath"].str()),
            sub_path: shell::fs::absolute("/", &sub_path).trim_start_matches('/').into(),
            read_only: entry["readOnly"].is_true() || matches!(volume.backing, Backing::Files { .. }),
            volume,
        };
        let shows_nothing = || !mounted.volume.files().iter().any(|file| mounted.shows(&file.path).is_some());
        if !mounted.sub_path.is_empty() && matches!(mounted.volume.backing, Backing::Files { .. }) && shows_nothing() {
            worker.record(Fact::SubPathIsEmpty {
                container: name.clone(),
                path: path(worker.run, position),
                sub_path: sub_path.into(),
            });
        }
        let is_below = |file: &str| file.strip_prefix(&mounted.at).is_some_and(|rest| rest.starts_with('/'));
        let hidden: Vec<Text> =
            image.files.iter().filter(|(file, _)| is_below(file)).map(|(file, _)| Text::new(file)).collect();
        if !hidden.is_empty() {
            worker.record(Fact::MountHides {
                container: name.clone(),
                path: path(worker.run, position),
                directory: Text::new(&mounted.at),
                hidden,
            });
        }
        mounts.push(mounted);
    }
    Ok(mounts)
}
