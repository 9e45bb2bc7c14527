//! Runs `hearth-cli devices` and `doctor` on Mesa's Radeon driver, over the stand-in for the
//! kernel's driver.

use crate::{
    case::Bench,
    tools::{TempFolder, output_of},
};
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::process::Command;

/// A card that the stand-in knows, and what Hearth must say of it.
pub struct Card {
    /// Its `AMDGPU_GPU_ID`.
    pub stand_in: &'static str,
    name: &'static str,
    is_integrated: bool,
    memory_gib: f64,
    compute_units: u32,
}

pub const CARDS: &[Card] = &[
    Card {
        stand_in: "POLARIS10",
        name: "AMD Radeon RX 580 Series",
        is_integrated: false,
        memory_gib: 8.0,
        compute_units: 36,
    },
    Card {
        stand_in: "NAVI21",
        name: "AMD Radeon RX 6800",
        is_integrated: false,
        memory_gib: 16.0,
        compute_units: 60,
    },
    Card {
        stand_in: "RENOIR",
        name: "AMD Radeon Graphics",
        is_integrated: true,
        memory_gib: 4.25,
        compute_units: 7,
    },
];

/// The stand-in puts every card here.
const PCI_ADDRESS: &str = "0000:04:00.0";

fn expect_text(output: &str, wanted: &str) -> Result<()> {
    ensure!(
        output.contains(wanted),
        "`{wanted}` is missing from:\n{output}"
    );
    Ok(())
}

impl Card {
    /// `RUSTICL_ENABLE` is not set, so Mesa lists the card only if Hearth sets that itself.
    fn hearth(&self, bench: &Bench, home: &TempFolder, arguments: &[&str]) -> Result<Command> {
        let mut command = bench.hearth_on_mesa.command(self.stand_in)?;
        command.env("HEARTH_HOME", &home.0).args(arguments);
        Ok(command)
    }

    pub fn check_devices(&self, bench: &Bench) -> Result<()> {
        let home = TempFolder::new()?;
        let (json, _) = output_of(&mut self.hearth(bench, &home, &["devices", "--json"])?)?;
        let listing: Value = serde_json::from_str(&json)?;
        let devices = listing["platforms"][0]["devices"].as_array();
        let device = devices.filter(|it| it.len() == 1).map(|it| &it[0]);
        let device = device.with_context(|| format!("expected one device in:\n{json}"))?;
        let (json_kind, kind) = match self.is_integrated {
            true => ("integrated_gpu", "integrated GPU"),
            false => ("gpu", "GPU"),
        };
        for (key, wanted) in [
            ("name", json!(self.name)),
            ("type", json!(json_kind)),
            ("platform_name", json!("rusticl")),
            ("pci_address", json!(PCI_ADDRESS)),
            ("compute_units", json!(self.compute_units)),
            (
                "memory_bytes",
                json!((self.memory_gib * 1024.0) as u64 * (1 << 20)),
            ),
        ] {
            ensure!(
                device[key] == wanted,
                "{key} is {}, and not {wanted}",
                device[key]
            );
        }

        let (text, _) = output_of(&mut self.hearth(bench, &home, &["devices"])?)?;
        expect_text(&text, &format!("{} ({kind}, chosen for mining)", self.name))?;
        expect_text(&text, &format!("{:.2} GiB, in buffers of", self.memory_gib))?;
        expect_text(&text, PCI_ADDRESS)
    }

    pub fn check_doctor(&self, bench: &Bench) -> Result<()> {
        let home = TempFolder::new()?;
        let (text, _) = output_of(&mut self.hearth(bench, &home, &["doctor", "--no-test"])?)?;
        expect_text(&text, "rusticl, OpenCL 3.0")?;
        expect_text(
            &text,
            &format!("{} (0:0), {:.2} GiB", self.name, self.memory_gib),
        )?;
        // This coin's DAG grows slowly, and is too large only for the integrated chip.
        let forecast = text.lines().find(|line| line.contains("Ethereum Classic"));
        let verdict = if self.is_integrated {
            "this card has"
        } else {
            "and fits"
        };
        expect_text(forecast.unwrap_or_default(), verdict)?;
        expect_text(&text, "No problem found.")
    }

    /// The stand-in accepts every launch and runs none, as a driver does that has lost its card.
    /// The self-test must get as far as a launch, and must then notice that.
    pub fn check_self_test(&self, bench: &Bench) -> Result<()> {
        let home = TempFolder::new()?;
        // The stand-in's video memory is the host's, so little of the DAG is stored.
        let output = self
            .hearth(bench, &home, &["doctor", "--dag-limit", "16"])?
            .output()?;
        let text = String::from_utf8_lossy(&output.stdout);
        let log = String::from_utf8_lossy(&output.stderr);
        ensure!(
            output.status.code() == Some(1),
            "doctor ended with {}:\n{text}{log}",
            output.status
        );
        expect_text(&text, &format!("Self-test of {}", self.name))?;
        expect_text(&text, "Problem: The driver has lost the card")
    }
}
