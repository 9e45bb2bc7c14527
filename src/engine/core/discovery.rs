//! Looks for devices in the background, and keeps a miner for each.

use super::Core;
use crate::{
    compute,
    engine::{EngineOptions, device::DeviceSupervisor},
    opencl::Inventory,
    os,
};
use crossbeam_channel::bounded;
use std::sync::Arc;

impl Core {
    pub(super) fn rescan(&mut self) {
        if self.discovery.is_none() {
            let (found, discovery) = bounded(1);
            let EngineOptions {
                hosting, driver, ..
            } = self.options.clone();
            os::spawn("discovery", move || {
                found.send(compute::discover(hosting, &driver)).ok()
            });
            self.discovery = Some(discovery);
        }
    }

    pub(super) fn take_inventory(&mut self) -> bool {
        let Some(found) = self.discovery.as_ref().and_then(|it| it.try_recv().ok()) else {
            return false;
        };
        self.discovery = None;
        let mut earlier = std::mem::take(&mut self.supervisors);
        for device in found.iter().flat_map(Inventory::devices) {
            let known = earlier
                .iter()
                .position(|it| it.status.device.key == device.key);
            let mut supervisor = known.map_or_else(
                || DeviceSupervisor::new(device.clone(), self.started),
                |at| earlier.remove(at),
            );
            supervisor.status.device = device.clone();
            if let Some(missing) = self.session.as_mut().map(|it| &mut it.run.missing_devices)
                && missing.contains(&device.key)
            {
                missing.retain(|key| *key != device.key);
                supervisor.enable();
            }
            self.supervisors.push(supervisor);
        }
        // A card that has gone while mining stays, to fail in the open.
        self.supervisors
            .extend(earlier.into_iter().filter(|it| it.wanted));
        self.inventory = Some(found.map(Arc::new));
        true
    }
}
