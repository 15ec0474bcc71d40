//! Questions on LimitRange and ResourceQuota.

use manifest::{Value, list, object};

use super::dice::{Dice, Resource};
use super::documents::{container, deployment, document, pod};
use super::{Question, admission, effective_request};

fn under_limit_range(mut item: Value, app: Value) -> Vec<Value> {
    item.set("type", "Container");
    vec![
        document("v1", "LimitRange", "range", object! { "limits": list![item] }),
        pod("web", object! { "containers": list![app] }),
    ]
}

fn quota(hard: Value) -> Value {
    document("v1", "ResourceQuota", "quota", object! { "hard": hard })
}

pub(super) fn filled_request(dice: &mut Dice) -> Question {
    let (resource, low) = (dice.resource(), dice.between(1, 4));
    let high = low + dice.between(2, 6);
    let item = object! { "default": resource.map(high), "defaultRequest": (dice.between(0, 3) > 0).then(|| resource.map(low)) };
    let (request, limit) = dice.pick(&[(0, 0), (0, 0), (0, high - 1), (0, high + 2), (low + 1, 0)]);
    let rule = prose!(
        "A stated limit is copied to a missing request before any LimitRange looks. Only then does `defaultRequest` fill a gap, and it is itself taken from `default` if missing.",
        "직접 적은 limit은 LimitRange가 적용되기 전에 비어 있는 request로 복사됩니다. `defaultRequest`는 그 뒤에도 비어 있는 값만 채우며, `defaultRequest` 자체를 생략하면 `default` 값을 씁니다."
    );
    effective_request(
        under_limit_range(item, container("app", resource.map(request), resource.map(limit))),
        resource.name,
        rule,
    )
}

pub(super) fn within_bounds(dice: &mut Dice) -> Question {
    let (resource, least) = (dice.resource(), dice.between(2, 4));
    let (usual, most) = (least + dice.between(2, 4), least + dice.between(7, 10));
    let item = object! { "min": resource.map(least), "default": resource.map(usual), "max": resource.map(most) };
    let (request, limit) = dice.pick(&[
        (usual + 1, 0),
        (usual, 0),
        (least, 0),
        (least - 1, most),
        (least, most + 1),
        (usual + 2, most),
        (0, most),
        (0, most + 2),
    ]);
    let rule = prose!(
        "`min` and `max` include their ends. A missing limit becomes `default`, so a request above that is refused even below `max`.",
        "`min`과 `max`는 경곗값을 포함합니다. 생략한 limit은 `default`로 채워지므로, request가 그보다 크면 `max` 이하여도 거부됩니다."
    );
    admission(under_limit_range(item, container("app", resource.map(request), resource.map(limit))), rule)
}

pub(super) fn admitted_replicas(dice: &mut Dice) -> Question {
    let (resource, request) = (dice.resource(), dice.between(1, 4));
    let limit = request + dice.between(1, 4);
    let mut hard = object! { "pods": dice.between(4, 8) };
    for (side, each) in [("requests", request), ("limits", limit)] {
        let total = each * dice.between(1, 7) + dice.between(0, each - 1);
        hard[format!("{side}.{}", resource.name).as_str()] = resource.amount(total).into();
    }
    Question {
        documents: vec![
            quota(hard),
            deployment(dice.between(5, 7), container("app", resource.map(request), resource.map(limit))),
        ],
        watch: "kubectl get deployment web; kubectl describe quota".to_owned(),
        asks: prose!("How many pods are created?", "Pod는 몇 개 만들어질까요?"),
        run: "kubectl get pods -o name | wc -l".to_owned(),
        rule: prose!(
            "The Deployment is accepted, and each pod is then held against every line of the quota. The tightest line decides.",
            "Deployment 자체는 승인되고, Pod를 하나 만들 때마다 쿼터의 모든 항목을 검사합니다. 가장 빠듯한 항목이 개수를 정합니다."
        ),
        ..Question::default()
    }
}

pub(super) fn must_specify(dice: &mut Dice) -> Question {
    let named = dice.pick(&[
        "requests.cpu",
        "limits.cpu",
        "requests.memory",
        "limits.memory",
        "pods",
        "requests.ephemeral-storage",
    ]);
    let amount = if named.ends_with("cpu") || named == "pods" { "4" } else { "4Gi" };
    let (resource, steps) = (dice.pick(&[Resource::CPU, Resource::MEMORY]), dice.between(1, 9));
    let (request, limit) = dice.pick(&[(0, 0), (steps, 0), (0, steps), (steps, steps + 2)]);
    let app = container("app", resource.map(request), resource.map(limit));
    let rule = prose!(
        "A quota forces a pod to state only the CPU and memory keys that it names. A limit states its request too, but not the reverse.",
        "Pod가 반드시 명시해야 하는 값은 쿼터에 적힌 CPU와 메모리 항목뿐입니다. limit을 적으면 request도 적은 것이 되지만 그 반대는 아닙니다."
    );
    admission(vec![quota(object! { named: amount }), pod("web", object! { "containers": list![app] })], rule)
}
