//! Network clients, as far as they work without a network: a pod's own ports, and whether a Service has a name.

use api::{Key, Kind};

use super::{Answer, Program, option, request};
use crate::kubelet::host::ContainerHost;

/// `None` if the answer depends on the network.
pub fn start(host: &mut ContainerHost, client: &str, arguments: &[String]) -> Option<Program> {
    let target = target(arguments)?;
    let address = target.split_once("://").map_or(target, |(_, rest)| rest);
    let (authority, path) = address.split_once('/').unwrap_or((address, ""));
    let (name, port) = authority.split_once(':').unwrap_or((authority, "80"));
    if matches!(name, "localhost" | "127.0.0.1") && matches!(client, "curl" | "wget") {
        return fetch(host, client, arguments, port.parse().ok()?, path);
    }
    let service = service(name, &host.run.key.namespace).filter(|_| name != "localhost")?;
    host.cluster.store.get(&service).is_none().then(|| match client {
        "nslookup" => Program::exit(1, &format!("** server can't find {name}: NXDOMAIN\n"), ""),
        "curl" => Program::failure(6, &format!("curl: (6) Could not resolve host: {name}\n")),
        _ => Program::failure(1, &format!("{client}: bad address '{authority}'\n")),
    })
}

/// The first word that is neither a flag nor the value of one.
fn target(arguments: &[String]) -> Option<&str> {
    let takes_value = |flag: &str| {
        flag.starts_with('-')
            && !flag.starts_with("--")
            && flag.ends_with(['O', 'o', 'T', 'w', 'm', 'H', 'X', 'd', 'p'])
    };
    let is_value = |position: usize| {
        position.checked_sub(1).and_then(|before| arguments.get(before)).is_some_and(|flag| takes_value(flag))
    };
    let url = arguments.iter().find(|word| word.contains("://"));
    let operand = |(position, word): &(usize, &String)| {
        word.starts_with(|first: char| first.is_ascii_alphanumeric()) && !is_value(*position)
    };
    url.or(arguments.iter().enumerate().find(operand).map(|(_, word)| word)).map(String::as_str)
}

/// The Service that a name can only mean.
fn service(name: &str, namespace: &str) -> Option<Key> {
    let labels: Vec<&str> = name.split('.').collect();
    match labels.as_slice() {
        [service] if service.starts_with(|first: char| first.is_ascii_alphabetic()) => {
            Some(Key::new(Kind::SERVICE, namespace, service))
        }
        [service, namespace, "svc", ..] => Some(Key::new(Kind::SERVICE, namespace, service)),
        _ => None,
    }
}

fn fetch(host: &mut ContainerHost, client: &str, arguments: &[String], port: i64, path: &str) -> Option<Program> {
    let is_curl = client == "curl";
    let is_plain = |word: &String| !word.starts_with('-') || word.chars().all(|letter| "-sSfLqO".contains(letter));
    let prints =
        is_curl || option(arguments, &["-O", "-qO"]) == Some("-") || arguments.iter().any(|word| word.ends_with("O-"));
    if !prints || !arguments.iter().all(is_plain) {
        return None;
    }
    Some(match request(host, port, Some(path)) {
        Answer::Refused if is_curl => Program::failure(
            7,
            &format!("curl: (7) Failed to connect to localhost port {port} after 0 ms: Could not connect to server\n"),
        ),
        Answer::Refused => Program::failure(1, "wget: can't connect to remote host (127.0.0.1): Connection refused\n"),
        Answer::Page { status: 200, body } => Program::exit(0, &String::from_utf8_lossy(&body), ""),
        Answer::Page { status, .. } => {
            let line = format!("{status} {}", if status == 403 { "Forbidden" } else { "Not Found" });
            if !is_curl {
                Program::failure(1, &format!("wget: server returned error: HTTP/1.1 {line}\n"))
            } else if arguments.iter().any(|word| word.starts_with('-') && word.contains('f')) {
                Program::failure(22, &format!("curl: (22) The requested URL returned error: {status}\n"))
            } else {
                Program::exit(0, &format!("<html>\n<head><title>{line}</title></head>\n</html>\n"), "")
            }
        }
        Answer::Unknown => return None,
    })
}
