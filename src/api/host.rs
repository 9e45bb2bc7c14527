//! What XMRig's summary says about the computer.

use serde_json::{Value, json};
use std::{env::consts::ARCH, thread};
use sysinfo::{CpuRefreshKind, ProcessRefreshKind, ProcessesToUpdate, RefreshKind, System};

/// The facts about the computer that do not change: its name and its processor.
pub struct Computer {
    pub name: String,
    pub cpu: Value,
    threads: usize,
}

impl Computer {
    pub fn describe() -> Self {
        let processors = RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing());
        let system = System::new_with_specifics(processors).ok();
        let brand = system
            .as_ref()
            .and_then(|it| it.cpus().first())
            .map(|it| it.brand());
        let threads = thread::available_parallelism().map_or(1, usize::from);
        Self {
            name: System::host_name().unwrap_or_default(),
            cpu: json!({
                "brand": brand.unwrap_or_default().trim(),
                "cores": System::physical_core_count().unwrap_or_default(),
                "threads": threads,
                "arch": ARCH,
                "x64": usize::BITS == 64,
                "64_bit": usize::BITS == 64,
                // These describe XMRig's CPU mining, and some readers insist on them.
                "family": 0, "model": 0, "stepping": 0, "proc_info": 0, "l2": 0, "l3": 0,
                "packages": 0, "nodes": 0, "aes": false, "avx2": false, "flags": [],
                "backend": "none", "msr": "none", "assembly": "none",
            }),
            threads,
        }
    }

    /// Returns the memory and load figures. As in XMRig, 0 stands for one that the system does not
    /// report.
    pub fn resources(&self) -> Value {
        let (free, total, resident) = memory().unwrap_or_default();
        let load = System::load_average().map(|it| [it.one, it.five, it.fifteen]);
        json!({
            "memory": {"free": free, "total": total, "resident_set_memory": resident},
            "load_average": load.unwrap_or_default(),
            "hardware_concurrency": self.threads,
        })
    }
}

/// Returns the bytes of memory that are free, that exist in total, and that this process uses.
fn memory() -> Option<(u64, u64, u64)> {
    let (mut system, me) = (System::new().ok()?, sysinfo::get_current_pid().ok()?);
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[me]), false, wanted);
    let resident = system.process(me).map_or(0, sysinfo::Process::memory);
    Some((system.available_memory(), system.total_memory(), resident))
}
