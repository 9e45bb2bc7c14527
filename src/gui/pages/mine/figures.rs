//! Shows the figures of a run: its shares, power and expected earnings.

use crate::{
    engine::{
        Bound, DailyEstimate, DeviceState, EarningState, RunKind, RunStatus, Shares, Snapshot,
    },
    gui::{
        format::{self, or_dash},
        model::Model,
        widgets::*,
    },
    text,
    text::Describe,
};
use egui::Ui;

/// One figure on the Mine page, with its name, its unit and a remark below it.
struct Tile {
    name: &'static str,
    digits: String,
    unit: String,
    remark: String,
    /// The explanation that is shown on hover.
    about: &'static str,
}

pub fn show(ui: &mut Ui, model: &Model, index: usize, run: &RunStatus) {
    let money = &model.snapshot.money;
    let estimate = money.runs.get(index).copied().unwrap_or_default();
    let is_resting = super::is_resting(&model.snapshot, index);
    let mut shares = shares(&run.shares);
    shares.remark = lines(shares.remark, pace(&model.snapshot, index, run));
    let all = [
        shares,
        share_rate(run),
        power(model, &estimate, is_resting),
        earnings(model, run, estimate, is_resting),
    ];
    card(ui, |ui| {
        if let Some(coin) = run
            .coin
            .as_ref()
            .filter(|_| model.snapshot.runs_in_use().count() > 1)
        {
            ui.heading(&coin.name);
        }
        tiles(ui, all.len(), 120.0, |ui, index| {
            let tile = &all[index];
            named_figure(ui, tile.name, [&tile.digits, &tile.unit], &tile.remark)
                .on_hover_text(tile.about);
        });
        if Some(index) == model.snapshot.runs_in_use().next().map(|it| it.0) {
            caption(
                ui,
                &text::msg!(about_shares)
                    .then(text::msg!(about_speed_unit))
                    .localized(),
            );
        }
        if let Some(market) = run
            .mined_coin()
            .filter(|_| estimate.coins.is_some())
            .and_then(|it| money.markets.get(&it.ticker))
        {
            let inputs = format::dotted(format::market(market, &money.currency));
            match market.is_fresh(chrono::Utc::now().timestamp()) {
                true => drop(caption(ui, &inputs)),
                false => note(ui, Tone::Warning, &inputs),
            }
        }
        if let Some(message) = &run.pool_message {
            ui.separator();
            note(ui, Tone::Info, &message.localized());
        }
    });
}

pub fn last_run(ui: &mut Ui, run: &RunStatus, is_one_of_several: bool) {
    let Tile { digits, remark, .. } = shares(&run.shares);
    let time = format::duration(run.elapsed);
    let summary = match run.kind {
        RunKind::Practice => tr!(last_practice, time, digits, remark),
        _ => tr!(last_run, time, digits, remark),
    };
    let name = is_one_of_several.then(|| super::name_of(run).to_owned());
    ui.weak(format::dotted(name.into_iter().chain([summary])));
}

fn shares(shares: &Shares) -> Tile {
    let Shares {
        rejected,
        stale,
        lost,
        wrong,
        ..
    } = *shares;
    let mut parts = vec![tr!(shares_rejected_and_stale, rejected, stale)];
    parts.extend((lost > 0).then(|| tr!(shares_lost, lost)));
    parts.extend((wrong > 0).then(|| tr!(shares_wrong, wrong)));
    let remark = format::dotted(parts);
    Tile {
        name: tr!(shares),
        digits: shares.accepted.to_string(),
        unit: tr!(shares_accepted, count = shares.accepted),
        remark,
        about: tr!(about_shares),
    }
}

/// Puts further lines below the first of a remark.
fn lines(first: String, further: impl IntoIterator<Item = Option<String>>) -> String {
    Vec::from_iter([first].into_iter().chain(further.into_iter().flatten())).join("\n")
}

/// Says when the last share was accepted, and how often one is due.
fn pace(snapshot: &Snapshot, index: usize, run: &RunStatus) -> [Option<String>; 2] {
    let interval = snapshot
        .share_interval(index)
        .map(|it| it.max(std::time::Duration::from_secs(1)));
    [
        (run.credit.last_accepted)
            .map(|at| tr!(last_share_ago, time = format::duration(at.elapsed()))),
        interval.map(|it| tr!(share_interval, time = format::duration(it))),
    ]
}

