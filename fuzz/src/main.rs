//! Feeds arbitrary bytes to the Stratum sessions, as a pool's words, and to the address parser.

#![no_main]
#![allow(
    dead_code,
    unused_imports,
    reason = "only the parsers of these modules are run"
)]

#[path = "../../src/stratum/mod.rs"]
mod stratum;
#[path = "../../src/pool/url.rs"]
mod url;
#[path = "../../src/work/mod.rs"]
mod work;

use stratum::{Chain, Placement};
use url::PoolUrl;
use work::Hash256;

/// Takes any height that a block header can hold.
struct AnyChain;

impl Chain for AnyChain {
    fn place(&mut self, height: Option<u64>, seed: Option<Hash256>) -> Result<Placement, String> {
        let height = u32::try_from(height.unwrap_or(0)).map_err(|error| error.to_string())?;
        Ok(Placement {
            height: height.into(),
            seed_agrees: seed.is_some(),
        })
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    stratum::fuzz::converse(input, || Box::new(AnyChain));

    let text = String::from_utf8_lossy(input);
    for outcome in [text.parse(), PoolUrl::parse_proxy(&text)] {
        match outcome {
            Ok(url) => assert_eq!(url.to_string().parse(), Ok(url)),
            Err(problem) => assert!(!problem.to_string().contains(char::is_control)),
        }
    }
});
