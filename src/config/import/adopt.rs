//! From imported pools to the settings that mine on them.

use super::PoolFlags;
use crate::{
    config::{AddressCheck, Catalog, Coin, PoolEntry, Settings},
    pool::PoolConfig,
    stratum::Dialect,
    work::Problem,
};

impl Settings {
    /// These settings with the coin, pools and wallet of `flags`, and a sentence on what came in.
    pub fn adopting(
        &self,
        flags: &PoolFlags,
        catalog: &Catalog,
    ) -> Result<(Self, String), Problem> {
        let pools = flags.configs()?;
        let first = pools.first().expect("recognised flags name a pool");
        let coin = self.likeliest_coin(flags, first, catalog)?;
        if let Some(problem) = pools
            .iter()
            .find_map(|it| catalog.secret_in(coin, &it.login))
        {
            return Err(problem);
        }
        let mut new = self.clone();
        (new.coin, new.practice) = (coin.ticker.clone(), false);
        new.account_mut().pools = pools.iter().map(|it| entry(it, &first.login)).collect();
        if let Some(proxy) = pools.iter().find_map(|pool| pool.proxy.as_ref()) {
            new.proxy = proxy.authority();
        }
        let advice = if is_placeholder(&first.login) {
            "It names no real wallet, so use your own."
        } else {
            new.take_login(&first.login);
            "Check that the wallet is yours."
        };
        let fallbacks = match pools.len() - 1 {
            0 => String::new(),
            1 => " and a fallback".to_owned(),
            count => format!(" and {count} fallbacks"),
        };
        let place = first.url.authority();
        Ok((
            new,
            format!("Imported {} on {place}{fallbacks}. {advice}", coin.name),
        ))
    }

    /// The one that is named, or else that of the pool's host, or of the address, or the chosen one.
    fn likeliest_coin<'a>(
        &self,
        flags: &PoolFlags,
        pool: &PoolConfig,
        catalog: &'a Catalog,
    ) -> Result<&'a Coin, Problem> {
        let algo = flags.algo(catalog)?;
        let evidence = |coin: &&'a Coin| {
            let mut servers = catalog.presets(coin).flat_map(|preset| &preset.servers);
            (
                catalog.preset_at(coin, &pool.url).is_some(),
                servers.any(|server| server.1.host == pool.url.host),
                catalog.check_address(coin, &pool.login) == AddressCheck::Valid,
                coin.ticker == self.coin,
            )
        };
        let possible =
            (catalog.coins.iter()).filter(|it| algo.is_none_or(|algo| algo == it.algorithm));
        let likeliest = possible.rev().max_by_key(evidence);
        flags.coin(catalog)?.or(likeliest).ok_or_else(|| {
            Problem::new(
                format!(
                    "Hearth lists no coin for {}.",
                    algo.unwrap_or_default().title()
                ),
                "Add yours to coins.ron beside your settings, or mine with hearth-cli.",
            )
        })
    }

    /// As a wallet and a rig name, where that makes the same login.
    fn take_login(&mut self, login: &str) {
        let (mut wallet, rig) = login.split_once('.').unwrap_or((login, ""));
        // Such as %COMPUTERNAME%, which only the script's shell could fill in.
        if !rig.is_empty() && !rig.contains(['%', '$', '!']) {
            let earlier = std::mem::replace(&mut self.rig_name, rig.to_owned());
            if self.checked_rig_name().is_err() || wallet.contains(['@', '/']) {
                (self.rig_name, wallet) = (earlier, login);
            }
        }
        wallet.clone_into(&mut self.account_mut().wallet);
    }
}

fn entry(pool: &PoolConfig, usual_login: &str) -> PoolEntry {
    let scheme = match pool.dialect {
        Some(Dialect::EthProxy) => "stratum1",
        Some(Dialect::EthereumStratum) => "stratum2",
        Some(Dialect::KawPow) | None => "stratum",
    };
    let unless = |is_usual, value: &str| if is_usual { "" } else { value }.to_owned();
    PoolEntry {
        url: pool.url.to_string().replacen("stratum", scheme, 1),
        login: unless(
            pool.login == usual_login || is_placeholder(&pool.login),
            &pool.login,
        ),
        password: unless(pool.password == "x", &pool.password),
        fingerprint: pool.tls_fingerprint,
        no_extranonce_subscribe: !pool.extranonce_subscribe,
    }
}

/// Such as `YOUR_WALLET_ADDRESS.rig`, `<address>` or `%WAL%`.
fn is_placeholder(login: &str) -> bool {
    let wallet = login.split('.').next().unwrap_or(login).to_lowercase();
    let is_telling = |word| matches!(word, "your" | "wallet" | "address" | "yourwallet");
    wallet.starts_with(['<', '[', '{', '%', '$', '!'])
        || wallet.split(['_', '-', ' ']).any(is_telling)
}
