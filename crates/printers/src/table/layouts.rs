//! Each kind's columns as `TITLE=source`, with `+` before those of `-o wide`.
//!
//! A source is `field.path`, `field.path|text if missing`, `function:field.path` or `function:`.

use api::Kind;

macro_rules! named {
    ($($columns:expr),*) => { concat!("NAME=metadata.name", $(",", $columns),*) };
}
macro_rules! age {
    () => {
        "AGE=since:metadata.creationTimestamp"
    };
}
macro_rules! template {
    () => {
        "+CONTAINERS=containers:name, +IMAGES=containers:image"
    };
}

pub(super) fn of(kind: Kind) -> &'static str {
    match kind {
        Kind::POD => named!(
            "READY=pod-ready:, STATUS=pod-status:, RESTARTS=pod-restarts:",
            age!(),
            "+IP=status.podIP|<none>, +NODE=spec.nodeName|<none>, +NOMINATED NODE=status.nominatedNodeName|<none>",
            "+READINESS GATES=pod-gates:"
        ),
        Kind::DEPLOYMENT => named!(
            "READY=of-replicas:, UP-TO-DATE=status.updatedReplicas|0, AVAILABLE=status.availableReplicas|0",
            age!(),
            template!(),
            "+SELECTOR=selector:spec.selector"
        ),
        Kind::REPLICA_SET | Kind::REPLICATION_CONTROLLER => named!(
            "DESIRED=spec.replicas, CURRENT=status.replicas|0, READY=status.readyReplicas|0",
            age!(),
            template!(),
            "+SELECTOR=selector:spec.selector"
        ),
        Kind::STATEFUL_SET => named!("READY=of-replicas:", age!(), template!()),
        Kind::DAEMON_SET => named!(
            "DESIRED=status.desiredNumberScheduled|0, CURRENT=status.currentNumberScheduled|0, READY=status.numberReady|0",
            "UP-TO-DATE=status.updatedNumberScheduled|0, AVAILABLE=status.numberAvailable|0",
            "NODE SELECTOR=labels:spec.template.spec.nodeSelector",
            age!(),
            template!(),
            "+SELECTOR=selector:spec.selector"
        ),
        Kind::JOB => named!(
            "STATUS=job-status:, COMPLETIONS=job-completions:, DURATION=job-duration:",
            age!(),
            template!(),
            "+SELECTOR=selector:spec.selector"
        ),
        Kind::CRON_JOB => named!(
            "SCHEDULE=spec.schedule, TIMEZONE=spec.timeZone|<none>, SUSPEND=capital:spec.suspend, ACTIVE=count:status.active",
            "LAST SCHEDULE=since:status.lastScheduleTime",
            age!(),
            template!(),
            "+SELECTOR=selector:spec.jobTemplate.spec.selector"
        ),
        Kind::CONTROLLER_REVISION => named!("CONTROLLER=controller:, REVISION=revision", age!()),
        Kind::HORIZONTAL_POD_AUTOSCALER => named!(
            "REFERENCE=reference:spec.scaleTargetRef, TARGETS=targets:, MINPODS=spec.minReplicas|<unset>, MAXPODS=spec.maxReplicas",
            "REPLICAS=status.currentReplicas|0",
            age!()
        ),
        Kind::POD_DISRUPTION_BUDGET => named!(
            "MIN AVAILABLE=spec.minAvailable|N/A, MAX UNAVAILABLE=spec.maxUnavailable|N/A, ALLOWED DISRUPTIONS=status.disruptionsAllowed|0",
            age!()
        ),
        Kind::CONFIG_MAP => named!("DATA=keys:", age!()),
        Kind::SECRET => named!("TYPE=type, DATA=keys:", age!()),
        Kind::SERVICE_ACCOUNT => named!("SECRETS=count:secrets", age!()),
        Kind::NAMESPACE => named!("STATUS=status.phase", age!()),
        Kind::RESOURCE_QUOTA => named!("REQUEST=quota:requests, LIMIT=quota:limits", age!()),
        Kind::PRIORITY_CLASS => {
            named!("VALUE=value, GLOBAL-DEFAULT=globalDefault|false", age!(), "PREEMPTIONPOLICY=preemptionPolicy")
        }
        Kind::RUNTIME_CLASS => named!("HANDLER=handler", age!()),
        Kind::NODE => named!(
            "STATUS=node-status:, ROLES=node-roles:",
            age!(),
            "VERSION=status.nodeInfo.kubeletVersion, +INTERNAL-IP=node-address:InternalIP, +EXTERNAL-IP=node-address:ExternalIP",
            "+OS-IMAGE=status.nodeInfo.osImage|<unknown>, +KERNEL-VERSION=status.nodeInfo.kernelVersion|<unknown>",
            "+CONTAINER-RUNTIME=status.nodeInfo.containerRuntimeVersion|<unknown>"
        ),
        Kind::EVENT => {
            "LAST SEEN=event-last:, TYPE=type, REASON=reason, OBJECT=event-object:, +SUBOBJECT=involvedObject.fieldPath, \
             +SOURCE=event-source:, MESSAGE=trimmed:message, +FIRST SEEN=event-first:, +COUNT=event-count:, +NAME=metadata.name"
        }
        Kind::SERVICE => named!(
            "TYPE=spec.type, CLUSTER-IP=spec.clusterIP|<none>, EXTERNAL-IP=service-external:, PORT(S)=service-ports:",
            age!(),
            "+SELECTOR=labels:spec.selector"
        ),
        Kind::ENDPOINTS => named!("ENDPOINTS=endpoints:", age!()),
        Kind::ENDPOINT_SLICE => {
            named!("ADDRESSTYPE=addressType, PORTS=slice-ports:, ENDPOINTS=slice-addresses:", age!())
        }
        Kind::INGRESS => named!(
            "CLASS=spec.ingressClassName|<none>, HOSTS=ingress-hosts:, ADDRESS=ingress-addresses:, PORTS=ingress-ports:",
            age!()
        ),
        Kind::INGRESS_CLASS => named!("CONTROLLER=spec.controller, PARAMETERS=spec.parameters.name|<none>", age!()),
        Kind::NETWORK_POLICY => named!("POD-SELECTOR=selector:spec.podSelector", age!()),
        Kind::PERSISTENT_VOLUME => named!(
            "CAPACITY=spec.capacity.storage, ACCESS MODES=modes:spec.accessModes, RECLAIM POLICY=spec.persistentVolumeReclaimPolicy",
            "STATUS=phase:, CLAIM=claim:, STORAGECLASS=spec.storageClassName, VOLUMEATTRIBUTESCLASS=spec.volumeAttributesClassName|<unset>",
            "REASON=status.reason",
            age!(),
            "+VOLUMEMODE=spec.volumeMode|<unset>"
        ),
        Kind::PERSISTENT_VOLUME_CLAIM => named!(
            "STATUS=phase:, VOLUME=spec.volumeName, CAPACITY=claim-capacity:, ACCESS MODES=modes:status.accessModes",
            "STORAGECLASS=spec.storageClassName, VOLUMEATTRIBUTESCLASS=spec.volumeAttributesClassName|<unset>",
            age!(),
            "+VOLUMEMODE=spec.volumeMode|<unset>"
        ),
        Kind::STORAGE_CLASS => concat!(
            "NAME=class-name:, PROVISIONER=provisioner, RECLAIMPOLICY=reclaimPolicy, VOLUMEBINDINGMODE=volumeBindingMode,",
            "ALLOWVOLUMEEXPANSION=allowVolumeExpansion|false,",
            age!()
        ),
        Kind::ROLE_BINDING | Kind::CLUSTER_ROLE_BINDING => {
            named!(
                "ROLE=reference:roleRef",
                age!(),
                "+USERS=subjects:User, +GROUPS=subjects:Group, +SERVICEACCOUNTS=subjects:ServiceAccount"
            )
        }
        Kind::LEASE => named!("HOLDER=spec.holderIdentity", age!()),
        Kind::NODE_METRICS => named!("CPU=usage.cpu, MEMORY=usage.memory, WINDOW=window"),
        Kind::POD_METRICS => named!("CPU=usage:cpu, MEMORY=usage:memory, WINDOW=window"),
        _ => named!("CREATED AT=metadata.creationTimestamp"),
    }
}
