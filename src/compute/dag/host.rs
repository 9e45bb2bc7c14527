//! Finds out what the PC's memory offers a card for the rows that do not fit on it.

use super::bandwidth::RowReader;
use crate::{
    algo::{Layout, MissingRows},
    compute::{Halt, Step, WorkerEvent, device::DeviceContext},
};
use sysinfo::{MemoryRefreshKind, RefreshKind, System};

/// The size of the buffers that are timed, which is more than a card's caches hold.
const PROBE_BYTES: u64 = 256 << 20;
/// The DAG takes at most half of the PC's free memory, and leaves at least this much.
const LEFT_FREE: u64 = 1 << 30;
/// A buffer that is read at more than this fraction of the card's own speed lies on the card, whatever
/// was asked for.
const FASTEST_HOST: f64 = 0.5;

/// The finding of a timing of both memories.
pub enum HostProbe {
    /// One of them is too full just now.
    NoRoom,
    /// The driver keeps no buffer in the PC's memory.
    OnCard,
    /// A read from the PC's memory takes this many times as long as one from the card's.
    ReadCost(f64),
}

/// Times reads from both memories. The card must hold no DAG.
pub fn measure(context: &mut DeviceContext, planned: Layout) -> Step<HostProbe> {
    let bytes = PROBE_BYTES.min(context.gpu.device.max_buffer_bytes);
    if room() < bytes {
        return Ok(HostProbe::NoRoom);
    }
    let (card, host) = match time_both(context, planned, bytes) {
        Err(Halt::Driver(error)) if error.is_out_of_memory() => return Ok(HostProbe::NoRoom),
        other => other?,
    };
    context.gpu.check_not_lost()?;
    let is_on_host = host < card * FASTEST_HOST;
    context.channel.send(WorkerEvent::Note(match is_on_host {
        true => {
            format!("It reads its own memory at {card:.0} GB/s, and the PC's at {host:.1} GB/s")
        }
        false => "Its driver keeps no buffer in the PC's memory".to_owned(),
    }))?;
    Ok(if is_on_host {
        HostProbe::ReadCost(card / host)
    } else {
        HostProbe::OnCard
    })
}

/// Returns the GB/s of random reads from a buffer on the card, and from one in the PC's memory.
fn time_both(context: &mut DeviceContext, planned: Layout, bytes: u64) -> Step<(f64, f64)> {
    let rows = (bytes / planned.algo.row_bytes()) as u32;
    let one_buffer = Layout {
        stored_rows: rows,
        part_rows: rows,
        missing: MissingRows::Skip,
        ..planned
    };
    let mut reader = RowReader::new(context, one_buffer)?;
    let opencl = context.gpu.queue.context().clone();
    let [card, host] = [
        opencl.buffer(bytes as usize)?,
        opencl.host_buffer(bytes as usize)?,
    ];
    Ok((
        reader.gb_s_of_buffer(context, &card, rows)?,
        reader.gb_s_of_buffer(context, &host, rows)?,
    ))
}

/// Returns how much of the PC's memory the DAG may take now.
pub fn room() -> u64 {
    let system = System::new_with_specifics(
        RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram()),
    );
    system.map_or(0, |it| room_in(it.available_memory()))
}

fn room_in(free: u64) -> u64 {
    (free / 2).min(free.saturating_sub(LEFT_FREE))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_pc_keeps_half_of_its_free_memory_and_at_least_a_gibibyte() {
        let rooms = [800, 1300, 6000].map(|mib: u64| super::room_in(mib << 20) >> 20);
        assert_eq!(rooms, [0, 276, 3000]);
    }
}
