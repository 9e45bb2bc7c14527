//! Shares, power and earnings.

use crate::{
    config::Earnings,
    engine::{GpuState, Run, RunKind, Shares},
    gui::{
        format::{self, or_dash},
        model::Model,
        theme::{Palette, font},
        widgets::*,
    },
    sensors::PowerKind,
};
use egui::Ui;

struct Tile {
    name: &'static str,
    digits: String,
    unit: String,
    remark: String,
    /// Shown on hover.
    about: &'static str,
}

pub fn show(ui: &mut Ui, model: &Model, run: &Run) {
    let watts = watts(model);
    let all = [
        shares(&run.shares),
        share_rate(run),
        power(model, watts),
        earnings(model, run, watts),
    ];
    card(ui, |ui| {
        tiles(ui, all.len(), 120.0, |ui, index| {
            let tile = &all[index];
            stack(ui, |ui| {
                caption(ui, tile.name).on_hover_text(tile.about);
                figure(
                    ui,
                    &tile.digits,
                    &tile.unit,
                    font::title(),
                    Palette::of(ui).text,
                )
                .on_hover_text(tile.about);
                caption(ui, &tile.remark);
            });
        });
        if let Some(message) = &run.pool_message {
            ui.separator();
            note(ui, Tone::Info, &format!("The pool last said: {message}"));
        }
    });
}

pub fn last_run(ui: &mut Ui, run: &Run) {
    let Tile { digits, remark, .. } = shares(&run.shares);
    let what = if run.kind == RunKind::Practice {
        "practice"
    } else {
        "run"
    };
    let time = format::duration(run.elapsed);
    ui.weak(format!(
        "Last {what}: {time} · {digits} accepted · {remark}"
    ));
}

fn shares(shares: &Shares) -> Tile {
    let mut remark = format!("{} rejected · {} stale", shares.rejected, shares.stale);
    for (count, word) in [(shares.lost, "lost"), (shares.wrong, "wrong")] {
        if count > 0 {
            remark += &format!(" · {count} {word}");
        }
    }
    Tile {
        name: "Shares",
        digits: shares.accepted.to_string(),
        unit: "accepted".to_owned(),
        remark,
        about: "A share is the proof of work that a pool pays for. A stale one came too late.",
    }
}

fn share_rate(run: &Run) -> Tile {
    let (digits, unit) = format::rate_parts(run.share_rate.filter(|_| run.shares.accepted > 0));
    Tile {
        name: "Rate by shares",
        digits,
        unit,
        remark: match run.luck() {
            None => "Waiting for the first share".to_owned(),
            Some(luck) => format!("±{:.0}% by luck", 100.0 * luck),
        },
        about: "The hashrate as the pool sees it. Over hours it nears the measured one.",
    }
}

/// Of the devices that are on, if each of them says.
fn watts(model: &Model) -> Option<f64> {
    let on = model
        .snapshot
        .gpus
        .iter()
        .filter(|gpu| gpu.state != GpuState::Off);
    let total: f64 = on
        .map(|gpu| gpu.reading.watts().map(f64::from))
        .sum::<Option<_>>()?;
    (total > 0.0).then_some(total)
}

fn power(model: &Model, watts: Option<f64>) -> Tile {
    let mut powers = model
        .snapshot
        .gpus
        .iter()
        .filter_map(|gpu| gpu.reading.power);
    let chip_only = powers.any(|power| power.kind == PowerKind::Chip);
    let cost = watts.and_then(|watts| model.settings.cost_a_day(watts));
    Tile {
        name: if chip_only {
            "Power, chip only"
        } else {
            "Power"
        },
        digits: or_dash(watts, |it| format!("{it:.0}")),
        unit: watts.map_or("", |_| "W").to_owned(),
        remark: match (watts, cost) {
            (None, _) => "The driver does not say".to_owned(),
            (_, None) => "Add a tariff in Settings".to_owned(),
            (_, Some(cost)) => format!(
                "Costs {} a day",
                format::money(cost, &model.settings.currency)
            ),
        },
        about: "As the cards report it. The rest of the computer draws more.",
    }
}

fn earnings(model: &Model, run: &Run, watts: Option<f64>) -> Tile {
    let tile = |digits: &str, unit: &str, remark: &str| Tile {
        name: "Expected a day",
        digits: digits.to_owned(),
        unit: unit.to_owned(),
        remark: remark.to_owned(),
        about: "An average at today's difficulty, after the pool's fee where Hearth knows it.",
    };
    if run.kind == RunKind::Practice {
        return tile("0", "", "Practice earns nothing");
    }
    let coin = model.started.as_ref().and_then(|it| it.coin.as_ref());
    let Some(coin) = coin.filter(|coin| coin.reward.is_some()) else {
        return tile(DASH, "", "Block reward unknown");
    };
    let (Some(job), Some(rate)) = (run.job, model.snapshot.rates.minute) else {
        return tile(DASH, "", "Known once hashing");
    };
    let preset = run
        .pool
        .url
        .as_ref()
        .and_then(|url| model.catalog.preset_at(coin, url));
    let fee = preset.and_then(|it| it.fee_percent).unwrap_or(0.0);
    let Some(coins) = job
        .network_target
        .and_then(|it| coin.coins_a_day(rate, job.height, it, fee))
    else {
        return tile(DASH, "", "The pool does not say");
    };
    let earnings = Earnings::new(&model.settings, coin, coins, watts);
    let money = |value: f64| format::money(value.abs(), &model.settings.currency);
    let remark = match (earnings.profit(), earnings.income) {
        (Some(profit), _) if profit < 0.0 => format!("A loss of {} after power", money(profit)),
        (Some(profit), _) => format!("A profit of {} after power", money(profit)),
        (None, Some(income)) => format!("Worth {} before power", money(income)),
        (None, None) => "Add a price in Settings".to_owned(),
    };
    tile(&format::amount(coins), &coin.ticker, &remark)
}
