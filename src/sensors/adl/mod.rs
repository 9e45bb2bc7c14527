//! AMD's Display Library, which Adrenalin installs on Windows. Only its reading calls are used.

mod shared_log;
#[cfg(test)]
mod tests;

use super::{Power, PowerKind, Reading, Temperature};
use crate::work::PciAddress;
use bytemuck::Zeroable;
use shared_log::{SharedLog, SharedLogFunctions};
use std::{cell::RefCell, collections::HashMap, ffi::c_void};

/// A handle to an open ADL session, which is an opaque pointer.
type AdlContext = usize;
/// The function with which ADL allocates memory.
type Allocate = unsafe extern "system" fn(i32) -> *mut c_void;
/// An ADL function that fills in a `T` for an adapter. Like every call, it returns a negative
/// number for failure.
type Get<T> = unsafe extern "C" fn(AdlContext, i32, *mut T) -> i32;
/// An ADL function like [`Get`], which reads one kind of sensor.
type GetKind = unsafe extern "C" fn(AdlContext, i32, i32, *mut i32) -> i32;

/// AMD's vendor id, which ADL gives in decimal. ADL negates it for a card on another version of
/// the driver, such as an RX 580 beside a new Ryzen's graphics.
const AMD: i32 = 1002;
const THREADING_LOCKED: i32 = 1;
/// The option that makes ADL answer for such a card too.
const ANY_DRIVER_VERSION: i32 = 1;

/// The Overdrive version of Polaris and Vega cards. Later cards have the PM log.
const OVERDRIVE_N: i32 = 7;
const EDGE_TEMPERATURE: i32 = 1;
const MEMORY_TEMPERATURE: i32 = 2;
const HOTSPOT_TEMPERATURE: i32 = 7;
const TOTAL_POWER: i32 = 0;
const FAN_IN_PERCENT: i32 = 1;

/// The indices of sensors in the PM log.
mod slot {
    pub const CORE_MHZ: usize = 1;
    pub const MEMORY_MHZ: usize = 2;
    pub const EDGE: usize = 8;
    pub const MEMORY: usize = 9;
    pub const FAN_RPM: usize = 14;
    pub const FAN_PERCENT: usize = 15;
    pub const CHIP_WATTS: usize = 23;
    pub const HOTSPOT: usize = 27;
    /// The temperature of a chip that has no edge sensor.
    pub const GRAPHICS: usize = 28;
    pub const BOARD_WATTS: usize = 73;
}

/// ADL's description of one output of a card, with the card's PCI address.
#[repr(C)]
#[derive(Clone, Copy, Zeroable)]
struct Adapter {
    _size: i32,
    index: i32,
    _id: [u8; 256],
    bus: i32,
    device: i32,
    function: i32,
    vendor: i32,
    _names_and_paths: [u8; 1292],
}

/// ADL's power management (PM) log: the current value of each of a card's sensors.
#[repr(C)]
#[derive(Zeroable)]
struct PmLog {
    _size: i32,
    /// Whether the card has the sensor, and its value.
    sensors: [[i32; 2]; 256],
}

/// The core and memory clocks, as the OverdriveN interface reports them.
#[repr(C)]
#[derive(Zeroable)]
struct Clocks {
    core_10khz: i32,
    memory_10khz: i32,
    _rest: [i32; 16],
}

/// The fan's speed and its unit, as the OverdriveN interface reports them.
#[repr(C)]
#[derive(Zeroable)]
struct Fan {
    _modes: [i32; 2],
    unit: i32,
    speed: i32,
    _targets: [i32; 4],
}

/// The functions of ADL that Hearth calls. The optional ones belong to one generation of cards, and
/// a driver may lack them.
struct Functions {
    create: unsafe extern "C" fn(Allocate, i32, *mut AdlContext, i32) -> i32,
    create_with_options:
        Option<unsafe extern "C" fn(Allocate, i32, *mut AdlContext, i32, i32) -> i32>,
    destroy: unsafe extern "C" fn(AdlContext) -> i32,
    count: unsafe extern "C" fn(AdlContext, *mut i32) -> i32,
    list: unsafe extern "C" fn(AdlContext, *mut Adapter, i32) -> i32,
    overdrive: unsafe extern "C" fn(AdlContext, i32, *mut i32, *mut i32, *mut i32) -> i32,
    pm_log: Option<Get<PmLog>>,
    shared_log: Option<SharedLogFunctions>,
    temperature: Option<GetKind>,
    power: Option<GetKind>,
    clocks: Option<Get<Clocks>>,
    fan: Option<Get<Fan>>,
}

