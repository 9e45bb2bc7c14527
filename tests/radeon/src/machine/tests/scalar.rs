//! Tests the scalar ALU.

use super::*;

/// Returns `s[0:1]` and SCC after an instruction, before which `s[0:1]` is 5 and `s[2:3]` is
/// 0x1_8000_0000.
fn result(instruction: &str, scc: bool) -> (u64, bool) {
    let wave = VEGA.after(&format!(
        "s_mov_b64 s[0:1], 5; s_mov_b32 s2, 0x80000000; s_mov_b32 s3, 1; s_cmp_eq_u32 1, {}; {instruction}",
        u8::from(scc)
    ));
    (wave.scalar_pair(Operand::Scalar(0)), wave.scc)
}

#[test]
fn moves_and_products_leave_scc_alone() {
    for (instruction, expected) in [
        ("s_mov_b32 s0, -2", 0xffff_fffe),
        ("s_mov_b32 s0, 0.5", 0x3f00_0000),
        ("s_mov_b64 s[0:1], -2", 0xffff_ffff_ffff_fffe),
        ("s_movk_i32 s0, 0x8001", 0xffff_8001),
        ("s_sext_i32_i16 s0, 0x17fff", 0x7fff),
        ("s_mul_i32 s0, -3, 7", 0xffff_ffeb),
        ("s_mulk_i32 s0, 0xffff", 0xffff_fffb),
        ("s_mul_hi_u32 s0, s2, 6", 3),
        ("s_mul_u64 s[0:1], s[2:3], 3", 0x4_8000_0000),
        ("s_add_nc_u64 s[0:1], s[2:3], s[2:3]", 0x3_0000_0000),
        ("s_sub_nc_u64 s[0:1], s[2:3], 1", 0x1_7fff_ffff),
        ("s_bfm_b32 s0, 3, 4", 0x70),
        ("s_bfm_b64 s[0:1], 4, 30", 0x3_c000_0000),
        (
            "s_bitreplicate_b64_b32 s[0:1], 0x80000005",
            0xc000_0000_0000_0033,
        ),
        ("s_brev_b32 s0, 6", 0x6000_0000),
        ("s_bitset0_b32 s0, 2", 1),
        ("s_bitset1_b32 s0, 33", 7),
        ("s_pack_ll_b32_b16 s0, 0x11112222, 0x33334444", 0x4444_2222),
        ("s_ff1_i32_b32 s0, 0", 0xffff_ffff),
        ("s_ctz_i32_b64 s0, s[2:3]", 31),
    ] {
        for scc in [false, true] {
            assert_eq!(result(instruction, scc), (expected, scc), "{instruction}");
        }
    }
}

#[test]
fn sums_set_scc_to_their_carry_or_their_signed_overflow() {
    for (instruction, expected) in [
        ("s_add_u32 s0, -1, 3", (2, true)),
        ("s_add_i32 s0, -1, 3", (2, false)),
        ("s_add_u32 s0, 0x7fffffff, 1", (0x8000_0000, false)),
        ("s_add_co_i32 s0, 0x7fffffff, 1", (0x8000_0000, true)),
        ("s_addk_i32 s0, 0xfffe", (3, false)),
        ("s_sub_u32 s0, 1, 2", (0xffff_ffff, true)),
        ("s_sub_i32 s0, 1, 2", (0xffff_ffff, false)),
        ("s_sub_i32 s0, s2, 1", (0x7fff_ffff, true)),
        ("s_lshl1_add_u32 s0, s2, 9", (9, true)),
        ("s_lshl2_add_u32 s0, 3, 1", (13, false)),
        ("s_lshl3_add_u32 s0, 3, 1", (25, false)),
        ("s_lshl4_add_u32 s0, 3, 1", (49, false)),
        ("s_min_u32 s0, 4, -1", (4, true)),
    ] {
        assert_eq!(result(instruction, !expected.1), expected, "{instruction}");
    }
}

