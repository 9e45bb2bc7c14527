// The partial rounds for Mesa, where a product of 32 bits takes eight clocks, and one of 24 bits with
// an addend takes one. An element is held in four signed limbs, worth 1, t, t^2 and t^3 for t = 2^16.
// Each is within about 2^15 of zero.

// A limb is made by adding this before the carry is split off, and taking it away afterwards.
#define HALF 0x8000
#define HALF_IN_EACH_LIMB 0x8000800080008000UL

// Returns the limbs of `x` less HALF_IN_EACH_LIMB.
INLINE int4 centred(ulong x) { return (int4)(low(x) & 0xffff, low(x) >> 16, high(x) & 0xffff, high(x) >> 16) - HALF; }

INLINE int4 limbs_of(ulong x) { return centred(add(x, HALF_IN_EACH_LIMB)); }

INLINE ulong element_of_limbs(int4 limbs) {
    limbs += HALF;
    return add(join((limbs.w << 16) + limbs.z, (limbs.y << 16) + limbs.x), PRIME - HALF_IN_EACH_LIMB);
}

// Adds the products of x and these constant factors to a small addend. Returns the low 16 bits, and
// puts the rest in `carry`. A word holds two such products, and all four if the factors are small.
INLINE int column(int4 x, int4 factors, int addend, int *carry) {
    const uint4 sizes = abs(factors);
    int sum = mad24(x.y, factors.y, mad24(x.x, factors.x, addend));
    *carry = 0;
    if (sizes.x + sizes.y + sizes.z + sizes.w > 2 * HALF - 64) {
        *carry = sum >> 16;
        sum &= 0xffff;
    }
    sum = mad24(x.w, factors.w, mad24(x.z, factors.z, sum));
    *carry += sum >> 16;
    return sum & 0xffff;
}

INLINE ulong times_t(ulong x) { return reduce(x << 16, 0, high(x) >> 16, 0); }

// Returns x * factor + addend - HALF_IN_EACH_LIMB. Each limb of x has its own multiple of the factor,
// so the product has four columns. What passes the last is worth t^4 = t^2 - 1. That column comes
// first, so that only a little is left to pass it at the end.
INLINE int4 scale_limbs(int4 x, ulong factor, ulong shifted, int4 addend) {
    const int4 f0 = limbs_of(factor), f1 = limbs_of(times_t(factor));
    const int4 f2 = limbs_of(shifted), f3 = limbs_of(times_t(shifted));
    int excess, carry;
    const int early = column(x, (int4)(f0.w, f1.w, f2.w, f3.w), addend.w, &excess);
    const int first = column(x, (int4)(f0.x, f1.x, f2.x, f3.x), addend.x - excess, &carry);
    const int second = column(x, (int4)(f0.y, f1.y, f2.y, f3.y), addend.y + carry, &carry);
    const int third = column(x, (int4)(f0.z, f1.z, f2.z, f3.z), addend.z + carry + excess, &carry);
    const int last = early + carry;
    return (int4)(first - (last >> 16), second, third + (last >> 16), last & 0xffff) - HALF;
}

INLINE void partial_rounds(ulong state[12]) {
    // Mesa works out the factors' limbs while it compiles only if they come from no array.
    const ulong16 factors = (ulong16)(DIAGONAL, 0, 0, 0, 0), shifted = (ulong16)(SHIFTED_DIAGONAL, 0, 0, 0, 0);
    int4 limbs[12];
    FOR_EACH(i, 12) limbs[i] = limbs_of(state[i]);
    UNROLLED_BY(1) for (uint round = 0; round < 22; ++round) {
        limbs[0] = limbs_of(seventh_power(element_of_limbs(limbs[0])));
        // HALF makes up for what scale_limbs takes away.
        int4 total = limbs_of(partial_constants[round]) + HALF;
        FOR_EACH(i, 12) total += limbs[i];
        // Mesa would not unroll a loop this large.
#define SCALE(i) limbs[0x##i] = scale_limbs(limbs[0x##i], factors.s##i, shifted.s##i, total);
        SCALE(0) SCALE(1) SCALE(2) SCALE(3) SCALE(4) SCALE(5)
        SCALE(6) SCALE(7) SCALE(8) SCALE(9) SCALE(a) SCALE(b)
    }
    FOR_EACH(i, 12) state[i] = element_of_limbs(limbs[i]);
}
