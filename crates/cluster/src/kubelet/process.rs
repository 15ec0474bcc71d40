//! Starting commands in a container, and giving them their turns.

use api::resources::Role;
use api::time::SECOND;
use shell::{Host, Input, Invocation, Launch, Output, Process, Signal, State, Stream, Wait};

use super::fact::{Assumption, Fact, StartFailure};
use super::host::ContainerHost;
use super::idle_loop::is_in_idle_loop;
use super::instance::{Body, MAIN, Purpose, Session};
use super::programs::Program;
use super::view::Source;
use crate::machines;

/// Steps in one turn.
const BUDGET: usize = 20_000;
/// A process that uses up this many turns in a row, a second apart, is spinning: it wants a core, and is run no more.
pub const BUSY_TURNS: u8 = 4;
const MOST_UNREAD: usize = 4_000_000;

/// As `execvp` would. The session has not run yet.
pub fn spawn(host: &mut ContainerHost, argv: Vec<String>, terminal: bool) -> Result<Session, StartFailure> {
    if let Some(duration) = plain_sleep(&argv) {
        let sleep = host.adopt(Program::sleep(host.now + duration));
        return Ok(session(host, Body::Program(sleep)));
    }
    let instance = &*host.instance;
    let (image, is_main) = (instance.image, matches!(host.purpose, Purpose::Main { .. }));
    let mut launch = Launch { argv, terminal, init: is_main, ..Launch::clone(&instance.launch) };
    launch.env.retain(|(name, _)| !instance.variables.iter().any(|variable| variable.name == name));
    let program = launch.argv.first().cloned().unwrap_or_default();
    let variables = instance.variables.clone();
    let may_be_lent = !host.utilities().is_empty() && shell::is_real_command(&program) && !image.lacks(&program);
    let is_utility = (may_be_lent || shell::has_utility(image.flavor, &program)) && !host.has_program(&program);
    let needs_shell = is_utility || is_script(host, &program)?;
    // No program of ours reads the Services' variables, and there may be hundreds.
    let own = variables
        .iter()
        .filter(|variable| needs_shell || !matches!(variable.source, Source::Service(_)))
        .map(|variable| (variable.name.as_str().into(), variable.value.as_deref().unwrap_or_default().into()));
    launch.env.extend(own.chain(terminal.then(|| ("TERM".into(), "xterm".into()))));
    let body = if needs_shell {
        Body::Shell(Box::new(Process::new(launch)))
    } else {
        let Launch { argv, env, directory, user, .. } = launch;
        let invocation =
            Invocation { argv, env, directory, user, input_is_terminal: terminal, output_is_terminal: terminal };
        let is_name = !program.is_empty() && !program.contains(char::is_whitespace);
        Body::Program(
            is_name
                .then(|| host.start(&invocation))
                .flatten()
                .ok_or(StartFailure::NoSuchProgram { program: program.into() })?,
        )
    };
    Ok(session(host, body))
}

/// The commonest command of all needs neither a shell nor files.
fn plain_sleep(argv: &[String]) -> Option<i64> {
    let [program, count] = argv else { return None };
    count.parse::<u32>().ok().filter(|_| program == "sleep").map(|count| super::seconds(count.into()))
}

pub fn session(host: &mut ContainerHost, body: Body) -> Session {
    let (purpose, language) = (host.purpose, host.language);
    let id = if matches!(purpose, Purpose::Main { .. }) { MAIN } else { host.instance.next_number() };
    Session {
        id,
        purpose,
        body,
        state: State::Waiting(Wait::default()),
        nudged: true,
        revision: 0,
        busy_turns: 0,
        output: Output::default(),
        language,
    }
}

fn is_script(host: &mut ContainerHost, program: &str) -> Result<bool, StartFailure> {
    let path = shell::fs::absolute(&host.instance.launch.directory, program);
    let may_exist =
        !host.instance.mounts.is_empty() || host.instance.mounted.iter().any(|mounted| path.starts_with(&mounted.at));
    match (program.contains('/') && may_exist).then(|| host.read_in(host.index, &path)).flatten() {
        Some(node) if node.is_file() && node.allows(host.instance.launch.user, 1) => Ok(true),
        Some(_) => Err(StartFailure::NotExecutable { program: program.into() }),
        None => Ok(false),
    }
}

impl StartFailure {
    /// The OCI runtime's words.
    pub(super) fn message(&self) -> String {
        match self {
            StartFailure::NoSuchProgram { program } if program.starts_with('/') => {
                format!("executable file `{program}` not found: No such file or directory")
            }
            StartFailure::NoSuchProgram { program } => {
                format!("executable file `{program}` not found in $PATH: No such file or directory")
            }
            StartFailure::NotExecutable { .. } => "open executable: Permission denied".into(),
            StartFailure::MemoryTooLow { .. } => "container init was OOM-killed (memory limit too low?)".into(),
        }
    }
}

pub fn revision(host: &ContainerHost) -> u64 {
    machines::disk(host.cluster, &host.run.node).map_or(0, shell::FileSystem::revision)
}

pub fn is_due(host: &ContainerHost, session: &Session) -> bool {
    session.wait().is_some_and(|wait| {
        session.nudged
            || wait.until.is_some_and(|until| until <= host.now)
            || (wait.files && session.revision != revision(host))
    })
}

