//! The error of a failed OpenCL call, which names the call and its error code.

use crate::text::{Describe, Message, msg};
use opencl_sys::*;
use std::fmt;

/// The result of an OpenCL call.
pub type Result<T> = std::result::Result<T, Error>;

/// A failed OpenCL call, with its error code and what it was about.
#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    call: &'static str,
    pub(super) code: cl_int,
    /// The kernel, argument or buffer that the call was about.
    subject: Option<String>,
    /// The compiler's log, after a failed build.
    pub build_log: String,
}

impl Error {
    pub(super) fn check(call: &'static str, code: cl_int) -> Result<()> {
        if code == CL_SUCCESS {
            return Ok(());
        }
        Err(Self {
            call,
            code,
            subject: None,
            build_log: String::new(),
        })
    }

    pub(super) fn about(self, subject: impl Into<String>) -> Self {
        Self {
            subject: Some(subject.into()),
            ..self
        }
    }

    /// Returns whether asking for less memory might help.
    pub fn is_out_of_memory(&self) -> bool {
        matches!(
            self.code,
            CL_MEM_OBJECT_ALLOCATION_FAILURE | CL_INVALID_BUFFER_SIZE | CL_OUT_OF_HOST_MEMORY
        ) || ["clCreateBuffer", "clEnqueueWriteBuffer"].contains(&self.call)
            && self.code == CL_OUT_OF_RESOURCES
    }

    /// Returns whether the kernel is at fault, so that another might work.
    pub fn is_about_the_kernel(&self) -> bool {
        matches!(
            self.code,
            CL_BUILD_PROGRAM_FAILURE
                | CL_INVALID_BUILD_OPTIONS
                | CL_INVALID_KERNEL_NAME
                | CL_INVALID_KERNEL_ARGS
                | CL_INVALID_ARG_INDEX
                | CL_INVALID_ARG_SIZE
                | CL_INVALID_WORK_GROUP_SIZE
                | CL_INVALID_WORK_ITEM_SIZE
        ) || self.call == "clEnqueueNDRangeKernel" && self.code == CL_OUT_OF_RESOURCES
    }

    fn code_name(&self) -> &'static str {
        macro_rules! name_among {
            ($($name:ident)*) => {
                match self.code {
                    $($name => stringify!($name),)*
                    _ => "an error of the driver's own",
                }
            };
        }
        name_among! {
            CL_DEVICE_NOT_FOUND CL_DEVICE_NOT_AVAILABLE CL_COMPILER_NOT_AVAILABLE
            CL_MEM_OBJECT_ALLOCATION_FAILURE CL_OUT_OF_RESOURCES CL_OUT_OF_HOST_MEMORY
            CL_PROFILING_INFO_NOT_AVAILABLE CL_BUILD_PROGRAM_FAILURE CL_MAP_FAILURE
            CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST CL_INVALID_VALUE CL_INVALID_DEVICE_TYPE
            CL_INVALID_PLATFORM CL_INVALID_DEVICE CL_INVALID_CONTEXT CL_INVALID_QUEUE_PROPERTIES
            CL_INVALID_COMMAND_QUEUE CL_INVALID_HOST_PTR CL_INVALID_MEM_OBJECT CL_INVALID_BINARY
            CL_INVALID_BUILD_OPTIONS CL_INVALID_PROGRAM CL_INVALID_PROGRAM_EXECUTABLE
            CL_INVALID_KERNEL_NAME CL_INVALID_KERNEL_DEFINITION CL_INVALID_KERNEL
            CL_INVALID_ARG_INDEX CL_INVALID_ARG_VALUE CL_INVALID_ARG_SIZE CL_INVALID_KERNEL_ARGS
            CL_INVALID_WORK_DIMENSION CL_INVALID_WORK_GROUP_SIZE CL_INVALID_WORK_ITEM_SIZE
            CL_INVALID_GLOBAL_OFFSET CL_INVALID_EVENT_WAIT_LIST CL_INVALID_EVENT
            CL_INVALID_OPERATION CL_INVALID_BUFFER_SIZE CL_INVALID_GLOBAL_WORK_SIZE
            CL_INVALID_PROPERTY CL_PLATFORM_NOT_FOUND_KHR
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{} failed with {} ({})",
            self.call,
            self.code_name(),
            self.code
        )?;
        if let Some(subject) = &self.subject {
            write!(f, " for {subject}")?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}

impl Describe for Error {
    fn message(&self) -> Message {
        msg!(opencl_error, details = self.to_string())
    }
}
