//! Feeds a utility its files or standard input: as they come, by lines, or whole.

use std::collections::VecDeque;

use super::descriptors::Source;
use super::{Chunk, Context, Failure, Outcome, Poll};
use crate::fs::Error;
use crate::limits::Limit;

const BLOCK: usize = 65536;

#[derive(Clone, Copy)]
pub enum Event<'a> {
    /// A file starts. Standard input is `-`.
    Open(&'a str),
    /// Some bytes or, from [`Context::lines`], one line with its newline if it has one.
    Data(&'a [u8]),
    Close,
    End,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    More,
    NextFile,
    Stop,
}

#[derive(Clone)]
struct Reader {
    paths: VecDeque<String>,
    /// With how much of a file has been read.
    source: Option<(Source, usize)>,
    by_lines: bool,
    partial: Vec<u8>,
}

type Handler<'h> = &'h mut dyn FnMut(&mut Context, Event) -> Result<Flow, Failure>;

impl Reader {
    fn new(paths: &[String], by_lines: bool) -> Reader {
        let paths = if paths.is_empty() { ["-".into()].into() } else { paths.iter().cloned().collect() };
        Reader { paths, source: None, by_lines, partial: Vec::new() }
    }

    fn step(&mut self, context: &mut Context, handle: Handler) -> Result<Poll, Failure> {
        let chunk = match &mut self.source {
            None => return self.open(context, handle),
            Some((Source::Stream(descriptor), _)) => context.read(descriptor, false),
            Some((Source::Bytes(bytes), offset)) => {
                let block = bytes.get(*offset..).and_then(|rest| rest.chunks(BLOCK).next());
                *offset += BLOCK;
                context.charge(block.map_or(0, <[u8]>::len));
                block.map_or(Chunk::End, |block| Chunk::Data(block.to_vec()))
            }
        };
        let flow = match chunk {
            Chunk::Wait(wait) => return Ok(Poll::Wait(wait)),
            Chunk::Data(bytes) if self.by_lines => self.lines(&bytes, context, handle)?,
            Chunk::Data(bytes) => handle(context, Event::Data(&bytes))?,
            Chunk::End if !self.partial.is_empty() && handle(context, Event::Data(&self.partial))? == Flow::Stop => {
                Flow::Stop
            }
            Chunk::End => Flow::NextFile,
        };
        self.follow(flow, context, handle)
    }

    fn follow(&mut self, flow: Flow, context: &mut Context, handle: Handler) -> Result<Poll, Failure> {
        if flow != Flow::More {
            self.source = None;
            self.partial.clear();
            if handle(context, Event::Close)? == Flow::Stop || flow == Flow::Stop {
                self.paths.clear();
            }
        }
        Ok(Poll::Again)
    }

    fn lines(&mut self, bytes: &[u8], context: &mut Context, handle: Handler) -> Result<Flow, Failure> {
        for piece in bytes.split_inclusive(|byte| *byte == b'\n') {
            self.partial.extend(piece);
            Limit::File.check(self.partial.len())?;
            if piece.ends_with(b"\n") {
                context.system.steps += 1;
                let flow = handle(context, Event::Data(&self.partial))?;
                self.partial.clear();
                if flow != Flow::More || context.system.aborted {
                    return Ok(flow);
                }
            }
        }
        Ok(Flow::More)
    }

    fn open(&mut self, context: &mut Context, handle: Handler) -> Result<Poll, Failure> {
        let Some(path) = self.paths.pop_front() else { return handle(context, Event::End).map(|_| Poll::Done) };
        match if path == "-" { Ok(Source::Stream(context.descriptor(0))) } else { context.open_source(&path) } {
            Ok(source) => self.source = Some((source, 0)),
            Err(error) => {
                context.open_error(&path, error);
                return Ok(Poll::Again);
            }
        }
        let flow = handle(context, Event::Open(&path))?;
        self.follow(flow, context, handle)
    }
}

impl Context<'_> {
    /// Reports a file that cannot be read, in the running utility's own words.
    fn open_error(&mut self, path: &str, error: Error) {
        let (subject, status) = match (self.name, self.is_busybox(), error == Error::IsADirectory) {
            ("cat" | "tail", true, true) => ("read error".into(), 1),
            ("cat" | "tail" | "md5sum" | "sha256sum", true, _) => (format!("can't open '{path}'"), 1),
            ("head" | "tail", false, true) => (format!("error reading '{path}'"), 1),
            ("head" | "tail", false, _) => (format!("cannot open '{path}' for reading"), 1),
            ("sed", false, _) => (format!("can't read {path}"), 2),
            ("sort", false, _) => (format!("cannot read: {path}"), 2),
            ("grep" | "sort" | "awk" | "diff" | "cmp", ..) => (path.into(), 2),
            _ => (path.into(), 1),
        };
        self.complain(&format!("{subject}: {}", error.message()));
        self.explain_path(path, error);
        self.status(status);
    }

    pub fn stream(
        &mut self,
        paths: &[String],
        handle: impl FnMut(&mut Context, Event) -> Result<Flow, Failure> + Clone + 'static,
    ) -> Outcome {
        self.feed(Reader::new(paths, false), handle)
    }

    pub fn lines(
        &mut self,
        paths: &[String],
        handle: impl FnMut(&mut Context, Event) -> Result<Flow, Failure> + Clone + 'static,
    ) -> Outcome {
        self.feed(Reader::new(paths, true), handle)
    }

    fn feed(
        &mut self,
        mut reader: Reader,
        mut handle: impl FnMut(&mut Context, Event) -> Result<Flow, Failure> + Clone + 'static,
    ) -> Outcome {
        self.then(move |context| reader.step(context, &mut handle))
    }

    /// Calls `finish` with the name and content of each input that could be read.
    pub fn whole(
        &mut self,
        paths: &[String],
        finish: impl Fn(&mut Context, &[(String, Vec<u8>)]) -> Outcome + 'static,
    ) -> Outcome {
        self.collect(paths, std::rc::Rc::new(finish))
    }

    fn collect(&mut self, paths: &[String], finish: Finish) -> Outcome {
        let (mut inputs, mut size) = (Vec::<(String, Vec<u8>)>::new(), 0);
        self.stream(paths, move |context, event| {
            match (event, inputs.last_mut()) {
                (Event::Open(path), _) => inputs.push((path.into(), Vec::new())),
                (Event::Data(data), Some((_, bytes))) => {
                    size += data.len();
                    Limit::File.check(size)?;
                    bytes.extend(data);
                }
                (Event::End, _) => finish(context, &inputs)?,
                _ => {}
            }
            Ok(Flow::More)
        })
    }
}

type Finish = std::rc::Rc<dyn Fn(&mut Context, &[(String, Vec<u8>)]) -> Outcome>;
