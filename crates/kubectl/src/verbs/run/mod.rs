//! `kubectl run`: a pod from flags.

mod session;

use api::{Kind, quote};
use manifest::{Value, list, object};

use crate::context::{Context, DryRun};
use crate::error::{Result, fail};
use crate::line::Line;
use crate::machine::Flow;
use crate::objects::{Item, pairs};
use crate::output::Printer;
use crate::verbs::create::service::no_load_balancer;
use crate::verbs::create::{headed, submit};
use crate::verbs::patch;

/// `[host[:port]/]path[:tag][@digest]`
const IMAGE: &str =
    r"^([a-zA-Z0-9.-]+(:\d+)?/)?[a-z0-9]+(([._/]|__|-+)[a-z0-9]+)*(:\w[\w.-]*)?(@[A-Za-z][\w+.-]*:[0-9a-fA-F]{32,})?$";

pub fn run(cx: &mut Context) -> Result<Flow> {
    let line = cx.line;
    let mut printer = Printer::typed(cx)?;
    let attaches = if line.has("attach") { line.on("attach") } else { line.on("stdin") };
    let name = line.before_dash().first().ok_or_else(|| line.usage_error("NAME is required for run"))?;
    check_flags(cx, attaches)?;
    let labels = line.optional("labels").map_or(Ok(object! {"run": name}), pairs::labels)?;
    let mut pod = headed(cx, Kind::POD, name, pod(line, name, &labels)?);
    override_fields(line, &mut pod)?;
    submit(cx, &mut pod)?;
    let mut created = vec![pod.clone()];
    if line.on("expose") {
        let port = pairs::int_or_string(line.text("port"));
        let ports = list![object! {"port": &port, "protocol": "TCP", "targetPort": port}];
        let metadata = object! {"labels": line.has("labels").then_some(&labels)};
        let spec = object! {"ports": ports, "selector": labels};
        let mut service =
            headed(cx, Kind::SERVICE, name, object! {"metadata": metadata, "spec": spec, "status": no_load_balancer()});
        submit(cx, &mut service)?;
        printer.report(cx, &service, "created")?;
        if line.text("output") == "yaml" {
            cx.say("---");
        }
        created.push(service);
    }
    if attaches {
        return session::start(cx, pod, created);
    }
    printer.report(cx, &pod, "created").map(|()| Flow::Done)
}

fn check_flags(cx: &Context, attaches: bool) -> Result {
    let line = cx.line;
    let image = line.optional("image").ok_or("--image is required")?;
    if !regex_lite::Regex::new(IMAGE).is_ok_and(|pattern| pattern.is_match(image)) {
        fail!("Invalid image name {}: invalid reference format", quote(image));
    }
    let (restart, pull) = (line.text("restart"), line.text("image-pull-policy"));
    let rules = [
        (line.on("tty") && !line.on("stdin"), "-i/--stdin is required for containers with -t/--tty=true".into()),
        (line.on("expose") && !line.has("port"), "--port must be set when exposing a service".into()),
        (!matches!(restart, "Always" | "OnFailure" | "Never"), format!("invalid restart policy: {restart}")),
        (line.on("rm") && !attaches, "--rm should only be used for attached containers".into()),
        (
            attaches && cx.memory.dry_run != DryRun::None,
            "--dry-run=[server|client] can't be used with attached containers options (--attach, --stdin, or --tty)"
                .into(),
        ),
        (!matches!(pull, "" | "Always" | "IfNotPresent" | "Never"), format!("invalid image pull policy: {pull}")),
    ];
    rules.iter().find(|(is_broken, _)| *is_broken).map_or(Ok(()), |(_, rule): &(_, String)| Err(line.usage_error(rule)))
}

fn pod(line: &Line, name: &str, labels: &Value) -> Result<Value> {
    let mut container = object! {
        "name": name,
        "image": line.text("image"),
        "imagePullPolicy": line.optional("image-pull-policy"),
        "resources": object! {},
        "securityContext": line.on("privileged").then(|| object! {"privileged": true}),
        "stdin": line.on("stdin").then_some(true),
        "stdinOnce": (line.on("stdin") && !line.on("leave-stdin-open")).then_some(true),
        "tty": line.on("tty").then_some(true),
    };
    for word in line.args.iter().skip(1) {
        container[if line.on("command") { "command" } else { "args" }].push(word);
    }
    for pair in line.repeated("env") {
        let valid = pair.split_once('=').filter(|(name, _)| pairs::check_variable_name(name).is_ok());
        let (name, value) = valid.ok_or_else(|| format!("invalid env: {pair}"))?;
        container["env"].push(object! {"name": name, "value": Some(value).filter(|value| !value.is_empty())});
    }
    if let Some(port) = line.optional("port") {
        let port: i32 = port.parse().map_err(|_| format!("strconv.Atoi: parsing {}: invalid syntax", quote(port)))?;
        container.set("ports", (port > 0).then(|| list![object! {"containerPort": port}]));
    }
    let mut metadata = object! {"labels": labels};
    for pair in line.repeated("annotations") {
        let (key, value) = pair.split_once('=').ok_or_else(|| format!("invalid annotations format: {pair}"))?;
        metadata["annotations"][key] = value.into();
    }
    let spec =
        object! {"containers": list![container], "dnsPolicy": "ClusterFirst", "restartPolicy": line.text("restart")};
    Ok(object! {"metadata": metadata, "spec": spec, "status": object! {}})
}

/// `--overrides`. The result passes through the Go type, which drops what it does not know.
pub fn override_fields(line: &Line, item: &mut Item) -> Result {
    let Some(overrides) = line.optional("overrides") else { return Ok(()) };
    let style = patch::patch_type(line.text("override-type"));
    let style = style.ok_or_else(|| format!("invalid override type: {}", line.text("override-type")))?;
    let overrides = manifest::read_json(overrides).map_err(|_| "Invalid JSON Patch")?;
    let merged = api::patch::apply(item.kind, style, &item.object, &overrides).map_err(|status| status.message)?;
    item.object = api::decode::decode(item.kind, &merged).map_err(|error| error.message)?.object;
    Ok(())
}
