// The instructions that products_radeon.h is written in, as each generation of Radeons spells them.
// ASSEMBLY is defined if this chip is one of those, unless the variant is the one in C.

// RDNA has waves of 32 unless the compiler says otherwise.
#if defined(OLDER_RADEON) || (defined(__AMDGCN_WAVEFRONT_SIZE) && __AMDGCN_WAVEFRONT_SIZE == 64)
#define WAVES_OF_64
#endif

// The chips for data centres need aligned pairs of registers. In waves of 64, RDNA 3 and 4 need
// waits that only the compiler can place.
#if defined(RADEON) && LANES == LANES_AMD &&                                                       \
    (defined(__GFX8__) || defined(__gfx900__) || defined(__gfx906__) || defined(__GFX10__) ||      \
     ((defined(__GFX11__) || defined(__GFX12__)) && !defined(WAVES_OF_64)))
#define ASSEMBLY

// A mask has a carry for each lane.
#if defined(WAVES_OF_64)
typedef ulong Mask;
#define VCC "vcc"
#define MASK_BITS "b64"
#else
typedef uint Mask;
#define VCC "vcc_lo"
#define MASK_BITS "b32"
#endif

// From RDNA 3 on, an instruction that needs the last result holds up all waves unless it is announced.
// RDNA 4 must also be told to wait until a mask has been written.
#if defined(__GFX12__)
#define AFTER_VECTOR "\ns_delay_alu instid0(VALU_DEP_1)\n"
#define AFTER_SCALAR "\ns_wait_alu 0xfffe\n"
#define BEFORE_CARRY "s_wait_alu 0xfffd\n"
#elif defined(__GFX11__)
#define AFTER_VECTOR "\ns_delay_alu instid0(VALU_DEP_1)\n"
#define AFTER_SCALAR "\ns_delay_alu instid0(SALU_CYCLE_1)\n"
#define BEFORE_CARRY
#else
#define AFTER_VECTOR "\n"
#define AFTER_SCALAR "\n"
#define BEFORE_CARRY
#endif

#if defined(__GFX8__)
#define NAME_OF_ADD "v_add_u32"
#define NAME_OF_SUBTRACT "v_sub_u32"
#define NAME_OF_ADD_CARRY "v_addc_u32"
#define NAME_OF_SUBTRACT_BORROW "v_subb_u32"
#elif defined(__GFX9__)
#define NAME_OF_ADD "v_add_co_u32"
#define NAME_OF_SUBTRACT "v_sub_co_u32"
#define NAME_OF_ADD_CARRY "v_addc_co_u32"
#define NAME_OF_SUBTRACT_BORROW "v_subb_co_u32"
#else
#define NAME_OF_ADD "v_add_co_u32"
#define NAME_OF_SUBTRACT "v_sub_co_u32"
#define NAME_OF_ADD_CARRY "v_add_co_ci_u32"
#define NAME_OF_SUBTRACT_BORROW "v_sub_co_ci_u32"
#endif

#if defined(__GFX12__)
#define NAME_OF_MULTIPLY_ADD "v_mad_co_u64_u32"
#else
#define NAME_OF_MULTIPLY_ADD "v_mad_u64_u32"
#endif

// A carry goes to VCC, to the mask of the operand `spare`, or nowhere. Before RDNA, a carry that is
// not wanted takes `spare` too, and a constant factor must be in a scalar register.
#define SPARE "%[spare]"
#if defined(OLDER_RADEON)
#define DROP SPARE
#define FACTOR "s"
#else
#define DROP "null"
#define FACTOR "n"
#endif

// Each instruction names its result, the place of its carry and then its sources. Those that take a
// carry take it from VCC. On RDNA 3, the result of MULTIPLY_ADD must share no register with a source.
#define PLAIN(name, to, carry, a, b) name " " #to ", " carry ", " #a ", " #b
#define ADD(to, carry, a, b) PLAIN(NAME_OF_ADD, to, carry, a, b) AFTER_VECTOR
#define SUBTRACT(to, carry, a, b) PLAIN(NAME_OF_SUBTRACT, to, carry, a, b) AFTER_VECTOR
#define ADD_CARRY(to, carry, a, b) BEFORE_CARRY PLAIN(NAME_OF_ADD_CARRY, to, carry, a, b) ", " VCC AFTER_VECTOR
#define SUBTRACT_BORROW(to, carry, a, b)                                                           \
    BEFORE_CARRY PLAIN(NAME_OF_SUBTRACT_BORROW, to, carry, a, b) ", " VCC AFTER_VECTOR
#define MULTIPLY_ADD(to, carry, a, b, c) PLAIN(NAME_OF_MULTIPLY_ADD, to, carry, a, b) ", " #c AFTER_VECTOR

// The scalar unit does these while the vector unit works for another wave.
#define INVERT_CARRY "s_not_" MASK_BITS " " VCC ", " VCC AFTER_SCALAR
#define MERGE_CARRIES "s_or_" MASK_BITS " " VCC ", " VCC ", " SPARE AFTER_SCALAR

#endif
