// The partial rounds, which raise only the first element and have a linear layer of their own.

INLINE void partial_rounds(ulong state[12]) {
    UNROLLED_BY(1) for (uint round = 0; round < 22; ++round) {
        state[0] = seventh_power(state[0]);
        Part sum[PARTS];
        FOR_EACH(part, PARTS) {
            sum[part] = part_of_constant(partial_constants[round], part);
            FOR_EACH(i, 12) sum[part] += part_of(state[i], part);
        }
        const ulong total = element_of(sum);
        FOR_EACH(i, 12) state[i] = scale_and_add(state[i], diagonal[i], shifted_diagonal[i], total);
    }
}
