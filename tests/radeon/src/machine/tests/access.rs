//! Tests loads, stores and the checks on them.

use super::*;

const TWO_WAVES: Shape = Shape { items: 64, ..RDNA };

#[test]
fn every_form_of_address_reaches_the_same_words() {
    let wave = VEGA.after(
        "v_lshlrev_b32 v1, 3, v0; global_store_dword v1, v0, s[100:101] offset:4;
         v_add_co_u32 v2, vcc, s100, v1; v_addc_co_u32 v3, vcc, s101, 0, vcc;
         flat_load_dwordx2 v[4:5], v[2:3]; global_load_ubyte v6, v[2:3], off offset:4;
         s_mov_b64 s[4:5], s[100:101]; s_mov_b64 s[6:7], 0;
         buffer_load_dword v7, v1, s[4:7], 4 offen;
         s_load_dwordx2 s[0:1], s[100:101], 0x144; s_buffer_load_dword s2, s[4:7], 0x14",
    );
    assert_eq!(wave.vgprs[4], [0; 64]);
    assert_eq!(wave.vgprs[5..8], [wave.vgprs[0]; 3]);
    assert_eq!(wave.sgprs[..3], [40, 0, 2]);
}

#[test]
fn an_address_outside_every_buffer_fails_unless_its_lane_is_off() {
    let load = "v_lshlrev_b32 v1, 4, v0; global_load_dwordx4 v[2:5], v1, s[100:101] offset:4";
    VEGA.assert_fails(load, "stray address 0x2000002f4");
    assert!(
        VEGA.run(&format!("s_bitset0_b32 exec_hi, 31; {load}"))
            .is_ok()
    );
    VEGA.assert_fails(
        "s_mov_b32 s101, 2; s_load_dword s0, s[100:101], 0",
        "stray address",
    );
}

#[test]
fn read_only_memory_cannot_be_written() {
    let mut global = Global::default();
    let address = global.allocate(Content::ReadOnly(vec![7; 4].into()));
    assert_eq!(global.read(&[address], 4).unwrap(), [7; 4]);
    assert!(global.write(address, &[0]).is_err());
}

#[test]
fn buffers_descend_and_lie_across_multiples_of_4_gib() {
    let mut global = Global::default();
    let starts = [(); 2].map(|()| global.allocate(Content::Zeros(1024)));
    assert!(starts[1] < starts[0]);
    assert!(
        starts
            .iter()
            .all(|start| start >> 32 != (start + 1023) >> 32)
    );
}

#[test]
fn an_atomic_addition_gives_each_lane_the_sum_before_it() {
    let mut group = (TWO_WAVES
        .run("v_mov_b32 v1, 0; v_mov_b32 v2, 2; global_atomic_add_u32 v3, v1, v2, s[100:101] glc"))
    .unwrap();
    assert_eq!(group.waves[1].vgprs[3][..3], [64, 66, 68]);
    assert_eq!(group.global().read(&[BUFFER], 4).unwrap(), [128, 0, 0, 0]);
}

#[test]
fn each_lane_has_scratch_of_its_own() {
    // The scalar offset of a buffer counts the bytes of all 64 lanes.
    let wave = VEGA.after(&format!(
        "s_mov_b64 s[0:1], 0; s_mov_b32 s3, {ADD_TID_ENABLE}; s_mov_b32 s4, 256;
         buffer_store_dword v0, off, s[0:3], s4 offset:4; scratch_load_dword v1, off, off offset:8"
    ));
    assert_eq!((wave.vgprs[1], wave.scratch_accesses), (wave.vgprs[0], 2));
    VEGA.assert_fails(
        "scratch_store_dword off, v0, off offset:16",
        "stray scratch",
    );
}

#[test]
fn local_accesses_scale_their_two_offsets() {
    let wave = VEGA.after(
        "v_lshlrev_b32 v1, 2, v0; v_add_u32 v2, 100, v0;
         ds_write2st64_b32 v1, v0, v2 offset0:1 offset1:2;
         v_mov_b32 v1, 256; ds_read2_b32 v[2:3], v1 offset0:5 offset1:66;
         ds_read_b128 v[4:7], v1 offset:16; ds_read2_b64 v[8:11], v1 offset0:1 offset1:32",
    );
    let loaded = Vec::from_iter(wave.vgprs[2..12].iter().map(|it| it[0]));
    assert_eq!(loaded, [5, 102, 4, 5, 6, 7, 2, 3, 100, 101]);
}

#[test]
fn local_memory_must_be_written_aligned_and_in_range() {
    VEGA.assert_fails(
        "v_mov_b32 v1, 0; ds_read_b32 v2, v1",
        "unwritten local memory",
    );
    VEGA.assert_fails(
        "v_mov_b32 v1, 2; ds_write_b32 v1, v0",
        "stray local address",
    );
    VEGA.assert_fails(
        "v_mov_b32 v1, 1024; ds_write_b32 v1, v0",
        "stray local address",
    );
    let store = "s_mov_b32 m0, 0; v_mov_b32 v1, 0; ds_write_b32 v1, v0";
    Shape::one_wave(Gcn3, 64).assert_fails(store, "beyond M0");
    assert!(VEGA.run(store).is_ok());
}

#[test]
fn two_waves_need_a_barrier_between_a_write_and_a_read() {
    let program = |first: &str, second: &str| {
        format!(
            "v_lshlrev_b32 v1, 2, v0; v_xor_b32 v2, 128, v1; v_mov_b32 v3, 0; ds_store_b32 v1, v3;
             s_barrier; ds_store_b32 v1, v0; {first}; ds_load_b32 v3, v2; {second}; ds_store_b32 v1, v1"
        )
    };
    assert_eq!(
        TWO_WAVES.after(&program("s_barrier", "s_barrier")).vgprs[3][1],
        33
    );
    TWO_WAVES.assert_fails(&program("s_nop 0", "s_barrier"), "race");
    TWO_WAVES.assert_fails(&program("s_barrier", "s_nop 0"), "race");
}

#[test]
fn bpermute_reaches_as_far_as_the_generation_lets_it() {
    let program = "v_mov_b32 v1, 160; ds_bpermute_b32 v2, v1, v0 offset:4";
    for (generation, width, expected) in [
        (Gcn3, 64, [41, 41]),
        (Vega, 64, [41, 41]),
        (Rdna1, 32, [9, 9]),
        (Rdna1, 64, [9, 41]),
        (Rdna3, 64, [9, 41]),
        (Rdna4, 64, [41, 41]),
    ] {
        let read = Shape::one_wave(generation, width).after(program).vgprs[2];
        assert_eq!(
            [read[0], read[width - 1]],
            expected,
            "{generation:?}, {width} wide"
        );
    }
    let from_lane_that_is_off = VEGA.after(&format!("s_mov_b64 exec, 1; {program}"));
    assert_eq!(from_lane_that_is_off.vgprs[2][0], 0);
}
