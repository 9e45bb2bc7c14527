//! The top of the Mine page: the hashrate or the state in words, and the Start or Stop button.

use crate::{
    compute::Phase,
    engine::{
        Command, DeviceState, EarningState, PauseReason, PoolConnectionState, RunKind, RunStatus,
        Snapshot, Status,
    },
    gui::{
        PAUSE_LENGTH, PRACTICE_LIMIT, format,
        model::Model,
        modes,
        theme::{Palette, font, size},
        widgets::*,
    },
    text::{Describe, Problem},
};
use egui::Ui;

pub fn header(ui: &mut Ui, model: &mut Model) {
    let snapshot = model.snapshot.clone();
    let active = snapshot.status.is_active();
    let plan = model.plans();
    let (symbol, label) = match (active, model.is_practice()) {
        (true, _) => (Icon::Square, tr!(stop)),
        (false, true) => (Icon::Play, tr!(start_practice)),
        (false, false) => (Icon::Play, tr!(start_mining)),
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
    if matches!(pause, Some(Command::MineAnyway)) {
        model.tell(Tone::Info, tr!(about_mine_now_anyway));
    }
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
            (Icon::Play, tr!(resume), Command::Resume)
        }
        (Status::Paused(reason), _) if reason.is_waivable() => {
            let button =
                egui::Button::new(tr!(mine_now_anyway)).min_size(size::PRIMARY_BUTTON.into());
            let button = ui.add(button).on_hover_text(tr!(about_mine_now_anyway));
            return button.clicked().then_some(Command::MineAnyway);
        }
        (Status::Running, _) => (
            Icon::Pause,
            tr!(pause_for_an_hour),
            Command::PauseFor(PAUSE_LENGTH),
        ),
        _ => return None,
    };
    icon_button(ui, symbol, label, size::PRIMARY_BUTTON[1])
        .clicked()
        .then_some(command)
}

fn stopped(ui: &mut Ui, model: &Model, obstacle: Option<&Problem>) {
    let snapshot = &model.snapshot;
    let (heading, sentence) = match (&snapshot.inventory, obstacle) {
        (None, _) => (tr!(looking_for_cards), tr!(takes_a_moment).to_owned()),
        (Some(Err(_)), _) => (
            tr!(cannot_reach_graphics_card),
            tr!(needs_card_opencl_driver).to_owned(),
        ),
        (_, Some(_)) if super::wallet::is_refused(model) => (
            tr!(almost_ready),
            tr!(check_wallet_address_below).to_owned(),
        ),
        (_, Some(problem)) => (tr!(almost_ready), problem.localized()),
        _ if matches!(snapshot.status, Status::Failed(_)) => (
            tr!(mining_has_stopped),
            tr!(start_again_when_mended).to_owned(),
        ),
        _ if model.is_practice() && snapshot.run().is_some_and(|run| run.has_timed_out) => (
            tr!(practice_has_ended),
            tr!(about_practice_ended).to_owned(),
        ),
        _ if model.is_practice() => (tr!(ready_for_practice), tr!(about_practice).to_owned()),
        _ => (tr!(ready_to_mine), tr!(press_start).to_owned()),
    };
    title(ui, heading);
    ui.weak(sentence);
}

