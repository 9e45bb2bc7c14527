//! The Mine page, which comes first: the choices before Start, and the figures after it.

mod alerts;
mod devices;
mod events;
mod figures;
mod header;
mod plot;
mod setup;
mod wallet;

pub use alerts::pool_alerts;
pub use header::header;
pub use wallet::own_login_note;

use super::{lacks_devices, speed};
use crate::{
    engine::{RunKind, Status},
    gui::{model::Model, plan::Unapplied, widgets::*},
};
use egui::Ui;

pub fn body(ui: &mut Ui, model: &mut Model) {
    let snapshot = model.snapshot.clone();
    if lacks_devices(ui, model) {
        return;
    }
    if let Status::Failed(problem) = &snapshot.status {
        banner(ui, Tone::Error, problem, |_| {});
    }
    match snapshot.run() {
        Some(run) if snapshot.status.is_active() => {
            alerts::show(ui, model, run);
            wallet::payee(ui, model, run);
            // Once the choices are shown, they stay until the user applies or closes them.
            model.is_changing_payee |= matches!(model.unapplied(), Some(Unapplied::Incomplete(_)));
            if model.is_changing_payee || model.wallet_draft.is_some() {
                setup::show(ui, model);
            }
            if run.kind != RunKind::Benchmark {
                figures::show(ui, model, run);
            }
            plot::show(ui, &snapshot);
            devices::running(ui, model);
            events::show(ui, &snapshot.events, model.today);
            speed::latest_batches(ui, &snapshot.gpus);
        }
        last => {
            devices::choice(ui, model);
            setup::show(ui, model);
            if plot::has_history(&snapshot) {
                plot::show(ui, &snapshot);
            } else {
                setup::introduction(ui);
            }
            if let Some(run) = last.as_ref().filter(|run| run.kind != RunKind::Benchmark) {
                figures::last_run(ui, run);
            }
            events::show(ui, &snapshot.events, model.today);
        }
    }
}
