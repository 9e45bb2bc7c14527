//! The hashrate or the state in words, and the one button.

use crate::{
    compute::Phase,
    engine::{
        Command, DeviceState, EarningState, PoolConnectionState, RunKind, RunStatus, Snapshot,
        Status,
    },
    gui::{
        BREAK, MODES, PRACTICE_LIMIT, format,
        model::Model,
        theme::{Palette, font, size},
        widgets::*,
    },
    text::Problem,
};
use egui::Ui;

pub fn header(ui: &mut Ui, model: &mut Model) {
    let snapshot = model.snapshot.clone();
    let active = snapshot.status.is_active();
    let plan = model.plan();
    let (symbol, label) = match (active, model.is_practice()) {
        (true, _) => (Icon::Square, "Stop"),
        (false, true) => (Icon::Play, "Start practice"),
        (false, false) => (Icon::Play, "Start mining"),
    };
    let (mut pressed, mut pause) = (false, None);
    let words = |ui: &mut Ui| match snapshot.run() {
        Some(run) if active => running(ui, model, run),
        _ => stopped(ui, model, plan.as_ref().err()),
    };
    spread(ui, words, |ui| {
        ui.set_min_height(size::HEADER);
        let button = |ui: &mut Ui| primary_button(ui, symbol, label, !active);
        pressed = ui
            .add_enabled_ui(active || plan.is_ok(), button)
            .inner
            .clicked();
        pause = pause_button(ui, &snapshot);
    });
    if let Some(command) = pause.or((pressed && active).then_some(Command::Stop)) {
        model.send(command);
    } else if pressed {
        model.start();
    }
}

fn pause_button(ui: &mut Ui, snapshot: &Snapshot) -> Option<Command> {
    let (symbol, label, command) = match (&snapshot.status, snapshot.run()?.kind) {
        (_, RunKind::Benchmark) => return None,
        (Status::Paused(reason), _) if reason.is_resumable() => {
            (Icon::Play, "Resume", Command::Resume)
        }
        (Status::Running, _) => (Icon::Pause, "Pause for an hour", Command::PauseFor(BREAK)),
        _ => return None,
    };
    icon_button(ui, symbol, label, size::PRIMARY_BUTTON[1])
        .clicked()
        .then_some(command)
}

fn stopped(ui: &mut Ui, model: &Model, obstacle: Option<&Problem>) {
    let snapshot = &model.snapshot;
    let (heading, sentence) = match (&snapshot.inventory, obstacle) {
        (None, _) => (
            "Looking for graphics cards",
            "This takes a moment.".to_owned(),
        ),
        (Some(Err(_)), _) => (
            "Hearth cannot reach a graphics card",
            "It needs the card's OpenCL driver to mine.".to_owned(),
        ),
        (_, Some(_)) if super::wallet::is_refused(model) => {
            ("Almost ready", "Check the wallet address below.".to_owned())
        }
        (_, Some(problem)) => ("Almost ready", problem.to_string()),
        _ if matches!(snapshot.status, Status::Failed(_)) => (
            "Mining has stopped",
            "Start again once the cause below is put right.".to_owned(),
        ),
        _ if model.is_practice() && snapshot.run().is_some_and(|run| run.has_timed_out) => (
            "Practice has ended",
            "It earns nothing, so it stops after ten minutes. To be paid, choose a pool below."
                .to_owned(),
        ),
        _ if model.is_practice() => (
            "Ready for practice",
            "Practice earns nothing. To be paid, choose a pool below.".to_owned(),
        ),
        _ => (
            "Ready to mine",
            "Press Start, and stop whenever you like.".to_owned(),
        ),
    };
    title(ui, heading);
    ui.weak(sentence);
}

fn running(ui: &mut Ui, model: &Model, run: &RunStatus) {
    let (snapshot, palette) = (&model.snapshot, Palette::of(ui));
    let earning = &snapshot.earning;
    if earning.state == EarningState::NotEarning && snapshot.rates.ten_seconds.is_none() {
        title(ui, &earning.state.to_string());
        let summary = earning.alerts.first().map(|alert| &*alert.summary);
        return note(ui, Tone::Error, summary.unwrap_or_default());
    }
    if let Status::Paused(reason) = &snapshot.status {
        title(ui, "Taking a break");
        return note(ui, Tone::Paused, &reason.to_string());
    }
    let Some(rate) = snapshot.rates.ten_seconds else {
        let (heading, progress) = preparation(snapshot, run);
        title(ui, &heading);
        ui.weak(purpose(run));
        if let Some(done) = progress {
            ui.add_space(size::TINY_GAP);
            meter(ui, &heading, done, palette.accent);
        }
        return;
    };
    let (digits, unit) = format::rate_parts(Some(rate));
    ui.add_space(-size::TINY_GAP * 2.0);
    let (tone, ink) = match earning.state {
        EarningState::Earning => (Tone::Good, palette.text),
        EarningState::NotEarning => (Tone::Error, palette.weak_text),
        _ if !earning.alerts.is_empty() => (Tone::Warning, palette.text),
        _ => (Tone::Info, palette.text),
    };
    figure(ui, &digits, &unit, font::hashrate(), ink);
    let time = match run.kind {
        RunKind::Practice => {
            let left = PRACTICE_LIMIT
                .saturating_sub(run.elapsed)
                .as_secs()
                .div_ceil(60);
            format!("ends in {left} min")
        }
        _ => format::duration(run.elapsed),
    };
    let mode = MODES.iter().find(|(mode, _)| *mode == snapshot.mode);
    let parts = [
        (run.kind == RunKind::Pool).then(|| earning.state.to_string()),
        Some(purpose(run)),
        mode.map(|(_, name)| format!("{name} mode")),
        Some(time),
    ];
    note(
        ui,
        tone,
        &parts.into_iter().flatten().collect::<Vec<_>>().join(" · "),
    );
    if let Some(done) = run.benchmark_progress {
        meter(ui, "Benchmark", done, palette.accent);
    }
}

/// What stands between Start and the first hash.
fn preparation(snapshot: &Snapshot, run: &RunStatus) -> (String, Option<f32>) {
    let states = || snapshot.gpus.iter().map(|gpu| &gpu.state);
    let phase = states().find_map(|state| match state {
        DeviceState::Working(phase) if *phase != Phase::Idle => Some(*phase),
        _ => None,
    });
    let held = states().find(|state| !matches!(state, DeviceState::Off | DeviceState::Working(_)));
    let words = match (phase, held, &run.pool.connection) {
        (Some(phase), ..) => return (phase.to_string(), phase.progress()),
        (None, Some(state), _) => return (state.to_string(), None),
        (.., PoolConnectionState::Lost { .. }) => "Waiting for the pool",
        (.., PoolConnectionState::Connecting) if run.kind == RunKind::Pool => {
            "Connecting to the pool"
        }
        _ => "Waiting for the first job",
    };
    (words.to_owned(), None)
}

fn purpose(run: &RunStatus) -> String {
    let title = run.algo.title();
    let Some(pool) = &run.pool.checked else {
        let coin = run.coin.as_ref();
        return match run.kind {
            RunKind::Benchmark => format!("Benchmarking {title}, which earns nothing"),
            _ => format!(
                "{} practice, which earns nothing",
                coin.map_or(title, |it| &it.name)
            ),
        };
    };
    let coin = pool
        .coin
        .as_ref()
        .filter(|_| run.job_is_of_coin != Some(false));
    let fallback = if run.pool.index > 0 {
        ", a fallback"
    } else {
        ""
    };
    format!(
        "{} on {}{fallback}",
        coin.map_or(title, |it| &it.name),
        pool.name()
    )
}
