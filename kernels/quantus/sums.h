// The fast sums of field.h, which pass no carries on the way.
//
// The low words and the high words are added separately, and both sums wrap. The third part holds
// the low word's top byte in its byte 0, and the high word's in its byte 2. Its sum does not wrap, and
// so tells in bytes 1 and 3 how often the other two have. A sum may have 29 terms.

typedef uint Part;
#define PARTS 3

// The third sum falls short by less than two for each term, and this makes up for it.
#define ROUNDING 0x00800080

// Each wrap of the low sum is worth w, and each wrap of the high sum w - 1.
#if defined(RADEON)

INLINE uint tops(ulong x) { return __builtin_amdgcn_perm(high(x), low(x), 0x0c070c03); }
// The scalar unit, which prepares the constants, lacks that instruction.
INLINE uint tops_of_constant(ulong x) { return (high(x) >> 24) << 16 | low(x) >> 24; }

// One instruction adds the distances between bytes to a word, but skips a byte that it compares with
// zero. So both counts are made larger by one, and the low sum starts with 32 less than it will gain.
#define LOW_BIAS (0u - 32)
#define TOPS_BIAS (ROUNDING + 0x01000100)
INLINE ulong add_wraps(uint upper, uint lower, uint wraps) {
    return join(__builtin_amdgcn_msad_u8(wraps, 0x01000100, upper), __builtin_amdgcn_msad_u8(wraps, 33 << 24, lower));
}

#else

// The high word's middle bytes need no mask, since element_of takes their sum away again.
INLINE uint tops(ulong x) { return (high(x) >> 8) + (low(x) >> 24); }
INLINE uint tops_of_constant(ulong x) { return tops(x); }

#define LOW_BIAS 0
#define TOPS_BIAS ROUNDING
INLINE ulong add_wraps(uint upper, uint lower, uint wraps) {
    return join(upper + (wraps >> 8 & 0xff) + (wraps >> 24), lower - (wraps >> 24));
}

#endif

INLINE Part part_of(ulong x, uint part) { return part == 0 ? low(x) : part == 1 ? high(x) : tops(x); }

INLINE Part part_of_constant(ulong x, uint part) {
    Part biased = part == 0 ? low(x) + LOW_BIAS : part == 1 ? high(x) : tops_of_constant(x) + TOPS_BIAS;
    FORGET_CONSTANT(biased);
    return biased;
}

INLINE ulong element_of(const Part sum[PARTS]) {
    return add_wraps(sum[1], sum[0], sum[2] - tops(join(sum[1], sum[0])));
}
