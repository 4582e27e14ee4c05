/* The parts of a room or a kit that only some wings have. A layer, or a group of layers, that has
 * the property `variant` is there only in that variant of the room. One that has `danger` is there
 * only where the danger is at least that. */
#pragma once

#include "content/level.h"

#define VARIANT_PROPERTY "variant"
#define DANGER_PROPERTY "danger"

enum { MAX_VARIANTS = 16, MAX_DANGER = 9 };

/* How one room of a wing is built from its map. Zeroed, it has none of those layers. */
typedef struct RoomVariant {
    int number; /* from 1 */
    int danger; /* from 1 to MAX_DANGER */
    bool is_mirrored;
} RoomVariant;

static inline bool variant_is_same(RoomVariant a, RoomVariant b) {
    return a.number == b.number && a.danger == b.danger && a.is_mirrored == b.is_mirrored;
}

/* Whether a room that is built in this way has the layer. */
bool variant_has_layer(RoomVariant variant, const Layer *layer);

/* The least danger at which a layer is there; 0 for any. */
int layer_danger(const Layer *layer);

/* The highest `variant` and `danger` that a map's layers have; the number is at least 1. Reports a
 * value that is out of range. */
RoomVariant variants_read(const Level *map, Problems *problems);
