//! Tests branches, calls, the counts of a run, and the refusal of what is not known.

use super::*;

#[test]
fn each_branch_follows_its_condition() {
    for (setup, taken, not_taken) in [
        ("s_cmp_eq_u32 0, 0", "scc1", "scc0"),
        ("s_cmp_eq_u32 0, 1", "scc0", "scc1"),
        ("s_mov_b64 vcc, 0", "vccz", "vccnz"),
        ("s_bfm_b64 vcc, 1, 40", "vccnz", "vccz"),
        ("s_mov_b64 exec, 0", "execz", "execnz"),
        ("s_bfm_b64 exec, 1, 40", "execnz", "execz"),
    ] {
        for (condition, expected) in [(taken, 1), (not_taken, 2)] {
            let program =
                format!("s_mov_b32 s0, 1; {setup}; s_cbranch_{condition} 1; s_mov_b32 s0, 2");
            assert_eq!(VEGA.after(&program).sgprs[0], expected, "{program}");
        }
    }
    VEGA.assert_fails("s_branch 9", "where no instruction starts");
}

#[test]
fn a_call_returns_to_the_next_instruction() {
    let wave = VEGA.after(
        "s_getpc_b64 s[0:1]; s_add_u32 s0, s0, 16; s_swappc_b64 s[2:3], s[0:1];
         s_lshl_b32 s4, s4, 1; s_endpgm; s_mov_b32 s4, 21; s_setpc_b64 s[2:3]",
    );
    assert_eq!(
        (wave.scalar_pair(Operand::Scalar(2)), wave.sgprs[4]),
        (START + 12, 42)
    );
}

#[test]
fn a_loop_is_counted_for_a_wave() {
    let two_waves = Shape { items: 128, ..VEGA };
    let program = "s_mov_b32 s0, 0; s_add_u32 s0, s0, 1; s_cmp_lt_u32 s0, 5; s_cbranch_scc1 -3";
    assert_eq!(
        two_waves.run(program).unwrap().runs_a_wave(),
        [1.0, 5.0, 5.0, 5.0, 1.0]
    );
}

#[test]
fn a_group_that_does_not_fill_its_wave_starts_with_the_other_lanes_off() {
    let quarter = Shape { items: 16, ..VEGA };
    assert_eq!(quarter.after("s_nop 0").exec(), 0xffff);
}

#[test]
fn what_is_unknown_fails_even_where_it_would_not_run() {
    for (instruction, reason) in [
        ("v_add_f32 v0, v0, v0", "unknown instruction"),
        ("v_cmp_lt_f32 vcc, v0, v0", "unknown instruction"),
        ("s_abs_i32 s0, s0", "unknown instruction"),
        ("ds_swizzle_b32 v0, v0", "unknown instruction"),
        ("global_load_sbyte v0, v[0:1], off", "unknown instruction"),
        ("global_atomic_or v[0:1], v0, off", "unknown instruction"),
        ("v_mov_b32_dpp v0, v0 row_shr:1", "unknown modifier"),
        ("v_xor_b32 v0, -v1, v0", "unknown modifier or operand"),
    ] {
        VEGA.assert_fails(&format!("s_endpgm; {instruction}"), reason);
    }
}
