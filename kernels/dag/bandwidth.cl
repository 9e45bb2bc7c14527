// Reads at random among `rows` rows from `first_row` on, as fast as the memory allows. Over all the
// rows, that is the ceiling for a search kernel.

#include "dag/rows.h"

KERNEL(GROUP_SIZE) read_rows(uint seed, uint reads, uint first_row, uint rows, GLOBAL uint *sink,
                             DAG_PARAMETERS) {
    const uint item = item_in_launch();
    uint counter = (item / TEAM_SIZE + seed) * reads;
    uint4 sum = 0;
    // `reads` is a multiple of 8, so that 8 can be under way at once.
    UNROLLED_BY(1) for (uint pass = 0; pass < reads / 8; ++pass) FOR_EACH(i, 8) {
        uint random = counter++ * 0x9e3779b1u;
        random = (random ^ random >> 15) * 0x85ebca6bu;
        sum += stored_slice(first_row + mul_hi(random, rows), item % TEAM_SIZE, 0, DAG_ARGUMENTS);
    }
    // Almost never true, but the compiler cannot know, so the reads stay.
    if ((sum.s0 ^ sum.s1 ^ sum.s2 ^ sum.s3) == seed) *sink = item;
}
