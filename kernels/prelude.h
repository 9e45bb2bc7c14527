// The macros and helpers that every kernel uses. The host defines these before including it:
//
//   LANES           LANES_LOCAL, LANES_SUBGROUP, LANES_AMD or LANES_NVIDIA
//   GROUP_SIZE      work-items in a group
//   TEAM_SIZE       neighbouring work-items that work on one hash: 8 or 16, and only with a DAG
//   IN_FLIGHT       hashes that a team works on at once
//   UNROLL          rounds in one pass of the main loop
//   PORTABLE        1 to use nothing of AMD's compiler beyond OpenCL C 1.2
//   VOLATILE        1 to pass the registers through volatile memory in each round
//   TEAMS_DIVERGE   1 if a team that skips its hash leaves the loop before the other teams

#define LANES_LOCAL 0
#define LANES_SUBGROUP 1
#define LANES_AMD 2
#define LANES_NVIDIA 3

#if defined(__AMDGCN__) && !PORTABLE
#define RADEON
#if defined(__GFX8__) || defined(__GFX9__)
#define OLDER_RADEON
#endif
#endif

// Mesa compiles through SPIR-V. All that depends on this is standard OpenCL C.
#if defined(__SPIRV64__)
#define MESA
#endif

#define GLOBAL __global
#define LOCAL __local
#define CONSTANT __constant
// Mesa inlines every call by itself. Where clang has done that for it, casts remain that force arrays
// into scratch memory, and so does an initialiser that is not constant.
#if defined(MESA)
#define INLINE static inline
#else
#define INLINE static inline __attribute__((always_inline))
#endif

#if LANES == LANES_SUBGROUP && defined(cl_intel_required_subgroup_size)
// Left alone, Intel's compiler may choose sub-groups narrower than a team.
#define VENDOR_ATTRIBUTES __attribute__((intel_reqd_sub_group_size(16)))
#else
#define VENDOR_ATTRIBUTES
#endif

#define KERNEL(n) __kernel __attribute__((reqd_work_group_size(n, 1, 1))) VENDOR_ATTRIBUTES void

#define PRAGMA(words) _Pragma(#words)
#define UNROLLED_BY(n) PRAGMA(unroll n)
// A loop that is written out, so that the arrays it indexes stay in registers.
#define FOR_EACH(i, n) PRAGMA(unroll) for (uint i = 0; i < (n); ++i)

