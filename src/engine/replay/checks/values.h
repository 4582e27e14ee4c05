/* Private to the dump: every gameplay value of a world as text, by name, and which have changed. */
#pragma once

#include "sim/world.h"

enum { VALUE_BYTES = 40 };

typedef struct NamedValue {
    const char *name;
    char actual[VALUE_BYTES], expected[VALUE_BYTES]; /* "" until that side has had it */
    bool is_listed;                                  /* as changed */
} NamedValue;

/* Zeroed, it is empty. */
typedef struct Values {
    Arena arena;
    LIST(NamedValue) all;
    LIST(int) changed; /* on either side, since values_observe was last called */
    int *table;        /* open addressing, by name: a place in `all`, plus 1 */
    int table_size;
    LIST(uint64_t) hashes; /* of each entity's name and state, to pass over those that rest */
} Values;

/* Sets the actual values. */
void values_observe(Values *values, const World *world);

/* False if there are MAX_DUMP_VALUES already. */
bool values_expect(Values *values, const char *name, const char *text);

void values_free(Values *values);
