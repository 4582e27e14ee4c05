#include "dungeon/level/stand_ins.h"

#include "dungeon/rooms/kit.h"
#include "dungeon/rooms/variants.h"

static const char *replaced_class(const Layer *layer) {
    const Property *property = property_find(&layer->properties, REPLACES_PROPERTY);
    return property ? property->value : "";
}

bool layer_has_stand_ins(const Layer *layer) { return *replaced_class(layer); }

const Object *stand_in_pick(const Level *kit, const char *class, int danger, Random random) {
    const Object *chosen = NULL;
    int highest = 0, candidates = 0;
    for (int i = 0; i < kit->layers.count && *class; i++) {
        const Layer *layer = kit->layers.items[i];
        if (!text_is(replaced_class(layer), class) || !layer->objects.count) continue;
        int own = layer_danger(layer);
        if (own > danger || own < highest) continue;
        if (own > highest) candidates = 0;
        highest = own;
        for (int k = 0; k < layer->objects.count; k++)
            if (random_below(&random, ++candidates) == 0) chosen = &layer->objects.items[k];
    }
    return chosen;
}

static void add_properties(Object *object, const Properties *added, Arena *arena) {
    for (int i = 0; added && i < added->count; i++)
        *LIST_PUSH(arena, &object->properties) = added->items[i];
}

void stand_in_apply(Object *object, const Object *stand_in, const Game *game, Arena *arena) {
    const EntityType *type = game_type_of(game, stand_in->class);
    Properties own = object->properties;
    object->class = stand_in->class;
    object->defaults = stand_in->defaults;
    object->properties = (Properties){0};
    for (int i = 0; i < own.count && type; i++) {
        const char *name = own.items[i].name;
        if (field_find(type->fields, name, &(FieldLeaf){0}) &&
            !object_saved_property(stand_in, name))
            *LIST_PUSH(arena, &object->properties) = own.items[i];
    }
    add_properties(object, stand_in->inherited, arena);
    add_properties(object, &stand_in->properties, arena);
}