fn share_rate(run: &RunStatus) -> Tile {
    let (digits, unit) = format::rate_parts(run.share_rate.filter(|_| run.shares.accepted > 0));
    Tile {
        name: tr!(rate_by_shares),
        digits,
        unit,
        remark: match run.luck() {
            None => tr!(waiting_first_share).to_owned(),
            Some(luck) => tr!(by_luck, percent = text::rounded(100.0 * luck, 0)),
        },
        about: tr!(about_rate_by_shares),
    }
}

/// Says which hours a daily figure counts, if a rule limits mining to a part of the day.
fn hours(model: &Model, estimate: &DailyEstimate) -> [Option<String>; 2] {
    [
        format::scheduled_time(estimate).map(|time| tr!(in_your_schedule, time)),
        (model.settings.rules.only_when_away).then(|| tr!(if_always_away).to_owned()),
    ]
}

fn power(model: &Model, estimate: &DailyEstimate, is_resting: bool) -> Tile {
    let snapshot = &model.snapshot;
    let power = estimate.power;
    let remark = match (power, estimate.cost) {
        _ if is_resting => tr!(paused).to_owned(),
        _ if snapshot
            .in_use()
            .all(|gpu| matches!(gpu.state, DeviceState::Failed(_))) =>
        {
            tr!(no_card_at_work).to_owned()
        }
        (None, _) => tr!(driver_does_not_say).to_owned(),
        (_, None) => tr!(add_tariff).to_owned(),
        (_, Some((cost, bound))) => lines(
            tr!(
                costs_a_day,
                amount = format::bounded(cost, bound, &snapshot.money.currency)
            ),
            hours(model, estimate),
        ),
    };
    let is_partial = power.is_some_and(|it| it.is_partial);
    Tile {
        name: if is_partial {
            tr!(power_at_least)
        } else {
            tr!(power)
        },
        digits: or_dash(power, |it| format!("{:.0}", it.watts)),
        unit: power.map_or("", |_| "W").to_owned(),
        remark,
        about: match is_partial {
            true => {
                tr!(about_partial_power)
            }
            false => tr!(about_power),
        },
    }
}

fn earnings(model: &Model, run: &RunStatus, estimate: DailyEstimate, is_resting: bool) -> Tile {
    let tile = |digits: &str, unit: &str, remark: &str| Tile {
        name: tr!(expected_a_day),
        digits: digits.to_owned(),
        unit: unit.to_owned(),
        remark: remark.to_owned(),
        about: tr!(about_earnings),
    };
    let (snapshot, Some(pool)) = (&model.snapshot, &run.pool.checked) else {
        return tile("0", "", tr!(practice_earns_nothing));
    };
    match (
        snapshot.earning.state,
        run.job.filter(|_| snapshot.is_hashing()),
    ) {
        (EarningState::NotEarning, _) => return tile("0", "", tr!(nothing_being_paid)),
        _ if is_resting => return tile(DASH, "", tr!(paused)),
        (_, None) => return tile(DASH, "", tr!(known_once_hashing)),
        _ if run.job_is_practice => return tile("0", "", tr!(practice_earns_nothing)),
        _ => {}
    }
    let coin = match (run.mined_coin(), &pool.coin, run.job_is_of_coin) {
        (Some(coin), ..) => coin,
        (_, Some(coin), Some(false)) => {
            return tile(DASH, "", &tr!(work_of_other_coin, coin = coin.name));
        }
        _ => return tile(DASH, "", tr!(cannot_tell_coin)),
    };
    let is_looking_up = !model.settings.lookup_hosts.is_empty();
    let Some((coins, bound)) = estimate.coins else {
        let market = snapshot
            .money
            .markets
            .get(&coin.ticker)
            .copied()
            .unwrap_or_default();
        return tile(
            DASH,
            "",
            match (market.reward, market.hashes_per_block) {
                (None, _) => tr!(cannot_estimate_coin_earnings),
                (_, None) if is_looking_up => tr!(no_difficulty),
                (_, None) => tr!(add_difficulty),
                _ => tr!(known_once_hashing),
            },
        );
    };
    let no_price = if is_looking_up {
        tr!(no_price)
    } else {
        tr!(add_price_settings)
    };
    let remark =
        format::outcome(&estimate, &snapshot.money.currency).unwrap_or(no_price.to_owned());
    let fee = (bound == Bound::AtMost).then(|| tr!(before_pool_fee).to_owned());
    let remark = lines(remark, [fee].into_iter().chain(hours(model, &estimate)));
    tile(&format::amount(coins), &coin.ticker, &remark)
}
