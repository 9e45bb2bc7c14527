// Quantus's search. The host has done two of the sponge's five permutations. Each work-item does two
// more, and the last only if its hash meets the target. The host defines the constants.

// The Radeon test reads this.
#define NONCE_WORDS 16

// Each full linear layer adds a row of the first table, and each partial round a number of the second to its sum.
CONSTANT ulong layer_constants[9 * 12] = {LAYER_CONSTANTS};
CONSTANT ulong partial_constants[22] = {PARTIAL_CONSTANTS};
CONSTANT ulong diagonal[12] = {DIAGONAL};
CONSTANT ulong shifted_diagonal[12] = {SHIFTED_DIAGONAL};

#include "finds.h"
#include "quantus/field.h"
#include "quantus/full_layer.h"
#if defined(MESA) && !PORTABLE
#include "quantus/partial_rounds_mesa.h"
#elif LANES == LANES_NVIDIA && !PORTABLE
#include "quantus/partial_rounds_nvidia.h"
#else
#include "quantus/partial_rounds.h"
#endif

// The rounds stay loops, since written out they would overflow the instruction cache.
INLINE void permute(ulong state[12]) {
    UNROLLED_BY(1) for (uint layer = 0; layer < 9; ++layer) {
        if (layer > 0) {
            // Mesa would not unroll a loop this large, and would then keep the state in scratch memory.
#define RAISE(i) state[i] = seventh_power(state[i]);
            RAISE(0) RAISE(1) RAISE(2) RAISE(3) RAISE(4) RAISE(5)
            RAISE(6) RAISE(7) RAISE(8) RAISE(9) RAISE(10) RAISE(11)
        }
        mix_fully(state, layer_constants + 12 * layer);
        if (layer == 4) partial_rounds(state);
    }
}

INLINE void squeeze(const ulong state[12], uint words[8]) {
    FOR_EACH(i, 4) {
        words[2 * i] = low(below_prime(state[i]));
        words[2 * i + 1] = high(below_prime(state[i]));
    }
}

KERNEL(GROUP_SIZE) search(const Search search, GLOBAL Finds *finds, const Midstate midstate) {
    begin_search(&search, finds);
    uint input[10];
    header_and_nonce(&search, input);

    ulong state[12];
    FOR_EACH(i, 12) state[i] = upsample(midstate.words[2 * i + 1], midstate.words[2 * i]);
    FOR_EACH(i, 2) state[6 + i] = add(state[6 + i], swap_bytes(input[9 - i]));

    uint first[8], second[8];
    FOR_EACH(i, 8) first[i] = 0;
    UNROLLED_BY(1) for (uint done = 0;; ++done) {
        permute(state);
        if (done == 2) break;
        if (done == 0) {
            FOR_EACH(i, 2) state[i] = add(state[i], 1);
        } else {
            squeeze(state, first);
            if (!meets_target(&search, first)) return;
        }
    }
    squeeze(state, second);
    // The second half of the hash travels as the mix hash.
    report(&search, finds, false, second, first);
}
