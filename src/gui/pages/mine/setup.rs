//! The coin, the pool and the wallet.

use crate::{
    config::{Coin, PoolEntry, Preset, WalletAdvice},
    engine::Source,
    gui::{
        model::Model,
        pages::pools,
        theme::{Palette, size},
        widgets::*,
    },
    work::text,
};
use egui::{Frame, Ui};

pub fn show(ui: &mut Ui, model: &mut Model) {
    steady(ui, "setup", |ui| {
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

/// Whom the first pool pays.
enum Payee<'a> {
    Wallet(WalletAdvice, Option<&'a Preset>),
    OwnLogin(String),
}

fn payee<'a>(model: &'a Model, coin: &'a Coin) -> Payee<'a> {
    let account = model.settings.account();
    let pool = account
        .pools
        .first()
        .filter(|_| !model.settings.is_practice());
    if let Some(login) = pool.and_then(PoolEntry::own_login) {
        return Payee::OwnLogin(login);
    }
    let preset = pool.and_then(|pool| pool.preset(&model.catalog, coin));
    let advice = WalletAdvice::new(&model.catalog, coin, preset, &account.wallet);
    Payee::Wallet(advice, preset)
}

pub fn refuses_wallet(model: &Model) -> bool {
    let coin = model.catalog.coin(&model.settings.coin).ok();
    let payee = coin.map(|coin| payee(model, coin));
    !model.is_practice() && matches!(payee, Some(Payee::Wallet(WalletAdvice::Refused(_), _)))
}

/// What someone who has never mined wants to know first.
pub fn introduction(ui: &mut Ui) {
    let points = [
        (
            Icon::HandCoins,
            "No fee",
            "Hearth takes nothing, tracks nothing, and connects only to the pool that you choose.",
        ),
        (
            Icon::Gamepad2,
            "Out of your way",
            "It can pause for games and on battery, and slow down if the card runs hot. See Rules.",
        ),
        (
            Icon::Zap,
            "Power costs money",
            "Enter your tariff in Settings, and Hearth shows whether mining pays.",
        ),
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

fn wallet(ui: &mut Ui, model: &mut Model, coin: &Coin) {
    let mut typed = model.settings.account().wallet.clone();
    let hint = format!(
        "Paste your {} receiving address, or a pool's whole command line",
        coin.name
    );
    if steady(ui, "wallet", |ui| {
        text_field(ui, "Wallet address", &hint, &mut typed)
    })
    .changed()
    {
        match model.catalog.secret_in(coin, &typed) {
            Some(problem) => {
                model.report(&problem);
                model.settings.account_mut().wallet.clear();
            }
            None => model.settings.account_mut().wallet = typed,
        }
    }
    let (advice, preset) = match payee(model, coin) {
        Payee::Wallet(advice, preset) => (advice, preset),
        Payee::OwnLogin(login) => {
            let words = format!(
                "This pool pays {} and not the wallet above, as that login is in the pool's address or on the Pools page.",
                text::printable(&login)
            );
            return note(ui, Tone::Warning, &words);
        }
    };
    match advice {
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
