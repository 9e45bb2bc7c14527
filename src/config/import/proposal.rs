//! An import as the user is asked about it: what it would change, and what keeps the saved wallets.

use crate::{
    config::{Account, Catalog, Login, PoolEntry, Settings},
    text::Message,
};

/// Settings that came from elsewhere. Nothing of it is saved until the user has chosen.
#[derive(Clone)]
pub struct Import {
    /// The settings with everything that was imported.
    pub whole: Settings,
    /// The same, but paying nobody who was not paid before.
    pub keeping_wallets: Settings,
    /// The user must be asked unless this is empty.
    pub changes: Vec<WalletChange>,
    /// Sentences on what came in.
    pub summary: Message,
    /// Something was left out, which the summary names.
    pub is_partial: bool,
}

/// A saved wallet, and who would be paid in its place. Each has the name of its coin first.
#[derive(Clone, Debug, PartialEq)]
pub struct WalletChange {
    pub saved: (String, String),
    pub new: (String, String),
}

impl Import {
    /// A coin or wallet that `imported` lacks is carried over from `saved`.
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
            // A change of coin takes the pay from the old coin's wallet just the same.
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

/// Everybody whom the account's pools pay, with the wallet first.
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
        // An address is good at any pool, and an account only at its own.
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