/// An open session with AMD's Display Library, which reads AMD cards' sensors on Windows.
pub struct Adl {
    functions: Functions,
    context: AdlContext,
    adapters: Vec<Adapter>,
    /// The shared log of each adapter for which one has been asked, or `None` if it has none.
    shared_logs: RefCell<HashMap<i32, Option<SharedLog>>>,
}

/// ADL demands an allocator. The little that it hands back lasts as long as the process.
unsafe extern "system" fn allocate(bytes: i32) -> *mut c_void {
    unsafe extern "C" {
        safe fn malloc(bytes: usize) -> *mut c_void;
    }
    malloc(bytes as usize)
}

fn filled<T: Zeroable>(call: impl FnOnce(*mut T) -> i32) -> Option<T> {
    let mut value = T::zeroed();
    (call(&mut value) >= 0).then_some(value)
}

impl Adl {
    #[cfg(windows)]
    pub fn load() -> Option<Self> {
        let library = crate::os::system_library("atiadlxx.dll")?;
        macro_rules! find {
            ($name:literal) => {
                library.get($name).ok().map(|symbol| *symbol)
            };
        }
        // SAFETY: each field has the type that AMD's headers give the function, and the library
        // is never unloaded.
        unsafe {
            Self::start(Functions {
                create: find!("ADL2_Main_ControlX2_Create")?,
                create_with_options: find!("ADL2_Main_ControlX3_Create"),
                shared_log: (|| {
                    Some(SharedLogFunctions {
                        sensors: find!("ADL2_Overdrive8_PMLogSenorType_Support_Get")?,
                        create_device: find!("ADL2_Device_PMLog_Device_Create")?,
                        start: find!("ADL2_Overdrive8_PMLog_ShareMemory_Start")?,
                        read: find!("ADL2_Overdrive8_PMLog_ShareMemory_Read")?,
                    })
                })(),
                destroy: find!("ADL2_Main_Control_Destroy")?,
                count: find!("ADL2_Adapter_NumberOfAdapters_Get")?,
                list: find!("ADL2_Adapter_AdapterInfo_Get")?,
                overdrive: find!("ADL2_Overdrive_Caps")?,
                pm_log: find!("ADL2_New_QueryPMLogData_Get"),
                temperature: find!("ADL2_OverdriveN_Temperature_Get"),
                power: find!("ADL2_Overdrive6_CurrentPower_Get"),
                clocks: find!("ADL2_OverdriveN_PerformanceStatus_Get"),
                fan: find!("ADL2_OverdriveN_FanControl_Get"),
            })
        }
    }

    /// # Safety
    /// The functions must behave as ADL's do, for as long as the result lives.
    unsafe fn start(functions: Functions) -> Option<Self> {
        let present_only = 1;
        // SAFETY: the pointer is to a live context.
        let context = filled(|out| unsafe {
            match functions.create_with_options {
                Some(create) => create(
                    allocate,
                    present_only,
                    out,
                    THREADING_LOCKED,
                    ANY_DRIVER_VERSION,
                ),
                None => (functions.create)(allocate, present_only, out, THREADING_LOCKED),
            }
        })?;
        let mut adl = Self {
            functions,
            context,
            adapters: Vec::new(),
            shared_logs: RefCell::default(),
        };
        // SAFETY: the context is open and the pointer is to a live integer.
        let count = filled(|out| unsafe { (adl.functions.count)(context, out) })?;
        adl.adapters = vec![Adapter::zeroed(); u8::try_from(count).ok()?.into()];
        let bytes = size_of_val(adl.adapters.as_slice()) as i32;
        // SAFETY: the context is open and the buffer has that many bytes.
        let status = unsafe { (adl.functions.list)(context, adl.adapters.as_mut_ptr(), bytes) };
        (status >= 0).then_some(adl)
    }

