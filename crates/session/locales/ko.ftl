### Model-written. A particle whose form depends on the value (이/가, 을/를) never follows a variable.

## Verdicts

badge-accepted = 승인됨
badge-rejected = 거부됨
badge-update-rejected = 수정 거부됨
badge-pods-refused = Pod 거부됨
badge-not-simulated = 시뮬레이션 안 함
badge-unreadable = 읽을 수 없음
badge-gone = 삭제됨
badge-stale = 이전 결과
verdict-gone = 더 이상 클러스터에 없습니다.
verdict-no-pods = 오브젝트는 승인되었지만 Pod는 모두 거부됩니다.
verdict-pod-refused = 오브젝트는 승인되었지만 Pod { $wanted }개 중 { $replica }번째가 거부됩니다.
verdict-child-refused = 오브젝트는 승인되었지만 하위 오브젝트({ $kind } { $name })가 거부됩니다.
verdict-doomed = 오브젝트는 승인되었지만 실행될 때 Pod가 거부됩니다.
verdict-runs = { $node } 노드에서 실행 중입니다.
verdict-starting = { $node } 노드에 배치되었고 아직 준비되지 않았습니다.
verdict-unscheduled = 스케줄링을 기다리고 있습니다.
verdict-completed = { $node } 노드에서 실행을 마쳤습니다.
verdict-failed = { $node } 노드에서 실패했습니다.
verdict-all-ready = Pod { $count }개가 실행 중입니다.
verdict-some-ready = Pod { $wanted }개 중 { $ready }개가 준비되었습니다.
verdict-rolling = 롤아웃 중입니다. Pod { $wanted }개 중 { $count }개가 새 템플릿으로 만들어졌습니다.
verdict-zero = 원하는 Pod 수가 0개입니다.
verdict-each-node = 대상 노드 { $count }개에서 Pod가 하나씩 실행 중입니다.
verdict-no-nodes = 대상 노드가 없어 Pod가 없습니다.
verdict-suspended = 일시 중지되어 Pod를 만들지 않습니다.
verdict-scheduled = { $schedule } 일정에 따라 Job을 시작합니다.
verdict-job-complete = 완료되었습니다. Pod { $count }개가 성공했습니다.
verdict-job-running = 진행 중입니다. Pod { $count }개가 실행 중이고 { $succeeded }개가 성공했습니다.
unknown-custom = podlab은 커스텀 리소스({ $kind })를 시뮬레이션하지 않습니다. 다른 오브젝트에는 영향이 없습니다.
unknown-meant = Kubernetes v1.34의 { $version }에는 { $kind } 리소스가 없습니다.
unknown-kind = Kubernetes v1.34에는 { $kind } 리소스가 없습니다. { $version } 외의 API 버전에도 없습니다.
unknown-untyped = 모든 오브젝트에는 `apiVersion`과 `kind`가 필요합니다.
unknown-write = 올바른 `kind`는 { $meant }, `apiVersion`은 { $served }입니다.
unknown-correct = 고치기
purpose-stored = 유효한 오브젝트이며 저장되었습니다.
purpose-schema-only = 필드가 스키마에 맞아 저장되었습니다. 이 종류의 오브젝트는 podlab이 더 검사하거나 시뮬레이션하지 않습니다.
purpose-no-keys = 저장되었습니다. 키는 없습니다.
purpose-config-map = 다음 키가 들어 있습니다: { $keys }.
purpose-secret = 다음 키의 값이 base64로 들어 있습니다: { $keys }. base64는 암호화가 아닙니다.
purpose-limit-range = 앞으로 { $namespace } 네임스페이스에 만드는 오브젝트에 적용됩니다.
purpose-quota = { $namespace } 네임스페이스의 총량을 제한하고, 한도를 넘는 오브젝트를 거부합니다.
purpose-priority = 이 클래스를 지정한 Pod의 우선순위는 { $value }입니다.
purpose-default-priority = 이 클래스를 지정하거나 아무 클래스도 지정하지 않은 새 Pod의 우선순위는 { $value }입니다.
purpose-node = 클러스터에 추가되었습니다. 할당 가능량: { $amounts }.
purpose-service = 셀렉터와 일치하는 Pod가 { $count }개 있습니다.
purpose-service-alone = 저장되었습니다. 셀렉터와 일치하는 Pod는 없습니다.

## The trail

stage-read = 읽기
stage-stored = 저장
stage-filled = 값 채우기
stage-valid = 유효성
stage-range = 범위
stage-quota = 쿼터
stage-scheduled = 스케줄링
stage-running = 실행

## Advice

missing-references = 필요한 오브젝트가 매니페스트에 없습니다: { $names }.
missing-add = 임시 오브젝트 { $count }개 추가
order-defined-below = { $name } { $kind } 정의가 더 아래에 있습니다. 문서는 위에서부터 차례로 적용됩니다.
order-late-limit-range = { $policy } LimitRange가 { $name } { $kind }보다 아래에 있어 그 Pod에는 적용되지 않습니다. LimitRange는 이미 만든 Pod에 소급 적용되지 않습니다.
order-late-quota = { $policy } ResourceQuota가 { $name } { $kind }보다 아래에 있어, 그 Pod는 사용량에 합산될 뿐 거부되지는 않습니다.
order-move-up = 위로 옮기기

## Quota

quota-title = 쿼터
quota-used = { $used } / { $hard }
quota-asked = 사용 { $used } + 요청 { $asked } / 한도 { $hard }
quota-asked-each = 사용 { $used } + 요청 { $count } × { $asked } / 한도 { $hard }
quota-asked-for = 요청
quota-others = 그 외
quota-users = { $quota } 사용 내역
quota-rule = 쿼터는 실제 사용량이 아니라 오브젝트에 적힌 값을 합산합니다. 새 오브젝트를 거부할 뿐, 이미 있는 오브젝트를 삭제하지는 않습니다.
quota-to-fit = 한도에 맞추려면: { $options }.
quota-or = · 또는
quota-setting = { $field } → { $amount }
quota-lower = 값 낮추기({ $changes })
quota-lower-each = 각 Pod의 값 낮추기({ $changes })
quota-lower-it = 값 낮추기
quota-scale = 레플리카를 { $count }개로 줄이기
quota-scale-it = 레플리카 { $count }개로 변경
quota-raise = { $quota } 쿼터 늘리기({ $changes })
quota-raise-it = { $quota } 쿼터 늘리기

