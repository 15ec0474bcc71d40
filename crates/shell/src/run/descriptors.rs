//! File descriptors: reading, writing and redirecting.

use std::collections::VecDeque;
use std::rc::Rc;

use super::{Context, Frame, System};
use crate::fs::{self, Content, Device};
use crate::{Notice, Signal, Stream, Wait};

/// A writer waits while its pipe holds more than this, and a reader takes at most this at a time.
const PIPE_SIZE: usize = 65536;
const DEVICE_BLOCK: usize = 1024;

pub type Table = [Descriptor; 10];
/// Each with its descriptor, its operator and its expanded target.
pub type Redirects = Vec<(usize, &'static str, String)>;

#[derive(Clone, Default, PartialEq, Eq)]
pub enum Descriptor {
    #[default]
    Null,
    Zero,
    Random,
    Output(Stream),
    /// Appends to the file at this absolute path.
    File(Rc<str>),
    /// A file that is opened for reading is a pipe that already holds it all.
    Reader(usize),
    Writer(usize),
}

#[derive(Clone, Default)]
pub struct Pipe {
    pub id: usize,
    pub bytes: VecDeque<u8>,
}

pub enum Chunk {
    Data(Vec<u8>),
    End,
    Wait(Wait),
}

/// What a path gives when it is opened for reading.
#[derive(Clone)]
pub enum Source {
    Bytes(Rc<Vec<u8>>),
    Stream(Descriptor),
}

impl Context<'_> {
    pub fn descriptor(&self, number: usize) -> Descriptor {
        self.task.descriptors.get(number).cloned().unwrap_or_default()
    }

    pub fn is_terminal(&self, number: usize) -> bool {
        self.system.terminal
            && matches!(self.descriptor(number), Descriptor::Output(_) | Descriptor::Reader(System::INPUT))
    }

    fn is_held(&self, descriptor: &Descriptor) -> bool {
        self.task.holds(descriptor) || self.system.tasks.iter().any(|task| task.holds(descriptor))
    }

    pub(super) fn output_is_full(&mut self) -> bool {
        let Descriptor::Writer(id) = self.task.descriptors[1] else { return false };
        self.system.pipe(id).is_some_and(|pipe| pipe.bytes.len() > PIPE_SIZE) && self.is_held(&Descriptor::Reader(id))
    }

    pub fn write(&mut self, number: usize, bytes: &[u8]) {
        self.write_to(&self.descriptor(number), bytes);
    }

    pub fn write_to(&mut self, descriptor: &Descriptor, bytes: &[u8]) {
        self.charge(bytes.len());
        match descriptor {
            _ if bytes.is_empty() || self.system.aborted => {}
            Descriptor::Output(stream) => self.output.write(*stream, bytes),
            Descriptor::File(path) => {
                if let Err(fs::Error::Limit(limit)) = self.view().append(path, bytes) {
                    self.fail(limit.into());
                }
            }
            Descriptor::Writer(id) if self.is_held(&Descriptor::Reader(*id)) => {
                let held = self.system.pipe(*id).map_or(0, |pipe| {
                    pipe.bytes.extend(bytes);
                    pipe.bytes.len()
                });
                if let Err(limit) = crate::limits::Limit::Output.check(held) {
                    self.fail(limit.into());
                }
            }
            Descriptor::Writer(_) if self.task.signals.is_empty() => self.task.signals.push(Signal::PIPE),
            _ => {}
        }
    }

    /// Takes what is there or, with `line`, at most one line of it.
    pub fn read(&mut self, descriptor: &Descriptor, line: bool) -> Chunk {
        self.read_until(descriptor, line.then_some(0))
    }

    /// With `newline_after`, it takes so many bytes and the rest of their line.
    pub(super) fn read_until(&mut self, descriptor: &Descriptor, newline_after: Option<usize>) -> Chunk {
        let bytes = match descriptor {
            Descriptor::Zero => vec![0; DEVICE_BLOCK],
            Descriptor::Random => (0..DEVICE_BLOCK / 8).flat_map(|_| self.host.random().to_le_bytes()).collect(),
            Descriptor::Reader(id) => {
                match self.system.pipe(*id).map(|pipe| &mut pipe.bytes).filter(|bytes| !bytes.is_empty()) {
                    Some(bytes) => {
                        let most = bytes.len().min(newline_after.unwrap_or(0) + PIPE_SIZE);
                        let newline =
                            newline_after.and_then(|from| (from..most).find(|at| bytes.get(*at) == Some(&b'\n')));
                        bytes.drain(..newline.map_or(most, |at| at + 1)).collect()
                    }
                    None => return self.read_empty(*id),
                }
            }
            _ => return Chunk::End,
        };
        self.charge(bytes.len());
        Chunk::Data(bytes)
    }

    fn read_empty(&mut self, pipe: usize) -> Chunk {
        match pipe {
            System::INPUT if self.system.input_closed => {
                // Ctrl-D ends one reading only.
                self.system.input_closed = !self.system.terminal;
                Chunk::End
            }
            System::INPUT => Chunk::Wait(Wait::input()),
            _ if self.is_held(&Descriptor::Writer(pipe)) => Chunk::Wait(Wait::default()),
            _ => Chunk::End,
        }
    }

    /// Puts bytes back for the next reader of standard input.
    pub fn unread(&mut self, bytes: &[u8]) {
        let Descriptor::Reader(id) = self.descriptor(0) else { return };
        if let Some(pipe) = self.system.pipe(id) {
            bytes.iter().rev().for_each(|byte| pipe.bytes.push_front(*byte));
        }
    }

    fn device(&self, device: Device) -> Descriptor {
        match device {
            Device::Null => Descriptor::Null,
            Device::Zero => Descriptor::Zero,
            Device::Random => Descriptor::Random,
            Device::Descriptor(number) => self.descriptor(number.into()),
        }
    }

    /// Reads a file, and tells the host.
    pub fn read_file(&mut self, path: &str) -> Result<std::rc::Rc<Vec<u8>>, fs::Error> {
        let bytes = self.view().read(path)?;
        let path = self.view().canonical(path)?;
        self.host.opened(&path, &bytes);
        Ok(bytes)
    }

    pub(super) fn open_source(&mut self, path: &str) -> Result<Source, fs::Error> {
        Ok(match self.view().open(path)?.content {
            Content::File(_) => Source::Bytes(self.read_file(path)?),
            Content::Device(device) => Source::Stream(self.device(device)),
            Content::Generated => {
                let path = self.view().canonical(path)?;
                Source::Bytes(self.host.generated(&path).into())
            }
            _ => return Err(fs::Error::IsADirectory),
        })
    }

    pub fn open_output(&mut self, path: &str, append: bool) -> Result<Descriptor, fs::Error> {
        let mut view = self.view();
        if let Ok(Content::Device(device)) = view.stat(path).map(|node| node.content) {
            return Ok(self.device(device));
        }
        if append { view.append(path, &[]) } else { view.write(path, &[]) }?;
        Ok(Descriptor::File(view.canonical(path)?.into()))
    }

    /// Applies redirections until the frames above have run. On an error it reports it and returns false.
    pub(super) fn redirect(&mut self, redirects: Redirects, lasting: bool) -> bool {
        if !lasting && !redirects.is_empty() && (!self.task.stack.is_empty() || !self.task.traps.is_empty()) {
            self.task.saved_descriptors.push(self.task.descriptors.clone());
            self.push(Frame::RestoreDescriptors);
        }
        let size = self.task.descriptors.len();
        let beyond = redirects.iter().find_map(|(number, operator, target)| match target.parse::<usize>() {
            _ if *number >= size => Some(format!("{number}{operator}")),
            Ok(copied) if operator.ends_with('&') && copied >= size => Some(format!("{operator}{copied}")),
            _ => None,
        });
        if let Some(what) = beyond {
            self.notice(&Notice::NotSimulated(what));
            return false;
        }
        for (number, operator, target) in redirects {
            let copied = target.parse().ok().filter(|_| operator.ends_with('&'));
            let descriptor = match self.redirection(operator, &target, copied) {
                Ok(descriptor) => descriptor,
                Err(error) => {
                    self.redirection_error(operator, &target, error);
                    return false;
                }
            };
            if operator.starts_with('&') || operator == ">&" && copied.is_none() && target != "-" {
                self.task.descriptors[2] = descriptor.clone();
            }
            if let Some(slot) = self.task.descriptors.get_mut(number) {
                *slot = descriptor;
            }
        }
        true
    }

    fn redirection(&mut self, operator: &str, target: &str, copied: Option<usize>) -> Result<Descriptor, fs::Error> {
        let bytes = match (operator, copied) {
            (_, Some(number)) => return Ok(self.descriptor(number)),
            (">&" | "<&", _) if target == "-" => return Ok(Descriptor::Null),
            ("<<", _) => target.into(),
            ("<<<", _) => [target, "\n"].concat().into(),
            ("<" | "<&", _) => match self.open_source(target)? {
                Source::Bytes(bytes) => bytes.to_vec(),
                Source::Stream(descriptor) => return Ok(descriptor),
            },
            _ => return self.open_output(target, operator.ends_with(">>")),
        };
        self.charge(bytes.len());
        Ok(Descriptor::Reader(self.system.open_pipe(bytes)))
    }

    fn redirection_error(&mut self, operator: &str, target: &str, error: fs::Error) {
        let message = match (error, self.is_busybox(), operator == "<") {
            (fs::Error::Limit(limit), ..) => return self.fail(limit.into()),
            (_, false, _) => format!("{target}: {}", error.message()),
            (fs::Error::NotFound, _, true) => format!("can't open {target}: no such file"),
            (fs::Error::NotFound, ..) => format!("can't create {target}: nonexistent directory"),
            (.., true) => format!("can't open {target}: {}", error.message()),
            _ => format!("can't create {target}: {}", error.message()),
        };
        self.shell_error(&message);
        self.explain_path(target, error);
    }
}
