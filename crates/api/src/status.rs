use crate::{FieldError, Kind, aggregate, quote};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    BadRequest,
    Forbidden,
    NotFound,
    MethodNotAllowed,
    AlreadyExists,
    Conflict,
    RequestEntityTooLarge,
    UnsupportedMediaType,
    Invalid,
    TooManyRequests,
    InternalError,
    ServiceUnavailable,
    /// The server gave a message and no reason.
    Unknown,
    /// No answer at all: the API server is down.
    Unreachable,
    /// Ours: podlab does not model this. The message names what, and is no sentence.
    NotSimulated,
    /// Ours: one of podlab's own limits. The message is its value and unit, such as `10000 pods`.
    Limit,
}

impl Reason {
    /// As in `Error from server (NotFound)`. Empty for those that Kubernetes does not name.
    pub fn name(self) -> &'static str {
        match self {
            Self::BadRequest => "BadRequest",
            Self::Forbidden => "Forbidden",
            Self::NotFound => "NotFound",
            Self::MethodNotAllowed => "MethodNotAllowed",
            Self::AlreadyExists => "AlreadyExists",
            Self::Conflict => "Conflict",
            Self::RequestEntityTooLarge => "RequestEntityTooLarge",
            Self::UnsupportedMediaType => "UnsupportedMediaType",
            Self::Invalid => "Invalid",
            Self::TooManyRequests => "TooManyRequests",
            Self::InternalError => "InternalError",
            Self::ServiceUnavailable => "ServiceUnavailable",
            Self::Unknown | Self::Unreachable | Self::NotSimulated | Self::Limit => "",
        }
    }
}

/// What the server puts where a refusal names its subject's kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    Kind,
    Resource,
    /// The kind of the `scale` subresource.
    Scale,
}

impl Naming {
    pub fn of(self, kind: Kind) -> &'static str {
        match self {
            Self::Kind => kind.name(),
            Self::Resource => kind.plural(),
            Self::Scale => "Scale",
        }
    }
}

/// A refusal by the API server.
#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    pub reason: Reason,
    pub message: String,
    /// The object that it is about, where the server says.
    pub subject: Option<(Kind, String)>,
    pub naming: Naming,
    pub causes: Vec<FieldError>,
    /// Warnings that came with the refusal.
    pub warnings: Vec<String>,
}

impl Status {
    pub fn new(reason: Reason, message: impl Into<String>) -> Self {
        Self {
            reason,
            message: message.into(),
            subject: None,
            naming: Naming::Kind,
            causes: Vec::new(),
            warnings: Vec::new(),
        }
    }

    fn about(reason: Reason, kind: Kind, name: &str, message: String) -> Self {
        Self { subject: Some((kind, name.to_owned())), ..Self::new(reason, message) }
    }

    pub fn bad_request(message: impl Into<String>) -> Self {
        Self::new(Reason::BadRequest, message)
    }

    pub fn not_found(kind: Kind, name: &str) -> Self {
        Self::about(Reason::NotFound, kind, name, format!("{} {} not found", kind.group_resource(), quote(name)))
    }

    pub fn already_exists(kind: Kind, name: &str) -> Self {
        Self::about(
            Reason::AlreadyExists,
            kind,
            name,
            format!("{} {} already exists", kind.group_resource(), quote(name)),
        )
    }

    pub fn forbidden(kind: Kind, name: &str, why: &str) -> Self {
        let subject =
            if name.is_empty() { kind.group_resource() } else { format!("{} {}", kind.group_resource(), quote(name)) };
        Self::about(Reason::Forbidden, kind, name, format!("{subject} is forbidden: {why}"))
    }

    pub fn conflict(kind: Kind, name: &str, why: &str) -> Self {
        let message = format!("Operation cannot be fulfilled on {} {}: {why}", kind.group_resource(), quote(name));
        Self::about(Reason::Conflict, kind, name, message)
    }

    pub fn invalid(kind: Kind, name: &str, causes: Vec<FieldError>) -> Self {
        let messages: Vec<String> = causes.iter().map(FieldError::to_string).collect();
        let message = format!("{} {} is invalid: {}", kind.group_kind(), quote(name), aggregate(&messages));
        Self { causes, ..Self::about(Reason::Invalid, kind, name, message) }
    }
}
