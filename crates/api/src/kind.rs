//! The built-in kinds, as the server's discovery lists them.

use manifest::text::{parts, same};

/// A built-in kind in its preferred version.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind(u8);

struct Row {
    name: &'static str,
    api_version: &'static str,
    plural: &'static str,
    short_names: &'static str,
    namespaced: bool,
    verbs: &'static str,
    category: &'static str,
}

const ALL: &str = "create,delete,deletecollection,get,list,patch,update,watch";
const ONE_AT_A_TIME: &str = "create,delete,get,list,patch,update,watch";
const CREATE_ONLY: &str = "create";
const READ_ONLY: &str = "get,list";

macro_rules! kinds {
    ($($id:ident: $name:expr, $api_version:expr, $plural:expr, $short_names:expr, $namespaced:expr, $verbs:expr, $category:expr;)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Position { $($id),* }

        impl Kind {
            $(pub const $id: Kind = Kind(Position::$id as u8);)*
        }

        static ROWS: &[Row] = &[$(Row {
            name: $name,
            api_version: $api_version,
            plural: $plural,
            short_names: $short_names,
            namespaced: $namespaced,
            verbs: $verbs,
            category: $category,
        }),*];
    };
}

kinds! {
    BINDING: "Binding", "v1", "bindings", "", true, CREATE_ONLY, "";
    COMPONENT_STATUS: "ComponentStatus", "v1", "componentstatuses", "cs", false, READ_ONLY, "";
    CONFIG_MAP: "ConfigMap", "v1", "configmaps", "cm", true, ALL, "";
    ENDPOINTS: "Endpoints", "v1", "endpoints", "ep", true, ALL, "";
    EVENT: "Event", "v1", "events", "ev", true, ALL, "";
    LIMIT_RANGE: "LimitRange", "v1", "limitranges", "limits", true, ALL, "";
    NAMESPACE: "Namespace", "v1", "namespaces", "ns", false, ONE_AT_A_TIME, "";
    NODE: "Node", "v1", "nodes", "no", false, ALL, "";
    PERSISTENT_VOLUME_CLAIM: "PersistentVolumeClaim", "v1", "persistentvolumeclaims", "pvc", true, ALL, "";
    PERSISTENT_VOLUME: "PersistentVolume", "v1", "persistentvolumes", "pv", false, ALL, "";
    POD: "Pod", "v1", "pods", "po", true, ALL, "all";
    POD_TEMPLATE: "PodTemplate", "v1", "podtemplates", "", true, ALL, "";
    REPLICATION_CONTROLLER: "ReplicationController", "v1", "replicationcontrollers", "rc", true, ALL, "all";
    RESOURCE_QUOTA: "ResourceQuota", "v1", "resourcequotas", "quota", true, ALL, "";
    SECRET: "Secret", "v1", "secrets", "", true, ALL, "";
    SERVICE_ACCOUNT: "ServiceAccount", "v1", "serviceaccounts", "sa", true, ALL, "";
    SERVICE: "Service", "v1", "services", "svc", true, ALL, "all";
    MUTATING_WEBHOOK_CONFIGURATION: "MutatingWebhookConfiguration", "admissionregistration.k8s.io/v1", "mutatingwebhookconfigurations", "", false, ALL, "api-extensions";
    VALIDATING_ADMISSION_POLICY: "ValidatingAdmissionPolicy", "admissionregistration.k8s.io/v1", "validatingadmissionpolicies", "", false, ALL, "api-extensions";
    VALIDATING_ADMISSION_POLICY_BINDING: "ValidatingAdmissionPolicyBinding", "admissionregistration.k8s.io/v1", "validatingadmissionpolicybindings", "", false, ALL, "api-extensions";
    VALIDATING_WEBHOOK_CONFIGURATION: "ValidatingWebhookConfiguration", "admissionregistration.k8s.io/v1", "validatingwebhookconfigurations", "", false, ALL, "api-extensions";
    CUSTOM_RESOURCE_DEFINITION: "CustomResourceDefinition", "apiextensions.k8s.io/v1", "customresourcedefinitions", "crd,crds", false, ALL, "api-extensions";
    API_SERVICE: "APIService", "apiregistration.k8s.io/v1", "apiservices", "", false, ALL, "api-extensions";
    CONTROLLER_REVISION: "ControllerRevision", "apps/v1", "controllerrevisions", "", true, ALL, "";
    DAEMON_SET: "DaemonSet", "apps/v1", "daemonsets", "ds", true, ALL, "all";
    DEPLOYMENT: "Deployment", "apps/v1", "deployments", "deploy", true, ALL, "all";
    REPLICA_SET: "ReplicaSet", "apps/v1", "replicasets", "rs", true, ALL, "all";
    STATEFUL_SET: "StatefulSet", "apps/v1", "statefulsets", "sts", true, ALL, "all";
    SELF_SUBJECT_REVIEW: "SelfSubjectReview", "authentication.k8s.io/v1", "selfsubjectreviews", "", false, CREATE_ONLY, "";
    TOKEN_REVIEW: "TokenReview", "authentication.k8s.io/v1", "tokenreviews", "", false, CREATE_ONLY, "";
    LOCAL_SUBJECT_ACCESS_REVIEW: "LocalSubjectAccessReview", "authorization.k8s.io/v1", "localsubjectaccessreviews", "", true, CREATE_ONLY, "";
    SELF_SUBJECT_ACCESS_REVIEW: "SelfSubjectAccessReview", "authorization.k8s.io/v1", "selfsubjectaccessreviews", "", false, CREATE_ONLY, "";
    SELF_SUBJECT_RULES_REVIEW: "SelfSubjectRulesReview", "authorization.k8s.io/v1", "selfsubjectrulesreviews", "", false, CREATE_ONLY, "";
    SUBJECT_ACCESS_REVIEW: "SubjectAccessReview", "authorization.k8s.io/v1", "subjectaccessreviews", "", false, CREATE_ONLY, "";
    HORIZONTAL_POD_AUTOSCALER: "HorizontalPodAutoscaler", "autoscaling/v2", "horizontalpodautoscalers", "hpa", true, ALL, "all";
    CRON_JOB: "CronJob", "batch/v1", "cronjobs", "cj", true, ALL, "all";
    JOB: "Job", "batch/v1", "jobs", "", true, ALL, "all";
    CERTIFICATE_SIGNING_REQUEST: "CertificateSigningRequest", "certificates.k8s.io/v1", "certificatesigningrequests", "csr", false, ALL, "";
    LEASE: "Lease", "coordination.k8s.io/v1", "leases", "", true, ALL, "";
    ENDPOINT_SLICE: "EndpointSlice", "discovery.k8s.io/v1", "endpointslices", "", true, ALL, "";
    EVENTS_EVENT: "Event", "events.k8s.io/v1", "events", "ev", true, ALL, "";
    FLOW_SCHEMA: "FlowSchema", "flowcontrol.apiserver.k8s.io/v1", "flowschemas", "", false, ALL, "";
    PRIORITY_LEVEL_CONFIGURATION: "PriorityLevelConfiguration", "flowcontrol.apiserver.k8s.io/v1", "prioritylevelconfigurations", "", false, ALL, "";
    INGRESS_CLASS: "IngressClass", "networking.k8s.io/v1", "ingressclasses", "", false, ALL, "";
    INGRESS: "Ingress", "networking.k8s.io/v1", "ingresses", "ing", true, ALL, "";
    IP_ADDRESS: "IPAddress", "networking.k8s.io/v1", "ipaddresses", "ip", false, ALL, "";
    NETWORK_POLICY: "NetworkPolicy", "networking.k8s.io/v1", "networkpolicies", "netpol", true, ALL, "";
    SERVICE_CIDR: "ServiceCIDR", "networking.k8s.io/v1", "servicecidrs", "", false, ALL, "";
    RUNTIME_CLASS: "RuntimeClass", "node.k8s.io/v1", "runtimeclasses", "", false, ALL, "";
    POD_DISRUPTION_BUDGET: "PodDisruptionBudget", "policy/v1", "poddisruptionbudgets", "pdb", true, ALL, "";
    CLUSTER_ROLE_BINDING: "ClusterRoleBinding", "rbac.authorization.k8s.io/v1", "clusterrolebindings", "", false, ALL, "";
    CLUSTER_ROLE: "ClusterRole", "rbac.authorization.k8s.io/v1", "clusterroles", "", false, ALL, "";
    ROLE_BINDING: "RoleBinding", "rbac.authorization.k8s.io/v1", "rolebindings", "", true, ALL, "";
    ROLE: "Role", "rbac.authorization.k8s.io/v1", "roles", "", true, ALL, "";
    DEVICE_CLASS: "DeviceClass", "resource.k8s.io/v1", "deviceclasses", "", false, ALL, "";
    RESOURCE_CLAIM: "ResourceClaim", "resource.k8s.io/v1", "resourceclaims", "", true, ALL, "";
    RESOURCE_CLAIM_TEMPLATE: "ResourceClaimTemplate", "resource.k8s.io/v1", "resourceclaimtemplates", "", true, ALL, "";
    RESOURCE_SLICE: "ResourceSlice", "resource.k8s.io/v1", "resourceslices", "", false, ALL, "";
    PRIORITY_CLASS: "PriorityClass", "scheduling.k8s.io/v1", "priorityclasses", "pc", false, ALL, "";
    CSI_DRIVER: "CSIDriver", "storage.k8s.io/v1", "csidrivers", "", false, ALL, "";
    CSI_NODE: "CSINode", "storage.k8s.io/v1", "csinodes", "", false, ALL, "";
    CSI_STORAGE_CAPACITY: "CSIStorageCapacity", "storage.k8s.io/v1", "csistoragecapacities", "", true, ALL, "";
    STORAGE_CLASS: "StorageClass", "storage.k8s.io/v1", "storageclasses", "sc", false, ALL, "";
    VOLUME_ATTACHMENT: "VolumeAttachment", "storage.k8s.io/v1", "volumeattachments", "", false, ALL, "";
    VOLUME_ATTRIBUTES_CLASS: "VolumeAttributesClass", "storage.k8s.io/v1", "volumeattributesclasses", "vac", false, ALL, "";
    NODE_METRICS: "NodeMetrics", "metrics.k8s.io/v1beta1", "nodes", "", false, READ_ONLY, "";
    POD_METRICS: "PodMetrics", "metrics.k8s.io/v1beta1", "pods", "", true, READ_ONLY, "";
}

