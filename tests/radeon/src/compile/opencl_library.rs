//! The child process that builds a kernel through OpenCL and launches it once, so that Mesa prints
//! its code and how it would start it. It frees nothing, as it ends after that.

use anyhow::{Result, bail, ensure};
use libloading::Library;
use std::{
    ffi::{CString, c_char, c_void},
    fs,
    path::Path,
    ptr::{null, null_mut},
};

/// Any of OpenCL's handles, or a pointer that is null here.
type Handle = *const c_void;

const DEVICE_TYPE_GPU: u64 = 4;
const MEM_READ_WRITE: u64 = 1;
const PROGRAM_BUILD_LOG: u32 = 0x1183;
const INVALID_ARG_INDEX: i32 = -49;

/// Calls a function of OpenCL's with arguments of the types given.
macro_rules! call {
    ($library:expr, $name:ident($($argument:expr => $type:ty),*) -> $result:ty) => {
        // SAFETY: each use gives the types of CL/cl.h, and pointers that outlive the call.
        unsafe {
            $library.get::<unsafe extern "C" fn($($type),*) -> $result>(stringify!($name))?($($argument),*)
        }
    };
}

/// Prints the compiler's log on standard output. Mesa prints all else on standard error.
pub fn main(source: &Path, entry: &str, options: &str, group_size: usize) -> Result<()> {
    let source = CString::new(fs::read(source)?)?;
    let (entry, options) = (CString::new(entry)?, CString::new(options)?);
    // SAFETY: the loader's initialisers have no conditions.
    let cl = Box::leak(Box::new(unsafe { Library::new("libOpenCL.so.1") }?));

    let (mut platform, mut device, mut status) = (null(), null(), 0);
    call!(cl, clGetPlatformIDs(1 => u32, &mut platform => *mut Handle, null() => Handle) -> i32);
    ensure!(!platform.is_null(), "Mesa's OpenCL driver did not load");
    call!(cl, clGetDeviceIDs(platform => Handle, DEVICE_TYPE_GPU => u64, 1 => u32, &mut device => *mut Handle, null() => Handle) -> i32);
    ensure!(!device.is_null(), "Mesa lists no card");
    let context = call!(cl, clCreateContext(null() => Handle, 1 => u32, &device => *const Handle, null() => Handle, null() => Handle, &mut status => *mut i32) -> Handle);
    let queue = call!(cl, clCreateCommandQueue(context => Handle, device => Handle, 0 => u64, &mut status => *mut i32) -> Handle);
    let buffer = call!(cl, clCreateBuffer(context => Handle, MEM_READ_WRITE => u64, 4096 => usize, null() => Handle, &mut status => *mut i32) -> Handle);
    let program = call!(cl, clCreateProgramWithSource(context => Handle, 1 => u32, &source.as_ptr() => *const *const c_char, null() => Handle, &mut status => *mut i32) -> Handle);
    ensure!(status == 0, "OpenCL gave the status {status}");

    status = call!(cl, clBuildProgram(program => Handle, 1 => u32, &device => *const Handle, options.as_ptr() => *const c_char, null() => Handle, null() => Handle) -> i32);
    let mut log = vec![0u8; 1 << 20];
    call!(cl, clGetProgramBuildInfo(program => Handle, device => Handle, PROGRAM_BUILD_LOG => u32, log.len() => usize, log.as_mut_ptr() => *mut u8, null_mut() => *mut usize) -> i32);
    let log = String::from_utf8_lossy(&log).replace('\0', "");
    ensure!(status == 0, "the build failed:\n{log}");
    print!("{log}");
    let kernel = call!(cl, clCreateKernel(program => Handle, entry.as_ptr() => *const c_char, &mut status => *mut i32) -> Handle);
    ensure!(status == 0, "there is no kernel {entry:?}");

    // Nothing runs, so any value serves that has the right size. For a buffer that is a handle.
    let value = [buffer; 128];
    'arguments: for index in 0.. {
        for size in 1..=size_of_val(&value) {
            match call!(cl, clSetKernelArg(kernel => Handle, index => u32, size => usize, value.as_ptr() => *const Handle) -> i32)
            {
                0 => continue 'arguments,
                INVALID_ARG_INDEX => break 'arguments,
                _ => {}
            }
        }
        bail!("cannot set argument {index}");
    }
    status = call!(cl, clEnqueueNDRangeKernel(queue => Handle, kernel => Handle, 1 => u32, null() => Handle, &(crate::launch::GROUPS as usize * group_size) => *const usize, &group_size => *const usize, 0 => u32, null() => Handle, null() => Handle) -> i32);
    ensure!(status == 0, "the launch gave the status {status}");
    status = call!(cl, clFinish(queue => Handle) -> i32);
    ensure!(status == 0, "the launch ended with the status {status}");
    Ok(())
}