## The summary

summary-empty = 아직 오브젝트가 없습니다. 매니페스트를 붙여 넣으면 Kubernetes가 어떻게 처리하는지 볼 수 있습니다.
summary-objects = 오브젝트 { $count }개: { $groups }
summary-all-fine = 오브젝트 { $count }개가 모두 정상입니다.
summary-refused = 거부 { $count }개
summary-troubled = 문제 있음 { $count }개
summary-fine = 정상 { $count }개
summary-other = 시뮬레이션 안 함·삭제됨 { $count }개
summary-rest = Pod가 없는 정상 오브젝트 { $count }개: { $counts }
summary-show = 펼치기
summary-hide = 접기
message-server = API 서버의 메시지
message-pod = Pod 상태 메시지
message-log = 로그의 마지막 부분
message-warning = API 서버의 경고

## Assumptions

assumed-title = 가정
assumed-lead = 가정: { $what }
assumed-count = 매니페스트에 명시되지 않은 사항 { $count }가지
assumed-fence = Markdown 코드 펜스는 매니페스트에서 제외했습니다.
assumed-shell = here-document를 감싼 셸 명령은 매니페스트에서 제외했습니다.
assumed-prompt = 셸 프롬프트가 있는 줄은 매니페스트에서 제외했습니다.
assumed-indented = 블록 전체의 들여쓰기는 무시했습니다.
assumed-spaces = 줄 바꿈 없는 공백(NBSP)은 일반 공백으로 처리했습니다. 실제 kubectl은 이 문자를 공백으로 읽지 않습니다.
assumed-list = List의 항목은 각각 별도의 오브젝트로 처리했습니다.
assumed-fragment = 입력한 내용을 { $kind }의 일부로 보고 나머지는 임의로 채웠습니다.
assumed-exported = `kubectl get`의 출력으로 보고 status, UID, 소유자는 제외했습니다.
assumed-namespaces = { $names } 네임스페이스가 있다고 가정했습니다.
assumed-accounts = { $names } ServiceAccount가 있다고 가정했습니다.
assumed-nodes = 이 클러스터에 없는 { $names } 노드 대신 임의의 노드에 배치했습니다. 실제 클러스터는 `nodeName`에 적힌 노드가 없으면 Pod를 실행하지 않습니다.
assumed-created = `apply`는 `generateName`을 지원하지 않으므로 { $names } 오브젝트는 `kubectl create`로 만들었습니다.
assumed-images = podlab이 모르는 이미지({ $names })는 유휴 상태로 실행되며 프로브를 통과한다고 가정했습니다.
assumed-programs = podlab이 실행할 수 없는 프로그램({ $names })은 유휴 상태로 실행되며 프로브를 통과한다고 가정했습니다. init 컨테이너나 Job에서는 정상 종료한다고 가정합니다.
assumed-endless-work = 스크립트가 쉬지 않고 한도(limit)인 { $steps }단계를 실행했습니다. podlab은 이를 CPU 하나를 계속 쓰며 끝나지 않는 무한 루프로 봅니다.
assumed-disk-limit = `ephemeral-storage` limit 초과에 따른 축출은 시뮬레이션하지 않습니다.
assumed-empty-volume = { $volume } 볼륨({ $kind })은 시뮬레이션하지 않으며 빈 디렉터리로 둡니다.

## Text that cannot be read

read-document = { $number }번째 문서
read-at-line = { $line }번째 줄: { $cause }
read-tab = 들여쓰기에 탭(tab)이 있습니다. YAML은 공백으로만 들여씁니다.
read-curly-quotes = 워드 프로세서가 넣는 둥근 따옴표(curly quotes)가 있습니다. YAML에는 곧은 따옴표를 써야 합니다.
read-template = Helm 템플릿({ $example })이라 아직 YAML이 아닙니다. 먼저 `helm template`으로 렌더링하세요.
read-indentation = 들여쓰기가 주변 줄과 맞지 않습니다.
read-missing-colon = 키 뒤에 콜론이 없습니다.
read-missing-space = { $after } 뒤에 공백이 없습니다.
read-colon-in-value = 콜론과 공백(`: `)이 들어간 값은 따옴표로 감싸야 합니다.
read-needs-quotes = { $reserved } 문자는 YAML의 예약 문자이므로 값을 따옴표로 감싸야 합니다.
read-unclosed-quote = 따옴표가 닫히지 않았습니다.
read-text-after-quote = 닫는 따옴표 뒤에 값이 이어집니다.
read-bad-escape = 큰따옴표 안에 잘못된 백슬래시 이스케이프가 있습니다. 작은따옴표를 쓰거나 백슬래시를 두 번 쓰세요.
read-brackets = 괄호의 짝이 맞지 않거나, 쉼표가 빠졌거나, 불필요한 쉼표가 있습니다.
read-unknown-anchor = { $name } 별칭이 가리키는 앵커가 앞에 정의되어 있지 않습니다.
read-bad-merge = `<<`로는 맵만 병합할 수 있습니다.
read-bad-key = 키는 문자열이어야 합니다.
read-bad-tag = 값이 `!!` 태그와 맞지 않습니다.
read-bad-number = Kubernetes에서는 `.inf`와 `.nan`을 쓸 수 없습니다.
read-control-character = 보이지 않는 제어 문자가 있습니다.
read-separator = `---`는 한 줄에 단독으로 써야 합니다.
read-json = 올바른 JSON이 아닙니다.
read-syntax = 올바른 YAML이 아닙니다.
read-not-an-object = Kubernetes 오브젝트가 아닙니다. 오브젝트에는 `apiVersion`, `kind`, `metadata`가 있어야 합니다.
read-limit-size = 입력이 한도(limit) { $value } MB를 넘습니다.
read-limit-depth = 중첩이 한도(limit) { $value }단계를 넘습니다.
read-limit-aliases = 별칭을 펼친 크기가 한도(limit) { $value } MB를 넘습니다.

## Common mistakes

