//! How hard Hearth works, and when it gives way.

use crate::{
    compute::Mode,
    config::{Rules, Schedule, Span, TemperatureGuard},
    engine::DeviceStatus,
    gui::{MODES, model::Model, theme::size, widgets::*},
    os::SignalSet,
    text,
};
use chrono::{NaiveTime, Weekday};
use egui::{Button, Ui};
use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

pub fn body(ui: &mut Ui, model: &mut Model) {
    let snapshot = model.snapshot.clone();
    section(ui, "Mode", |ui| mode(ui, model));
    let rules = &mut model.settings.rules;
    section(ui, "Pause", |ui| {
        pauses(ui, rules, snapshot.signals_available)
    });
    card(ui, |ui| schedule(ui, &mut rules.schedule));
    card(ui, |ui| guard(ui, &mut rules.guard, &snapshot.gpus));
}

fn mode(ui: &mut Ui, model: &mut Model) {
    let mut mode = model.mode();
    segments(ui, &mut mode, &MODES);
    ui.weak(match mode {
        Mode::Quiet => "About half speed, in short bursts: cooler, quieter, and smooth for video.",
        Mode::Balanced => "Nearly full speed, with small gaps that keep the desktop responsive.",
        Mode::Full => "Every hash that the card can do. The desktop may stutter.",
    });
    if mode != model.mode() {
        model.set_mode(mode);
    }
}

/// `available` is `None` until the desktop has been asked.
fn pauses(ui: &mut Ui, rules: &mut Rules, available: Option<SignalSet>) {
    let unavailable = |ui: &mut Ui, signal: fn(SignalSet) -> bool, what: &str| {
        if available.is_some_and(|set| !signal(set)) {
            note(
                ui,
                Tone::Warning,
                &format!("Unavailable: this desktop does not say {what}."),
            );
        }
    };
    let about =
        "From when a game fills the screen until you close it. The card's memory is freed for it.";
    option(ui, &mut rules.pause_for_games, "Pause for games", about);
    unavailable(ui, |it| it.game, "what fills the screen");
    ui.separator();
    option(
        ui,
        &mut rules.pause_on_battery,
        "Pause on battery",
        "Mining resumes on mains power.",
    );
    unavailable(ui, |it| it.battery, "where its power comes from");
    ui.separator();
    let about = "Mining pauses at a touch of the mouse or keyboard.";
    option(
        ui,
        &mut rules.only_when_away,
        "Mine only when I am away",
        about,
    );
    unavailable(ui, |it| it.idle, "when you are away");
    if rules.only_when_away {
        tiles(ui, 3, 120.0, |ui, index| {
            if index == 0 {
                whole_number(ui, "Minutes until away", &mut rules.away_minutes, 1..=240);
            }
        });
    }
    ui.separator();
    parsed_field(
        ui,
        [
            "Pause while these programs run",
            "Such as blender.exe, obs64.exe",
        ],
        &mut rules.pause_for_programs,
        |names| names.join(", "),
        |typed| {
            let names = typed.split([',', ';']).map(text::unquote);
            Ok(names
                .filter(|it| !it.is_empty())
                .map(str::to_owned)
                .collect())
        },
    );
    unavailable(ui, |it| it.programs, "which programs run");
}

fn whole_number<T>(ui: &mut Ui, label: &str, value: &mut T, range: RangeInclusive<T>)
where
    T: Display + FromStr + PartialOrd + Clone + Send + Sync + 'static,
{
    parsed_field(ui, [label, ""], value, T::to_string, |typed| {
        let number = typed.parse().ok().filter(|it| range.contains(it));
        number.ok_or_else(|| format!("Write {} to {}.", range.start(), range.end()))
    });
}

