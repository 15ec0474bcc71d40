use api::time::{DAY, SECOND};

use super::resources::{cpu, demanding, memory};
use super::{facts, small, start};
use crate::kubelet::programs::MIB;
use crate::kubelet::{Curb, Fact, Life, MOST_SAMPLES, set_demand, usage};

#[test]
fn only_changes_that_last_are_written_down() {
    let mut cluster = small();
    let pod = demanding(&mut cluster, "web", "limits: {cpu: 500m}", cpu(200));
    cluster.advance(DAY);
    for millicores in [900, 200] {
        set_demand(&mut cluster, &pod, "app", cpu(millicores));
    }
    let before = cluster.clone();
    cluster.advance(SECOND);
    set_demand(&mut cluster, &pod, "app", cpu(800));
    let samples = usage(&cluster, &pod).remove(0).samples;
    let seen: Vec<_> = samples.iter().skip(1).map(|sample| (sample.cpu.demand, sample.cpu.used, sample.curb)).collect();
    assert_eq!(seen, [(200, 200, None), (800, 500, Some(Curb::Limit))]);
    assert_eq!(samples[2].at - samples[1].at, DAY + SECOND);
    assert_eq!(usage(&before, &pod)[0].samples, samples[..2]);
}

#[test]
fn a_neighbour_that_takes_its_share_shows_in_the_history() {
    let mut cluster = small();
    let first = demanding(&mut cluster, "first", "requests: {cpu: 250m}", cpu(2000));
    demanding(&mut cluster, "second", "requests: {cpu: 750m}", cpu(2000));
    let last = *usage(&cluster, &first)[0].samples.last().unwrap();
    assert_eq!((last.at, last.cpu.used, last.curb), (cluster.now(), 500, Some(Curb::Node)));
}

#[test]
fn a_pods_own_limit_is_not_blamed_on_the_node() {
    let mut cluster = small();
    let pod = start(&mut cluster, "web", "image: nginx", "resources: {limits: {cpu: 300m}}");
    set_demand(&mut cluster, &pod, "app", cpu(1000));
    let last = *usage(&cluster, &pod)[0].samples.last().unwrap();
    assert_eq!((last.cpu.used, last.curb), (300, Some(Curb::PodLimit)));
    assert_eq!(facts(&cluster, &pod), [Fact::Throttled { container: "app".into(), demand: 1000, limit: 300 }]);
}

#[test]
fn a_crash_loop_keeps_only_its_newest_kills() {
    let mut cluster = small();
    let pod = demanding(&mut cluster, "hungry", "limits: {memory: 100Mi}", memory(150));
    cluster.advance(7 * DAY);
    let samples = usage(&cluster, &pod).remove(0).samples;
    assert_eq!(samples.len(), MOST_SAMPLES);
    let last = samples[MOST_SAMPLES - 1];
    assert_eq!(last.life, Life::Ended { oom_killed: true, restart_at: Some(last.at + 300 * SECOND) });
    assert_eq!((last.memory.demand, last.memory.used), (150 * MIB, 0));
}
