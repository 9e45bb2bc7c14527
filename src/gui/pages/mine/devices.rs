//! Shows the devices: as tiles to choose from before Start, and as rows while they mine.

use crate::{
    config::FitForecast,
    engine::{Command, DeviceState, DeviceStatus, RunKind, Status},
    gui::{
        format,
        format::or_dash,
        model::Model,
        theme::{Palette, font, size},
        widgets::*,
    },
    opencl::{Device, DeviceKey, DeviceKind},
    sensors::Reading,
    text,
    text::{Describe, Problem, msg, problem},
};
use egui::{Frame, RichText, Role, Sense, Stroke, Ui, UiBuilder, WidgetInfo};

pub fn choice(ui: &mut Ui, model: &mut Model) {
    let Some(Ok(inventory)) = model.snapshot.inventory.clone() else {
        return;
    };
    let (devices, chosen): (Vec<_>, _) = (inventory.devices().collect(), model.devices());
    section(ui, tr!(mine_with), |ui| {
        tiles(ui, devices.len(), 260.0, |ui, index| {
            let is_chosen = chosen.contains(devices[index]);
            let device = devices[index];
            let has_twin = devices
                .iter()
                .any(|it| it.name == device.name && it.platform_name != device.platform_name);
            if device_card(ui, device, &summary(device, has_twin), is_chosen) {
                model.choose_device(&devices[index].key, !is_chosen);
            }
        });
        if let Some(problem) = inventory.refusal() {
            note(ui, Tone::Warning, &problem.localized());
        } else if devices.iter().all(|device| device.kind == DeviceKind::Cpu) {
            let words = msg!(no_graphics_card_found);
            note(ui, Tone::Warning, &words.localized());
            wrapping_row(ui, |ui| {
                if ui.button(tr!(look_again)).clicked() {
                    model.send(Command::Rescan);
                }
                help_link(ui, &words);
            });
        }
    });
    for key in model.missing_devices() {
        let words = problem!(chosen_device_missing, key);
        ui.push_id(&key, |ui| {
            banner(ui, Tone::Warning, &words, |ui| {
                missing_buttons(ui, model, &key)
            })
        });
    }
    if model.overrides.work.is_none() {
        fit_warning(ui, model, &chosen);
    }
}

pub fn missing_buttons(ui: &mut Ui, model: &mut Model, key: &DeviceKey) {
    wrapping_row(ui, |ui| {
        if ui.button(tr!(look_again)).clicked() {
            model.send(Command::Rescan);
        }
        if ui.button(tr!(forget_this_card)).clicked() {
            model.choose_device(key, false);
            if model.snapshot.status.is_active() {
                model.send(Command::StopDevice(key.clone()));
            }
        }
    });
}

/// Shows a device's icon and name, above a line about it.
fn device_heading(
    ui: &mut Ui,
    device: &Device,
    ink: egui::Color32,
    about: impl FnOnce(&mut Ui) -> egui::Response,
) {
    let symbol = if device.kind == DeviceKind::Cpu {
        Icon::Cpu
    } else {
        Icon::Gpu
    };
    ui.horizontal(|ui| {
        icon(ui, symbol, size::LARGE_ICON, ink);
        ui.add_space(size::TINY_GAP);
        stack(ui, |ui| {
            clipped(ui, RichText::new(&device.name).font(font::strong()));
            about(ui);
        });
    });
}

/// Shows a device as a tile with a check box. Returns whether the tile was clicked.
fn device_card(ui: &mut Ui, device: &Device, summary: &str, chosen: bool) -> bool {
    let palette = Palette::of(ui);
    let shown = ui.scope_builder(UiBuilder::new().sense(Sense::click()), |ui| {
        let (fill, edge, mark) = match (chosen, ui.response().hovered()) {
            (true, _) => (
                palette.tinted(palette.accent),
                palette.accent,
                Icon::SquareCheck,
            ),
            (false, true) => (palette.raised, palette.outline, Icon::Square),
            (false, false) => (palette.card, palette.outline, Icon::Square),
        };
        let ink = if chosen {
            palette.accent
        } else {
            palette.weak_text
        };
        let frame = Frame::new().fill(fill).stroke(Stroke::new(1.0, edge));
        frame
            .corner_radius(size::CONTROL_RADIUS)
            .inner_margin(12)
            .show(ui, |ui| {
                let words = |ui: &mut Ui| {
                    device_heading(ui, device, ink, |ui| {
                        clipped(ui, RichText::new(summary).small().weak())
                    })
                };
                spread_centered(ui, size::TWO_LINES, words, |ui| {
                    icon(ui, mark, size::LARGE_ICON, ink)
                });
            });
    });
    let name = tr!(mine_with_device, device = device.name, id = device.id);
    shown
        .response
        .widget_info(|| WidgetInfo::selected(Role::CheckBox, true, chosen, &name));
    shown.response.clicked()
}

