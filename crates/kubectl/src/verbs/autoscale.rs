//! `kubectl autoscale`.

use api::{Kind, Quantity};
use manifest::{Value, object};

use super::create::{headed, submit};
use crate::context::Context;
use crate::error::{Error, Result, fail, lacks};
use crate::machine::Flow;
use crate::objects::Query;
use crate::output::Printer;

const SCALABLE: [Kind; 4] = [Kind::DEPLOYMENT, Kind::REPLICA_SET, Kind::STATEFUL_SET, Kind::REPLICATION_CONTROLLER];

pub fn run(cx: &mut Context) -> Result<Flow> {
    let line = cx.line;
    let mut printer = Printer::typed(cx)?;
    let (min, max, percent) = (line.int("min"), line.int("max"), line.int("cpu-percent"));
    if max < 1 {
        lacks!(line, "--max=MAXPODS is required and must be at least 1, max: {max}");
    }
    if max < min {
        fail!("--max=MAXPODS must be larger or equal to --min=MINPODS, max: {max}, min: {min}");
    }
    let cpu = match line.text("cpu") {
        "" if percent > 0 => format!("{percent}%"),
        _ if percent > 0 => fail!("--cpu-percent and --cpu are mutually exclusive"),
        given => given.into(),
    };
    let targets = [("cpu", cpu.trim(), "m"), ("memory", line.text("memory").trim(), "Mi")];
    let metrics =
        targets.into_iter().filter(|(_, amount, _)| !amount.is_empty()).map(metric).collect::<Result<Vec<_>>>()?;
    Query { fetch_files: false, ..Query::new(cx, &line.args) }.find(cx)?.each(cx, &mut |cx, item| {
        if !SCALABLE.contains(&item.kind) {
            let resource = crate::objects::kinds::long_name(item.kind);
            let why = format!("could not find scale subresource for {resource} in discovery information");
            fail!("cannot autoscale a {}: {why}", item.kind.name());
        }
        let target = object! {"apiVersion": item.kind.api_version(), "kind": item.kind.name(), "name": item.name()};
        let spec = object! {
            "scaleTargetRef": target,
            "minReplicas": (min > 0).then_some(min),
            "maxReplicas": max,
            "metrics": (!metrics.is_empty()).then(|| metrics.clone()),
        };
        let mut body = object! {"spec": spec, "status": object! {"desiredReplicas": 0}};
        body["status"]["currentMetrics"] = Value::Null;
        let mut scaler =
            headed(cx, Kind::HORIZONTAL_POD_AUTOSCALER, line.optional("name").unwrap_or(item.name()), body);
        scaler.object.set("metadata.namespace", Value::Null);
        // The real one tries again with autoscaling/v1, which can only hold a percentage of CPU.
        let no_retry =
            "failed to create autoscaling/v2 HPA and the configuration is incompatible with autoscaling/v1: ";
        submit(cx, &mut scaler).map_err(|error| match line.text("cpu") {
            "" if matches!(error, Error::Server(_)) => format!("{no_retry}empty input").into(),
            cpu if cpu.ends_with('%') && !line.has("memory") => error,
            _ => error.after(no_retry),
        })?;
        printer.report(cx, &scaler, if cx.is_client_dry_run() { "created" } else { "autoscaled" })
    })?;
    Ok(Flow::Done)
}

/// A percentage is a share of the requests. A bare number is in `unit`.
fn metric((resource, amount, unit): (&str, &str, &str)) -> Result<Value> {
    let target = if let Some(percent) = amount.strip_suffix('%') {
        let percent: u32 = percent.parse().map_err(|_| format!("invalid percentage value: {percent}"))?;
        object! {"type": "Utilization", "averageUtilization": percent}
    } else {
        let unit = if amount.parse::<f64>().is_ok() { unit } else { "" };
        let quantity = Quantity::parse(&format!("{amount}{unit}"));
        let quantity = quantity.map_err(|_| format!("invalid resource {resource} value: {amount}"))?;
        object! {"type": "AverageValue", "averageValue": quantity}
    };
    Ok(object! {"type": "Resource", "resource": object! {"name": resource, "target": target}})
}
