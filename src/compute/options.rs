//! What the user decides about how a device works.

use crate::algo::{Lanes, VariantFlags};
use serde::{Deserialize, Serialize};
use std::{path::PathBuf, time::Duration};

/// The flags that control how Hearth uses the OpenCL driver and builds its kernels.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, clap::Args)]
#[command(next_help_heading = "Driver", about = None, long_about = None)]
pub struct DriverOptions {
    /// Store at most this much of the DAG, and work around the rest
    #[arg(long, value_name = "MIB")]
    pub dag_limit: Option<u32>,

    /// Keep at most this much of the DAG in the PC's memory
    #[arg(long, value_name = "MIB")]
    pub host_limit: Option<u32>,

    /// Split the DAG into buffers of at most this size
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(1..))]
    pub max_buffer: Option<u32>,

    /// Use this OpenCL library in place of the system's
    #[arg(long, value_name = "FILE")]
    pub opencl_loader: Option<PathBuf>,

    /// Read kernel sources from this folder; files that it lacks are the built-in ones
    #[arg(long, value_name = "DIR")]
    pub kernel_dir: Option<PathBuf>,

    /// Use only this lane exchange; for Quantus, it chooses between assembly and C
    #[arg(long, ignore_case = true)]
    pub lanes: Option<Lanes>,

    /// Use the default kernel: time no variants, and ignore an earlier tuning
    #[arg(long)]
    pub no_tune: bool,
    #[command(flatten)]
    pub variant: VariantFlags,
}

/// The user's choice of how hard the GPU mines, and so how much of it is left to the desktop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Mode {
    /// Half speed, in launches under 10 ms
    Quiet,
    /// Short launches with small gaps
    #[default]
    Balanced,
    /// No gaps
    Full,
}

impl Mode {
    /// Returns the name under which the ledger stores this mode.
    pub fn stored_name(self) -> &'static str {
        match self {
            Self::Quiet => "Quiet",
            Self::Balanced => "Balanced",
            Self::Full => "Full",
        }
    }
}

/// The quantity that tuning maximises.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Goal {
    /// The most hashes a second
    #[default]
    Speed,
    /// The most hashes a watt, where power can be read
    Efficiency,
}

/// The timing of a device's work: how long each launch runs, and how much it idles in between.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pace {
    /// How long a launch should run.
    pub launch: Duration,
    /// The fraction of the time that the device works: above 0, at most 1.
    pub duty: f64,
}

impl Pace {
    /// Returns how long the device rests after working for `busy`.
    pub fn gap_after(self, busy: Duration) -> Duration {
        // The rest is bounded, so that the watchdog never mistakes it for a hang.
        busy.mul_f64(1.0 / self.duty - 1.0)
            .min(Duration::from_secs(2))
    }
}

impl Mode {
    pub fn pace(self) -> Pace {
        // A new job waits for up to 1.25 launches, which limits the length of Full's. Quiet's
        // length leaves room under its 10 ms for a launch that runs long.
        let (millis, duty) = match self {
            Self::Quiet => (5, 0.5),
            Self::Balanced => (14, 0.9),
            Self::Full => (34, 1.0),
        };
        Pace {
            launch: Duration::from_millis(millis),
            duty,
        }
    }
}