hint-fix = 고치기
hint-write = { $meant } 표기로 고치기
hint-misspelt = 알 수 없는 이름입니다: { $found }. { $meant }의 오타일 수 있습니다.
hint-wrong-case = 대소문자를 구분합니다. { $found }의 올바른 표기는 { $meant }입니다.
hint-wrong-unit = { $found }의 단위는 Kubernetes에서 쓸 수 없습니다. 올바른 표기는 { $meant }입니다.
hint-milli-bytes = { $found } 값의 `m`은 1/1000바이트를 뜻합니다. 의도한 값은 { $meant }일 것입니다.
hint-tiny-memory = 단위가 없으면 { $found }바이트입니다. 의도한 값은 { $meant }일 것입니다.
hint-huge-cpu = { $found } 값은 CPU 코어 수로 해석됩니다. 의도한 값은 { $meant }일 것입니다.
hint-old-version = Kubernetes v1.34는 { $found }에서 이 리소스를 제공하지 않습니다. 올바른 버전은 { $meant }입니다.
hint-unknown-field = { $found } 필드는 이 위치에 올 수 없습니다.
hint-needs-quotes = YAML은 { $found } 값을 숫자나 불리언으로 읽지만 이 필드는 문자열이어야 합니다. 따옴표로 감싸세요.
hint-needs-no-quotes = 따옴표로 감싼 { $found } 값은 문자열이지만 이 필드는 숫자나 불리언이어야 합니다.
hint-missing-dash = { $found } 필드는 리스트이므로 항목마다 `- `로 시작해야 합니다.
hint-extra-dash = { $found } 필드는 리스트가 아니므로 그 아래에 `- `를 쓰지 않습니다.
hint-needs-list = { $found } 필드는 값이 하나여도 리스트로 적어야 합니다.
hint-plain-secret = Secret의 `data`에는 base64 값을 적어야 하는데 { $found } 키의 값은 평문입니다. 평문은 `stringData`에 적으세요.
hint-duplicate-key = { $found } 키가 두 번 나옵니다. kubectl은 경고 없이 나중 값만 사용합니다.
hint-selector = 셀렉터의 { $found } 레이블이 템플릿과 달라 워크로드가 자기 Pod를 찾을 수 없습니다.
hint-misplaced = { $field } 필드의 위치가 잘못되었습니다. { $to } 아래에 있어야 합니다.
hint-misplaced-top = { $found } 필드의 위치가 잘못되었습니다. 최상위에 있어야 합니다.
editor-required = { $what }, 필수
editor-choices = 가능한 값: { $choices }

## The session

offer-live = 클러스터가 라이브 상태라서 수정한 내용이 아직 적용되지 않았습니다.
offer-apply = 업데이트로 적용
offer-fresh = 새로 시작
offer-new-cluster = 수정한 내용을 새 클러스터와 새 Pod에 적용한 결과입니다. 이미 실행 중인 Pod에서는 결과가 다릅니다.
offer-try = 실행 중인 Pod에 적용해 보기
offer-diverged-text = 이 매니페스트의 결과가 저장 당시의 podlab 버전에서 나온 결과와 다릅니다.
offer-diverged-step = { $step }번째 단계부터는 저장 당시의 podlab 버전에서 나온 결과와 다릅니다.
failed-server = API 서버가 거부했습니다: { $message }
failed-quantity = “{ $typed }” 값은 쓸 수 없습니다. 0부터 한도(limit)인 1Ti까지의 수량을 500m, 256Mi처럼 입력하세요.
failed-not-running = 해당 컨테이너는 실행 중이 아닙니다.
failed-preset = { $name } 클러스터 프리셋이 없습니다.
failed-steps = 기록이 한도(limit) { $limit }단계에 도달했습니다. 계속하려면 클러스터를 초기화하세요.
failed-time = 시간은 한도(limit)인 { $limit }일까지만 흐릅니다. 계속하려면 클러스터를 초기화하세요.
failed-branches = 작업 공간의 분기 수가 한도(limit) { $limit }개를 넘습니다.
failed-large = 작업 공간이 한도(limit) { $limit } MB를 넘습니다.
failed-newer = 더 높은 버전의 podlab에서 만든 작업 공간입니다(형식 { $version }). 페이지를 새로고침해 업데이트하세요.
failed-damaged = 작업 공간이 손상되었거나 잘렸습니다({ $line }번째 줄, { $column }번째 글자).

## Panels and the terminal

head-age = 경과 시간
head-message = 메시지
head-object = 오브젝트
head-reason = 사유
events-none = 아직 이벤트가 없습니다.
why-hide = 접기

## Why the API server refuses

