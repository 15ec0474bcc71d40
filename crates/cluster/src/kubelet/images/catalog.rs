//! The images that podlab knows.

use shell::fs::Node;
use shell::{FileSystem, Flavor};

use super::name::{DOCKER_HUB, ImageName};

pub struct Image {
    pub repository: &'static str,
    /// No tag starts with a higher number.
    pub newest_major: u32,
    pub entrypoint: &'static [&'static str],
    pub command: &'static [&'static str],
    /// The programs that it has beside the shell's utilities.
    pub programs: &'static [&'static str],
    pub files: &'static [(&'static str, &'static str)],
    pub flavor: Flavor,
    pub size: i64,
}

const ABSENT_FROM_BUSYBOX: [&str; 8] = ["bash", "curl", "apt", "apt-get", "python", "python3", "git", "kubectl"];

const BUSYBOX: Image = Image {
    repository: "busybox",
    newest_major: 1,
    entrypoint: &[],
    command: &["sh"],
    programs: &["wget", "nc", "nslookup", "httpd"],
    files: &[],
    flavor: Flavor::Busybox,
    size: 2_217_006,
};

const DEBIAN: Image = Image {
    repository: "debian",
    newest_major: 14,
    command: &["bash"],
    programs: &[],
    flavor: Flavor::Gnu,
    size: 49_284_749,
    ..BUSYBOX
};

const NGINX_FILES: &[(&str, &str)] = &[
    (
        "/etc/nginx/nginx.conf",
        "events {}\n\nhttp {\n    include /etc/nginx/mime.types;\n    include /etc/nginx/conf.d/*.conf;\n}\n",
    ),
    ("/etc/nginx/mime.types", "types {\n    text/html html;\n}\n"),
    (
        "/etc/nginx/conf.d/default.conf",
        "server {\n    listen 80;\n    location / {\n        root /usr/share/nginx/html;\n    }\n}\n",
    ),
    (
        "/usr/share/nginx/html/index.html",
        "<!DOCTYPE html>\n<title>Welcome to nginx!</title>\n<h1>Welcome to nginx!</h1>\n",
    ),
    ("/usr/share/nginx/html/50x.html", "<!DOCTYPE html>\n<title>Error</title>\n"),
];

static IMAGES: &[Image] = &[
    BUSYBOX,
    DEBIAN,
    Image { repository: "alpine", newest_major: 3, command: &["/bin/sh"], size: 3_813_273, ..BUSYBOX },
    Image { repository: "ubuntu", newest_major: 28, command: &["/bin/bash"], size: 29_732_420, ..DEBIAN },
    Image {
        repository: "nginx",
        newest_major: 1,
        command: &["nginx", "-g", "daemon off;"],
        programs: &["nginx", "curl"],
        files: NGINX_FILES,
        size: 59_774_010,
        ..DEBIAN
    },
    Image {
        repository: "httpd",
        newest_major: 2,
        command: &["httpd-foreground"],
        programs: &["httpd-foreground"],
        files: &[("/usr/local/apache2/htdocs/index.html", "<html><body><h1>It works!</h1></body></html>\n")],
        ..DEBIAN
    },
    Image { repository: "redis", newest_major: 9, command: &["redis-server"], programs: &["redis-server"], ..DEBIAN },
    Image { repository: "postgres", newest_major: 20, command: &["postgres"], programs: &["postgres"], ..DEBIAN },
    Image { repository: "mysql", newest_major: 10, command: &["mysqld"], programs: &["mysqld"], ..DEBIAN },
    Image { repository: "mariadb", newest_major: 13, command: &["mariadbd"], programs: &["mariadbd"], ..DEBIAN },
    Image { repository: "polinux/stress", programs: &["stress"], ..BUSYBOX },
    Image { repository: "progrium/stress", entrypoint: &["stress"], command: &[], programs: &["stress"], ..DEBIAN },
];

const fn component(name: &'static [&'static str; 1]) -> Image {
    Image { repository: name[0], newest_major: 3, entrypoint: name, command: &[], programs: name, ..BUSYBOX }
}

/// Kubernetes' own, from any registry but Docker Hub.
static COMPONENTS: [Image; 5] = [
    component(&["pause"]),
    Image { programs: &["etcd", "etcdctl", "etcdutl"], ..component(&["etcd"]) },
    component(&["kube-apiserver"]),
    component(&["kube-controller-manager"]),
    component(&["kube-scheduler"]),
];

/// Stands for every other image. Its program's name is one that no shell has.
static UNKNOWN: Image =
    Image { repository: "", entrypoint: &["/entrypoint"], command: &[], programs: &["stress"], ..DEBIAN };

impl Image {
    pub fn find(name: &ImageName) -> &'static Image {
        let known = if name.host == DOCKER_HUB { IMAGES } else { &COMPONENTS };
        known.iter().find(|image| image.repository == name.repository).unwrap_or(&UNKNOWN)
    }

    pub fn all() -> &'static [Image] {
        IMAGES
    }

    /// The known images that a name could be a misspelling of.
    pub fn neighbours(name: &ImageName) -> &'static [Image] {
        match name.host {
            "registry.k8s.io" => &COMPONENTS,
            _ if name.is_official() => Image::all(),
            _ => &[],
        }
    }

    pub fn is_known(&self) -> bool {
        !self.repository.is_empty()
    }

    /// Whether podlab has all of its programs and files, so that whatever it lacks is really missing.
    pub fn is_complete(&self) -> bool {
        self.flavor == Flavor::Busybox
    }

    /// Whether the real image is known to have no such program.
    pub fn lacks(&self, program: &str) -> bool {
        self.is_complete()
            && (ABSENT_FROM_BUSYBOX.contains(&program)
                || !(shell::is_real_command(program) || program == "apk" || self.programs.contains(&program)))
    }

    /// Whether it has an entry script, which hands arguments that start with `-` to its own program.
    pub fn takes_flags(&self) -> bool {
        self.command.first().is_some_and(|program| self.programs.contains(program))
    }

    pub fn root(&self) -> Node {
        let mut disk = FileSystem::standard();
        if self.is_complete() {
            for absent in ["/home", "/root"] {
                disk.remove(absent);
            }
            for folder in ["/lib", "/lib64"] {
                disk.make_directory(folder);
            }
        } else {
            for folder in ["/mnt", "/opt", "/run", "/srv", "/var/log", "/var/tmp"] {
                disk.make_directory(folder);
            }
        }
        disk.write("/etc/passwd", b"root:x:0:0:root:/root:/bin/sh\n");
        for (path, text) in self.files {
            disk.write(path, text.as_bytes());
        }
        disk.get("/").cloned().unwrap_or_else(|| Node::directory(0o755))
    }
}
