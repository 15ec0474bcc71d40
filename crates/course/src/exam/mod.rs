//! The mock exam: a paper drawn from templates, the machines that it is sat on, and its report.

mod hall;
mod report;
mod sitting;

pub use hall::Hall;
pub use report::{PASS_PERCENT, Report, TaskResult, TopicResult};
pub use sitting::{Length, Sitting, Task, VERSION};

use crate::Prose;

/// What the exam is, and is not.
pub fn statement() -> Prose {
    prose!(
        "This covers only part of the CKA: resources, configuration and scheduling from “Workloads and Scheduling”, with some \
         troubleshooting of pods, kubelets and static pods. It has no networking, storage drivers, cluster installation or \
         upgrades. It simulates Kubernetes v1.34. It lacks the exam's remote desktop and browser, and helm, kustomize, \
         kubeadm, jq and yq.",
        "이 모의고사는 CKA의 일부만 다룹니다. “Workloads and Scheduling” 영역의 리소스, 설정, 스케줄링과 Pod, kubelet, 정적 Pod의 \
         트러블슈팅 일부가 범위입니다. 네트워킹, 스토리지 드라이버, 클러스터 설치와 업그레이드는 나오지 않습니다. Kubernetes v1.34를 \
         시뮬레이션하며, 실제 시험의 원격 데스크톱과 브라우저, helm, kustomize, kubeadm, jq, yq는 없습니다."
    )
}
