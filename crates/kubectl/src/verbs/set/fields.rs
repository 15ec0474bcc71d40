//! `set image`, `resources`, `serviceaccount`, `selector` and `subject`.

use api::{Kind, quote};

use super::{each_container, pod_spec, update};
use crate::context::Context;
use crate::error::{Result, fail, lacks};
use crate::machine::Flow;
use crate::objects::{Query, pairs};
use crate::verbs::create::rbac;

pub fn image(cx: &mut Context) -> Result<Flow> {
    let (objects, words) = pairs::split_changes(&cx.line.args, "image")?;

    let images =
        words.iter().map(|word| word.split_once('=').ok_or_else(|| format!("invalid image format: {word}").into()));
    let images = images.collect::<Result<Vec<_>>>()?;
    if images.is_empty() {
        Query::new(cx, objects).find(cx)?.all()?;
        lacks!(cx.line, "at least one image update is required");
    }
    if images.len() > 1 && images.iter().any(|(name, _)| *name == "*") {
        fail!("all containers are already specified by *, but saw more than one container_name=container_image pairs");
    }
    update(
        cx,
        objects,
        "image updated",
        "failed to patch image update to pod template: ",
        &mut |_, item, complaints| {
            let spec = pod_spec(item)?;
            for (name, image) in &images {
                if !each_container(spec, name, &mut |container| container.set("image", *image)) {
                    complaints.push(format!("error: unable to find container named {}", quote(name)).into());
                }
            }
            Ok(())
        },
    )
}

pub fn resources(cx: &mut Context) -> Result<Flow> {
    let line = cx.line;
    let amounts =
        [("limits", pairs::quantities(line.text("limits"))?), ("requests", pairs::quantities(line.text("requests"))?)];
    if amounts.iter().all(|(_, list)| list.is_empty()) {
        lacks!(line, "you must specify an update to requests or limits (in the form of --requests/--limits)");
    }
    let (outcome, refusal) = ("resource requirements updated", "failed to patch resources update to pod template ");
    update(cx, &line.args, outcome, refusal, &mut |_, item, complaints| {
        let found = each_container(pod_spec(item)?, line.text("containers"), &mut |container| {
            for (side, list) in &amounts {
                list.entries()
                    .iter()
                    .for_each(|(name, amount)| container["resources"][*side][name.as_str()] = amount.clone());
            }
        });
        complaints.extend(
            (!found).then(|| format!("error: unable to find container named {}", line.text("containers")).into()),
        );
        Ok(())
    })
}

pub fn service_account(cx: &mut Context) -> Result<Flow> {
    let (account, objects) = cx.line.args.split_last().ok_or("serviceaccount is required")?;
    update(cx, objects, "serviceaccount updated", "failed to patch ServiceAccountName ", &mut |_, item, _| {
        pod_spec(item).map(|spec| spec.set("serviceAccountName", account))
    })
}

pub fn selector(cx: &mut Context) -> Result<Flow> {
    let (expression, objects) = cx.line.args.split_last().ok_or("one selector is required")?;
    let labels = pairs::labels(expression)?;
    update(cx, objects, "selector updated", "", &mut |_, item, complaints| {
        match item.kind {
            Kind::SERVICE => item.object.set("spec.selector", &labels),
            _ => complaints.push("setting a selector is only supported for Services".into()),
        }
        Ok(())
    })
}

pub fn subject(cx: &mut Context) -> Result<Flow> {
    let subjects = rbac::subjects(cx.line)?;
    if subjects.is_empty() {
        lacks!(cx.line, "you must specify at least one value of user, group or serviceaccount");
    }
    update(cx, &cx.line.args, "subjects updated", "failed to patch subjects to rolebinding: ", &mut |_, item, _| {
        if !matches!(item.kind, Kind::ROLE_BINDING | Kind::CLUSTER_ROLE_BINDING) {
            fail!("setting subjects is only supported for RoleBinding/ClusterRoleBinding");
        }
        for subject in &subjects {
            if !item.object.at("subjects").items().contains(subject) {
                item.object["subjects"].push(subject);
            }
        }
        Ok(())
    })
}
