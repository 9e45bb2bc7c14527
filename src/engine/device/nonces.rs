//! Leases nonces to devices, so that none is tried twice: not by two devices, not after a restart,
//! and not when a pool repeats a header.

use crate::{
    bounded::push_bounded,
    work::{NonceRange, NonceSpace},
};
use std::collections::VecDeque;

const SPACES_REMEMBERED: usize = 256;

/// The record of which nonces have been leased (handed to a device), for each recent header and
/// prefix.
#[derive(Default)]
pub struct NonceAllocator(VecDeque<LeasedSpace>);

/// The leases that have been made in one nonce space.
struct LeasedSpace {
    space: NonceSpace,
    /// The number of the first lease. It is random, because some pools give every miner the same
    /// header and no prefix.
    first_lease: u64,
    leased: u64,
}

impl NonceAllocator {
    /// Returns a range of nonces that no device has had, or `None` once the space is used up.
    pub fn lease(&mut self, space: NonceSpace) -> Option<NonceRange> {
        // A space has at least 256 leases, each worth a few batches on the fastest card.
        let free_bits = space.prefix.free_bits();
        let lease_bits = (free_bits - 8).min(36);
        let leases = 1 << (free_bits - lease_bits);

        let known = self.0.iter().rposition(|entry| entry.space == space);
        let mut entry = known
            .and_then(|at| self.0.remove(at))
            .unwrap_or(LeasedSpace {
                space,
                first_lease: fastrand::u64(..leases),
                leased: 0,
            });
        let range = (entry.leased < leases).then(|| {
            let lease = (entry.first_lease + entry.leased) % leases;
            entry.leased += 1;
            NonceRange {
                first: space.prefix.nonce(lease << lease_bits),
                count: 1 << lease_bits,
            }
        });
        push_bounded(&mut self.0, entry, SPACES_REMEMBERED);
        range
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::work::{Hash256, NoncePrefix};

    fn space(header: u8, prefix: &str) -> NonceSpace {
        NonceSpace {
            header: Hash256([header; 32]),
            prefix: NoncePrefix::parse(prefix, 8).unwrap(),
        }
    }

    #[test]
    fn leases_tile_the_space_once_even_between_other_headers() {
        for prefix in ["ffffffff", "0b8e5b", "0001"] {
            let mut allocator = NonceAllocator::default();
            let space = space(0, prefix);
            let mut leases: Vec<_> = std::iter::from_fn(|| {
                allocator.lease(self::space(fastrand::u8(1..), prefix));
                allocator.lease(space)
            })
            .collect();
            leases.sort_by_key(|lease| lease.first);
            let mut next = space.prefix.nonce(0);
            for lease in leases {
                assert_eq!(lease.first, next);
                next = next.wrapping_add(lease.count);
            }
            assert_eq!(next.wrapping_sub(1), space.prefix.nonce(u64::MAX));
        }
    }

    #[test]
    fn a_flood_of_headers_takes_bounded_memory() {
        let mut allocator = NonceAllocator::default();
        for n in 0..2000 {
            assert!(allocator.lease(space(0, &format!("{n:04x}"))).is_some());
        }
        assert_eq!(allocator.0.len(), SPACES_REMEMBERED);
    }
}
