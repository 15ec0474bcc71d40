//! Jobs and CronJobs.

use manifest::{Map, Value};

use super::field::{Field, among};
use super::schedule::{Schedule, is_time_zone};
use super::{metadata, names, pod, workload};
use crate::strategy::JOB_LABELS;
use crate::{Problem, Selector, quote};

const NEEDS_INDEXES: &str = "requires indexed completion mode";
const MOST_INDEXES: i64 = 100_000;

pub(super) fn job(job: &Field, old: Option<&Value>) {
    let spec = job.at("spec");
    let (selector, labels) = (spec.at("selector"), spec.at("template.metadata.labels"));
    if !spec["manualSelector"].is_true() && selector.is_set() {
        let mut generated = Map::new();
        for (label, field) in JOB_LABELS {
            let wanted = job["metadata"][field].str();
            generated.insert(label, wanted);
            if labels[label].is_null() {
                labels.key("", label).required(&format!("must be '{wanted}'"));
            } else if labels[label] != wanted {
                labels.key("", label).holding(&labels).invalid(&format!("must be '{wanted}'"));
            }
        }
        if !Selector::from_label_selector(&selector).matches(&generated.into()) {
            selector.invalid_as("Selector", "`selector` not auto-generated");
        }
    }
    self::spec(&spec);
    if selector.is_null() {
        selector.required("");
    }
    if metadata::selector(&selector) {
        workload::selects_template(&spec, &selector);
    }
    if spec["completionMode"] == "Indexed" && spec["completions"].int() > 0 {
        let name = job.at("metadata.name");
        let last = format!("{}-{}", name.str(), spec["completions"].int() - 1);
        if !names::label(&last).is_empty() {
            name.invalid(&format!("will not able to create pod with invalid DNS label: {last}"));
        }
    }
    old.inspect(|old| update(&spec, old));
}

fn update(spec: &Field, old_job: &Value) {
    let old = &old_job["spec"];
    if spec["completionMode"] != "Indexed" {
        spec.immutable(old, "completions", "");
    } else if spec["completions"].is_set()
        && spec["completions"] != old["completions"]
        && spec["completions"] != spec["parallelism"]
    {
        spec.at("completions").invalid_as("", "can only be modified in tandem with spec.parallelism");
    }
    spec.immutable(old, "selector", "Selector");
    let mut permitted = old["template"].clone();
    if old["suspend"].is_true() && old_job.at("status.startTime").is_null() {
        // Where its pods will go may change until the Job first starts.
        for field in
            ["metadata", "spec.nodeSelector", "spec.tolerations", "spec.schedulingGates", "spec.affinity.nodeAffinity"]
        {
            permitted.set(field, spec["template"].at(field));
        }
    }
    if !pod::update::same(&spec["template"], &permitted) {
        spec.at("template").invalid_as("Template", "field is immutable");
    }
    spec.immutable(old, "completionMode", "");
    spec.immutable(old, "podFailurePolicy", "FailurePolicy");
    spec.immutable(old, "backoffLimitPerIndex", "");
    spec.immutable(old, "managedBy", "");
    spec.immutable(old, "successPolicy", "SuccessPolicy");
}

