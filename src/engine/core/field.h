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

/* The kind of value that a field holds. FIELD works it out from the member's C type. FIELD_BITS is
 * a uint64_t, and FIELD_REAL a double. */
typedef enum { FIELD_BOOL, FIELD_INT, FIELD_BITS, FIELD_REAL, FIELD_TEXT, FIELD_STRUCT } FieldType;

enum {
    FIELD_COSMETIC = 1 << 0, /* only drawing reads it, so it is no part of the gameplay hash */
    FIELD_PROGRESS = 1 << 1, /* says how far the level has been played: keys, doors, checkpoints */
    FIELD_OBJECT = 1 << 2,   /* an int that is the id of a Tiled object, or 0 */
    FIELD_KIND = 1 << 3,     /* a text that names a kind of shot, or is empty */
    FIELD_ENTITY = 1 << 4,   /* with FIELD_OBJECT: that object must place an entity */
    FIELD_MOVES_LEFT = 1 << 5, /* a player's count of moves, such as air jumps, for the solver */
    /* Holds the index of an entity or a type, which adding another would change, so replay
     * checkpoints leave it out. A player's is set to 0 on entering another room. */
    FIELD_IDENTITY = 1 << 6,
    /* Only the entity's own code reads it, so online it is not sent to the other players. */
    FIELD_UNSEEN = 1 << 7,
    /* A field that hashes and dumps leave out while it is 0 or empty, so that adding the field does
     * not invalidate existing recordings. */
    FIELD_OMIT_ZERO = 1 << 8,
    /* Of the player, or of an entity that `lasts`: it is saved, and kept after leaving the room. */
    FIELD_LASTING = 1 << 9,
    /* The phase of a player's close attack. The solver heeds it only near what can be hit. */
    FIELD_ATTACK = 1 << 10,
    /* A step on the way to progress that walking away undoes, such as a dialogue's page. The solver
     * tells its values apart while the player is near. */
    FIELD_STEP = 1 << 11,
    /* With FIELD_LASTING, of the player: `world.carry_over` does not take it to the next level. */
    FIELD_PER_LEVEL = 1 << 12,
};

/* One row of a field table. Start it with FIELD or one of the macros below, and end the table with
 * {0}. */
typedef struct Field {
    const char *name; /* a struct that is named "" has its members listed with no prefix */
    FieldType type;
    size_t offset, size;         /* in bytes, within the struct that the table describes */
    const struct Field *members; /* the table of a FIELD_STRUCT */
    const char *const *choices;  /* names for an int's values; ends with NULL */
    unsigned flags;   /* FIELD_COSMETIC and so on; those of a struct apply to its members too */
    double precision; /* online, other players see the value rounded to this; 0 means 1/256 */

    /* The default value, as text. A field that has one is a setting: it can be given in a tuning
     * file or as a Tiled property. */
    const char *initial;
    double min, max;            /* the range of a numeric setting */
    const char *unit, *meaning; /* for messages and the tuner, such as "px" and "Top speed" */

    /* For a text setting that is a comma-separated list: returns the allowed name with this index,
     * or NULL after the last. Any other name in the list is an error. */
    const char *(*item_name)(int index);

    int count; /* the length of an array, whose `size` is that of one item; otherwise 0 */
} Field;

/* The table of a Vec2: x and y. */
extern const Field VEC_FIELDS[];

// clang-format off

/* The part of a row that the macros below share. */
#define FIELD_MEMBER(label, Struct, member) \
    .name = (label), .offset = offsetof(Struct, member), .size = sizeof(((Struct *)0)->member)

/* Like FIELD, but files and hashes know the member as `label`. */
#define FIELD_AS(label, Struct, member) \
    FIELD_MEMBER(label, Struct, member), \
    .type = _Generic(&((Struct *)0)->member, bool *: FIELD_BOOL, int *: FIELD_INT, \
                     unsigned *: FIELD_INT, uint64_t *: FIELD_BITS, double *: FIELD_REAL, \
                     char (*)[sizeof(((Struct *)0)->member)]: FIELD_TEXT, Vec2 *: FIELD_STRUCT), \
    .members = _Generic(((Struct *)0)->member, Vec2: VEC_FIELDS, default: NULL)

