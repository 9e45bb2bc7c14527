//! The tests of the coins, the settings and the wallet rule.

mod coins;
mod settings;
mod wallets;
