//! Questions on units, QoS and effective requests.

use manifest::{Value, list, object};

use super::dice::{Dice, Resource};
use super::documents::{container, pod};
use super::{Question, admission, effective_request};
use crate::Prose;

pub(super) fn cpu_spellings(dice: &mut Dice) -> Question {
    let decimal = dice.pick(&[0.05, 0.1, 0.125, 0.2, 0.25, 0.5, 0.75, 0.005, 0.0004, 0.02]);
    let containers = list![
        container("app", object! { "cpu": decimal }, Value::Null),
        container("proxy", object! { "cpu": format!("{}m", 5 * dice.between(1, 90)) }, Value::Null),
    ];
    let rule = prose!(
        "`1000m` is one CPU, so `0.05` is `50m`. Anything finer than `1m` is rounded up. App containers add up.",
        "`1000m`이 CPU 1개이므로 `0.05`는 `50m`입니다. `1m`보다 작은 단위는 올림합니다. 앱 컨테이너의 값은 모두 더합니다."
    );
    effective_request(vec![pod("web", object! { "containers": containers })], "cpu", rule)
}

pub(super) fn memory_spellings(dice: &mut Dice) -> Question {
    let size = 50 * dice.between(2, 20);
    let (binary, decimal) = (format!("{size}Mi"), format!("{}M", size + size * dice.pick(&[0, 2, 4, 6, 10]) / 100));
    let (request, limit) = if dice.toss() { (binary, decimal) } else { (decimal, binary) };
    let app = container("app", object! { "memory": request }, object! { "memory": limit });
    let rule = prose!(
        "`1M` is 1,000,000 bytes and `1Mi` is 1,048,576, about 4.9% more. A request may not be above its limit.",
        "`1M`은 1,000,000바이트이고 `1Mi`는 1,048,576바이트로 약 4.9% 더 큽니다. request는 limit보다 클 수 없습니다."
    );
    admission(vec![pod("web", object! { "containers": list![app] })], rule)
}

#[derive(Clone, Copy)]
enum Stated {
    Nothing,
    Request,
    Limit,
    Equal,
    Unequal,
}

fn sized(dice: &mut Dice, name: &str, ways: &[Stated]) -> Value {
    let (mut requests, mut limits) = (object! {}, object! {});
    for resource in [Resource::CPU, Resource::MEMORY] {
        let steps = dice.between(2, 8);
        let (request, limit) = match dice.pick(ways) {
            Stated::Nothing => (0, 0),
            Stated::Request => (steps, 0),
            Stated::Limit => (0, steps),
            Stated::Equal => (steps, steps),
            Stated::Unequal => (steps - 1, steps),
        };
        requests.set(resource.name, &resource.map(request)[resource.name]);
        limits.set(resource.name, &resource.map(limit)[resource.name]);
    }
    container(name, requests, limits)
}

fn qos(spec: Value, rule: Prose) -> Question {
    Question {
        documents: vec![pod("web", spec)],
        asks: prose!("What is the QoS class of the pod `web`?", "`web` Pod의 QoS 클래스는 무엇일까요?"),
        run: "kubectl get pod web -o jsonpath='{.status.qosClass}'".to_owned(),
        options: vec!["Guaranteed", "Burstable", "BestEffort"],
        rule,
        ..Question::default()
    }
}

const WHOLE: &[Stated] = &[Stated::Limit, Stated::Equal];
const BARE: &[Stated] = &[Stated::Nothing];
const ANY: &[Stated] = &[Stated::Nothing, Stated::Request, Stated::Limit, Stated::Equal, Stated::Unequal];

pub(super) fn qos_of_one(dice: &mut Dice) -> Question {
    let ways = dice.pick(&[WHOLE, WHOLE, BARE, ANY, ANY, ANY]);
    let mut app = sized(dice, "app", ways);
    if app["resources"].is_null() {
        app["resources"]["limits"]["ephemeral-storage"] = format!("{}Gi", dice.between(1, 4)).into();
    }
    let rule = prose!(
        "Only CPU and memory count. Guaranteed needs both limits, with equal requests, and a missing request is copied from its limit.",
        "CPU와 메모리만 따집니다. Guaranteed가 되려면 둘 다 limit이 있고 request가 limit과 같아야 합니다. 생략한 request에는 limit이 복사됩니다."
    );
    qos(object! { "containers": list![app] }, rule)
}

pub(super) fn qos_of_several(dice: &mut Dice) -> Question {
    let (most, odd) =
        dice.pick(&[(WHOLE, WHOLE), (WHOLE, WHOLE), (WHOLE, BARE), (WHOLE, ANY), (BARE, WHOLE), (BARE, BARE)]);
    let (app, other) = (sized(dice, "app", most), sized(dice, "helper", odd));
    let spec = if dice.toss() {
        object! { "initContainers": list![other], "containers": list![app] }
    } else {
        object! { "containers": list![app, other] }
    };
    let rule = prose!(
        "Every container counts, init containers too. Guaranteed needs every one complete, BestEffort every one bare, and any mix is Burstable.",
        "init 컨테이너를 포함해 모든 컨테이너를 따집니다. 모두 조건을 만족하면 Guaranteed, 모두 비어 있으면 BestEffort, 섞여 있으면 Burstable입니다."
    );
    qos(spec, rule)
}

/// `sidecar` is the position of the init container that is one.
fn start_up(dice: &mut Dice, sidecar: Option<usize>, rule: Prose) -> Question {
    let resource = dice.resource();
    let mut asking = |name: &str, most: i64| container(name, resource.map(dice.between(1, most)), Value::Null);
    let mut init = [asking("fetch", 12), asking("migrate", 12)];
    if let Some(position) = sidecar {
        init[position] = asking("proxy", 5);
        init[position].set("restartPolicy", "Always");
    }
    let spec = object! { "initContainers": init.to_vec(), "containers": list![asking("app", 7), asking("logs", 4)] };
    effective_request(vec![pod("web", spec)], resource.name, rule)
}

pub(super) fn init_peak(dice: &mut Dice) -> Question {
    let rule = prose!(
        "App containers add up. Init containers run one at a time, so the pod asks for the larger of that sum and the largest of them.",
        "앱 컨테이너의 값은 더합니다. init 컨테이너는 하나씩 실행되므로, 그 합과 init 컨테이너의 최댓값 중 큰 쪽이 Pod의 request가 됩니다."
    );
    start_up(dice, None, rule)
}

pub(super) fn sidecar_peak(dice: &mut Dice) -> Question {
    let rule = prose!(
        "A sidecar keeps running from where it starts. It adds to the app containers, and to the init containers after it but not before it.",
        "사이드카는 시작된 뒤로 계속 실행됩니다. 앱 컨테이너의 합과 자기 뒤에 오는 init 컨테이너에는 더해지고, 앞에 있는 init 컨테이너에는 더해지지 않습니다."
    );
    let position = usize::from(dice.toss());
    start_up(dice, Some(position), rule)
}
