#include "dungeon/rooms/variants.h"

#include "core/maths.h"
#include "core/text.h"

/* The number that the layer has for a property, or else the group that it is in; or 0. */
static int number_of(const Layer *layer, const char *name) {
    for (; layer; layer = layer->group) {
        const Property *property = property_find(&layer->properties, name);
        double number;
        if (property && text_to_number(property->value, &number) && number >= 1)
            return (int)lesser(number, INT32_MAX);
    }
    return 0;
}

int layer_danger(const Layer *layer) { return number_of(layer, DANGER_PROPERTY); }

bool variant_has_layer(RoomVariant variant, const Layer *layer) {
    int number = number_of(layer, VARIANT_PROPERTY);
    return (number == 0 || number == variant.number) && layer_danger(layer) <= variant.danger;
}

static int read_number(const Layer *layer, const char *name, int most, Problems *problems) {
    const Property *property = property_find(&layer->properties, name);
    int number = 0;
    if (property)
        text_read_count(property->value, &number, 0, most, name, property->location, problems);
    return number;
}

RoomVariant variants_read(const Level *map, Problems *problems) {
    RoomVariant highest = {1};
    for (int i = 0; i < map->layers.count; i++) {
        const Layer *layer = map->layers.items[i];
        highest.number = greater_int(highest.number,
                                     read_number(layer, VARIANT_PROPERTY, MAX_VARIANTS, problems));
        highest.danger =
            greater_int(highest.danger, read_number(layer, DANGER_PROPERTY, MAX_DANGER, problems));
    }
    return highest;
}
