//! Web servers, and what a connection to a pod's port meets.

use shell::fs::{self, View};
use shell::{Invocation, User};

use super::{Program, option};
use crate::kubelet::host::ContainerHost;

const NGINX_ROOT: &str = "/usr/share/nginx/html";

/// A folder that is served as it is.
#[derive(Clone)]
pub struct Site {
    root: String,
    /// The status for a folder without an index.
    no_index: i64,
}

pub enum Answer {
    Refused,
    /// Something listens, and podlab does not know what it says.
    Unknown,
    Page {
        status: i64,
        body: Vec<u8>,
    },
}

/// nginx reads its ports once, at the start. With a configuration of the user's, what it serves is not modelled.
pub fn nginx(host: &mut ContainerHost, arguments: &[String]) -> Program {
    if arguments.iter().any(|word| matches!(word.as_str(), "-s" | "-t" | "-T" | "-v" | "-V")) {
        return host.unsimulated(&format!("nginx {}", arguments.join(" ")));
    }
    let mut program = Program::server(vec![80], 3, "/docker-entrypoint.sh: Configuration complete; ready for start up");
    let is_configured = |mount: &manifest::Value| mount["mountPath"].str().starts_with("/etc/nginx");
    if !host.spec()["volumeMounts"].items().iter().any(is_configured) && option(arguments, &["-c"]).is_none() {
        program.site = Some(Site { root: NGINX_ROOT.into(), no_index: 403 });
        return program;
    }
    let main = option(arguments, &["-c"]).unwrap_or("/etc/nginx/nginx.conf");
    let files = View::of(host, "/", User::default());
    let Ok(text) = files.read(main) else {
        return Program::failure(
            1,
            &format!("nginx: [emerg] open() \"{main}\" failed (2: No such file or directory)\n"),
        );
    };
    let mut text = text.to_vec();
    for folder in ["/etc/nginx/conf.d", "/etc/nginx/templates"] {
        for name in files.list(folder).unwrap_or_default() {
            text.extend(files.read(&fs::join(folder, &name)).unwrap_or_default().iter());
        }
    }
    let text = String::from_utf8_lossy(&text);
    let ports = text
        .split("listen ")
        .skip(1)
        .map(|rest| rest.trim_start().split([' ', ';']).next()?.rsplit(':').next()?.parse().ok());
    match ports.collect::<Option<Vec<i64>>>() {
        Some(ports) if !ports.is_empty() => program.ports = ports,
        _ => program.assumed = true,
    }
    program
}

pub fn apache() -> Program {
    let site = Some(Site { root: "/usr/local/apache2/htdocs".into(), no_index: 200 });
    Program { site, ..Program::server(vec![80], 6, "AH00094: Command line: 'httpd -D FOREGROUND'") }
}

pub fn busybox_httpd(invocation: &Invocation) -> Program {
    let port = option(&invocation.argv, &["-p"]).and_then(|address| address.rsplit(':').next()?.parse().ok());
    let root = fs::absolute(&invocation.directory, option(&invocation.argv, &["-h"]).unwrap_or("."));
    let site = Some(Site { root, no_index: 404 });
    Program { site, graceful: false, ..Program::server(vec![port.unwrap_or(80)], 0, "") }
}

/// Connects to a port of the host's pod, and asks for `path` if there is one.
pub fn request(host: &mut ContainerHost, port: i64, path: Option<&str>) -> Answer {
    let listener = host
        .find_program(&|program| program.ports.contains(&port))
        .or_else(|| host.find_program(&|program| program.assumed));
    let Some((container, site)) = listener.map(|(container, program)| (container, program.site.clone())) else {
        return Answer::Refused;
    };
    let (Some(site), Some(path)) = (site, path) else { return Answer::Unknown };
    let file = format!("{}{}", site.root, fs::absolute("/", path.split('?').next().unwrap_or_default()));
    let read = |host: &mut ContainerHost, path: &str| host.read_in(container, path);
    match read(host, &file) {
        None => Answer::Page { status: 404, body: Vec::new() },
        Some(node) => match if node.is_directory() { read(host, &fs::join(&file, "index.html")) } else { Some(node) } {
            Some(page) => Answer::Page { status: 200, body: page.bytes().unwrap_or_default().to_vec() },
            None => Answer::Page { status: site.no_index, body: Vec::new() },
        },
    }
}