why-title = 왜?
why-subject = { $kind } { $name }
why-admitted = 어드미션을 통과했습니다.
refused-type = { $field } 값의 타입이나 형식이 잘못되었습니다.
refused-unknown = { $field } 필드는 이 위치에 올 수 없습니다.
refused-ignored = 아래 내용은 알 수 없는 필드를 빼고 계산한 것이므로, 필드를 고치면 달라질 수 있습니다.
refused-terminating = { $name } 네임스페이스가 삭제되는 중이라 새 오브젝트를 만들 수 없습니다.
refused-missing = Pod가 지정한 { $name } { $kind } 오브젝트가 Pod보다 먼저 있어야 합니다.
refused-must-specify = { $quota } ResourceQuota가 { $resources } 항목을 제한하므로 모든 컨테이너가 값을 지정해야 하는데, { $containers } 컨테이너에는 없습니다.
refused-must-specify-cure = 값을 직접 적거나, 기본값이 있는 LimitRange를 네임스페이스에 두세요. LimitRange는 쿼터 검사 전에 값을 채웁니다.
refused-exists = { $name } { $kind } 오브젝트가 이미 있습니다. `create`는 새로 만들기만 하고, `apply`는 수정도 합니다.
refused-rbac = { $user } 사용자에게 바인딩된 어떤 Role이나 ClusterRole에도 { $resource }에 대한 { $verb } 권한이 없습니다. RBAC은 명시적으로 허용하지 않은 요청을 모두 거부합니다.
refused-pod-security = 네임스페이스에 Pod Security { $level } 수준이 적용되어 있는데 Pod가 규칙 { $count }개를 위반합니다.
refused-limit = podlab 자체의 한도(limit)에 도달했습니다: { $limit }. 실제 클러스터에서는 더 허용될 수 있습니다.
refused-not-simulated = podlab이 시뮬레이션하지 않는 기능입니다: { $what }.
refused-conflict = 오브젝트를 읽어 온 뒤에 서버의 내용이 바뀌었습니다.
refused-unreachable = API 서버가 실행 중이 아닙니다.
refused-other = API 서버가 거부했습니다. 이유는 메시지에 있습니다.
refused-credited = { $amount }({ $credit })
refused-quota = { $resource } 필요량은 { $asked }인데 { $quota } ResourceQuota에는 { $hard } 중 { $left }만 남았습니다.
refused-quota-full = { $resource } 필요량은 { $asked }인데 { $quota } ResourceQuota에 남은 양이 없습니다({ $hard } 중 { $used } 사용).
invalid-above-limit = { $resource } request({ $request })가 limit({ $limit })보다 큽니다.
invalid-selector = 셀렉터가 템플릿의 레이블과 맞지 않아 워크로드가 자기 Pod를 찾을 수 없습니다.
invalid-pod-update = 이미 만든 Pod는 대부분의 필드를 바꿀 수 없습니다. 삭제하고 다시 만들거나 Deployment를 수정하세요. 리소스는 `resize` 서브리소스로 바꿉니다.
invalid-immutable-data = `immutable`로 지정되어 있어, 바꾸려면 삭제하고 다시 만들어야 합니다.
invalid-value-from = { $field } 필드에 Kubernetes v1.34에서 활성화된 참조 방식이 지정되어 있지 않습니다.
invalid-immutable = { $field } 필드는 오브젝트를 만든 뒤에는 바꿀 수 없습니다.
invalid-resize-qos = Pod의 QoS 클래스가 달라지는 리사이즈는 허용되지 않습니다.
invalid-name = { $value } 값은 { $field }에 쓸 수 없는 이름입니다. 소문자, 숫자, `-`를 사용하세요.
invalid-negative = { $field } 값은 음수일 수 없습니다.
invalid-extended = GPU 같은 확장 리소스(extended resource)에는 limit이 있어야 하고, 그 값이 request와 같아야 합니다.
invalid-no-volume = 컨테이너가 { $value } 볼륨을 마운트하지만 `volumes`에 그 이름의 올바른 항목이 없습니다.
invalid-not-found = { $field } 필드가 정의되지 않은 이름({ $value })을 가리킵니다.
invalid-required = 필수 필드가 없습니다: { $field }.
invalid-unsupported = { $value } 값은 { $field } 필드에 쓸 수 없습니다.
invalid-duplicate = { $field } 필드의 { $value } 값이 중복됩니다.
invalid-too-large = { $field } 값이 허용된 크기를 넘습니다.
invalid-forbidden = { $field } 필드는 여기에 쓸 수 없습니다.
invalid-value = { $field } 값이 올바르지 않습니다.
bounds-container = { $container } 컨테이너
bounds-pod = Pod 전체
bounds-claim = 클레임
bounds-min = { $owner }의 { $field } 값({ $amount })이 { $range } LimitRange의 최솟값({ $allowed })보다 작습니다.
bounds-max = { $owner }의 { $field } 값({ $amount })이 { $range } LimitRange의 최댓값({ $allowed })보다 큽니다.
bounds-ratio = { $owner }의 { $resource } limit은 { $limit }, request는 { $request }입니다. { $range } LimitRange는 limit을 request의 { $allowed }배까지만 허용합니다.
bounds-missing = { $owner }에 { $field } 값이 없어 { $range } LimitRange의 { $bound } 조건({ $allowed })을 검사할 수 없습니다.

## Submitted and stored

head-field = 필드
head-submitted = 제출한 값
head-stored = 저장된 값
head-author = 설정 주체
author-default = API 기본값
author-copied = limit에서 복사
author-object = { $kind } { $name }에서
author-no-priority = 적용되는 PriorityClass 없음
author-tolerations = 기본 톨러레이션
author-server = API 서버
stored-title = 제출한 값과 저장된 값
stored-count = 필드 { $count }개 추가 또는 변경
stored-by = { $author }: { $count }개
stored-own = { $kind } 자체
stored-pod = 각 Pod(템플릿은 그대로입니다)
stored-also = 이 밖에 서버가 UID, 생성 시각, 버전, status를 붙입니다.
stored-nothing = 저장되지 않았습니다. 거부된 시점의 오브젝트 내용입니다.

## Table heads

head-container = 컨테이너
head-name = 이름
head-node = 노드
head-now = 현재 값
head-pod = Pod
head-priority = 우선순위
head-qos = QoS
head-request = request
head-restarts = 재시작
head-ruled-out = 제외된 이유
head-source = 출처
head-used = 사용량
head-value = 값
head-volume = 볼륨
list-more = 외 { $count }개
role-app = 앱 컨테이너
role-init = init 컨테이너
role-sidecar = 네이티브 사이드카

## QoS

qos-title = QoS
qos-summary = { $class }: { $why }
qos-nothing-set = CPU나 메모리를 지정한 컨테이너가 없습니다.
qos-all-equal = CPU와 메모리에 모두 limit이 있고, request가 전부 limit과 같습니다.
qos-unset = { $container }에 { $resource } request와 limit이 없습니다.
qos-request-only = { $container }에 { $resource } request({ $request })만 있고 limit이 없습니다.
qos-unequal = { $container }의 { $resource } request { $request } ≠ limit { $limit }.
qos-column = { $resource }: request / limit
qos-decides = 클래스를 결정한 값
qos-pod-level = Pod에 `spec.resources`가 있으므로 컨테이너의 값은 무시하고 이 값만으로 판단합니다.
qos-change-guaranteed = request를 하나라도 limit보다 낮추거나 limit이 없는 컨테이너(init 컨테이너 포함)를 추가하면 Burstable이 됩니다.
qos-change-burstable = 표시된 칸 { $count }개에 limit을 지정하고 request를 같은 값으로 맞추면 Guaranteed가 됩니다.
qos-change-best-effort = CPU나 메모리의 request 또는 limit을 하나라도 지정하면 Burstable이 됩니다. 모든 컨테이너에 CPU와 메모리 limit을 둘 다 지정하면 Guaranteed가 됩니다.
qos-change-choose = limit은 request로 복사되므로 limit만 적어도 됩니다.
qos-make-guaranteed = Guaranteed로 만들기
qos-means-guaranteed = 노드의 메모리가 바닥나면 커널은 Guaranteed 컨테이너를 가장 나중에 강제 종료합니다.
qos-means-burstable = 노드의 메모리가 바닥났을 때 Burstable 컨테이너는 메모리 request가 클수록 커널에 의해 강제 종료될 가능성이 낮습니다.
qos-means-best-effort = 노드의 메모리가 바닥나면 커널은 BestEffort 컨테이너를 가장 먼저 강제 종료합니다.
qos-eviction = kubelet은 축출할 때 QoS 클래스를 보지 않습니다. 사용량이 request를 넘었는지를 먼저 보고, 그다음 우선순위를 봅니다.