fn spec(spec: &Field) {
    spec.not_negative(
        "parallelism completions activeDeadlineSeconds backoffLimit ttlSecondsAfterFinished \
         backoffLimitPerIndex maxFailedIndexes",
    );
    if spec["maxFailedIndexes"].is_set() && spec["backoffLimitPerIndex"].is_null() {
        spec.at("backoffLimitPerIndex").required("when maxFailedIndexes is specified");
    }
    spec.present("managedBy").inspect(metadata::domain_prefixed_path);
    let known_mode = spec.at("completionMode").one_of_if_set("NonIndexed Indexed");
    let indexed = spec["completionMode"] == "Indexed";
    if indexed {
        indexes(spec);
    } else if known_mode {
        ["backoffLimitPerIndex", "maxFailedIndexes"]
            .iter()
            .filter_map(|name| spec.present(name))
            .for_each(|field| field.invalid(NEEDS_INDEXES));
    }
    spec.each("podFailurePolicy.rules").for_each(|rule| failure_rule(&rule, spec));
    match spec.present("successPolicy") {
        Some(policy) if indexed => success_policy(&policy, spec["completions"].int()),
        Some(policy) => policy.invalid_as("SuccessPolicy", NEEDS_INDEXES),
        None => {}
    }
    let has_failure_policy = spec["podFailurePolicy"].is_set();
    spec.at("podReplacementPolicy").one_of_if_set(if has_failure_policy {
        "Failed"
    } else {
        "Failed TerminatingOrFailed"
    });
    pod::template(&spec.at("template"));
    let restart = spec.at("template.spec.restartPolicy");
    if *restart == "Always" {
        restart.required(r#"valid values: "OnFailure", "Never""#);
    } else if restart.one_of("OnFailure Never") && has_failure_policy && *restart != "Never" {
        restart.invalid(r#"only "Never" is supported when podFailurePolicy is specified"#);
    }
}

fn indexes(spec: &Field) {
    let completions = spec.at("completions");
    if completions.is_null() {
        completions.required("when completion mode is Indexed");
    }
    let capped = |field: Field, when: &str| {
        if field.int() > MOST_INDEXES {
            field.invalid(&format!("must be less than or equal to {MOST_INDEXES}{when}"));
        }
    };
    capped(spec.at("parallelism"), " when completion mode is Indexed");
    if completions.is_set() && spec["maxFailedIndexes"].as_int() > completions.as_int() {
        spec.at("maxFailedIndexes").invalid("must be less than or equal to completions");
    }
    capped(spec.at("maxFailedIndexes"), "");
    if completions.int() > MOST_INDEXES && spec["backoffLimitPerIndex"].is_set() {
        if spec["maxFailedIndexes"].is_null() {
            spec.at("maxFailedIndexes").required("must be specified when completions is above 100000");
        }
        for field in [spec.at("parallelism"), spec.at("maxFailedIndexes")].iter().filter(|field| field.int() > 10_000) {
            field.invalid(
                "must be less than or equal to 10000 when completions are above 100000 and used \
                with backoff limit per index",
            );
        }
    }
}

fn choice(field: &Field, choices: &str) {
    if field.is_empty() {
        field.required(&format!("valid values: [{}]", choices.split(' ').map(quote).collect::<Vec<_>>().join(" ")));
    } else {
        field.one_of(choices);
    }
}

fn failure_rule(rule: &Field, spec: &Value) {
    let action = rule.at("action");
    choice(&action, "Count FailIndex FailJob Ignore");
    if *action == "FailIndex" && spec["backoffLimitPerIndex"].is_null() {
        action.invalid("requires the backoffLimitPerIndex to be set");
    }
    rule.present("onExitCodes").inspect(|codes| exit_codes(codes, spec.at("template.spec")));
    for pattern in rule.each("onPodConditions") {
        pattern.at("type").check(names::qualified);
        choice(&pattern.at("status"), "False True Unknown");
    }
    let complaint = match (rule["onExitCodes"].is_set(), !rule["onPodConditions"].is_empty()) {
        (true, true) => "specifying both OnExitCodes and OnPodConditions is not supported",
        (false, false) => "specifying one of OnExitCodes and OnPodConditions is required",
        _ => return,
    };
    rule.report(Problem::Invalid, None, complaint);
}

fn exit_codes(codes: &Field, pod: &Value) {
    choice(&codes.at("operator"), "In NotIn");
    let is_unknown = |name: &Field| {
        ["containers", "initContainers"].iter().all(|list| pod[*list].find("name", name.str()).is_null())
    };
    if let Some(name) = codes.present("containerName").filter(is_unknown) {
        name.invalid("must be one of the container or initContainer names in the pod template");
    }
    let values = codes.at("values");
    if values.is_empty() {
        values.invalid_as("", "at least one value is required");
    }
    let mut seen = super::field::Seen::new();
    for value in values.each("") {
        if value.int() == 0 && codes["operator"] == "In" {
            value.invalid("must not be 0 for the In operator");
        }
        if !seen.insert(value.shown().into()) {
            value.duplicate();
        }
    }
    if !values.items().is_sorted_by_key(Value::int) {
        values.invalid("must be ordered");
    }
}

fn success_policy(policy: &Field, completions: i64) {
    if policy["rules"].is_empty() {
        policy.at("rules").required("at least one rules must be specified when the successPolicy is specified");
    }
    for rule in policy.each("rules") {
        if rule.is_empty() {
            rule.required("at least one of succeededCount or succeededIndexes must be specified");
        }
        let indexes = rule.at("succeededIndexes");
        let listed = count_indexes(indexes.str(), completions).unwrap_or_else(|why| {
            indexes.invalid(&format!("error parsing succeededIndexes: {why}"));
            0
        });
        rule.not_negative("succeededCount");
        let at_most = |limit: i64, what: &str| {
            if rule["succeededCount"].int() > limit {
                rule.at("succeededCount")
                    .invalid(&format!("must be less than or equal to {limit} (the number of {what})"));
            }
        };
        at_most(completions, "specified completions");
        if indexes.is_set() {
            at_most(listed, "indexes in the specified succeededIndexes field");
        }
    }
}

/// How many indexes a text such as `1,3-5` lists.
fn count_indexes(text: &str, completions: i64) -> Result<i64, String> {
    let (mut count, mut previous) = (0, -1);
    for interval in text.split_terminator(',') {
        if interval.matches('-').count() > 1 {
            let rule = "an index interval can have at most two parts separated by '-'";
            return Err(format!("the fragment {} violates the requirement that {rule}", quote(interval)));
        }
        for (position, word) in interval.split('-').enumerate() {
            let index: i64 =
                word.parse().map_err(|_| format!("cannot convert string to integer for index: {}", quote(word)))?;
            if index >= completions {
                return Err(format!("too large index: {}", quote(word)));
            } else if index <= previous {
                return Err(format!("non-increasing order, previous: {previous}, current: {index}"));
            }
            count += if position == 0 { 1 } else { index - previous };
            previous = index;
        }
    }
    Ok(count)
}

pub(super) fn cron_job(cron_job: &Field) {
    let spec = cron_job.at("spec");
    let schedule = spec.at("schedule");
    if schedule.need() {
        if let Err(complaint) = Schedule::parse(schedule.str()) {
            schedule.invalid(&complaint);
        }
        if schedule.str().contains("TZ") {
            schedule.invalid("cannot use TZ or CRON_TZ in schedule, use timeZone field instead");
        }
    }
    spec.not_negative("startingDeadlineSeconds");
    match spec.present("timeZone").map(Field::typed) {
        Some(zone) if zone.is_empty() => zone.invalid("timeZone must be nil or non-empty string"),
        Some(zone) if among(zone.str(), "Local local LOCAL") => {
            zone.invalid("timeZone must be an explicit time zone as defined in https://www.iana.org/time-zones");
        }
        Some(zone) if !is_time_zone(zone.str()) => zone.invalid(&format!("unknown time zone {}", zone.str())),
        _ => {}
    }
    spec.at("concurrencyPolicy").one_of("Allow Forbid Replace");
    let job = spec.at("jobTemplate.spec");
    self::spec(&job);
    job.present("selector").inspect(|selector| selector.invalid_as("Selector", "`selector` will be auto-generated"));
    if job["manualSelector"].is_true() {
        job.at("manualSelector").unsupported("nil false");
    }
    spec.not_negative("successfulJobsHistoryLimit failedJobsHistoryLimit");
    // Its Jobs' names need room for a dash and a time.
    if cron_job.at("metadata.name").str().len() > 52 {
        cron_job.at("metadata.name").invalid("must be no more than 52 characters");
    }
}
