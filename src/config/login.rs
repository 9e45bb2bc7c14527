//! From a wallet and a list of pools to the connections that they mean.

use super::{AddressCheck, Catalog, Coin, LoginRule, PoolEntry, Preset, Settings};
use crate::{
    pool::{PoolConfig, PoolUrl},
    work::{Problem, text},
};

const MAX_RIG_NAME: usize = 20;

/// What to say under the wallet's field.
#[derive(Clone, Debug, PartialEq)]
pub enum WalletAdvice {
    /// Nothing is typed.
    Missing,
    Good(String),
    /// Mining may start all the same.
    Doubtful(String),
    Refused(Problem),
}

impl WalletAdvice {
    /// For `typed` as the login of `preset`, or of a pool that Hearth does not know.
    pub fn new(catalog: &Catalog, coin: &Coin, preset: Option<&Preset>, typed: &str) -> Self {
        let rule = preset.map_or(LoginRule::Any, |preset| preset.login);
        let hint = preset.and_then(|preset| preset.hint.as_deref());
        match (catalog.check_address(coin, typed), rule) {
            (AddressCheck::Empty, _) => Self::Missing,
            (AddressCheck::Secret(problem), _)
            | (AddressCheck::Wrong(problem), LoginRule::Address) => Self::Refused(problem),
            (AddressCheck::Valid, LoginRule::Account) => Self::Doubtful(format!(
                "This pool does not pay to a {} address. {}",
                coin.name,
                hint.unwrap_or("Enter your account with the pool.")
            )),
            (_, LoginRule::Account) => Self::Doubtful(
                "Hearth cannot check an account. Compare it with the pool's own page.".to_owned(),
            ),
            (AddressCheck::Valid, _) => Self::Good(format!("A valid {} address.", coin.name)),
            (AddressCheck::Unchecked(why), _) => Self::Doubtful(why),
            (AddressCheck::Wrong(problem), LoginRule::Any) => Self::Doubtful(format!(
                "{} {}",
                problem.cause,
                hint.unwrap_or("Go on only if the pool takes it as a user name.")
            )),
        }
    }
}

impl PoolEntry {
    /// Where the address leads, if it can be read.
    pub fn place(&self) -> Option<PoolUrl> {
        self.url.parse().ok()
    }

    /// A login in the entry or inside its address, which is sent in place of the wallet.
    pub fn own_login(&self) -> Option<String> {
        match text::unquote(&self.login) {
            "" => Some(PoolConfig::parse(&self.url, "", "").ok()?.login),
            login => Some(login.to_owned()),
        }
    }

    pub fn preset<'a>(&self, catalog: &'a Catalog, coin: &'a Coin) -> Option<&'a Preset> {
        catalog.preset_at(coin, &self.place()?)
    }
}

impl Settings {
    /// The chosen coin's pools, in order. None for practice.
    pub fn pools(&self, catalog: &Catalog) -> Result<Vec<PoolConfig>, Problem> {
        let coin = catalog.coin(&self.coin)?;
        if self.is_practice() {
            return Ok(Vec::new());
        }
        let entries = self.account().pools.iter();
        entries.map(|it| self.pool(catalog, coin, it)).collect()
    }

    fn pool(
        &self,
        catalog: &Catalog,
        coin: &Coin,
        entry: &PoolEntry,
    ) -> Result<PoolConfig, Problem> {
        if text::unquote(&entry.url).is_empty() {
            return Err(Problem::new(
                "A pool or fallback has no address yet.",
                "Copy it from the pool's own page.",
            ));
        }
        entry.url.parse::<PoolUrl>()?;
        let preset = entry.preset(catalog, coin);
        let login = match entry.own_login() {
            Some(login) => login,
            None => self.wallet_login(catalog, coin, preset)?,
        };
        let mut config = PoolConfig::parse(&entry.url, &login, &entry.password)?;
        if let Some(problem) = catalog.secret_in(coin, &config.login) {
            return Err(problem);
        }
        config.dialect = config.dialect.or(preset.and_then(|it| it.dialect));
        config.tls_fingerprint = entry.fingerprint;
        config.url.tls |= entry.fingerprint.is_some();
        config.extranonce_subscribe = !entry.no_extranonce_subscribe;
        config.proxy = self.checked_proxy()?;
        Ok(config)
    }

    fn wallet_login(
        &self,
        catalog: &Catalog,
        coin: &Coin,
        preset: Option<&Preset>,
    ) -> Result<String, Problem> {
        let wallet = text::unquote(&self.account().wallet);
        match WalletAdvice::new(catalog, coin, preset, wallet) {
            WalletAdvice::Missing => Err(Problem::new(
                "The pool needs to know whom to pay.",
                "Paste your wallet address, or choose Practice.",
            )),
            WalletAdvice::Refused(problem) => Err(problem),
            WalletAdvice::Good(_) | WalletAdvice::Doubtful(_) => {
                let rig = self.checked_rig_name()?;
                Ok(if rig.is_empty() || wallet.contains(['.', '/']) {
                    wallet.to_owned()
                } else {
                    format!("{wallet}.{rig}")
                })
            }
        }
    }

    pub fn checked_rig_name(&self) -> Result<&str, Problem> {
        let name = text::unquote(&self.rig_name);
        let plain = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
        if name.len() <= MAX_RIG_NAME && name.chars().all(plain) {
            return Ok(name);
        }
        Err(Problem::new(
            "Pools do not take this rig name.",
            format!("Use up to {MAX_RIG_NAME} letters and digits, with no spaces."),
        ))
    }

    pub fn checked_proxy(&self) -> Result<Option<PoolUrl>, Problem> {
        match text::unquote(&self.proxy) {
            "" => Ok(None),
            proxy => PoolUrl::parse_proxy(proxy).map(Some),
        }
    }

    /// Every wallet, login and password, for striking out of a log.
    pub fn secrets(&self) -> Vec<String> {
        let mut secrets = Vec::new();
        for account in self.accounts.values() {
            secrets.push(account.wallet.clone());
            for pool in &account.pools {
                secrets.extend([pool.login.clone(), pool.password.clone()]);
                if let Ok(inside) = PoolConfig::parse(&pool.url, "", "") {
                    secrets.extend([inside.login, inside.password]);
                }
            }
        }
        secrets
    }
}
