//! The Mine page, which comes first: the choices before Start, and the figures after it.

mod alerts;
mod balance;
mod devices;
mod events;
mod figures;
mod header;
mod payout;
mod plot;
mod setup;
mod terms;
mod wallet;

pub use alerts::pool_alerts;
pub use header::header;
pub use wallet::own_login_note;

use super::lacks_devices;
use crate::{
    engine::{DeviceState, DeviceStatus, PauseReason, RunKind, RunStatus, Snapshot, Status},
    gui::{model::Model, plan::Unapplied, widgets::*},
};
use egui::Ui;

/// Returns whether a rule has paused all the cards of the run with this index.
fn is_resting(snapshot: &Snapshot, index: usize) -> bool {
    let mut cards = snapshot.in_use().filter(|it| it.run == Some(index));
    matches!(snapshot.status, Status::Paused(_))
        || cards.all(|it| matches!(it.state, DeviceState::Paused(_)))
}

/// Returns the name of a run's coin, or else of its algorithm.
fn name_of(run: &RunStatus) -> &str {
    run.coin.as_ref().map_or(run.algo.title(), |it| &it.name)
}

pub fn body(ui: &mut Ui, model: &mut Model) {
    let snapshot = model.snapshot.clone();
    if lacks_devices(ui, model) {
        return;
    }
    if let Status::Failed(problem) = &snapshot.status {
        banner(ui, Tone::Error, problem, |_| {});
    }
    if let Some(problem) = &snapshot.money.ledger_problem {
        banner(ui, Tone::Warning, problem, |_| {});
    }
    match snapshot.run() {
        Some(run) if snapshot.status.is_active() => {
            alerts::show(ui, model);
            let is_losing =
                |it: &DeviceStatus| it.state == DeviceState::Paused(PauseReason::LosingMoney);
            if snapshot.gpus.iter().any(is_losing) && ui.button(tr!(is_it_worth_it)).clicked() {
                model.wanted_page = Some(super::Page::Coins);
            }
            for (index, run) in snapshot.runs_in_use() {
                ui.push_id(("earned", index), |ui| balance::of_run(ui, model, run));
            }
            if run.kind == RunKind::Pool {
                super::lookups::question(ui, model);
            }
            // Once the choices are shown, they stay until the user applies or closes them.
            model.is_changing_payee |= matches!(model.unapplied(), Some(Unapplied::Incomplete(_)));
            if model.is_changing_payee || model.wallet_draft.is_some() {
                setup::show(ui, model);
            }
            if run.kind != RunKind::Benchmark {
                for (index, run) in snapshot.runs_in_use() {
                    ui.push_id(("figures", index), |ui| {
                        figures::show(ui, model, index, run)
                    });
                }
            }
            plot::show(ui, &snapshot);
            devices::running(ui, model);
            events::show(ui, &snapshot.events, model.today);
        }
        _ => {
            balance::of_saved_wallets(ui, model);
            payout::question(ui, model);
            devices::choice(ui, model);
            setup::show(ui, model);
            if plot::has_history(&snapshot) {
                plot::show(ui, &snapshot);
            } else {
                setup::introduction(ui);
            }
            for run in snapshot
                .runs
                .iter()
                .filter(|run| run.kind != RunKind::Benchmark)
            {
                figures::last_run(ui, run, snapshot.runs.len() > 1);
            }
            events::show(ui, &snapshot.events, model.today);
        }
    }
    terms::show(ui);
}
