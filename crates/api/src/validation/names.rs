//! The syntax of names. Each rule returns Kubernetes' complaints about a text: none if it is valid.

use manifest::text::parts;

pub type Rule = fn(&str) -> Vec<String>;

const LABEL: &str = "[a-z0-9]([-a-z0-9]*[a-z0-9])?";
const QUALIFIED: &str = "([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]";
const LOWER_CASE: &str = "consist of lower case alphanumeric characters";
const ANY_CASE: &str = "consist of alphanumeric characters, '-', '_' or '.'";
const ENDS: &str = ", and must start and end with an alphanumeric character";

/// Space-separated `examples` and a pattern, appended the way Kubernetes does, with its double spaces.
fn explained(rule: &[&str], examples: &str, pattern: &str) -> String {
    let examples = examples.replace(' ', "',  or '");
    format!("{} (e.g. '{examples}', regex used for validation is '{pattern}')", rule.concat())
}

fn at_most(length: usize, text: &str) -> Vec<String> {
    if text.len() > length { vec![format!("must be no more than {length} characters")] } else { Vec::new() }
}

fn complaints(tests: &[(bool, &str)]) -> Vec<String> {
    tests.iter().filter(|(failed, _)| *failed).map(|(_, complaint)| (*complaint).to_owned()).collect()
}

fn made_of(text: &str, punctuation: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || punctuation.contains(c))
}

/// Letters and digits, with `punctuation` anywhere but at the ends.
fn is_word(text: &str, punctuation: &str) -> bool {
    made_of(text, punctuation) && text.trim_matches(|c| punctuation.contains(c)).len() == text.len()
}

pub(super) fn is_lower_word(text: &str, punctuation: &str) -> bool {
    is_word(text, punctuation) && !text.bytes().any(|byte| byte.is_ascii_uppercase())
}

fn is_subdomain(text: &str) -> bool {
    parts(text, b'.').all(|part| is_lower_word(part, "-"))
}

/// An RFC 1123 label, such as the name of a container or a namespace.
pub fn label(text: &str) -> Vec<String> {
    let mut found = at_most(63, text);
    if !is_subdomain(text) {
        found.push(explained(
            &["a lowercase RFC 1123 label must ", LOWER_CASE, " or '-'", ENDS],
            "my-name 123-abc",
            LABEL,
        ));
    } else if text.contains('.') {
        found.push("must not contain dots".into());
    }
    found
}

/// An RFC 1123 subdomain: the name of most objects.
pub fn subdomain(text: &str) -> Vec<String> {
    let mut found = at_most(253, text);
    if !is_subdomain(text) {
        let rule = ["a lowercase RFC 1123 subdomain must ", LOWER_CASE, ", '-' or '.'", ENDS];
        found.push(explained(&rule, "example.com", &format!("{LABEL}(\\.{LABEL})*")));
    }
    found
}

pub(super) fn search_domain(text: &str) -> Vec<String> {
    let mut found = at_most(253, text);
    if !parts(text, b'.').all(|part| is_lower_word(part.strip_prefix('_').unwrap_or(part), "-_")) {
        let rule = ["a lowercase RFC 1123 subdomain must ", LOWER_CASE, ", '_', '-' or '.'", ENDS];
        let part = "_?[a-z0-9]([-_a-z0-9]*[a-z0-9])?";
        found.push(explained(&rule, "example.com", &format!("{part}(\\.{part})*")));
    }
    found
}

pub(super) fn host(text: &str) -> Vec<String> {
    if !text.contains('*') {
        return subdomain(text);
    }
    let mut found = at_most(253, text);
    if !text.strip_prefix("*.").is_some_and(is_subdomain) {
        let rule = [
            "a wildcard DNS-1123 subdomain must start with '*.', followed by a valid DNS subdomain, which must ",
            LOWER_CASE,
            ", '-' or '.' and end with an alphanumeric character",
        ];
        found.push(explained(&rule, "*.example.com", &format!("\\*\\.{LABEL}(\\.{LABEL})*")));
    }
    found
}

/// An RFC 1035 label, which starts with a letter: the name of a Service.
pub fn service(text: &str) -> Vec<String> {
    let mut found = at_most(63, text);
    if !is_lower_word(text, "-") || text.starts_with(|c: char| c.is_ascii_digit()) {
        let rule = [
            "a DNS-1035 label must ",
            LOWER_CASE,
            " or '-', start with an alphabetic character, and end with an alphanumeric character",
        ];
        found.push(explained(&rule, "my-name abc-123", "[a-z]([-a-z0-9]*[a-z0-9])?"));
    }
    found
}

/// A label key: a name with an optional `domain/` before it.
pub fn qualified(text: &str) -> Vec<String> {
    let syntax = || explained(&["must ", ANY_CASE, ENDS], "MyName my.name 123-abc", QUALIFIED);
    let (prefix, name) = text.split_once('/').map_or((None, text), |(prefix, name)| (Some(prefix), name));
    if name.contains('/') {
        let optional = "with an optional DNS subdomain prefix and '/' (e.g. 'example.com/MyName')";
        return vec![format!("a qualified name {} {optional}", syntax())];
    }
    let empty = |part: &str| complaints(&[(part.is_empty(), "must be non-empty")]);
    let of_prefix = prefix.map(|prefix| if prefix.is_empty() { empty(prefix) } else { subdomain(prefix) });
    let mut found: Vec<String> =
        of_prefix.iter().flatten().map(|complaint| format!("prefix part {complaint}")).collect();
    let of_name = [empty(name), at_most(63, name), Vec::from_iter((!is_word(name, "-_.")).then(syntax))];
    found.extend(of_name.iter().flatten().map(|complaint| format!("name part {complaint}")));
    found
}

