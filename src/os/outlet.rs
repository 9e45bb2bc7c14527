//! Writes to a file or a terminal on a thread of its own, because either can block for any time.

use super::spawn;
use crossbeam_channel::{Sender, bounded};
use std::time::Instant;

/// The number of items that can wait. Later ones are dropped.
const BACKLOG: usize = 4096;

/// A handle on a thread that writes items in the order in which they came. Clones share the thread.
pub struct Outlet<T>(Sender<Queued<T>>);

/// An item to write, or a request to say when all before it have been written.
enum Queued<T> {
    Item(T),
    Flush(Sender<()>),
}

impl<T> Clone for Outlet<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: Send + 'static> Outlet<T> {
    pub fn start(name: &str, mut write: impl FnMut(T) + Send + 'static) -> Self {
        let (queue, queued) = bounded(BACKLOG);
        spawn(name, move || {
            for next in queued {
                match next {
                    Queued::Item(item) => write(item),
                    Queued::Flush(done) => drop(done),
                }
            }
        });
        Self(queue)
    }

    /// Queues an item without waiting, and returns whether there was room.
    pub fn offer(&self, item: T) -> bool {
        self.0.try_send(Queued::Item(item)).is_ok()
    }

    pub fn is_idle(&self) -> bool {
        self.0.is_empty()
    }

    /// Waits until all that is queued has been written, or until `deadline`.
    pub fn flush(&self, deadline: Instant) {
        let (done, flushed) = bounded(0);
        if self.0.send_deadline(Queued::Flush(done), deadline).is_ok() {
            // Nothing is sent: the channel closes.
            let _ = flushed.recv_deadline(deadline);
        }
    }
}
