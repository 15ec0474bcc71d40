/// The clusters that a session can start from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Preset {
    /// Three workers of 8 CPUs and 32Gi, metrics, and a default StorageClass.
    #[default]
    Roomy,
    /// The cluster that the transcripts are recorded on.
    Small,
    /// Static control-plane pods, CoreDNS, kube-proxy and metrics-server.
    Kubeadm,
}

impl Preset {
    pub const ALL: [Self; 3] = [Self::Roomy, Self::Small, Self::Kubeadm];

    pub fn name(self) -> &'static str {
        match self {
            Self::Roomy => "roomy",
            Self::Small => "small",
            Self::Kubeadm => "kubeadm",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.name() == name)
    }

    /// The volume provisioner that runs, if one does. It serves the default StorageClass, `standard`.
    pub fn provisioner(self) -> Option<&'static str> {
        (self == Self::Roomy).then_some("rancher.io/local-path")
    }
}