pub fn label_value(text: &str) -> Vec<String> {
    let mut found = at_most(63, text);
    if !text.is_empty() && !is_word(text, "-_.") {
        let rule = ["a valid label must be an empty string or ", ANY_CASE, ENDS];
        found.push(explained(&rule, "MyValue my_value 12345", &format!("({QUALIFIED})?")));
    }
    found
}

/// A key of a ConfigMap or a Secret.
pub fn config_key(text: &str) -> Vec<String> {
    let mut found = at_most(253, text);
    if !made_of(text, "-_.") {
        found.push(explained(&["a valid config key must ", ANY_CASE], "key.name KEY_NAME key-name", "[-._a-zA-Z0-9]+"));
    }
    [found, no_leading_dots(text)].concat()
}

fn no_leading_dots(text: &str) -> Vec<String> {
    match text {
        "." | ".." => vec![format!("must not be '{text}'")],
        _ => complaints(&[(text.starts_with(".."), "must not start with '..'")]),
    }
}

pub fn variable(text: &str) -> Vec<String> {
    let printable = text.bytes().all(|byte| matches!(byte, b' '..=b'~') && byte != b'=');
    complaints(&[
        (text.is_empty(), "environment variable name must be non-empty"),
        (
            !printable,
            "a valid environment variable name must consist only of printable ASCII characters other than '='",
        ),
    ])
}

/// The narrower rule for variables, which kubectl still applies to env files.
pub fn strict_variable(text: &str) -> Vec<String> {
    let rule = ["a valid environment variable name must consist of alphabetic characters, digits, '_', '-', or '.', \
         and must not start with a digit"];
    let valid = made_of(text, "-_.") && !text.starts_with(|c: char| c.is_ascii_digit());
    let examples = "my.env-name MY_ENV.NAME MyEnvName1";
    [Vec::from_iter((!valid).then(|| explained(&rule, examples, "[-._a-zA-Z][-._a-zA-Z0-9]*"))), no_leading_dots(text)]
        .concat()
}

pub fn port(text: &str) -> Vec<String> {
    let allowed = made_of(text, "-") && !text.bytes().any(|byte| byte.is_ascii_uppercase());
    complaints(&[
        (text.len() > 15, "must be no more than 15 characters"),
        (!allowed, "must contain only alpha-numeric characters (a-z, 0-9), and hyphens (-)"),
        (!text.bytes().any(|byte| byte.is_ascii_lowercase()), "must contain at least one letter (a-z)"),
        (text.contains("--"), "must not contain consecutive hyphens"),
        (text.starts_with('-') || text.ends_with('-'), "must not begin or end with a hyphen"),
    ])
}

pub(super) fn header(text: &str) -> Vec<String> {
    let rule = ["a valid HTTP header must consist of alphanumeric characters or '-'"];
    Vec::from_iter((!made_of(text, "-")).then(|| explained(&rule, "X-Header-Name", "[-A-Za-z0-9]+")))
}

pub(super) fn percent(text: &str) -> Vec<String> {
    let valid =
        text.strip_suffix('%').is_some_and(|digits| !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit()));
    let rule = ["a valid percent string must be a numeric string followed by an ending '%'"];
    Vec::from_iter((!valid).then(|| explained(&rule, "1% 93%", "[0-9]+%")))
}

/// Anything that can stand between two slashes of a URL: the name of a Role.
pub fn path_segment(text: &str) -> Vec<String> {
    complaints(&[
        (text == ".", "may not be '.'"),
        (text == "..", "may not be '..'"),
        (text.contains('/'), "may not contain '/'"),
        (text.contains('%'), "may not contain '%'"),
    ])
}

pub(super) fn no_backsteps(path: &str) -> Vec<String> {
    complaints(&[(path.split('/').any(|part| part == ".."), "must not contain '..'")])
}

pub(super) fn descending_path(path: &str) -> Vec<String> {
    [complaints(&[(path.starts_with('/'), "must be a relative path")]), no_backsteps(path)].concat()
}

/// The kubelet keeps its own files in a volume under names that start with two dots.
pub(super) fn path_in_volume(path: &str) -> Vec<String> {
    let reserved = path.starts_with("..") && !path.starts_with("../");
    [descending_path(path), complaints(&[(reserved, "must not start with '..'")])].concat()
}

pub(super) fn unpadded(text: &str) -> Vec<String> {
    complaints(&[(text.trim() != text, "must not have leading or trailing whitespace")])
}

/// The minor version that deprecated a node's beta label, and the label that took its place.
pub(crate) fn stable_node_label(beta: &str) -> Option<(u8, &'static str)> {
    Some(match beta {
        "beta.kubernetes.io/arch" => (14, "kubernetes.io/arch"),
        "beta.kubernetes.io/os" => (14, "kubernetes.io/os"),
        "failure-domain.beta.kubernetes.io/region" => (17, "topology.kubernetes.io/region"),
        "failure-domain.beta.kubernetes.io/zone" => (17, "topology.kubernetes.io/zone"),
        "beta.kubernetes.io/instance-type" => (17, "node.kubernetes.io/instance-type"),
        _ => return None,
    })
}
