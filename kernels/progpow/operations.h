// The operations that a period's program is written in, and the generator that fills the registers.

#define L1_WORDS 4096

// Where a group has a whole multiprocessor to itself, L1 is kept in eight interleaved copies, so that
// only four lanes contend for each four banks. That gains up to 5% on an H200. NVIDIA's compiler allows the
// 128 KiB on chips that have it, although the driver reports 48. Elsewhere tuning passes it over.
#if LANES == LANES_NVIDIA && GROUP_SIZE == 1024
#define L1_COPIES 8
#define LOOKUP(word)                                                                               \
    (*(LOCAL uint *)((LOCAL char *)l1 +                                                            \
                     (((word) * 32 & (L1_WORDS - 1) * 32) | item_in_group() % 8 * 4)))
#else
#define L1_COPIES 1
#define LOOKUP(word) l1[(word) % L1_WORDS]
#endif

// A Radeon multiplies at a quarter of the rate at which it shifts and adds, so the shift is hidden
// from a compiler that would turn the two back into a product.
INLINE uint times_33(uint x) {
#if defined(RADEON)
    uint shifted = x << 5;
    OPAQUE(shifted);
    return shifted + x;
#else
    return x * 33;
#endif
}

INLINE uint merge_mul_add(uint x, uint y) { return times_33(x) + y; }
#if defined(__GFX8__)
INLINE uint merge_xor_mul(uint x, uint y) { return times_33(x ^ y); }
#else
// Later Radeons have one instruction for this product, and their compiler finds it.
INLINE uint merge_xor_mul(uint x, uint y) { return (x ^ y) * 33; }
#endif
INLINE uint merge_rotate_xor(uint x, uint bits, uint y) { return ROTATE_BY_CONSTANT(x, bits) ^ y; }

INLINE uint math_add(uint x, uint y) { return x + y; }
INLINE uint math_mul(uint x, uint y) { return x * y; }
INLINE uint math_mul_high(uint x, uint y) { return mul_hi(x, y); }
INLINE uint math_min(uint x, uint y) { return min(x, y); }
INLINE uint math_and(uint x, uint y) { return x & y; }
INLINE uint math_or(uint x, uint y) { return x | y; }
INLINE uint math_xor(uint x, uint y) { return x ^ y; }
INLINE uint math_ones(uint x, uint y) { return popcount(x) + popcount(y); }

#if LANES == LANES_NVIDIA
// The hardware finds the highest bit's place, or -1. One subtraction then serves both words.
INLINE uint math_leading_zeros(uint x, uint y) {
    asm("bfind.u32 %0, %0;" : "+r"(x));
    asm("bfind.u32 %0, %0;" : "+r"(y));
    return 62 - x - y;
}
#elif defined(MESA)
// The hardware's count gives -1 for zero, and Mesa uses it directly only where it is asked for that.
INLINE uint leading_zeros(uint x) { return min(x != 0 ? clz(x) : ~0u, 32u); }
INLINE uint math_leading_zeros(uint x, uint y) { return leading_zeros(x) + leading_zeros(y); }
#else
INLINE uint math_leading_zeros(uint x, uint y) { return clz(x) + clz(y); }
#endif

INLINE uint multiply_with_carry(uint state, uint factor) {
    uint product = factor * (state & 0xffff);
#if defined(OLDER_RADEON) || defined(__GFX10__)
    // On these chips a product and a sum can each read half a register, and a multiply-add cannot.
    OPAQUE(product);
#endif
    return product + (state >> 16);
}

INLINE uint shift_16_and_add(uint x, uint y) {
#if defined(RADEON) && defined(__GFX8__)
    // This chip has no instruction that shifts and adds, but one that multiplies 24 bits and adds.
    uint factor = 1 << 16;
    FORGET_CONSTANT(factor);
    return (x & 0xffffff) * (factor & 0xffffff) + y;
#else
    return (x << 16) + y;
#endif
}

// KISS99, seeded by the hash and the lane.
INLINE void fill_registers(uint r[REGISTERS], uint seed_low, uint seed_high, uint lane) {
    uint z = fnv1a(FNV_BASIS, seed_low);
    uint w = fnv1a(z, seed_high);
    uint s = fnv1a(w, lane);
    uint c = fnv1a(s, lane);
    FOR_EACH(i, REGISTERS) {
        z = multiply_with_carry(z, 36969);
        w = multiply_with_carry(w, 18000);
        s ^= s << 17;
        s ^= s >> 13;
        s ^= s << 5;
        c = 69069 * c + 1234567;
        r[i] = (shift_16_and_add(z, w) ^ c) + s;
    }
}
