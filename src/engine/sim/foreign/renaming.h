/* Private to sim/foreign/: a level whose names are being turned into the game's. */
#pragma once

#include "sim/foreign/foreign_levels.h"

typedef struct Renaming {
    const Game *game;
    const Tuning *tuning;
    Level *level;
    OpenWorld *world; /* that it is a room of, or NULL */
    bool heeds_names; /* of objects, as well as their classes */
} Renaming;

/* The level owns its objects, and shows them as const only to those who play it. */
static inline Object *renaming_object(const Renaming *renaming, int index) {
    return (Object *)renaming->level->objects.items[index];
}

static inline void renaming_each_tile(const Renaming *renaming,
                                      void (*visit)(const Renaming *, Tile *)) {
    for (int i = 0; i < renaming->level->tilesets.count; i++) {
        const Tileset *tileset = renaming->level->tilesets.items[i];
        for (int k = 0; k < tileset->tiles.count; k++) visit(renaming, &tileset->tiles.items[k]);
    }
}

/* The property by which an object would lead to another, if it were a passage; or NULL. */
static inline const Property *object_reference(const Object *object) {
    const Property *to = object_property(object, PASSAGE_TO);
    if (to && *to->value) return text_is(to->type, REFERENCE_TYPE) ? to : NULL;
    for (int i = 0; i < object->properties.count; i++)
        if (text_is(object->properties.items[i].type, REFERENCE_TYPE))
            return &object->properties.items[i];
    return NULL;
}

/* Applies the aliases that need no setting. Returns whether the map was made for another game. */
bool renaming_apply_usual_names(Renaming *renaming);
