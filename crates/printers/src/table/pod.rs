//! A pod's READY, STATUS and RESTARTS columns.

use api::Object;
use api::resources::{Container, Role, containers};
use api::time::{self, Time};
use manifest::Value;

pub struct Summary {
    pub status: String,
    ready: usize,
    total: usize,
    restarts: i64,
    last_restart: Option<Time>,
}

/// Why a container is not running, if it says.
fn trouble(status: &Value) -> Option<String> {
    let (waiting, ended) = (&status["state"]["waiting"], &status["state"]["terminated"]);
    let unnamed = || match ended["signal"].int() {
        0 => format!("ExitCode:{}", ended["exitCode"].int()),
        signal => format!("Signal:{signal}"),
    };
    waiting["reason"].as_str().or(ended["reason"].as_str()).map(str::to_owned).or_else(|| ended.is_set().then(unnamed))
}

impl Summary {
    pub fn of(pod: &Value) -> Self {
        let reported = containers(pod).filter(|container| container.status(pod).is_set());
        let (init, apps): (Vec<Container>, Vec<Container>) =
            reported.partition(|container| container.role != Role::App);
        let is_through = |container: &Container| {
            let status = container.status(pod);
            status.at("state.terminated.exitCode").as_int() == Some(0)
                || (container.role == Role::Sidecar && status["started"].is_true())
        };
        let through = init.iter().take_while(|container| is_through(container)).count();
        let reached = &init[..init.len().min(through + 1)];

        let mut status = pod["status"]["reason"].as_str().unwrap_or(pod["status"]["phase"].str()).to_owned();
        if pod.condition("PodScheduled")["reason"] == "SchedulingGated" {
            status = "SchedulingGated".to_owned();
        }
        if let Some(blocking) = init.get(through) {
            let progress = || format!("{through}/{}", pod["spec"]["initContainers"].items().len());
            status = format!(
                "Init:{}",
                trouble(blocking.status(pod)).filter(|reason| reason != "PodInitializing").unwrap_or_else(progress)
            );
        }
        let initialized = through == init.len() || pod.has_condition("Initialized");
        let counted: Vec<&Container> = match initialized {
            true => reached.iter().filter(|container| container.role == Role::Sidecar).chain(&apps).collect(),
            false => reached.iter().collect(),
        };
        let is_serving = |container: &Container| {
            container.role != Role::Init
                && container.status(pod)["ready"].is_true()
                && trouble(container.status(pod)).is_none()
        };
        if initialized {
            status = apps.iter().find_map(|container| trouble(container.status(pod))).unwrap_or(status);
        }
        if status == "Completed" {
            let failed = apps
                .iter()
                .map(|container| container.status(pod))
                .find(|status| status.at("state.terminated.exitCode").int() != 0);
            match (apps.iter().any(is_serving), failed.and_then(trouble)) {
                (true, _) if pod.has_condition("Ready") => status = "Running".to_owned(),
                (_, Some(reason)) => status = reason,
                (true, None) => status = "NotReady".to_owned(),
                (false, None) => {}
            }
        }
        if pod.is_terminating() && !pod.is_finished() {
            status = "Terminating".to_owned();
        }
        Self {
            status,
            ready: counted.iter().filter(|container| is_serving(container)).count(),
            total: containers(pod).filter(|container| container.role != Role::Init).count(),
            restarts: counted
                .iter()
                .map(|container| container.status(pod)["restartCount"].int())
                .fold(0, i64::saturating_add),
            last_restart: counted
                .iter()
                .filter_map(|container| time::parse(container.status(pod).at("lastState.terminated.finishedAt").str()))
                .max(),
        }
    }

    pub fn readiness(&self) -> String {
        format!("{}/{}", self.ready, self.total)
    }

    pub fn restarts(&self, now: Time) -> String {
        match self.last_restart.filter(|_| self.restarts > 0) {
            Some(last) => format!("{} ({} ago)", self.restarts, time::age(now - last)),
            None => self.restarts.to_string(),
        }
    }
}
