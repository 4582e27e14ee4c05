/* All that outlasts a room, as names and values in text. A save, a replay and the next room all
 * start from one of these. Since nothing in it is an index or an offset, it still fits a game that
 * has gained or lost a field, a room or an object.
 *
 *   lasting.keys = 1                      a field of the game's own struct
 *   player.coins = 12                     a FIELD_LASTING field of a player; also player2...
 *   levels/cave.tmx:coin@7.alive = false  what happened to an entity that lasts
 *   levels/cave.tmx:map = 0 0 480 272     a room that has been visited, and its box on the map
 *   start.at = well                       where the players appear; or start.x and start.y
 *   start.damage = 1 0 2                  the health that each player lacks as they appear */
#pragma once

#include "core/arena.h"
#include "core/hash_map.h"

#define START_AT "start.at"
#define START_X "start.x"
#define START_Y "start.y"
#define START_DAMAGE "start.damage"

typedef struct LastingEntry {
    const char *name;
    const char *value; /* NULL once it has been removed */
    bool is_progress;  /* it was made from a FIELD_PROGRESS field, or an entity that has one */
} LastingEntry;

/* A zeroed LastingState is a new game. */
typedef struct LastingState {
    const char *address; /* of the level that it belongs to, or NULL */
    Arena arena;
    LIST(LastingEntry) entries;
    HashMap index_of; /* from a name's hash to its index in `entries`, plus 1 */
} LastingState;

/* The index of the entry with this name, or -1. Its value may have been removed. */
int lasting_find(const LastingState *state, const char *name);

/* The value of this name, or NULL. */
const char *lasting_get(const LastingState *state, const char *name);

/* Stores a copy of an entry. A `value` of NULL removes it. */
void lasting_put(LastingState *state, LastingEntry entry);

static inline void lasting_set(LastingState *state, const char *name, const char *value) {
    lasting_put(state, (LastingEntry){name, value});
}

/* Copies the entries whose names begin with `prefix`. `state` may be NULL. */
LastingState lasting_copy_part(const LastingState *state, const char *prefix);

static inline LastingState lasting_copy(const LastingState *state) {
    return lasting_copy_part(state, "");
}

/* Frees a state, and leaves it empty. */
void lasting_free(LastingState *state);

/* Frees a state, and moves another into its place. */
static inline void lasting_replace(LastingState *state, LastingState other) {
    lasting_free(state);
    *state = other;
}

/* About how much memory a state takes. */
size_t lasting_bytes(const LastingState *state);

/* A hash of the entries in any order, or of only those that are progress; 0 for none. */
uint64_t lasting_hash(const LastingState *state, bool only_progress);
