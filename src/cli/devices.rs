//! `hearth-cli devices`, which lists the OpenCL platforms and their devices.

use super::{Usage, console};
use crate::{
    args::DeviceArgs,
    compute, export,
    opencl::{Device, DeviceKind, Inventory},
    text,
    text::memory,
};
use std::io::{self, Write};

/// The flags of `hearth-cli devices`.
#[derive(clap::Args)]
pub struct Args {
    /// Print everything as JSON
    #[arg(long)]
    pub json: bool,

    #[command(flatten)]
    pub devices: DeviceArgs,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let found = compute::discover(&args.devices.driver);
    if args.json {
        console::print_json(&export::devices(
            found.as_ref().unwrap_or(&Inventory::default()),
        ))?;
        return Ok(found.map(drop)?);
    }

    let inventory = found?;
    let chosen = args.devices.choose(&inventory);
    let mut out = io::stdout();
    for platform in &inventory.platforms {
        writeln!(out, "Platform {}: {}", platform.index, platform.name)?;
        for (label, value) in [
            ("Vendor", &platform.vendor),
            ("Version", &platform.version),
            ("Profile", &platform.profile),
            ("Extensions", &platform.extensions),
        ] {
            writeln!(out, "  {label:<11}{}", text::one_line(value, usize::MAX))?;
        }
        if let Some(problem) = &platform.problem {
            writeln!(out, "  {problem}")?;
        }
        for device in &platform.devices {
            let is_chosen = chosen.as_ref().is_ok_and(|keys| keys.contains(&device.key))
                && inventory.listings_to_try(&device.key, &args.devices.selection())[0] == device;
            print_device(&mut out, device, is_chosen)?;
        }
    }
    Ok(chosen.map(drop).map_err(Usage)?)
}

fn print_device(out: &mut impl Write, device: &Device, is_chosen: bool) -> io::Result<()> {
    if let Some(better) = device.duplicate_of.as_ref().filter(|_| !is_chosen) {
        return writeln!(
            out,
            "  ({} is {better} again, through another driver)",
            device.id
        );
    }
    let kind = match device.kind {
        DeviceKind::Gpu => "GPU",
        DeviceKind::IntegratedGpu => "integrated GPU",
        DeviceKind::Accelerator => "accelerator",
        DeviceKind::Cpu => "processor",
    };
    let chosen = if is_chosen { ", chosen for mining" } else { "" };
    writeln!(
        out,
        "  Device {}: {} ({kind}{chosen})",
        device.id, device.name
    )?;
    writeln!(
        out,
        "    Memory   {}, in buffers of up to {}",
        memory(device.memory_bytes),
        memory(device.max_buffer_bytes)
    )?;
    writeln!(
        out,
        "    Chip     {}, {} compute units at {} MHz",
        device.reported_name, device.compute_units, device.clock_mhz
    )?;
    writeln!(out, "    Driver   {}", device.driver_version)?;
    if let Some(address) = device.pci_address {
        writeln!(out, "    PCI      {address}")?;
    }
    Ok(())
}
