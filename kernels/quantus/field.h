// Arithmetic modulo p = 2^64 - 2^32 + 1. An element is any number below 2^64. With w = 2^32, the
// reductions use w^2 = w - 1 and w^3 = -1.
//
// The portable form is exact. The others leave out each carry that comes at most a few dozen times in
// 2^32, and so need elements that look random. Every form offers these:
//
//   Part, PARTS       Elements are summed in parts, each of which is added up by itself.
//   part_of           A part of an element
//   part_of_constant  A part of the one constant that every sum must have
//   element_of        The element that the parts of a sum make
//   add               The sum of two elements
//   seventh_power     The power that each round takes
//   scale_and_add     An element times a constant, plus another element. NVIDIA's partial rounds have their own.

#define PRIME 0xffffffff00000001UL

INLINE uint low(ulong x) { return (uint)x; }
INLINE uint high(ulong x) { return as_uint2(x).y; }
INLINE ulong join(uint upper, uint lower) { return as_ulong((uint2)(lower, upper)); }
INLINE ulong below_prime(ulong x) { return x + (x >= PRIME ? 0xffffffffUL : 0); }

#if PORTABLE
#include "quantus/exact.h"
#else

INLINE ulong add(ulong a, ulong b) {
    const uint carry = high(a + b) < high(a);
    return join(high(a + b) + carry, low(a + b) - carry);
}

#if LANES == LANES_NVIDIA
#include "quantus/nvidia.h"
#else
#include "quantus/sums.h"
#include "quantus/radeon.h"
#if defined(ASSEMBLY)
#include "quantus/products_radeon.h"
#else
#include "quantus/products.h"
#endif
#endif
#endif
