/* A variant of a level is all that has changed in it and may decide whether it can be finished:
 * keys taken, doors opened, crates moved. Enemies and coins are no part of it.
 *
 * Most changes matter only where they are. A crate that was left behind has no bearing on the rest
 * of the way. So each change belongs to a region of the map, and two variants are compared only in
 * the regions that a route passes through. */
#pragma once

#include "solver/state/stages.h"

/* Regions are numbered modulo this. Two that share a number are only compared more strictly. */
enum { REGION_COUNT = 4096 };

typedef struct RegionSet {
    uint64_t words[REGION_COUNT / 64];
} RegionSet;

typedef enum { CHANGE_PROGRESS, CHANGE_BODY_AT_REST, CHANGE_OTHER } ChangeKind;

typedef struct Change {
    ChangeKind kind;
    int region;
    uint64_t subject; /* which entity, in which room */
    uint64_t value;   /* a hash of the subject and its state */
    Vec2 position;    /* of a body at rest */
} Change;

typedef struct Variant {
    uint64_t carried;  /* a hash of what goes everywhere with the player: abilities, and keys */
    uint64_t progress; /* of that, and of all changes but those of loose bodies */
    uint64_t all;
    LIST(Change) changes;
} Variant;

/* What is worked out once for each world, to read its variants quickly. */
typedef struct VariantReader {
    uint64_t room; /* a key of the room, which is the same in every world made of it */
    Box bounds;
    double unit; /* in pixels: the rounding of bodies' positions */
    ProgressStages stages;
    bool *is_watched;
    Variant elsewhere; /* the changes in other rooms */
    Variant variant;   /* the last that was read */
} VariantReader;

uint64_t room_key_of(const Level *level);

VariantReader variant_reader_new(const World *world, double unit);

static inline void variant_reader_free(VariantReader *reader) { stages_free(&reader->stages); }

/* The result lasts until the next call. */
const Variant *variant_read(VariantReader *reader, const World *world);

/* The health of all the entities that doors wait for. */
int variant_guard_health(const VariantReader *reader, const World *world);

/* A hash that is the same for variants that agree in these regions. */
uint64_t variant_hash_in(const Variant *variant, const RegionSet *regions);

/* Adds a room, and the regions of it in and near `area`. `bounds` is the room's. */
void regions_add(RegionSet *regions, uint64_t room, Box bounds, Box area);

/* The first change of this subject, or NULL. */
const Change *variant_change_of(const Variant *variant, uint64_t subject);
