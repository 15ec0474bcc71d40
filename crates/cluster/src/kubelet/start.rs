//! Starting containers: whose turn it is, and what each starts with.

use std::rc::Rc;

use api::Object;
use api::resources::Role;
use api::time::SECOND;
use manifest::{Path, Value};
use shell::{Input, Launch, User};

use super::env::{self, Environment};
use super::fact::{Assumption, ConfigFailure, Fact, Resources, StartFailure};
use super::images::{self, Image, ImageName};
use super::instance::{Exit, Instance, Purpose};
use super::pod::{Container, PodRun};
use super::probes::Prober;
use super::view::Reference;
use super::worker::Worker;
use super::{digest, lifecycle, process, stop, volumes};

pub const CONFIG_ERROR: &str = "CreateContainerConfigError";
const PATH: &str = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin";
/// The runtime needs this much to start a process at all.
const LEAST_MEMORY: i64 = 512 * 1024;
/// Given to an unknown image as arguments, these are taken to be the command.
const PLAIN_COMMANDS: [&str; 5] = ["sh", "bash", "sleep", "echo", "tail"];

pub fn start_due(worker: &mut Worker) {
    release_next(worker);
    for index in 0..worker.run.released {
        let now = worker.now;
        if let Some((_, waiting)) = worker.container(index).next_waiting.take_if(|(at, _)| *at <= now) {
            lifecycle::report_back_off(worker, index, waiting);
        }
        if worker.container(index).start_at.take_if(|at| *at <= now).is_some() {
            start(worker, index);
        }
    }
    release_next(worker);
}

/// An init container makes way when it has succeeded, and a sidecar when it has started.
fn release_next(worker: &mut Worker) {
    let released = worker.run.released;
    let has_made_way = |container: &Container| match container.role {
        Role::Init => container.exit_code() == Some(0),
        _ => container.running().is_some_and(Instance::is_started),
    };
    let last = released.checked_sub(1).and_then(|last| worker.run.containers.get(last));
    let Some(next) = worker.run.containers.get(released).filter(|_| last.is_none_or(has_made_way)) else { return };
    let start_at = worker.now + last.map_or(0, |_| SECOND / 2);
    worker.run.released = if next.role == Role::App { worker.run.containers.len() } else { released + 1 };
    if next.role != Role::App {
        worker.record(Fact::WaitsForInit { container: next.name.clone(), sidecar: next.role == Role::Sidecar });
    }
    (released..worker.run.released).for_each(|index| worker.container(index).start_at = Some(start_at));
    worker.run.status_is_stale = true;
    if released == 0 {
        images::warn_of_missing_secrets(worker);
    }
}

fn start(worker: &mut Worker, index: usize) {
    if !images::ensure(worker, index) {
        return;
    }
    if worker.container(index).current.is_some() {
        volumes::sync(worker);
    }
    match create(worker, index) {
        Ok(instance) => launch(worker, index, instance),
        Err((path, cause)) => {
            let message = config_message(worker.run, index, &cause);
            worker.warn(Some(index), "Failed", &format!("Error: {message}"));
            worker.set_waiting(index, CONFIG_ERROR, message);
            worker.record(Fact::ConfigFailed { container: worker.name(index), path, cause });
        }
    }
}

fn config_message(run: &PodRun, index: usize, cause: &ConfigFailure) -> String {
    let container = &run.containers[index];
    let place = format!("(pod: \"{}\", container: {})", run.label(), container.name);
    match cause {
        ConfigFailure::Missing(Reference { store, name, key: None }) => store.not_found(name),
        ConfigFailure::Missing(Reference { store, name, key: Some(key) }) => {
            format!("couldn't find key {key} in {} {}/{name}", store.kind().name(), run.key.namespace)
        }
        ConfigFailure::RunsAsRoot if security(run, container, "runAsUser").is_set() => {
            format!("container's runAsUser breaks non-root policy {place}")
        }
        ConfigFailure::RunsAsRoot => format!("container has runAsNonRoot and image will run as root {place}"),
        ConfigFailure::EmptyVariable(name) => format!("missing value for {name}"),
    }
}

fn security<'a>(run: &'a PodRun, container: &'a Container, field: &str) -> &'a Value {
    container.spec["securityContext"].get(field).unwrap_or(&run.spec()["securityContext"][field])
}

