/* What keys and doors ask of each other. */
#pragma once

#include "game/entities.h"

typedef struct Door {
    int opener;
    bool open;
    int opened_tick;
} Door;

/* Whether this player is carrying the key. */
bool key_is_held_by(const Entity *key, const Entity *player);

/* Whether a door has this key as its `opener`. */
bool key_is_named(const World *world, const Entity *key);
