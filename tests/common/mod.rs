//! Runs `hearth-cli` as a user would, apart from the desktop and the files of whoever runs the tests.

// Each test executable uses its own part of this.
#![allow(dead_code)]

use crossbeam_channel::{Receiver, unbounded};
use serde_json::Value;
use std::{
    io::{self, BufRead, BufReader, Read},
    path::{Path, PathBuf},
    process::{Child, Command, ExitStatus, Output, Stdio},
    thread,
    time::{Duration, Instant},
};

/// Long enough for a busy two-core machine to compile a kernel.
pub const TIMEOUT: Duration = Duration::from_secs(240);

/// Shared by the tests and kept between runs, so that light caches are built once.
pub fn shared_home() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("home")
}

/// `line` is split at spaces. It runs on PoCL unless told otherwise.
pub fn cli(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hearth-cli"));
    let no_bus = format!("unix:path={}/no-bus", env!("CARGO_TARGET_TMPDIR"));
    command
        .args(line.split_whitespace())
        .env("HEARTH_HOME", shared_home())
        .env("OCL_PLATFORM", "Portable")
        .env_remove("OCL_DEVICE")
        .env("DBUS_SESSION_BUS_ADDRESS", &no_bus)
        .env("DBUS_SYSTEM_BUS_ADDRESS", &no_bus)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .stdin(Stdio::null());
    command
}

pub fn stderr(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

/// What a command that must succeed prints.
pub fn stdout(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", stderr(&output));
    String::from_utf8(output.stdout).unwrap()
}

pub fn json(command: &mut Command) -> Value {
    serde_json::from_str(&stdout(command)).unwrap()
}

/// A process whose two output streams are read as one, line by line. Dropping it kills it.
pub struct Running {
    pub child: Child,
    lines: Receiver<String>,
    /// Every line read so far.
    pub seen: Vec<String>,
}

impl Running {
    pub fn start(command: &mut Command) -> Self {
        let (reader, writer) = io::pipe().unwrap();
        command.stdout(writer.try_clone().unwrap()).stderr(writer);
        let child = command.spawn().unwrap();
        // Lets go of this process's copies of the pipe.
        command.stdout(Stdio::null()).stderr(Stdio::null());
        Self::of(child, reader)
    }

    pub fn of(child: Child, output: impl Read + Send + 'static) -> Self {
        let (sender, lines) = unbounded();
        thread::spawn(move || {
            let mut all = BufReader::new(output).lines().map_while(Result::ok);
            all.try_for_each(|line| sender.send(line))
        });
        Self {
            child,
            lines,
            seen: Vec::new(),
        }
    }

    /// Reads on to the next line that contains `words`.
    pub fn wait_for(&mut self, words: &str) -> String {
        let deadline = Instant::now() + TIMEOUT;
        while let Ok(line) = self.lines.recv_deadline(deadline) {
            self.seen.push(line.clone());
            if line.contains(words) {
                return line;
            }
        }
        panic!("no line has {words:?}:\n{}", self.seen.join("\n"));
    }

    /// Reads to the end, and waits for the exit.
    pub fn finish(&mut self) -> ExitStatus {
        let deadline = Instant::now() + TIMEOUT;
        self.seen.extend(std::iter::from_fn(|| {
            self.lines.recv_deadline(deadline).ok()
        }));
        assert!(
            Instant::now() < deadline,
            "it did not end:\n{}",
            self.seen.join("\n")
        );
        self.child.wait().unwrap()
    }

    /// Sends a signal such as `INT`.
    pub fn send(&mut self, name: &str) {
        let mut kill = Command::new("sh");
        stdout(kill.args(["-c", &format!("kill -s {name} {}", self.child.id())]));
    }

    /// Likewise, then finishes.
    pub fn signal(&mut self, name: &str) -> ExitStatus {
        self.send(name);
        self.finish()
    }

    pub fn count(&self, words: &str) -> usize {
        self.seen.iter().filter(|line| line.contains(words)).count()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// `hearth-cli pool` on a free port, and its address.
pub fn practice_pool(flags: &str) -> (Running, String) {
    let mut pool = Running::start(&mut cli(&format!("pool --port 0 {flags}")));
    let line = pool.wait_for("listens on");
    (pool, line.rsplit(' ').next().unwrap().to_owned())
}

/// Stops a practice pool and returns its count of shares.
pub fn tally(mut pool: Running) -> Value {
    assert!(pool.signal("TERM").success());
    let start = pool.seen.iter().rposition(|line| line == "{").unwrap();
    let end = pool.seen.iter().rposition(|line| line == "}").unwrap();
    serde_json::from_str(&pool.seen[start..=end].concat()).unwrap()
}

/// Tries until it gets an `Ok`, and fails with the last `Err`.
#[track_caller]
pub fn eventually<T, Seen: std::fmt::Debug>(mut attempt: impl FnMut() -> Result<T, Seen>) -> T {
    let start = Instant::now();
    loop {
        match attempt() {
            Ok(value) => return value,
            Err(seen) => assert!(start.elapsed() < TIMEOUT, "gave up waiting, at {seen:?}"),
        }
        thread::sleep(Duration::from_millis(100));
    }
}
