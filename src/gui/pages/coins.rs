//! The Coins page: which coins fit a card, and how fast each is on it.

use super::{device_in_view, lacks_devices};
use crate::{
    config::{Coin, FitForecast},
    engine::{Command, Plan, RunKind, Source, Status},
    gui::{
        format,
        model::Model,
        theme::{Palette, font, size},
        widgets::*,
    },
    opencl::Device,
    text::Describe,
};
use egui::{Button, Ui};
use std::time::Duration;

const BENCHMARK: Duration = Duration::from_secs(10);

pub fn body(ui: &mut Ui, model: &mut Model) {
    if lacks_devices(ui, model) {
        return;
    }
    let Some(gpu) = device_in_view(ui, model) else {
        return;
    };
    let catalog = model.catalog.clone();
    card(ui, |ui| {
        benchmark(ui, model, &gpu.device, &gpu.state.localized())
    });
    card(ui, |ui| {
        for (index, coin) in catalog.coins.iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            coin_row(ui, model, coin, &gpu.device);
        }
    });
    let own = model.paths.config.join("coins.ron");
    caption(ui, &tr!(sizes_are_estimates, own));
}

fn benchmark(ui: &mut Ui, model: &mut Model, device: &Device, state: &str) {
    let snapshot = model.snapshot.clone();
    let active = snapshot.status.is_active();
    let run = snapshot
        .run()
        .filter(|run| active && run.kind == RunKind::Benchmark);
    let words = |ui: &mut Ui| {
        clipped(ui, egui::RichText::new(&device.name).font(font::strong()));
        caption(
            ui,
            &match (run, &snapshot.status) {
                (_, Status::Paused(reason)) if run.is_some() => reason.localized(),
                (Some(run), _) => format!("{} · {state}", run.algo.title()),
                (None, _) if active => tr!(stop_mining_run_benchmark).to_owned(),
                (None, _) => tr!(about_benchmark).to_owned(),
            },
        );
    };
    spread(ui, words, |ui| {
        if run.is_some() {
            if ui.button(tr!(stop_the_benchmark)).clicked() {
                model.send(Command::Stop);
            }
        } else if ui
            .add_enabled(!active, Button::new(tr!(benchmark_them_all)))
            .clicked()
        {
            let plans = plans(model, device);
            if plans.is_empty() {
                model.tell(Tone::Info, tr!(no_coin_fits_card));
            } else {
                model.started = None;
                model.send(Command::Benchmark(plans));
            }
        }
    });
    if let Some(run) = run {
        meter(
            ui,
            tr!(benchmark),
            run.benchmark_progress.unwrap_or(0.0),
            Palette::of(ui).accent,
        );
    }
}

/// Returns whether a benchmark of the coin's algorithm says how fast this coin would be.
fn is_comparable(forecast: FitForecast) -> bool {
    !forecast.is_too_large() && forecast != FitForecast::Unknown
}

/// Returns the benchmarks to run. One for each algorithm is enough, since a DAG that fits is read
/// at much the same rate whatever its size.
fn plans(model: &Model, device: &Device) -> Vec<Plan> {
    let mut plans: Vec<Plan> = Vec::new();
    for coin in &model.catalog.coins {
        if is_comparable(model.forecast(coin, device))
            && plans.iter().all(|it| it.algo != coin.algorithm)
        {
            plans.push(Plan {
                algo: coin.algorithm,
                coin: None,
                source: Source::Benchmark {
                    height: model.height_of(coin),
                    duration: BENCHMARK,
                    is_full_test: false,
                },
                devices: vec![device.key.clone()],
            });
        }
    }
    plans
}

fn coin_row(ui: &mut Ui, model: &mut Model, coin: &Coin, device: &Device) {
    let (snapshot, palette) = (model.snapshot.clone(), Palette::of(ui));
    let forecast = model.forecast(coin, device);
    let tone = match forecast {
        FitForecast::Fits { .. } | FitForecast::NoDag => Tone::Good,
        FitForecast::Slow(_) | FitForecast::Processor => Tone::Warning,
        FitForecast::TooSmall(_) => Tone::Error,
        FitForecast::Unknown => Tone::Info,
    };
    let result = (snapshot.benchmarks.iter())
        .find(|it| {
            it.full_test.is_none()
                && it.device.key == device.key
                && it.algo == coin.algorithm
                && is_comparable(forecast)
        })
        .map(|it| &it.outcome);
    let words = |ui: &mut Ui| {
        row(ui, |ui| {
            strong(ui, &coin.name);
            ui.weak(format!("{} · {}", coin.ticker, coin.algorithm.title()));
        });
        note(ui, tone, &forecast.localized());
        if let Some(caution) = coin.caution.as_ref().filter(|_| !forecast.is_too_large()) {
            note(ui, Tone::Warning, caution);
        }
        if let Some(Err(problem)) = result {
            note(ui, Tone::Error, &problem.localized());
        }
    };
    spread_centered(ui, size::TWO_LINES, words, |ui| {
        let chosen = model.settings.coin == coin.ticker && model.overrides.work.is_none();
        let button = Button::new(if chosen { tr!(chosen) } else { tr!(choose) }).selected(chosen);
        if ui
            .add(button)
            .accessible_name(tr!(choose_coin, coin = coin.name))
            .clicked()
        {
            model.choose_coin(coin);
        }
        if let Some(Ok(measured)) = result {
            ui.add_space(size::TINY_GAP);
            let (digits, unit) = format::rate_parts(Some(measured.hashrate));
            figure(ui, &digits, &unit, font::figure(), palette.text);
        }
    });
}