fn schedule(ui: &mut Ui, schedule: &mut Schedule) {
    let about = "For cheap night rates, or hours when nobody is home.";
    option(
        ui,
        &mut schedule.enabled,
        "Mine only on a weekly schedule",
        about,
    );
    if !schedule.enabled {
        return;
    }
    let mut removed = None;
    for (index, span) in schedule.spans.iter_mut().enumerate() {
        ui.separator();
        ui.push_id(index, |ui| {
            spread(
                ui,
                |ui| days(ui, &mut span.days),
                |ui| {
                    if icon_button(ui, Icon::Trash, "Remove these hours", size::CONTROL_HEIGHT)
                        .clicked()
                    {
                        removed = Some(index);
                    }
                },
            );
            tiles(ui, 3, 120.0, |ui, index| match index {
                0 => time_of_day(ui, "From", &mut span.from),
                1 => time_of_day(ui, "Until", &mut span.until),
                _ => {}
            });
            if span.until <= span.from {
                caption(ui, "These hours end on the next day.");
            }
        });
    }
    if let Some(index) = removed {
        schedule.spans.remove(index);
    }
    if schedule.spans.iter().all(|span| span.days.is_empty()) {
        note(
            ui,
            Tone::Warning,
            "With no hours, Hearth never mines. Add some, or switch the schedule off.",
        );
    }
    if ui.button("Add hours").clicked() {
        schedule.spans.push(Span::default());
    }
}

fn days(ui: &mut Ui, days: &mut Vec<Weekday>) {
    row(ui, |ui| {
        ui.spacing_mut().item_spacing.x = size::TINY_GAP;
        for day in std::iter::successors(Some(Weekday::Mon), |day| Some(day.succ())).take(7) {
            let on = days.contains(&day);
            if ui.add(Button::new(day.to_string()).selected(on)).clicked() {
                days.retain(|it| *it != day);
                days.extend((!on).then_some(day));
            }
        }
    });
}

fn time_of_day(ui: &mut Ui, label: &str, time: &mut NaiveTime) {
    let show = |time: &NaiveTime| time.format("%H:%M").to_string();
    parsed_field(ui, [label, "23:00"], time, show, |typed| {
        parse_time(typed).ok_or_else(|| "Write a time such as 21:00 or 9pm.".to_owned())
    });
}

fn parse_time(typed: &str) -> Option<NaiveTime> {
    let typed = typed
        .to_lowercase()
        .replace(' ', "")
        .replace("a.m.", "am")
        .replace("p.m.", "pm");
    let (clock, half) = typed.split_at(typed.find(['a', 'p']).unwrap_or(typed.len()));
    let (hour, minute) = clock.split_once([':', '.', 'h']).unwrap_or((clock, ""));
    let time = format!(
        "{hour}:{}{half}",
        if minute.is_empty() { "00" } else { minute }
    );
    let form = if half.is_empty() { "%H:%M" } else { "%I:%M%p" };
    (time == "24:00")
        .then_some(NaiveTime::MIN)
        .or(NaiveTime::parse_from_str(&time, form).ok())
}

fn guard(ui: &mut Ui, guard: &mut TemperatureGuard, gpus: &[DeviceStatus]) {
    let about = "Above a limit Hearth slows down, and a little further up it pauses.";
    option(ui, &mut guard.enabled, "Temperature guard", about);
    if !guard.enabled {
        return;
    }
    let limits = [
        ("GPU limit, °C", &mut guard.edge_limit),
        ("Hot spot limit, °C", &mut guard.junction_limit),
        ("Memory limit, °C", &mut guard.memory_limit),
    ];
    tiles(ui, limits.len(), 120.0, |ui, index| {
        whole_number(
            ui,
            limits[index].0,
            limits[index].1,
            TemperatureGuard::LIMITS,
        );
    });
    for gpu in gpus {
        if let Some(words) = &gpu.guard_note {
            note(ui, Tone::Warning, &format!("{}: {words}", gpu.device.name));
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_time_is_read_as_people_write_it() {
        let read = |typed| super::parse_time(typed).map(|it| it.format("%H:%M").to_string());
        for typed in ["9pm", "9 PM", "9:00 p.m.", "21", "21h", "21.00", "21:00"] {
            assert_eq!(read(typed).as_deref(), Some("21:00"), "{typed}");
        }
        assert_eq!(
            [read("12am"), read("24:00")],
            [read("0:00"), Some("00:00".into())]
        );
        assert_eq!(
            ["", "25", "13pm", "9:60", "pm"].map(read),
            [const { None }; 5]
        );
    }
}
