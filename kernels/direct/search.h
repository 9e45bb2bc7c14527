// The search kernel of an algorithm with no DAG. The algorithm first defines
//
//   NONCE_WORDS                the length of its nonce, in 32-bit words
//   hash(header, nonce, out)   its hash of the header's 8 words and the nonce, into 16 words
//
// All words hold their bytes in the order in which the CPU's reference sees them.

#include "finds.h"

KERNEL(GROUP_SIZE) search(const Search search, GLOBAL Finds *finds, const Nonce first) {
    begin_search(&search, finds);
    uint input[10];
    header_and_nonce(&search, input);

    uint nonce[NONCE_WORDS];
    FOR_EACH(i, NONCE_WORDS - 2) nonce[i] = first.words[i];
    nonce[NONCE_WORDS - 2] = swap_bytes(input[9]);
    nonce[NONCE_WORDS - 1] = swap_bytes(input[8]);

    uint out[16];
    hash(input, nonce, out);
    // No hash is skipped. The first 8 words meet the target, and the rest travel as the mix hash.
    report(&search, finds, false, out + 8, out);
}
