//! Feeds arbitrary bytes to everything that reads a pool's words or a pool's address.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| hearth::fuzz(input));
