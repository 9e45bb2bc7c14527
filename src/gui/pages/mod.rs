//! The pages, one to a file or folder.

mod coins;
mod details;
mod mine;
mod pools;
mod rules;
mod settings;
mod speed;

use super::{model::Model, plan::Unapplied, widgets::*};
use crate::{
    engine::{Command, DeviceStatus, Source},
    text,
    text::Problem,
};
use egui::Ui;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Page {
    #[default]
    Mine,
    Coins,
    Pools,
    Speed,
    Rules,
    Settings,
    Details,
}

impl Page {
    pub const ALL: [Self; 7] = [
        Self::Mine,
        Self::Coins,
        Self::Pools,
        Self::Speed,
        Self::Rules,
        Self::Settings,
        Self::Details,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Mine => "Mine",
            Self::Coins => "Coins",
            Self::Pools => "Pools",
            Self::Speed => "Speed",
            Self::Rules => "Rules",
            Self::Settings => "Settings",
            Self::Details => "Details",
        }
    }

    pub fn icon(self) -> Icon {
        match self {
            Self::Mine => Icon::Flame,
            Self::Coins => Icon::Coins,
            Self::Pools => Icon::Server,
            Self::Speed => Icon::Gauge,
            Self::Rules => Icon::CalendarClock,
            Self::Settings => Icon::Settings,
            Self::Details => Icon::LifeBuoy,
        }
    }

    /// The part that does not scroll.
    pub fn header(self, ui: &mut Ui, model: &mut Model) {
        let (heading, about) = match self {
            Self::Mine => return mine::header(ui, model),
            Self::Coins => (
                "Which coins fit?",
                "A coin's data, its DAG, must fit in the card's memory, and it grows over time.",
            ),
            Self::Pools => (
                "Pools and fallbacks",
                "If a pool fails, Hearth moves to the next, and returns when the first is back.",
            ),
            Self::Speed => (
                "Is my speed normal?",
                "Mining is limited by the card's memory, so Hearth compares the two.",
            ),
            Self::Rules => (
                "Staying out of your way",
                "Rules only pause mining that you started. It resumes by itself.",
            ),
            Self::Settings if model.save_problem.is_some() || model.store.saved().is_err() => {
                ("Your settings", "Changes cannot be saved at present.")
            }
            Self::Settings => ("Your settings", "Changes are saved as you make them."),
            Self::Details => (
                "Details and support",
                "What the drivers report, and what Hearth has been doing.",
            ),
        };
        stack(ui, |ui| {
            title(ui, heading);
            ui.weak(about);
        });
    }

    pub fn body(self, ui: &mut Ui, model: &mut Model) {
        if matches!(self, Self::Mine | Self::Coins | Self::Pools) {
            unapplied_changes(ui, model, self);
        }
        steady(ui, self.name(), |ui| match self {
            Self::Mine => mine::body(ui, model),
            Self::Coins => coins::body(ui, model),
            Self::Pools => pools::body(ui, model),
            Self::Speed => speed::body(ui, model),
            Self::Rules => rules::body(ui, model),
            Self::Settings => settings::body(ui, model),
            Self::Details => details::body(ui, model),
        });
    }
}

fn unapplied_changes(ui: &mut Ui, model: &mut Model, page: Page) {
    let Some(unapplied) = model.unapplied() else {
        return;
    };
    let details = match &unapplied {
        Unapplied::Ready(Source::Pools(pools, _)) => format!(
            "From the next start it pays {} at {}.",
            text::printable(&pools[0].config.login),
            pools[0].config.url.authority()
        ),
        Unapplied::Ready(_) => "The new coin is practised from the next start.".to_owned(),
        Unapplied::Incomplete(problem) => format!("The new ones cannot be used yet. {problem}"),
    };
    let words = Problem::new("Hearth is still mining with your earlier choices.", details);
    banner(ui, Tone::Info, &words, |ui| match unapplied {
        Unapplied::Ready(_) if ui.button("Apply now").clicked() => drop(model.start()),
        Unapplied::Incomplete(_)
            if page != Page::Mine && ui.button("Choose a pool and wallet").clicked() =>
        {
            model.wanted_page = Some(Page::Mine);
        }
        _ => {}
    });
}

/// Shows why there is no device to speak of, if there is none.
fn lacks_devices(ui: &mut Ui, model: &mut Model) -> bool {
    match model.snapshot.inventory.clone() {
        Some(Ok(_)) => return false,
        Some(Err(problem)) => card(ui, |ui| {
            empty_state(ui, Icon::Unplug, &problem, |ui| {
                if ui.button("Look again").clicked() {
                    model.send(Command::Rescan);
                }
            });
        }),
        None => {
            let words = Problem::new(
                "Asking the drivers what they have",
                "Some take a few seconds to answer.",
            );
            card(ui, |ui| empty_state(ui, Icon::Hourglass, &words, |_| {}));
        }
    }
    true
}

/// Lets the user pick the device that a page is about, if there are several. The choice is shared
/// by all pages, and begins as the first device that mines.
fn device_in_view(ui: &mut Ui, model: &Model) -> Option<DeviceStatus> {
    let (id, gpus) = (egui::Id::unique("device in view"), &model.snapshot.gpus);
    let picked = ui.data(|data| data.get_temp(id));
    let keys = picked
        .into_iter()
        .chain(model.devices().into_iter().map(|it| it.key));
    let mut places = keys.filter_map(|key| gpus.iter().position(|gpu| gpu.device.key == key));
    let index = places.next().unwrap_or(0);
    if gpus.len() > 1 {
        let name = |gpu: &DeviceStatus| format!("{} ({})", gpu.device.name, gpu.device.id);
        let picked = labelled(ui, "Device", |ui| {
            dropdown(ui, &name(&gpus[index]), Some(index), || {
                gpus.iter().map(name).collect()
            })
        });
        if let Some(index) = picked {
            ui.data_mut(|data| data.insert_temp(id, gpus[index].device.key.clone()));
        }
    }
    gpus.get(index).cloned()
}
