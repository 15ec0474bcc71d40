//! `podlab serve`: the built site, for a room without internet.

mod site;

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::time::Duration;

use course::{Prose, prose};
use oxhttp::Server;
use oxhttp::model::header::{ALLOW, CACHE_CONTROL, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use oxhttp::model::{Body, Method, Request, Response, StatusCode};
use percent_encoding::percent_decode_str;
use view::Language;

use crate::output;
use site::Site;

/// Each connection has a thread, which a phone that went to sleep must not keep.
const PATIENCE: Duration = Duration::from_secs(600);

#[derive(clap::Args)]
pub struct Args {
    /// The folder of a built site. Without it: the site inside the program, or else ./dist
    dir: Option<PathBuf>,
    /// The address to listen on; 0.0.0.0 lets other devices in
    #[arg(long, default_value = "127.0.0.1")]
    host: String,
    /// The port to listen on; 0 takes any that is free
    #[arg(long, default_value_t = 8080)]
    port: u16,
}

pub fn main(Args { dir, host, port }: Args, language: Language) -> Result<u8, Prose> {
    let site = Site::open(dir.as_deref())?;
    let name = site.name();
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
    let server = Server::new(move |request| respond(&site, request)).bind(address).with_global_timeout(PATIENCE);
    let server = server.spawn().map_err(unusable)?;

    let name = name.get(language);
    let serving = prose!(
        "Serving {name} at http://{address}/ (Ctrl-C stops)",
        "http://{address}/ 에서 제공 중(Ctrl-C로 종료): {name}"
    );
    [serving].into_iter().chain(advice(address)).try_for_each(|line| output::line(line.get(language)))?;
    server.join().map(|()| 0).map_err(unusable)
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

fn respond(site: &Site, request: &Request<Body>) -> Response<Body> {
    let (method, path) = (request.method(), request.uri().path());
    let response = Response::builder().header(X_CONTENT_TYPE_OPTIONS, "nosniff");
    let (response, content) = if method != Method::GET && method != Method::HEAD {
        (response.status(StatusCode::METHOD_NOT_ALLOWED).header(ALLOW, "GET, HEAD"), Vec::new())
    } else if let Some((name, content)) = percent_decode_str(path).decode_utf8().ok().and_then(|path| site.find(&path))
    {
        // The name of an asset's folder changes with its content.
        let caching = if path.starts_with("/assets/") { "max-age=31536000, immutable" } else { "no-cache" };
        (response.header(CONTENT_TYPE, media_type(&name)).header(CACHE_CONTROL, caching), content)
    } else {
        (response.status(StatusCode::NOT_FOUND).header(CONTENT_TYPE, "text/plain"), b"404 Not Found\n".to_vec())
    };
    let mut body = Body::from(content);
    if method == Method::HEAD {
        // The server states a body's whole length, and sends what has not been read of it.
        io::copy(&mut body, &mut io::sink()).ok();
    }
    response.body(body).unwrap_or_else(|_| Response::new(Body::empty()))
}

fn media_type(name: &Path) -> String {
    // Fluent files are not in the table.
    let media = mime_guess::from_path(name).first_or_text_plain();
    if media.type_() == "text" { format!("{media}; charset=utf-8") } else { media.to_string() }
}
