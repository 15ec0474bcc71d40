//! The page's end of the engine: a queue of requests, served in order by whichever worker is running.
//!
//! The lean worker starts. The full one takes over when a request needs it or the learner has begun to type, and a new
//! one replaces a worker that crashed or hangs. Both catch up by replay, while later requests wait in the queue.

mod checkpoint;
mod worker;

pub use worker::{ANSWER_LIMIT_SECONDS, Build, Fault};

use checkpoint::Checkpoint;
use gloo::timers::future::sleep;
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::task::{Context, Waker};
use std::time::Duration;
use view::{Action, Reply, Request, Travel};
use wasm_bindgen_futures::spawn_local;
use worker::Worker;
use yew::Callback;
use yew::platform::pinned::oneshot;

/// From the first keystroke to fetching the full worker, which is faster. Its answer has the network until then.
const FETCH_DELAY: Duration = Duration::from_secs(2);

pub enum Event {
    /// Whether a request waits for the full worker to arrive.
    Loading(bool),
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
    spare: RefCell<Option<Rc<Worker>>>,
    /// All that the lean worker has served. Unlike the checkpoint, it also brings back what can be undone.
    journal: RefCell<Vec<Request>>,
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
            journal: RefCell::default(),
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

    /// Starts to fetch the full worker, which takes over before the first request that finds it ready.
    pub fn warm_up(&self) {
        if self.worker().build == Build::Lean {
            self.spare();
        }
    }

    fn spare(&self) -> Rc<Worker> {
        self.spare.borrow_mut().get_or_insert_with(|| Rc::new(Worker::start(Build::Full))).clone()
    }

    fn worker(&self) -> Rc<Worker> {
        self.worker.borrow().clone()
    }

    fn enqueue(self: &Rc<Self>, job: Job) {
        if matches!(job.request, Request::SetText { revision: 2.., .. }) && self.worker().build == Build::Lean {
            let engine = Rc::downgrade(self);
            spawn_local(async move {
                sleep(FETCH_DELAY).await;
                engine.upgrade().inspect(|engine| engine.warm_up());
            });
        }
        let is_keystroke = matches!(job.request, Request::SetText { .. });
        let mut queue = self.queue.borrow_mut();
        // A slow engine skips to the newest text or moment, and takes its ticks in one stride.
        match (queue.back_mut().map(|last| &mut last.request), &job.request) {
            (Some(last @ Request::SetText { .. }), Request::SetText { .. }) => *last = job.request,
            (Some(Request::Travel(Travel::To(last))), Request::Travel(Travel::To(moment))) => *last = *moment,
            (Some(Request::Act(Action::Advance { millis })), Request::Act(Action::Advance { millis: more })) => {
                *millis = millis.saturating_add(*more);
            }
            _ => queue.push_back(job),
        }
        drop(queue);
        if !self.busy.replace(true) {
            let mut work = Box::pin(self.clone().work());
            // A spawned task would post a keystroke only after the editor has drawn it.
            if !is_keystroke || work.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending() {
                spawn_local(work);
            }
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
        let replies = self.call(&request).await?;
        let accepted = is_accepted(&replies);
        let changed = accepted && self.checkpoint.borrow_mut().record(&request, &replies);
        match answer {
            Some(answer) => drop(answer.send(replies)),
            None => self.deliver(replies),
        }
        if changed {
            self.deliver(self.call(&Request::Save).await?);
        }
        Ok(accepted)
    }

    async fn call(&self, request: &Request) -> Result<Vec<Reply>, Fault> {
        if self.worker().build == Build::Full {
            return self.worker().call(request).await;
        }
        if !self.spare.borrow().as_ref().is_some_and(|spare| spare.is_ready()) {
            match self.worker().call(request).await {
                Ok(replies) if !replies.contains(&Reply::NeedsFullWorker) => {
                    self.journal.borrow_mut().extend(is_accepted(&replies).then(|| request.clone()));
                    return Ok(replies);
                }
                // It stops where its code was trimmed away. If this was a real crash, the full worker will say so.
                Ok(_) | Err(Fault::Crashed) => {}
                Err(fault) => return Err(fault),
            }
        }
        self.listener.emit(Event::Loading(true));
        let handed_over = self.hand_over(self.spare()).await;
        self.spare.take();
        self.listener.emit(Event::Loading(false));
        handed_over?;
        self.journal.take();
        self.worker().call(request).await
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
    async fn hand_over(&self, worker: Rc<Worker>) -> Result<(), Fault> {
        let requests = match self.worker().build {
            Build::Lean => self.journal.borrow().clone(),
            Build::Full => self.checkpoint.borrow().requests(),
        };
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
        self.worker.replace(worker);
        self.deliver(terminal.into_iter().chain(screen).collect());
        Ok(())
    }

    /// Restarts the worker with as much of the session as it can take. If its files are out of reach, the next
    /// request fails too and tries again.
    async fn recover(&self) {
        let build = self.worker().build;
        while let Err(Fault::Crashed | Fault::Hung) = self.hand_over(Rc::new(Worker::start(build))).await {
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

fn is_accepted(replies: &[Reply]) -> bool {
    !replies.iter().any(|reply| matches!(reply, Reply::Failed(_)))
}
