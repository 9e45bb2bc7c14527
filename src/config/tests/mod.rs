mod coins;
mod settings;
mod wallets;
