//! `podlab serve`: the built site, for a room without internet.

use std::net::{SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;
use std::{fs, io};

use anstream::println;
use course::{Prose, prose};
use oxhttp::Server;
use oxhttp::model::header::{ALLOW, CACHE_CONTROL, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use oxhttp::model::{Body, Method, Request, Response, StatusCode};
use percent_encoding::percent_decode_str;
use view::Language;

use crate::input;

/// Each connection has a thread, which a phone that went to sleep must not keep.
const PATIENCE: Duration = Duration::from_secs(600);

#[derive(clap::Args)]
pub struct Args {
    /// The folder of the built site
    #[arg(default_value = "dist")]
    dir: PathBuf,
    /// The address to listen on; 0.0.0.0 lets other devices in
    #[arg(long, default_value = "127.0.0.1")]
    host: String,
    /// 0 takes any that is free
    #[arg(long, default_value_t = 8080)]
    port: u16,
    #[command(flatten)]
    lang: input::Lang,
}

pub fn main(args: Args) -> ExitCode {
    let language = args.lang.get();
    let Err(why) = serve(args, language) else { return ExitCode::SUCCESS };
    eprintln!("podlab: {}", why.get(language));
    ExitCode::from(2)
}

fn serve(Args { dir, host, port, .. }: Args, language: Language) -> Result<(), Prose> {
    let shown = dir.display();
    let root = dir.canonicalize().ok().filter(|root| root.join("index.html").is_file()).ok_or_else(|| {
        prose!(
            "there is no site in {shown}: it has no index.html. Build one with `cargo xtask build`, or name its folder",
            "{shown}에 index.html이 없습니다. `cargo xtask build`로 사이트를 빌드하거나, 사이트가 있는 폴더를 지정해 주세요"
        )
    })?;
    let unusable = |error: io::Error| match error.kind() {
        io::ErrorKind::AddrInUse => prose!(
            "port {port} of {host} is already in use. Choose another with --port",
            "{host}의 {port}번 포트는 이미 사용 중입니다. --port로 다른 포트를 지정해 주세요"
        ),
        _ => {
            prose!("cannot listen on {host}, port {port}: {error}", "{host}의 {port}번 포트를 열 수 없습니다: {error}")
        }
    };
    // The server neither looks up a name nor tells which port it was given.
    let address = TcpListener::bind((host.as_str(), port)).and_then(|trial| trial.local_addr()).map_err(unusable)?;
    let server = Server::new(move |request| respond(&root, request)).bind(address).with_global_timeout(PATIENCE);
    let server = server.spawn().map_err(unusable)?;

    let serving = prose!(
        "Serving {shown} at http://{address}/ (Ctrl-C stops)",
        "http://{address}/ 에서 {shown} 폴더를 제공합니다(Ctrl-C로 종료)"
    );
    println!("{}", serving.get(language));
    if let Some(advice) = advice(address) {
        println!("{}", advice.get(language));
    }
    server.join().map_err(unusable)
}

fn advice(address: SocketAddr) -> Option<Prose> {
    let (ip, port) = (address.ip(), address.port());
    if ip.is_loopback() {
        Some(prose!(
            "Only this computer can reach it. For a room, add --host 0.0.0.0",
            "이 컴퓨터에서만 접속할 수 있습니다. 강의실에서 쓰려면 --host 0.0.0.0을 추가해 주세요"
        ))
    } else {
        ip.is_unspecified().then(|| {
            prose!(
                "Everyone opens http://ADDRESS:{port}/, with this computer's address on the room's network",
                "강의실 네트워크에서 이 컴퓨터의 주소를 넣어 http://주소:{port}/ 로 접속합니다"
            )
        })
    }
}

fn respond(root: &Path, request: &Request<Body>) -> Response<Body> {
    let (method, path) = (request.method(), request.uri().path());
    let response = Response::builder().header(X_CONTENT_TYPE_OPTIONS, "nosniff");
    let (response, body) = if method != Method::GET && method != Method::HEAD {
        (response.status(StatusCode::METHOD_NOT_ALLOWED).header(ALLOW, "GET, HEAD"), Body::empty())
    } else if let Some((name, body)) = find(root, path) {
        // The name of an asset's folder changes with its content.
        let caching = if path.starts_with("/assets/") { "max-age=31536000, immutable" } else { "no-cache" };
        (response.header(CONTENT_TYPE, media_type(&name)).header(CACHE_CONTROL, caching), body)
    } else {
        (response.status(StatusCode::NOT_FOUND).header(CONTENT_TYPE, "text/plain"), Body::from("404 Not Found\n"))
    };
    let body = if method == Method::HEAD { Body::empty() } else { body };
    response.body(body).unwrap_or_else(|_| Response::new(Body::empty()))
}

/// Nothing hidden is found, and nothing outside the root, even by way of a symbolic link.
fn find(root: &Path, path: &str) -> Option<(PathBuf, Body)> {
    let path = percent_decode_str(path).decode_utf8().ok()?;
    let mut name = root.to_owned();
    for step in path.split('/') {
        // The last two would lead elsewhere on Windows.
        name.push(Some(step).filter(|step| !step.starts_with('.') && !step.contains(['\\', ':']))?);
    }
    if path.ends_with('/') {
        name.push("index.html");
    }
    let real = name.canonicalize().ok().filter(|real| real.starts_with(root) && real.is_file())?;
    Some((name, fs::read(real).ok()?.into()))
}

fn media_type(name: &Path) -> String {
    // Fluent files are not in the table.
    let media = mime_guess::from_path(name).first_or_text_plain();
    if media.type_() == "text" { format!("{media}; charset=utf-8") } else { media.to_string() }
}
