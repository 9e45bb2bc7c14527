// The linear layer of the full rounds.

// A compiler would rearrange the sums, and then use fewer of its additions of three words.
INLINE Part as_written(Part sum) {
#if LANES == LANES_NVIDIA
    asm("" : "+l"(sum));
#endif
    OPAQUE(sum);
    return sum;
}

// Applies the layer, and adds the constants that follow it.
INLINE void mix_fully(ulong state[12], CONSTANT const ulong *table) {
    // Read here, the constants come with one wait and not twelve.
    ulong constants[12];
    FOR_EACH(i, 12) constants[i] = table[i];
    Part sums[12][PARTS];
    FOR_EACH(part, PARTS) {
        Part mixed[12];
        FOR_EACH(group, 3) {
            const Part a = part_of(state[4 * group], part), b = part_of(state[4 * group + 1], part);
            const Part c = part_of(state[4 * group + 2], part), d = part_of(state[4 * group + 3], part);
            const Part acd = as_written(a + c + d);
            const Part all_b = as_written(acd + 2 * b), all_d = as_written(acd + b + d);
            mixed[4 * group] = as_written(all_b + a + b);
            mixed[4 * group + 1] = as_written(all_b + 2 * c);
            mixed[4 * group + 2] = as_written(all_d + c + d);
            mixed[4 * group + 3] = as_written(all_d + 2 * a);
        }
        FOR_EACH(place, 4) {
            const Part column = as_written(mixed[place] + mixed[4 + place] + mixed[8 + place]);
            FOR_EACH(group, 3) {
                const uint i = 4 * group + place;
                sums[i][part] = as_written(mixed[i] + column + part_of_constant(constants[i], part));
            }
        }
    }
    FOR_EACH(i, 12) state[i] = element_of(sums[i]);
}
