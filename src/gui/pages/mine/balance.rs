//! Answers "what have I earned?": the balance at the pool, the way to a payout, and the ledger's estimate.

use super::wallet;
use crate::{
    engine::{AccountStatus, RunStatus},
    gui::{
        format,
        model::Model,
        pages::{Page, lookups},
        preset_words,
        theme::{Palette, size},
        widgets::*,
    },
    lookup::{Balance, CreditedRate, Dated},
    text,
    text::Describe,
};
use egui::Ui;
use std::time::Duration;

const LISTED_PAYOUTS: usize = 3;

/// Shows what a run on a pool has earned, and whom it pays.
pub fn of_run(ui: &mut Ui, model: &mut Model, run: &RunStatus) {
    let snapshot = model.snapshot.clone();
    if run.pool.checked.is_some() {
        card(ui, |ui| {
            if let Some(status) = run
                .account()
                .and_then(|it| snapshot.money.account(&it.key()))
            {
                account(ui, model, status, true);
                ui.separator();
            }
            wallet::payee(ui, model, run);
        });
    }
}

/// Shows the accounts of the chosen coins, once something has been mined to them.
pub fn of_saved_wallets(ui: &mut Ui, model: &mut Model) {
    let (snapshot, coins) = (model.snapshot.clone(), model.coins_in_use());
    for status in &snapshot.money.accounts {
        let is_seen = status.last_good().is_some_and(|it| it.value.seen);
        let has_earned = is_seen || snapshot.money.mined.contains_key(&status.account.coin);
        if has_earned && (is_seen || coins.contains(&status.account.coin)) {
            ui.push_id(status.account.key(), |ui| {
                card(ui, |ui| account(ui, model, status, false))
            });
        }
    }
}

fn account(ui: &mut Ui, model: &mut Model, status: &AccountStatus, is_mining: bool) {
    let (account, catalog) = (&status.account, model.catalog.clone());
    let coin = catalog
        .coin(&account.coin)
        .map_or(&account.coin, |it| &it.name);
    let is_allowed = account
        .api
        .as_ref()
        .is_some_and(|it| model.settings.lookup_hosts.contains(it.url.host()));
    let heading = tr!(earned_at_pool, coin, pool = text::printable(&account.pool));
    spread(
        ui,
        |ui| drop(ui.heading(heading)),
        |ui| {
            if let Some(page) = &account.page
                && ui.button(tr!(open_pool_page)).on_hover_text(page).clicked()
            {
                ui.ctx().open_url(egui::OpenUrl::new_tab(page));
            }
            if is_allowed {
                lookups::again_button(ui, model);
            }
        },
    );
    let known = status.last_good();
    figures(
        ui,
        model,
        status,
        known.map(|it| &it.value).filter(|it| it.seen),
        is_mining,
    );
    match known {
        Some(Dated { value, .. }) if !value.seen => note(ui, Tone::Info, tr!(wallet_not_seen)),
        Some(Dated { value, time }) => details(ui, model, status, value, *time, is_mining),
        None => {
            let why = match &account.api {
                None => Some(tr!(balance_only_at_pool)),
                Some(_) if !is_allowed && (model.settings.lookups_declined || !is_mining) => {
                    Some(tr!(balance_needs_look_ups))
                }
                Some(_) => None,
            };
            caption(
                ui,
                &Vec::from_iter([tr!(coins_wait_at_pool)].into_iter().chain(why)).join(" "),
            );
        }
    }
    if account.is_solo {
        note(ui, Tone::Warning, tr!(solo_pays_for_blocks));
    } else if let Some(hint) = (account.hint.as_ref()).filter(|_| status.days_to_payout.is_none()) {
        caption(ui, &preset_words::translated(hint));
    }
    if let Some(problem) = status.balance.as_ref().and_then(|it| it.problem.as_ref()) {
        let words = match known {
            Some(known) => tr!(balance_is_old, age = format::age(known.time), problem),
            None => problem.localized(),
        };
        note(ui, Tone::Warning, &words);
    }
}

