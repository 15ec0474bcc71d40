mod trace;

pub use trace::{Author, Bound, Breach, FieldChange, QuotaCheck, Refusal, Refused, Trace};
