//! Shows the fields that choose the coin, the pool and the wallet.

use super::wallet;
use crate::{
    config::Coin,
    engine::Source,
    gui::{
        model::Model,
        pages::pools,
        theme::{Palette, size},
        widgets::*,
    },
};
use egui::{Frame, Ui};

pub fn show(ui: &mut Ui, model: &mut Model) {
    with_stable_ids(ui, "setup", |ui| {
        section(ui, tr!(get_paid), |ui| match model.overrides.work.clone() {
            Some((algo, source)) => {
                let algo = algo.title();
                let words = match &source {
                    Source::Pools(pools, _) => tr!(
                        command_line_chose_pool,
                        algo,
                        pool = pools[0].config.url,
                        login = crate::text::printable(&pools[0].config.login)
                    ),
                    _ => {
                        tr!(command_line_chose_practice, algo)
                    }
                };
                note(ui, Tone::Info, &words);
                if ui.button(tr!(use_saved_settings)).clicked() {
                    model.overrides.work = None;
                }
            }
            None => choices(ui, model),
        });
    });
}

fn choices(ui: &mut Ui, model: &mut Model) {
    let catalog = model.catalog.clone();
    let Ok(coin) = catalog.coin(&model.settings.coin) else {
        return coin_list(ui, model);
    };
    let count = if model.settings.is_practice() { 2 } else { 3 };
    tiles(ui, count, 170.0, |ui, index| match index {
        0 => coin_list(ui, model),
        _ if model.settings.coin != coin.ticker => {}
        1 => pools::first_pool_list(ui, model, coin),
        _ => pools::server(
            ui,
            &catalog,
            coin,
            &mut model.settings.account_mut().pools[0],
        ),
    });
    if model.settings.coin == coin.ticker {
        wallet::field(ui, model, coin);
    }
    if let Some(caution) = &coin.caution {
        note(ui, Tone::Warning, &format!("{}: {caution}", coin.name));
    }
}

fn coin_list(ui: &mut Ui, model: &mut Model) {
    let catalog = model.catalog.clone();
    let current = catalog
        .coins
        .iter()
        .position(|it| it.ticker == model.settings.coin);
    let name = |coin: &Coin| format!("{} ({})", coin.name, coin.ticker);
    let shown = current.map_or(model.settings.coin.clone(), |index| {
        name(&catalog.coins[index])
    });
    let choices = || {
        let devices = model.devices();
        let choice = |coin| {
            let too_large = devices
                .iter()
                .any(|it| model.forecast(coin, it).is_too_large());
            match too_large {
                true => tr!(coin_too_large, coin = name(coin)),
                false => name(coin),
            }
        };
        catalog.coins.iter().map(choice).collect()
    };
    if let Some(index) = labelled(ui, tr!(coin), |ui| dropdown(ui, &shown, current, choices)) {
        model.choose_coin(&catalog.coins[index]);
    }
}

/// Shows what someone who has never mined wants to know first.
pub fn introduction(ui: &mut Ui) {
    let points = [
        (Icon::HandCoins, tr!(no_fee), tr!(about_no_fee)),
        (
            Icon::Gamepad2,
            tr!(out_of_your_way),
            tr!(about_out_of_your_way),
        ),
        (Icon::Zap, tr!(power_costs_money), tr!(about_power_cost)),
    ];
    Frame::new().inner_margin(size::CARD_MARGIN).show(ui, |ui| {
        tiles(ui, points.len(), 150.0, |ui, index| {
            let (symbol, heading, words) = points[index];
            ui.set_max_width(ui.available_width() - size::GAP);
            stack(ui, |ui| {
                icon(ui, symbol, size::LARGE_ICON, Palette::of(ui).weak_text);
                ui.add_space(size::TINY_GAP);
                strong(ui, heading);
                caption(ui, words);
            });
        });
    });
}
