// Computes `count` dataset nodes from node `first` on, into `part` from its node `at` on.
//
// Each work-item runs both Keccaks for a node of its own. In between, four neighbours share their
// four nodes, a quarter of each to a work-item, so that every parent is one read of 64 adjacent
// bytes. That takes half the time of one work-item reading it in four pieces.

#include "dag/node.h"

#define QUAD 4

KERNEL(GROUP_SIZE) build_dag(const GLOBAL uint4 *restrict cache, GLOBAL uint16 *restrict part,
                             uint first, uint at, uint count) {
    LOCAL uint4 quarters[GROUP_SIZE][QUAD];
    // The next parent of each of a quad's nodes. Two sets take turns, as in lanes.h.
    LOCAL uint4 parents[2][GROUP_SIZE / QUAD];
    const uint item = item_in_launch();
    const uint own = item_in_group();
    const uint lane = own % QUAD;

    Node node;
    seed_node((const GLOBAL uint16 *)cache, first + item, &node);
    FOR_EACH(q, QUAD) quarters[own][q] = node.quarters[q];
    group_barrier();

    union {
        uint4 all;
        uint words[4];
    } shares[QUAD];
    FOR_EACH(n, QUAD) shares[n].all = quarters[own - lane + n][lane];
    const uint4 indices = first + item - lane + (uint4)(0, 1, 2, 3);

    UNROLLED_BY(1) for (uint base = 0; base < PARENTS; base += 4) {
        FOR_EACH(step, 4) {
            LOCAL uint4 *const picked = &parents[step % 2][own / QUAD];
            if (lane == base / 4 % QUAD) {
                const uint4 words = (uint4)(shares[0].words[step], shares[1].words[step],
                                            shares[2].words[step], shares[3].words[step]);
                *picked = FNV1(indices ^ (base + step), words) % CACHE_NODES;
            }
            group_barrier();
            const uint4 from = *picked * QUAD + lane;
            shares[0].all = FNV1(shares[0].all, cache[from.s0]);
            shares[1].all = FNV1(shares[1].all, cache[from.s1]);
            shares[2].all = FNV1(shares[2].all, cache[from.s2]);
            shares[3].all = FNV1(shares[3].all, cache[from.s3]);
        }
    }

    FOR_EACH(n, QUAD) quarters[own - lane + n][lane] = shares[n].all;
    group_barrier();
    FOR_EACH(q, QUAD) node.quarters[q] = quarters[own][q];
    KECCAK(node.words, 16, 16);
    if (item < count) part[at + item] = node.all;
}