fn figures(
    ui: &mut Ui,
    model: &Model,
    status: &AccountStatus,
    balance: Option<&Balance>,
    is_mining: bool,
) {
    let (money, ticker) = (&model.snapshot.money, &*status.account.coin);
    let coins = |amount: Option<f64>| {
        amount.map_or((DASH.to_owned(), ""), |it| {
            (text::coins(it).localized(), ticker)
        })
    };
    let price = money.markets.get(ticker).and_then(|it| it.price);
    let worth = |amount: Option<f64>| {
        Some(tr!(
            worth_about,
            amount = format::money(amount? * price?.value, &money.currency)
        ))
    };
    let lines =
        |parts: &[Option<String>]| Vec::from_iter(parts.iter().flatten().cloned()).join("\n");
    let (unpaid, paid) = (
        balance.and_then(|it| it.unpaid),
        balance.and_then(|it| it.paid),
    );
    let threshold = status.last_good().and_then(|it| it.value.threshold);
    let immature = balance
        .and_then(|it| it.immature)
        .filter(|it| *it > 0.0)
        .map(|it| tr!(not_yet_confirmed, coins = format::coins(it, ticker)));
    let is_first =
        balance.is_none_or(|it| it.payouts.is_empty() && it.paid.is_none_or(|it| it == 0.0));
    let wait = match status.days_to_payout {
        None => (DASH.to_owned(), String::new()),
        Some(0.0) => (tr!(payout_due).to_owned(), String::new()),
        Some(days @ ..1.5) => (
            format::number((days * 24.0).ceil(), 0),
            tr!(unit_hours).to_owned(),
        ),
        Some(days @ ..730.0) => {
            let count = days.round() as u64;
            (count.to_string(), tr!(unit_days, count))
        }
        Some(days) => {
            let count = (days / 365.0).round() as u64;
            (count.to_string(), tr!(unit_years, count))
        }
    };
    let wait = (wait.0, &*wait.1);
    let converts = status.account.converts_to.is_some();
    let least = threshold.map(|it| format::coins(it, ticker)).map(|coins| {
        if converts {
            tr!(pool_converts_from, coins)
        } else {
            tr!(pool_pays_from, coins)
        }
    });
    let needs_mining = !is_mining
        && threshold.is_some()
        && status.days_to_payout.is_none()
        && !status.account.is_solo;
    let why_unknown = needs_mining.then(|| tr!(known_once_hashing).to_owned());
    let wait_name = match (status.days_to_payout, is_first) {
        (None | Some(0.0), _) => tr!(next_payout),
        _ if converts => tr!(conversion_in_about),
        (_, true) => tr!(first_payout_in_about),
        (_, false) => tr!(next_payout_in_about),
    };
    let mined = money.mined.get(ticker).copied();
    let all = [
        (
            tr!(unpaid_balance),
            coins(unpaid),
            lines(&[worth(unpaid), immature]),
        ),
        (wait_name, wait, lines(&[why_unknown, least])),
        (tr!(paid_so_far), coins(paid), lines(&[worth(paid)])),
        (
            tr!(mined_today),
            coins(mined.and_then(|it| it.0)),
            lines(&[mined.map(|it| tr!(mined_in_all, coins = format::coins(it.1, ticker)))]),
        ),
    ];
    tiles(ui, all.len(), 120.0, |ui, index| {
        let (name, (digits, unit), remark) = &all[index];
        named_figure(ui, name, [digits, unit], remark);
    });
    if let Some((unpaid, threshold)) = unpaid.zip(threshold) {
        meter(
            ui,
            tr!(way_to_payout),
            (unpaid / threshold) as f32,
            Palette::of(ui).accent,
        );
    }
}

fn details(
    ui: &mut Ui,
    model: &mut Model,
    status: &AccountStatus,
    balance: &Balance,
    time: i64,
    is_mining: bool,
) {
    let account = &status.account;
    let over = |it: CreditedRate| {
        (
            text::hashrate(it.rate),
            format::duration(Duration::from_mins(it.minutes.into())),
        )
    };
    let rates = [
        balance
            .credited
            .map(over)
            .map(|(rate, time)| tr!(pool_credits, rate, time)),
        status
            .counted
            .map(over)
            .map(|(rate, time)| tr!(hearth_counted, rate, time)),
        Some(tr!(balance_age, age = format::age(time))),
    ];
    let payouts = balance.payouts.iter().take(LISTED_PAYOUTS);
    let payouts = Vec::from_iter(payouts.map(|it| {
        tr!(
            payout_on,
            coins = format::coins(it.amount, &account.coin),
            date = format::date(it.time)
        )
    }));
    stack(ui, |ui| {
        caption(ui, &format::dotted(rates.into_iter().flatten()));
        if !payouts.is_empty() {
            row(ui, |ui| {
                caption(ui, &tr!(latest_payouts, payouts));
                ui.add_space(size::TINY_GAP);
                if ui
                    .link(egui::RichText::new(tr!(all_payouts)).small())
                    .clicked()
                {
                    model.wanted_page = Some(Page::History);
                }
            });
        }
        if let Some(currency) = &account.converts_to {
            caption(ui, &tr!(pool_converts, currency));
        }
    });
    if status.has_other_rigs {
        note(ui, Tone::Info, tr!(pool_credits_more));
    }
    let is_short = balance
        .unpaid
        .zip(balance.threshold)
        .is_some_and(|(unpaid, threshold)| 0.0 < unpaid && unpaid < threshold);
    if let Some(days) = account.forfeit_days.filter(|_| is_short && !is_mining) {
        note(
            ui,
            Tone::Warning,
            &tr!(balance_is_forfeited, pool = account.pool, days),
        );
    }
}
