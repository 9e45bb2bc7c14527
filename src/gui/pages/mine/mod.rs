//! The first page: the choices before Start, and the figures after it.

mod devices;
mod figures;
mod header;
mod plot;
mod setup;

pub use header::{header, status_word};

use super::{lacks_devices, speed};
use crate::{
    engine::{Link, Run, RunKind, Status},
    gui::{model::Model, widgets::*},
    work::Problem,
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
    match &snapshot.run {
        Some(run) if snapshot.status.is_active() => {
            pool_trouble(ui, model, run);
            devices::trouble(ui, model);
            plot::show(ui, &snapshot);
            if run.kind != RunKind::Benchmark {
                figures::show(ui, model, run);
            }
            devices::running(ui, model);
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
        }
    }
}

fn pool_trouble(ui: &mut Ui, model: &mut Model, run: &Run) {
    let (Link::Lost { problem, untrusted }, Some(url)) = (&run.pool.link, &run.pool.url) else {
        return;
    };
    let Some(fingerprint) = untrusted else {
        let remedy = format!("{} Hearth keeps trying.", problem.remedy);
        return banner(
            ui,
            Tone::Warning,
            &Problem::new(&problem.cause, remedy),
            |_| {},
        );
    };
    let cause = problem
        .cause
        .replace(&fingerprint.to_string(), "shown below");
    let remedy = format!(
        "Trust it only if this fingerprint is the one that the pool publishes: otherwise someone may be posing as {}.",
        url.host
    );
    banner(ui, Tone::Warning, &Problem::new(cause, remedy), |ui| {
        code(ui, &fingerprint.to_string());
        if ui.button("Trust this certificate").clicked() {
            model.pin(url, *fingerprint);
        }
    });
}
