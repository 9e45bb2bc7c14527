//! Lets the main thread sleep until another thread has news for it. On Windows the thread also
//! serves the tray icon's messages meanwhile.

use crossbeam_channel::{Receiver, Sender, bounded};
use std::time::Duration;

/// The waiting end. It must be made on the thread that waits.
pub struct EventLoop {
    woken: Receiver<()>,
    waker: Waker,
}

/// A handle with which any thread can end the present or the next wait of an [`EventLoop`].
#[derive(Clone)]
pub struct Waker {
    sender: Sender<()>,
    #[cfg(windows)]
    queue: super::system::MessageQueue,
}

impl Default for EventLoop {
    fn default() -> Self {
        let (sender, woken) = bounded(1);
        let waker = Waker {
            sender,
            #[cfg(windows)]
            queue: super::system::MessageQueue::of_this_thread(),
        };
        Self { woken, waker }
    }
}

impl EventLoop {
    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    pub fn wait(&self, longest: Duration) {
        #[cfg(windows)]
        let longest = {
            // An open menu discards the message that a waker posts, so the channel decides.
            super::system::MessageQueue::serve(if self.woken.is_empty() {
                longest
            } else {
                Duration::ZERO
            });
            Duration::ZERO
        };
        // A timeout is as good as a call.
        let _ = self.woken.recv_timeout(longest);
    }
}

impl Waker {
    pub fn wake(&self) {
        // If the channel is full, the loop has been woken already.
        if self.sender.try_send(()).is_ok() {
            #[cfg(windows)]
            self.queue.post();
        }
    }
}
