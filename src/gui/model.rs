//! What every page reads, and the things that a page can ask for.

use super::{files::Files, widgets::Tone};
use crate::{
    algo::Algo,
    cl::{Device, DeviceKey, Selection},
    compute::{DriverOptions, Goal, Mode},
    config::{Catalog, Coin, Outlook, Rules, Settings, Store},
    engine::{Command, Plan, Snapshot, Source},
    os::Paths,
    pool::{ClientOptions, Fingerprint, PoolUrl, PracticeOptions},
    work::Problem,
};
use chrono::{Local, NaiveDate};
use std::sync::Arc;

/// What the command line chose. It outranks the settings until the user chooses otherwise, and is
/// never saved.
#[derive(Clone, Default)]
pub struct Overrides {
    pub work: Option<(Algo, Source)>,
    pub devices: Option<Selection>,
    pub mode: Option<Mode>,
    pub goal: Option<Goal>,
    pub driver: DriverOptions,
    pub client: ClientOptions,
}

/// A plan that was sent to the engine.
pub struct Started {
    pub plan: Plan,
    /// `None` if the command line named only an algorithm.
    pub coin: Option<Coin>,
}

pub struct Model {
    pub snapshot: Arc<Snapshot>,
    pub paths: Paths,
    pub settings: Settings,
    pub store: Store,
    pub catalog: Arc<Catalog>,
    pub catalog_problem: Option<Problem>,
    pub overrides: Overrides,
    pub started: Option<Started>,
    pub files: Files,
    pub today: NaiveDate,
    /// How the user's last request went. It stays until it is dismissed.
    pub notice: Option<(Tone, String)>,
    outbox: Vec<Command>,
    /// What the engine was last told.
    told: Option<(Mode, Goal, Rules)>,
}

impl Model {
    pub fn open(paths: Paths, overrides: Overrides, files: Files) -> Self {
        let store = Store::open(&paths);
        let (catalog, catalog_problem) = Catalog::load(&paths);
        Self {
            snapshot: Arc::default(),
            settings: store.saved().cloned().unwrap_or_default(),
            store,
            catalog: Arc::new(catalog),
            catalog_problem,
            paths,
            overrides,
            started: None,
            files,
            today: Local::now().date_naive(),
            notice: None,
            outbox: Vec::new(),
            told: None,
        }
    }

    /// Reads the settings and the user's coins again.
    pub fn reload(&mut self) {
        if self.store.saved().is_err() {
            self.store = Store::open(&self.paths);
            if let Ok(saved) = self.store.saved() {
                self.settings = saved.clone();
            }
        }
        let (catalog, problem) = Catalog::load(&self.paths);
        (self.catalog, self.catalog_problem) = (Arc::new(catalog), problem);
    }

    /// A file that could not be read is left alone: every page says so already.
    pub fn save(&mut self) {
        if self.store.saved().is_ok()
            && let Err(problem) = self.store.save(&self.settings)
        {
            self.report(&problem);
        }
    }

    pub fn tell(&mut self, tone: Tone, text: impl Into<String>) {
        self.notice = Some((tone, text.into()));
    }

    pub fn report(&mut self, problem: &Problem) {
        self.tell(Tone::Error, problem.to_string());
    }

    pub fn send(&mut self, command: Command) {
        self.outbox.push(command);
    }

    /// What the engine has yet to hear: changed settings first, then requests.
    pub fn take_commands(&mut self) -> Vec<Command> {
        let (mode, goal, rules) = (self.mode(), self.goal(), self.settings.rules.clone());
        let told = self.told.replace((mode, goal, rules.clone()));
        let changes = [
            (told.as_ref().map(|it| it.0) != Some(mode)).then_some(Command::SetMode(mode)),
            (told.as_ref().map(|it| it.1) != Some(goal)).then_some(Command::SetGoal(goal)),
            (told.map(|it| it.2).as_ref() != Some(&rules)).then_some(Command::SetRules(rules)),
        ];
        changes
            .into_iter()
            .flatten()
            .chain(self.outbox.drain(..))
            .collect()
    }

    pub fn mode(&self) -> Mode {
        self.overrides.mode.unwrap_or(self.settings.mode)
    }

    pub fn set_mode(&mut self, mode: Mode) {
        (self.settings.mode, self.overrides.mode) = (mode, None);
    }

    pub fn goal(&self) -> Goal {
        self.overrides.goal.unwrap_or(self.settings.goal)
    }

    pub fn set_goal(&mut self, goal: Goal) {
        (self.settings.goal, self.overrides.goal) = (goal, None);
    }

    pub fn choose_coin(&mut self, coin: &Coin) {
        (self.settings.coin, self.overrides.work) = (coin.ticker.clone(), None);
    }

    /// The chosen devices that are present.
    pub fn devices(&self) -> Vec<Device> {
        self.checked_devices().unwrap_or_default()
    }