#[test]
fn selections_and_carries_read_scc() {
    for (instruction, if_clear, if_set) in [
        ("s_cselect_b32 s0, 7, 9", (9, false), (7, true)),
        (
            "s_cselect_b64 s[0:1], s[2:3], 0",
            (0, false),
            (0x1_8000_0000, true),
        ),
        ("s_addc_u32 s0, -1, 0", (0xffff_ffff, false), (0, true)),
        ("s_subb_u32 s0, 4, 4", (0, false), (0xffff_ffff, true)),
    ] {
        let found = [false, true].map(|scc| result(instruction, scc));
        assert_eq!(found, [if_clear, if_set], "{instruction}");
    }
}

#[test]
fn logic_and_shifts_set_scc_if_the_result_is_not_zero() {
    for (instruction, expected) in [
        ("s_not_b32 s0, -1", 0),
        ("s_not_b64 s[0:1], s[2:3]", 0xffff_fffe_7fff_ffff),
        ("s_and_b32 s0, 12, 10", 8),
        ("s_and_b64 s[0:1], s[2:3], 7", 0),
        ("s_or_b32 s0, 12, 10", 14),
        ("s_or_b64 s[0:1], s[2:3], 7", 0x1_8000_0007),
        ("s_xor_b32 s0, 12, 10", 6),
        ("s_xor_b64 s[0:1], s[2:3], s[2:3]", 0),
        ("s_xnor_b32 s0, 12, 10", 0xffff_fff9),
        ("s_andn2_b32 s0, 12, 10", 4),
        ("s_and_not1_b64 s[0:1], s[2:3], 1", 0x1_8000_0000),
        ("s_orn2_b32 s0, 8, -2", 9),
        ("s_or_not1_b64 s[0:1], 8, -2", 9),
        ("s_lshl_b32 s0, 3, 33", 6),
        ("s_lshl_b64 s[0:1], 3, 33", 0x6_0000_0000),
        ("s_lshr_b32 s0, s2, 31", 1),
        ("s_lshr_b64 s[0:1], s[2:3], 31", 3),
        ("s_ashr_i32 s0, s2, 30", 0xffff_fffe),
        ("s_bfe_u32 s0, 0x12345678, 0xc0008", 0x456),
        ("s_bcnt1_i32_b32 s0, 11", 3),
        ("s_bcnt1_i32_b64 s0, s[2:3]", 2),
    ] {
        let found = result(instruction, expected == 0);
        assert_eq!(found, (expected, expected != 0), "{instruction}");
    }
}

#[test]
fn comparisons_mind_sign_and_width() {
    for (instruction, holds) in [
        ("s_cmp_lt_i32 s2, 0", true),
        ("s_cmp_lt_u32 s2, 0", false),
        ("s_cmp_le_u32 s0, 5", true),
        ("s_cmp_gt_u32 s0, 5", false),
        ("s_cmp_ge_i32 s0, -1", true),
        ("s_cmp_lg_u32 s2, 0x80000000", false),
        ("s_cmp_eq_u64 s[2:3], 0x80000000", false),
        ("s_cmpk_gt_i32 s0, 0xffff", true),
        ("s_cmpk_gt_u32 s0, 0xffff", false),
        ("s_bitcmp0_b32 s0, 1", true),
        ("s_bitcmp1_b32 s0, 1", false),
    ] {
        assert_eq!(result(instruction, !holds).1, holds, "{instruction}");
    }
}

#[test]
fn saveexec_returns_the_old_mask_and_sets_the_new() {
    for (operation, exec) in [("and", 8), ("or", 14), ("xor", 6), ("andn2", 2)] {
        let program = format!("s_mov_b64 exec, 12; s_{operation}_saveexec_b64 s[0:1], 10");
        let wave = VEGA.after(&program);
        assert_eq!(
            (wave.sgprs[0], wave.exec(), wave.scc),
            (12, exec, true),
            "{program}"
        );
    }
    let wave = RDNA.after("s_mov_b32 s1, 7; s_and_saveexec_b32 s0, 0");
    assert_eq!(
        (&wave.sgprs[..2], wave.exec(), wave.scc),
        (&[u32::MAX, 7][..], 0, false)
    );
}
