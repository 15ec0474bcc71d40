//! Nodes, with what their pods request.

use api::resources::{self, ResourceList};
use api::{Kind, Object};
use manifest::Value;

use super::page::long_time;
use super::{Link, Page, Subject};
use crate::words::{self, since};

const SYSTEM_INFO: &str = "Machine ID=machineID, System UUID=systemUUID, Boot ID=bootID, Kernel Version=kernelVersion, OS Image=osImage, \
    Operating System=operatingSystem, Architecture=architecture, Container Runtime Version=containerRuntimeVersion, \
    Kubelet Version=kubeletVersion, Kube-Proxy Version=kubeProxyVersion";

pub(super) fn node(page: &mut Page, subject: &mut Subject) {
    let (node, status) = (subject.object, &subject.object["status"]);
    page.name(node);
    page.field(0, "Roles", words::node_roles(node));
    page.labels_and_annotations(node);
    page.fields(0, node, "CreationTimestamp=@metadata.creationTimestamp");
    let mut taints = node["spec"]["taints"].items().to_vec();
    taints.sort_by_key(|taint| (taint["effect"].text(), taint["key"].text()));
    page.list(0, "Taints", taints.iter().map(super::pod::taint));
    page.fields(0, node, "Unschedulable=spec.unschedulable|false");
    match subject.get(Kind::LEASE, "kube-node-lease", node.name()) {
        Ok(lease) => {
            page.line(0, "Lease:");
            page.fields(
                1,
                &lease["spec"],
                "HolderIdentity=holderIdentity|<unset>, AcquireTime=@acquireTime|<unset>, RenewTime=@renewTime|<unset>",
            );
        }
        Err(status) => page.field(0, "Lease", format_args!("Failed to get lease: {}", status.message)),
    }
    let row = |row: &Value| {
        let [heartbeat, transition] = ["lastHeartbeatTime", "lastTransitionTime"].map(|field| long_time(&row[field]));
        [row["type"].str(), row["status"].str(), &heartbeat, &transition, row["reason"].str(), row["message"].str()]
            .join(" \t")
    };
    page.conditions(node, "Type\tStatus\tLastHeartbeatTime\tLastTransitionTime\tReason\tMessage", &row);
    page.line(0, "Addresses:");
    status["addresses"]
        .items()
        .iter()
        .for_each(|address| page.field(1, address["type"].str(), address["address"].str()));
    for (title, amounts) in [("Capacity:", &status["capacity"]), ("Allocatable:", &status["allocatable"])] {
        if !amounts.is_empty() {
            page.line(0, title);
            amounts.entries().iter().for_each(|(name, amount)| page.field(1, name, amount.str()));
        }
    }
    page.line(0, "System Info:");
    page.fields(1, &status["nodeInfo"], SYSTEM_INFO);
    page.fields(0, &node["spec"], "?PodCIDR=podCIDR, ?PodCIDRs=podCIDR, ?ProviderID=providerID");
    allocation(page, subject);
}

fn allocation(page: &mut Page, subject: &mut Subject) {
    let node = subject.object;
    let mut pods = subject.linked(Kind::POD, Link::Node, node.name());
    pods.retain(|pod| !pod.is_finished());
    let allocatable = ResourceList::read(&node["status"]["allocatable"]);
    let shares = |sides: &[ResourceList; 2], resource: &str| {
        let whole = allocatable.amount(resource).millis() as f64;
        let share = |amount: api::Quantity| {
            format!("{amount} ({}%)", if whole > 0.0 { (amount.millis() as f64 / whole * 100.0) as i64 } else { 0 })
        };
        format!("{}\t{}", share(sides[0].amount(resource)), share(sides[1].amount(resource)))
    };
    page.field(0, "Non-terminated Pods", format_args!("({} in total)", pods.len()));
    page.heading(1, "Namespace\tName\t\tCPU Requests\tCPU Limits\tMemory Requests\tMemory Limits\tAge");
    let mut totals = [ResourceList::default(), ResourceList::default()];
    for pod in &pods {
        // Unlike the scheduler, this version of kubectl overlooks pod-level resources.
        let mut counted = Value::clone(pod);
        counted["spec"]["resources"] = Value::default();
        let own = [resources::requests(&counted), resources::limits(&counted)];
        let age = since(&pod["metadata"]["creationTimestamp"], subject.now);
        page.line(
            1,
            format_args!(
                "{}\t{}\t\t{}\t{}\t{age}",
                pod.namespace(),
                pod.name(),
                shares(&own, "cpu"),
                shares(&own, "memory")
            ),
        );
        totals.iter_mut().zip(&own).for_each(|(total, own)| total.add(own));
    }
    page.line(0, "Allocated resources:\n  (Total limits may be over 100 percent, i.e., overcommitted.)");
    page.heading(1, "Resource\tRequests\tLimits");
    let names = allocatable.entries().iter().map(|(name, _)| name.as_str());
    for resource in ["cpu", "memory", "ephemeral-storage"]
        .into_iter()
        .chain(names.clone().filter(|name| name.starts_with("hugepages-")))
    {
        page.line(1, format_args!("{resource}\t{}", shares(&totals, resource)));
    }
    for resource in names.filter(|name| name.contains('/')) {
        page.line(1, format_args!("{resource}\t{}\t{}", totals[0].amount(resource), totals[1].amount(resource)));
    }
}
