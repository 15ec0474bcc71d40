//! `kubectl logs`.

use api::{Key, Kind, Object, Reason, Request, quote};
use manifest::{Value, object};

use crate::context::Context;
use crate::error::{Result, TIMED_OUT, fail};
use crate::machine::{Flow, Task};
use crate::objects::pods;

/// How many lines of each pod a selector shows, unless `--tail` says otherwise.
const SELECTOR_TAIL: i64 = 10;

pub fn run(cx: &mut Context) -> Result<Flow> {
    let line = cx.line;
    let inline = match (line.args.as_slice(), line.optional("selector")) {
        ([], Some(_)) | ([_], None) => None,
        ([_], Some(_)) => return Err(line.usage_error("only a selector (-l) or a POD name is allowed")),
        ([_, _], _) if line.has("container") => fail!("only one of -c or an inline [CONTAINER] arg is allowed"),
        ([_, container], _) => Some(container.as_str()),
        _ => {
            let usage = "expected 'logs [-f] [-p] (POD | TYPE/NAME) [-c CONTAINER]'.\n\
                         POD or TYPE/NAME is a required argument for the logs command";
            return Err(line.usage_error(usage));
        }
    };
    let (container, all_containers) =
        (inline.or(line.optional("container")), line.on("all-containers") || line.on("all-pods"));
    let parameters = parameters(cx)?;
    let mut streams = Vec::new();
    for pod in find_pods(cx)? {
        let names = match container {
            Some(name) if line.on("all-containers") => {
                fail!("--all-containers=true should not be specified with container name {name}")
            }
            Some(name) if !pods::container_names(&pod).iter().any(|known| known == name) => {
                fail!("container {name} is not valid for pod {}", pod.name())
            }
            Some(name) => vec![name.to_owned()],
            None if all_containers => pods::container_names(&pod),
            None => vec![pods::default_container(cx, &pod)],
        };
        streams.extend(names.iter().map(|name| Stream::new(&pod, name)));
    }
    for stream in &mut streams {
        match stream.fetch(cx, parameters.clone()) {
            Ok(text) => stream.print(cx, &text),
            Err(error) if line.on("ignore-errors") => cx.say(&format!("error: {error}")),
            Err(error) => return Err(error),
        }
    }
    if !line.on("follow") || line.on("previous") {
        return Ok(Flow::Done);
    }
    for stream in &mut streams {
        stream.seen = stream.fetch(cx, object! {"timestamps": true})?;
    }
    Flow::then(Follow(streams))
}

fn parameters(cx: &Context) -> Result<Value> {
    let line = cx.line;
    let tail = if line.has("selector") && !line.has("tail") { SELECTOR_TAIL } else { line.int("tail") };
    let (since, limit) = (line.duration("since"), line.int("limit-bytes"));
    match line.optional("since-time") {
        Some(_) if since != 0 => fail!("at most one of `sinceTime` or `sinceSeconds` may be specified"),
        Some(time) if api::time::parse(time).is_none() => {
            fail!("parsing time {0} as \"2006-01-02T15:04:05Z07:00\": cannot parse {0} as \"2006\"", quote(time))
        }
        _ if since < 0 => fail!("--since must be greater than 0"),
        _ if limit < 0 => fail!("--limit-bytes must be greater than 0"),
        _ if tail < -1 => fail!("--tail must be greater than or equal to -1"),
        since_time => Ok(object! {
            "previous": line.on("previous").then_some(true),
            "timestamps": line.on("timestamps").then_some(true),
            "tailLines": (tail >= 0).then_some(tail),
            "sinceSeconds": (since > 0).then_some(since / api::time::SECOND),
            "sinceTime": since_time,
            "limitBytes": (limit > 0).then_some(limit),
        }),
    }
}

fn find_pods(cx: &mut Context) -> Result<Vec<Value>> {
    let (line, namespace) = (cx.line, cx.namespace());
    let Some(name) = line.args.first() else {
        let pods = cx.list(Kind::POD, &namespace, line.text("selector"), "")?;
        if pods.is_empty() {
            cx.note_nothing_found(true);
        }
        return Ok(pods);
    };
    let item = pods::named(cx, name).map_err(|error| match error.is(Reason::NotFound) {
        true => error.reworded(|error| {
            format!("error from server (NotFound): {error} in namespace {}", quote(&namespace)).into()
        }),
        false => error,
    })?;
    let mut pods = pods::behind(cx, &item, "cannot get the logs from")?;
    match pods.as_slice() {
        [] => fail!("{TIMED_OUT}"),
        [first, _, ..] if !line.on("all-pods") => {
            cx.note(&format!("Found {} pods, using pod/{}", pods.len(), first.name()));
            pods.truncate(1);
        }
        _ => {}
    }
    Ok(pods)
}

/// The log of one run of one container.
#[derive(Clone)]
pub struct Stream {
    pod: Key,
    container: String,
    restarts: i64,
    /// The whole log as it last was, with timestamps.
    seen: String,
}

impl Stream {
    pub fn new(pod: &Value, container: &str) -> Self {
        let restarts = pods::container_status(pod, container)["restartCount"].int();
        Self { pod: Key::of(Kind::POD, pod), container: container.into(), restarts, seen: String::new() }
    }

    pub fn fetch(&self, cx: &mut Context, mut parameters: Value) -> Result<String> {
        parameters.set("container", &self.container);
        Ok(cx.send(Request { parameters, ..Request::get(&self.pod).subresource("log") })?.str().into())
    }

    fn print(&self, cx: &mut Context, text: &str) {
        let wants_prefix = cx.line.on("prefix") || cx.line.on("all-pods");
        let prefix = if wants_prefix { format!("[pod/{}/{}] ", self.pod.name, self.container) } else { String::new() };
        cx.env.stdout(&text.split_inclusive('\n').flat_map(|line| [&prefix, line]).collect::<String>());
    }

    /// Prints what is new, and says whether more may come.
    fn follow(&mut self, cx: &mut Context) -> Result<bool> {
        let Some(pod) = cx.get_if_there(&self.pod)? else { return Ok(false) };
        let status = pods::container_status(&pod, &self.container);
        let has_restarted = status["restartCount"].int() != self.restarts;
        let Ok(log) = self.fetch(cx, object! {"timestamps": true, "previous": has_restarted.then_some(true)}) else {
            return Ok(false);
        };
        // The start of a long log is dropped as it grows, so go by its last line and not by its length.
        let last = self.seen.lines().last().unwrap_or_default();
        let new = log.strip_prefix(&self.seen).or_else(|| Some(log.rsplit_once(last)?.1.trim_start_matches('\n')));
        let bare = |line| {
            if cx.line.on("timestamps") { line } else { str::split_once(line, ' ').map_or(line, |(_, text)| text) }
        };
        let text: String = new.unwrap_or(&log).split_inclusive('\n').map(bare).collect();
        self.print(cx, &text);
        self.seen = log;
        Ok(!has_restarted && status["state"]["running"].is_set())
    }
}

#[derive(Clone)]
struct Follow(Vec<Stream>);

impl Task for Follow {
    fn resume(&mut self, cx: &mut Context) -> Result<Flow> {
        for mut stream in std::mem::take(&mut self.0) {
            if stream.follow(cx)? {
                self.0.push(stream);
            }
        }
        // A new line is no change to an object, so look again every second.
        if self.0.is_empty() { Ok(Flow::Done) } else { Flow::wait(cx.deadline(api::time::SECOND)) }
    }
}
