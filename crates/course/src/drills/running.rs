//! Questions on what happens once pods run: placement, eviction and refresh.

use manifest::{Value, list, object};

use super::Question;
use super::dice::Dice;
use super::documents::{container, deployment, pod};
use crate::Prose;

pub(super) fn placed_replicas(dice: &mut Dice) -> Question {
    let (resource, taken, each) = (dice.resource(), dice.between(3, 22), dice.between(4, 14));
    let neighbour = pod("db", object! { "containers": list![container("db", resource.map(taken), Value::Null)] });
    Question {
        documents: vec![
            neighbour,
            deployment(10, container("app", resource.map(each), resource.map(each * dice.between(1, 3)))),
        ],
        scene: Some(prose!(
            "The only node that takes pods has 2 CPUs and 2Gi (2048Mi) allocatable, and is empty.",
            "Pod를 배치할 수 있는 노드는 하나뿐입니다. allocatable은 CPU 2개와 2Gi(2048Mi)이고 지금은 비어 있습니다."
        )),
        watch: "kubectl get deployment web".to_owned(),
        asks: prose!("How many replicas of `web` run?", "`web`의 레플리카는 몇 개 실행될까요?"),
        run: "kubectl get pods -l app=web --field-selector status.phase=Running -o name | wc -l".to_owned(),
        rule: prose!(
            "Replicas = (allocatable − others' requests) ÷ request, rounded down. Limits and real use play no part.",
            "레플리카 수 = (allocatable − 다른 Pod의 requests) ÷ request이고 나머지는 버립니다. limits와 실제 사용량은 따지지 않습니다."
        ),
        ..Question::default()
    }
}

const TENANTS: [&str; 3] = ["ash", "birch", "cedar"];
/// Mebibytes in use at which the small cluster's worker is under pressure, and not yet out of memory.
const CROWDED: i64 = 2100;

fn eviction(dice: &mut Dice, ranked: bool, rule: Prose) -> Question {
    let (first, second) = (50 * dice.between(10, 17), 50 * dice.between(10, 17));
    let (turn, favoured) = (dice.between(0, 2) as usize, dice.between(0, 2) as usize);
    // No two pods are equally far above their requests, and one may be within its request.
    let excesses = [50 * dice.between(1, 3), 50 * dice.between(4, 5), dice.pick(&[-50, 300, 350])];
    let class = object! { "apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": object! { "name": "high" }, "value": 1000 };
    let mut documents = Vec::from_iter(ranked.then_some(class));
    for (index, used) in [first, second, CROWDED - first - second].into_iter().enumerate() {
        let mut app =
            container("app", object! { "memory": format!("{}Mi", used - excesses[(index + turn) % 3]) }, Value::Null);
        app.set("image", "polinux/stress:1.0.4");
        app.set("command", list!["sh", "-c", format!("sleep 60; stress --vm 1 --vm-hang 0 --vm-bytes {used}M")]);
        let class = (ranked && (index == favoured || dice.between(0, 2) == 0)).then_some("high");
        documents.push(pod(TENANTS[index], object! { "priorityClassName": class, "containers": list![app] }));
    }
    Question {
        documents,
        scene: Some(prose!(
            "After a minute each pod takes the mebibytes after `--vm-bytes`, and their node runs low on memory.",
            "1분 뒤 각 Pod가 `--vm-bytes`에 적힌 만큼(MiB) 메모리를 쓰기 시작하고, 노드의 메모리가 부족해집니다."
        )),
        watch: "sleep 120; kubectl get pods".to_owned(),
        asks: prose!("Which pod is evicted?", "어느 Pod가 축출될까요?"),
        run: "kubectl get pods -o jsonpath='{.items[?(@.status.reason==\"Evicted\")].metadata.name}'".to_owned(),
        options: TENANTS.to_vec(),
        rule,
        ..Question::default()
    }
}

pub(super) fn evicted_by_excess(dice: &mut Dice) -> Question {
    let rule = prose!(
        "At equal priority, the pod that is furthest above its request goes first. It need not be the one that uses most.",
        "우선순위가 같으면 request를 가장 많이 초과한 Pod가 먼저 축출됩니다. 가장 많이 쓰는 Pod가 아닐 수도 있습니다."
    );
    eviction(dice, false, rule)
}

