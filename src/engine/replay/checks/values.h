/* For dump.c: every gameplay value of a world as text, under a name such as "player.health". Each
 * has an actual value, from the world, and an expected one, from a dump file. */
#pragma once

#include "core/hash_map.h"
#include "sim/world.h"

enum { VALUE_BYTES = 40 };

typedef struct NamedValue {
    const char *name;
    char actual[VALUE_BYTES], expected[VALUE_BYTES]; /* each is "" until it is first set */
    bool is_listed;                                  /* it is in Values.changed */
} NamedValue;

/* A zeroed Values is empty and ready to use. */
typedef struct Values {
    Arena arena;
    LIST(NamedValue) all;
    /* Indices in `all` whose actual or expected value has changed since values_observe last
     * began. */
    LIST(int) changed;
    HashMap index_of;      /* from a name's hash to its index in `all`, plus 1 */
    LIST(uint64_t) hashes; /* a hash of each entity, so that unchanged ones can be skipped */
    bool has_lasting;      /* the lasting state has changed; until it does, a dump leaves it out */
} Values;

/* Clears the `changed` list, and then sets the actual values from the world. */
void values_observe(Values *values, const World *world);

/* Sets an expected value. Returns false if there are MAX_DUMP_VALUES values already. */
bool values_expect(Values *values, const char *name, const char *text);

/* Frees the values. */
void values_free(Values *values);