// A loop of `n` steps, UNROLL of them in each pass. Mesa ignores a pragma that unrolls only in part,
// so the loop is written as two, unless it must be possible to `break` from it.
#if defined(MESA) && !TEAMS_DIVERGE
#define FOR_UNROLLED(i, n)                                                                         \
    UNROLLED_BY(1) for (uint i##_pass = 0; i##_pass < (n); i##_pass += UNROLL)                     \
    PRAGMA(unroll) for (uint i##_step = 0, i = i##_pass; i##_step < UNROLL; ++i##_step, ++i)
#else
#define FOR_UNROLLED(i, n) UNROLLED_BY(UNROLL) for (uint i = 0; i < (n); ++i)
#endif

// A CPU's compiler copies a kernel's code for each path between its barriers, and takes many
// seconds unless the bulky parts stay calls and loops. On a CPU that costs no speed.
#if defined(__x86_64__) || defined(__aarch64__)
#define PROCESSOR
#define BULKY static __attribute__((noinline))
#define FOR_EACH_BULKY(i, n) UNROLLED_BY(1) for (uint i = 0; i < (n); ++i)
#else
#define BULKY INLINE
#define FOR_EACH_BULKY FOR_EACH
#endif

INLINE uint item_in_launch(void) { return (uint)get_global_id(0); }
INLINE uint item_in_group(void) { return (uint)get_local_id(0); }
INLINE void group_barrier(void) { barrier(CLK_LOCAL_MEM_FENCE); }

// The older Radeons run four waves a SIMD within 64 registers, and three above that.
#if defined(OLDER_RADEON)
#define WITHIN_64_REGISTERS __attribute__((amdgpu_waves_per_eu(4)))
#else
#define WITHIN_64_REGISTERS
#endif

// Hides a value's history from AMD's compiler, which otherwise works out all that follows from it
// before the loops and holds each result in a register throughout. OPAQUE only keeps it from merging
// the instructions before and after, and FORGET_CONSTANT from using a constant's value.
#if defined(RADEON)
#define FORGET(word) __asm volatile("" : "+v"(word))
#define OPAQUE(word) __asm("" : "+v"(word))
#define FORGET_CONSTANT(word) __asm("" : "+s"(word))
#else
#define FORGET(word)
#define OPAQUE(word)
#define FORGET_CONSTANT(word)
#endif

// Stores the first `count` of `words` and loads them again, where the variant asks for it.
#if VOLATILE
#define PASS_THROUGH_MEMORY(words, count)                                                          \
    {                                                                                              \
        volatile uint stored[count];                                                               \
        FOR_EACH(w, count) stored[w] = words[w];                                                   \
        FOR_EACH(w, count) words[w] = stored[w];                                                   \
    }
#else
#define PASS_THROUGH_MEMORY(words, count) {}
#endif

// Keeps the scheduler from moving instructions across this point. Left alone, it waits for a load
// right after issuing it.
#if LANES == LANES_NVIDIA
// PTX has no such instruction, but nothing is moved across a tick of a profiling counter.
#define KEEP_ORDER() asm volatile("pmevent 1;" ::: "memory")
#elif defined(RADEON) && defined(__has_builtin)
#if __has_builtin(__builtin_amdgcn_sched_barrier)
#define KEEP_ORDER() __builtin_amdgcn_sched_barrier(0)
#endif
#endif
#ifndef KEEP_ORDER
#define KEEP_ORDER()
#endif

// Both rotations take `bits` mod 32. Rotating by a wide multiplication would spare the integer ALU,
// but is 8% slower on an H100.
#if LANES == LANES_NVIDIA
INLINE uint rotate_left(uint x, uint bits) {
    asm("shf.l.wrap.b32 %0, %0, %0, %1;" : "+r"(x) : "r"(bits));
    return x;
}
INLINE uint rotate_right(uint x, uint bits) {
    asm("shf.r.wrap.b32 %0, %0, %0, %1;" : "+r"(x) : "r"(bits));
    return x;
}
#elif defined(RADEON)
INLINE uint rotate_left(uint x, uint bits) { return __builtin_amdgcn_alignbit(x, x, 0u - bits); }
INLINE uint rotate_right(uint x, uint bits) { return __builtin_amdgcn_alignbit(x, x, bits); }
#elif defined(MESA)
// Mesa finds the hardware's rotation only in this form, and only if it does not know the amount.
// Launches have one dimension, so the group's id in the second is a zero that it cannot see.
INLINE uint rotate_right(uint x, uint bits) { return (x >> bits) | (x << (32 - bits)); }
INLINE uint rotate_left(uint x, uint bits) { return rotate_right(x, (uint)get_group_id(1) - bits); }
#else
INLINE uint rotate_left(uint x, uint bits) { return rotate(x, bits); }
INLINE uint rotate_right(uint x, uint bits) { return rotate(x, 0u - bits); }
#endif

#if defined(MESA)
#define ROTATE_BY_CONSTANT rotate_left
#else
#define ROTATE_BY_CONSTANT rotate
#endif

INLINE uint swap_bytes(uint x) { return as_uint(as_uchar4(x).s3210); }

INLINE uint multiply_add(uint x, uint factor, uint y) {
#if defined(OLDER_RADEON)
    // The compiler uses these chips' multiply-add only if all 64 bits of its result seem to be needed.
    ulong wide = (ulong)x * factor + y;
    OPAQUE(wide);
    return (uint)wide;
#else
    return x * factor + y;
#endif
}

// Returns `x % divisor` for a constant divisor above 1. Compilers divide by a multiplication whose
// factor is rounded up, and where that is too coarse they take three more instructions. The factor
// that is rounded down then serves with one (Robison, "N-bit unsigned division via N-bit
// multiply-add", 2005).
INLINE uint remainder_of(uint x, uint divisor) {
#if defined(RADEON) || defined(MESA)
    const uint bits = 31 - clz(divisor - 1);
    const ulong scale = 1UL << (32 + bits);
    const uint factor = (uint)(scale / divisor);
    uint negated = 0u - divisor;
    FORGET_CONSTANT(negated);
    const bool is_too_coarse = divisor % 2 && divisor - scale % divisor > 1UL << bits;
    const uint quotient = is_too_coarse ? mul_hi(add_sat(x, 1u), factor) >> bits : x / divisor;
    return multiply_add(quotient, negated, x);
#else
    return x % divisor;
#endif
}

#define FNV_BASIS 0x811c9dc5u
#define FNV_PRIME 0x01000193u
#define FNV1(a, b) ((a) * FNV_PRIME ^ (b))
INLINE uint fnv1a(uint a, uint b) { return (a ^ b) * FNV_PRIME; }

#include "abi.h"
#ifdef TEAM_SIZE
#include "lanes.h"
#endif
