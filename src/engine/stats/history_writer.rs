//! Writes the history to disk on a thread of its own, since a disk can stall.

use crate::{
    engine::History,
    os::{self, Paths},
};
use crossbeam_channel::{Sender, bounded};
use std::{
    fs,
    sync::Arc,
    thread::JoinHandle,
    time::{Duration, Instant},
};

const INTERVAL: Duration = Duration::from_secs(60);

/// A handle on the thread that saves the history to disk.
pub struct HistoryWriter {
    writes: Sender<Arc<History>>,
    thread: JoinHandle<()>,
    saved: Instant,
    has_news: bool,
}

impl HistoryWriter {
    /// Starts the thread, and also returns the stored history. A file that cannot be read is set
    /// aside, not overwritten.
    pub fn start(paths: &Paths, now: Instant) -> (Self, History) {
        crate::config::remove_temporary_files(&History::file(paths));
        let history = History::load(paths).unwrap_or_else(|error| {
            let file = History::file(paths);
            let aside = file.with_extension(format!("{}.json", chrono::Utc::now().timestamp()));
            match fs::rename(&file, &aside) {
                Ok(()) => log::warn!(
                    "Cannot read the history ({error}). It is kept as {}.",
                    aside.display()
                ),
                Err(_) => log::warn!("Cannot read {}: {error}", file.display()),
            }
            History::default()
        });
        let (writes, pending) = bounded::<Arc<History>>(1);
        let paths = paths.clone();
        let thread = os::spawn("history", move || {
            for history in pending {
                if let Err(error) = history.save(&paths) {
                    log::warn!("{error}");
                }
            }
        });
        let history_writer = Self {
            writes,
            thread,
            saved: now,
            has_news: false,
        };
        (history_writer, history)
    }

    /// Saves the history now and then while it grows, and when it stops growing, because Windows
    /// shuts down without letting Hearth finish.
    pub fn save_if_due(&mut self, now: Instant, history: &Arc<History>, has_grown: bool) {
        self.has_news |= has_grown;
        let is_due = self.has_news && (!has_grown || now - self.saved >= INTERVAL);
        if is_due && self.writes.try_send(Arc::clone(history)).is_ok() {
            (self.saved, self.has_news) = (now, false);
        }
    }

    /// Saves once more, and waits for it.
    pub fn finish(self, history: Arc<History>) {
        // The send and the join fail only after a panic, which has been reported.
        let _ = self.writes.send(history);
        drop(self.writes);
        let _ = self.thread.join();
    }
}
