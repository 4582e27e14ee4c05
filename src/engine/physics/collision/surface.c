#include "physics/collision/surface.h"

#include <stddef.h>

#include "core/text.h"

const char *const SURFACE_CLASSES[] = {
    [SOLID_BLOCK] = "solid", [SOLID_ONE_WAY] = "one_way", [SOLID_HAZARD] = "hazard", NULL};

const char *const SURFACE_PROPERTIES[] = {"solid", "collides", "one_way", "hazard", NULL};

static bool is_true(const Properties *properties, const char *name) {
    const Property *property = property_find(properties, name);
    return property && (text_is(property->value, "true") || text_is(property->value, "1"));
}

int surface_of(const char *class, const Properties *properties, int inherited) {
    int named = text_index(class, SURFACE_CLASSES);
    /* Spikes that are also marked solid must still hurt, and a plank still let one through. */
    for (int kind = SOLID_HAZARD; kind > SOLID_BLOCK; kind--)
        if (named == kind || is_true(properties, SURFACE_CLASSES[kind])) return kind;
    if (named == SOLID_BLOCK) return SOLID_BLOCK;
    /* A tileset often has `collides` on every tile. It does not undo a one-way or hazard layer. */
    bool collides = is_true(properties, "solid") || is_true(properties, "collides");
    return collides && inherited == NOT_SOLID ? SOLID_BLOCK : inherited;
}

int surface_of_layer(const Layer *layer, const char *solid_layers) {
    if (!layer) return NOT_SOLID;
    int kind = surface_of_layer(layer->group, solid_layers);
    if (text_lists(solid_layers, layer->name) || text_lists(solid_layers, layer->class))
        kind = SOLID_BLOCK;
    if (text_index(layer->name, SURFACE_CLASSES) > SOLID_BLOCK)
        kind = surface_of(layer->name, NULL, kind);
    return surface_of(layer->class, &layer->properties, kind);
}

int surface_of_tile(TileUse use, int inherited) {
    const Tile *tile = tile_details(use);
    return tile ? surface_of(tile->class, &tile->properties, inherited) : inherited;
}
