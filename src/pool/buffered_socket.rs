//! A stream that never blocks, with a bounded queue for what the other end has not yet taken.

use std::{
    io::{self, ErrorKind, Read, Write},
    time::Duration,
};

const MAX_QUEUED_BYTES: usize = 1 << 20;

/// How soon to try again while bytes are queued. Sockets are not watched for room to write, since
/// on Windows mio would then report it anew after every empty read.
pub const RESEND_PAUSE: Duration = Duration::from_millis(20);

/// Anything that bytes can be read from and written to, such as a plain or a TLS socket.
pub trait Stream: Read + Write {}

impl<T: Read + Write> Stream for T {}

/// A non-blocking stream, with a bounded queue of the bytes that it could not send yet.
pub struct BufferedSocket {
    stream: Box<dyn Stream>,
    queued: Vec<u8>,
}

impl BufferedSocket {
    pub fn new(stream: impl Stream + 'static) -> Self {
        Self {
            stream: Box::new(stream),
            queued: Vec::new(),
        }
    }

    /// Returns 0 when there is nothing for now. A closed connection is `UnexpectedEof`.
    pub fn receive(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.stream.read(buffer) {
            Ok(0) => Err(ErrorKind::UnexpectedEof.into()),
            Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(0),
            outcome => outcome,
        }
    }

    /// Sends what it can of these and earlier bytes. Returns whether some are still waiting.
    pub fn send(&mut self, bytes: &[u8]) -> io::Result<bool> {
        self.queued.extend_from_slice(bytes);
        match self.flush() {
            Ok(()) => Ok(false),
            Err(error) if error.kind() != ErrorKind::WouldBlock => Err(error),
            Err(_) if self.queued.len() <= MAX_QUEUED_BYTES => Ok(true),
            Err(_) => Err(io::Error::other("the other end stopped reading")),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        while !self.queued.is_empty() {
            match self.stream.write(&self.queued)? {
                0 => return Err(ErrorKind::WouldBlock.into()),
                sent => self.queued.drain(..sent),
            };
        }
        self.stream.flush()
    }
}
