#include "dungeon/furnish.h"

static FieldWalk walk_fields(const Furnishing *furnishing, const Object *object) {
    const EntityType *type = game_type_of(furnishing->game, object->class);
    return field_walk(type ? type->fields : NULL);
}

/* 0 if it names none. */
static int id_in(const Property *property) {
    double id;
    return property && text_to_number(property->value, &id) && id >= 1 && id <= MAX_ROOM_OBJECT_ID
               ? (int)id
               : 0;
}

/* The id of the entity that it waits for, as a door does for its key; or 0. */
static int awaited_by(const Furnishing *furnishing, const Object *object) {
    for (FieldWalk walk = walk_fields(furnishing, object); field_next(&walk);)
        if (walk.leaf.flags & FIELD_ENTITY) return id_in(object_property(object, walk.leaf.name));
    return 0;
}

static bool is_gone(const Furnishing *furnishing, int id) {
    for (int i = 0; i < furnishing->placed->gone.count; i++)
        if (furnishing->placed->gone.items[i] == id) return true;
    return false;
}

/* Nobody knows which door such a key was used on. That door is shut again, so the key comes back.
 */
static bool is_key_to_any_door(const Furnishing *furnishing, const Object *object) {
    const Level *map = furnishing->room->map;
    for (int i = 0; i < map->objects.count; i++)
        if (awaited_by(furnishing, map->objects.items[i]) == object->id) return false;
    for (FieldWalk walk = walk_fields(furnishing, object); field_next(&walk);)
        if (walk.leaf.flags & FIELD_PROGRESS)
            return game_type_of(furnishing->game, object->class)->is_collectable;
    return false;
}

/* A maker may keep a start and an exit in any room, to play it alone. */
static bool is_wanted(const Furnishing *furnishing, const Object *object) {
    static const char *const MARKERS[] = {DOORWAY_CLASS, ZONE_CLASS, WAYPOINT_CLASS, NULL};
    const EntityType *type = game_type_of(furnishing->game, object->class);
    if (!type) return text_index(object->class, MARKERS) < 0;
    if (type == furnishing->game->types[0]) return furnishing->keeps_start;
    if (type->is_exit) return furnishing->room->role == ROLE_BOSS;
    if (is_gone(furnishing, object->id)) return is_key_to_any_door(furnishing, object);
    return !is_gone(furnishing, awaited_by(furnishing, object));
}

static bool names_an_object(const Furnishing *furnishing, const Object *object,
                            const Property *property) {
    const EntityType *type = game_type_of(furnishing->game, object->class);
    FieldLeaf leaf;
    return text_is(property->type, "object") ||
           (type && field_find(type->fields, property->name, &leaf) && leaf.flags & FIELD_OBJECT);
}

static void add(Collage *collage, const Furnishing *furnishing, int layer, const Object *object) {
    if (!is_wanted(furnishing, object)) return;
    const Level *map = furnishing->room->map;
    CellRange tiles = plot_tiles(wing_room_plot(furnishing->placed));
    Object *copy = collage_copy_object(collage, map, layer, object);
    copy->id = wing_object_id(furnishing->index, object->id);
    copy->position =
        vec_add(copy->position, vec(tiles.left * map->tile_width, tiles.top * map->tile_height));
    for (int i = 0; i < copy->properties.count; i++) {
        Property *property = &copy->properties.items[i];
        if (!id_in(property) || !names_an_object(furnishing, copy, property)) continue;
        int id = wing_object_id(furnishing->index, id_in(property));
        property->value = arena_text(&collage->level->arena, text_format("%d", id).text);
    }
}

void furnish(Collage *collage, Furnishing furnishing) {
    const Level *map = furnishing.room->map;
    for (int i = 0; i < map->layers.count; i++) {
        const Layer *layer = map->layers.items[i];
        for (int k = 0; k < layer->objects.count; k++)
            if (layer->objects.items[k].shape != SHAPE_TILE)
                add(collage, &furnishing, i, &layer->objects.items[k]);
        for (int k = 0; k < layer->drawn.count; k++)
            add(collage, &furnishing, i, layer->drawn.items[k]);
    }
}
