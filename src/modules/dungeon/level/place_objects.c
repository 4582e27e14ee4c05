#include "dungeon/level/place_objects.h"

static FieldWalk walk_fields(const ObjectPlacer *placer, const Object *object) {
    const EntityType *type = game_type_of(placer->game, object->class);
    return field_walk(type ? type->fields : NULL);
}

/* Returns the object id that a property holds, or 0 if it holds none. */
static int id_in(const Property *property) {
    double id;
    return property && text_to_number(property->value, &id) && id >= 1 && id <= MAX_ROOM_OBJECT_ID
               ? (int)id
               : 0;
}

/* Returns the id of the entity that an object waits for, as a door waits for its key; or 0. */
static int awaited_by(const ObjectPlacer *placer, const Object *object) {
    for (FieldWalk walk = walk_fields(placer, object); field_next(&walk);)
        if (walk.leaf.flags & FIELD_ENTITY) return id_in(object_property(object, walk.leaf.name));
    return 0;
}

static bool is_gone(const ObjectPlacer *placer, int id) {
    for (int i = 0; i < placer->placed->gone.count; i++)
        if (placer->placed->gone.items[i] == id) return true;
    return false;
}

/* Whether an object is a key that no door names. The save does not record which door such a key
 * opened. That door is shut again on the next visit, so the key must come back too. */
static bool is_key_to_any_door(const ObjectPlacer *placer, const Object *object) {
    const Level *map = placer->room->map;
    for (int i = 0; i < map->objects.count; i++)
        if (awaited_by(placer, map->objects.items[i]) == object->id) return false;
    for (FieldWalk walk = walk_fields(placer, object); field_next(&walk);)
        if (walk.leaf.flags & FIELD_PROGRESS)
            return game_type_of(placer->game, object->class)->is_collectable;
    return false;
}

/* Whether an object belongs in the wing. Any room may have a player and an exit, so that it can be
 * played alone, but a wing keeps only the start room's player and the boss room's exit. */
static bool is_wanted(const ObjectPlacer *placer, const Object *object) {
    static const char *const MARKERS[] = {DOORWAY_CLASS, ZONE_CLASS, WAYPOINT_CLASS, NULL};
    const EntityType *type = game_type_of(placer->game, object->class);
    if (!type) return text_index(object->class, MARKERS) < 0;
    if (type == placer->game->types[0]) return placer->keeps_start;
    if (type->is_exit) return placer->room->role == ROLE_BOSS;
    if (is_gone(placer, object->id)) return is_key_to_any_door(placer, object);
    return !is_gone(placer, awaited_by(placer, object));
}

static bool names_an_object(const ObjectPlacer *placer, const Object *object,
                            const Property *property) {
    const EntityType *type = game_type_of(placer->game, object->class);
    FieldLeaf leaf;
    return text_is(property->type, "object") ||
           (type && field_find(type->fields, property->name, &leaf) && leaf.flags & FIELD_OBJECT);
}

static void add(MapMerge *merge, const ObjectPlacer *placer, int layer, const Object *object) {
    if (!is_wanted(placer, object)) return;
    const Level *map = placer->room->map;
    CellRange tiles = rect_tiles(wing_room_rect(placer->placed));
    Object *copy = map_merge_copy_object(merge, map, layer, object);
    copy->id = wing_object_id(placer->index, object->id);
    copy->position =
        vec_add(copy->position, vec(tiles.left * map->tile_width, tiles.top * map->tile_height));
    for (int i = 0; i < copy->properties.count; i++) {
        Property *property = &copy->properties.items[i];
        if (!id_in(property) || !names_an_object(placer, copy, property)) continue;
        int id = wing_object_id(placer->index, id_in(property));
        property->value = arena_text(&merge->level->arena, text_format("%d", id).text);
    }
}

void place_room_objects(MapMerge *merge, ObjectPlacer placer) {
    const Level *map = placer.room->map;
    for (int i = 0; i < map->layers.count; i++) {
        const Layer *layer = map->layers.items[i];
        for (int k = 0; k < layer->objects.count; k++)
            if (layer->objects.items[k].shape != SHAPE_TILE)
                add(merge, &placer, i, &layer->objects.items[k]);
        for (int k = 0; k < layer->drawn.count; k++) add(merge, &placer, i, layer->drawn.items[k]);
    }
}
