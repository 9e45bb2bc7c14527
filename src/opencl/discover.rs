//! Asks the OpenCL drivers which devices they have. Listing them creates nothing on any device.

use super::{
    Context, Device, DeviceKind, Inventory, Platform, Result,
    advice::{self, install_driver},
    api::{InfoQuery, OpenclApi, call, query_text, query_value},
    cards, naming, pci,
};
use crate::{
    text,
    text::{Describe, Problem, msg},
    work::PciAddress,
};
use opencl_sys::*;
use std::{collections::HashMap, env, ffi::c_void, path::Path, ptr, sync::Mutex};

/// Returns the environment variables without which some drivers list no card, except those that the
/// user has set.
pub fn driver_environment() -> impl Iterator<Item = (&'static str, &'static str)> {
    [("RUSTICL_ENABLE", "radeonsi"), ("ROC_ENABLE_PRE_VEGA", "1")]
        .into_iter()
        .filter(|(name, _)| env::var_os(name).is_none())
}

/// The loaded OpenCL library, with the devices that its drivers list.
pub struct Drivers {
    api: &'static OpenclApi,
    /// The platforms and their devices. There is at least one device.
    pub inventory: Inventory,
    handles: HashMap<String, (cl_platform_id, cl_device_id)>,
}

impl Drivers {
    /// Loads `library`, or else the system's, and lists its devices. Fails if there are none.
    pub fn load(library: Option<&Path>) -> std::result::Result<Self, Problem> {
        // PoCL lists no device to a thread that asks while another is starting it.
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let _alone = ONE_AT_A_TIME.lock();
        let api = OpenclApi::load(library)?;
        let platforms = platform_ids(api)?;
        if platforms.is_empty() {
            return Err(Problem::new(msg!(no_opencl_platform), install_driver()));
        }

        let mut drivers = Self {
            api,
            inventory: Inventory::default(),
            handles: HashMap::new(),
        };
        for platform in platforms {
            drivers.add_platform(platform);
        }
        cards::merge(&mut drivers.inventory);
        if drivers.handles.is_empty() {
            let mut problems = Vec::from_iter(
                drivers
                    .inventory
                    .platforms
                    .into_iter()
                    .filter_map(|it| it.problem),
            );
            // The first problem gives the remedy.
            problems.sort_by_key(|it| !advice::is_refusal(it));
            return Err(problems
                .into_iter()
                .reduce(|all, next| all.with_detail(next.cause))
                .expect("a platform without devices says why"));
        }
        Ok(drivers)
    }

    /// Creates a context on `device`, which must be one of [`Self::inventory`].
    pub fn open(&self, device: &Device) -> Result<Context> {
        let (platform, id) = self.handles[&device.id];
        // SAFETY: the library listed both.
        unsafe { Context::new(self.api, platform, id, device) }
    }

    fn add_platform(&mut self, id: cl_platform_id) {
        let api = self.api;
        let text = |name| {
            // SAFETY: the library listed the platform, and the query gives the room that it says.
            query_text(|room, value, size| unsafe {
                call!(api, clGetPlatformInfo(id, name, room, value, size))
            })
            .unwrap_or_default()
        };
        let mut platform = Platform {
            index: self.inventory.platforms.len(),
            profile: text(CL_PLATFORM_PROFILE),
            version: text(CL_PLATFORM_VERSION),
            name: text::printable(&text(CL_PLATFORM_NAME)),
            vendor: text::printable(&text(CL_PLATFORM_VENDOR)),
            extensions: text(CL_PLATFORM_EXTENSIONS),
            ..Platform::default()
        };
        let devices = device_ids(api, id);
        let (mut failure, mut refusal) = (devices.as_ref().err().cloned(), None);
        for (index, device) in devices.into_iter().flatten().enumerate() {
            match (DeviceInfo { api, device }).describe(&platform, index) {
                // Such a driver would refuse every kernel, with an empty log.
                Ok(old)
                    if ["OpenCL 1.0", "OpenCL 1.1"]
                        .iter()
                        .any(|it| old.version.starts_with(it)) =>
                {
                    refusal = Some(advice::too_old(&old))
                }
                Ok(described) => {
                    self.handles.insert(described.id.clone(), (id, device));
                    platform.devices.push(described);
                }
                Err(error) => failure = Some(error),
            }
        }
        if platform.devices.is_empty() {
            platform.problem = refusal.or_else(|| Some(advice::no_devices(&platform, failure)));
        }
        self.inventory.platforms.push(platform);
    }
}

pub(super) fn platform_ids(api: &OpenclApi) -> std::result::Result<Vec<cl_platform_id>, Problem> {
    // SAFETY: `list` gives room for the count that it passes.
    list(|room, ids, count| unsafe { call!(api, clGetPlatformIDs(room, ids, count)) })
        .map_err(|error| Problem::new(error.message(), install_driver()))
}

pub(super) fn device_ids(api: &OpenclApi, platform: cl_platform_id) -> Result<Vec<cl_device_id>> {
    // SAFETY: the library listed the platform, and `list` gives room for the count that it passes.
    list(|room, ids, count| unsafe {
        call!(
            api,
            clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, room, ids, count)
        )
    })
}

