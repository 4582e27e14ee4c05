/* Field tables: a struct's members, described once.
 *
 * Hashing, `expect`, the tuning reader, `--set` and Tiled properties all walk these tables, so a
 * member that is listed gets all of them with no code of its own:
 *
 *     static const Field SPRING_FIELDS[] = {
 *         {FIELD(Spring, height), SETTING("112", 1, 2000, "px"), .meaning = "How high it throws"},
 *         {FIELD(Spring, bounced_tick), .flags = FIELD_COSMETIC},
 *         {0},
 *     };
 *
 * A member may be a bool, an int or enum, a uint64_t, a double, a Vec2, a char array, or (with
 * FIELD_GROUP) another struct that has a table. FIELD_ARRAY and FIELD_GROUP_ARRAY list an
 * array of those, whose items are named like `keys[2]`. Any other member, such as a pointer, does
 * not compile. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "core/problems.h"
#include "core/text.h"
#include "core/vec.h"

typedef enum { FIELD_BOOL, FIELD_INT, FIELD_BITS, FIELD_REAL, FIELD_TEXT, FIELD_STRUCT } FieldType;

enum {
    FIELD_COSMETIC = 1 << 0, /* only drawing reads it, so it is no part of the gameplay hash */
    FIELD_PROGRESS = 1 << 1, /* says how far the level has been played: keys, doors, checkpoints */
    FIELD_OBJECT = 1 << 2,   /* an int that is the id of a Tiled object, or 0 */
    FIELD_KIND = 1 << 3,     /* a text that names one of the tuning's kinds, or is empty */
    FIELD_ENTITY = 1 << 4,   /* with FIELD_OBJECT: that object must place an entity */
    FIELD_MOVES_LEFT = 1 << 5, /* a player's count of moves, such as air jumps, for the solver */
    FIELD_IDENTITY = 1 << 6,   /* numbers an entity or a type, so adding another shifts it */
    FIELD_UNSEEN = 1 << 7, /* only its own moves read it, so online it is not sent to onlookers */
    FIELD_OMIT_ZERO = 1 << 8, /* a number that hashes and dumps leave out while it is 0, so that
                                 adding it changes no old one */
};

typedef struct Field {
    const char *name; /* "" on a struct puts its members on this level */
    FieldType type;
    size_t offset, size;
    const struct Field *members;
    const char *const *choices; /* names for an int's values; ends with NULL */
    unsigned flags;             /* a struct's pass on to its members */
    double precision;           /* online, what it is rounded to for onlookers; 0 is 1/256 */

    /* A field with an initial value is a setting: people may type it. */
    const char *initial;
    double min, max;
    const char *unit, *meaning;

    /* For a text that is a list with commas: gives each name that it may hold, and then NULL. */
    const char *(*item_name)(int index);

    int count; /* of an array, whose `size` is that of one item; otherwise 0 */
} Field;

extern const Field VEC_FIELDS[];

// clang-format off
#define FIELD_MEMBER(label, Struct, member) \
    .name = (label), .offset = offsetof(Struct, member), .size = sizeof(((Struct *)0)->member)

#define FIELD_AS(label, Struct, member) \
    FIELD_MEMBER(label, Struct, member), \
    .type = _Generic(&((Struct *)0)->member, bool *: FIELD_BOOL, int *: FIELD_INT, \
                     unsigned *: FIELD_INT, uint64_t *: FIELD_BITS, double *: FIELD_REAL, \
                     char (*)[sizeof(((Struct *)0)->member)]: FIELD_TEXT, Vec2 *: FIELD_STRUCT), \
    .members = _Generic(((Struct *)0)->member, Vec2: VEC_FIELDS, default: NULL)

#define FIELD_GROUP_AS(label, Struct, member, table) \
    FIELD_MEMBER(label, Struct, member), .type = FIELD_STRUCT, .members = (table)

#define FIELD(Struct, member) FIELD_AS(#member, Struct, member)
#define FIELD_GROUP(Struct, member, table) FIELD_GROUP_AS(#member, Struct, member, table)
#define ARRAY_COUNT(Struct, member) \
    .count = (int)(sizeof(((Struct *)0)->member) / sizeof(((Struct *)0)->member[0]))
#define FIELD_ARRAY(Struct, member) FIELD_AS(#member, Struct, member[0]), ARRAY_COUNT(Struct, member)
#define FIELD_GROUP_ARRAY(Struct, member, table) \
    FIELD_GROUP_AS(#member, Struct, member[0], table), ARRAY_COUNT(Struct, member)
#define SETTING(first, least, most, in) .initial = (first), .min = (least), .max = (most), .unit = (in)
// clang-format on

/* One value somewhere inside a struct. */
typedef struct FieldLeaf {
    const Field *field;
    size_t offset; /* from the start of the outermost struct */
    unsigned flags;
    double precision; /* its own, or that of the nearest struct round it that has one */
    int index;        /* its position in the walk */
    char name[64];    /* such as "dash.entry_speed" */
} FieldLeaf;

/* for (FieldWalk walk = field_walk(table); field_next(&walk);) use(&walk.leaf); */
typedef struct FieldWalk {
    FieldLeaf leaf;
    int depth;
    const Field *path[8];
    int items[8]; /* at each depth, the index in an array */
} FieldWalk;

FieldWalk field_walk(const Field *table);
bool field_next(FieldWalk *walk);

bool field_find(const Field *table, const char *name, FieldLeaf *leaf);

double field_number(const FieldLeaf *leaf, const void *owner);
ShortText field_text(const FieldLeaf *leaf, const void *owner);

/* Reads a setting and checks its range. On failure the value stays as it was. */
bool field_read(const FieldLeaf *leaf, void *owner, const char *text, FileLocation location,
                Problems *problems);

/* Gives every setting its initial value. */
void fields_reset(const Field *table, void *owner);

/* Fields with any of the `without` flags are left out. */
uint64_t fields_hash(uint64_t hash, const Field *table, const void *owner, unsigned without);

/* Of the names and values of just those fields that differ from `before`; 0 if none does. So a new
 * field, or a new order, changes nothing until it matters. */
uint64_t fields_hash_changes(const Field *table, const void *owner, const void *before,
                             unsigned without);
