//! What this process knows: the scenario, the card that it has opened, and its live objects.

use crate::scenario::{self, Card, Deed, Entry, Live, Scenario};
use std::{
    env,
    fs::{self, File},
    io::Write,
    path::PathBuf,
    process,
    sync::{LazyLock, Mutex, MutexGuard, OnceLock},
};

pub static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    env::var_os(scenario::FOLDER)
        .expect(scenario::FOLDER)
        .into()
});

pub static SCENARIO: LazyLock<Scenario> = LazyLock::new(|| {
    let mut scenario: Scenario =
        serde_json::from_slice(&fs::read(FOLDER.join(scenario::SCENARIO)).unwrap()).unwrap();
    scenario
        .platforms
        .iter_mut()
        .for_each(crate::replay::complete);
    scenario
});

/// Hearth opens one card in a process.
pub static CARD: OnceLock<&Card> = OnceLock::new();

pub fn card() -> &'static Card {
    CARD.get().expect("a context")
}

pub fn live() -> MutexGuard<'static, Live> {
    static LIVE: LazyLock<Mutex<Live>> = LazyLock::new(Mutex::default);
    LIVE.lock().unwrap()
}

pub fn note(deed: Deed) {
    static JOURNAL: LazyLock<File> = LazyLock::new(|| {
        let path = FOLDER.join(scenario::JOURNAL);
        File::options()
            .append(true)
            .create(true)
            .open(path)
            .unwrap()
    });
    let entry = Entry {
        process: process::id(),
        seconds: scenario::now(),
        bus: CARD.get().map(|card| card.bus),
        deed,
    };
    // One write, so that the lines of several processes do not mix.
    let line = serde_json::to_string(&entry).unwrap() + "\n";
    (&*JOURNAL).write_all(line.as_bytes()).unwrap();
}
