//! Databases, which listen and idle once they have the variables that their images insist on.

use shell::Invocation;

use super::{MIB, Program, option};

struct Server {
    name: &'static str,
    port: i64,
    resting_mib: i64,
    ready: &'static str,
    /// It needs one of these, or the same with `_FILE`.
    needs: &'static [&'static str],
    complaint: &'static str,
}

const SERVERS: [Server; 4] = [
    Server {
        name: "redis-server",
        port: 6379,
        resting_mib: 4,
        ready: "Ready to accept connections tcp",
        needs: &[],
        complaint: "",
    },
    Server {
        name: "postgres",
        port: 5432,
        resting_mib: 24,
        ready: "LOG:  database system is ready to accept connections",
        needs: &["POSTGRES_PASSWORD", "POSTGRES_HOST_AUTH_METHOD"],
        complaint: "Error: Database is uninitialized and superuser password is not specified.\n       \
                    You must specify POSTGRES_PASSWORD to a non-empty value for the\n       superuser.\n",
    },
    Server {
        name: "mysqld",
        port: 3306,
        resting_mib: 380,
        ready: "[System] [MY-010931] [Server] /usr/sbin/mysqld: ready for connections.",
        needs: &["MYSQL_ROOT_PASSWORD", "MYSQL_ALLOW_EMPTY_PASSWORD", "MYSQL_RANDOM_ROOT_PASSWORD"],
        complaint: "[ERROR] [Entrypoint]: Database is uninitialized and password option is not specified\n    \
                    You need to specify one of the following as an environment variable:\n    \
                    - MYSQL_ROOT_PASSWORD\n    - MYSQL_ALLOW_EMPTY_PASSWORD\n    - MYSQL_RANDOM_ROOT_PASSWORD\n",
    },
    Server {
        name: "mariadbd",
        port: 3306,
        resting_mib: 90,
        ready: "[Note] mariadbd: ready for connections.",
        needs: &[
            "MARIADB_ROOT_PASSWORD",
            "MARIADB_ROOT_PASSWORD_HASH",
            "MARIADB_ALLOW_EMPTY_ROOT_PASSWORD",
            "MARIADB_RANDOM_ROOT_PASSWORD",
            "MYSQL_ROOT_PASSWORD",
            "MYSQL_ALLOW_EMPTY_PASSWORD",
            "MYSQL_RANDOM_ROOT_PASSWORD",
        ],
        complaint: "[ERROR] [Entrypoint]: Database is uninitialized and password option is not specified\n",
    },
];

pub fn start(name: &str, invocation: &Invocation) -> Option<Program> {
    let server = SERVERS.iter().find(|server| server.name == name)?;
    let is_needed = |(variable, value): &(String, String)| {
        !value.is_empty() && server.needs.contains(&variable.trim_end_matches("_FILE"))
    };
    if !server.needs.is_empty() && !invocation.env.iter().any(is_needed) {
        return Some(Program::failure(1, server.complaint));
    }
    let port = option(&invocation.argv, &["--port", "-p"]).and_then(|port| port.parse().ok());
    let mut program = Program::server(vec![port.unwrap_or(server.port)], server.resting_mib, server.ready);
    // Arguments can name a configuration file, which can name any port.
    program.assumed = port.is_none() && invocation.argv.len() > 1;
    Some(program)
}

impl Program {
    pub fn server(ports: Vec<i64>, resting_mib: i64, ready: &str) -> Program {
        let mut program =
            Program { cpu: 1, resting_memory: resting_mib * MIB, ports, graceful: true, ..Program::default() };
        if !ready.is_empty() {
            program.unprinted.stdout(&format!("{ready}\n"));
        }
        program
    }
}