/* Like FIELD_GROUP, but files and hashes know the member as `label`. */
#define FIELD_GROUP_AS(label, Struct, member, table) \
    FIELD_MEMBER(label, Struct, member), .type = FIELD_STRUCT, .members = (table)

/* Starts the row of a plain member. */
#define FIELD(Struct, member) FIELD_AS(#member, Struct, member)

/* Starts the row of a member that is a struct with its own table. */
#define FIELD_GROUP(Struct, member, table) FIELD_GROUP_AS(#member, Struct, member, table)

/* The part of a row that gives an array's length. */
#define ARRAY_COUNT(Struct, member) \
    .count = (int)(sizeof(((Struct *)0)->member) / sizeof(((Struct *)0)->member[0]))

// NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot be in brackets

/* Starts the row of an array of plain members. A SETTING applies to each item. A single string is
 * no array in this sense: list `char name[16]` with FIELD, and `char names[4][16]` with this. */
#define FIELD_ARRAY(Struct, member) FIELD_AS(#member, Struct, member[0]), ARRAY_COUNT(Struct, member)

/* Starts the row of an array of structs that have their own table. */
#define FIELD_GROUP_ARRAY(Struct, member, table) \
    FIELD_GROUP_AS(#member, Struct, member[0], table), ARRAY_COUNT(Struct, member)

// NOLINTEND(bugprone-macro-parentheses)

/* Makes a number a setting, with its default as text, its range and its unit. */
#define SETTING(first, least, most, in) .initial = (first), .min = (least), .max = (most), .unit = (in)
// clang-format on

/* One plain value inside a struct, however deeply it is nested in other structs and arrays. */
typedef struct FieldLeaf {
    const Field *field;
    size_t offset;    /* from the start of the outermost struct */
    unsigned flags;   /* its own, and those of the structs around it */
    double precision; /* its own, or that of the nearest struct round it that has one */
    int index;        /* its position in the walk */
    char name[64];    /* the full name, such as "jump.height" or "keys[2]" */
} FieldLeaf;

/* An iterator over a table's leaves:
 *
 * for (FieldWalk walk = field_walk(table); field_next(&walk);) use(&walk.leaf); */
typedef struct FieldWalk {
    FieldLeaf leaf; /* the current one; the other members are private */
    int depth;
    const Field *path[8];
    int items[8]; /* at each depth, the index in an array */
} FieldWalk;

/* Starts a walk over a table, which may be NULL. */
FieldWalk field_walk(const Field *table);

/* Moves to the next leaf. Returns false when there is none left. */
bool field_next(FieldWalk *walk);

/* Finds a leaf by its full name, in any letter case. Returns false if there is none. */
bool field_find(const Field *table, const char *name, FieldLeaf *leaf);

/* The number of leaves in the table. */
int fields_count(const Field *table);

/* The leaf's value in `owner`, the struct that the table describes, as a number. A text gives 0. */
double field_number(const FieldLeaf *leaf, const void *owner);

/* The leaf's value in `owner`, written as a person would type it. */
ShortText field_text(const FieldLeaf *leaf, const void *owner);

/* Parses `text` into the leaf in `owner`, and checks its range. On failure it reports an error at
 * `location`, and the value stays as it was. */
bool field_read(const FieldLeaf *leaf, void *owner, const char *text, FileLocation location,
                Problems *problems);

/* The reverse of field_text, for any leaf. One that is no setting has no range but its type's. */
bool field_restore(const FieldLeaf *leaf, void *owner, const char *text, FileLocation location,
                   Problems *problems);

/* Gives every setting its initial value. */
void fields_reset(const Field *table, void *owner);

/* Mixes every value of `owner` into `hash`, except fields that have any of the `without` flags. */
uint64_t fields_hash(uint64_t hash, const Field *table, const void *owner, unsigned without);

/* Hashes the names and values of only those fields that differ between `owner` and `before`, and
 * returns 0 if none does. Adding or reordering fields therefore leaves this hash as it was. */
uint64_t fields_hash_changes(const Field *table, const void *owner, const void *before,
                             unsigned without);
