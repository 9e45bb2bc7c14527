//! Turns the user's choices into the plan that Start sends, and decides when that may be practice.

use super::model::Model;
use crate::{
    algo::Algo,
    config::{Coin, FitForecast, PoolEntry},
    engine::{Command, Plan, Source},
    opencl::{Device, DeviceKey, Selection},
    pool::{Fingerprint, PoolUrl, PracticeOptions},
    text::{Problem, msg, problem},
};

/// A change of coin, wallet or pools that the running plan does not have yet.
pub enum Unapplied {
    /// The new choices are complete and can be applied.
    Ready(Source),
    /// Something in the new choices is missing or wrong.
    Incomplete(Problem),
}

impl Model {
    /// Switches to `coin`. A user who was mining for pay is asked for that coin's wallet, and is
    /// not moved to practice.
    pub fn choose_coin(&mut self, coin: &Coin) {
        let was_paid = !self.is_practice();
        (self.settings.coin, self.overrides.work) = (coin.ticker.clone(), None);
        self.wallet_draft = None;
        if was_paid {
            self.settings.practice = false;
            if self.settings.account().pools.is_empty() {
                let preset = self.catalog.presets(coin).next();
                self.settings.account_mut().pools =
                    vec![preset.map(PoolEntry::of_preset).unwrap_or_default()];
            }
        }
    }

    /// Returns the chosen devices that are present.
    pub fn devices(&self) -> Vec<Device> {
        self.checked_devices().unwrap_or_default()
    }

    /// Returns the chosen devices that no driver lists.
    pub fn missing_devices(&self) -> Vec<DeviceKey> {
        let (Some(Ok(inventory)), None) = (&self.snapshot.inventory, &self.overrides.devices)
        else {
            return Vec::new();
        };
        let chosen = self.settings.devices.iter().flatten();
        chosen
            .filter(|key| inventory.by_key(key).is_none())
            .cloned()
            .collect()
    }

    fn checked_devices(&self) -> Result<Vec<Device>, Problem> {
        let looking = || problem!(still_looking_for_cards);
        let inventory = self.snapshot.inventory.clone().ok_or_else(looking)??;
        let chosen = match (&self.overrides.devices, &self.settings.devices) {
            (Some(selection), _) => inventory.choose(selection)?,
            (None, Some(keys)) => (inventory.devices())
                .filter(|it| keys.iter().any(|key| inventory.by_key(key) == Some(it)))
                .collect(),
            (None, None) => inventory.choose(&Selection::default())?,
        };
        if chosen.is_empty() {
            let missing = self
                .missing_devices()
                .first()
                .map(|key| msg!(device_missing, key));
            return Err(Problem::new(
                missing.unwrap_or(msg!(no_device_chosen)),
                msg!(pick_graphics_card_below),
            ));
        }
        Ok(chosen.into_iter().cloned().collect())
    }

    /// Adds a device to the chosen ones, or removes it. A missing card stays chosen, unless a card
    /// of the same name is chosen now, which means that it has moved to another slot.
    pub fn choose_device(&mut self, key: &DeviceKey, chosen: bool) {
        let is_moved = |old: &&DeviceKey| chosen && old.name_and_slot().0 == key.name_and_slot().0;
        let moved = self.missing_devices().iter().find(is_moved).cloned();
        let mut keys = self.chosen_keys();
        keys.retain(|it| it != key && Some(it) != moved.as_ref());
        keys.extend(chosen.then(|| key.clone()));
        (self.settings.devices, self.overrides.devices) = (Some(keys), None);
        if let Some(old) = moved.filter(|_| self.snapshot.status.is_active()) {
            self.send(Command::StopDevice(old));
        }
    }

    pub fn forecast(&self, coin: &Coin, device: &Device) -> FitForecast {
        coin.forecast(device, &self.overrides.driver, self.today)
    }

    /// Returns the coin's estimated height today, or else a typical height for its algorithm.
    pub fn height_of(&self, coin: &Coin) -> u64 {
        (coin.height_on(self.today)).unwrap_or(coin.algorithm.typical_height())
    }

    pub fn is_practice(&self) -> bool {
        match &self.overrides.work {
            Some((_, source)) => matches!(source, Source::Practice(_)),
            None => self.settings.is_practice(),
        }
    }

    /// Returns the plan that Start would send, or the reason why Start cannot be pressed.
    pub fn plan(&self) -> Result<Plan, Problem> {
        let (algo, source) = self.work(&self.checked_devices()?)?;
        if self.wallet_draft.is_some() {
            return Err(problem!(two_wallets));
        }
        let coin = self.catalog.coin(&self.settings.coin).ok().cloned();
        Ok(Plan {
            algo,
            coin: coin.filter(|_| self.overrides.work.is_none()),
            source,
            devices: self.chosen_keys(),
        })
    }

    /// Returns the chosen devices' keys, with the missing ones so that the engine reports them.
    fn chosen_keys(&self) -> Vec<DeviceKey> {
        let present = self.devices().into_iter().map(|device| device.key);
        present.chain(self.missing_devices()).collect()
    }

