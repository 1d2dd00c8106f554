/*
 * Tables, since a portable build has no instruction that counts bits, and a loop over them would be
 * mispredicted. The preprocessor fills them in.
 */
#include "grid/bits.h"

/*
 * SETS_OF_n lists a value for each set of the lowest n directions, in order: first the sets without
 * direction n - 1, then the same sets with it. `add` gives the value with one more direction.
 */
#define SETS_OF_1(add, x) x, add(x, 0)
#define SETS_OF_2(add, x) SETS_OF_1(add, x), SETS_OF_1(add, add(x, 1))
#define SETS_OF_3(add, x) SETS_OF_2(add, x), SETS_OF_2(add, add(x, 2))
#define SETS_OF_4(add, x) SETS_OF_3(add, x), SETS_OF_3(add, add(x, 3))
#define SETS_OF_5(add, x) SETS_OF_4(add, x), SETS_OF_4(add, add(x, 4))
#define SETS_OF_6(add, x) SETS_OF_5(add, x), SETS_OF_5(add, add(x, 5))
#define SETS_OF_7(add, x) SETS_OF_6(add, x), SETS_OF_6(add, add(x, 6))
#define SETS_OF_8(add, x) SETS_OF_7(add, x), SETS_OF_7(add, add(x, 7))

#define COUNT(count, direction) ((count) + 1)
#define PUT_FIRST(members, direction) ((members) << 4 | (direction))

const uint8_t bits_counts[256] = {SETS_OF_8(COUNT, 0)};
const uint32_t bits_members[256] = {SETS_OF_8(PUT_FIRST, 0U)};
