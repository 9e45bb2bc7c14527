//! Prepares an import for the user's decision: which wallets it would change, and the settings that
//! keep the saved wallets.

use crate::{
    config::{Account, Catalog, Login, PoolEntry, Settings},
    text::Message,
};

/// Settings that came from a file or a paste. Nothing of them is saved until the user has chosen.
#[derive(Clone)]
pub struct Import {
    /// The settings with everything that was imported.
    pub whole: Settings,
    /// The same settings, changed so that they pay nobody who was not paid before.
    pub keeping_wallets: Settings,
    /// The wallets that the import would replace. The user must be asked unless this is empty.
    pub changes: Vec<WalletChange>,
    /// Sentences that say what was imported.
    pub summary: Message,
    /// Whether something was left out, which the summary names.
    pub is_partial: bool,
}

/// A saved wallet, and the one that would be paid in its place. Each is a coin's name and a wallet.
#[derive(Clone, Debug, PartialEq)]
pub struct WalletChange {
    pub saved: (String, String),
    pub new: (String, String),
}

impl Import {
    /// Compares `imported` with `saved`, and carries over any coin or wallet that `imported` lacks.
    pub fn new(
        saved: &Settings,
        mut imported: Settings,
        catalog: &Catalog,
        summary: Message,
    ) -> Self {
        for (ticker, old) in &saved.accounts {
            let new = imported
                .accounts
                .entry(ticker.clone())
                .or_insert_with(|| old.clone());
            if Login::parse(&new.wallet, catalog).account.is_empty() {
                new.wallet.clone_from(&old.wallet);
            }
        }
        let name = |ticker: &str| {
            catalog
                .coin(ticker)
                .map_or(ticker, |it| &it.name)
                .to_owned()
        };
        let (mut keeping_wallets, mut changes) = (imported.clone(), Vec::new());
        for (ticker, kept) in &mut keeping_wallets.accounts {
            let old = saved.accounts.get(ticker).cloned().unwrap_or_default();
            let (before, after) = (payees(&old, catalog), payees(kept, catalog));
            let replaces_wallet = !old.wallet.is_empty() && before.first() != after.first();
            let is_new = |(at, payee): &(usize, &String)| {
                !before.contains(payee) || *at == 0 && replaces_wallet
            };
            // A change of coin also counts, since the old coin's wallet would no longer be paid.
            let (old_coin, old_payee) = match before.first() {
                Some(payee) => (ticker, payee.clone()),
                None if *ticker != imported.coin => continue,
                None => match payees(saved.account(), catalog).first() {
                    Some(payee) => (&saved.coin, payee.clone()),
                    None => continue,
                },
            };
            let asked = changes.len();
            changes.extend(after.iter().enumerate().filter(is_new).map(|(_, payee)| {
                WalletChange {
                    saved: (name(old_coin), old_payee.clone()),
                    new: (name(ticker), payee.clone()),
                }
            }));
            if changes.len() > asked {
                keep_payees(kept, &old, catalog);
                keeping_wallets.rig_name.clone_from(&saved.rig_name);
                if before.is_empty() {
                    (keeping_wallets.coin, keeping_wallets.practice) =
                        (saved.coin.clone(), saved.practice);
                }
            }
        }
        Self {
            whole: imported,
            keeping_wallets,
            changes,
            summary,
            is_partial: false,
        }
    }
}

fn payee(login: &str, catalog: &Catalog) -> String {
    let login = Login::parse(login, catalog);
    Login {
        suffix: String::new(),
        ..login
    }
    .to_string()
}

/// Returns everybody whom the account's pools pay, with the wallet first.
fn payees(account: &Account, catalog: &Catalog) -> Vec<String> {
    let logins = account.pools.iter().filter_map(PoolEntry::own_login);
    let mut payees = Vec::new();
    for login in [account.wallet.clone()].into_iter().chain(logins) {
        let payee = payee(&login, catalog);
        if !payee.is_empty() && !payees.contains(&payee) {
            payees.push(payee);
        }
    }
    payees
}

/// Keeps the new pools of `account`, but makes them pay those whom `old` paid.
fn keep_payees(account: &mut Account, old: &Account, catalog: &Catalog) {
    let known = payees(old, catalog);
    let wallet = match (old.wallet.is_empty(), known.first()) {
        // An address works at any pool, but an account name only at its own.
        (true, Some(own_login)) if catalog.is_address(own_login) => own_login,
        _ => &old.wallet,
    };
    for pool in &mut account.pools {
        let login = pool.own_login().unwrap_or(account.wallet.clone());
        if !known.contains(&payee(&login, catalog)) {
            pool.remove_login();
            pool.restore_login(old);
        }
    }
    account.wallet.clone_from(wallet);
}
