//! `podlab serve`, as a process.
#![cfg(test)]

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

/// A site, with a file beside it that is no part of it.
fn site(test: &str) -> PathBuf {
    let site = Path::new(env!("CARGO_TARGET_TMPDIR")).join(test).join("site");
    fs::create_dir_all(site.join("assets/0a")).unwrap();
    let assets = ["a.wasm", "a.js", "a.css", "a.svg", "ko.ftl", "한 글.json"].map(|name| format!("assets/0a/{name}"));
    let others = ["index.html", "manifest.webmanifest", ".hidden", "../outside"];
    for name in assets.iter().map(String::as_str).chain(others) {
        fs::write(site.join(name), format!("this is {name}")).unwrap();
    }
    site
}

fn serve(site: &Path, port: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_podlab"));
    command.args(["serve", "--port", port]).arg(site);
    command
}

struct Running {
    process: Child,
    address: String,
}

impl Running {
    fn start(site: &Path) -> Self {
        let mut running =
            Self { process: serve(site, "0").stdout(Stdio::piped()).spawn().unwrap(), address: String::new() };
        let line = BufReader::new(running.process.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        running.address = line.split("http://").nth(1).unwrap().split('/').next().unwrap().to_owned();
        running
    }

    fn ask(&self, method: &str, path: &str) -> String {
        let (mut stream, mut response) = (TcpStream::connect(&self.address).unwrap(), String::new());
        write!(stream, "{method} {path} HTTP/1.1\r\nHost: {}\r\nConnection: close\r\n\r\n", self.address).unwrap();
        stream.read_to_string(&mut response).unwrap();
        response
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

#[test]
fn each_file_is_served_on_loopback_with_its_type() {
    let server = Running::start(&site("serve-types"));
    assert!(server.address.starts_with("127.0.0.1:"), "{}", server.address);
    for (path, media, caching, name) in [
        ("/?embed", "text/html; charset=utf-8", "no-cache", "index.html"),
        ("/manifest.webmanifest", "application/manifest+json", "no-cache", "manifest.webmanifest"),
        ("/assets/0a/a.wasm", "application/wasm", "immutable", "a.wasm"),
        ("/assets/0a/a.js", "text/javascript; charset=utf-8", "immutable", "a.js"),
        ("/assets/0a/a.css", "text/css; charset=utf-8", "immutable", "a.css"),
        ("/assets/0a/a.svg", "image/svg+xml", "immutable", "a.svg"),
        ("/assets/0a/ko.ftl", "text/plain; charset=utf-8", "immutable", "ko.ftl"),
        ("/assets/0a/%ED%95%9C%20%EA%B8%80.json", "application/json", "immutable", "한 글.json"),
    ] {
        let response = server.ask("GET", path);
        assert!(response.starts_with("HTTP/1.1 200") && response.ends_with(name), "{response}");
        assert!(response.contains(&format!("content-type: {media}\r\n")) && response.contains(caching), "{response}");
    }
    for path in ["/", "/missing"] {
        assert_eq!(server.ask("HEAD", path), server.ask("GET", path).split_inclusive("\r\n\r\n").next().unwrap());
    }
    assert!(server.ask("DELETE", "/").starts_with("HTTP/1.1 405"));
}

#[test]
fn nothing_but_the_site_is_served() {
    let site = site("serve-bounds");
    #[cfg(unix)]
    std::os::unix::fs::symlink("../outside", site.join("link")).ok();
    let server = Running::start(&site);
    for path in ["/missing", "/assets", "/assets/", "/.hidden", "/../outside", "/%2e%2e%2foutside", "/link", "/%00"] {
        let response = server.ask("GET", path);
        assert!(response.starts_with("HTTP/1.1 404"), "{path}: {response}");
    }
}

#[test]
fn a_folder_without_a_site_and_a_port_in_use_are_named() {
    let site = site("serve-errors");
    let server = Running::start(&site);
    let port = server.address.rsplit(':').next().unwrap();
    for (folder, complaint) in [(site.join("assets"), "has no index.html"), (site.clone(), "is already in use")] {
        let output = serve(&folder, port).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(complaint), "{output:?}");
    }
}

#[test]
fn a_program_built_without_the_site_says_so() {
    let elsewhere = site("serve-nothing");
    let output = Command::new(env!("CARGO_BIN_EXE_podlab")).arg("serve").current_dir(elsewhere).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("built without the site"), "{output:?}");
}
