//! The hashrate or the state in words, and the one button.

use crate::{
    compute::Phase,
    engine::{Command, GpuState, Link, PauseReason, Run, RunKind, Snapshot, Status},
    gui::{
        BREAK, format,
        model::Model,
        theme::{Palette, font, size},
        widgets::*,
    },
    work::Problem,
};
use egui::Ui;

pub fn status_word(snapshot: &Snapshot) -> &'static str {
    match (&snapshot.status, snapshot.run.as_ref().map(|run| run.kind)) {
        (Status::Stopped, _) => "Not mining",
        (Status::Failed(_), _) => "Mining has stopped",
        (Status::Paused(_), _) => "Paused",
        (Status::Running, Some(RunKind::Benchmark)) => "Benchmarking",
        (Status::Running, _) if snapshot.rates.ten_seconds.is_none() => "Not hashing yet",
        (Status::Running, Some(RunKind::Practice)) => "Practice, unpaid",
        (Status::Running, _) => "Mining",
    }
}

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
    let words = |ui: &mut Ui| match &snapshot.run {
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
    let (symbol, label, command) = match (&snapshot.status, snapshot.run.as_ref()?.kind) {
        (_, RunKind::Benchmark) => return None,
        (Status::Paused(PauseReason::Timed { .. } | PauseReason::Requested), _) => {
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
        (_, Some(_)) if super::setup::refuses_wallet(model) => {
            ("Almost ready", "Check the wallet address below.".to_owned())
        }
        (_, Some(problem)) => ("Almost ready", problem.to_string()),
        _ if matches!(snapshot.status, Status::Failed(_)) => (
            status_word(snapshot),
            "Start again once the cause below is put right.".to_owned(),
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

fn running(ui: &mut Ui, model: &Model, run: &Run) {
    let (snapshot, palette) = (&model.snapshot, Palette::of(ui));
    if let Status::Paused(reason) = &snapshot.status {
        title(ui, "Taking a break");
        return note(ui, Tone::Paused, &reason.to_string());
    }
    let Some(rate) = snapshot.rates.ten_seconds else {
        let (heading, progress) = preparation(snapshot, run);
        title(ui, &heading);
        ui.weak(purpose(model, run));
        if let Some(done) = progress {
            ui.add_space(size::TINY_GAP);
            meter(ui, &heading, done, palette.accent);
        }
        return;
    };
    let (digits, unit) = format::rate_parts(Some(rate));
    ui.add_space(-size::TINY_GAP * 2.0);
    figure(ui, &digits, &unit, font::hashrate(), palette.text);
    let tone = match (run.kind, &run.pool.link) {
        (_, Link::Lost { .. }) => Tone::Warning,
        (RunKind::Pool, _) => Tone::Good,
        _ => Tone::Info,
    };
    note(
        ui,
        tone,
        &format!(
            "{} · {}",
            purpose(model, run),
            format::duration(run.elapsed)
        ),
    );
    if let Some(done) = run.benchmark_progress {
        meter(ui, "Benchmark", done, palette.accent);
    }
}

/// What stands between Start and the first hash.
fn preparation(snapshot: &Snapshot, run: &Run) -> (String, Option<f32>) {
    let states = || snapshot.gpus.iter().map(|gpu| &gpu.state);
    let phase = states().find_map(|state| match state {
        GpuState::Working(phase) if *phase != Phase::Idle => Some(*phase),
        _ => None,
    });
    let held = states().find(|state| !matches!(state, GpuState::Off | GpuState::Working(_)));
    let words = match (phase, held, &run.pool.link) {
        (Some(phase), ..) => return (phase.to_string(), phase.progress()),
        (None, Some(state), _) => return (state.to_string(), None),
        (.., Link::Lost { .. }) => "Waiting for the pool",
        (.., Link::Connecting) if run.kind == RunKind::Pool => "Connecting to the pool",
        _ => "Waiting for the first job",
    };
    (words.to_owned(), None)
}

fn purpose(model: &Model, run: &Run) -> String {
    let coin = model.started.as_ref().and_then(|it| it.coin.as_ref());
    let name = coin.map_or(run.algo.title(), |coin| &coin.name);
    match (run.kind, &run.pool.url) {
        (RunKind::Benchmark, _) => {
            format!("Benchmarking {}, which earns nothing", run.algo.title())
        }
        (RunKind::Practice, _) => format!("{name} practice, which earns nothing"),
        (RunKind::Pool, None) => name.to_owned(),
        (RunKind::Pool, Some(url)) => {
            let preset = coin.and_then(|coin| model.catalog.preset_at(coin, url));
            let fallback = if run.pool.index > 0 {
                ", a fallback"
            } else {
                ""
            };
            format!(
                "{name} on {}{fallback}",
                preset.map_or(&url.host, |it| &it.name)
            )
        }
    }
}
