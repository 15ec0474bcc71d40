//! The exam's terminal: a base machine with no cluster, from which `ssh` reaches each task's own.

use cluster::Cluster;
use cluster::machines::CONTROL_PLANE;
use session::{Console, NewConsole, Printed};
use view::{Completion, Completions, EditorRequest, Language, Stream, TerminalInput};

use super::{Sitting, Task};
use crate::{Grade, Prose, Stage};

const BASE_PROMPT: &str = "candidate@base:~$ ";

/// A task's cluster, made when it is first needed.
struct Room {
    stage: Stage,
    cluster: Cluster,
    console: Box<dyn Console>,
}

/// The same inputs and advances give the same hall, so it is restored by replay.
pub struct Hall {
    tasks: Vec<(Task, Option<Room>)>,
    entered: Option<usize>,
    new_console: NewConsole,
    language: Language,
}

impl Hall {
    pub fn new(sitting: &Sitting, new_console: NewConsole) -> Self {
        Self {
            tasks: sitting.tasks.iter().map(|task| (task.clone(), None)).collect(),
            entered: None,
            new_console,
            language: Language::default(),
        }
    }

    pub fn set_language(&mut self, language: Language) {
        self.language = language;
        self.tasks
            .iter_mut()
            .filter_map(|(_, room)| room.as_mut())
            .for_each(|room| room.console.set_language(language));
    }

    fn room(&mut self, number: usize) -> Result<&mut Room, Prose> {
        let (task, room) =
            self.tasks.get_mut(number).ok_or_else(|| prose!("There is no such task.", "없는 문제입니다."))?;
        match room {
            Some(room) => Ok(room),
            None => {
                let stage = Stage::new(task.exercise().map_err(|fault| fault.worded())?)?;
                let mut cluster = stage.with_text(&stage.exercise.starter);
                let mut console = (self.new_console)(&mut cluster);
                console.set_language(self.language);
                Ok(room.insert(Room { stage, cluster, console }))
            }
        }
    }

    fn inside(&self) -> Option<(&Task, &Room)> {
        let (task, room) = self.tasks.get(self.entered?)?;
        Some((task, room.as_ref()?))
    }

    pub fn input(&mut self, input: &TerminalInput) -> Vec<Printed> {
        let Some((_, room)) = self.inside() else {
            return if let TerminalInput::Line(lines) = input { self.at_base(lines) } else { Vec::new() };
        };
        let is_at_login = room.console.prompt().is_some_and(|prompt| prompt.starts_with(&login(CONTROL_PLANE)));
        let line = if let TerminalInput::Line(line) = input { line.trim() } else { "" };
        if is_at_login && self.tasks.iter().any(|(task, _)| line.strip_prefix("ssh ") == Some(&task.host)) {
            return vec![
                Printed::Text(Stream::Echo, format!("{}{line}\n", self.prompt().unwrap_or_default())),
                self.notice(&prose!(
                    "Return to the base with exit first, as in the exam.",
                    "실제 시험처럼 먼저 exit로 base에 돌아가야 합니다."
                )),
            ];
        }
        let room = self.entered.and_then(|number| self.tasks[number].1.as_mut());
        let printed = room.map(|room| room.console.input(&mut room.cluster, input));
        self.hear(printed.unwrap_or_default())
    }

    /// What the room in use printed. The connection closes when its shell ends, however long after `exit` was typed.
    fn hear(&mut self, printed: Vec<Printed>) -> Vec<Printed> {
        let host = self.inside().map(|(task, _)| task.host.clone()).unwrap_or_default();
        let hear = |printed| match printed {
            Printed::Text(Stream::Echo, echo) => Printed::Text(Stream::Echo, on_host(&echo, &host)),
            Printed::LoggedOut => {
                self.entered = None;
                Printed::Text(Stream::Output, format!("Connection to {host} closed.\n"))
            }
            other => other,
        };
        printed.into_iter().map(hear).collect()
    }

    fn notice(&self, text: &Prose) -> Printed {
        Printed::Text(Stream::Error, format!("podlab: {}\n", text.get(self.language)))
    }

    fn at_base(&mut self, lines: &str) -> Vec<Printed> {
        let mut printed = Vec::new();
        let mut rest = Some(lines);
        while let Some(lines) = rest.filter(|_| self.entered.is_none()) {
            let (line, more) = lines.split_once('\n').map_or((lines, None), |(line, more)| (line, Some(more)));
            rest = more;
            printed.push(Printed::Text(Stream::Echo, format!("{BASE_PROMPT}{line}\n")));
            printed.extend(match line.split_whitespace().collect::<Vec<_>>()[..] {
                [] => None,
                ["clear"] => Some(Printed::Clear),
                ["ssh", host] => self.enter(host.rsplit('@').next().unwrap_or(host)),
                _ => Some(self.notice(&prose!(
                    "The base has no cluster. Connect to the host that the task names: ssh HOST",
                    "base에는 클러스터가 없습니다. 문제에 적힌 호스트에 접속하세요: ssh HOST"
                ))),
            });
        }
        printed.extend(rest.map(|lines| self.input(&TerminalInput::Line(lines.to_owned()))).into_iter().flatten());
        printed
    }

    fn enter(&mut self, host: &str) -> Option<Printed> {
        let Some(number) = self.tasks.iter().position(|(task, _)| task.host == host) else {
            return Some(Printed::Text(
                Stream::Error,
                format!("ssh: Could not resolve hostname {host}: Name or service not known\n"),
            ));
        };
        let trouble = self.room(number).err();
        self.entered = trouble.is_none().then_some(number);
        trouble.map(|why| self.notice(&why))
    }

    /// Time passes in every cluster that has been visited. Only the one in use is heard from.
    pub fn advance(&mut self, millis: i64) -> Vec<Printed> {
        let mut heard = Vec::new();
        for (number, room) in
            self.tasks.iter_mut().enumerate().filter_map(|(number, (_, room))| Some((number, room.as_mut()?)))
        {
            let printed = room.console.advance(&mut room.cluster, millis);
            heard.extend(printed.into_iter().filter(|_| self.entered == Some(number)));
        }
        self.hear(heard)
    }

    /// `None` while a command runs.
    pub fn prompt(&self) -> Option<String> {
        self.inside()
            .map_or(Some(BASE_PROMPT.to_owned()), |(task, room)| Some(on_host(&room.console.prompt()?, &task.host)))
    }

    pub fn editor(&self) -> Option<EditorRequest> {
        self.inside()?.1.console.editor()
    }

    pub fn complete(&self, line: &str) -> Completions {
        if let Some((_, room)) = self.inside() {
            return room.console.complete(&room.cluster, line);
        }
        let hosts = self
            .tasks
            .iter()
            .map(|(task, _)| &task.host)
            .filter(|host| line.strip_prefix("ssh ").is_some_and(|typed| host.starts_with(typed)));
        let items =
            hosts.map(|host| Completion { label: host.clone(), insert: host.clone(), detail: String::new() }).collect();
        Completions { from: "ssh ".len() as u32, items }
    }

    /// A task that was never visited is graded as it was set.
    pub fn grade(&mut self, task: usize) -> Result<Grade, Prose> {
        self.room(task).map(|room| room.stage.grade(&room.cluster))
    }
}

fn login(host: &str) -> String {
    format!("root@{host}:")
}

/// Each task's control plane goes by the task's host name.
fn on_host(prompted: &str, host: &str) -> String {
    prompted.replace(&login(CONTROL_PLANE), &login(host))
}
