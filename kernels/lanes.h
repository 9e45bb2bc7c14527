// The lane exchange: how the members of a team pass words to each other.
//
// Every member calls team_put for up to IN_FLIGHT channels, then team_sync, then team_get as often
// as it likes. With local memory the whole group must do so together; a shuffle needs only the team.

typedef struct {
    uint lane;
#if LANES == LANES_LOCAL
    LOCAL uint *slots;
    // Two sets of slots take turns, so one barrier serves an exchange: nobody writes to a set again
    // before everybody has passed the next barrier, and so has finished reading it.
    uint turn;
#else
    // Four times the first member's number in the group.
    uint start;
    uint offered[IN_FLIGHT];
#endif
} Team;

#if LANES == LANES_LOCAL

#define SLOTS_A_TURN (IN_FLIGHT * GROUP_SIZE)
#define DECLARE_TEAM(name)                                                                         \
    LOCAL uint name##_slots[2 * SLOTS_A_TURN];                                                     \
    Team name;                                                                                     \
    name.lane = item_in_group() % TEAM_SIZE;                                                       \
    name.slots = name##_slots + item_in_group() / TEAM_SIZE * TEAM_SIZE;                           \
    name.turn = 0

INLINE void team_put(Team *team, uint channel, uint word) {
    team->slots[(team->turn ^ SLOTS_A_TURN) + channel * GROUP_SIZE + team->lane] = word;
}

INLINE void team_sync(Team *team) {
    group_barrier();
    team->turn ^= SLOTS_A_TURN;
}

INLINE uint team_get(const Team *team, uint channel, uint from) {
    return team->slots[team->turn + channel * GROUP_SIZE + from];
}

#else

#define DECLARE_TEAM(name)                                                                         \
    Team name;                                                                                     \
    name.lane = item_in_group() % TEAM_SIZE;                                                       \
    name.start = (item_in_group() - name.lane) * 4;                                                \
    OPAQUE(name.start)

#if LANES == LANES_NVIDIA
INLINE uint shuffle_in_team(const Team *team, uint word, uint from) {
    (void)team;
#if TEAMS_DIVERGE
    const uint members = ((1u << TEAM_SIZE) - 1) << (item_in_group() & (32 - TEAM_SIZE));
#else
    const uint members = 0xffffffffu;
#endif
    // The third operand cuts the warp into segments of one team.
    asm volatile("shfl.sync.idx.b32 %0, %0, %1, %2, %3;"
                 : "+r"(word)
                 : "r"(from), "n"((32 - TEAM_SIZE) << 8 | 31), "r"(members));
    return word;
}
#elif LANES == LANES_AMD
// The operand is a lane's number times four, of which the hardware reads as many bits as the wave
// is wide. So a work-item's number serves for waves of 32 and of 64 alike.
INLINE uint shuffle_in_team(const Team *team, uint word, uint from) {
    return (uint)__builtin_amdgcn_ds_bpermute((int)(team->start + from * 4), (int)word);
}
#else
#if defined(cl_intel_subgroups)
#define sub_group_shuffle intel_sub_group_shuffle
#elif !defined(cl_khr_subgroup_shuffle)
// A compiler may have these and still not declare them in OpenCL C 1.2.
uint __attribute__((overloadable)) get_sub_group_local_id(void);
uint __attribute__((overloadable, convergent)) sub_group_shuffle(uint, uint);
#endif
INLINE uint shuffle_in_team(const Team *team, uint word, uint from) {
    (void)team;
    return sub_group_shuffle(word, (get_sub_group_local_id() & ~(TEAM_SIZE - 1u)) | from);
}
#endif

INLINE void team_put(Team *team, uint channel, uint word) { team->offered[channel] = word; }

INLINE void team_sync(Team *team) { (void)team; }

INLINE uint team_get(const Team *team, uint channel, uint from) {
    return shuffle_in_team(team, team->offered[channel], from);
}

#endif

// Puts a word on channel 0, and syncs the team.
INLINE void team_offer(Team *team, uint word) {
    team_put(team, 0, word);
    team_sync(team);
}

// Keeps AMD's compiler from holding a register for each address that follows from the team's place.
// For RDNA 3 and 4, forgetting the start as well would take more registers.
INLINE void team_forget(Team *team) {
    FORGET(team->lane);
#if defined(OLDER_RADEON) && LANES == LANES_AMD
    FORGET(team->start);
#endif
}
