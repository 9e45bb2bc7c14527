//! Programs and kernels. PoCL takes seconds for each new source, so a kernel is compiled only when
//! it first has to run, and all variants of a search run as the plainest, whose hashes are the same.

use crate::{
    faults::{Result, check, gate, object, status},
    memory::Buffer,
    real::{Answer, HOST, create, real},
    scenario::Deed,
    state::{SCENARIO, card, live, note},
};
use opencl_sys::*;
use std::{
    collections::BTreeMap,
    ffi::{CStr, CString, c_char, c_void},
    ptr::null_mut,
    slice,
};

/// A binary is the driver's version, the source and this.
const END: &str = "\nend of binary";

#[derive(Clone)]
struct Program {
    source: String,
    is_from_binary: bool,
    log: &'static str,
}

impl Program {
    fn create(source: &str, is_from_binary: bool) -> Result<*mut Self> {
        live().programs += 1;
        let source = source.to_owned();
        Ok(Box::into_raw(Box::new(Self {
            source,
            is_from_binary,
            log: "",
        })))
    }

    /// The rest of the first line that has `words`.
    fn after(&self, words: &str) -> Option<&str> {
        self.source.split_once(words)?.1.lines().next()
    }

    fn words(&self) -> String {
        [
            (
                "kernel",
                self.after("\nKERNEL(GROUP_SIZE) ")
                    .and_then(|it| it.split('(').next()),
            ),
            ("lanes", self.after("#define LANES LANES_")),
            ("portable", self.after("#define PORTABLE ")),
            ("volatile", self.after("#define VOLATILE ")),
            ("group", self.after("#define GROUP_SIZE ")),
            ("unroll", self.after("#define UNROLL ")),
            ("in_flight", self.after("#define IN_FLIGHT ")),
            (
                "period",
                self.after("program of period ")
                    .map(|it| it.trim_end_matches('.')),
            ),
        ]
        .into_iter()
        .filter_map(|(name, value)| Some(format!("{name}={}", value?.to_lowercase())))
        .chain(self.is_from_binary.then(|| "binary".to_owned()))
        .collect::<Vec<_>>()
        .join(" ")
    }

    fn binary(&self) -> String {
        format!("{}\n{}{END}", card().driver, self.source)
    }

