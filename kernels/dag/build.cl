// Computes `count` dataset nodes from node `first` on, into `part` from its node `at` on.

#include "dag/node.h"

KERNEL(GROUP_SIZE) build_dag(const GLOBAL uint16 *restrict cache, GLOBAL uint16 *restrict part,
                             uint first, uint at, uint count) {
    const uint item = item_in_launch();
    if (item >= count) return;
    Node node;
    dataset_nodes(cache, first + item, 1, &node);
    part[at + item] = node.all;
}
