//! Queues that must not grow without end.

use std::collections::VecDeque;

/// Appends `item`, and drops the oldest one if there would be more than `most`.
pub fn push_bounded<T>(items: &mut VecDeque<T>, item: T, most: usize) {
    if items.len() == most {
        items.pop_front();
    }
    items.push_back(item);
}
