//! `stress`: workers that burn CPU or hold memory.

use api::time::{SECOND, Time};

use super::{MIB, Program};

const BYTE_UNITS: &[(char, i64)] = &[('b', 1), ('k', 1 << 10), ('m', 1 << 20), ('g', 1 << 30)];
const TIME_UNITS: &[(char, i64)] = &[('s', 1), ('m', 60), ('h', 3600), ('d', 86_400), ('y', 31_536_000)];
const MOST_WORKERS: i64 = 4096;
const MOST: i64 = 1 << 44;

#[derive(Default)]
struct Hogs {
    cpu: i64,
    io: i64,
    vm: i64,
    hdd: i64,
    vm_bytes: Option<i64>,
    vm_hang: Option<i64>,
    timeout: Option<i64>,
    quiet: bool,
}

pub fn start(arguments: &[String], now: Time) -> Program {
    let hogs = match read(arguments) {
        Ok(hogs) => hogs,
        Err(complaint) => return Program::failure(1, &format!("stress: FAIL: [1] {complaint}\n")),
    };
    let Hogs { cpu, io, vm, hdd, .. } = hogs;
    if cpu + io + vm + hdd == 0 {
        return Program::exit(0, "Usage: stress [OPTION [ARG]] ...\n", "");
    }
    // A memory worker that does not hang frees and touches its pages without rest.
    let vm_cpu = hogs.vm_hang.map_or(1000, |seconds| if seconds == 0 { 0 } else { 100 / seconds });
    let mut program = Program {
        cpu: cpu * 1000 + vm * vm_cpu + (io + hdd) * 100,
        memory: vm * hogs.vm_bytes.unwrap_or(256 * MIB),
        ends_at: hogs.timeout.map(|seconds| now + seconds * SECOND),
        ..Program::default()
    };
    if !hogs.quiet {
        program
            .unprinted
            .stdout(&format!("stress: info: [1] dispatching hogs: {cpu} cpu, {io} io, {vm} vm, {hdd} hdd\n"));
        program.last_words =
            format!("stress: info: [1] successful run completed in {}s\n", hogs.timeout.unwrap_or_default());
    }
    program
}

fn read(arguments: &[String]) -> Result<Hogs, String> {
    let mut hogs = Hogs::default();
    let mut words = arguments.iter();
    while let Some(flag) = words.next() {
        let mut value =
            |units| amount(words.next().ok_or_else(|| format!("missing argument to option '{flag}'"))?, units);
        match flag.as_str() {
            "-c" | "--cpu" => hogs.cpu = value(&[])?.min(MOST_WORKERS),
            "-i" | "--io" => hogs.io = value(&[])?.min(MOST_WORKERS),
            "-m" | "--vm" => hogs.vm = value(&[])?.min(MOST_WORKERS),
            "-d" | "--hdd" => hogs.hdd = value(&[])?.min(MOST_WORKERS),
            "--vm-bytes" => hogs.vm_bytes = Some(value(BYTE_UNITS)?),
            "--vm-hang" => hogs.vm_hang = Some(value(TIME_UNITS)?),
            "-t" | "--timeout" => hogs.timeout = Some(value(TIME_UNITS)?),
            "--vm-stride" | "--hdd-bytes" | "--backoff" => drop(value(BYTE_UNITS)?),
            "-q" | "--quiet" => hogs.quiet = true,
            "-v" | "--verbose" | "--vm-keep" => {}
            "-?" | "--help" => return Ok(Hogs::default()),
            _ => return Err(format!("unrecognized option: {flag}")),
        }
    }
    Ok(hogs)
}

fn amount(word: &str, units: &[(char, i64)]) -> Result<i64, String> {
    let last = word.chars().last().unwrap_or('0');
    let unit = units.iter().find(|(letter, _)| *letter == last.to_ascii_lowercase()).map(|(_, unit)| *unit);
    let unit = unit.or(last.is_ascii_digit().then_some(1)).ok_or_else(|| format!("unrecognized suffix: {last}"))?;
    let digits = word.split(|letter: char| !letter.is_ascii_digit()).next().unwrap_or_default();
    let number: i64 = digits.parse().map_err(|_| format!("invalid number: {word}"))?;
    Ok(number.saturating_mul(unit).min(MOST))
}
