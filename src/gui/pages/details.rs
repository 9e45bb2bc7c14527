//! Platforms, devices and logs in full, and the support report.

use super::lacks_devices;
use crate::{
    engine::Command,
    gui::{files::FileAction, format::or_dash, model::Model, widgets::*},
    opencl::{Device, Platform},
    os,
    text::memory,
};
use egui::{CollapsingHeader, ScrollArea, Ui};

const LOG_HEIGHT: f32 = 220.0;

pub fn body(ui: &mut Ui, model: &mut Model) {
    let snapshot = model.snapshot.clone();
    section(ui, concat!("Hearth ", env!("CARGO_PKG_VERSION")), |ui| {
        ui.weak("A support report holds this page and your settings, with wallets and passwords removed. It is saved as a file, and sent nowhere.");
        row(ui, |ui| {
            model.file_button(ui, "Save a support report", FileAction::SupportReport);
            if ui.button("Look for devices again").clicked() {
                model.send(Command::Rescan);
            }
        });
    });
    if !lacks_devices(ui, model)
        && let Some(Ok(inventory)) = &snapshot.inventory
    {
        for it in &inventory.platforms {
            section(ui, &format!("Platform {}: {}", it.index, it.name), |ui| {
                platform(ui, it)
            });
        }
    }
    section(ui, "Build log", |ui| {
        let logs = snapshot
            .gpus
            .iter()
            .filter(|gpu| !gpu.build_log.trim().is_empty());
        let logs: Vec<_> = logs
            .map(|it| format!("{}\n{}", it.device.name, it.build_log))
            .collect();
        log(ui, &logs, "The kernel compiler has had nothing to say.");
    });
    section(ui, "Log", |ui| {
        log(ui, &os::logging::tail(), "Nothing has happened yet.");
        caption(
            ui,
            &format!("The whole log is in {}.", model.paths.logs.display()),
        );
    });
}

fn platform(ui: &mut Ui, platform: &Platform) {
    facts(
        ui,
        &[
            ("Vendor", platform.vendor.clone()),
            ("Version", platform.version.clone()),
            ("Profile", platform.profile.clone()),
        ],
    );
    extensions(ui, "Platform extensions", &platform.extensions);
    if let Some(problem) = &platform.problem {
        note(ui, Tone::Warning, &problem.to_string());
    }
    for it in &platform.devices {
        ui.separator();
        ui.push_id(&it.id, |ui| device(ui, it));
    }
}

fn device(ui: &mut Ui, device: &Device) {
    strong(ui, &format!("Device {}: {}", device.id, device.name));
    if let Some(other) = &device.duplicate_of {
        note(
            ui,
            Tone::Info,
            &format!("The same card as device {other}, which is used instead."),
        );
    }
    facts(
        ui,
        &[
            (
                "Reported as",
                format!("{}, by {}", device.reported_name, device.vendor),
            ),
            (
                "Driver",
                format!("{}, {}", device.driver_version, device.version),
            ),
            (
                "PCI address",
                or_dash(device.pci_address, |it| it.to_string()),
            ),
            ("Memory", memory(device.memory_bytes)),
            ("Largest buffer", memory(device.max_buffer_bytes)),
            (
                "Local memory",
                format!("{} KiB", device.local_memory_bytes / 1024),
            ),
            (
                "Compute units",
                format!("{} at {} MHz", device.compute_units, device.clock_mhz),
            ),
            ("Largest group", device.max_work_group.to_string()),
        ],
    );
    extensions(ui, "Device extensions", &device.extensions);
}

fn extensions(ui: &mut Ui, heading: &str, names: &str) {
    CollapsingHeader::new(heading).show_unindented(ui, |ui| code(ui, names));
}

fn log(ui: &mut Ui, lines: &[String], when_empty: &str) {
    if lines.is_empty() {
        ui.weak(when_empty);
        return;
    }
    let text = lines.join("\n");
    ScrollArea::vertical()
        .max_height(LOG_HEIGHT)
        .min_scrolled_height(LOG_HEIGHT)
        .auto_shrink([false, true])
        .stick_to_bottom(true)
        .show(ui, |ui| code(ui, &text));
    if ui.button("Copy").clicked() {
        ui.ctx().copy_text(text);
    }
}
