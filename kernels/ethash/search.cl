// Ethash. Each work-item runs both Keccaks for a nonce of its own. In between, its team of 8 mixes
// for one member after another, each work-item holding four of the mix's 32 words.

#include "dag/rows.h"
#include "finds.h"

#define ROUNDS 64

KERNEL(GROUP_SIZE) search(const Search search, GLOBAL Finds *restrict finds,
                          const GLOBAL uint *restrict dag_start, DAG_PARAMETERS) {
    DECLARE_TEAM(team);
    DECLARE_ROW_SPACE(row_space);
    (void)dag_start;
    begin_search(&search, finds);

    // The seed's 16 words, then the mix hash: together the input of the last Keccak.
    uint words[24] = {0};
    uint *const mix_hash = words + 16;
    header_and_nonce(&search, words);
    KECCAK(words, 10, 16);
    bool own_skipped = false;

    UNROLLED_BY(1) for (uint member = 0; member < TEAM_SIZE; member += IN_FLIGHT) {
        // The mix starts as the seed twice over.
        uint mix[IN_FLIGHT][4] = {{0}};
        uint first_word[IN_FLIGHT];
        bool skipped[IN_FLIGHT] = {false};
        FOR_EACH(i, 16) {
            team_offer(&team, words[i]);
            FOR_EACH(h, IN_FLIGHT) {
                const uint word = team_get(&team, 0, member + h);
                if (i == 0) first_word[h] = word;
                if (team.lane % 4 == i / 4) mix[h][i % 4] = word;
            }
        }

        // In round n, word n % 32 of the mix picks the row: so each member picks four in turn.
        FOR_UNROLLED(turn, ROUNDS / 4) {
            FOR_EACH(h, IN_FLIGHT) PASS_THROUGH_MEMORY(mix[h], 4)
            FOR_EACH(step, 4) {
                FOR_EACH(h, IN_FLIGHT) {
                    team_put(&team, h, FNV1((4 * turn + step) ^ first_word[h], mix[h][step]));
                }
                team_sync(&team);
                uint4 data[IN_FLIGHT];
                FOR_EACH(h, IN_FLIGHT) {
                    const uint row = remainder_of(team_get(&team, h, turn % TEAM_SIZE), ROWS);
                    data[h] = read_slice(row, team.lane, 0, &skipped[h], row_space, DAG_ARGUMENTS);
                }
                KEEP_ORDER();
                FOR_EACH(h, IN_FLIGHT) {
                    mix[h][0] = FNV1(mix[h][0], data[h].s0);
                    mix[h][1] = FNV1(mix[h][1], data[h].s1);
                    mix[h][2] = FNV1(mix[h][2], data[h].s2);
                    mix[h][3] = FNV1(mix[h][3], data[h].s3);
                }
            }
#if TEAMS_DIVERGE
            if (skipped[0]) break;
#endif
        }

        FOR_EACH(h, IN_FLIGHT) {
            team_offer(&team, FNV1(FNV1(FNV1(mix[h][0], mix[h][1]), mix[h][2]), mix[h][3]));
            FOR_EACH(i, 8) {
                const uint word = team_get(&team, 0, i);
                if (team.lane == member + h) mix_hash[i] = word;
            }
            if (team.lane == member + h) own_skipped = skipped[h];
        }
    }

    KECCAK(words, 24, 8);
    report(&search, finds, own_skipped, mix_hash, words);
}