pub(super) fn evicted_by_priority(dice: &mut Dice) -> Question {
    let rule = prose!(
        "Pods above their request go before those within it. Among them the lowest priority goes first, and then the furthest above.",
        "request를 초과한 Pod가 그렇지 않은 Pod보다 먼저 축출됩니다. 그중에서는 우선순위가 낮은 Pod, 그다음은 더 많이 초과한 Pod 순입니다."
    );
    eviction(dice, true, rule)
}

/// `then` follows the change of the ConfigMap.
fn refresh(dice: &mut Dice, then: &str, afterwards: Prose, rule: Prose) -> Question {
    let (key, values) = dice.pick(&[
        ("LEVEL", ["debug", "info"]),
        ("COLOR", ["blue", "green"]),
        ("MODE", ["slow", "fast"]),
        ("REGION", ["seoul", "busan"]),
    ]);
    let [old, new] = if dice.toss() { values } else { [values[1], values[0]] };
    let mut app = object! { "name": "app", "image": "busybox:1.36", "command": list!["sh", "-c", "until [ -f /tmp/stop ]; do sleep 1; done"] };
    let mut volumes = Some(list![object! { "name": "config", "configMap": object! { "name": "app" } }]);
    let file = format!("/etc/app/{key}");
    let mut read = format!("cat {file}");
    match dice.between(0, 3) {
        0 => {
            app.set("envFrom", list![object! { "configMapRef": object! { "name": "app" } }]);
            (volumes, read) = (None, format!("echo ${key}"));
        }
        1 => app.set("volumeMounts", list![object! { "name": "config", "mountPath": file, "subPath": key }]),
        _ => app.set("volumeMounts", list![object! { "name": "config", "mountPath": "/etc/app" }]),
    }
    let config = object! { "apiVersion": "v1", "kind": "ConfigMap", "metadata": object! { "name": "app" }, "data": object! { key: old } };
    let look = format!("kubectl exec web -- sh -c '{read}'");
    let change = prose!(
        "The pod is running, and `{key}` is changed to `{new}`.",
        "Pod가 실행 중일 때 `{key}` 값을 바꿉니다. 새 값은 `{new}`입니다."
    );
    Question {
        documents: vec![config, pod("web", object! { "containers": list![app], "volumes": volumes })],
        scene: Some(Prose::join(&[change, afterwards], " ")),
        watch: format!("kubectl patch configmap app -p '{{\"data\":{{\"{key}\":\"{new}\"}}}}'\n{then}\n{look}"),
        asks: prose!("What does `{read}` print in the container?", "컨테이너에서 `{read}` 명령은 무엇을 출력할까요?"),
        run: look,
        options: values.to_vec(),
        rule,
        ..Question::default()
    }
}

pub(super) fn seen_while_running(dice: &mut Dice) -> Question {
    let minutes = dice.pick(&[2, 5, 30]);
    let rule = prose!(
        "In a running container only a mounted folder follows its ConfigMap, within about a minute. Variables and `subPath` files never do.",
        "실행 중인 컨테이너에서는 디렉터리로 마운트한 볼륨만 1분쯤 뒤에 자동 갱신됩니다. 환경변수와 `subPath` 파일은 바뀌지 않습니다."
    );
    refresh(
        dice,
        &format!("sleep {}", minutes * 60),
        prose!("Then {minutes} minutes pass.", "그 뒤 {minutes}분이 지납니다."),
        rule,
    )
}

pub(super) fn seen_after_restart(dice: &mut Dice) -> Question {
    let rule = prose!(
        "A container reads its variables and `subPath` files when it starts. Its own restart is enough, and another `exec` is no restart.",
        "컨테이너는 시작할 때 환경변수와 `subPath` 파일을 읽습니다. 컨테이너만 재시작해도 충분하지만, `exec`를 새로 하는 것은 재시작이 아닙니다."
    );
    let (then, afterwards) = match dice.toss() {
        true => (
            "kubectl exec web -- touch /tmp/stop; sleep 30",
            prose!(
                "Two minutes later the container exits, and is restarted in the same pod.",
                "2분 뒤 컨테이너가 종료되고 같은 Pod 안에서 재시작됩니다."
            ),
        ),
        false => (
            "kubectl label pod web seen=yes",
            prose!(
                "Two minutes later the pod gets a new label, and you open a new shell in it.",
                "2분 뒤 Pod에 레이블을 하나 붙이고 새 셸로 접속합니다."
            ),
        ),
    };
    refresh(dice, &format!("sleep 120; {then}"), afterwards, rule)
}