/// Returns a device's kind and memory, and its driver if another lists the same device.
fn summary(device: &Device, has_twin: bool) -> String {
    let kind = match device.kind {
        DeviceKind::Gpu => None,
        DeviceKind::IntegratedGpu => Some(tr!(integrated)),
        DeviceKind::Accelerator => Some(tr!(accelerator)),
        DeviceKind::Cpu => Some(tr!(processor)),
    };
    // Drivers report a little less than the size that a card is sold with.
    let memory = match device.memory_bytes as f64 / f64::from(1 << 30) {
        gib @ 1.5.. => format!("{gib:.0} GB"),
        _ => text::memory(device.memory_bytes).localized(),
    };
    let driver = has_twin.then_some(&*device.platform_name);
    format::dotted([kind, Some(&memory), driver].into_iter().flatten())
}

/// Warns before Start if a chosen card cannot hold its coin's DAG, and offers a coin that fits.
fn fit_warning(ui: &mut Ui, model: &mut Model, chosen: &[Device]) {
    let catalog = model.catalog.clone();
    let found = chosen.iter().find_map(|device| {
        let coin = catalog.coin(model.settings.coin_of(&device.key)).ok()?;
        match model.forecast(coin, device) {
            forecast @ FitForecast::TooSmall(fit) => {
                Some((device, coin, Tone::Error, forecast, fit))
            }
            forecast @ FitForecast::Slow(fit) => Some((device, coin, Tone::Warning, forecast, fit)),
            _ => None,
        }
    });
    let Some((device, coin, tone, forecast, fit)) = found else {
        return;
    };
    if fit.has_room() {
        let cause = msg!(coin_held_back, coin = coin.name, device = device.name);
        return banner(ui, tone, &Problem::new(cause, forecast.message()), |_| {});
    }
    let cause = msg!(coin_outgrown, coin = coin.name, device = device.name);
    banner(ui, tone, &Problem::new(cause, forecast.message()), |ui| {
        offer_other_coin(ui, model, &device.key)
    });
}

/// Offers a switch to a coin that fits every chosen card, and among several cards to one that fits `small`.
pub fn offer_other_coin(ui: &mut Ui, model: &mut Model, small: &DeviceKey) {
    let (catalog, chosen) = (model.catalog.clone(), model.devices());
    if let Some(card) = chosen
        .iter()
        .find(|it| it.key == *small && chosen.len() > 1)
        && let Some(other) = catalog
            .propose(&[card], &model.overrides.driver, model.today)
            .filter(|it| it.ticker != model.settings.coin_of(small))
        && ui
            .button(tr!(mine_other_coin_on_card, other = other.name))
            .clicked()
    {
        model.choose_card_coin(small, other);
    }
    let cards: Vec<_> = chosen
        .iter()
        .filter(|it| it.kind != DeviceKind::Cpu)
        .collect();
    match catalog.propose(&cards, &model.overrides.driver, model.today) {
        Some(other) if model.coins_in_use() == [other.ticker.clone()] => {}
        Some(other)
            if ui
                .button(tr!(switch_to_fitting_coin, other = other.name))
                .clicked() =>
        {
            model.choose_coin(other);
        }
        Some(_) => {}
        None => drop(ui.weak(tr!(no_coin_fits))),
    }
}

pub fn running(ui: &mut Ui, model: &mut Model) {
    let snapshot = model.snapshot.clone();
    let benchmark = snapshot
        .run()
        .is_some_and(|run| run.kind == RunKind::Benchmark);
    for gpu in &snapshot.gpus {
        ui.push_id(&gpu.device.key, |ui| {
            card(ui, |ui| device_row(ui, model, gpu, !benchmark))
        });
    }
}