    fn checked_devices(&self) -> Result<Vec<Device>, Problem> {
        let looking = || Problem::new("Looking for graphics cards.", "This takes a moment.");
        let inventory = self.snapshot.inventory.clone().ok_or_else(looking)??;
        let chosen = match (&self.overrides.devices, &self.settings.devices) {
            (Some(selection), _) => inventory.choose(selection)?,
            (None, Some(keys)) => inventory
                .devices()
                .filter(|it| keys.contains(&it.key))
                .collect(),
            (None, None) => inventory.choose(&Selection::default())?,
        };
        if chosen.is_empty() {
            return Err(Problem::new(
                "No device is chosen.",
                "Pick a graphics card below.",
            ));
        }
        Ok(chosen.into_iter().cloned().collect())
    }

    pub fn choose_device(&mut self, key: &DeviceKey, chosen: bool) {
        let present = self.devices().into_iter().map(|device| device.key);
        let mut keys: Vec<_> = present.filter(|it| it != key).collect();
        keys.extend(chosen.then(|| key.clone()));
        (self.settings.devices, self.overrides.devices) = (Some(keys), None);
    }

    pub fn outlook(&self, coin: &Coin, device: &Device) -> Outlook {
        coin.outlook(device, &self.overrides.driver, self.today)
    }

    /// A height of the coin's present size.
    pub fn height_of(&self, coin: &Coin) -> u64 {
        (coin.height_on(self.today)).unwrap_or(coin.algorithm.typical_height())
    }

    pub fn is_practice(&self) -> bool {
        match &self.overrides.work {
            Some((_, source)) => matches!(source, Source::Practice(_)),
            None => self.settings.is_practice(),
        }
    }

    /// What Start would send, or why it cannot be pressed.
    pub fn plan(&self) -> Result<Plan, Problem> {
        let devices = self.checked_devices()?;
        let (algo, mut source) = match &self.overrides.work {
            Some(work) => work.clone(),
            None => self.work(&devices)?,
        };
        // Whoever has saved a proxy does not expect a pool on the command line to bypass it.
        if let Source::Pools(pools, _) = &mut source {
            for pool in pools.iter_mut().filter(|pool| pool.proxy.is_none()) {
                pool.proxy = self.settings.checked_proxy()?;
            }
        }
        let devices = devices.into_iter().map(|device| device.key).collect();
        Ok(Plan {
            algo,
            source,
            devices,
        })
    }

    fn work(&self, devices: &[Device]) -> Result<(Algo, Source), Problem> {
        let coin = self.catalog.coin(&self.settings.coin)?;
        // A pool that Hearth does not know may serve another chain, with a smaller DAG.
        let first = self.settings.account().pools.first();
        let size_is_known = self.settings.is_practice()
            || first.is_some_and(|pool| pool.preset(&self.catalog, coin).is_some());
        let too_small = |device| matches!(self.outlook(coin, device), Outlook::TooSmall(_));
        if size_is_known && devices.iter().all(too_small) {
            return Err(Problem::new(
                format!("{} does not fit in this card's memory.", coin.name),
                "Choose a coin that does.",
            ));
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

    /// Returns whether it could.
    pub fn start(&mut self) -> bool {
        let plan = self.plan().inspect_err(|problem| self.report(problem));
        let Ok(plan) = plan else { return false };
        let coin = self.catalog.coin(&self.settings.coin).ok().cloned();
        self.started = Some(Started {
            plan: plan.clone(),
            coin: coin.filter(|_| self.overrides.work.is_none()),
        });
        self.notice = None;
        self.send(Command::Start(plan));
        true
    }

    /// Whether the coin, wallet or pools differ from those that are being mined.
    pub fn has_unapplied_changes(&self) -> bool {
        let (Some(started), Ok(plan)) = (&self.started, self.plan()) else {
            return false;
        };
        let same_source = match (&started.plan.source, &plan.source) {
            (Source::Pools(old, _), Source::Pools(new, _)) => old == new,
            (Source::Practice(old), Source::Practice(new)) => {
                let chosen = |coin: &Coin| coin.ticker == self.settings.coin;
                old == new || started.coin.as_ref().is_some_and(chosen)
            }
            _ => false,
        };
        self.snapshot.status.is_active() && !(same_source && started.plan.algo == plan.algo)
    }

    /// Trusts this certificate for the running plan's pool at `url`, and connects again.
    pub fn pin(&mut self, url: &PoolUrl, fingerprint: Fingerprint) {
        let Some(started) = &mut self.started else {
            return;
        };
        let overridden = self.overrides.work.as_mut().map(|(_, source)| source);
        for source in [Some(&mut started.plan.source), overridden]
            .into_iter()
            .flatten()
        {
            if let Source::Pools(pools, _) = source {
                for pool in pools.iter_mut().filter(|pool| pool.url == *url) {
                    pool.tls_fingerprint = Some(fingerprint);
                }
            }
        }
        let account =
            (started.coin.as_ref()).and_then(|it| self.settings.accounts.get_mut(&it.ticker));
        for entry in account.into_iter().flat_map(|account| &mut account.pools) {
            if entry
                .place()
                .is_some_and(|it| it.authority() == url.authority())
            {
                entry.fingerprint = Some(fingerprint);
            }
        }
        // Devices may have been switched on or off since the start.
        let mut plan = started.plan.clone();
        plan.devices = self
            .devices()
            .into_iter()
            .map(|device| device.key)
            .collect();
        self.send(Command::Start(plan));
    }
}
