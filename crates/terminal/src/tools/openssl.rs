//! `openssl rand`, and practice keys and certificates: seeded noise in PEM armour, with no cryptography behind it.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use shell::limits::Limit;
use shell::{Host, Notice, Stream};

use super::{Call, Fault, Flags};

/// About the sizes of real ones for RSA with 2048 bits.
const KEY_BYTES: u16 = 1214;
const CERTIFICATE_BYTES: u16 = 785;
/// How DER starts a sequence whose length follows in two bytes.
const SEQUENCE: [u8; 2] = [0x30, 0x82];

pub fn openssl(call: &mut Call) -> Result<(), Fault> {
    let verb = call.invocation.argv.get(1).map_or("", String::as_str);
    if !["rand", "genrsa", "req"].contains(&verb) {
        return Err(call.lacks(verb));
    }
    let flags = Flags::parse(call, "x509 new nodes|noenc sha256 base64 hex", "newkey key keyout out subj days addext")?;
    match verb {
        "rand" => random(call, &flags),
        "genrsa" => pem(call, flags.value("out"), "PRIVATE KEY", KEY_BYTES),
        _ if !flags.has("x509") => {
            Err(Fault::Notice(Notice::UseInstead { what: "openssl req".into(), instead: "openssl req -x509".into() }))
        }
        _ => {
            match flags.value("key") {
                Some(path) if call.machine.view(call.invocation).read(path).is_err() => {
                    return Err(Fault::Exit(
                        1,
                        format!("Could not open file or uri for loading private key from {path}"),
                    ));
                }
                Some(_) => {}
                None => pem(call, flags.value("keyout").or(Some("privkey.pem")), "PRIVATE KEY", KEY_BYTES)?,
            }
            pem(call, flags.value("out"), "CERTIFICATE", CERTIFICATE_BYTES)
        }
    }
}

fn noise(call: &mut Call, count: usize) -> Vec<u8> {
    std::iter::repeat_with(|| call.machine.random().to_le_bytes()).flatten().take(count).collect()
}

fn wrapped(bytes: &[u8]) -> String {
    bytes.chunks(48).map(|line| BASE64_STANDARD.encode(line) + "\n").collect()
}

fn deliver(call: &mut Call, path: Option<&str>, bytes: &[u8]) -> Result<(), Fault> {
    let Some(path) = path.filter(|path| !["-", "/dev/stdout"].contains(path)) else {
        call.output.write(Stream::Stdout, bytes);
        return Ok(());
    };
    let written = call.machine.view(call.invocation).write(path, bytes);
    written.map_err(|error| Fault::Exit(1, format!("Can't open \"{path}\" for writing, {}", error.message())))
}

fn pem(call: &mut Call, path: Option<&str>, label: &str, size: u16) -> Result<(), Fault> {
    let der = [&SEQUENCE[..], &size.to_be_bytes(), &noise(call, size.into())].concat();
    let text = format!("-----BEGIN {label}-----\n{}-----END {label}-----\n", wrapped(&der));
    deliver(call, path, text.as_bytes())
}

fn random(call: &mut Call, flags: &Flags) -> Result<(), Fault> {
    let count = flags
        .operands
        .get(1)
        .and_then(|count| count.parse().ok())
        .ok_or(Fault::Exit(1, "rand: Use -help for summary.".into()))?;
    Limit::File.check(count).map_err(|limit| Fault::Notice(Notice::Limit(limit)))?;
    let bytes = match noise(call, count) {
        bytes if flags.has("base64") => wrapped(&bytes).into(),
        bytes if flags.has("hex") => (bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>() + "\n").into(),
        bytes => bytes,
    };
    deliver(call, flags.value("out"), &bytes)
}
