//! Reads made-up cards through stand-ins for the functions of ADL.

use super::*;

/// The bus and vendor of each adapter: an RX 580, an RX 6700 XT whose first output does not answer,
/// an RX 7800 XT, a Vega on another version of the driver, and a chip that has only the shared log.
const ADAPTERS: [(i32, i32); 6] = [(1, AMD), (2, AMD), (2, AMD), (3, AMD), (4, -AMD), (5, AMD)];
/// The context in which cards on another version of the driver answer.
const LENIENT: AdlContext = 2;

fn give<T>(out: *mut T, value: T) -> i32 {
    // SAFETY: the code under test passes a pointer to a live `T`.
    unsafe { out.write(value) };
    0
}

extern "C" fn create(_: Allocate, _: i32, out: *mut AdlContext, _: i32) -> i32 {
    give(out, 1)
}

extern "C" fn create_with_options(
    _: Allocate,
    _: i32,
    out: *mut AdlContext,
    _: i32,
    options: i32,
) -> i32 {
    give(out, if options == 1 { LENIENT } else { 1 })
}

extern "C" fn sensors(_: AdlContext, adapter: i32, _: *mut i32, _: *mut *mut i32) -> i32 {
    if adapter == 5 { 0 } else { -8 }
}

extern "C" fn create_device(_: AdlContext, _: i32, out: *mut u32) -> i32 {
    give(out, 7)
}

extern "C" fn start(
    _: AdlContext,
    _: i32,
    _: i32,
    _: i32,
    _: *mut i32,
    _: *mut u32,
    out: *mut *mut c_void,
    _: i32,
) -> i32 {
    give(out, std::ptr::dangling_mut())
}

extern "C" fn read_shared(
    _: AdlContext,
    _: i32,
    _: i32,
    _: *mut i32,
    _: *mut *mut c_void,
    out: *mut PmLog,
) -> i32 {
    let mut log = PmLog::zeroed();
    log.sensors[28] = [1, 64];
    give(out, log)
}

extern "C" fn destroy(_: AdlContext) -> i32 {
    0
}

extern "C" fn count(_: AdlContext, out: *mut i32) -> i32 {
    give(out, ADAPTERS.len() as i32)
}

extern "C" fn list(_: AdlContext, out: *mut Adapter, bytes: i32) -> i32 {
    assert_eq!(bytes, 6 * 1572);
    for (index, (bus, vendor)) in ADAPTERS.into_iter().enumerate() {
        give(
            out.wrapping_add(index),
            Adapter {
                index: index as i32,
                bus,
                vendor,
                ..Adapter::zeroed()
            },
        );
    }
    0
}

extern "C" fn overdrive(
    _: AdlContext,
    adapter: i32,
    _: *mut i32,
    _: *mut i32,
    out: *mut i32,
) -> i32 {
    give(out, if [0, 4].contains(&adapter) { 7 } else { 8 })
}

extern "C" fn pm_log(_: AdlContext, adapter: i32, out: *mut PmLog) -> i32 {
    let mut log = PmLog {
        _size: 0,
        sensors: [[0, 55]; 256],
    };
    let values: &[_] = match adapter {
        0 | 1 | 5 => return -8,
        2 => &[
            (8, 60),
            (9, 80),
            (27, 70),
            (23, 120),
            (14, 1500),
            (15, 40),
            (1, 2400),
            (2, 1990),
        ],
        _ => &[(8, 58), (9, 0), (73, 210)],
    };
    for &(slot, value) in values {
        log.sensors[slot] = [1, value];
    }
    give(out, log)
}

extern "C" fn temperature(context: AdlContext, adapter: i32, kind: i32, out: *mut i32) -> i32 {
    match (adapter, kind) {
        (4, _) if context != LENIENT => -1,
        (_, 1) => give(out, 71_000),
        (4, 2) => give(out, 82),
        (4, 7) => give(out, 93),
        _ => give(out, 54_000),
    }
}

extern "C" fn power(_: AdlContext, _: i32, _: i32, out: *mut i32) -> i32 {
    give(out, 130 * 256 + 128)
}

extern "C" fn clocks(_: AdlContext, _: i32, out: *mut Clocks) -> i32 {
    give(
        out,
        Clocks {
            core_10khz: 134_000,
            memory_10khz: 200_000,
            _rest: [0; 16],
        },
    )
}

fn read(card: &str) -> Option<Reading> {
    let functions = Functions {
        create,
        destroy,
        count,
        list,
        overdrive,
        pm_log: Some(pm_log),
        create_with_options: Some(create_with_options),
        shared_log: Some(SharedLogFunctions {
            sensors,
            create_device,
            start,
            read: read_shared,
        }),
        temperature: Some(temperature),
        power: Some(power),
        clocks: Some(clocks),
        fan: None,
    };
    // SAFETY: the stand-ins above write only where ADL would.
    unsafe { Adl::start(functions) }
        .unwrap()
        .read(card.parse().unwrap())
}

#[test]
fn polaris_is_read_through_overdrive_n() {
    let expected = Reading {
        edge: Temperature::checked(71.0, None),
        power: Power::checked(130.5, PowerKind::Chip),
        core_mhz: Some(1340),
        memory_mhz: Some(2000),
        ..Reading::default()
    };
    assert_eq!(read("01:00.0"), Some(expected));
}

#[test]
fn rdna_is_read_from_the_output_that_answers() {
    let expected = Reading {
        edge: Temperature::checked(60.0, None),
        junction: Temperature::checked(70.0, None),
        memory: Temperature::checked(80.0, None),
        power: Power::checked(120.0, PowerKind::Chip),
        fan_rpm: Some(1500),
        fan_percent: Some(40),
        core_mhz: Some(2400),
        memory_mhz: Some(1990),
    };
    assert_eq!(read("02:00.0"), Some(expected));
}

#[test]
fn absent_sensors_and_cards_are_unknown() {
    let expected = Reading {
        edge: Temperature::checked(58.0, None),
        power: Power::checked(210.0, PowerKind::Board),
        ..Reading::default()
    };
    assert_eq!(read("03:00.0"), Some(expected));
    assert_eq!(read("03:00.1"), None);
}

#[test]
fn a_vega_on_another_driver_version_gives_all_three_temperatures() {
    let Reading {
        edge,
        memory,
        junction,
        ..
    } = read("04:00.0").unwrap();
    assert_eq!(
        [edge, memory, junction].map(|it| it.unwrap().celsius),
        [71.0, 82.0, 93.0]
    );
}

#[test]
fn the_shared_log_is_read_where_the_direct_query_fails() {
    assert_eq!(read("05:00.0").unwrap().celsius(), Some(64.0));
}
