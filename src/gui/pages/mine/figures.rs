//! Shares, power and earnings.

use crate::{
    config::{Bound, DailyEstimate},
    engine::{DeviceState, EarningState, RunKind, RunStatus, Shares, Snapshot, Status},
    gui::{
        format::{self, or_dash},
        model::Model,
        theme::{Palette, font},
        widgets::*,
    },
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

pub fn show(ui: &mut Ui, model: &Model, run: &RunStatus) {
    let estimate = DailyEstimate::new(&model.settings, model.snapshot.power());
    let mut shares = shares(&run.shares);
    shares.remark += &pace(&model.snapshot, run);
    let all = [
        shares,
        share_rate(run),
        power(model, &estimate),
        earnings(model, run, estimate),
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
            note(ui, Tone::Info, message);
        }
    });
}

pub fn last_run(ui: &mut Ui, run: &RunStatus) {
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

/// When the last share was accepted and how often one is due, as further lines of a remark.
fn pace(snapshot: &Snapshot, run: &RunStatus) -> String {
    let last = (run.credit.last_accepted)
        .map(|at| format!("\nThe last {} ago", format::duration(at.elapsed())));
    let interval = snapshot
        .share_interval()
        .map(|it| it.max(std::time::Duration::from_secs(1)));
    let next = interval.map(|it| format!("\nAbout one every {}", format::duration(it)));
    last.into_iter().chain(next).collect()
}

fn share_rate(run: &RunStatus) -> Tile {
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

/// Such as "at least ", to go before a figure.
fn qualifier(bound: Bound) -> &'static str {
    match bound {
        Bound::About => "",
        Bound::AtLeast => "at least ",
        Bound::AtMost => "at most ",
    }
}

/// The hours that a daily figure stands for, where they are not the whole day.
fn hours(model: &Model, estimate: &DailyEstimate) -> String {
    let schedule = (estimate.hours < 24.0).then(|| {
        let time = std::time::Duration::from_secs((estimate.hours * 60.0).round() as u64 * 60);
        format!(
            "\nIn your schedule's {}",
            format::duration(time).trim_end_matches(" 0 min")
        )
    });
    let away = (model.settings.rules.only_when_away).then(|| "\nIf you are always away".to_owned());
    schedule.into_iter().chain(away).collect()
}

fn power(model: &Model, estimate: &DailyEstimate) -> Tile {
    let (snapshot, currency) = (&model.snapshot, &model.settings.currency);
    let power = snapshot.power();
    let remark = match (power, estimate.cost) {
        _ if matches!(snapshot.status, Status::Paused(_)) => "Paused".to_owned(),
        _ if snapshot
            .in_use()
            .all(|gpu| matches!(gpu.state, DeviceState::Failed(_))) =>
        {
            "No card is at work".to_owned()
        }
        (None, _) => "The driver does not say".to_owned(),
        (_, None) => "Add the price of a kWh in Settings".to_owned(),
        (_, Some((cost, bound))) => {
            let cost = format::money(cost, currency);
            format!(
                "Costs {}{cost} a day{}",
                qualifier(bound),
                hours(model, estimate)
            )
        }
    };
    let is_partial = power.is_some_and(|it| it.is_partial);
    Tile {
        name: if is_partial {
            "Power, at least"
        } else {
            "Power"
        },
        digits: or_dash(power, |it| format!("{:.0}", it.watts)),
        unit: power.map_or("", |_| "W").to_owned(),
        remark,
        about: match is_partial {
            true => {
                "A card reports only its chip's power, or none. The rest of the computer draws more too."
            }
            false => "As the cards report it. The rest of the computer draws more.",
        },
    }
}

fn earnings(model: &Model, run: &RunStatus, estimate: DailyEstimate) -> Tile {
    let tile = |digits: &str, unit: &str, remark: &str| Tile {
        name: "Expected a day",
        digits: digits.to_owned(),
        unit: unit.to_owned(),
        remark: remark.to_owned(),
        about: "An estimate at today's difficulty, after the pool's fee where Hearth knows it.",
    };
    let (snapshot, Some(pool)) = (&model.snapshot, &run.pool.checked) else {
        return tile("0", "", "Practice earns nothing");
    };
    let (job, rate) = match (
        snapshot.earning.state,
        run.job.zip(snapshot.rates.ten_seconds),
    ) {
        (EarningState::NotEarning, _) => return tile("0", "", "Nothing is being paid"),
        (EarningState::Paused, _) => return tile(DASH, "", "Paused"),
        (_, None) => return tile(DASH, "", "Known once hashing"),
        (_, Some(known)) => known,
    };
    let coin = match (run.mined_coin(), &pool.coin, run.job_is_of_coin) {
        (Some(coin), ..) => coin,
        (_, Some(coin), Some(false)) => {
            return tile(DASH, "", &format!("The pool's work is not {}'s", coin.name));
        }
        _ => return tile(DASH, "", "Hearth cannot tell which coin this is"),
    };
    let paid_rate = rate * run.credit.paid_fraction();
    let estimate = estimate.earning(&model.settings, coin, &job, paid_rate, pool.fee_percent());
    let Some((coins, bound)) = estimate.coins else {
        return tile(DASH, "", "Hearth cannot estimate this coin's earnings");
    };
    let money = |value: f64| format::money(value.abs(), &model.settings.currency);
    let remark = match (estimate.profit(), estimate.income) {
        (Some((loss, Bound::About)), _) if loss < 0.0 => {
            format!("A loss of {} after power", money(loss))
        }
        (Some((loss, _)), _) if loss < 0.0 => {
            format!("A loss of at least {} after power", money(loss))
        }
        (Some((profit, bound)), _) => format!(
            "A profit of {}{} after power",
            qualifier(bound),
            money(profit)
        ),
        (None, Some((income, bound))) => {
            format!("Worth {}{} before power", qualifier(bound), money(income))
        }
        (None, None) => "Add a price in Settings".to_owned(),
    };
    let fee = if bound == Bound::AtMost {
        "\nBefore the pool's fee"
    } else {
        ""
    };
    let remark = format!("{remark}{fee}{}", hours(model, &estimate));
    tile(&format::amount(coins), &coin.ticker, &remark)
}