fn create(worker: &mut Worker, index: usize) -> Result<Instance, (Path, ConfigFailure)> {
    worker.cluster.kubelet.service_links = Some(env::service_links(worker.cluster, worker.run));
    let (run, container) = (&*worker.run, &worker.run.containers[index]);
    let spec = container.spec.clone();
    let image = Image::find(&ImageName::of(spec["image"].str()));
    let (environment, failure) = env::resolve(worker.cluster, run, container);
    failure.map_or(Ok(()), Err)?;
    let id = |field: &str| security(run, container, field).as_int().and_then(|id| u32::try_from(id).ok());
    let must_not_be_root = security(run, container, "runAsNonRoot").is_true();
    let uid = id("runAsUser").unwrap_or(if must_not_be_root && !image.is_known() { 65_532 } else { 0 });
    if must_not_be_root && uid == 0 {
        let parent =
            if spec["securityContext"]["runAsNonRoot"].is_set() { container.path() } else { Path::new("spec") };
        return Err((parent.field("securityContext.runAsNonRoot"), ConfigFailure::RunsAsRoot));
    }
    let basics = [("PATH", PATH), ("HOSTNAME", run.hostname()), ("HOME", if uid == 0 { "/root" } else { "/" })];
    let launch = Launch {
        flavor: image.flavor,
        argv: command_line(&spec, image, &environment),
        env: basics.map(|(name, value)| (name.into(), value.into())).into(),
        directory: shell::fs::absolute("/", spec["workingDir"].str()),
        hostname: run.hostname().into(),
        user: User { uid, gid: id("runAsGroup").unwrap_or(0), group: id("fsGroup") },
        ..Launch::default()
    };
    let attempt = container.current.as_ref().map_or(0, |ended| ended.attempt + 1);
    let id = digest::hex(&format!("{}/{}/{attempt}", run.pod.uid(), container.name), 64).into();
    let mounted = volumes::mount(worker, index, &environment, image)?;
    super::sources::freeze_immutable(worker.cluster, worker.run);
    Ok(Instance {
        id,
        attempt,
        started_at: worker.now,
        image,
        image_name: spec["image"].text(),
        enforced: spec["resources"].clone(),
        resources: Resources::read(&spec["resources"]),
        variables: environment.variables,
        mounted: Rc::new(mounted),
        reads: Rc::new(Vec::new()),
        launch: Rc::new(launch),
        mounts: Vec::new(),
        sessions: Vec::new(),
        programs: Vec::new(),
        has_assumed: false,
        counter: 0,
        log: Default::default(),
        probers: Prober::all(&spec),
        meter: Default::default(),
        memory: 0,
        stopping: None,
        exit: None,
    })
}

/// `command` replaces the image's entrypoint and drops its default arguments, and `args` replaces those.
fn command_line(spec: &Value, image: &Image, environment: &Environment) -> Vec<String> {
    let expanded = |field: &str| spec[field].strs().map(|word| environment.expand(word).0).collect::<Vec<_>>();
    let (command, args) = (expanded("command"), expanded("args"));
    let own: Vec<&str> = match args.first().map(|first| shell::fs::base_name(first)) {
        _ if !command.is_empty() => return [command, args].concat(),
        None => [image.entrypoint, image.command].concat(),
        Some(first) if first.starts_with('-') && image.takes_flags() => image.command.iter().take(1).copied().collect(),
        Some(first) if !image.is_known() && PLAIN_COMMANDS.contains(&first) => Vec::new(),
        Some(_) => image.entrypoint.to_vec(),
    };
    own.into_iter().map(String::from).chain(args).collect()
}

fn launch(worker: &mut Worker, index: usize, instance: Instance) {
    let (name, spec) = (worker.name(index), worker.container(index).spec.clone());
    worker.report(Some(index), "Created", &format!("Created container: {name}"));
    if !instance.image.is_known()
        && instance.launch.argv.first().is_some_and(|program| program != "/entrypoint")
        && instance.attempt == 0
    {
        worker.record(Fact::Assumed {
            container: name.clone(),
            what: Assumption::UnknownImage { image: instance.image_name.clone() },
        });
    }
    if instance.attempt == 0 && spec["resources"]["limits"]["ephemeral-storage"].is_set() {
        worker.record(Fact::Assumed { container: name.clone(), what: Assumption::DiskLimit });
    }
    let container = worker.container(index);
    container.previous = container.current.replace(Box::new(instance)).map(Rc::from).or(container.previous.take());
    (container.waiting, container.next_waiting, container.pull) = Default::default();
    worker.run.status_is_stale = true;
    let mut failure = None;
    worker.enter(index, &mut |host| {
        let limit = host.instance.resources.memory_limit;
        let spawned = match limit {
            1..LEAST_MEMORY => Err(StartFailure::MemoryTooLow { limit }),
            _ => process::spawn(host, host.instance.launch.argv.clone(), spec["tty"].is_true()),
        };
        match spawned {
            Ok(mut session) => {
                session.feed(Input { bytes: Vec::new(), closed: !spec["stdin"].is_true() && !spec["tty"].is_true() });
                host.instance.sessions = vec![session];
            }
            Err(cause) => failure = Some(cause),
        }
    });
    if let Some(cause) = failure {
        let message = format!(
            "failed to create containerd task: failed to create shim task: OCI runtime create failed: {}: unknown",
            cause.message()
        );
        worker.warn(Some(index), "Failed", &format!("Error: {message}"));
        worker.record(Fact::StartFailed { container: name, cause });
        return lifecycle::exited(worker, index, Exit { code: 128, reason: "StartError", message, at: worker.now });
    }
    worker.report(Some(index), "Started", &format!("Started container {name}"));
    stop::run_hook(worker, index, Purpose::PostStart);
    lifecycle::run_processes(worker);
}
