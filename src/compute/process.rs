//! Starts the child processes in which OpenCL drivers run: one for each device, and one to list them.

use super::{DriverOptions, WorkerCommand, WorkerEvent, WorkerFailure, WorkerSetup};
use crate::{
    opencl,
    opencl::{Inventory, PlatformAnswers},
    os::child::{self, CHANNEL_CAPACITY, ChildProcess},
    text::{Problem, msg},
};
use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, bounded};
use serde::{Serialize, de::DeserializeOwned};
use std::{path::Path, time::Duration};

const COMPUTE: &str = "--child-compute";
const DISCOVER: &str = "--child-discover";

const RECORD: &str = "--child-record";
const DISCOVERY_DEADLINE: Duration = Duration::from_secs(30);

/// The engine's end of a compute thread. Dropping it ends the thread without waiting.
pub struct Worker {
    commands: Sender<WorkerCommand>,
    events: Receiver<WorkerEvent>,
    child: Option<ChildProcess>,
}

impl Worker {
    /// Runs the compute thread in a child process. If that cannot be started, the worker's only
    /// event says so.
    pub fn in_child(setup: WorkerSetup) -> Self {
        let (mut worker, inbox, outbox) = Self::unattached(setup);
        let events = outbox.clone();
        let deliver = move |event| events.send(event).is_ok();
        worker.child = ChildProcess::start(COMPUTE, opencl::driver_environment(), inbox, deliver)
            .map_err(|problem| outbox.send(WorkerEvent::Failed(WorkerFailure::retryable(problem))))
            .ok();
        worker
    }

    /// Returns a worker with nothing behind it yet, and the other ends of its channels.
    pub fn unattached(setup: WorkerSetup) -> (Self, Receiver<WorkerCommand>, Sender<WorkerEvent>) {
        let (commands, inbox) = bounded(CHANNEL_CAPACITY);
        let (outbox, events) = bounded(CHANNEL_CAPACITY);
        let worker = Self {
            commands,
            events,
            child: None,
        };
        worker.send(WorkerCommand::Setup(Box::new(setup)));
        (worker, inbox, outbox)
    }

    /// Sends a command without blocking. Returns false if the thread is gone or far behind.
    pub fn send(&self, command: WorkerCommand) -> bool {
        self.commands.try_send(command).is_ok()
    }

    /// Ends the thread. Returns a channel that closes once its process has given up its memory.
    pub fn end(self) -> Option<Receiver<()>> {
        self.child.as_ref().map(ChildProcess::ending)
    }

    pub fn events(&self) -> &Receiver<WorkerEvent> {
        &self.events
    }
}

/// Lists platforms and devices, in a child process. It blocks, up to a deadline.
pub fn discover(options: &DriverOptions) -> Result<Inventory, Problem> {
    ask_child(DISCOVER, options)
}

/// Records all that the drivers say of themselves, in a child process. It blocks, up to a deadline.
pub fn record_answers(options: &DriverOptions) -> Result<Vec<PlatformAnswers>, Problem> {
    ask_child(RECORD, options)
}

fn ask_child<T: DeserializeOwned + Send + 'static>(
    role: &'static str,
    options: &DriverOptions,
) -> Result<T, Problem> {
    let (question, inbox) = bounded(1);
    let (outbox, answer) = bounded(1);
    let _child = ChildProcess::start(role, opencl::driver_environment(), inbox, move |it| {
        outbox.send(it).is_ok()
    })?;
    // If the child is gone already, the lack of an answer says so.
    let _ = question.send(options.clone());
    answer.recv_timeout(DISCOVERY_DEADLINE).map_err(|error| {
        let what = match error {
            RecvTimeoutError::Timeout => msg!(discovery_hung),
            RecvTimeoutError::Disconnected => msg!(discovery_crashed),
        };
        Problem::new(what, msg!(restart_the_pc))
    })?
}

/// Does a child's work and exits, if this process was started as one. Call it first in `main`.
pub fn serve_if_child() {
    if child::is_started_as(COMPUTE) {
        child::serve(super::run, |problem| {
            WorkerEvent::Failed(WorkerFailure::retryable(problem))
        });
    }
    if child::is_started_as(DISCOVER) {
        answer_parent(|library| opencl::Drivers::load(library).map(|it| it.inventory));
    }
    if child::is_started_as(RECORD) {
        answer_parent(opencl::record_answers);
    }
}

fn answer_parent<T: Serialize + Send + 'static>(
    ask_drivers: fn(Option<&Path>) -> Result<T, Problem>,
) {
    let answer = move |questions: Receiver<DriverOptions>, answers: Sender<_>| {
        // The send fails only if the parent has gone.
        let _ = questions
            .recv()
            .map(|options| answers.send(ask_drivers(options.opencl_loader.as_deref())));
    };
    child::serve(answer, Err);
}