## Effective requests

requests-title = 유효 requests
requests-none = 없음. 스케줄러가 아무것도 예약하지 않습니다
requests-equation = { $resource }: { $terms } = { $total }.
requests-single = { $resource }: { $name }의 { $total }.
requests-peak-at = 필요량은 { $container } 컨테이너가 시작할 때 가장 큽니다. Pod가 실행된 뒤에는 { $running }만 필요합니다.
requests-pod-level = Pod 자체
requests-pod-level-wins = Pod 수준 request가 컨테이너로 계산한 값({ $peak })을 대신합니다.
requests-overhead = 오버헤드
requests-peak = 최대
requests-running = 실행 중
requests-effective = Pod 전체
requests-rule = 스케줄러와 쿼터는 실제 사용량이 아니라 이 requests를 기준으로 삼습니다. 앱 컨테이너의 값은 모두 더합니다.
requests-rule-init = init 컨테이너는 하나씩 실행되므로, 가장 큰 단계가 그 합계보다 클 때만 반영됩니다.
requests-rule-sidecar = 네이티브 사이드카는 시작한 단계부터 계속 더해집니다.
requests-unbound = { $containers } 컨테이너에 limit이 없으므로 Pod의 { $resource } 사용량은 limits 합계를 넘을 수 있습니다.

## Config

config-title = 설정 값
config-fresh = 최신
config-syncs-in = 이전 값, { $time } 뒤 갱신
config-until-restart = 재시작 전까지 이전 값
config-never = 이전 값. immutable 원본은 변경을 감시하지 않음
config-ended = 컨테이너에 마지막으로 보인 값
config-absent = (없음)
config-binary = (바이너리 { $count }바이트)
config-literal = Pod에 직접 작성
config-key = { $kind } { $name }의 { $key } 키
config-downward = downward API: { $field }
config-token = ServiceAccount 토큰
config-overrides = { $entry } 값을 덮어씀
config-container = { $pod } Pod의 { $container } 컨테이너에 보이는 값
config-links = 이 밖에 Service 주소를 담은 환경변수 { $count }개가 모든 컨테이너에 주입됩니다.
config-new-value = 새 값
config-change = 변경
config-wait = 1분 기다리기
config-restart = { $container } 재시작
config-rule = 볼륨은 약 1분 뒤 kubelet의 다음 동기화 때 자동 갱신되며, 앱이 파일을 다시 읽어야 반영됩니다. 환경변수와 `subPath` 파일은 컨테이너를 재시작해야 바뀝니다.

## Load

load-title = 부하
load-summary = 시뮬레이션 사용량: cpu { $cpu } · memory { $memory }
load-no-limit = limit 없음
load-restart = 재시작
load-demand = { $container }의 { $resource } 요구량
load-set = 설정
load-rule = { $pod } Pod의 컨테이너가 쓰려는 양을 정해 보세요. 입력란을 비우면 원래대로 돌아갑니다. CPU가 limit을 넘으면 스로틀링되고, 메모리가 limit을 넘으면 컨테이너가 강제 종료됩니다.

## The scheduler

scheduled-best = 스케줄러가 { $node } 노드를 선택했습니다. 노드 { $nodes }개 중 { $feasible }개가 조건에 맞았고, 그중 점수가 가장 높았습니다.
scheduled-only = 스케줄러가 { $node } 노드를 선택했습니다. 노드 { $nodes }개 중 조건에 맞는 유일한 노드입니다.
unschedulable-blocked = 스케줄링할 수 없습니다. { $why }
unschedulable-because = 조건에 맞는 노드가 없습니다. 예를 들어 { $node } 노드가 제외된 이유는 다음과 같습니다. { $why }
unschedulable-gated = 다음 스케줄링 게이트가 제거될 때까지 스케줄러가 처리하지 않습니다: { $gates }.
unschedulable-other-scheduler = 이 클러스터에 없는 { $name } 스케줄러를 지정했습니다.
blocker-no-nodes = 클러스터에 노드가 없습니다.
blocker-affinity = 노드 어피니티가 서로 다른 두 노드 이름을 동시에 요구합니다.
blocker-claim-terminating = { $claim } 클레임이 삭제되는 중입니다.
blocker-claim-lost = { $claim } 클레임에 바인딩되었던 { $volume } 볼륨이 사라졌습니다.
blocker-claim-unbound = { $claim } 클레임에 아직 볼륨이 바인딩되지 않았습니다.
blocker-devices = `resourceClaims`로 요청하는 장치는 시뮬레이션하지 않습니다.
node-not-named = 다른 노드에 배치하도록 지정된 Pod입니다.
node-cordoned = cordon된 노드입니다.
node-taint = Pod에 { $taint } 테인트에 대한 톨러레이션이 없습니다.
node-label-differs = { $key } 레이블 값이 { $found }인데 Pod는 { $wanted } 값을 요구합니다.
node-label-missing = 노드에 { $label } 레이블이 없습니다.
node-affinity = 노드 어피니티를 만족하지 않습니다: { $unmet }.
node-host-port = { $port }번 호스트 포트를 { $holder } Pod가 쓰고 있습니다.
node-short = { $resource } 요청량은 { $requested }인데 남은 양은 { $free }입니다(할당 가능 { $allocatable } − 다른 Pod의 요청 { $used }).
node-has-none = { $resource } 요청량은 { $requested }인데 노드에 이 리소스가 없습니다.
node-claim-in-use = ReadWriteOncePod인 { $claim } 클레임을 다른 Pod가 쓰고 있습니다.
node-volume-elsewhere = 이 노드에서는 { $claim } 클레임의 { $volume } 볼륨에 접근할 수 없습니다.
node-no-volume = 이 노드에는 { $claim } 클레임이 쓸 수 있는 볼륨이 없습니다.
node-skew = 일치하는 Pod가 { $domain }에는 { $matching }개, 가장 적은 도메인에는 { $fewest }개입니다. 여기에 배치하면 편차({ $skew })가 `maxSkew`({ $max_skew })를 넘습니다.
node-pod-affinity = { $topology_key } 값이 같은 노드에 { $selector } 조건에 맞는 Pod가 없습니다.
node-pod-anti-affinity = { $domain }에 { $selector } 조건에 맞는 Pod가 이미 있어 안티어피니티에 걸립니다.
node-repelled = { $domain }에 있는 Pod의 안티어피니티 때문에 이 Pod를 배치할 수 없습니다.
preemption-victim = { $node } 노드에서 선점되었습니다. 이 Pod의 우선순위는 { $priority }이고 { $by } Pod의 우선순위는 { $by_priority }입니다.
preemption-forbidden = `preemptionPolicy`가 `Never`라서 다른 Pod를 선점하지 않습니다.
preemption-waiting = { $node } 노드에서 선점 대상이 된 Pod가 종료되기를 기다립니다.
preemption-useless = 선점으로도 해결되지 않습니다. 우선순위가 이 Pod({ $priority })보다 낮은 Pod를 모두 내보내도 조건에 맞는 노드가 없습니다.
preemption-nominated = 우선순위가 { $priority }이므로 { $node } 노드에서 다음 Pod를 선점합니다: { $victims }.