    /// Returns the card's reading, or `None` if ADL has none. ADL knows no PCI domain. It lists a
    /// card once for each output, and not all of them answer.
    pub fn read(&self, card: PciAddress) -> Option<Reading> {
        let place = [card.bus, card.device, card.function].map(i32::from);
        self.adapters
            .iter()
            .filter(|adapter| {
                adapter.vendor.abs() == AMD
                    && [adapter.bus, adapter.device, adapter.function] == place
            })
            .map(|adapter| match self.overdrive_version(adapter.index) {
                Some(OVERDRIVE_N) => self.read_overdrive_n(adapter.index),
                _ => self.read_pm_log(adapter.index),
            })
            .find(|reading| *reading != Reading::default())
    }

    fn overdrive_version(&self, adapter: i32) -> Option<i32> {
        let (mut supported, mut enabled) = (0, 0);
        // SAFETY: the context is open and the pointers are to live integers.
        filled(|out| unsafe {
            (self.functions.overdrive)(self.context, adapter, &mut supported, &mut enabled, out)
        })
    }

    fn get<T: Zeroable>(&self, function: Option<Get<T>>, adapter: i32) -> Option<T> {
        let function = function?;
        // SAFETY: the context is open and `T` is the structure that this function fills.
        filled(|out| unsafe { function(self.context, adapter, out) })
    }

    fn get_kind(&self, function: Option<GetKind>, adapter: i32, kind: i32) -> Option<f32> {
        let function = function?;
        // SAFETY: the context is open and the pointer is to a live integer.
        filled(|out| unsafe { function(self.context, adapter, kind, out) })
            .map(|value| value as f32)
    }

    fn read_pm_log(&self, adapter: i32) -> Reading {
        // AMD has deprecated the direct query. It still comes first, since it cannot give old values.
        let log =
            (self.get(self.functions.pm_log, adapter)).or_else(|| self.read_shared_log(adapter));
        let value = |slot: usize| {
            let [present, value] = log.as_ref()?.sensors[slot];
            u32::try_from(value).ok().filter(|_| present != 0)
        };
        let temperature = |slot| Temperature::checked(value(slot)? as f32, None);
        let power = |slot, kind| Power::checked(value(slot)? as f32, kind);
        Reading {
            edge: temperature(slot::EDGE).or(temperature(slot::GRAPHICS)),
            junction: temperature(slot::HOTSPOT),
            memory: temperature(slot::MEMORY),
            power: power(slot::BOARD_WATTS, PowerKind::Board)
                .or(power(slot::CHIP_WATTS, PowerKind::Chip)),
            fan_rpm: value(slot::FAN_RPM),
            fan_percent: value(slot::FAN_PERCENT),
            core_mhz: value(slot::CORE_MHZ),
            memory_mhz: value(slot::MEMORY_MHZ),
        }
    }

    fn read_overdrive_n(&self, adapter: i32) -> Reading {
        let edge = self.get_kind(self.functions.temperature, adapter, EDGE_TEMPERATURE);
        // A Vega gives these two in whole degrees. A Polaris has neither, and gives impossible values.
        let whole_degrees = |kind| {
            Temperature::checked(
                self.get_kind(self.functions.temperature, adapter, kind)?,
                None,
            )
        };
        let power = self.get_kind(self.functions.power, adapter, TOTAL_POWER);
        let clocks = self.get(self.functions.clocks, adapter);
        let fan = self.get(self.functions.fan, adapter);
        let fan_speed = |in_percent: bool| {
            let fan = fan
                .as_ref()
                .filter(|fan| (fan.unit == FAN_IN_PERCENT) == in_percent)?;
            fan.speed.try_into().ok()
        };
        let mhz = |clock: fn(&Clocks) -> i32| (clock(clocks.as_ref()?) / 100).try_into().ok();
        Reading {
            edge: edge.and_then(|edge| Temperature::checked(edge / 1000.0, None)),
            power: power.and_then(|power| Power::checked(power / 256.0, PowerKind::Chip)),
            fan_rpm: fan_speed(false),
            fan_percent: fan_speed(true),
            core_mhz: mhz(|clocks| clocks.core_10khz),
            memory_mhz: mhz(|clocks| clocks.memory_10khz),
            junction: whole_degrees(HOTSPOT_TEMPERATURE),
            memory: whole_degrees(MEMORY_TEMPERATURE),
        }
    }
}

impl Drop for Adl {
    fn drop(&mut self) {
        // SAFETY: the context is open, and is not used again.
        unsafe { (self.functions.destroy)(self.context) };
    }
}
