//! Hearth on drivers and pools that fail. docs/recovery.md has the behaviour that is tested.

#![cfg(target_os = "linux")]

#[path = "../common/mod.rs"]
mod common;
#[cfg(feature = "gui")]
#[path = "../desktop/mod.rs"]
mod desktop;
#[path = "../opencl/scenario.rs"]
mod scenario;

#[cfg(feature = "gui")]
mod chaos;
mod crashes;
mod earning;
mod full_test;
mod kernels;
mod listing;
mod memory;
mod pace;
mod proxy;
mod rig;
mod script;
mod stalls;
mod troubles;
