//! The child process that calls `libamd_comgr`. It frees nothing, as it ends after one kernel.

use super::comgr::{CODE_OBJECT, SOURCE};
use crate::{
    chip::{Chip, Generation},
    tools::installed,
};
use anyhow::{Context, Result, ensure};
use elf::{ElfBytes, endian::LittleEndian};
use libloading::Library;
use std::{
    ffi::{CStr, CString, c_char},
    fs,
    path::Path,
    ptr,
};

/// Any of comgr's handles, each of which is a struct of one 64-bit number.
type Handle = u64;

// The values of `amd_comgr_data_kind_t`, `amd_comgr_action_kind_t` and `amd_comgr_language_t`.
const DATA_SOURCE: u32 = 1;
const DATA_LOG: u32 = 5;
const DATA_EXECUTABLE: u32 = 8;
const LINK_BC_TO_BC: u32 = 4;
const CODEGEN_BC_TO_RELOCATABLE: u32 = 6;
const LINK_RELOCATABLE_TO_EXECUTABLE: u32 = 9;
const COMPILE_SOURCE_WITH_DEVICE_LIBS_TO_BC: u32 = 15;
const OPENCL_1_2: u32 = 1;

/// Calls a function of comgr's with arguments of the types given, and fails on a bad status.
macro_rules! call {
    ($library:expr, $name:ident($($argument:expr => $type:ty),*)) => {{
        let name = concat!("amd_comgr_", stringify!($name));
        // SAFETY: each use gives the types of amd_comgr.h, and pointers that outlive the call.
        let status = unsafe {
            $library.get::<unsafe extern "C" fn($($type),*) -> u32>(name)?($($argument),*)
        };
        ensure!(status == 0, "{name} gave the status {status}");
    }};
}

/// Compiles the source in `folder` to a code object there. Prints the listing on standard output,
/// and the compiler's log on standard error.
pub fn main(chip: Chip, folder: &Path) -> Result<()> {
    // SAFETY: the library's initialisers only set up LLVM.
    let library = unsafe { Library::new(installed("comgr")?.join("lib/libamd_comgr.so.2")) }?;
    let isa = CString::new(format!("amdgcn-amd-amdhsa--{}", chip.name))?;
    let comgr = Comgr { library, isa };
    let code_object = comgr.build(&fs::read(folder.join(SOURCE))?, chip)?;
    fs::write(folder.join(CODE_OBJECT), &code_object)?;
    let elf = ElfBytes::<LittleEndian>::minimal_parse(&code_object)?;
    let text = elf.section_header_by_name(".text")?.context("no code")?;
    comgr.print_listing(elf.section_data(&text)?.0)
}

struct Comgr {
    library: Library,
    isa: CString,
}

impl Comgr {
    /// Takes the steps, with the options, of AMD's OpenCL runtime.
    fn build(&self, source: &[u8], chip: Chip) -> Result<Vec<u8>> {
        let mut common = vec!["-O3", "-mcode-object-version=5"];
        if chip.generation < Generation::Rdna1 {
            common.extend(["-mcumode", "-mwavefrontsize64"]);
        }
        // The runtime adds a precompiled header, which installing through conda damages. That
        // header's source, from Debian's clang of the same version, is unpacked beside Mesa.
        let header = installed("mesa")?.join("usr/lib/llvm-19/lib/clang/19/include/opencl-c.h");
        let front = [
            "-include",
            header.to_str().context("the cache's path is not UTF-8")?,
            "-cl-kernel-arg-info",
            "-D__OPENCL_VERSION__=200",
            "-D__IMAGE_SUPPORT__=1",
            "-mllvm",
            "-amdgpu-prelink",
        ];
        let back = ["-mllvm", "-amdgpu-internalize-symbols"];

        let (mut data, mut set) = (0, 0);
        call!(self.library, create_data(DATA_SOURCE => u32, &mut data => *mut Handle));
        call!(self.library, set_data(data => Handle, source.len() => usize, source.as_ptr() => *const u8));
        call!(self.library, set_data_name(data => Handle, c"kernel.cl".as_ptr() => *const c_char));
        call!(self.library, create_data_set(&mut set => *mut Handle));
        call!(self.library, data_set_add(set => Handle, data => Handle));
        for (action, options) in [
            (
                COMPILE_SOURCE_WITH_DEVICE_LIBS_TO_BC,
                [&common, &front[..]].concat(),
            ),
            (LINK_BC_TO_BC, Vec::new()),
            (CODEGEN_BC_TO_RELOCATABLE, [&common, &back[..]].concat()),
            (LINK_RELOCATABLE_TO_EXECUTABLE, Vec::new()),
        ] {
            set = self.act(action, &options, set)?;
        }
        self.contents(set, DATA_EXECUTABLE)
    }

