//! Runs work in a child process of this executable, so that a driver's crash or hang takes nothing
//! else with it. Both ends see channels, and JSON lines cross the pipes between them.

use super::{Paths, crash, exit_now, spawn};
use crate::text::{Problem, problem};
use crossbeam_channel::{Receiver, Sender, bounded};
use log::{Level, LevelFilter, Log, Metadata, Record};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::{
    env,
    io::{self, BufRead, BufReader, Read, Write},
    path::PathBuf,
    process::{self, Stdio},
    thread,
};

/// The number of messages that may wait in each direction.
pub const CHANNEL_CAPACITY: usize = 1024;
/// The byte that starts each line of Hearth's, needed because a driver may print to the same stream.
const MARK: u8 = 0x1e;
const LONGEST_LINE: u64 = 64 << 20;

/// What one line on a pipe holds.
#[derive(Serialize, Deserialize)]
enum PipeLine<T> {
    Message(T),
    /// A record for the parent's log: its level, its module and its text.
    Log(Level, String, String),
}

/// A running child process of this executable. Dropping it kills the process.
pub struct ChildProcess {
    process: Option<(process::Child, Sender<()>)>,
    ended: Receiver<()>,
}

impl ChildProcess {
    /// Starts a child with the flag `role`. It gets what `inbox` gives, and its messages go to
    /// `deliver`, which is dropped when the child has closed its pipe.
    pub fn start<In: Serialize + Send + 'static, Out: DeserializeOwned>(
        role: &str,
        variables: impl IntoIterator<Item = (&'static str, &'static str)>,
        inbox: Receiver<In>,
        deliver: impl Fn(Out) -> bool + Send + 'static,
    ) -> Result<Self, Problem> {
        let launch = || {
            let (output, to_output) = io::pipe()?;
            let mut command = process::Command::new(own_executable()?);
            command.arg(role).envs(variables);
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
            launch().map_err(|error| problem!(cannot_start_own_executable, error))?;
        let mut input = child.stdin.take().expect("a piped input");
        spawn("to child", move || {
            inbox
                .iter()
                .try_for_each(|it| write_line(&mut input, &PipeLine::Message(it)))
        });
        spawn("from child", move || read_lines(output, deliver));
        let (lives, ended) = bounded(0);
        Ok(Self {
            process: Some((child, lives)),
            ended,
        })
    }

    /// Returns a channel that closes once this has been dropped and the process is gone, with all
    /// the memory that it held.
    pub fn ending(&self) -> Receiver<()> {
        self.ended.clone()
    }
}

impl Drop for ChildProcess {
    fn drop(&mut self) {
        if let Some((mut child, lives)) = self.process.take() {
            // This fails if the child has ended already.
            let _ = child.kill();
            // A process that is stuck in a driver can take any time to end, so a thread waits for
            // it.
            spawn("reaper", move || drop((child.wait(), lives)));
        }
    }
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

pub fn is_started_as(role: &str) -> bool {
    env::args_os().nth(1).is_some_and(|it| it == role)
}

/// Does a child's `work` on this thread. The process ends when `work` has dropped its senders, or
/// when the parent has gone. After a panic, the last message is the one that `on_bug` makes.
pub fn serve<In: DeserializeOwned + Send + 'static, Out: Serialize + Send + 'static>(
    work: impl FnOnce(Receiver<In>, Sender<Out>),
    on_bug: fn(Problem) -> Out,
) -> ! {
    super::use_one_heap();
    if log::set_logger(&ParentLog).is_ok() {
        log::set_max_level(LevelFilter::Debug);
    }
    if let Ok(paths) = Paths::find() {
        crash::install(&paths, move |crash| match crash.module {
            // This fails only if the parent has gone.
            None => drop(write_line(
                &mut io::stdout(),
                &PipeLine::Message(on_bug(crash.problem())),
            )),
            Some(_) => log::warn!("{}", crash.problem()),
        });
    }
    let (commands, inbox) = bounded(CHANNEL_CAPACITY);
    let (outbox, events) = bounded(CHANNEL_CAPACITY);
    spawn("from parent", move || {
        // The pipe closes however the parent ends. This thread must be there to see it, so it does
        // not wait for room in the channel.
        read_lines(io::stdin(), |message| commands.try_send(message).is_ok());
        exit_now(0);
    });
    spawn("to parent", move || {
        let _ = events
            .iter()
            .try_for_each(|it| write_line(&mut io::stdout(), &PipeLine::Message(it)));
        exit_now(0);
    });
    work(inbox, outbox);
    loop {
        thread::park();
    }
}

/// A child's logger, which passes each record to the parent's.
struct ParentLog;

impl Log for ParentLog {
    fn enabled(&self, metadata: &Metadata) -> bool {
        super::logging::is_kept(metadata, LevelFilter::Debug)
    }

    fn log(&self, record: &Record) {
        if self.enabled(record.metadata()) {
            let line = PipeLine::<()>::Log(
                record.level(),
                record.target().to_owned(),
                record.args().to_string(),
            );
            // This fails only if the parent has gone.
            let _ = write_line(&mut io::stdout(), &line);
        }
    }

    fn flush(&self) {}
}

fn write_line<T: Serialize>(pipe: &mut impl Write, content: &PipeLine<T>) -> io::Result<()> {
    let mut line = vec![b'\n', MARK];
    serde_json::to_writer(&mut line, content)
        .inspect_err(|error| log::error!("Cannot pass a message to another process: {error}"))?;
    line.push(b'\n');
    pipe.write_all(&line)
}

/// Passes each message to `deliver`, until the pipe closes or `deliver` returns false. Other lines
/// go to the log.
fn read_lines<T: DeserializeOwned>(pipe: impl Read, deliver: impl Fn(T) -> bool) {
    let mut pipe = BufReader::new(pipe);
    let mut line = Vec::new();
    while let Ok(1..) = (&mut pipe).take(LONGEST_LINE).read_until(b'\n', &mut line) {
        match line.strip_prefix(&[MARK]).map(serde_json::from_slice) {
            Some(Ok(PipeLine::Message(message))) => {
                if !deliver(message) {
                    return;
                }
            }
            Some(Ok(PipeLine::Log(level, target, text))) => {
                log::log!(target: &target, level, "{text}")
            }
            // The line is left out, since a message may hold a password.
            Some(Err(error)) => log::error!(
                "A message from another process is unreadable at column {}",
                error.column()
            ),
            None if line.trim_ascii().is_empty() => {}
            None => log::info!("Driver: {}", String::from_utf8_lossy(line.trim_ascii())),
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
            write_line(&mut pipe, &PipeLine::Message(message)).unwrap();
        }
        let (sender, received) = bounded(8);
        read_lines(&pipe[..], |message: u32| sender.send(message).is_ok());
        assert_eq!(received.try_iter().collect::<Vec<_>>(), [1, 2, 3]);
    }
}
