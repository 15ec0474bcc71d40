//! kubectl's command line, run and completed against a cluster whose clock stands still. Each line is an argument.

use cluster::Cluster;
use kubectl::{Environment, FileError, Kubectl, Millis, Step};

use crate::sample;

const KUBECONFIG: &str = "/root/.kube/config";
/// How often a command that waits is run again.
const RESUMES: usize = 3;

thread_local! {
    static CLUSTER: Cluster = sample::cluster();
}

pub fn check(text: &str) {
    let arguments: Vec<String> = text.split('\n').map(String::from).collect();
    let mut world = World(CLUSTER.with(Cluster::clone));
    kubectl::complete(&arguments, &mut world);
    let mut kubectl = Kubectl::new(&arguments);
    for _ in 0..RESUMES {
        match kubectl.run(&mut world) {
            Step::Exit(_) | Step::NotSimulated(_) | Step::Limit(_) => return,
            Step::ReadInput { .. } => kubectl.feed(sample::MANIFEST.into()),
            Step::Edit { .. } | Step::Exec(_) => kubectl.finish(0),
            Step::Wait { .. } => {}
        }
    }
}

/// Every file holds the sample manifest, and what is written is dropped.
struct World(Cluster);

impl Environment for World {
    fn server(&mut self) -> Option<&mut dyn api::Server> {
        Some(&mut self.0)
    }

    fn now(&self) -> Millis {
        self.0.now()
    }

    fn variable(&self, name: &str) -> Option<String> {
        (name == "KUBECONFIG").then(|| KUBECONFIG.into())
    }

    fn read(&mut self, path: &str) -> Result<Vec<u8>, FileError> {
        Ok(if path == KUBECONFIG {
            kubectl::kubeconfig("https://cluster:6443").into()
        } else {
            sample::MANIFEST.into()
        })
    }

    fn list(&mut self, _path: &str) -> Option<Vec<String>> {
        None
    }

    fn write(&mut self, _path: &str, _content: &[u8]) -> Result<(), FileError> {
        Ok(())
    }

    fn remove(&mut self, _path: &str) {}

    fn stdout(&mut self, _text: &str) {}

    fn stderr(&mut self, _text: &str) {}

    fn input_is_terminal(&self) -> bool {
        false
    }

    fn speaks_korean(&self) -> bool {
        false
    }
}