fn device_row(ui: &mut Ui, model: &mut Model, gpu: &DeviceStatus, can_switch: bool) {
    let (palette, device) = (Palette::of(ui), &gpu.device);
    let mut on = gpu.state != DeviceState::Off;
    let ink = if on {
        palette.accent
    } else {
        palette.weak_text
    };
    let words = |ui: &mut Ui| device_heading(ui, device, ink, |ui| caption(ui, &activity(gpu)));
    spread_centered(ui, size::TWO_LINES, words, |ui| {
        let name = tr!(mine_with_device, device = device.name, id = device.id);
        if can_switch && switch(ui, &mut on, &name).changed() {
            // The last device to be switched off stays chosen for the next Start.
            if on || model.devices() != std::slice::from_ref(device) {
                model.choose_device(&device.key, on);
            }
            let command = if on {
                Command::StartDevice
            } else {
                Command::StopDevice
            };
            // Beside other coins, a card that no plan names waits for Apply now.
            let is_planned = model
                .started
                .iter()
                .any(|it| it.devices.contains(&device.key));
            if !on || is_planned || model.coins_in_use().len() == 1 && model.started.len() <= 1 {
                model.send(command(device.key.clone()));
            }
        }
        if gpu.rates.ten_seconds.is_some() {
            ui.add_space(size::TINY_GAP);
            let (digits, unit) = format::rate_parts(gpu.rates.ten_seconds);
            figure(ui, &digits, &unit, font::figure(), palette.text);
        }
    });
    if let Some(words) = earnings(model, gpu) {
        caption(ui, &words);
    }
    match &gpu.state {
        DeviceState::Working(phase) => {
            if let Some(done) = phase.progress() {
                meter(
                    ui,
                    &tr!(
                        about_name,
                        name = device.name,
                        words = format::device_state(&gpu.state)
                    ),
                    done,
                    palette.accent,
                );
            }
        }
        DeviceState::Paused(reason) if model.snapshot.status == Status::Running => {
            note(ui, Tone::Paused, &reason.localized());
            if reason.is_waivable()
                && ui
                    .button(tr!(mine_now_anyway))
                    .on_hover_text(tr!(about_mine_now_anyway))
                    .clicked()
            {
                model.send(Command::MineAnyway);
            }
        }
        _ => {}
    }
    if let Some(problem) = &gpu.warning {
        note(ui, Tone::Warning, &problem.localized());
    }
    if let Some(words) = &gpu.target_note {
        note(ui, Tone::Warning, &words.localized());
    }
    if let Some(words) = &gpu.guard_note {
        note(
            ui,
            if gpu.slowed.is_some() {
                Tone::Warning
            } else {
                Tone::Info
            },
            &words.localized(),
        );
    }
}

/// Returns a card's coin, mode, shares and earnings, if it is one of several that mine.
fn earnings(model: &Model, gpu: &DeviceStatus) -> Option<String> {
    let (snapshot, money) = (&model.snapshot, &model.snapshot.money);
    let run = snapshot
        .runs
        .get(gpu.run?)
        .filter(|it| it.kind != RunKind::Benchmark && snapshot.in_use().count() > 1)?;
    let estimate = money.cards.get(&gpu.device.key);
    let coins = estimate.and_then(|it| it.coins).zip(run.mined_coin());
    let parts = [
        Some(super::name_of(run).to_owned()),
        crate::gui::modes()
            .into_iter()
            .find(|it| it.0 == gpu.mode)
            .map(|(_, name)| tr!(named_mode, name)),
        Some(tr!(accepted_share_count, count = gpu.shares.accepted)),
        coins.map(|((coins, _), coin)| {
            tr!(
                about_coins_a_day,
                coins = format::coins(coins, &coin.ticker)
            )
        }),
        estimate.and_then(|it| format::outcome(it, &money.currency)),
        estimate
            .filter(|it| it.coins.is_some())
            .and_then(format::scheduled_time)
            .map(|time| tr!(in_your_schedule, time)),
    ];
    Some(format::dotted(parts.into_iter().flatten()))
}

/// Returns a device's state, with its readings and restarts if it has any.
fn activity(gpu: &DeviceStatus) -> String {
    let (reading, mut parts) = (&gpu.reading, vec![format::device_state(&gpu.state)]);
    if gpu.state != DeviceState::Off && *reading != Reading::default() {
        let fan = (reading.fan_percent.map(|it| format!("{it}%")))
            .or(reading.fan_rpm.map(|speed| tr!(rpm, speed)));
        let efficiency = format::efficiency(gpu.rates.ten_seconds, reading.watts().map(f64::from));
        parts.extend([
            or_dash(reading.celsius(), |it| format!("{it:.0}")) + " °C",
            or_dash(reading.watts(), |it| format!("{it:.0}")) + " W",
            tr!(fan_speed, speed = or_dash(fan, |it| it)),
            efficiency.unwrap_or(format!("{DASH} H/J")),
        ]);
    }
    parts.extend(
        reading
            .junction
            .filter(|_| reading.edge.is_some())
            .map(|it| tr!(hot_spot_at, celsius = text::rounded(it.celsius, 0))),
    );
    parts.extend(
        gpu.target_duty
            .map(|_| tr!(held_at_target_short).to_owned()),
    );
    parts.extend((gpu.restarts > 0).then(|| tr!(restart_count, count = gpu.restarts)));
    format::dotted(parts)
}