impl Kind {
    /// In discovery order, which decides between kinds of one name.
    pub fn all() -> impl Iterator<Item = Kind> + Clone {
        (0..ROWS.len() as u8).map(Kind)
    }

    /// The kind that a manifest's `apiVersion` and `kind` name.
    pub fn find(api_version: &str, name: &str) -> Option<Kind> {
        Self::all().find(|kind| same(kind.name(), name) && kind.is_served_at(api_version))
    }

    /// The first kind called `name`, in any group.
    pub fn named(name: &str) -> Option<Kind> {
        Self::all().find(|kind| kind.name() == name)
    }

    pub fn is_served_at(self, api_version: &str) -> bool {
        self.api_version() == api_version
            || (self == Self::HORIZONTAL_POD_AUTOSCALER && api_version == "autoscaling/v1")
    }

    /// Its place in [`Kind::all`].
    pub fn index(self) -> usize {
        self.0.into()
    }

    fn row(self) -> &'static Row {
        &ROWS[self.index()]
    }

    /// `Deployment`
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// `apps/v1`
    pub fn api_version(self) -> &'static str {
        self.row().api_version
    }

    /// `apps`, or empty for the core group.
    pub fn group(self) -> &'static str {
        self.api_version().split_once('/').map_or("", |(group, _)| group)
    }

    /// `v1`
    pub fn version(self) -> &'static str {
        self.api_version().rsplit('/').next().unwrap_or_default()
    }

    /// `deployments`
    pub fn plural(self) -> &'static str {
        self.row().plural
    }

    /// `deployment`
    pub fn singular(self) -> String {
        self.name().to_ascii_lowercase()
    }

    pub fn short_names(self) -> impl Iterator<Item = &'static str> {
        self.row().short_names.split_terminator(',')
    }

    pub fn is_namespaced(self) -> bool {
        self.row().namespaced
    }

    pub fn verbs(self) -> impl Iterator<Item = &'static str> {
        parts(self.row().verbs, b',')
    }

    /// `all`, `api-extensions` or empty.
    pub fn category(self) -> &'static str {
        self.row().category
    }

    /// `deployments.apps`
    pub fn group_resource(self) -> String {
        self.in_group(self.plural())
    }

    /// `Deployment.apps`
    pub fn group_kind(self) -> String {
        self.in_group(self.name())
    }

    /// `deployment.apps`, as kubectl writes it before a name.
    pub fn group_singular(self) -> String {
        self.in_group(&self.singular())
    }

    fn in_group(self, name: &str) -> String {
        if self.group().is_empty() { name.to_owned() } else { format!("{name}.{}", self.group()) }
    }

    /// The dotted path to the pod template, for kinds that have one.
    pub fn template_path(self) -> Option<&'static str> {
        match self {
            Self::DEPLOYMENT
            | Self::REPLICA_SET
            | Self::STATEFUL_SET
            | Self::DAEMON_SET
            | Self::JOB
            | Self::REPLICATION_CONTROLLER => Some("spec.template"),
            Self::CRON_JOB => Some("spec.jobTemplate.spec.template"),
            Self::POD_TEMPLATE => Some("template"),
            _ => None,
        }
    }
}