    fn plainest(&self) -> String {
        let mut source = self.source.clone();
        for (name, plain) in [
            ("LANES", "LANES_LOCAL"),
            ("UNROLL", "1"),
            ("IN_FLIGHT", "1"),
            ("PORTABLE", "0"),
            ("VOLATILE", "0"),
        ] {
            let define = format!("#define {name} ");
            let asked = format!("{define}{}", self.after(&define).unwrap());
            source = source.replacen(&asked, &(define + plain), 1);
        }
        source
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn clCreateProgramWithSource(
    _: cl_context,
    _: u32,
    text: &*const u8,
    length: &usize,
    code: *mut cl_int,
) -> *mut Program {
    object(code, || {
        gate("clCreateProgramWithSource")?;
        Program::create(
            str::from_utf8(slice::from_raw_parts(*text, *length)).unwrap(),
            false,
        )
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn clCreateProgramWithBinary(
    _: cl_context,
    _: u32,
    _: *const cl_device_id,
    length: &usize,
    binary: &*const u8,
    _: *mut cl_int,
    code: *mut cl_int,
) -> *mut Program {
    object(code, || {
        gate("clCreateProgramWithBinary")?;
        let binary = String::from_utf8_lossy(slice::from_raw_parts(*binary, *length));
        // Real drivers crash on a binary that is cut short or another version's, and so does this.
        let (driver, source) = binary.strip_suffix(END).unwrap().split_once('\n').unwrap();
        assert_eq!(driver, card().driver);
        Program::create(source, true)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn clBuildProgram(
    program: &mut Program,
    _: u32,
    _: *const cl_device_id,
    _: *const c_char,
    _: *const c_void,
    _: *mut c_void,
) -> cl_int {
    let words = program.words();
    note(Deed::Build {
        words: words.clone(),
    });
    let code = status(|| gate(&format!("clBuildProgram {words}")).map(drop));
    if code == CL_BUILD_PROGRAM_FAILURE {
        program.log = "1 warning generated.\nlanes.h:59:18: error: use of unknown builtin";
    }
    code
}

#[unsafe(no_mangle)]
unsafe extern "C" fn clGetProgramBuildInfo(
    program: &Program,
    _: cl_device_id,
    _: u32,
    room: usize,
    value: *mut c_void,
    size: *mut usize,
) -> cl_int {
    status(|| Answer(room, value, size).text(program.log))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn clGetProgramInfo(
    program: &Program,
    name: u32,
    room: usize,
    value: *mut c_void,
    size: *mut usize,
) -> cl_int {
    let binary = program.binary();
    status(|| {
        gate("clGetProgramInfo")?;
        match name {
            CL_PROGRAM_BINARY_SIZES => Answer(room, value, size).value(binary.len()),
            CL_PROGRAM_BINARIES => {
                Answer(binary.len(), *value.cast(), size).bytes(binary.as_bytes())
            }
            _ => Err(CL_INVALID_VALUE),
        }
    })
}

#[unsafe(no_mangle)]
extern "C" fn clReleaseProgram(_: Box<Program>) -> cl_int {
    live().programs -= 1;
    status(|| gate("clReleaseProgram").map(drop))
}

pub struct Kernel {
    program: Program,
    name: CString,
    pub words: String,
    pub arguments: BTreeMap<u32, Vec<u8>>,
    real: cl_kernel,
}

impl Kernel {
    /// Hearth passes nothing else of a pointer's size.
    pub unsafe fn buffers(&self) -> impl Iterator<Item = (u32, &Buffer)> {
        self.arguments.iter().filter_map(|(&index, bytes)| {
            let pointer = bytes.as_ptr().cast::<&Buffer>();
            (bytes.len() == size_of::<cl_mem>()).then(|| (index, pointer.read_unaligned()))
        })
    }

    /// The real driver's kernel, with its arguments set.
    pub unsafe fn realise(&mut self) -> Result<cl_kernel> {
        if self.real.is_null() {
            let source = match SCENARIO.wraps {
                Some(_) => self.program.source.clone(),
                None => self.program.plainest(),
            };
            let (mut text, options) = (source.as_ptr().cast(), c"-cl-std=CL1.2".as_ptr());
            let program = create!(clCreateProgramWithSource_t(
                HOST.context,
                1,
                &mut text,
                &source.len()
            ))?;
            check(real!(clBuildProgram_t(
                program,
                1,
                &HOST.device,
                options,
                None,
                null_mut()
            )))?;
            self.real = create!(clCreateKernel_t(program, self.name.as_ptr()))?;
            real!(clReleaseProgram_t(program));
        }
        let mut arguments = self.arguments.clone();
        arguments.extend(
            (self.buffers()).map(|(index, it)| (index, it.real.addr().to_ne_bytes().into())),
        );
        for (index, bytes) in arguments {
            check(real!(clSetKernelArg_t(
                self.real,
                index,
                bytes.len(),
                bytes.as_ptr().cast()
            )))?;
        }
        Ok(self.real)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn clCreateKernel(
    program: &Program,
    name: *const c_char,
    code: *mut cl_int,
) -> *mut Kernel {
    object(code, || {
        let words = program.words();
        gate(&format!("clCreateKernel {words}"))?;
        live().kernels += 1;
        Ok(Box::into_raw(Box::new(Kernel {
            program: program.clone(),
            name: CStr::from_ptr(name).into(),
            words,
            arguments: BTreeMap::new(),
            real: null_mut(),
        })))
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn clSetKernelArg(
    kernel: &mut Kernel,
    index: u32,
    size: usize,
    value: *const u8,
) -> cl_int {
    kernel
        .arguments
        .insert(index, slice::from_raw_parts(value, size).into());
    status(|| gate(&format!("clSetKernelArg argument={index} {}", kernel.words)).map(drop))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn clReleaseKernel(kernel: Box<Kernel>) -> cl_int {
    live().kernels -= 1;
    if !kernel.real.is_null() {
        real!(clReleaseKernel_t(kernel.real));
    }
    status(|| gate("clReleaseKernel").map(drop))
}
