//! Why a conversation with a pool is over, in the user's words.

use super::rpc::MAX_LINE_BYTES;
use crate::text::Problem;
use std::time::Duration;

const CHECK_TLS: &str = "Check the port, and whether it wants stratum+ssl:// (TLS) or \
                         stratum+tcp:// (plain): the wrong one looks just like this.";
const CHECK_PORT: &str = "Check that the address and port are the pool's for this coin.";
const CHECK_LOGIN: &str = "Check that the wallet is for this pool's coin, and the login and \
                           password against the pool's help page.";
const TRIES_AGAIN: &str =
    "Hearth tries again by itself. If it goes on, check the network or add a fallback pool.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DisconnectReason {
    /// The greeting got nowhere. Another dialect may do better.
    NotUnderstood(Problem),
    /// The pool will not have this miner. Asking again soon can earn a ban.
    Refused(Problem),
    /// The pool took the login, but its jobs are not in this dialect.
    ForeignJobs(Problem),
    /// The pool took the login, and then fell behind with jobs or answers.
    Stalled(Problem),
    Broken(Problem),
    /// The pool asked for a new connection to the same host.
    Moved {
        port: Option<u16>,
        wait: Duration,
    },
}

impl DisconnectReason {
    pub(super) fn ungreeted(what_happened: &str) -> Self {
        let cause = format!("The pool {what_happened} before it answered Hearth's greeting.");
        Self::NotUnderstood(Problem::new(cause, CHECK_TLS))
    }

    pub(super) fn web_server() -> Self {
        Self::Broken(Problem::new(
            "This address answers as a website or a coin's node does, not as a pool.",
            "Copy the address that starts with stratum+ from a pool's help page. A wallet's own port cannot be mined on.",
        ))
    }

    pub(super) fn stalled(what_happened: &str) -> Self {
        let cause = format!("The pool {what_happened}.");
        Self::Stalled(Problem::new(cause, TRIES_AGAIN))
    }

    pub(super) fn foreign_job(what_it_sent: &str) -> Self {
        let cause = format!("The pool sent {what_it_sent}.");
        Self::ForeignJobs(Problem::new(cause, CHECK_PORT))
    }

    /// Adds the pool's last complaint, which is the likeliest reason for the end.
    pub(super) fn after(mut self, last_words: Option<&str>) -> Self {
        if let (
            Self::NotUnderstood(it) | Self::Refused(it) | Self::Stalled(it) | Self::Broken(it),
            Some(words),
        ) = (&mut self, last_words)
        {
            it.cause += &format!(" It last said: {words}.");
        }
        self
    }

    pub(super) fn greeting_refused(words: &str) -> Self {
        let cause = format!("The pool did not understand Hearth's greeting: {words}.");
        Self::NotUnderstood(Problem::new(cause, CHECK_PORT))
    }

    pub(super) fn login_refused(words: &str) -> Problem {
        let cause = format!("The pool refused the login: {words}.");
        Problem::new(cause, CHECK_LOGIN)
    }

    pub(super) fn interrupted(what_happened: &str) -> Self {
        let cause = format!("The pool {what_happened}.");
        Self::Broken(Problem::new(cause, TRIES_AGAIN))
    }

    pub(super) fn nonsense(what_it_sent: &str) -> Self {
        let cause = format!("The pool sent {what_it_sent}.");
        Self::Broken(Problem::new(cause, CHECK_PORT))
    }

    pub(super) fn line_too_long() -> Self {
        Self::nonsense(&format!("a line over {} KiB", MAX_LINE_BYTES / 1024))
    }

    pub(super) fn none_credited(count: u32) -> Self {
        let cause =
            format!("The pool sends jobs, but has credited none of the last {count} shares.");
        Self::Refused(Problem::new(cause, TRIES_AGAIN))
    }

    pub(super) fn all_rejected(count: u32, words: &str) -> Self {
        Self::Refused(Problem::new(
            format!("The pool rejected {count} shares in a row, all good on the CPU: {words}."),
            "Check that the coin chosen in Hearth is the one that this port mines.",
        ))
    }
}
