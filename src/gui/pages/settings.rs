//! Costs, appearance, starting up, and the settings as a file.

use crate::{
    config::Theme,
    gui::{files::FileAction, model::Model, widgets::*},
    os,
};
use egui::Ui;

pub fn body(ui: &mut Ui, model: &mut Model) {
    section(ui, "Profit or loss", |ui| costs(ui, model));
    section(ui, "Starting", |ui| starting(ui, model));
    section(ui, "Appearance", |ui| {
        let themes = [
            (Theme::System, "As the system"),
            (Theme::Light, "Light"),
            (Theme::Dark, "Dark"),
        ];
        segments(ui, &mut model.settings.theme, &themes);
        caption(ui, "Ctrl with + or − makes everything larger or smaller.");
    });
    section(ui, "Statistics for other programs", |ui| {
        parsed_field(
            ui,
            ["HTTP port on this computer", "Off"],
            &mut model.settings.api_port,
            |port| port.map(|it| it.to_string()).unwrap_or_default(),
            |typed| match typed.parse() {
                _ if typed.is_empty() => Ok(None),
                Ok(port @ 1..) => Ok(Some(port)),
                _ => Err("Write 1 to 65535, or nothing.".to_owned()),
            },
        );
        caption(
            ui,
            "It is read-only, and a change applies when Hearth is next opened.",
        );
    });
    section(ui, "Moving to another computer", |ui| {
        ui.weak("The file holds your wallet addresses and pool passwords.");
        row(ui, |ui| {
            model.file_button(ui, "Export settings", FileAction::ExportSettings);
            model.file_button(ui, "Import settings", FileAction::ImportSettings);
        });
        caption(
            ui,
            "Import also takes the pools of XMRig's config.json or of a miner's .bat file.",
        );
    });
}

fn costs(ui: &mut Ui, model: &mut Model) {
    let settings = &mut model.settings;
    let mut price = settings.account().price;
    tiles(ui, 3, 150.0, |ui, index| match index {
        0 => tariff_field(ui, &mut settings.tariff, &settings.currency),
        1 => price_field(
            ui,
            &format!("Price of one {}", settings.coin),
            "From an exchange",
            &mut price,
        ),
        _ => drop(text_field(ui, "Currency", "$", &mut settings.currency)),
    });
    if price.map(f64::to_bits) != settings.account().price.map(f64::to_bits) {
        settings.account_mut().price = price;
    }
    caption(
        ui,
        "Hearth looks up no prices. Mining at home often costs more than it earns.",
    );
}

fn starting(ui: &mut Ui, model: &mut Model) {
    // The system keeps this choice, and is asked once.
    let id = egui::Id::unique("opens at login");
    let mut at_login =
        ui.data_mut(|data| *data.get_temp_mut_or_insert_with(id, os::autostart::is_enabled));
    if option(
        ui,
        &mut at_login,
        "Open Hearth when I log in",
        "In the tray, or minimised.",
    ) {
        match os::autostart::set(at_login) {
            Ok(()) => _ = ui.data_mut(|data| data.insert_temp(id, at_login)),
            Err(problem) => model.report(&problem),
        }
    }
    ui.separator();
    let about = "On your pool, and never as practice. Your rules still apply.";
    option(
        ui,
        &mut model.settings.mine_at_launch,
        "Start mining when Hearth opens",
        about,
    );
    if model.settings.mine_at_launch && model.settings.is_practice() {
        let words = "No pool is chosen, so nothing will start. Choose one on the Mine page.";
        note(ui, Tone::Warning, words);
    }
}
