// Keccak-f[800] and Keccak-f[1600]. The state's cell (x, y) is at index x + 5y.

CONSTANT ulong KECCAK_CONSTANTS[24] = {
    0x0000000000000001UL, 0x0000000000008082UL, 0x800000000000808aUL, 0x8000000080008000UL,
    0x000000000000808bUL, 0x0000000080000001UL, 0x8000000080008081UL, 0x8000000000008009UL,
    0x000000000000008aUL, 0x0000000000000088UL, 0x0000000080008009UL, 0x000000008000000aUL,
    0x000000008000808bUL, 0x800000000000008bUL, 0x8000000000008089UL, 0x8000000000008003UL,
    0x8000000000008002UL, 0x8000000000000080UL, 0x000000000000800aUL, 0x800000008000000aUL,
    0x8000000080008081UL, 0x8000000000008080UL, 0x0000000080000001UL, 0x8000000080008008UL,
};

INLINE uint rotate_uint(uint x, uint bits) { return bits % 32 ? ROTATE_BY_CONSTANT(x, bits) : x; }
INLINE ulong rotate_ulong(ulong x, uint bits) { return rotate(x, (ulong)bits); }

// Step chi for one cell. A Radeon has an instruction that selects bits, and none for `~b & c`.
INLINE uint chi_uint(uint a, uint b, uint c) {
#if defined(RADEON)
    uint flipped = a ^ c;
    OPAQUE(flipped);
    return bitselect(flipped, a, b);
#else
    return a ^ (~b & c);
#endif
}
INLINE ulong chi_ulong(ulong a, ulong b, ulong c) { return a ^ (~b & c); }

// Steps theta, rho and pi for one cell, and for a row of five with their rotations.
#define KECCAK_CELL(Cell, x, y, bits)                                                              \
    moved[y + 5 * ((2 * x + 3 * y) % 5)] =                                                         \
        rotate_##Cell(state[x + 5 * y] ^ parity[(x + 4) % 5] ^ turned[(x + 1) % 5], bits);
#define KECCAK_ROW(Cell, y, a, b, c, d, e)                                                         \
    KECCAK_CELL(Cell, 0, y, a) KECCAK_CELL(Cell, 1, y, b) KECCAK_CELL(Cell, 2, y, c)               \
    KECCAK_CELL(Cell, 3, y, d) KECCAK_CELL(Cell, 4, y, e)

#define DEFINE_KECCAK(name, Cell, rounds)                                                          \
    BULKY void name(Cell state[25]) {                                                              \
        UNROLLED_BY(1) for (uint round = 0; round < rounds; ++round) {                             \
            Cell parity[5], turned[5], moved[25];                                                  \
            FOR_EACH(x, 5) {                                                                       \
                parity[x] = state[x] ^ state[x + 5] ^ state[x + 10] ^ state[x + 15] ^ state[x + 20]; \
                turned[x] = rotate_##Cell(parity[x], 1);                                           \
            }                                                                                      \
            KECCAK_ROW(Cell, 0, 0, 1, 62, 28, 27)                                                  \
            KECCAK_ROW(Cell, 1, 36, 44, 6, 55, 20)                                                 \
            KECCAK_ROW(Cell, 2, 3, 10, 43, 25, 39)                                                 \
            KECCAK_ROW(Cell, 3, 41, 45, 15, 21, 8)                                                 \
            KECCAK_ROW(Cell, 4, 18, 2, 61, 56, 14)                                                 \
            FOR_EACH(i, 25) {                                                                      \
                const Cell *row = moved + i / 5 * 5;                                               \
                state[i] = chi_##Cell(moved[i], row[(i + 1) % 5], row[(i + 2) % 5]);               \
            }                                                                                      \
            state[0] ^= (Cell)KECCAK_CONSTANTS[round];                                             \
        }                                                                                          \
    }

DEFINE_KECCAK(keccak_f800, uint, 22)
DEFINE_KECCAK(keccak_f1600, ulong, 24)

// The original Keccak sponge over the first `in_words` of `words`, which fit in one block. The
// digest of `out_words` replaces them. Both counts are even, and constants.
#define KECCAK(words, in_words, out_words)                                                         \
    do {                                                                                           \
        ulong sponge[25];                                                                          \
        FOR_EACH(i, 25) sponge[i] = 0;                                                             \
        FOR_EACH(i, in_words / 2) sponge[i] = upsample(words[2 * i + 1], words[2 * i]);            \
        sponge[in_words / 2] ^= 1;                                                                 \
        sponge[24 - out_words] ^= 1UL << 63;                                                       \
        keccak_f1600(sponge);                                                                      \
        FOR_EACH(i, out_words) words[i] = (uint)(sponge[i / 2] >> (i % 2 * 32));                   \
    } while (0)
