//! What each action does to the cluster.

use api::{Key, Kind, Object, PatchType, Quantity, Request, Server, time};
use base64::prelude::{BASE64_STANDARD, Engine};
use cluster::Cluster;
use cluster::kubelet::{self, ContainerView, Demand};
use manifest::object;
use view::{Action, Target};

use crate::apply;
use crate::console::{Console, Errand, Printed};
use crate::session::{MOST_DAYS, Refused, Session, read};

impl Session {
    pub(crate) fn perform(&mut self, action: &Action) -> Result<(), Refused> {
        let serial = self.cluster.fact_serial();
        let mut printed = Vec::new();
        let mut file = self.file();
        match action {
            Action::Advance { millis } => {
                let millis = i64::from(*millis);
                if self.cluster.now() + millis - self.began > MOST_DAYS * time::DAY {
                    return Err(Refused::TooMuchTime);
                }
                printed = self.pass_time(millis);
            }
            Action::Apply { text } => {
                self.submissions = apply::update(&mut self.cluster, &read(text).drafts(&[])).into()
            }
            Action::Write { text } => {
                let mut console = self.take_console()?;
                console.write_manifest(&mut self.cluster, text);
                self.console = Some(console);
            }
            Action::RestartContainer(target) => printed = self.restart(target)?,
            Action::SetConfigMapValue { target, value } => self.set_value(Kind::CONFIG_MAP, target, value)?,
            Action::SetSecretValue { target, value } => {
                self.set_value(Kind::SECRET, target, &BASE64_STANDARD.encode(value))?
            }
            Action::SetCpuDemand { target, value } => {
                let cpu = quantity(value)?.map(Quantity::millis);
                self.set_demand(target, &|demand| Demand { cpu, ..demand })?;
            }
            Action::SetMemoryDemand { target, value } => {
                let memory = quantity(value)?.map(Quantity::units);
                self.set_demand(target, &|demand| Demand { memory, ..demand })?;
            }
            Action::Run { command, value } => {
                let mut console = self.take_console()?;
                console.run_errand(&mut self.cluster, command, value);
                self.console = Some(console);
            }
            Action::Terminal(input) => {
                let mut console = self.take_console()?;
                file = console.manifest(&self.cluster);
                printed = console.input(&mut self.cluster, input);
                self.console = Some(console);
            }
        }
        if let Some(console) =
            self.console.as_mut().filter(|_| !matches!(action, Action::Advance { .. } | Action::Terminal(_)))
        {
            printed.extend(console.resume(&mut self.cluster));
        }
        if let Some(written) = self.file().filter(|now| Some(now) != file.as_ref() && now != self.text()) {
            self.source = read(&written);
        }
        self.scrollback.add(printed, &self.cluster, serial);
        Ok(())
    }

    /// The buttons' commands that still run, and the last one. Oldest first.
    pub fn errands(&self) -> Vec<&Errand> {
        self.console.as_ref().map(|console| console.errands()).unwrap_or_default()
    }

    /// The terminal's `manifest.yaml`.
    pub(crate) fn file(&self) -> Option<String> {
        self.console.as_ref()?.manifest(&self.cluster)
    }

    /// The terminal is made when it is first used, so that a worker without one reaches the same cluster.
    pub(crate) fn take_console(&mut self) -> Result<Box<dyn Console>, Refused> {
        let mut console = match self.console.take() {
            Some(console) => console,
            None => {
                let mut console = self.new_console.ok_or(Refused::NeedsTerminal)?(&mut self.cluster);
                console.write_manifest(&mut self.cluster, self.origin.0.first());
                console
            }
        };
        console.set_language(self.language);
        Ok(console)
    }

    fn pass_time(&mut self, millis: i64) -> Vec<Printed> {
        let Some(console) = &mut self.console else {
            self.cluster.advance(millis);
            return Vec::new();
        };
        console.advance(&mut self.cluster, millis)
    }

    /// Also waits out the grace period and the back-off, since the point is to see the new container.
    fn restart(&mut self, target: &Target) -> Result<Vec<Printed>, Refused> {
        const LONGEST_WAIT: i64 = 6 * time::MINUTE;
        let pod = key(Kind::POD, target);
        let restarts = container(&self.cluster, target).ok_or(Refused::NotRunning)?.restarts;
        if !kubelet::restart_container(&mut self.cluster, &pod, &target.part) {
            return Err(Refused::NotRunning);
        }
        let (deadline, mut printed) = (self.cluster.now() + LONGEST_WAIT, Vec::new());
        let is_awaited = |cluster: &Cluster| {
            cluster.store.get(&pod).is_some_and(|pod| !pod.is_finished())
                && container(cluster, target).is_some_and(|now| now.restarts == restarts)
        };
        while self.cluster.now() < deadline && is_awaited(&self.cluster) {
            printed.extend(self.pass_time(time::SECOND));
        }
        Ok(printed)
    }

    fn set_value(&mut self, kind: Kind, target: &Target, value: &str) -> Result<(), Refused> {
        let part = &target.part;
        let patch = object! { "data": object! { part: value } };
        self.cluster
            .request(Request::patch(&key(kind, target), PatchType::Merge, patch))
            .map(drop)
            .map_err(Refused::Server)
    }

    fn set_demand(&mut self, target: &Target, change: &dyn Fn(Demand) -> Demand) -> Result<(), Refused> {
        let pod = key(Kind::POD, target);
        let container = container(&self.cluster, target);

        if !container.is_some_and(|container| {
            kubelet::set_demand(&mut self.cluster, &pod, &target.part, change(container.demand))
        }) {
            return Err(Refused::NotRunning);
        }
        self.cluster.settle();
        Ok(())
    }
}

fn container(cluster: &Cluster, target: &Target) -> Option<ContainerView> {
    kubelet::inspect(cluster, &key(Kind::POD, target)).into_iter().find(|container| container.name == target.part)
}

fn key(kind: Kind, target: &Target) -> Key {
    Key::new(kind, &target.namespace, &target.name)
}

/// `None` for an empty box.
fn quantity(typed: &str) -> Result<Option<Quantity>, Refused> {
    let largest = Quantity::from_units(1 << 40);
    let parse = || Quantity::parse(typed.trim()).ok().filter(|amount| !amount.is_negative() && *amount <= largest);
    if typed.trim().is_empty() {
        Ok(None)
    } else {
        parse().map(Some).ok_or_else(|| Refused::NotAQuantity(typed.to_owned()))
    }
}
