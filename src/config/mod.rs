//! The user's settings, the coins and pools that they can choose from, and checks on both.

mod address;
mod coins;
mod earnings;
mod file;
mod import;
mod login;
mod outlook;
mod rules;
mod settings;
mod store;
#[cfg(test)]
mod tests;

use address::{AddressCheck, AddressFormat};
pub use coins::{Catalog, Coin, LoginRule, Preset, Server};
pub use earnings::Earnings;
pub use file::{read_text, write_atomically};
pub use import::{PoolFlags, XmrigConfig};
pub use login::WalletAdvice;
pub use outlook::Outlook;
pub use rules::{Rules, Schedule, Span, TemperatureGuard};
pub use settings::{PoolEntry, REMOVED, Settings, Theme};
pub use store::Store;