## The kubelet

missing-object = { $name } { $kind } 오브젝트가 없습니다.
missing-key = { $name } { $kind }에 { $key } 키가 없습니다.
kubelet-rejected = { $node } 노드의 kubelet이 거부했습니다. { $why }
kubelet-no-room = 중요(critical) Pod이므로 다른 Pod를 종료하여 자리를 만들 수 있지만, 종료할 수 있는 Pod를 모두 종료해도 부족합니다. 부족한 양: { $lack }
kubelet-preempted = { $node } 노드의 kubelet이 중요(critical) Pod { $by }의 자리를 만들려고 종료했습니다. Guaranteed보다 Burstable Pod를 먼저 고르며, 되도록 적은 수의 작은 Pod를 고릅니다.
kubelet-affinity = 노드가 Pod의 셀렉터나 어피니티와 맞지 않습니다.
kubelet-host-port = { $port }번 호스트 포트가 이미 사용 중입니다.
kubelet-operating-system = Pod는 { $wanted } 운영체제를 요구하지만 노드는 Linux입니다.
kubelet-under-pressure = 노드의 메모리가 부족하여 BestEffort Pod를 받지 않습니다.
kubelet-host-path = 노드의 { $path } 경로에 { $wanted } 유형의 항목이 없습니다.
kubelet-claim = { $name } 클레임이 준비되지 않았습니다.
kubelet-mount-failed = { $why } { $volume } 볼륨을 마운트할 수 있을 때까지 어떤 컨테이너도 시작하지 않습니다.
kubelet-mount-kept = { $why } { $volume } 볼륨에는 이전 파일이 그대로 남습니다.
kubelet-config-failed = { $why } 이 문제가 해결될 때까지 { $container } 컨테이너를 만들 수 없습니다.
kubelet-runs-as-root = `runAsNonRoot`가 설정되어 있는데 컨테이너의 실행 사용자가 root입니다.
kubelet-empty-variable = `subPathExpr`에 쓰인 { $name } 변수가 비어 있습니다.
kubelet-pull-failed = { $image } 이미지를 가져올 수 없습니다. { $why }
kubelet-pulled-with = { $secret } Secret의 자격 증명으로 { $image } 이미지를 가져왔습니다.
pull-invalid-name = 올바른 이미지 이름이 아닙니다.
pull-never = `imagePullPolicy`가 `Never`인데 노드에 이미지가 없습니다.
pull-no-tag = 이미지에 해당 태그가 없습니다.
pull-misspelt = 존재하지 않는 이미지입니다. { $like }의 오타일 수 있습니다.
pull-no-repository = 존재하지 않는 이미지입니다.
pull-no-host = { $host } 레지스트리가 없습니다.
pull-no-secret = { $registry } 레지스트리는 자격 증명이 필요한데 Pod에 `imagePullSecrets`가 없습니다.
pull-wrong-secret = { $secrets } Secret에 { $registry } 레지스트리에서 유효한 자격 증명이 없습니다.
pull-missing-secret = { $registry } 레지스트리는 자격 증명이 필요한데 { $secrets } Secret이 없습니다.
kubelet-no-program = 이미지에 { $program } 프로그램이 없어 { $container } 컨테이너를 시작할 수 없습니다.
kubelet-not-executable = { $program } 파일에 실행 권한이 없어 { $container } 컨테이너를 시작할 수 없습니다.
kubelet-memory-too-low = 메모리 limit({ $limit })이 런타임조차 실행할 수 없을 만큼 작아 { $container } 컨테이너를 시작할 수 없습니다.
kubelet-waits-init = 나머지 컨테이너는 { $container } init 컨테이너가 끝나기를 기다립니다.
kubelet-waits-sidecar = 이후의 컨테이너는 { $container } 사이드카가 시작되기를 기다립니다.
kubelet-sub-path-empty = `subPath`에 지정한 { $sub_path } 항목이 볼륨에 없어 빈 디렉터리가 마운트됩니다.
kubelet-mount-hides = { $directory } 경로의 마운트가 이미지에 있던 파일({ $hidden })을 가립니다. `subPath`로 마운트하면 가리지 않습니다.
kubelet-exited = { $container } 컨테이너가 { $time } 만에 종료되었습니다(종료 코드 { $code }). `restartPolicy`가 { $policy }이므로 재시작하지 않습니다.
kubelet-exited-restarts = { $container } 컨테이너가 { $time } 만에 종료되었습니다(종료 코드 { $code }). `restartPolicy`가 { $policy }이므로 재시작합니다.
kubelet-back-off = kubelet은 { $delay } 동안 기다린 뒤 { $container } 컨테이너를 재시작합니다. 대기 시간은 매번 두 배로 늘어나며 최대 5분입니다.
kubelet-readiness-failed = { $container } 컨테이너의 { $probe } 검사가 실패했습니다(연속 { $failures }회, 기준 { $threshold }회). 준비되지 않은 Pod는 트래픽을 받지 못할 뿐 재시작되지는 않습니다.
kubelet-probe-failed = { $container } 컨테이너의 { $probe } 검사가 연속 { $failures }회 실패했습니다. { $threshold }회가 되면 컨테이너를 재시작합니다.
kubelet-stopping = { $why } { $container } 컨테이너는 SIGTERM을 받았고 { $grace } 안에 종료해야 합니다.
stop-pod-ends = Pod가 종료되는 중입니다.
stop-probe = { $probe } 검사가 계속 실패했습니다.
stop-post-start = `postStart` 훅이 실패했습니다.
stop-image = 이미지가 바뀌었습니다.
stop-resize = `resizePolicy`에 따라 재시작해야 합니다.
stop-requested = 재시작을 요청했습니다.
kubelet-grace-expired = { $container } 컨테이너가 { $grace } 뒤에도 실행 중이어서 강제 종료되었습니다.
kubelet-oom = { $container } 컨테이너가 메모리를 { $demand } 쓰려다 limit({ $limit })을 넘어 강제 종료되었습니다(OOMKilled, 137).
kubelet-oom-pod = { $container } 컨테이너가 메모리를 { $demand } 쓰려다 Pod의 limit({ $limit })을 넘어 강제 종료되었습니다(OOMKilled, 137).
kubelet-oom-node = { $container } 컨테이너가 메모리를 { $demand } 쓰려다 노드의 메모리({ $limit })가 바닥났습니다. 이 컨테이너의 OOM 점수가 가장 높아 강제 종료되었습니다.
kubelet-throttled = { $container } 컨테이너가 CPU를 { $demand }만큼 쓰려 하지만 limit({ $limit })에 걸려 스로틀링됩니다. 느려질 뿐 종료되지는 않습니다.
kubelet-contended = 노드의 CPU({ $capacity })가 모두 사용 중이라 requests 비율대로 나눠 씁니다. { $container } 컨테이너의 request는 전체 { $competing } 중 { $request }이므로, 요구량 { $demand } 중 { $granted }만 받습니다.
kubelet-pressure = 노드의 남은 메모리({ $available })가 축출 임계값({ $threshold })보다 적습니다.
kubelet-evicted = 축출되었습니다. { $node } 노드의 남은 메모리({ $available })가 임계값({ $threshold })보다 적었고 이 Pod가 축출 1순위였습니다.
kubelet-ranking = request보다 많이 쓰는 Pod를 먼저 축출합니다. 그중에서는 우선순위가 낮은 Pod가, 우선순위도 같으면 request를 더 많이 초과한 Pod가 먼저입니다. QoS 클래스는 보지 않습니다.
kubelet-volume-over = 축출되었습니다. { $volume } 볼륨의 사용량({ $used })이 `sizeLimit`({ $limit })을 넘었습니다.
kubelet-deadline = 실행 시간이 `activeDeadlineSeconds`({ $seconds }초)를 넘었습니다.
kubelet-resized = { $container } 컨테이너가 재시작 없이 리사이즈되었습니다(in-place).
kubelet-resized-restart = { $container } 컨테이너가 리사이즈되었고 `resizePolicy`에 따라 재시작되었습니다.
kubelet-resize-deferred = 리사이즈가 보류되었습니다(Deferred). { $resource } 필요량은 { $requested }인데 노드의 { $capacity } 중 { $used }만큼을 다른 Pod가 예약하고 있습니다.
kubelet-resize-infeasible = 리사이즈할 수 없습니다(Infeasible). { $resource } 필요량은 { $requested }인데 노드 전체를 써도 { $capacity }뿐입니다.
kubelet-resize-below-use = { $container } 컨테이너가 메모리를 { $used } 쓰는 동안에는 limit을 { $limit }까지 낮추지 않습니다.
kubelet-sync-due = { $name } { $kind }의 내용이 바뀌었습니다. { $volume } 볼륨은 kubelet의 다음 동기화 때 자동 갱신됩니다.
kubelet-synced = kubelet이 { $volume } 볼륨의 파일을 갱신했습니다.
chart-within = limit 이내
chart-beyond = limit 초과
chart-demand = 요구량 { $demand }, limit { $limit }

