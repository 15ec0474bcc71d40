//! Commands that someone runs in a container. They live in the cluster, so they go on as its clock moves.

use api::{Key, Kind, Reason, Status};
use manifest::Text;
use shell::{Input, Language, Output, Signal, State};

use super::host::ContainerHost;
use super::instance::{MAIN, Purpose};
use super::worker::with_pod;
use super::{digest, logs, process};
use crate::Cluster;

/// Sessions that nobody closed make way for new ones.
const MOST_SESSIONS: usize = 32;

/// A handle on a command in a container.
#[derive(Clone, Debug)]
pub struct Exec {
    pod: Key,
    container: usize,
    instance: Text,
    session: u64,
}

/// Gives commands these utilities too. A container's own command never has them, so that a program that does not link
/// them computes the same cluster.
pub fn lend_utilities(cluster: &mut Cluster, utilities: &'static [shell::Utility]) {
    cluster.kubelet.lent_utilities = utilities;
}

/// Starts a command. Its standard input stays open until [`Exec::poll`] is given closed input.
pub fn exec(
    cluster: &mut Cluster,
    pod: &Key,
    container: &str,
    argv: &[String],
    terminal: bool,
    language: Language,
) -> Result<Exec, Status> {
    let mut handle = find(cluster, pod, container)?;
    let mut failure = None;
    handle.clone().enter(cluster, &mut |host| {
        (host.purpose, host.language) = (Purpose::Exec, language);
        match process::spawn(host, argv.to_vec(), terminal) {
            Ok(session) => {
                handle.session = session.id;
                if host.instance.sessions.len() >= MOST_SESSIONS {
                    host.instance.sessions.retain(|session| session.purpose != Purpose::Exec);
                }
                host.instance.sessions.push(session);
            }
            Err(cause) => failure = Some(cause.message()),
        }
    });
    let Some(cause) = failure else { return Ok(handle) };
    let id = digest::hex(&format!("{}{}", handle.instance, cluster.now()), 64);
    let message = format!(
        "error executing command in container: failed to exec in container: failed to start exec \"{id}\": OCI runtime exec failed: {cause}: unknown"
    );
    Err(internal(&format!("Internal error occurred: {message}")))
}

/// Joins the container's own command. What it has printed so far is only in its log.
pub fn attach(cluster: &mut Cluster, pod: &Key, container: &str) -> Result<Exec, Status> {
    let handle = find(cluster, pod, container)?;
    handle.enter(cluster, &mut |host| {
        if let Some(session) = host.instance.session_mut(MAIN) {
            session.purpose = Purpose::Main { attached: true };
        }
    });
    Ok(handle)
}

fn internal(message: &str) -> Status {
    Status::new(Reason::InternalError, format!("Internal error occurred: {message}"))
}

fn find(cluster: &Cluster, pod: &Key, container: &str) -> Result<Exec, Status> {
    let object = cluster.store.get(pod).ok_or_else(|| Status::not_found(Kind::POD, &pod.name))?;
    let node = object["spec"]["nodeName"].str();
    if !api::resources::containers(object).any(|known| known.name() == container) {
        return Err(Status::bad_request(format!("container {container} is not valid for pod {}", pod.name)));
    }
    if node.is_empty() {
        return Err(Status::bad_request(format!("pod {} does not have a host assigned", pod.name)));
    }
    logs::reach(cluster, node, &format!("exec/{pod}/{container}"))?;
    let running = cluster.kubelet.pods.get(pod).and_then(|run| {
        let index = run.position(container)?;
        Some(Exec {
            pod: pod.clone(),
            container: index,
            instance: run.containers[index].running()?.id.clone(),
            session: MAIN,
        })
    });
    running.ok_or_else(|| internal(&format!("unable to upgrade connection: container not found (\"{container}\")")))
}

impl Exec {
    /// Hands it `input`, lets it run, and collects what it has printed since the last call.
    pub fn poll(&self, cluster: &mut Cluster, input: Input, output: &mut Output) -> State {
        let mut input = Some(input);
        self.enter(cluster, &mut |host| {
            host.instance
                .session_mut(self.session)
                .into_iter()
                .for_each(|session| session.feed(input.take().unwrap_or_default()))
        });
        let container = cluster
            .kubelet
            .pods
            .get_mut(&self.pod)
            .and_then(|run| std::rc::Rc::make_mut(run).containers.get_mut(self.container));
        let instance = container.and_then(|container| match &mut container.previous {
            Some(previous) if previous.id == self.instance => Some(std::rc::Rc::make_mut(previous)),
            _ => container.current.as_deref_mut().filter(|current| current.id == self.instance),
        });
        let killed = State::Exited(Signal::KILL.status());
        let Some(instance) = instance else { return killed };
        let has_ended = instance.exit.is_some();
        let Some(session) = instance.session_mut(self.session) else { return killed };
        output.append(std::mem::take(&mut session.output));
        let state = if has_ended && session.wait().is_some() { killed } else { session.state.clone() };
        if matches!(state, State::Exited(_)) {
            instance.sessions.retain(|session| session.id != self.session);
        }
        state
    }

    /// Ctrl-C.
    pub fn interrupt(&self, cluster: &mut Cluster) {
        self.enter(cluster, &mut |host| process::signal_session(host, self.session, Signal::INT));
    }

    /// Ends a command, or leaves the container's own running.
    pub fn close(&self, cluster: &mut Cluster) {
        self.enter(cluster, &mut |host| match host.instance.session_mut(self.session) {
            Some(main) if self.session == MAIN => {
                (main.purpose, main.output) = (Purpose::Main { attached: false }, Output::default())
            }
            _ => {
                process::signal_session(host, self.session, Signal::KILL);
                host.instance.sessions.retain(|session| session.id != self.session);
            }
        });
    }

    fn enter(&self, cluster: &mut Cluster, work: &mut dyn FnMut(&mut ContainerHost)) {
        with_pod(cluster, &self.pod, &mut |worker| {
            if worker
                .run
                .containers
                .get(self.container)
                .and_then(|container| container.running())
                .is_some_and(|instance| instance.id == self.instance)
            {
                worker.enter(self.container, work);
            }
        });
        cluster.settle();
    }
}
