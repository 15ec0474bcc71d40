//! The page's end of the engine: a queue of requests, served in order by whichever worker is running.
//!
//! The lean worker starts. The full one takes over when a request needs it, and a new one replaces a worker that
//! crashed or hangs. Both are brought up to date by replay, while later requests wait in the queue.

mod checkpoint;
mod worker;

pub use worker::{ANSWER_LIMIT_SECONDS, Build, Fault};

use checkpoint::Checkpoint;
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use view::{Action, Reply, Request};
use wasm_bindgen_futures::spawn_local;
use worker::Worker;
use yew::Callback;
use yew::platform::pinned::oneshot;

pub enum Event {
    Reply(Reply),
    /// A request was lost.
    Fault(Fault),
    /// A workspace that could not be replayed, and is no longer the session's.
    Abandoned(String),
}

struct Job {
    request: Request,
    /// Takes the replies, in place of the listener.
    answer: Option<oneshot::Sender<Vec<Reply>>>,
}

pub struct Engine {
    listener: Callback<Event>,
    queue: RefCell<VecDeque<Job>>,
    busy: Cell<bool>,
    worker: RefCell<Rc<Worker>>,
    /// The full worker, while it loads ahead of need.
    spare: RefCell<Option<Worker>>,
    checkpoint: RefCell<Checkpoint>,
}

impl Engine {
    pub fn start(build: Build, listener: Callback<Event>) -> Rc<Self> {
        Rc::new(Self {
            listener,
            queue: RefCell::default(),
            busy: Cell::default(),
            worker: RefCell::new(Rc::new(Worker::start(build))),
            spare: RefCell::default(),
            checkpoint: RefCell::default(),
        })
    }

    pub fn send(self: &Rc<Self>, request: Request) {
        self.enqueue(Job { request, answer: None });
    }

    /// The replies to one request. There are none if the worker failed.
    pub async fn ask(self: Rc<Self>, request: Request) -> Vec<Reply> {
        let (sender, replies) = oneshot::channel();
        self.enqueue(Job { request, answer: Some(sender) });
        replies.await.unwrap_or_default()
    }

    /// Starts to fetch the full worker, as it is about to be needed.
    pub fn warm_up(&self) {
        if self.worker().build == Build::Lean {
            self.spare.borrow_mut().get_or_insert_with(|| Worker::start(Build::Full));
        }
    }

    fn worker(&self) -> Rc<Worker> {
        self.worker.borrow().clone()
    }

    fn enqueue(self: &Rc<Self>, job: Job) {
        let mut queue = self.queue.borrow_mut();
        // A slow engine skips to the newest text, and takes its ticks in one stride.
        match (queue.back_mut().map(|last| &mut last.request), &job.request) {
            (Some(last @ Request::SetText { .. }), Request::SetText { .. }) => *last = job.request,
            (Some(Request::Act(Action::Advance { millis })), Request::Act(Action::Advance { millis: more })) => {
                *millis = millis.saturating_add(*more);
            }
            _ => queue.push_back(job),
        }
        if !self.busy.replace(true) {
            spawn_local(self.clone().work());
        }
    }

    async fn work(self: Rc<Self>) {
        let next = || self.queue.borrow_mut().pop_front();
        while let Some(job) = next() {
            let opening = if let Request::Open(workspace) = &job.request { Some(workspace.clone()) } else { None };
            let served = self.serve(job).await;
            if let Err(fault) = served {
                self.listener.emit(Event::Fault(fault));
                self.recover().await;
            }
            if let Some(workspace) = opening.filter(|_| served != Ok(true)) {
                self.listener.emit(Event::Abandoned(workspace));
            }
        }
        self.busy.set(false);
    }

    /// Says whether the worker accepted the request.
    async fn serve(&self, Job { request, answer }: Job) -> Result<bool, Fault> {
        let mut replies = self.worker().call(&request).await?;
        if replies.iter().any(|reply| matches!(reply, Reply::NeedsTerminal)) {
            let full = self.spare.take().unwrap_or_else(|| Worker::start(Build::Full));
            self.hand_over(full).await?;
            replies = self.worker().call(&request).await?;
        }
        let accepted = !replies.iter().any(|reply| matches!(reply, Reply::Failed(_)));
        let changed = accepted && self.checkpoint.borrow_mut().record(&request, &replies);
        match answer {
            Some(answer) => drop(answer.send(replies)),
            None => self.deliver(replies),
        }
        if changed {
            self.deliver(self.worker().call(&Request::Save).await?);
        }
        Ok(accepted)
    }

    fn deliver(&self, replies: Vec<Reply>) {
        for reply in replies {
            if let Reply::Workspace(workspace) = &reply {
                self.checkpoint.borrow_mut().workspace = Some(workspace.clone());
            }
            self.listener.emit(Event::Reply(reply));
        }
    }

    /// Replays the session in `worker`, which then takes over.
    async fn hand_over(&self, worker: Worker) -> Result<(), Fault> {
        let requests = self.checkpoint.borrow().requests();
        let mut terminal = Vec::new();
        let mut screen = None;
        for request in &requests {
            for reply in worker.call(request).await? {
                match reply {
                    Reply::Screen(_) => screen = Some(reply),
                    _ => terminal.push(reply),
                }
            }
        }
        self.worker.replace(Rc::new(worker));
        self.deliver(terminal.into_iter().chain(screen).collect());
        Ok(())
    }

    /// Restarts the worker with as much of the session as it can take. If its files are out of reach, the next
    /// request fails too and tries again.
    async fn recover(&self) {
        let build = self.worker().build;
        while let Err(Fault::Crashed | Fault::Hung) = self.hand_over(Worker::start(build)).await {
            let workspace = self.checkpoint.borrow().workspace.clone();
            if let Some(workspace) = workspace {
                self.listener.emit(Event::Abandoned(workspace));
            }
            if !self.checkpoint.borrow_mut().shed() {
                return;
            }
        }
    }
}