## The controllers

controller-pod-refused = Pod { $wanted }개 중 { $replica }번째가 거부되었습니다.
controller-claim-refused = { $claim } 클레임이 거부되어 { $replica }번째 Pod를 만들지 못했습니다.
controller-child-refused = 하위 오브젝트({ $kind } { $child })가 거부되었습니다.
controller-adopted = 소유자가 없고 셀렉터와 일치하는 { $pod } Pod를 관리 대상에 넣었습니다.
controller-released = 셀렉터와 더 이상 일치하지 않는 { $pod } Pod를 관리 대상에서 뺐습니다.
controller-scaled = { $replica_set } ReplicaSet의 레플리카를 { $from }개에서 { $to }개로 조정했습니다. { $why }
scaling-replicas = `replicas`에 맞춘 것입니다.
scaling-surge = Pod는 { $total }개였고, 최대 { $replicas } + { $max_surge }(`maxSurge`)개까지 둘 수 있습니다.
scaling-retire = 가용 Pod는 { $available }개였고, 최소 { $replicas } − { $max_unavailable }(`maxUnavailable`)개는 남아야 합니다.
scaling-recreate = `Recreate`에서는 이전 Pod가 모두 사라진 뒤에 새 Pod를 만듭니다.
scaling-proportional = 롤아웃 도중 `replicas`가 { $replicas }개로 바뀌어 ReplicaSet마다 비율대로 나눕니다.
controller-rollout-waiting = 새 Pod가 준비될 때까지 롤아웃이 대기합니다. Pod는 { $total }개(최대 { $replicas } + { $max_surge }개), 가용 Pod는 { $available }개(최소 { $replicas } − { $max_unavailable }개)입니다.
controller-no-progress = 롤아웃이 { $deadline_seconds }초 동안 진행되지 않았습니다. Kubernetes는 이를 알리기만 하고 롤백하지 않습니다.
controller-waits-ready = Pod를 하나씩 처리하므로 { $pod } Pod가 준비되기를 기다립니다.
controller-waits-gone = Pod를 하나씩 처리하므로 { $pod } Pod가 사라지기를 기다립니다.
controller-nodes-skipped = 노드 { $nodes }개 중 { $count }개에는 Pod를 두지 않습니다.
controller-budget = 정상 Pod는 { $healthy }개이고 { $needed }개는 유지해야 하므로 { $allowed }개까지 축출할 수 있습니다.
removed-surplus = 소유자가 삭제했습니다. Pod가 { $had }개였고 원하는 수는 { $wanted }개입니다.
removed-outdated = 이전 템플릿으로 만든 Pod라서 소유자가 삭제했습니다.
removed-ended = 종료된 Pod라서 소유자가 새 Pod로 교체합니다.
removed-ineligible = { $node } 노드가 더 이상 DaemonSet의 대상이 아니어서 삭제되었습니다.
removed-job-stopped = Job이 끝났거나 일시 중지되어 삭제되었습니다.
removed-taint = { $node } 노드의 NoExecute 테인트({ $key })에 대한 톨러레이션이 없거나 만료되어 삭제되었습니다.
removed-node-gone = { $node } 노드가 사라져 삭제되었습니다.
job-back-off = 지금까지 { $failures }번 실패했습니다. Job은 재시도하기 전에 기다리며, 대기 시간은 매번 두 배로 늘어납니다.
job-backoff-limit = { $failures }번 실패하여 Job을 중단했습니다. `backoffLimit`은 { $limit }입니다.
job-policy = { $pod } Pod가 { $rule } 규칙에 해당하여 Job이 실패했습니다.
job-indexes = 인덱스 { $failed }개가 실패하여 Job이 실패했습니다.
job-expired = 끝난 Job이 `ttlSecondsAfterFinished`({ $ttl_seconds }초) 뒤에 삭제되었습니다.
job-cron-started = 일정에 따라 { $job } Job을 시작했습니다.
job-cron-forbidden = 실행 중인 Job이 있고 `concurrencyPolicy`가 `Forbid`라서 이번 실행을 건너뛰었습니다.
job-time-zone = { $zone } 시간대는 시뮬레이션하지 않으므로 일정을 UTC로 해석합니다.
autoscaler-pass = 현재 레플리카는 { $current }개이고 목표는 { $desired }개입니다(범위 { $min }~{ $max }).
autoscaler-metric = { $resource } 현재 값은 { $value }, 목표는 { $target }입니다. Pod { $pods }개 × { $value } ÷ { $target } 값을 올림하여 { $proposed }개를 제안합니다.
autoscaler-tolerated = { $resource } 현재 값({ $value })이 목표({ $target })에 충분히 가까워 그대로 둡니다.
autoscaler-utilization = 사용률은 requests 기준입니다. 사용량 { $usage } ÷ requests { $requests } = { $value }.
autoscaler-window = 안정화 윈도우({ $window_seconds }초) 때문에 { $stabilized }개로 유지합니다.
autoscaler-no-target = { $name } { $kind } 오브젝트가 없어 스케일링할 대상이 없습니다.
autoscaler-zero = 대상의 레플리카가 0개라서 오토스케일링이 꺼져 있습니다.
autoscaler-no-server = 이 클러스터에는 metrics-server가 없어 측정할 수 없습니다.
autoscaler-no-measurements = 준비된 Pod의 측정값이 아직 없습니다.
autoscaler-no-request = 사용률은 requests 기준인데 { $container } 컨테이너에 { $resource } request가 없습니다.
autoscaler-no-adapter = { $metric_type } 메트릭에는 어댑터가 필요한데 이 클러스터에는 없습니다.
claim-bound = { $requested } 용량을 요청했고 { $volume } 볼륨({ $capacity })에 바인딩되었습니다.
claim-provisioned = StorageClass가 { $volume } 볼륨({ $capacity })을 프로비저닝했습니다.
claim-protected = { $pod } Pod가 사용을 마칠 때까지 삭제되지 않습니다.
claim-first-consumer = { $class } StorageClass는 클레임을 사용하는 Pod가 생겨야 볼륨을 만듭니다.
claim-no-volume = 조건에 맞는 PersistentVolume이 없고, 볼륨을 만들어 줄 StorageClass도 없습니다.
claim-class-missing = 조건에 맞는 PersistentVolume이 없고 { $class } StorageClass도 없습니다.
claim-no-provisioner = { $class } StorageClass에 필요한 { $provisioner } 프로비저너가 이 클러스터에 없습니다.
claim-named = { $volume } 볼륨을 지정했습니다. { $why }
volume-taken = 다른 클레임에 할당된 볼륨입니다.
volume-terminating = 볼륨이 삭제되는 중입니다.
volume-too-small = 볼륨 용량({ $capacity })이 요청량({ $requested })보다 작습니다.
volume-differs = 볼륨이 클레임의 { $field } 조건과 맞지 않습니다.

