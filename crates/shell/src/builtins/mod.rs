//! Commands that run inside the shell itself.

mod directory;
mod flow;
mod jobs;
mod lookup;
mod printf;
mod read;
mod test;
mod variables;

pub use jobs::parse_signal;
pub use test::conditional;
pub use variables::option;

use crate::utilities::{RAW, Utility, utility};

pub static BUILTINS: &[Utility] = &[
    utility(":", RAW, |_, _| Ok(())),
    utility("true", RAW, |_, _| Ok(())),
    utility("false", RAW, |context, _| context.verdict(false)),
    utility("echo", RAW, printf::echo),
    utility("printf", "+ v:", printf::printf),
    utility("test", RAW, test::test),
    utility("[", RAW, test::test),
    utility("cd", "L P", directory::cd),
    utility("pwd", "L P", directory::pwd),
    utility("read", "+ r s p: a: t:", read::read),
    utility("export", "+ n p", variables::declare),
    utility("declare", "+ x p a g", variables::declare),
    utility("local", "+ x a", variables::declare),
    utility("unset", "+ f v", variables::unset),
    utility("set", RAW, variables::set),
    utility("shift", RAW, variables::shift),
    utility("let", RAW, variables::evaluate),
    utility("alias", "+ p", lookup::alias),
    utility("unalias", "+ a", lookup::unalias),
    utility("type", "+", lookup::describe),
    utility("command", "+ v V p", lookup::command),
    // Completion is always on here, and there is no table of paths to forget.
    utility("complete", RAW, |_, _| Ok(())),
    utility("hash", "r", |_, _| Ok(())),
    utility("exit", RAW, flow::exit),
    utility("logout", RAW, flow::exit),
    utility("return", RAW, flow::leave_function),
    utility("break", RAW, flow::leave_loop),
    utility("continue", RAW, flow::leave_loop),
    utility("eval", RAW, flow::eval),
    utility("exec", "+", flow::exec),
    utility("source", RAW, flow::source),
    utility(".", RAW, flow::source),
    utility("trap", RAW, jobs::trap),
    utility("kill", RAW, jobs::kill),
    utility("wait", "+", jobs::wait),
    utility("fg", "+", jobs::wait),
    utility("jobs", "p", jobs::jobs),
];

pub fn find(name: &str) -> Option<&'static Utility> {
    BUILTINS.iter().find(|builtin| builtin.name == name)
}
