//! `history`

use super::{Call, Fault, Flags};

pub fn history(call: &mut Call) -> Result<(), Fault> {
    let flags = Flags::parse(call, "", "")?;
    let lines: Vec<_> =
        call.machine.desk.history.iter().zip(1..).map(|(line, number)| format!("{number:5}  {line}")).collect();
    call.last_lines(&lines.iter().map(String::as_str).collect::<Vec<_>>(), flags.operands.first().copied())
}
