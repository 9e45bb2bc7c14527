// Nodes of the dataset, computed from the light cache. The host defines CACHE_NODES and PARENTS.

#include "keccak.h"

typedef union {
    uint16 all;
    uint4 quarters[4];
    uint words[16];
} Node;

// Computes a node's first value, before its parents are mixed in.
INLINE void seed_node(const GLOBAL uint16 *cache, uint index, Node *node) {
    node->all = cache[index % CACHE_NODES];
    node->words[0] ^= index;
    KECCAK(node->words, 16, 16);
}

// Computes `count` consecutive nodes together, so that their reads overlap. `count` is a constant.
BULKY void dataset_nodes(const GLOBAL uint16 *cache, uint first, uint count, Node *nodes) {
    FOR_EACH_BULKY(n, count) seed_node(cache, first + n, &nodes[n]);
    UNROLLED_BY(1) for (uint base = 0; base < PARENTS; base += 16) {
        FOR_EACH_BULKY(step, 16) FOR_EACH(n, count) {
            const uint pick = FNV1((first + n) ^ (base + step), nodes[n].words[step]);
            nodes[n].all = FNV1(nodes[n].all, cache[pick % CACHE_NODES]);
        }
    }
    FOR_EACH_BULKY(n, count) KECCAK(nodes[n].words, 16, 16);
}
