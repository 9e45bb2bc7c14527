// Computes `count` dataset nodes from node `first` on, into `part` from its node `at` on.
//
// Each work-item runs both Keccaks for a node of its own. In between, four neighbours share their
// four nodes, a quarter of each to a work-item, so that every parent is one read of 64 adjacent
// bytes. That takes half the time of one work-item reading it in four pieces.

#include "dag/node.h"

#define QUAD 4

KERNEL(GROUP_SIZE) build_dag(const GLOBAL uint4 *restrict cache, GLOBAL uint4 *restrict part,
                             uint first, uint at, uint count) {
    LOCAL uint4 quarters[GROUP_SIZE][QUAD];
    // The next parent of each of a quad's nodes. Two sets take turns, as in lanes.h.
    LOCAL uint4 parents[2][GROUP_SIZE / QUAD];
    const uint item = item_in_launch();
    const uint own = item_in_group();
    const uint lane = own % QUAD;

    uint node[NODE_WORDS];
    seed_node(cache, first + item, node);
    FOR_EACH(q, QUAD) quarters[own][q] = quarter_of(node, q);
    group_barrier();

    uint4 shares[QUAD];
    FOR_EACH(n, QUAD) shares[n] = quarters[own - lane + n][lane];
    const uint4 indices = first + item - lane + (uint4)(0, 1, 2, 3);

    UNROLLED_BY(1) for (uint base = 0; base < PARENTS; base += 4) {
        FOR_EACH(step, 4) {
            LOCAL uint4 *const picked = &parents[step % 2][own / QUAD];
            if (lane == base / 4 % QUAD) {
                const uint4 words = (uint4)(word_of(shares[0], step), word_of(shares[1], step),
                                            word_of(shares[2], step), word_of(shares[3], step));
                *picked = FNV1(indices ^ (base + step), words) % CACHE_NODES;
            }
            group_barrier();
            const uint4 from = *picked * QUAD + lane;
            shares[0] = FNV1(shares[0], cache[from.s0]);
            shares[1] = FNV1(shares[1], cache[from.s1]);
            shares[2] = FNV1(shares[2], cache[from.s2]);
            shares[3] = FNV1(shares[3], cache[from.s3]);
        }
    }

    FOR_EACH(n, QUAD) quarters[own - lane + n][lane] = shares[n];
    group_barrier();
    FOR_EACH(i, NODE_WORDS) node[i] = word_of(quarters[own][i / 4], i % 4);
    KECCAK(node, 16, 16);
    if (item < count) FOR_EACH(q, QUAD) part[(ulong)(at + item) * QUAD + q] = quarter_of(node, q);
}
