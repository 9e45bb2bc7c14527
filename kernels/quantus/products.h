// The fast products of field.h, wherever no assembly can be used. Most carries are the high
// word of a sum of 64 bits, which every compiler turns into two instructions.

INLINE ulong product_plus(uint a, uint b, ulong addend) { return (ulong)a * b + addend; }

// Adds the carry to `count`. The high words tell whether there is one, since no product reaches 2^64 - w.
INLINE ulong product_with_carry(uint a, uint b, ulong addend, uint *count) {
    const ulong result = product_plus(a, b, addend);
    uint upper = high(result);
    OPAQUE(upper);
    *count += upper < high(addend);
    return result;
}

// Returns bottom + w1 w + w2 w^2 + w3 w^3. It takes p away `w2` times, and once more for each time that
// the high word would wrap.
INLINE ulong reduce(ulong bottom, uint w1, uint w2, uint w3) {
    const ulong sum = (ulong)high(bottom) + w1;
    const uint times = high(join(w2, w2) + sum);
    return join(low(sum) + times, low(bottom)) - times - w3;
}

// The high word of one product is not the next one's addend, since that costs a move on NVIDIA's chips.
INLINE ulong multiply(ulong a, ulong b) {
    ulong top = product_plus(high(a), high(b), 0);
    uint w3 = high(top);
    const ulong middle = product_with_carry(high(a), low(b), product_plus(low(a), high(b), 0), &w3);
    top = join(w3, low(top)) + high(middle);
    return reduce(product_plus(low(a), low(b), 0), low(middle), low(top), high(top));
}

// The middle product counts twice, so the low word is doubled. The carry from that is worth the high
// word times w^2, and goes into a factor of the top product.
INLINE ulong square(ulong x) {
    const ulong doubled = x + low(x);
    const ulong middle = product_plus(low(doubled), high(x), 0);
    const ulong top = product_plus(high(doubled), high(x), high(middle));
    return reduce(product_plus(low(x), low(x), 0), low(middle), low(top), high(top));
}

INLINE ulong seventh_power(ulong x) {
    const ulong second = square(x);
    return multiply(multiply(second, x), square(second));
}

// Returns x * factor + addend. With `shifted`, which is factor * w, the product has only 97 bits.
INLINE ulong scale_and_add(ulong x, ulong factor, ulong shifted, ulong addend) {
    ulong lower = product_plus(low(x), low(factor), low(addend));
    ulong upper = product_plus(low(x), high(factor), high(addend));
    // The factors are constants, and two small ones make no carry.
    uint w3 = 0;
    upper = high(factor) > ~high(shifted) ? product_with_carry(high(x), high(shifted), upper, &w3)
                                          : product_plus(high(x), high(shifted), upper);
    uint w2 = high(upper);
    lower = low(factor) > ~low(shifted) ? product_with_carry(high(x), low(shifted), lower, &w2)
                                        : product_plus(high(x), low(shifted), lower);
    return reduce(lower, low(upper), w2, w3);
}
