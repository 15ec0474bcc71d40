use api::time::SECOND;
use api::{Key, Kind};

use super::{app, exec, facts, small, start};
use crate::Cluster;
use crate::kubelet::programs::MIB;
use crate::kubelet::{Demand, Fact, OomScope, inspect, metrics, set_demand};

pub fn demanding(cluster: &mut Cluster, name: &str, resources: &str, demand: Demand) -> Key {
    let pod = start(cluster, name, &format!("image: nginx, resources: {{{resources}}}"), "");
    assert!(set_demand(cluster, &pod, "app", demand));
    pod
}

pub fn cpu(millicores: i64) -> Demand {
    Demand { cpu: Some(millicores), memory: None }
}

pub fn memory(mebibytes: i64) -> Demand {
    Demand { cpu: None, memory: Some(mebibytes * MIB) }
}

#[test]
fn cpu_is_shared_by_request_and_held_to_the_limit() {
    let mut cluster = small();
    let limited = demanding(&mut cluster, "limited", "requests: {cpu: 500m}, limits: {cpu: 500m}", cpu(2000));
    let large = demanding(&mut cluster, "large", "requests: {cpu: 500m}", cpu(2000));
    let used = |cluster: &Cluster, pod| inspect(cluster, pod)[0].cpu.used;
    assert_eq!([used(&cluster, &limited), used(&cluster, &large)], [500, 1500]);
    let little = demanding(&mut cluster, "little", "requests: {cpu: 250m}", cpu(2000));
    assert_eq!([used(&cluster, &limited), used(&cluster, &large), used(&cluster, &little)], [500, 1000, 500]);
    assert!(facts(&cluster, &limited).contains(&Fact::Throttled { container: "app".into(), demand: 2000, limit: 500 }));
    assert_eq!(exec(&mut cluster, &limited, "grep nr_throttled /sys/fs/cgroup/cpu.stat"), "nr_throttled 40\n");
    assert_eq!(exec(&mut cluster, &large, "grep nr_throttled /sys/fs/cgroup/cpu.stat"), "nr_throttled 0\n");
    cluster.advance(15 * SECOND);
    assert_eq!(metrics(&cluster, Kind::POD_METRICS)[0]["containers"][0]["usage"]["cpu"], "1");
}

#[test]
fn a_spinning_script_wants_a_core_and_no_timer() {
    let mut cluster = small();
    let pod = start(&mut cluster, "spin", "image: busybox, command: [sh, -c, 'while true; do :; done']", "");
    cluster.advance(10 * SECOND);
    assert_eq!(inspect(&cluster, &pod)[0].cpu.used, 1000);
    assert_eq!(cluster.due(&crate::Task::Kubelet(crate::kubelet::Task::Pod(pod))), None);
}

#[test]
fn memory_past_a_limit_kills() {
    let mut cluster = small();
    for (name, resources, limit, scope) in
        [("own", "limits: {memory: 100Mi}", 100, OomScope::Container), ("node", "", 2148, OomScope::Node)]
    {
        let pod = demanding(&mut cluster, name, resources, memory(3000));
        assert_eq!(app(&cluster, &pod)["state"]["terminated"]["reason"], "OOMKilled");
        assert!(facts(&cluster, &pod).contains(&Fact::OomKilled {
            container: "app".into(),
            demand: 3000 * MIB,
            limit: limit * MIB,
            scope
        }));
    }
}

#[test]
fn eviction_ranks_by_use_above_the_request() {
    let mut cluster = small();
    demanding(&mut cluster, "within", "requests: {memory: 1200Mi}", memory(1100));
    demanding(&mut cluster, "best-effort", "", memory(200));
    let above = demanding(&mut cluster, "above", "requests: {memory: 100Mi}", memory(800));
    cluster.advance(15 * SECOND);
    let Some(Fact::Evicted { ranking, available, .. }) =
        facts(&cluster, &above).into_iter().find(|fact| matches!(fact, Fact::Evicted { .. }))
    else {
        unreachable!()
    };
    assert_eq!(ranking.iter().map(|pod| pod.name.as_str()).collect::<Vec<_>>(), ["above", "best-effort", "within"]);
    assert_eq!(available, 48 * MIB);
    assert_eq!(cluster.store.list(Kind::POD, "").filter(|pod| pod["status"]["reason"] == "Evicted").count(), 1);
}
