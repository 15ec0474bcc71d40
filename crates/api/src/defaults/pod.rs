//! The defaults of a pod spec, and those that only a Pod itself gets.

use manifest::{Value, object};

use super::table::{copy_missing, fill, round_up, visit};
use crate::resources::{Side, Sum, is_pod_level};

const SPEC: &str = "dnsPolicy=ClusterFirst restartPolicy=Always securityContext={} terminationGracePeriodSeconds=30 \
    schedulerName=default-scheduler";

const CONTAINER: &str = "terminationMessagePath=/dev/termination-log terminationMessagePolicy=File \
    ports[].protocol=TCP env[].valueFrom?.fieldRef?.apiVersion=v1";

const PROBE: &str = "timeoutSeconds=1 periodSeconds=10 successThreshold=1 failureThreshold=3 grpc?.service=";

const HANDLER: &str = "httpGet?.path=/ httpGet?.scheme=HTTP";

const VOLUME: &str = "secret?.defaultMode=420 configMap?.defaultMode=420 downwardAPI?.defaultMode=420 \
    downwardAPI?.items[].fieldRef?.apiVersion=v1 projected?.defaultMode=420 \
    projected?.sources[].serviceAccountToken?.expirationSeconds=3600 \
    projected?.sources[].downwardAPI?.items[].fieldRef?.apiVersion=v1";

/// For the sources that pods and PersistentVolumes share.
pub(super) const VOLUME_PLUGIN: &str = "hostPath?.type= iscsi?.iscsiInterface=default rbd?.pool=rbd rbd?.user=admin \
    rbd?.keyring=/etc/ceph/keyring azureDisk?.cachingMode=ReadWrite azureDisk?.kind=Shared azureDisk?.fsType=ext4 \
    azureDisk?.readOnly=false scaleIO?.storageMode=ThinProvisioned scaleIO?.fsType=xfs";

pub(super) fn template(template: &mut Value) {
    let spec = &mut template["spec"];
    fill(spec, SPEC);
    // `serviceAccount` is an old name of the same field, and loses if the two differ.
    spec.set_default("serviceAccountName", spec["serviceAccount"].clone());
    spec.set("serviceAccount", spec["serviceAccountName"].clone());
    round_up(spec, "overhead resources.requests resources.limits");
    for list in ["initContainers", "containers", "ephemeralContainers"] {
        spec.each_mut(list).iter_mut().for_each(container);
    }
    spec.each_mut("volumes").iter_mut().for_each(volume);
}

pub(super) fn pod(pod: &mut Value) {
    template(pod);
    let spec = &mut pod["spec"];
    if spec["terminationGracePeriodSeconds"].int() < 0 {
        spec.set("terminationGracePeriodSeconds", 1);
    }
    if spec["hostNetwork"].is_true() {
        for ports in ["initContainers[].ports[]", "containers[].ports[]"] {
            visit(spec, ports, &|port| {
                port.set_default("hostPort", port["containerPort"].as_int().filter(|number| *number != 0))
            });
        }
    }
}

fn container(container: &mut Value) {
    fill(container, CONTAINER);
    container.set_default("imagePullPolicy", super::image::pull_policy(container["image"].str()));
    round_up(container, "resources.requests resources.limits");
    for path in ["livenessProbe?", "readinessProbe?", "startupProbe?"] {
        visit(container, path, &|probe| {
            fill(probe, PROBE);
            fill(probe, HANDLER);
        });
    }
    for path in ["lifecycle?.postStart?", "lifecycle?.preStop?"] {
        visit(container, path, &|hook| fill(hook, HANDLER));
    }
}

fn volume(volume: &mut Value) {
    if volume.entries().iter().all(|(field, _)| field == "name") {
        volume.set("emptyDir", object! {});
    }
    fill(volume, VOLUME);
    fill(volume, VOLUME_PLUGIN);
    visit(volume, "ephemeral?.volumeClaimTemplate?.spec", &super::claim_spec);
}

/// Gives each limit without a request an equal request, in containers and then for the pod as a whole.
/// Only a Pod gets this, never a template. `sent` is the pod as a client wrote it, or null.
pub fn copy_limits_to_requests(pod: &mut Value, sent: &Value) {
    for path in ["spec.containers[].resources?", "spec.initContainers[].resources?"] {
        visit(pod, path, &|resources| copy_missing(resources, "limits", "requests"));
    }
    let mut own = pod.at("spec.resources").clone();
    if own["limits"].is_empty() && own["requests"].is_empty() {
        return;
    }
    let is_huge = |name: &str| name.starts_with("hugepages-");
    for (name, amount) in Sum::as_sent(pod, sent, Side::Limits).peak.entries() {
        if is_huge(name) && own["requests"][name.as_str()].is_null() && own["limits"][name.as_str()].is_null() {
            own["limits"][name.as_str()] = (*amount).into();
        }
    }
    if own["limits"].is_set() {
        // What the containers ask for comes before the pod's limit.
        let mut candidates = Sum::as_sent(pod, sent, Side::Requests).peak;
        candidates.retain(&|name, _| !is_huge(name));
        for (name, amount) in [candidates.to_value().entries(), own["limits"].entries()].concat() {
            if is_pod_level(&name) && own["requests"][name.as_str()].is_null() {
                own["requests"][name.as_str()] = amount;
            }
        }
    }
    pod.set("spec.resources", own);
}
