//! The made-up platforms and cards, and opening one. An id points into the scenario.

use crate::{
    faults::{Result, gate, object, status},
    real::{Answer, HOST},
    replay::recorded,
    scenario::{Card, Deed, Platform},
    state::{CARD, SCENARIO, live, note},
};
use opencl_sys::*;
use std::{ffi::c_void, ptr};

unsafe fn list<T>(
    items: &[T],
    room: u32,
    ids: *mut *const T,
    count: *mut u32,
    none: cl_int,
) -> Result {
    for (at, item) in items.iter().take(room as usize).enumerate() {
        ids.add(at).write(item);
    }
    if let Some(count) = count.as_mut() {
        *count = items.len() as u32;
    }
    if items.is_empty() { Err(none) } else { Ok(()) }
}

pub fn platform_of(card: &Card) -> usize {
    let holds = |it: &Platform| it.cards.as_ptr_range().contains(&ptr::from_ref(card));
    SCENARIO.platforms.iter().position(holds).unwrap()
}

#[unsafe(no_mangle)]
unsafe extern "C" fn clGetPlatformIDs(
    room: u32,
    ids: *mut *const Platform,
    count: *mut u32,
) -> cl_int {
    status(|| {
        gate("clGetPlatformIDs")?;
        list(
            &SCENARIO.platforms,
            room,
            ids,
            count,
            CL_PLATFORM_NOT_FOUND_KHR,
        )
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn clGetPlatformInfo(
    platform: &Platform,
    name: u32,
    room: usize,
    value: *mut c_void,
    size: *mut usize,
) -> cl_int {
    if !platform.answers.is_empty() {
        return status(|| Answer(room, value, size).bytes(&recorded(&platform.answers, name)?));
    }
    let text = match name {
        CL_PLATFORM_PROFILE => "FULL_PROFILE",
        CL_PLATFORM_VERSION => &platform.version,
        CL_PLATFORM_NAME | CL_PLATFORM_VENDOR => &platform.name,
        _ => "cl_khr_icd ",
    };
    status(|| Answer(room, value, size).text(text))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn clGetDeviceIDs(
    platform: &Platform,
    _: cl_device_type,
    room: u32,
    ids: *mut *const Card,
    count: *mut u32,
) -> cl_int {
    status(|| {
        gate("clGetDeviceIDs")?;
        list(&platform.cards, room, ids, count, CL_DEVICE_NOT_FOUND)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn clGetDeviceInfo(
    card: &Card,
    name: u32,
    room: usize,
    value: *mut c_void,
    size: *mut usize,
) -> cl_int {
    let answer = Answer(room, value, size);
    let platform = &SCENARIO.platforms[platform_of(card)];
    let is_amd = platform.name.starts_with("AMD");
    status(|| match name {
        _ if !card.answers.is_empty() => answer.bytes(&recorded(&card.answers, name)?),
        CL_DEVICE_NAME => answer.text(&card.name),
        CL_DEVICE_VENDOR => answer.text(&platform.name),
        CL_DEVICE_VERSION => answer.text(&platform.version),
        CL_DRIVER_VERSION => answer.text(&card.driver),
        CL_DEVICE_TYPE => answer.value(CL_DEVICE_TYPE_GPU),
        CL_DEVICE_GLOBAL_MEM_SIZE => answer.value(card.memory),
        CL_DEVICE_MAX_MEM_ALLOC_SIZE => answer.value(card.max_buffer),
        CL_DEVICE_LOCAL_MEM_SIZE => answer.value(65536u64),
        CL_DEVICE_MAX_COMPUTE_UNITS => answer.value(16u32),
        CL_DEVICE_MAX_CLOCK_FREQUENCY => answer.value(2000u32),
        CL_DEVICE_MAX_WORK_GROUP_SIZE => answer.value(card.max_group),
        CL_DEVICE_HOST_UNIFIED_MEMORY => answer.value(u32::from(card.unified)),
        CL_DEVICE_EXTENSIONS if card.hides_bus => answer.text(""),
        CL_DEVICE_EXTENSIONS if is_amd => answer.text("cl_amd_device_attribute_query "),
        CL_DEVICE_EXTENSIONS => answer.text("cl_khr_pci_bus_info "),
        CL_DEVICE_BOARD_NAME_AMD if is_amd => answer.text(&card.board),
        CL_DEVICE_TOPOLOGY_AMD if is_amd => {
            let mut topology = [0u8; 24];
            (topology[0], topology[21]) = (1, card.bus);
            answer.value(topology)
        }
        CL_DEVICE_PCI_BUS_INFO_KHR if !is_amd => answer.value([0, u32::from(card.bus), 0, 0]),
        _ => Err(CL_INVALID_VALUE),
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn clCreateContext(
    _: *const isize,
    _: u32,
    card: &&'static Card,
    _: *const c_void,
    _: *mut c_void,
    code: *mut cl_int,
) -> cl_context {
    CARD.get_or_init(|| card);
    note(Deed::Context {
        platform: platform_of(card),
    });
    object(code, || {
        gate("clCreateContext")?;
        live().contexts += 1;
        Ok(HOST.context)
    })
}

#[unsafe(no_mangle)]
extern "C" fn clReleaseContext(_: cl_context) -> cl_int {
    live().contexts -= 1;
    status(|| gate("clReleaseContext").map(drop))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn clCreateCommandQueue(
    _: cl_context,
    _: &Card,
    _: u64,
    code: *mut cl_int,
) -> cl_command_queue {
    object(code, || {
        gate("clCreateCommandQueue")?;
        live().queues += 1;
        Ok(HOST.queue)
    })
}

#[unsafe(no_mangle)]
extern "C" fn clReleaseCommandQueue(_: cl_command_queue) -> cl_int {
    live().queues -= 1;
    status(|| gate("clReleaseCommandQueue").map(drop))
}

#[unsafe(no_mangle)]
extern "C" fn clGetExtensionFunctionAddressForPlatform(
    _: &Platform,
    _: *const std::ffi::c_char,
) -> *mut c_void {
    ptr::null_mut()
}
