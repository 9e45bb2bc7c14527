// Reading the DAG. A row is what one round reads: 16 bytes, a slice, for each member of the team.
// The host defines:
//
//   ROWS               rows in the DAG
//   STORED_ROWS        how many of the first rows are in memory
//   PART_ROWS          rows in each buffer but the last
//   FOR_EACH_PART(X)   X(0) X(1) ..., one for each buffer
//   MISSING_ROWS       MISSING_NONE, MISSING_COMPUTE or MISSING_SKIP

#define MISSING_NONE 0
#define MISSING_COMPUTE 1
#define MISSING_SKIP 2

#include "dag/node.h"

#define ROW_NODES (TEAM_SIZE / 4)

// A CPU runs work-items one after another, so their reads overlap only within one of them.
#if defined(PROCESSOR)
#define NODES_A_LANE ROW_NODES
#else
#define NODES_A_LANE 1
#endif

// A kernel's last parameters. `cache` is only read, and only whole, where rows are computed.
#define PART_PARAMETER(n) , const GLOBAL uint4 *restrict part##n
#define PART_ARGUMENT(n) , part##n
#define DAG_PARAMETERS const GLOBAL uint16 *restrict cache FOR_EACH_PART(PART_PARAMETER)
#define DAG_ARGUMENTS cache FOR_EACH_PART(PART_ARGUMENT)

// Reads a slice of a row below STORED_ROWS. A slice's index fits in 32 bits, but its byte offset
// may not. The load has no cache hint, because hints change an H200's rate by 0.5% at most.
INLINE uint4 stored_slice(uint row, uint slice, DAG_PARAMETERS) {
#if defined(OLDER_RADEON)
    // To choose between pointers, these chips copy each into two of their scarce vector registers.
    // A mask over the distance from one buffer's end to the next one's start takes none.
    ulong address = (ulong)(row * TEAM_SIZE + slice) * sizeof(uint4);
    ulong last_end = 0;
#define JUMP_TO_PART(n)                                                                            \
    {                                                                                              \
        uint mask = row >= n * PART_ROWS ? ~0u : 0;                                                \
        if (n > 0) FORGET(mask);                                                                   \
        address += ((ulong)part##n - last_end) & upsample(mask, mask);                             \
        last_end = (ulong)part##n + PART_ROWS * (TEAM_SIZE * sizeof(uint4));                       \
    }
    FOR_EACH_PART(JUMP_TO_PART)
    return *(const GLOBAL uint4 *)address;
#elif STORED_ROWS > PART_ROWS && !PORTABLE
    // A buffer's origin is where row 0 would be if the whole DAG lay around that buffer. It is the
    // same for all work-items, and spares them a choice of first row and a subtraction. That gains
    // 1 to 2% on an H100. Choosing the origin by predicated multiply-adds in PTX is no faster.
    ulong origin = 0;
#define PICK_ORIGIN(n)                                                                             \
    if (n == 0 || row >= n * PART_ROWS) {                                                          \
        origin = (ulong)part##n - (ulong)n * PART_ROWS * (TEAM_SIZE * sizeof(uint4));              \
    }
    FOR_EACH_PART(PICK_ORIGIN)
    return ((const GLOBAL uint4 *)origin)[row * TEAM_SIZE + slice];
#else
    const GLOBAL uint4 *part = (const GLOBAL uint4 *)cache;
    uint first_row = 0;
#define PICK_PART(n)                                                                               \
    if (n == 0 || row >= n * PART_ROWS) {                                                          \
        part = part##n;                                                                            \
        first_row = n * PART_ROWS;                                                                 \
    }
    FOR_EACH_PART(PICK_PART)
    return part[(row - first_row) * TEAM_SIZE + slice];
#endif
}

#if MISSING_ROWS == MISSING_COMPUTE && LANES == LANES_LOCAL
#define DECLARE_ROW_SPACE(name) LOCAL uint4 name[GROUP_SIZE]
#else
#define DECLARE_ROW_SPACE(name) LOCAL uint4 *const name = 0
#endif

// Reads a slice of any row. The whole group must call this together. Under MISSING_SKIP, a missing
// row sets `skipped`, which then stays set.
INLINE uint4 read_slice(uint row, uint slice, bool *skipped, LOCAL uint4 *row_space, DAG_PARAMETERS) {
    (void)skipped;
    (void)row_space;
#if MISSING_ROWS == MISSING_NONE
    return stored_slice(row, slice, DAG_ARGUMENTS);
#elif MISSING_ROWS == MISSING_SKIP
    // Row 0 stays in the device's cache, so a skipped hash takes no bandwidth.
    *skipped |= row >= STORED_ROWS;
    return stored_slice(*skipped ? 0 : row, slice, DAG_ARGUMENTS);
#elif LANES == LANES_LOCAL
    // Each node is computed once, which on a CPU is a quarter of the work. The exchange that
    // chooses the next row holds the barrier before the space is written again.
    const uint lane = item_in_group() % TEAM_SIZE;
    LOCAL uint4 *computed = row_space + (item_in_group() - lane);
    if (row >= STORED_ROWS && lane < ROW_NODES / NODES_A_LANE) {
        Node nodes[NODES_A_LANE];
        dataset_nodes(cache, row * ROW_NODES + lane, NODES_A_LANE, nodes);
        FOR_EACH(i, 4 * NODES_A_LANE) computed[4 * lane + i] = nodes[i / 4].quarters[i % 4];
    }
    group_barrier();
    const uint4 data = row >= STORED_ROWS ? computed[slice] : stored_slice(row, slice, DAG_ARGUMENTS);
#if IN_FLIGHT > 1
    group_barrier();
#endif
    return data;
#else
    // Four members compute each node. In one wave that costs no more than one would, and it
    // leaves nothing to exchange.
    if (row < STORED_ROWS) return stored_slice(row, slice, DAG_ARGUMENTS);
    Node node;
    dataset_nodes(cache, row * ROW_NODES + slice / 4, 1, &node);
    uint4 data = node.quarters[0];
    FOR_EACH(q, 4) data = slice % 4 == q ? node.quarters[q] : data;
    return data;
#endif
}
