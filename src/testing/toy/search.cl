// The kernel of the tests' algorithm with no DAG.

#define NONCE_WORDS 16

INLINE void hash(const uint header[8], const uint nonce[NONCE_WORDS], uint state[16]) {
    FOR_EACH(i, 16) state[i] = nonce[i];
    for (uint step = 0; step < 96; ++step) {
        const uint sum = (state[step % 16] ^ header[step % 8]) + state[(step + 15) % 16];
        state[step % 16] = rotate_left(sum * 0x9e3779b1u, 13);
    }
}

#include "direct/search.h"
