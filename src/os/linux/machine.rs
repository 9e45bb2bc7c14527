//! Reads the running programs, the power source and this process's memory from `/proc` and `/sys`.

use std::{fs, path::Path};

/// Returns two names for each process. One is its first argument, which is where Wine puts a
/// Windows program's name. The other is the kernel's short name for it, which for a script is the
/// script's rather than its interpreter's.
pub fn running_programs() -> Option<Vec<String>> {
    let mut programs = Vec::new();
    for entry in fs::read_dir("/proc").ok()?.flatten() {
        if !entry
            .file_name()
            .as_encoded_bytes()
            .iter()
            .all(u8::is_ascii_digit)
        {
            continue;
        }
        let first = |file: &str| {
            let content = fs::read(entry.path().join(file)).ok()?;
            let name = content.split(|&byte| byte == 0).next()?;
            (!name.is_empty()).then(|| String::from_utf8_lossy(name).into_owned())
        };
        // The kernel's own threads have no arguments, nor has a process that has ended.
        if let Some(program) = first("cmdline") {
            programs.push(program);
            programs.extend(first("comm"));
        }
    }
    Some(programs)
}

pub fn on_battery() -> Option<bool> {
    on_battery_in(Path::new("/sys/class/power_supply"))
}

/// Returns whether the machine runs on battery. A laptop under load can drain its battery while
/// plugged in, which does not count.
fn on_battery_in(supplies: &Path) -> Option<bool> {
    let (mut discharging, mut plugged_in) = (false, false);
    for supply in fs::read_dir(supplies).ok()?.flatten() {
        let is = |file: &str, value: &str| {
            fs::read_to_string(supply.path().join(file)).is_ok_and(|text| text.trim() == value)
        };
        let of_a_mouse_or_controller = is("scope", "Device");
        if !of_a_mouse_or_controller {
            discharging |= is("status", "Discharging");
            plugged_in |= is("type", "Mains") && is("online", "1");
        }
    }
    Some(discharging && !plugged_in)
}

/// Returns the bytes that this process has to itself, in memory or swapped out.
pub fn own_memory() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kib = |name| {
        status
            .split_once(name)?
            .1
            .split_whitespace()
            .next()?
            .parse::<u64>()
            .ok()
    };
    Some((kib("RssAnon:")? + kib("VmSwap:")?) << 10)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_machines_own_battery_counts() {
        for (files, expected) in [
            ("", false),
            ("mouse/scope=Device mouse/status=Discharging", false),
            ("BAT0/status=Discharging AC/type=Mains AC/online=0", true),
            ("BAT0/status=Full BAT1/status=Discharging", true),
            ("BAT0/status=Discharging AC/type=Mains AC/online=1", false),
            ("BAT0/status=Charging", false),
        ] {
            let supplies = tempfile::tempdir().unwrap();
            crate::testing::write_tree(supplies.path(), files);
            assert_eq!(on_battery_in(supplies.path()), Some(expected), "{files}");
            assert_eq!(on_battery_in(&supplies.path().join("absent")), None);
        }
    }
}
