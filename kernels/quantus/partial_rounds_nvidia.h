// The partial rounds in NVIDIA's PTX. The low and the high words of the elements are summed separately,
// and each sum is an addend of the products as it is.

// Returns a * b + addend, and adds its carry to `count`. In C, the product would be followed by additions.
INLINE ulong product_with_carry(uint a, uint b, ulong addend, uint *count) {
    uint lower, upper;
    asm("mad.lo.cc.u32 %0, %3, %4, %5; madc.hi.cc.u32 %1, %3, %4, %6; addc.u32 %2, %2, 0;"
        : "=&r"(lower), "=&r"(upper), "+r"(*count)
        : "r"(a), "r"(b), "r"(low(addend)), "r"(high(addend)));
    return join(upper, lower);
}

INLINE ulong product_plus(uint a, uint b, ulong addend) {
    uint unused = 0;
    return product_with_carry(a, b, addend, &unused);
}

// Returns x * factor + lows + highs * w. With `shifted`, which is factor * w, the product has only 97
// bits. The factors are constants, and two small ones make no carry.
INLINE ulong scale_and_add(ulong x, ulong factor, ulong shifted, ulong lows, ulong highs) {
    lows = product_plus(low(x), low(factor), lows);
    highs = product_plus(low(x), high(factor), highs);
    const ulong upper = product_plus(high(x), high(shifted), highs);
    uint w2 = high(upper);
    const ulong lower = low(factor) + (ulong)low(shifted) > 0xffffff00
                            ? product_with_carry(high(x), low(shifted), lows, &w2)
                            : product_plus(high(x), low(shifted), lows);
    // The reduction takes p away `w2` times, and once more for each time that the high word wraps.
    uint sum, times;
    asm("{ .reg .u64 x, y; mov.b64 x, {%2, %4}; cvt.u64.u32 y, %3; add.u64 x, x, y;"
        "cvt.u64.u32 y, %4; add.u64 x, x, y; mov.b64 {%0, %1}, x; }"
        : "=r"(sum), "=r"(times)
        : "r"(high(lower)), "r"(low(upper)), "r"(w2));
    // The upper product's carry is worth -1.
    uint less = times;
    if (high(factor) + (ulong)high(shifted) > 0xffffff00) product_with_carry(high(x), high(shifted), highs, &less);
    uint r0, r1;
    asm("sub.cc.u32 %0, %2, %3; subc.u32 %1, %4, %5;"
        : "=&r"(r0), "=r"(r1)
        : "r"(low(lower)), "r"(less), "r"(sum + times), "r"(w2));
    return join(r1, r0);
}

INLINE void partial_rounds(ulong state[12]) {
    UNROLLED_BY(1) for (uint round = 0; round < 22; ++round) {
        state[0] = seventh_power(state[0]);
        // The first element is ready last.
        ulong lows = low(partial_constants[round]), highs = high(partial_constants[round]);
        FOR_EACH(i, 6) {
            lows = as_written(lows + low(state[11 - 2 * i]) + low(state[10 - 2 * i]));
            highs = as_written(highs + high(state[11 - 2 * i]) + high(state[10 - 2 * i]));
        }
        FOR_EACH(i, 12) state[i] = scale_and_add(state[i], diagonal[i], shifted_diagonal[i], lows, highs);
    }
}
