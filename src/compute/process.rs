//! Runs OpenCL work in a child process of this executable, so that a driver's crash or hang takes
//! nothing else with it. Both ends see channels; JSON lines cross the pipes between them.

use super::{DriverOptions, WorkerCommand, WorkerEvent, WorkerFailure, WorkerSetup};
use crate::{
    opencl,
    opencl::Inventory,
    os,
    text::{Problem, msg, problem},
};
use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, bounded};
use serde::{Serialize, de::DeserializeOwned};
use std::{
    env,
    io::{self, BufRead, BufReader, Read, Write},
    path::PathBuf,
    process::{self, Stdio},
    time::Duration,
};

const COMPUTE: &str = "--child-compute";
const DISCOVER: &str = "--child-discover";

const CAPACITY: usize = 1024;
const DISCOVERY_DEADLINE: Duration = Duration::from_secs(30);
/// The byte that starts each message, needed because a driver may print to the same stream.
const MARK: u8 = 0x1e;
const LONGEST_LINE: u64 = 4 << 20;

/// The engine's end of a compute thread. Dropping it ends the thread without waiting.
pub struct Worker {
    commands: Sender<WorkerCommand>,
    events: Receiver<WorkerEvent>,
    _child: Option<ChildProcess>,
}

impl Worker {
    /// Runs the compute thread in a child process. If that cannot be started, the worker's only
    /// event says so.
    pub fn in_child(setup: WorkerSetup) -> Self {
        let (mut worker, inbox, outbox) = Self::unattached(setup);
        worker._child = ChildProcess::start(COMPUTE, inbox, outbox.clone())
            .map_err(|problem| outbox.send(WorkerEvent::Failed(WorkerFailure::retryable(problem))))
            .ok();
        worker
    }

    /// Returns a worker with nothing behind it yet, and the other ends of its channels.
    pub fn unattached(setup: WorkerSetup) -> (Self, Receiver<WorkerCommand>, Sender<WorkerEvent>) {
        let (commands, inbox) = bounded(CAPACITY);
        let (outbox, events) = bounded(CAPACITY);
        let worker = Self {
            commands,
            events,
            _child: None,
        };
        worker.send(WorkerCommand::Setup(Box::new(setup)));
        (worker, inbox, outbox)
    }

    /// Sends a command without blocking. Returns false if the thread is gone or far behind.
    pub fn send(&self, command: WorkerCommand) -> bool {
        self.commands.try_send(command).is_ok()
    }

    pub fn events(&self) -> &Receiver<WorkerEvent> {
        &self.events
    }
}

/// Lists platforms and devices, in a child process. It blocks, up to a deadline.
pub fn discover(options: &DriverOptions) -> Result<Inventory, Problem> {
    let (question, inbox) = bounded(1);
    let (outbox, answer) = bounded(1);
    let _child = ChildProcess::start(DISCOVER, inbox, outbox)?;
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

fn discover_here(options: &DriverOptions) -> Result<Inventory, Problem> {
    opencl::Drivers::load(options.opencl_loader.as_deref()).map(|drivers| drivers.inventory)
}

/// Does a child's work and exits, if this process was started as one. Call it first in `main`.
pub fn serve_if_child() {
    match env::args_os().nth(1) {
        Some(role) if role == COMPUTE => serve(super::run),
        Some(role) if role == DISCOVER => serve(|questions: Receiver<DriverOptions>, answers| {
            if let Ok(options) = questions.recv() {
                let _ = answers.send(discover_here(&options));
            }
        }),
        _ => {}
    }
}

fn serve<In, Out>(work: fn(Receiver<In>, Sender<Out>)) -> !
where
    In: DeserializeOwned + Send + 'static,
    Out: Serialize + Send + 'static,
{
    os::use_one_heap();
    // A panic ends the child. The parent logs what it prints, and starts another.
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        report(panic);
        os::exit_now(0);
    }));
    let (commands, inbox) = bounded(CAPACITY);
    let (outbox, events) = bounded(CAPACITY);
    os::spawn("from parent", move || {
        // The pipe closes however the parent ends. This thread must be there to see it, so it
        // does not wait for room in the channel.
        read_messages(io::stdin(), |message| commands.try_send(message).is_ok());
        os::exit_now(0);
    });
    os::spawn("compute", move || work(inbox, outbox));
    write_messages(&events, io::stdout());
    os::exit_now(0)
}

