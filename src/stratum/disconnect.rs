//! Why a connection to a pool is over.

use crate::text::{Message, Problem, msg, problem};
use std::time::Duration;

/// The reason why a session has ended, which decides what is tried next.
#[derive(Clone, Debug, PartialEq)]
pub enum DisconnectReason {
    /// The pool did not understand the first request, or did not answer it. Another dialect may
    /// work.
    NotUnderstood(Problem),
    /// The pool refuses this miner's login or credits none of its shares. Asking again soon can
    /// earn a ban.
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

/// The constructors add the remedy that suits each reason. Their `cause` is a whole sentence.
impl DisconnectReason {
    pub(super) fn no_handshake(cause: Message) -> Self {
        Self::NotUnderstood(problem!(pool_never_greeted, cause))
    }

    pub(super) fn greeting_refused(words: &str) -> Self {
        Self::NotUnderstood(Problem::new(
            msg!(pool_refused_greeting, words),
            check_port(),
        ))
    }

    pub(super) fn web_server() -> Self {
        Self::Broken(problem!(pool_is_a_website))
    }

    pub(super) fn login_refused(cause: Message) -> Self {
        Self::Refused(Problem::new(cause, msg!(check_wallet_and_password)))
    }

    pub(super) fn stalled(cause: Message) -> Self {
        Self::Stalled(Problem::new(cause, tries_again()))
    }

    pub(super) fn interrupted(cause: Message) -> Self {
        Self::Broken(Problem::new(cause, tries_again()))
    }

    pub(super) fn foreign_job(cause: Message) -> Self {
        Self::ForeignJobs(Problem::new(cause, check_port()))
    }

    pub(super) fn protocol_error(cause: Message) -> Self {
        Self::Broken(Problem::new(cause, check_port()))
    }

    pub(super) fn line_too_long() -> Self {
        Self::protocol_error(msg!(
            pool_line_too_long,
            limit = super::rpc::MAX_LINE_BYTES / 1024
        ))
    }

    pub(super) fn none_credited(count: u32) -> Self {
        Self::Refused(Problem::new(
            msg!(pool_credits_nothing, count),
            tries_again(),
        ))
    }

    pub(super) fn all_rejected(count: u32, words: &str) -> Self {
        Self::Refused(problem!(pool_rejected_in_a_row, count, words))
    }

    /// Adds the pool's last complaint, which is the likeliest reason for the end.
    pub(super) fn after(mut self, last_error: Option<&str>) -> Self {
        if let (
            Self::NotUnderstood(it) | Self::Refused(it) | Self::Stalled(it) | Self::Broken(it),
            Some(words),
        ) = (&mut self, last_error)
        {
            *it = it.clone().with_detail(msg!(pool_last_said, words));
        }
        self
    }
}

fn check_port() -> Message {
    msg!(check_address_and_port)
}

fn tries_again() -> Message {
    msg!(tries_again_by_itself)
}
