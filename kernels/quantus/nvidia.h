// The fast sums and powers of field.h, in NVIDIA's PTX.
//
// The chips add three numbers, or two carries, in one instruction, which PTX cannot express. NVIDIA's
// assembler makes the first from two additions of 64 bits, and the second from two `addc` to one word.
// PTX also has only one carry flag. So an earlier carry is had by repeating the instructions that gave
// it, and the assembler merges the copies.

// The first part is the whole element, and its sum wraps. The second is the top 27 bits, whose sum
// fits a word and tells how often the first has wrapped. A sum may have 29 terms.
typedef ulong Part;
#define PARTS 2

// The second sum falls short by less than one for each term, and this makes up for it.
#define ROUNDING 64

INLINE Part part_of(ulong x, uint part) { return part == 0 ? x : high(x) >> 5; }
INLINE Part part_of_constant(ulong x, uint part) { return part_of(x, part) + part * ROUNDING; }

// Each wrap is worth w - 1.
INLINE ulong element_of(const Part sum[PARTS]) {
    const uint wraps = (low(sum[1]) - (high(sum[0]) >> 5)) >> 27;
    return join(high(sum[0]) + wraps, low(sum[0]) - wraps);
}

// A number of 64 bits is held in two registers, such as top0 and top1.
#define REGISTERS ".reg .u32 first<2>, middle<2>, bottom<2>, top<2>, upper, times, spare; .reg .u64 x, y;"
#define MULTIPLY(to, a, b) "mul.wide.u32 x, " #a ", " #b "; mov.b64 {" #to "0, " #to "1}, x;"

// These leave their carry in the flag, and the second adds the flag as well.
#define WIDE(name, to, a, b, addend)                                                               \
    name ".lo.cc.u32 " #to "0, " #a ", " #b ", " #addend "0;"                                      \
    "madc.hi.cc.u32 " #to "1, " #a ", " #b ", " #addend "1;"
#define MULTIPLY_ADD(to, a, b, addend) WIDE("mad", to, a, b, addend)
#define MULTIPLY_ADD_CARRY(to, a, b, addend) WIDE("madc", to, a, b, addend)

// Since w = 1 + w^2, the middle products are the addend of both the bottom product and the top one. The
// whole is then (bottom0 - top0 - top1) + (bottom1 + top0) w, less w for the top product's carry.
//
// This takes the whole from a multiple of p, since in that form each carry has the sign that the next
// instruction needs. It starts from top0 in `times`, and from that carry less bottom1 in `upper`.
#define REDUCE_AND_NEGATE                                                                          \
    "add.cc.u32 spare, bottom1, top0; addc.u32 times, times, 1;"                                   \
    "mov.b64 x, {times, upper}; mov.b64 y, {top1, 0}; add.u64 x, x, y;"                            \
    "mov.b64 y, {bottom0, times}; sub.u64 %0, x, y;"

// Returns -a * b. The middle products' own carry is worth -1, and so goes into `upper` and `times`.
INLINE ulong negated_product(ulong a, ulong b) {
    ulong result;
    asm("{" REGISTERS
        MULTIPLY(first, %1, %4)
        MULTIPLY_ADD(middle, %2, %3, first)
        MULTIPLY_ADD(bottom, %1, %3, middle)
        MULTIPLY_ADD_CARRY(top, %2, %4, middle)
        "addc.u32 upper, 1, 0;"
        MULTIPLY_ADD(middle, %2, %3, first)
        "not.b32 spare, bottom1; addc.u32 upper, upper, spare; addc.u32 times, top0, 0;"
        REDUCE_AND_NEGATE "}"
        : "=l"(result)
        : "r"(low(a)), "r"(high(a)), "r"(low(b)), "r"(high(b)));
    return result;
}

// Returns -x * x. The middle product counts twice, so the low word is doubled. The carry from that is
// worth the high word times w^2, and goes into a factor of the top product.
INLINE ulong negated_square(ulong x) {
    ulong result;
    asm("{" REGISTERS
        "add.cc.u32 first0, %1, %1; addc.u32 first1, %2, 0;"
        MULTIPLY(middle, first0, %2)
        MULTIPLY_ADD(bottom, %1, %1, middle)
        MULTIPLY_ADD_CARRY(top, first1, %2, middle)
        "madc.lo.u32 upper, bottom1, 0xffffffff, 0; mov.u32 times, top0;"
        REDUCE_AND_NEGATE "}"
        : "=l"(result)
        : "r"(low(x)), "r"(high(x)));
    return result;
}

// The four negations cancel.
INLINE ulong seventh_power(ulong x) {
    const ulong second = negated_square(x);
    return negated_product(negated_product(second, x), negated_square(second));
}
