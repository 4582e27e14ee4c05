#include "content/light_settings.h"

enum { COLOUR, RADIUS, FLICKER, OFFSET_X, OFFSET_Y, PROPERTY_COUNT };

const char *const LIGHT_PROPERTIES[] = {"light",   "light_radius", "light_flicker",
                                        "light_x", "light_y",      NULL};

static const struct {
    double usual, least, most;
} NUMBERS[PROPERTY_COUNT] = {[RADIUS] = {48, 1, MOST_LIGHT_RADIUS},
                             [FLICKER] = {0, 0, 1},
                             [OFFSET_X] = {0, -MOST_LIGHT_RADIUS, MOST_LIGHT_RADIUS},
                             [OFFSET_Y] = {0, -MOST_LIGHT_RADIUS, MOST_LIGHT_RADIUS}};

/* In these functions `problems` may be NULL. A value that is not valid counts as missing. */

static Colour colour_in(const Property *property, Colour otherwise, Problems *problems) {
    /* Other text is the maker's own use of the name, or a colour that Tiled has left unset. */
    if (!property || *property->value != '#') return otherwise;
    Colour colour;
    if (colour_from_text(property->value, &colour)) return colour;
    if (problems)
        fail(problems, property->location, "%s must be #RRGGBB or #AARRGGBB, not '%s'",
             property->name, property->value);
    return otherwise;
}

static double number_in(const Property *const *found, int which, Problems *problems) {
    const Property *property = found[which];
    double number, least = NUMBERS[which].least, most = NUMBERS[which].most;
    if (property && text_to_number(property->value, &number) && number >= least && number <= most)
        return number;
    if (property && problems)
        fail(problems, property->location, "%s must be a number from %g to %g, not '%s'",
             property->name, least, most, property->value);
    return NUMBERS[which].usual;
}

/* Reads an object's light, or if that is NULL, the one in `properties`. */
static Light read_light(const Object *object, const Properties *properties, Problems *problems) {
    const Property *found[PROPERTY_COUNT];
    for (int i = 0; i < PROPERTY_COUNT; i++)
        found[i] = object ? object_property(object, LIGHT_PROPERTIES[i])
                          : property_find(properties, LIGHT_PROPERTIES[i]);
    Light light = {colour_in(found[COLOUR], (Colour){0}, problems)};
    if (!light.colour.alpha) return light;
    light.radius = number_in(found, RADIUS, problems);
    light.flicker = number_in(found, FLICKER, problems);
    light.offset.x = number_in(found, OFFSET_X, problems);
    light.offset.y = number_in(found, OFFSET_Y, problems);
    return light;
}

Light tile_light(const Tile *tile) { return read_light(NULL, &tile->properties, NULL); }

Light object_light(const Object *object) { return read_light(object, NULL, NULL); }

static Colour read_ambient(const Level *level, Problems *problems) {
    return colour_in(property_find(&level->properties, "ambient"), COLOUR_WHITE, problems);
}

Colour level_ambient(const Level *level) { return read_ambient(level, NULL); }

void light_settings_check(const Level *level, Problems *problems) {
    read_ambient(level, problems);
    for (int i = 0; i < level->tilesets.count; i++) {
        const Tileset *tileset = level->tilesets.items[i];
        for (int k = 0; k < tileset->tiles.count; k++)
            read_light(NULL, &tileset->tiles.items[k].properties, problems);
    }
    for (int i = 0; i < level->objects.count; i++)
        read_light(level->objects.items[i], NULL, problems);
}
