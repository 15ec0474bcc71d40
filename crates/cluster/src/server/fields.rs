//! Field selectors. Each kind can be selected by only a few of its fields.

use api::{Kind, quote};
use manifest::Value;

struct Term {
    field: String,
    value: String,
    equal: bool,
}

pub(super) struct FieldSelector(Vec<Term>);

/// Besides name and namespace. `None` for kinds that have no list of their own.
fn own_fields(kind: Kind) -> Option<&'static str> {
    Some(match kind {
        Kind::POD => {
            "spec.nodeName spec.restartPolicy spec.schedulerName spec.serviceAccountName spec.hostNetwork \
             status.phase status.podIP status.nominatedNodeName"
        }
        Kind::EVENT => {
            "involvedObject.kind involvedObject.namespace involvedObject.name involvedObject.uid \
             involvedObject.apiVersion involvedObject.resourceVersion involvedObject.fieldPath reason \
             reportingComponent source type"
        }
        Kind::SECRET => "type",
        Kind::NAMESPACE => "status.phase",
        Kind::NODE => "spec.unschedulable",
        Kind::SERVICE => "spec.clusterIP spec.type",
        Kind::REPLICATION_CONTROLLER | Kind::REPLICA_SET => "status.replicas",
        Kind::JOB => "status.successful",
        _ => return None,
    })
}

impl FieldSelector {
    pub fn parse(kind: Kind, text: &str) -> Result<Self, String> {
        let term = |part: &str| {
            let split =
                ["!=", "==", "="].into_iter().find_map(|operator| Some((part.split_once(operator)?, operator != "!=")));
            let ((field, value), equal) =
                split.ok_or_else(|| format!("invalid selector: '{text}'; can't understand '{part}'"))?;
            match own_fields(kind) {
                _ if matches!(field, "metadata.name" | "metadata.namespace") => {}
                Some(fields) if fields.split(' ').any(|known| known == field) => {}
                Some(_) => return Err(format!("field label not supported: {field}")),
                None => {
                    return Err(format!(
                        "{} is not a known field selector: only \"metadata.name\", \"metadata.namespace\"",
                        quote(field)
                    ));
                }
            }
            Ok(Term { field: field.to_owned(), value: value.to_owned(), equal })
        };
        text.split(',').filter(|part| !part.is_empty()).map(term).collect::<Result<_, _>>().map(Self)
    }

    /// The name that every match has, if the selector states one.
    pub fn only_name(&self) -> Option<&str> {
        self.0.iter().find(|term| term.equal && term.field == "metadata.name").map(|term| term.value.as_str())
    }

    pub fn matches(&self, object: &Value) -> bool {
        self.0.iter().all(|term| {
            let found = match term.field.as_str() {
                "source" => object["reportingComponent"].str().to_owned(),
                "status.successful" => object["status"]["succeeded"].int().to_string(),
                "status.replicas" => object.at(&term.field).int().to_string(),
                "spec.hostNetwork" | "spec.unschedulable" => object.at(&term.field).is_true().to_string(),
                field => object.at(field).str().to_owned(),
            };
            (found == term.value) == term.equal
        })
    }
}
