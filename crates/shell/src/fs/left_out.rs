//! Files that a real system is sure to have, and podlab's lack. To call them missing would be a wrong answer.

/// The kernel's, in a container too. A path stands for all below it.
const EVERYWHERE: &str = "/proc/cmdline /proc/cpuinfo /proc/diskstats /proc/filesystems /proc/loadavg /proc/meminfo \
    /proc/mounts /proc/net /proc/stat /proc/swaps /proc/sys /proc/uptime /proc/version /proc/vmstat /sys/block /sys/class \
    /sys/devices /sys/kernel";
const OF_A_PROCESS: &str = "cgroup cmdline comm environ fd limits maps mountinfo mounts net ns root stat status";
/// An image may well lack these.
const ON_A_MACHINE: &str = "/boot /etc/fstab /etc/group /etc/hosts /etc/os-release /etc/passwd /etc/resolv.conf \
    /sys/fs/cgroup /var/log/containers /var/log/pods";

/// `path` is absolute, and was not found.
pub fn is_left_out(path: &str, in_container: bool) -> bool {
    let is_among = |path: &str, list: &str| {
        let is_within = |known| path.strip_prefix(known).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'));
        list.split(' ').any(is_within)
    };
    let of_process = path.strip_prefix("/proc/1/").or_else(|| path.strip_prefix("/proc/self/"));
    is_among(path, EVERYWHERE)
        || of_process.is_some_and(|file| is_among(file, OF_A_PROCESS))
        || !in_container && is_among(path, ON_A_MACHINE)
}
