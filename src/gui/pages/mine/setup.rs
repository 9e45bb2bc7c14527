//! The coin, the pool and the wallet.

use crate::{
    config::{Coin, WalletAdvice},
    engine::Source,
    gui::{model::Model, pages::pools, widgets::*},
    work::text,
};
use egui::Ui;

pub fn show(ui: &mut Ui, model: &mut Model) {
    // A banner that comes and goes above must not take the focus from a field here.
    let builder = egui::UiBuilder::new().scope_id(egui::Id::unique("setup"));
    ui.scope_builder(builder, |ui| {
        section(ui, "Get paid", |ui| match model.overrides.work.clone() {
            Some((algo, source)) => {
                let place = match &source {
                    Source::Pools(pools, _) => pools[0].url.to_string(),
                    _ => "the practice pool".to_owned(),
                };
                let words = format!(
                    "For this run, the command line chose {} on {place}.",
                    algo.title()
                );
                note(ui, Tone::Info, &words);
                if ui.button("Use my saved settings").clicked() {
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
    wallet(ui, model, coin);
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
                .any(|it| model.outlook(coin, it).is_too_large());
            name(coin) + if too_large { " – too large" } else { "" }
        };
        catalog.coins.iter().map(choice).collect()
    };
    if let Some(index) = labelled(ui, "Coin", |ui| dropdown(ui, &shown, current, choices)) {
        model.choose_coin(&catalog.coins[index]);
    }
}

fn wallet(ui: &mut Ui, model: &mut Model, coin: &Coin) {
    let mut typed = model.settings.account().wallet.clone();
    let hint = format!("Paste your {} receiving address", coin.name);
    let builder = egui::UiBuilder::new().scope_id(egui::Id::unique("wallet"));
    let field = ui.scope_builder(builder, |ui| {
        text_field(ui, "Wallet address", &hint, &mut typed)
    });
    if field.inner.changed() {
        match model.catalog.secret_in(coin, &typed) {
            Some(problem) => {
                model.report(&problem);
                model.settings.account_mut().wallet.clear();
            }
            None => model.settings.account_mut().wallet = typed,
        }
    }
    let (account, practice) = (model.settings.account(), model.settings.is_practice());
    let pool = account.pools.first().filter(|_| !practice);
    let preset = pool.and_then(|pool| pool.preset(&model.catalog, coin));
    if pool.is_some_and(|pool| !text::unquote(&pool.login).is_empty()) {
        return note(
            ui,
            Tone::Info,
            "This pool has a login of its own on the Pools page, which is sent instead.",
        );
    }
    match WalletAdvice::new(&model.catalog, coin, preset, &account.wallet) {
        WalletAdvice::Good(words) => note(ui, Tone::Good, &words),
        WalletAdvice::Doubtful(words) => note(ui, Tone::Warning, &words),
        WalletAdvice::Refused(problem) => note(ui, Tone::Error, &problem.to_string()),
        WalletAdvice::Missing => {
            let hint = preset.and_then(|it| it.hint.as_deref()).unwrap_or_default();
            let words = format!(
                "No wallet yet? Install a free {} wallet app and press Receive in it. {hint}",
                coin.name
            );
            stack(ui, |ui| {
                ui.weak(words.trim_end());
                if let Some(site) = coin
                    .website
                    .as_ref()
                    .filter(|it| it.starts_with("https://"))
                {
                    ui.hyperlink_to(site.trim_start_matches("https://"), site);
                }
            });
        }
    }
}
