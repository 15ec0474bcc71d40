//! The programs that every machine and container has, and how they are found.

mod accounts;
mod arguments;
mod awk;
mod compare;
mod copying;
mod dumps;
mod encoding;
mod filters;
mod find;
mod grep;
mod launchers;
mod ls;
mod making;
mod numbers;
mod permissions;
mod reshaping;
mod sed;
mod slices;
mod sort;
mod stat;
mod system;
mod time;
mod tr;
mod walk;
mod xargs;

pub use arguments::{Arguments, RAW};
pub use time::{format_time, parse_duration};

use crate::builtins::{self, BUILTINS};
use crate::run::{Context, Outcome};
use crate::text::listed;
use crate::{Flavor, fs};

/// What `clear` and `watch` print. A front end that is no terminal emulator must look for it.
pub const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";

/// A builtin or a program written here.
pub struct Utility {
    pub(crate) name: &'static str,
    /// The flags that it implements: see [`Arguments::parse`].
    flags: &'static str,
    run: fn(&mut Context, Arguments) -> Outcome,
}

pub(crate) const fn utility(
    name: &'static str,
    flags: &'static str,
    run: fn(&mut Context, Arguments) -> Outcome,
) -> Utility {
    Utility { name, flags, run }
}

impl Utility {
    pub(crate) fn start(&self, context: &mut Context, argv: Vec<String>) -> Outcome {
        context.name = self.name;
        context.previous_status = std::mem::take(&mut context.task.scope.status);
        let arguments = Arguments::parse(context, self.flags, argv)?;
        (self.run)(context, arguments)
    }
}

const GREP_FLAGS: &str =
    "# E F G P e: i w x v c l L n o q s h H r R a m: A: B: C: color? colour? line-buffered include:";

static UTILITIES: &[Utility] = &[
    utility("base64", "d w: i", encoding::base64),
    utility("basename", "+", system::basename),
    utility("bash", RAW, launchers::shell),
    utility("cat", "n A E T v u", filters::cat),
    utility("chmod", "R", permissions::chmod),
    utility("chown", "R", permissions::chown),
    utility("clear", "", system::clear),
    utility("cp", "r R a f p L P d n v", copying::cp),
    utility("cut", "d: f: c: b: s complement output-delimiter:", filters::cut),
    utility("date", "u d: I? R", time::date),
    utility("dd", "", slices::dd),
    utility("dirname", "", system::dirname),
    utility("egrep", GREP_FLAGS, grep::grep),
    utility("env", "+ i u:", launchers::env),
    utility("expr", RAW, numbers::expr),
    utility("fgrep", GREP_FLAGS, grep::grep),
    utility("find", RAW, find::find),
    utility("grep", GREP_FLAGS, grep::grep),
    utility("head", "# n: c: q v", slices::head),
    utility("hostname", "s f", system::hostname),
    utility("id", "u g G n", accounts::id),
    utility("ln", "s f n", copying::ln),
    utility("ls", "l a A 1 d R h r t S L F p n C color?", ls::ls),
    utility("mkdir", "p m:", making::mkdir),
    utility("mktemp", "d", making::mktemp),
    utility("mount", "", system::mount),
    utility("mv", "f n v", copying::mv),
    utility("nohup", "+", launchers::run_operands),
    utility("printenv", "", launchers::printenv),
    utility("readlink", "f e n", stat::readlink),
    utility("realpath", "", stat::readlink),
    utility("rm", "r R f d v", making::rm),
    utility("rmdir", "", making::rm),
    utility("sed", "n e: E r i? f: u s", sed::sed),
    utility("seq", "s: w", numbers::seq),
    utility("sh", RAW, launchers::shell),
    utility("sleep", "", time::sleep),
    utility("sort", "r n h g u f b s V k: t: o:", sort::sort),
    utility("stat", "L c:", stat::stat),
    utility("sync", "", |_, _| Ok(())),
    utility("tail", "# n: c: q v f F", slices::tail),
    utility("tee", "a", filters::tee),
    utility("timeout", "+ s:", launchers::timeout),
    utility("touch", "c", making::touch),
    utility("tr", "+ d s c", tr::tr),
    utility("uname", "s n m", system::uname),
    utility("uniq", "c d u i", filters::uniq),
    utility("wc", "l w c m", filters::wc),
    utility("which", "", system::which),
    utility("whoami", "", accounts::id),
    utility("xargs", "+ n: I: r 0 d: t L:", xargs::xargs),
    utility("yes", RAW, numbers::yes),
];

