//! Deployments, Jobs and CronJobs.

use api::{Kind, Object};
use manifest::{Value, list, object};

use crate::context::Context;
use crate::error::{Result, fail, lacks};
use crate::objects::Query;

fn container(cx: &Context, name: &str, image: &str) -> Value {
    let command = cx.line.after_dash();
    let command = (!command.is_empty()).then(|| command.iter().collect::<Value>());
    object! {"name": name, "image": image, "command": command, "resources": object! {}}
}

/// The image's last part, without its tag or digest. One that is no valid name is mended and gets a suffix.
fn container_name(cx: &Context, image: &str) -> String {
    let last = image.rsplit('/').next().unwrap_or(image);
    let name = last.split([':', '@']).next().unwrap_or(last);
    if !name.contains(['_', '.']) {
        return name.into();
    }
    let letters = "bcdfghjklmnpqrstvwxz2456789".chars().cycle();
    let start = usize::try_from(cx.env.now().rem_euclid(27)).unwrap_or_default();
    format!("{}-{}", name.replace(['_', '.'], "-"), letters.skip(start).step_by(7).take(5).collect::<String>())
}

pub fn deployment(cx: &mut Context, name: &str) -> Result<Value> {
    let images = cx.line.list("image");
    if images.len() > 1 && !cx.line.after_dash().is_empty() {
        fail!("cannot specify multiple --image options and command");
    }
    let mut containers: Vec<Value> =
        images.iter().map(|image| container(cx, &container_name(cx, image), image)).collect();
    if let (Some(first), port @ 0..) = (containers.first_mut(), cx.line.int("port")) {
        first.set("ports", list![object! {"containerPort": port}]);
    }
    let labels = object! {"app": name};
    let metadata = object! {"labels": &labels};
    let spec = object! {
        "replicas": cx.line.int("replicas"),
        "selector": object! {"matchLabels": labels},
        "strategy": object! {},
        "template": object! {"metadata": &metadata, "spec": object! {"containers": containers}},
    };
    Ok(object! {"metadata": metadata, "spec": spec, "status": object! {}})
}

fn job_spec(cx: &Context, name: &str, restart: &str) -> Value {
    let pod = object! {"containers": list![container(cx, name, cx.line.text("image"))], "restartPolicy": restart};
    object! {"template": object! {"metadata": object! {}, "spec": pod}}
}

pub fn job(cx: &mut Context, name: &str) -> Result<Value> {
    let from = match (cx.line.optional("image"), cx.line.optional("from")) {
        (Some(_), None) => return Ok(object! {"spec": job_spec(cx, name, "Never"), "status": object! {}}),
        (None, Some(_)) if !cx.line.after_dash().is_empty() => fail!("cannot specify --from and command"),
        (None, Some(from)) => [from.to_owned()],
        _ => lacks!(cx.line, "either --image or --from must be specified"),
    };
    let source = Query::new(cx, &from).find(cx)?.strictly()?.pop().ok_or("from must be an existing cronjob")?;
    if source.kind != Kind::CRON_JOB {
        fail!("unknown object type {}", source.go_type());
    }
    let template = &source.object["spec"]["jobTemplate"];
    let mut owner = source.object.controller_reference();
    owner.remove("blockOwnerDeletion");
    let mut metadata = object! {
        "labels": template.labels(), "annotations": &template["metadata"]["annotations"],
        "ownerReferences": list![owner],
    };
    metadata["annotations"]["cronjob.kubernetes.io/instantiate"] = "manual".into();
    Ok(object! {"metadata": metadata, "spec": &template["spec"], "status": object! {}})
}

pub fn cron_job(cx: &mut Context, name: &str) -> Result<Value> {
    let job = job_spec(cx, name, cx.line.optional("restart").unwrap_or("OnFailure"));
    let template = object! {"metadata": object! {"name": name}, "spec": job};
    Ok(object! {"spec": object! {"schedule": cx.line.text("schedule"), "jobTemplate": template}, "status": object! {}})
}