/// Asks for a count and then for that many ids. "Not found" is an empty list.
fn list(get: impl Fn(u32, *mut *mut c_void, *mut u32) -> Result<()>) -> Result<Vec<*mut c_void>> {
    let mut count = 0;
    match get(0, ptr::null_mut(), &mut count) {
        Err(error) if ![CL_PLATFORM_NOT_FOUND_KHR, CL_DEVICE_NOT_FOUND].contains(&error.code) => {
            Err(error)
        }
        Ok(()) if count > 0 => {
            let mut ids = vec![ptr::null_mut(); count as usize];
            get(count, ids.as_mut_ptr(), ptr::null_mut()).map(|()| ids)
        }
        _ => Ok(Vec::new()),
    }
}

/// A reader of one device's properties, through `clGetDeviceInfo`.
struct DeviceInfo {
    api: &'static OpenclApi,
    device: cl_device_id,
}

impl DeviceInfo {
    fn query(&self, name: cl_device_info) -> impl InfoQuery {
        // SAFETY: the library listed the device, and the query gives the room that it says.
        move |room, value, size| unsafe {
            call!(
                self.api,
                clGetDeviceInfo(self.device, name, room, value, size)
            )
        }
    }

    fn text(&self, name: cl_device_info) -> Result<String> {
        query_text(self.query(name)).map(|it| text::printable(&it))
    }

    fn value<T: bytemuck::Pod>(&self, name: cl_device_info) -> Result<T> {
        query_value(self.query(name))
    }

    fn describe(&self, platform: &Platform, index: usize) -> Result<Device> {
        let mut device = Device {
            id: format!("{}:{index}", platform.index),
            reported_name: self.text(CL_DEVICE_NAME)?,
            vendor: self.text(CL_DEVICE_VENDOR)?,
            platform_name: platform.name.clone(),
            version: self.text(CL_DEVICE_VERSION)?,
            driver_version: self.text(CL_DRIVER_VERSION)?,
            memory_bytes: self.value(CL_DEVICE_GLOBAL_MEM_SIZE)?,
            max_buffer_bytes: self.value(CL_DEVICE_MAX_MEM_ALLOC_SIZE)?,
            local_memory_bytes: self.value(CL_DEVICE_LOCAL_MEM_SIZE)?,
            compute_units: self.value(CL_DEVICE_MAX_COMPUTE_UNITS)?,
            clock_mhz: self.value(CL_DEVICE_MAX_CLOCK_FREQUENCY)?,
            max_work_group: self.value(CL_DEVICE_MAX_WORK_GROUP_SIZE)?,
            extensions: query_text(self.query(CL_DEVICE_EXTENSIONS))?,
            ..Device::default()
        };
        let board = (device.has_extension("cl_amd_device_attribute_query"))
            .then(|| self.text(CL_DEVICE_BOARD_NAME_AMD).ok())
            .flatten();
        device.name = naming::readable(&device.reported_name, &board.unwrap_or_default());
        device.pci_address = self.pci_address(&device);

        let bits: cl_device_type = self.value(CL_DEVICE_TYPE)?;
        let is_unified = self.value(CL_DEVICE_HOST_UNIFIED_MEMORY) == Ok(CL_TRUE);
        device.kind =
            if bits & CL_DEVICE_TYPE_CPU != 0 || naming::is_software(&device.reported_name) {
                DeviceKind::Cpu
            } else if bits & CL_DEVICE_TYPE_GPU == 0 {
                DeviceKind::Accelerator
            } else if is_unified || naming::is_integrated(&device.reported_name) {
                DeviceKind::IntegratedGpu
            } else {
                DeviceKind::Gpu
            };
        Ok(device)
    }

    fn pci_address(&self, device: &Device) -> Option<PciAddress> {
        const PCI_BUS_ID_NV: cl_device_info = 0x4008;
        const PCI_SLOT_ID_NV: cl_device_info = 0x4009;
        let address = |[domain, bus, device, function]: [u32; 4]| PciAddress {
            domain,
            bus: bus as u8,
            device: device as u8,
            function: function as u8,
        };
        if device.has_extension("cl_khr_pci_bus_info") {
            self.value(CL_DEVICE_PCI_BUS_INFO_KHR).ok().map(address)
        } else if device.has_extension("cl_amd_device_attribute_query") {
            // The value holds a word that is 1 for PCI Express, padding, and then the address.
            let [1, .., bus, device, function] =
                self.value::<[u8; 24]>(CL_DEVICE_TOPOLOGY_AMD).ok()?
            else {
                return None;
            };
            Some(pci::with_domain(address(
                [0, bus, device, function].map(u32::from),
            )))
        } else if device.has_extension("cl_nv_device_attribute_query") {
            let slot: u32 = self.value(PCI_SLOT_ID_NV).ok()?;
            Some(address([
                0,
                self.value(PCI_BUS_ID_NV).ok()?,
                slot >> 3,
                slot & 7,
            ]))
        } else {
            None
        }
    }
}
