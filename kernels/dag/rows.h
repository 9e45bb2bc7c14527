// Reading the DAG. A row is what one round reads: 16 bytes, a slice, for each member of the team.
// The host defines:
//
//   ROWS               rows in the DAG
//   STORED_ROWS        how many of the first rows are in buffers, on the card or in the PC's memory
//   PARTS              the number of those buffers
//   FOR_EACH_PART(X)   X(0, first row) X(1, first row) ..., one for each buffer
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
#define PART_PARAMETER(n, first) , const GLOBAL uint4 *restrict part##n
#define PART_ARGUMENT(n, first) , part##n
#define DAG_PARAMETERS const GLOBAL uint4 *restrict cache FOR_EACH_PART(PART_PARAMETER)
#define DAG_ARGUMENTS cache FOR_EACH_PART(PART_ARGUMENT)

#define ROW_BYTES (TEAM_SIZE * 16)
// A buffer's origin is where row 0 would be if the whole DAG lay around that buffer. It is the same
// for all work-items, and spares them a choice of first row and a subtraction.
#define ORIGIN(n, first) ((ulong)part##n - (ulong)first * ROW_BYTES)

// Reads slice `lane ^ turn` of a row below STORED_ROWS. `turn` is the same for all work-items. The
// load has no cache hint, because hints change an H200's rate by 0.5% at most.
INLINE uint4 stored_slice(uint row, uint lane, uint turn, DAG_PARAMETERS) {
#if defined(RADEON) && PARTS > 0
    // A Radeon's buffers start at multiples of 256 bytes, so the slice's bits need no carry.
    uint row_bytes = ROW_BYTES, turn_bytes = turn * 16;
    FORGET_CONSTANT(row_bytes);
    FORGET_CONSTANT(turn_bytes);
    ulong address = (((ulong)part0 ^ lane * 16) ^ turn_bytes) + (ulong)row * row_bytes;
    // To choose between pointers, the older chips would copy each into two of their scarce vector
    // registers. A mask over the distance from one origin to the next takes none.
    ulong last_origin = (ulong)part0;
#define JUMP_TO_PART(n, first)                                                                     \
    if (n > 0) {                                                                                   \
        uint mask = row >= first ? ~0u : 0;                                                        \
        FORGET(mask);                                                                              \
        address += (ORIGIN(n, first) - last_origin) & upsample(mask, mask);                        \
        last_origin = ORIGIN(n, first);                                                            \
    }
    FOR_EACH_PART(JUMP_TO_PART)
    return *(const GLOBAL uint4 *)address;
#elif PARTS > 1 && !PORTABLE
    // Origins gain 1 to 2% on an H100. Choosing one by predicated multiply-adds in PTX is no faster.
    ulong origin = 0;
#define PICK_ORIGIN(n, first) if (n == 0 || row >= first) origin = ORIGIN(n, first);
    FOR_EACH_PART(PICK_ORIGIN)
    return ((const GLOBAL uint4 *)origin)[row * TEAM_SIZE + (lane ^ turn)];
#else
    const GLOBAL uint4 *part = cache;
    uint first_row = 0;
#define PICK_PART(n, first)                                                                        \
    if (n == 0 || row >= first) {                                                                  \
        part = part##n;                                                                            \
        first_row = first;                                                                         \
    }
    FOR_EACH_PART(PICK_PART)
    return part[(row - first_row) * TEAM_SIZE + (lane ^ turn)];
#endif
}

#if MISSING_ROWS == MISSING_COMPUTE && LANES == LANES_LOCAL
#define DECLARE_ROW_SPACE(name) LOCAL uint4 name[GROUP_SIZE]
#else
#define DECLARE_ROW_SPACE(name) LOCAL uint4 *const name = 0
#endif

// Reads a slice of any row. The whole group must call this together. Under MISSING_SKIP, a missing
// row sets `skipped`, which then stays set.
INLINE uint4 read_slice(uint row, uint lane, uint turn, bool *skipped, LOCAL uint4 *row_space,
                        DAG_PARAMETERS) {
    (void)skipped;
    (void)row_space;
#if MISSING_ROWS == MISSING_NONE
    return stored_slice(row, lane, turn, DAG_ARGUMENTS);
#elif MISSING_ROWS == MISSING_SKIP
    // Row 0 stays in the device's cache, so a skipped hash takes no bandwidth.
    *skipped |= row >= STORED_ROWS;
    return stored_slice(*skipped ? 0 : row, lane, turn, DAG_ARGUMENTS);
#elif LANES == LANES_LOCAL
    // Each node is computed once, which on a CPU is a quarter of the work. The exchange that
    // chooses the next row holds the barrier before the space is written again.
    LOCAL uint4 *computed = row_space + (item_in_group() - lane);
    if (row >= STORED_ROWS && lane < ROW_NODES / NODES_A_LANE) {
        uint nodes[NODES_A_LANE][NODE_WORDS];
        dataset_nodes(cache, row * ROW_NODES + lane, NODES_A_LANE, nodes);
        FOR_EACH(i, 4 * NODES_A_LANE) computed[4 * lane + i] = quarter_of(nodes[i / 4], i % 4);
    }
    group_barrier();
    const uint4 data =
        row >= STORED_ROWS ? computed[lane ^ turn] : stored_slice(row, lane, turn, DAG_ARGUMENTS);
#if IN_FLIGHT > 1
    group_barrier();
#endif
    return data;
#else
    // Four members compute each node. In one wave that costs no more than one would, and it
    // leaves nothing to exchange.
    if (row < STORED_ROWS) return stored_slice(row, lane, turn, DAG_ARGUMENTS);
    const uint slice = lane ^ turn;
    uint node[1][NODE_WORDS];
    dataset_nodes(cache, row * ROW_NODES + slice / 4, 1, node);
    uint4 data = 0;
    FOR_EACH(q, 4) data = slice % 4 == q ? quarter_of(node[0], q) : data;
    return data;
#endif
}
