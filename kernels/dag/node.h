// Nodes of the dataset, computed from the light cache. The host defines CACHE_NODES and PARENTS.
// A node is an array of words and no union with vectors, which Mesa would keep in scratch memory.

#include "keccak.h"

#define NODE_WORDS 16

INLINE uint word_of(uint4 v, uint i) { return i == 0 ? v.s0 : i == 1 ? v.s1 : i == 2 ? v.s2 : v.s3; }

INLINE uint4 quarter_of(const uint node[NODE_WORDS], uint q) {
    return (uint4)(node[4 * q], node[4 * q + 1], node[4 * q + 2], node[4 * q + 3]);
}

INLINE void read_node(const GLOBAL uint4 *cache, uint index, uint node[NODE_WORDS]) {
    const GLOBAL uint4 *quarters = cache + index % CACHE_NODES * 4;
    FOR_EACH(q, 4) {
        const uint4 quarter = quarters[q];
        FOR_EACH(i, 4) node[4 * q + i] = word_of(quarter, i);
    }
}

// Computes a node's first value, before its parents are mixed in.
INLINE void seed_node(const GLOBAL uint4 *cache, uint index, uint node[NODE_WORDS]) {
    read_node(cache, index, node);
    node[0] ^= index;
    KECCAK(node, 16, 16);
}

// Computes `count` consecutive nodes together, so that their reads overlap. `count` is a constant.
BULKY void dataset_nodes(const GLOBAL uint4 *cache, uint first, uint count, uint nodes[][NODE_WORDS]) {
    FOR_EACH_BULKY(n, count) seed_node(cache, first + n, nodes[n]);
    UNROLLED_BY(1) for (uint base = 0; base < PARENTS; base += NODE_WORDS) {
        FOR_EACH_BULKY(step, NODE_WORDS) FOR_EACH(n, count) {
            uint parent[NODE_WORDS];
            read_node(cache, FNV1((first + n) ^ (base + step), nodes[n][step]), parent);
            FOR_EACH(i, NODE_WORDS) nodes[n][i] = FNV1(nodes[n][i], parent[i]);
        }
    }
    FOR_EACH_BULKY(n, count) KECCAK(nodes[n], 16, 16);
}