    fn work(&self, devices: &[Device]) -> Result<(Algo, Source), Problem> {
        let (algo, mut source) = match &self.overrides.work {
            Some(work) => work.clone(),
            None => self.saved_work(devices)?,
        };
        // A user who has saved a proxy does not expect a pool on the command line to bypass it.
        if let Source::Pools(pools, _) = &mut source {
            for pool in pools.iter_mut().filter(|pool| pool.config.proxy.is_none()) {
                pool.config.proxy = self.settings.checked_proxy()?;
            }
        }
        Ok((algo, source))
    }

    fn saved_work(&self, devices: &[Device]) -> Result<(Algo, Source), Problem> {
        let coin = self.catalog.coin(&self.settings.coin)?;
        // A pool that Hearth does not know may serve another chain, with a smaller DAG.
        let first = self.settings.account().pools.first();
        let size_is_known = self.settings.is_practice()
            || first.is_some_and(|pool| pool.preset(&self.catalog, coin).is_some());
        let too_small = |device| matches!(self.forecast(coin, device), FitForecast::TooSmall(_));
        if size_is_known && !devices.is_empty() && devices.iter().all(too_small) {
            return Err(problem!(does_not_fit_card, coin = coin.name));
        }
        let pools = self.settings.pools(&self.catalog)?;
        let source = if pools.is_empty() {
            Source::Practice(PracticeOptions {
                height: self.height_of(coin),
                ..PracticeOptions::new(coin.algorithm)
            })
        } else {
            Source::Pools(pools, self.overrides.client.clone())
        };
        Ok((coin.algorithm, source))
    }

    /// Starts what the Start button names, which may be practice. Returns whether it could.
    pub fn start(&mut self) -> bool {
        let plan = self.plan().inspect_err(|problem| self.report(problem));
        let Ok(plan) = plan else { return false };
        self.note_start(plan.clone());
        self.send(Command::Start(vec![plan]));
        true
    }

    /// Records that `plan` has been sent to the engine.
    pub fn note_start(&mut self, plan: Plan) {
        self.started = Some(plan);
        // A notice with Undo stays, so that a change of wallet can be undone after mining starts.
        self.notice.take_if(|notice| notice.undo.is_none());
        self.is_changing_payee = false;
    }

    /// Starts mining, but never practice. Returns whether it could.
    pub fn start_paid(&mut self) -> bool {
        if self.is_practice() {
            self.report(&problem!(not_started_without_pool));
            return false;
        }
        self.start()
    }

    /// Starts for `--start`, with practice only if the user asked for it. Returns whether it could.
    pub fn start_as_asked(&mut self) -> bool {
        let names_practice = match self.overrides.work {
            Some(_) => self.overrides.names_practice,
            None => self.settings.practice,
        };
        if names_practice {
            self.start()
        } else {
            self.start_paid()
        }
    }

    /// Compares the chosen coin, wallet and pools with those being mined. Returns `None` if they
    /// are the same, or if nothing is being mined.
    pub fn unapplied(&self) -> Option<Unapplied> {
        let started = (self.started.as_ref()).filter(|_| self.snapshot.status.is_active())?;
        let (algo, source) = match self.work(&self.devices()) {
            Ok(work) => work,
            Err(problem) => return Some(Unapplied::Incomplete(problem)),
        };
        let is_same = match (&started.source, &source) {
            (Source::Pools(old, _), Source::Pools(new, _)) => old == new,
            (Source::Practice(old), Source::Practice(new)) => {
                let chosen = |coin: &Coin| coin.ticker == self.settings.coin;
                old == new || started.coin.as_ref().is_some_and(chosen)
            }
            (_, Source::Practice(_)) => {
                return Some(Unapplied::Incomplete(problem!(no_pool_chosen_now)));
            }
            _ => false,
        };
        (!is_same || started.algo != algo).then_some(Unapplied::Ready(source))
    }

    /// Trusts this certificate for the running plan's pool at `url`, and connects again.
    pub fn pin(&mut self, url: &PoolUrl, fingerprint: Fingerprint) {
        let was_current = self.unapplied().is_none();
        let Some(started) = &mut self.started else {
            return;
        };
        let overridden = self.overrides.work.as_mut().map(|(_, source)| source);
        for source in [Some(&mut started.source), overridden]
            .into_iter()
            .flatten()
        {
            if let Source::Pools(pools, _) = source {
                for pool in pools.iter_mut().filter(|pool| pool.config.url == *url) {
                    pool.config.tls_fingerprint = Some(fingerprint);
                }
            }
        }
        if let Some(coin) = &started.coin {
            self.settings.pin(&self.catalog, coin, url, fingerprint);
        }
        let mut plan = started.clone();
        if !(was_current && self.start_paid()) {
            // Devices may have been switched on or off since the start.
            plan.devices = self.chosen_keys();
            self.send(Command::Start(vec![plan]));
        }
    }
}
