//! A failure, as the user is told of it.

use super::{Argument, Describe, Message};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A failure as the user is told of it: what went wrong, and what to do about it. Each part is one
/// or more whole sentences.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Problem {
    pub cause: Message,
    pub remedy: Message,
}

impl Problem {
    pub fn new(cause: Message, remedy: Message) -> Self {
        Self { cause, remedy }
    }

    /// Makes the problem of a catalog entry. Use [`problem!`](super::problem), which checks the
    /// names.
    pub(super) fn listed(id: &str, arguments: Vec<(&str, Argument)>) -> Self {
        Self {
            remedy: Message::listed(&format!("{id}.remedy"), arguments.clone()),
            cause: Message::listed(id, arguments),
        }
    }

    /// Puts a sentence before the cause, which says where the problem lies.
    pub fn within(self, place: Message) -> Self {
        Self::new(place.then(self.cause), self.remedy)
    }

    /// Puts a sentence after the cause.
    pub fn with_detail(self, detail: impl Into<Option<Message>>) -> Self {
        Self::new(self.cause.then(detail), self.remedy)
    }

    /// Puts a sentence after the remedy.
    pub fn with_advice(self, advice: impl Into<Option<Message>>) -> Self {
        Self::new(self.cause, self.remedy.then(advice))
    }
}

impl Describe for Problem {
    fn message(&self) -> Message {
        self.cause.clone().then(self.remedy.clone())
    }
}

/// Writes the problem in English, for logs and terminals.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for Problem {}