/// Returns the path of this executable. Linux can still run it after an update has replaced the
/// file, though only under another name.
fn own_executable() -> io::Result<PathBuf> {
    let file = env::current_exe()?;
    let is_replaced = cfg!(target_os = "linux") && !file.exists();
    Ok(if is_replaced {
        "/proc/self/exe".into()
    } else {
        file
    })
}

/// A running child process of this executable. Dropping it kills the process.
struct ChildProcess(Option<process::Child>);

impl ChildProcess {
    fn start<In, Out>(role: &str, inbox: Receiver<In>, outbox: Sender<Out>) -> Result<Self, Problem>
    where
        In: Serialize + Send + 'static,
        Out: DeserializeOwned + Send + 'static,
    {
        let spawn = || {
            let (output, to_output) = io::pipe()?;
            let mut command = process::Command::new(own_executable()?);
            command.arg(role).envs(opencl::driver_environment());
            command
                .stdin(Stdio::piped())
                .stdout(to_output.try_clone()?)
                .stderr(to_output);
            // Its own process group shields it from the terminal's Ctrl-C, which would look like a
            // crash.
            #[cfg(unix)]
            std::os::unix::process::CommandExt::process_group(&mut command, 0);
            #[cfg(windows)]
            {
                const CREATE_NO_WINDOW: u32 = 0x0800_0000;
                std::os::windows::process::CommandExt::creation_flags(
                    &mut command,
                    CREATE_NO_WINDOW,
                );
            }
            io::Result::Ok((command.spawn()?, output))
        };
        let (mut child, output) =
            spawn().map_err(|error| problem!(cannot_start_own_executable, error))?;
        let input = child.stdin.take().expect("a piped input");
        os::spawn("to child", move || write_messages(&inbox, input));
        os::spawn("from child", move || {
            read_messages(output, |message| outbox.send(message).is_ok());
        });
        Ok(Self(Some(child)))
    }
}

impl Drop for ChildProcess {
    fn drop(&mut self) {
        if let Some(mut child) = self.0.take() {
            // This fails if the child has ended already.
            let _ = child.kill();
            // A process that is stuck in a driver can take any time to end, so a thread waits for
            // it.
            os::spawn("reaper", move || child.wait());
        }
    }
}

/// Writes each message to the pipe as a JSON line, until the channel or the pipe closes.
fn write_messages<T: Serialize>(messages: &Receiver<T>, mut pipe: impl Write) {
    for message in messages {
        let mut line = vec![b'\n', MARK];
        if let Err(error) = serde_json::to_writer(&mut line, &message) {
            return log::error!("Cannot pass a message to the driver's process: {error}");
        }
        line.push(b'\n');
        if pipe.write_all(&line).is_err() {
            return;
        }
    }
}

/// Passes each message to `deliver`, until the pipe closes or `deliver` returns false. Other lines
/// go to the log.
fn read_messages<T: DeserializeOwned>(pipe: impl Read, deliver: impl Fn(T) -> bool) {
    let mut pipe = BufReader::new(pipe);
    let mut line = Vec::new();
    while let Ok(1..) = (&mut pipe).take(LONGEST_LINE).read_until(b'\n', &mut line) {
        match line.strip_prefix(&[MARK]).map(serde_json::from_slice) {
            Some(Ok(message)) => {
                if !deliver(message) {
                    return;
                }
            }
            _ if line.trim_ascii().is_empty() => {}
            _ => log::info!("Driver: {}", String::from_utf8_lossy(line.trim_ascii())),
        }
        line.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn messages_survive_a_driver_that_prints() {
        let mut pipe = Vec::new();
        for (noise, message) in [("", 1), ("warning without an end", 2), ("7\n\u{1e}x\n", 3)] {
            pipe.extend(noise.bytes());
            let (sender, messages) = bounded(1);
            sender.send(message).unwrap();
            drop(sender);
            write_messages(&messages, &mut pipe);
        }
        let (sender, received) = bounded(8);
        read_messages(&pipe[..], |message: u32| sender.send(message).is_ok());
        assert_eq!(received.try_iter().collect::<Vec<_>>(), [1, 2, 3]);
    }
}