fn running(ui: &mut Ui, model: &Model, run: &RunStatus) {
    let (snapshot, palette) = (&model.snapshot, Palette::of(ui));
    let earning = &snapshot.earning;
    if earning.state == EarningState::NotEarning && !snapshot.is_hashing() {
        title(ui, &earning.state.localized());
        let summary = earning
            .alerts
            .first()
            .map(|alert| alert.summary.localized());
        return note(ui, Tone::Error, &summary.unwrap_or_default());
    }
    if let Status::Paused(reason) = &snapshot.status {
        title(ui, tr!(taking_a_break));
        note(ui, Tone::Paused, &reason.localized());
        let wakes = model.settings.rules.schedule.wakes
            && snapshot.signals_available.is_none_or(|it| it.wake);
        if matches!(reason, PauseReason::Schedule { resumes: Some(_) }) && !wakes {
            caption(ui, tr!(sleeping_pc_will_not_start));
        }
        return;
    }
    let rates = format::headline_rates(snapshot);
    if rates.is_empty() {
        let (heading, progress) = preparation(snapshot, run);
        title(ui, &heading);
        ui.weak(purpose(run));
        if let Some(done) = progress {
            ui.add_space(size::TINY_GAP);
            meter(ui, &heading, done, palette.accent);
        }
        return;
    }
    ui.add_space(-size::TINY_GAP * 2.0);
    let (tone, ink) = match earning.state {
        EarningState::Earning => (Tone::Good, palette.text),
        EarningState::NotEarning => (Tone::Error, palette.weak_text),
        _ if !earning.alerts.is_empty() => (Tone::Warning, palette.text),
        _ => (Tone::Info, palette.text),
    };
    for &(rate, coin) in &rates {
        let font = coin.map_or(font::hashrate(), |_| font::title());
        rate_figure(ui, rate, coin, font, ink);
    }
    let time = match run.kind {
        RunKind::Practice => {
            let left = PRACTICE_LIMIT
                .saturating_sub(run.elapsed)
                .as_secs()
                .div_ceil(60);
            tr!(ends_in_min, left)
        }
        _ => format::duration(run.elapsed).replace(' ', "\u{a0}"),
    };
    let mode = modes()
        .into_iter()
        .find(|(mode, _)| snapshot.in_use().all(|it| it.mode == *mode));
    let mut at_work = Vec::from_iter(snapshot.runs_in_use());
    at_work.retain(|it| !super::is_resting(snapshot, it.0));
    at_work.sort_by_key(|it| it.1.job.is_none());
    let purposes = Vec::from_iter(at_work.into_iter().map(|(_, run)| match run.job {
        Some(_) => purpose(run),
        None => tr!(
            about_name,
            name = super::name_of(run),
            words = wait_for_job(run)
        ),
    }));
    let parts = [
        (run.kind == RunKind::Pool).then(|| earning.state.localized()),
        Some(if purposes.is_empty() {
            purpose(run)
        } else {
            format::dotted(purposes)
        }),
        mode.map(|(_, name)| tr!(named_mode, name)),
        Some(time),
    ];
    note(ui, tone, &format::dotted(parts.into_iter().flatten()));
    if let Some(done) = run.benchmark_progress {
        meter(ui, tr!(benchmark), done, palette.accent);
    }
}

/// Returns what Hearth is doing or waiting for before the first hash, and its progress if known.
fn preparation(snapshot: &Snapshot, run: &RunStatus) -> (String, Option<f32>) {
    let states = || snapshot.gpus.iter().map(|gpu| &gpu.state);
    let phase = states().find_map(|state| match state {
        DeviceState::Working(phase) if *phase != Phase::Idle => Some(*phase),
        _ => None,
    });
    let held = states().find(|state| !matches!(state, DeviceState::Off | DeviceState::Working(_)));
    match (phase, held) {
        (Some(phase), _) => (
            format::device_state(&DeviceState::Working(phase)),
            phase.progress(),
        ),
        (None, Some(state)) => (format::device_state(state), None),
        (None, None) => (wait_for_job(run).to_owned(), None),
    }
}

/// Says why a run has no job.
fn wait_for_job(run: &RunStatus) -> &'static str {
    match run.pool.connection {
        PoolConnectionState::Lost { .. } => tr!(waiting_for_pool),
        PoolConnectionState::Connecting if run.kind == RunKind::Pool => tr!(connecting_to_pool),
        _ => tr!(waiting_first_job),
    }
}

fn purpose(run: &RunStatus) -> String {
    let title = run.algo.title();
    let Some(pool) = &run.pool.checked else {
        return match run.kind {
            RunKind::Benchmark if run.is_full_test => tr!(running_full_test).to_owned(),
            RunKind::Benchmark => tr!(benchmarking_earns_nothing, title),
            _ => tr!(practising_coin, coin = super::name_of(run)),
        };
    };
    let coin = pool
        .coin
        .as_ref()
        .filter(|_| run.job_is_of_coin != Some(false));
    let (coin, pool) = (coin.map_or(title, |it| &it.name), pool.name());
    match run.pool.index {
        0 => tr!(coin_on_pool, coin, pool),
        _ => tr!(coin_on_fallback, coin, pool),
    }
}
