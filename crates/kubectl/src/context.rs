//! What every verb works with: its flags, its streams and the API server.

use std::collections::BTreeSet;

use api::{FieldValidation, Key, Kind, Reason, Request, Response, Server, Status, Verb, quote};
use manifest::Value;

use crate::connection::Connection;
use crate::error::{Error, Result, fail};
use crate::line::Line;
use crate::{Environment, FileError, Millis};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DryRun {
    #[default]
    None,
    Client,
    Server,
}

impl DryRun {
    pub fn suffix(self) -> &'static str {
        match self {
            DryRun::None => "",
            DryRun::Client => " (dry run)",
            DryRun::Server => " (server dry run)",
        }
    }
}

/// What lasts from one step of a run to the next.
#[derive(Clone, Default)]
pub struct Memory {
    pub input: Option<Vec<u8>>,
    /// How the editor or the program in a container ended.
    pub status: Option<i32>,
    pub connection: Connection,
    pub dry_run: DryRun,
    pub validation: FieldValidation,
    /// The server's warnings so far. Each is printed once.
    warnings: BTreeSet<String>,
}

pub struct Context<'a> {
    pub env: &'a mut dyn Environment,
    pub line: &'a Line,
    pub memory: &'a mut Memory,
}

impl Context<'_> {
    /// Reads the kubeconfig and the flags that shape every request.
    pub fn connect(&mut self) -> Result {
        self.memory.connection = Connection::open(self.env, self.line)?;
        self.memory.dry_run = self.read_dry_run()?;
        self.memory.validation = match self.line.text("validate") {
            "warn" | "" => FieldValidation::Warn,
            "strict" | "true" => FieldValidation::Strict,
            "ignore" | "false" => FieldValidation::Ignore,
            other => fail!(
                "invalid - validate option {}; must be one of: strict (or true), warn, ignore (or false)",
                quote(other)
            ),
        };
        Ok(())
    }

    fn read_dry_run(&mut self) -> Result<DryRun> {
        let given = self.line.text("dry-run");
        let (mode, complaint) = match (given, crate::line::parse_bool(given)) {
            ("" | "none", _) => return Ok(DryRun::None),
            ("client", _) => return Ok(DryRun::Client),
            ("server", _) => return Ok(DryRun::Server),
            ("unchanged", _) => {
                (DryRun::Client, "731] --dry-run is deprecated and can be replaced with --dry-run=client.".to_owned())
            }
            (_, Some(dry)) => {
                let (mode, name) = if dry { (DryRun::Client, "client") } else { (DryRun::None, "none") };
                let advice = format!("can be replaced with --dry-run={name}.");
                (mode, format!("745] --dry-run={given} is deprecated (boolean value) and {advice}"))
            }
            _ => fail!("Invalid dry-run value ({given}). Must be \"none\", \"server\", or \"client\"."),
        };
        let stamp = api::time::format_micro(self.env.now()).replace('-', "").replace('T', " ").replace('Z', "");
        self.note(&format!("W{}    1000 helpers.go:{complaint}", stamp.get(4..).unwrap_or_default()));
        Ok(mode)
    }

    pub fn namespace(&self) -> String {
        self.memory.connection.namespace.clone()
    }

    /// The namespace to list: none under `-A`.
    pub fn scope(&self) -> String {
        if self.line.on("all-namespaces") { String::new() } else { self.namespace() }
    }

    pub fn is_client_dry_run(&self) -> bool {
        self.memory.dry_run == DryRun::Client
    }

    /// When a timeout that starts now ends. Zero means never.
    pub fn deadline(&self, timeout: Millis) -> Option<Millis> {
        (timeout > 0).then(|| self.env.now().saturating_add(timeout))
    }

    /// `--request-timeout` ends a watch quietly. A bare number is in seconds.
    pub fn request_deadline(&self) -> Option<Millis> {
        let seconds = self.line.int("request-timeout").saturating_mul(api::time::SECOND);
        self.deadline(seconds.max(self.line.duration("request-timeout")))
    }

    pub fn is_past(&self, deadline: Option<Millis>) -> bool {
        deadline.is_some_and(|deadline| self.env.now() >= deadline)
    }

    /// A line on standard output.
    pub fn say(&mut self, line: &str) {
        self.env.stdout(&format!("{line}\n"));
    }

    /// A line on standard error.
    pub fn note(&mut self, line: &str) {
        self.env.stderr(&format!("{line}\n"));
    }

    pub fn warn(&mut self, warning: &str) {
        self.note(&format!("Warning: {warning}"));
    }

    pub fn warn_once(&mut self, warning: &str) {
        if self.memory.warnings.insert(warning.into()) {
            self.warn(warning);
        }
    }

    pub fn note_nothing_found(&mut self, namespaced: bool) {
        match self.scope() {
            scope if namespaced && !scope.is_empty() => self.note(&format!("No resources found in {scope} namespace.")),
            _ => self.note("No resources found"),
        }
    }

    /// A file, which may be standard input by its device name.
    pub fn read(&mut self, path: &str) -> Result<Vec<u8>, FileError> {
        if path == "/dev/stdin" { Ok(self.memory.input.take().unwrap_or_default()) } else { self.env.read(path) }
    }

    /// A text file, with Go's error if it cannot be opened.
    pub fn read_text(&mut self, path: &str) -> Result<String> {
        let bytes = self.read(path).map_err(|error| Error::unread("open", path, error))?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    /// Fails as discovery would if nobody answers.
    pub fn reach(&mut self) -> Result {
        self.memory.connection.check(self.env.server().is_some())
    }

    pub fn discovers(&mut self, kind: Kind) -> bool {
        self.env.server().is_some_and(|server| server.serves(kind))
    }

    /// Sends a request under this run's identity, dry run and validation, and prints the server's warnings.
    pub fn send(&mut self, request: Request) -> Result<Value> {
        self.reach()?;
        if request.kind == Kind::COMPONENT_STATUS {
            return Err(self.line.not_simulated(request.kind.plural()));
        }
        let writes = !matches!(request.verb, Verb::Get | Verb::List | Verb::Watch);
        let request = Request {
            dry_run: request.dry_run || writes && self.memory.dry_run != DryRun::None,
            field_validation: self.memory.validation,
            ..request
        };
        let answer = self.request(request);
        for warning in answer.as_ref().map_or_else(|status| &status.warnings, |response| &response.warnings) {
            self.warn_once(warning);
        }
        Ok(answer?.object)
    }

    pub fn get(&mut self, key: &Key) -> Result<Value> {
        self.send(Request::get(key))
    }

    pub fn get_if_there(&mut self, key: &Key) -> Result<Option<Value>> {
        match self.get(key) {
            Err(error) if error.is(Reason::NotFound) => Ok(None),
            answer => answer.map(Some),
        }
    }

    pub fn list(&mut self, kind: Kind, namespace: &str, labels: &str, fields: &str) -> Result<Vec<Value>> {
        let request =
            Request { label_selector: labels.into(), field_selector: fields.into(), ..Request::list(kind, namespace) };
        Ok(self.send(request)?["items"].items().to_vec())
    }

    pub fn check_warnings(&self) -> Result {
        match self.memory.warnings.len() {
            _ if !self.line.on("warnings-as-errors") => Ok(()),
            0 => Ok(()),
            1 => Err("1 warning received".into()),
            count => Err(Error::Plain(format!("{count} warnings received"))),
        }
    }
}

/// The server as this run's user sees it, for describers too.
impl Server for Context<'_> {
    fn request(&mut self, request: Request) -> Result<Response, Status> {
        let request = Request { user: self.memory.connection.user.clone(), ..request };
        self.env.server().ok_or_else(|| Status::new(Reason::Unreachable, "connection refused"))?.request(request)
    }

    fn serves(&self, kind: Kind) -> bool {
        kind.group() != "metrics.k8s.io"
    }
}
