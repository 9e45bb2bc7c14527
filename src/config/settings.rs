//! Everything that the user chooses.

use super::{Catalog, Rules, file};
use crate::{
    compute::{Goal, Mode},
    opencl::DeviceKey,
    pool::Fingerprint,
    text::{Problem, problem},
};
use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::Value;
use std::{collections::BTreeMap, fmt, path::Path};

/// Raised whenever a field is added or changes its meaning, so that an older Hearth leaves the file
/// alone.
const VERSION: u32 = 1;

pub const REMOVED: &str = "(removed)";

/// Wallets and pools are kept as they were typed, right or wrong, and checked when they are used.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub(super) version: u32,
    /// A ticker of the catalog.
    pub coin: String,
    /// Use the practice pool although the coin has pools.
    pub practice: bool,
    /// By ticker.
    #[serde(deserialize_with = "read_accounts")]
    pub accounts: BTreeMap<String, Account>,
    pub rig_name: String,
    /// A SOCKS5 server as `host:port`, or nothing.
    pub proxy: String,
    /// `None` leaves the choice to Hearth.
    pub devices: Option<Vec<DeviceKey>>,
    pub mode: Mode,
    pub goal: Goal,
    pub rules: Rules,
    /// Press Start whenever the window opens.
    pub mine_at_launch: bool,
    /// The price of a kilowatt-hour.
    pub tariff: Option<f64>,
    /// What is written beside money. Nothing is ever converted.
    pub currency: String,
    pub theme: Theme,
    /// Where statistics are served on the loopback address.
    pub api_port: Option<u16>,
    /// The user has been told that a closed window goes to the tray.
    pub tray_explained: bool,
}

/// What is particular to one coin.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Account {
    pub wallet: String,
    /// The pool, then its fallbacks.
    pub pools: Vec<PoolEntry>,
    /// Of one coin, in the tariff's currency.
    pub price: Option<f64>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PoolEntry {
    pub url: String,
    /// Sent as it stands, in place of the wallet and the rig's name.
    pub login: String,
    pub password: String,
    /// Implies TLS.
    pub fingerprint: Option<Fingerprint>,
    /// For a pool that hangs up on `mining.extranonce.subscribe`.
    pub no_extranonce_subscribe: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            coin: "RVN".to_owned(),
            practice: false,
            accounts: BTreeMap::new(),
            rig_name: "hearth".to_owned(),
            proxy: String::new(),
            devices: None,
            mode: Mode::Balanced,
            goal: Goal::Speed,
            rules: Rules::default(),
            mine_at_launch: false,
            tariff: None,
            currency: "$".to_owned(),
            theme: Theme::default(),
            api_port: None,
            tray_explained: false,
        }
    }
}

/// A map would let a second account for a coin replace the first, and the next save erase it.
fn read_accounts<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<BTreeMap<String, Account>, D::Error> {
    struct Accounts;

    impl<'de> de::Visitor<'de> for Accounts {
        type Value = BTreeMap<String, Account>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("accounts by ticker, in braces")
        }

        fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            let mut accounts = BTreeMap::new();
            while let Some(typed) = map.next_key::<String>()? {
                let ticker = super::coins::ticker(&typed);
                if accounts.contains_key(&ticker) {
                    return Err(de::Error::custom(format!(
                        "there are two accounts for {ticker}"
                    )));
                }
                accounts.insert(ticker, map.next_value()?);
            }
            Ok(accounts)
        }
    }

    deserializer.deserialize_map(Accounts)
}

impl Settings {
    /// These settings, with each value that differs between `from` and `to` as it is in `to`.
    pub fn with_changes(&self, from: &Self, to: &Self) -> Self {
        fn merge(own: &Value, from: &Value, to: &Value) -> Value {
            match (own, to) {
                _ if from == to => own.clone(),
                (Value::Object(ours), Value::Object(theirs)) => (ours.keys().chain(theirs.keys()))
                    .map(|key| (key.clone(), merge(&own[key], &from[key], &to[key])))
                    // A null is an account that one side lacks, or an option at its default.
                    .filter(|(_, value)| !value.is_null())
                    .collect(),
                _ => to.clone(),
            }
        }
        let [own, from, changed] = [self, from, to].map(|it| serde_json::json!(it));
        serde_json::from_value(merge(&own, &from, &changed)).unwrap_or_else(|_| to.clone())
    }

    /// Replaces coins' names by their tickers, unless that would merge two accounts.
    pub fn with_tickers(mut self, catalog: &Catalog) -> Self {
        let ticker = |name: &String| catalog.coin(name).map_or(name, |coin| &coin.ticker).clone();
        self.coin = ticker(&self.coin);
        for name in self.accounts.keys().cloned().collect::<Vec<_>>() {
            if !self.accounts.contains_key(&ticker(&name))
                && let Some(account) = self.accounts.remove(&name)
            {
                self.accounts.insert(ticker(&name), account);
            }
        }
        self
    }

    pub fn read(path: &Path) -> Result<Self, Problem> {
        #[derive(Deserialize)]
        #[serde(rename = "Settings")]
        struct Header {
            version: u32,
        }

        let source = file::read_text(path)?;
        let Header { version } = file::from_ron(path, &source)?;
        if version > VERSION {
            return Err(problem!(
                settings_too_new,
                path,
                version,
                other_version = VERSION
            ));
        }
        let mut settings: Self = file::from_ron(path, &source)?;
        settings.version = VERSION;
        settings.coin = super::coins::ticker(&settings.coin);
        let prices = settings.accounts.values().map(|it| it.price);
        if let Some(price) = (prices.chain([settings.tariff]).flatten())
            .find(|it| !(0.0..f64::INFINITY).contains(it))
        {
            return Err(problem!(price_negative, path, price));
        }
        Ok(settings)
    }

    pub fn write(&self, path: &Path) -> Result<(), Problem> {
        file::write_private(path, self.to_ron().as_bytes())
    }

    pub fn to_ron(&self) -> String {
        file::to_ron(self)
    }

    /// That of the chosen coin.
    pub fn account(&self) -> &Account {
        static NONE: Account = Account {
            wallet: String::new(),
            pools: Vec::new(),
            price: None,
        };
        self.accounts.get(&self.coin).unwrap_or(&NONE)
    }

    pub fn account_mut(&mut self) -> &mut Account {
        self.accounts.entry(self.coin.clone()).or_default()
    }

    /// Whether Start leads to the practice pool.
    pub fn is_practice(&self) -> bool {
        self.practice || self.account().pools.is_empty()
    }

    /// A copy that can be shown to anyone.
    pub fn without_secrets(&self) -> Self {
        let remove = |secret: &mut String| {
            if !secret.is_empty() {
                REMOVED.clone_into(secret);
            }
        };
        let mut copy = self.clone();
        // What is not a host and port, or a rig's name, may be a password or a wallet.
        if self.checked_proxy().is_err() {
            remove(&mut copy.proxy);
        }
        if super::check_rig_name(&self.rig_name).is_err() {
            remove(&mut copy.rig_name);
        }
        for account in copy.accounts.values_mut() {
            remove(&mut account.wallet);
            for pool in &mut account.pools {
                remove(&mut pool.login);
                remove(&mut pool.password);
                // An address can hold a login and a password too.
                match pool.place() {
                    Some(place) => pool.url = place.to_string(),
                    None => remove(&mut pool.url),
                }
            }
        }
        copy
    }
}