## Machines

machine-joined = 노드에 { $assumed } 값이 없어 이 클러스터의 기본값으로 가정했습니다.
machine-kubelet-stopped = kubelet이 실행 중이 아닙니다. 노드에서 `systemctl status kubelet`을 확인하세요.
machine-kubelet-fails = kubelet이 시작되지 않습니다. 노드에서 `journalctl -u kubelet`을 확인하세요.
machine-static-invalid = { $file } 파일이 올바른 Pod가 아니어서 kubelet이 정적 Pod를 만들지 않습니다.
machine-static-kind = { $file } 파일의 `kind`는 { $kind }입니다. 정적 Pod 디렉터리에는 Pod만 둘 수 있습니다.
machine-static-refers = { $file } 파일의 정적 Pod가 { $resource } 리소스를 참조합니다. 정적 Pod는 API 오브젝트를 쓸 수 없습니다.
machine-mirror = 이 Pod는 { $node } 노드에 있는 { $file } 파일의 미러 Pod입니다. 실행 내용을 바꾸거나 없애려면 그 파일을 수정하세요.
machine-component = { $component } 컴포넌트가 시작되지 않습니다. 정적 Pod 디렉터리의 매니페스트를 고치세요.
machine-encrypted = etcd에는 { $provider } 프로바이더의 { $key } 키로 암호화되어 저장되어 있습니다.