    fn act(&self, action: u32, options: &[&str], input: Handle) -> Result<Handle> {
        let options = options.iter().map(|&it| CString::new(it));
        let options = options.collect::<Result<Vec<_>, _>>()?;
        let list = Vec::from_iter(options.iter().map(|it| it.as_ptr()));
        let (mut info, mut output) = (0, 0);
        call!(self.library, create_action_info(&mut info => *mut Handle));
        call!(self.library, action_info_set_language(info => Handle, OPENCL_1_2 => u32));
        call!(self.library, action_info_set_isa_name(info => Handle, self.isa.as_ptr() => *const c_char));
        call!(self.library, action_info_set_option_list(info => Handle, list.as_ptr() => *const *const c_char, list.len() => usize));
        call!(self.library, action_info_set_logging(info => Handle, true => bool));
        call!(self.library, create_data_set(&mut output => *mut Handle));
        let act = || {
            call!(self.library, do_action(action => u32, info => Handle, input => Handle, output => Handle));
            Ok(output)
        };
        let result = act();
        eprint!(
            "{}",
            String::from_utf8_lossy(&self.contents(output, DATA_LOG)?)
        );
        result
    }

    /// Returns all the data of one kind in a set.
    fn contents(&self, set: Handle, kind: u32) -> Result<Vec<u8>> {
        let (mut all, mut count) = (Vec::new(), 0);
        call!(self.library, action_data_count(set => Handle, kind => u32, &mut count => *mut usize));
        for index in 0..count {
            let (mut data, mut size) = (0, 0);
            call!(self.library, action_data_get_data(set => Handle, kind => u32, index => usize, &mut data => *mut Handle));
            call!(self.library, get_data(data => Handle, &mut size => *mut usize, ptr::null_mut() => *mut u8));
            let mut bytes = vec![0; size];
            call!(self.library, get_data(data => Handle, &mut size => *mut usize, bytes.as_mut_ptr() => *mut u8));
            all.extend(bytes);
        }
        Ok(all)
    }

    fn print_listing(&self, code: &[u8]) -> Result<()> {
        type Read = extern "C" fn(usize, *mut u8, usize, &mut &[u8]) -> usize;
        type Print = extern "C" fn(*const c_char, &mut &[u8]);
        type Annotate = extern "C" fn(u64, &mut &[u8]);
        extern "C" fn read(from: usize, to: *mut u8, room: usize, code: &mut &[u8]) -> usize {
            let rest = code.get(from..).unwrap_or_default();
            let length = room.min(rest.len());
            // SAFETY: comgr gives a buffer of `room` bytes.
            unsafe { ptr::copy_nonoverlapping(rest.as_ptr(), to, length) };
            length
        }
        extern "C" fn print(text: *const c_char, _: &mut &[u8]) {
            // SAFETY: comgr gives a string that ends in a zero.
            print!("{} ;", unsafe { CStr::from_ptr(text) }.to_string_lossy());
        }
        extern "C" fn annotate(_: u64, _: &mut &[u8]) {}

        let (mut info, mut at, mut context) = (0, 0, code);
        call!(self.library, create_disassembly_info(self.isa.as_ptr() => *const c_char, read => Read, print => Print, annotate => Annotate, &mut info => *mut Handle));
        while at < code.len() {
            let mut size = 0;
            call!(self.library, disassemble_instruction(info => Handle, at => usize, &mut context => &mut &[u8], &mut size => *mut usize));
            for word in code[at..][..size].as_chunks().0 {
                print!(" {:08x}", u32::from_le_bytes(*word));
            }
            println!();
            at += size;
        }
        Ok(())
    }
}