/// Runs the session until it exits or waits.
pub fn turn(host: &mut ContainerHost, session: &mut Session) {
    (host.purpose, host.language) = (session.purpose, session.language);
    let (mut output, before) = (Output::default(), revision(host));
    let state = match &mut session.body {
        Body::Shell(process) => process.run(host, BUDGET, &mut output),
        Body::Program(id) => host.poll(*id, Input::default(), &mut output),
    };
    session.busy_turns = if state == State::Busy { session.busy_turns.saturating_add(1) } else { 0 };
    if session.busy_turns == BUSY_TURNS && session.id == MAIN {
        let what = Assumption::EndlessWork { steps: BUDGET * usize::from(BUSY_TURNS) };
        let container = host.run.containers[host.index].name.clone();
        host.cluster.record(&host.run.key, Fact::Assumed { container, what });
    }
    let is_idle = matches!(&session.body, Body::Shell(process) if session.id == MAIN && is_in_idle_loop(&host.instance.launch.argv, process));
    session.state = match state {
        State::Waiting(_) if is_idle => State::Waiting(Wait::default()),
        State::Busy => State::Waiting(Wait {
            until: (session.busy_turns < BUSY_TURNS).then_some(host.now + SECOND),
            ..Wait::default()
        }),
        State::Waiting(wait) => State::Waiting(Wait { until: wait.until.map(|until| until.max(host.now + 1)), ..wait }),
        State::Exited(_) => state,
    };
    (session.nudged, session.revision) = (false, revision(host));
    host.run.activity += u64::from(session.revision != before);
    if let Purpose::Main { attached } = session.purpose {
        if is_blamed_on_image(host, session, &output) {
            let program = host.instance.launch.argv.first().cloned().unwrap_or_default();
            host.assume(&program);
            let stand_in = host.stand_in();
            *session = Session { body: Body::Program(host.adopt(stand_in)), ..session.clone() };
            return turn(host, session);
        }
        output.chunks.iter().for_each(|(_, bytes)| host.instance.log.append(host.now, bytes));
        if !attached {
            return;
        }
    }
    if session.output.chunks.iter().map(|(_, bytes)| bytes.len()).sum::<usize>() < MOST_UNREAD {
        for (chunk, (stream, bytes)) in output.chunks.iter().enumerate() {
            session.output.write(*stream, bytes);
            output.causes_of(chunk).for_each(|cause| session.output.explain(cause));
        }
    }
}

/// A script that fails, or an init container that tries again, for want of something that podlab lacks says nothing
/// about the real container.
fn is_blamed_on_image(host: &ContainerHost, session: &Session, output: &Output) -> bool {
    let is_retrying = host.instance.has_assumed
        && host.run.containers[host.index].role == Role::Init
        && host.instance.programs.is_empty();
    let has_failed = match (&session.body, &session.state) {
        (Body::Shell(_), State::Exited(1..)) => host.instance.stopping.is_none(),
        (Body::Shell(_), State::Waiting(_)) => is_retrying,
        _ => false,
    };
    let says = |words: &str| {
        output
            .chunks
            .iter()
            .any(|(stream, bytes)| *stream == Stream::Stderr && String::from_utf8_lossy(bytes).contains(words))
    };
    has_failed
        && (says("podlab: ") || host.instance.has_assumed && says("") || !host.instance.image.is_known() && says(""))
}

/// Process 1 ignores a signal that it has no handler for.
pub fn signal(host: &mut ContainerHost, session: &mut Session, signal: Signal) {
    session.nudged = true;
    match &mut session.body {
        Body::Shell(process) if signal == Signal::INT => process.interrupt(),
        Body::Shell(process) if signal == Signal::KILL => {
            process.stop(host);
            session.state = State::Exited(signal.status());
        }
        Body::Shell(process) => process.signal(signal),
        Body::Program(id) if session.id == MAIN => {
            if let Some(program) = host.instance.programs.iter_mut().find(|program| program.id == *id) {
                program.handles(signal);
            }
        }
        Body::Program(id) => {
            if !host.signal(*id, signal) {
                session.state = State::Exited(signal.status());
            }
        }
    }
}

/// Gives a turn to each session that is due.
pub fn run_due(host: &mut ContainerHost) {
    for position in 0..host.instance.sessions.len() {
        if host.instance.sessions.get(position).is_some_and(|session| is_due(host, session)) {
            let mut session = host.instance.sessions.remove(position);
            turn(host, &mut session);
            host.instance.sessions.insert(position, session);
        }
    }
    // What is left of these was put in the background by a session that has gone.
    let now = host.now;
    host.instance.programs.retain(|program| program.ends_at.is_none_or(|end| end > now));
}

pub fn signal_session(host: &mut ContainerHost, id: u64, sent: Signal) {
    let mut sessions = std::mem::take(&mut host.instance.sessions);
    sessions.iter_mut().filter(|session| session.id == id).for_each(|session| signal(host, session, sent));
    host.instance.sessions = sessions;
}

/// Starts a command whose standard input is empty.
pub fn spawn_detached(host: &mut ContainerHost, purpose: Purpose, argv: Vec<String>) -> Result<Session, StartFailure> {
    host.purpose = purpose;
    let mut session = spawn(host, argv, false)?;
    session.feed(Input { bytes: Vec::new(), closed: true });
    Ok(session)
}
