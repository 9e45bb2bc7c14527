//! Reads NVIDIA cards' sensors through NVML, NVIDIA's management library.

use super::{Power, PowerKind, Reading, Temperature};
use crate::work::PciAddress;
use nvml_wrapper::{
    Device,
    enum_wrappers::device::{Clock, TemperatureSensor, TemperatureThreshold},
    enums::device::SampleValue,
    structs::device::FieldId,
    sys_exports::field_id::NVML_FI_DEV_MEMORY_TEMP,
};

/// The loaded NVML library, which reads NVIDIA cards' sensors.
pub struct Nvml(nvml_wrapper::Nvml);

impl Nvml {
    pub fn load() -> Option<Self> {
        // Once the system folder's copy is loaded, Windows gives the wrapper that copy and searches
        // no other folder.
        #[cfg(windows)]
        crate::os::system_library("nvml.dll")?;
        nvml_wrapper::Nvml::init()
            .inspect_err(|error| log::debug!("No sensors from NVML: {error}"))
            .ok()
            .map(Self)
    }

    pub fn read(&self, card: PciAddress) -> Option<Reading> {
        let device = self.0.device_by_pci_bus_id(card.to_string()).ok()?;
        let temperature = |celsius: Option<u32>, threshold| {
            let celsius = celsius? as f32;
            let critical = device.temperature_threshold(threshold).ok();
            Temperature::checked(celsius, critical.map(|critical| critical as f32))
        };
        let milliwatts = device.power_usage().ok();
        Some(Reading {
            edge: temperature(
                device.temperature(TemperatureSensor::Gpu).ok(),
                TemperatureThreshold::Slowdown,
            ),
            junction: None,
            memory: temperature(memory_celsius(&device), TemperatureThreshold::MemoryMax),
            power: milliwatts
                .and_then(|power| Power::checked(power as f32 / 1000.0, PowerKind::Board)),
            fan_rpm: device.fan_speed_rpm(0).ok(),
            fan_percent: device.fan_speed(0).ok(),
            core_mhz: device.clock_info(Clock::Graphics).ok(),
            memory_mhz: device.clock_info(Clock::Memory).ok(),
        })
    }
}

fn memory_celsius(device: &Device) -> Option<u32> {
    let mut samples = device
        .field_values_for(&[FieldId(NVML_FI_DEV_MEMORY_TEMP)])
        .ok()?;
    match samples.pop()?.ok()?.value.ok()? {
        SampleValue::U32(celsius) => Some(celsius),
        SampleValue::U64(celsius) => celsius.try_into().ok(),
        SampleValue::I64(celsius) => celsius.try_into().ok(),
        SampleValue::F64(celsius) => Some(celsius as u32),
    }
}