/// Utilities that a person at a terminal needs, and a container rarely does.
pub static EXTRA_UTILITIES: &[Utility] = &[
    utility("awk", "+ F: v: f:", awk::awk),
    utility("cmp", "s", compare::cmp),
    utility("column", "t s:", reshaping::column),
    utility("diff", "u U: q s color?", compare::diff),
    utility("hexdump", "C v n:", dumps::hexdump),
    utility("less", "", filters::cat),
    utility("md5sum", "", encoding::digest::<md5::Md5>),
    utility("more", "", filters::cat),
    utility("nl", "", reshaping::nl),
    utility("od", "A: c t: v N:", dumps::od),
    utility("paste", "s d:", reshaping::paste),
    utility("reset", "", system::clear),
    utility("rev", "", reshaping::rev),
    utility("sha256sum", "", encoding::digest::<sha2::Sha256>),
    utility("strings", "n:", dumps::strings),
    utility("sudo", "+ i s E H", launchers::sudo),
    utility("tac", "", reshaping::tac),
    utility("watch", "+ n: t d? x", launchers::watch),
    utility("xxd", "p l:", dumps::xxd),
];

/// Builtins that are programs too.
const ALSO_PROGRAMS: &str = "true false echo printf test [ pwd kill";

/// Real commands that BusyBox and a Linux host both have.
const EVERYWHERE: &str = "ar arch arp ash awk bc bg bunzip2 bzip2 cal chgrp chroot cmp comm cpio crond crontab df diff dmesg \
    dos2unix du ed expand factor fallocate fdisk fgrep fold free fuser getopt getopts groups gunzip gzip halt hd hexdump history \
    httpd ifconfig install ip killall last less link logger login logname lsmod lsof md5sum mkfifo mknod modprobe more nc netstat \
    nice nl nproc nsenter nslookup od passwd paste patch pgrep pidof ping pkill poweroff ps pstree readonly reboot renice reset rev \
    route setsid sha1sum sha256sum sha512sum shred shuf split strings stty su swapoff swapon sysctl tac tar telnet time times top \
    traceroute tree truncate tty ulimit umask umount unlink unshare unxz unzip uptime usleep vi w watch wget who xxd xz zcat";

/// Real commands that a Kubernetes host or an exam's desktop has, and BusyBox lacks.
const ON_HOSTS: &str = "apt apt-cache apt-get apt-mark bind builtin caller column compgen containerd ctr curl dig dirs disown dnf \
    dpkg emacs enable envsubst etcdutl fc file fmt getent git gpg helm help host hostnamectl htop iptables iptables-save join jq \
    kubeadm kubectx kubelet kubens kustomize locale lsblk lscpu man mapfile nerdctl numfmt perl podman popd pushd python python3 \
    readarray rsync runc scp screen sdiff service sftp shopt ss ssh-keygen sudo timedatectl tmux tput typeset useradd uuidgen \
    vimdiff yq yum zip";

/// Whether real machines have a command of this name, so that lacking it is podlab's doing and not a typing mistake.
pub fn is_real_command(name: &str) -> bool {
    listed(EVERYWHERE, name) || listed(ON_HOSTS, name)
}

/// False for what BusyBox is known to lack.
pub(crate) fn is_installed(flavor: Flavor, name: &str) -> bool {
    flavor == Flavor::Gnu || name != "bash" && !listed(ON_HOSTS, name)
}

/// The name of a program that is given by its path in one of the usual directories; otherwise `path` itself.
pub(crate) fn installed_name(path: &str) -> &str {
    let usual = listed("/bin /sbin /usr/bin /usr/sbin /usr/local/bin", fs::parent(path));
    if usual { fs::base_name(path) } else { path }
}

pub(crate) fn find(extra: &'static [Utility], name: &str) -> Option<&'static Utility> {
    let found = UTILITIES.iter().chain(extra).find(|utility| utility.name == name);
    found.or_else(|| builtins::find(name).filter(|_| listed(ALSO_PROGRAMS, name)))
}

/// Whether the shell itself has a utility of this name or path. If not, a process with it as `argv[0]` asks the host.
pub fn has_utility(flavor: Flavor, name: &str) -> bool {
    let name = installed_name(name);
    find(&[], name).is_some() && is_installed(flavor, name)
}

/// Every builtin and utility, the extra ones too.
pub fn command_names() -> impl Iterator<Item = &'static str> {
    BUILTINS.iter().chain(UTILITIES).chain(EXTRA_UTILITIES).map(|utility| utility.name)
}

/// Where `which` finds a program.
pub(crate) fn program_path(context: &mut Context, name: &str) -> Option<String> {
    let known = find(context.host.utilities(), name).is_some() && is_installed(context.task.scope.flavor, name);
    let directory = context.worded("/usr/bin", "/bin");
    context.script_path(name).or_else(|| (known || context.host.has_program(name)).then(|| fs::join(directory, name)))
}
