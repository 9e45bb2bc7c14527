//! The fuzzer's entry point.

use super::{PoolUrl, chain::AlgoChain};
use crate::stratum;

/// Reads `input` as a pool's messages in every dialect, and as a pool's address. It panics if a
/// session or the address parser breaks one of its rules.
pub fn fuzz(input: &[u8]) {
    let algo = ["kawpow", "etchash"][input.len() % 2]
        .parse()
        .expect("a known algorithm");
    stratum::fuzz::converse(input, || Box::new(AlgoChain::new(algo)));

    let text = String::from_utf8_lossy(input);
    for outcome in [text.parse(), PoolUrl::parse_proxy(&text)] {
        match outcome {
            Ok(url) => assert_eq!(url.to_string().parse(), Ok(url)),
            Err(problem) => assert!(!problem.to_string().contains(char::is_control)),
        }
    }
}
