//! Conversations with pools, on a virtual clock.
