//! Signals and traps.

use super::{Context, Frame, ScriptKind, System};
use crate::Signal;

/// Signals that do nothing unless they are trapped: CHLD, CONT and WINCH.
const HARMLESS: [u8; 3] = [17, 18, 28];

impl Context<'_> {
    pub(super) fn handle_signals(&mut self) {
        if self.task.signals.is_empty() {
            return;
        }
        for signal in std::mem::take(&mut self.task.signals) {
            if !self.deliver(signal) {
                self.task.signals.push(signal);
            }
        }
    }

    /// Returns false if the signal must wait: a trap runs only after the foreground command.
    fn deliver(&mut self, signal: Signal) -> bool {
        let forced = signal == Signal::KILL || signal == System::ABORT;
        let trap =
            self.task.traps.iter().find(|(number, _)| *number == signal.0 && !forced).map(|(_, action)| action.clone());
        match (trap, self.task.stack.last()) {
            (Some(action), _) if action.is_empty() => {}
            (Some(_), Some(Frame::Await { interruptible: false, .. } | Frame::Capture { .. })) => return false,
            (Some(action), top) => {
                if let Some(Frame::Await { .. }) = top {
                    self.task.stack.pop();
                    self.status(signal.status());
                }
                self.run_trap(&action);
            }
            (None, Some(&Frame::Program { id, .. })) if !forced => {
                if !self.host.signal(id, signal) {
                    self.task.stack.pop();
                    self.die(signal);
                }
            }
            _ if self.task.is_interactive() && signal != Signal::KILL => {
                if signal == Signal::INT || signal == System::ABORT {
                    self.die(signal);
                    self.push(Frame::Console(Vec::new()));
                }
            }
            _ if forced => {
                self.task.traps.clear();
                self.die(signal);
            }
            _ if self.system.init && self.task.id == self.system.first || HARMLESS.contains(&signal.0) => {}
            _ => self.die(signal),
        }
        self.system.steps += 1;
        true
    }

    fn die(&mut self, signal: Signal) {
        self.unwind(0);
        self.status(if signal == System::ABORT { 1 } else { signal.status() });
    }

    fn run_trap(&mut self, action: &str) {
        self.push(Frame::RestoreStatus(self.task.scope.status));
        self.push(Frame::script(action, self.task.scope.line, ScriptKind::Nested));
    }

    /// Starts the `EXIT` trap, if there is one.
    pub(super) fn run_exit_trap(&mut self) -> bool {
        let trap = std::mem::take(&mut self.task.traps).into_iter().find(|(number, _)| *number == 0);
        trap.map(|(_, action)| self.run_trap(&action)).is_some()
    }
}
