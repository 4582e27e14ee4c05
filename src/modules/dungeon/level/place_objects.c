#include "dungeon/level/place_objects.h"

#include "content/placing.h"
#include "dungeon/level/stand_ins.h"
#include "dungeon/rooms/kit.h"

/* ---- Which objects ---- */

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

/* Returns the id of the one entity that an object waits for, as a door waits for its key. It is 0
 * if there is none, or if its class can wait for several, as a logic gate can. */
static int awaited_by(const ObjectPlacer *placer, const Object *object) {
    int id = 0, count = 0;
    for (FieldWalk walk = walk_fields(placer, object); field_next(&walk);)
        if (walk.leaf.flags & FIELD_ENTITY && count++ == 0)
            id = id_in(object_property(object, walk.leaf.name));
    return count == 1 ? id : 0;
}

static bool is_gone(const ObjectPlacer *placer, int id) {
    const WingRoom *room = &placer->wing->rooms.items[placer->index];
    for (int i = 0; i < room->gone.count; i++)
        if (room->gone.items[i] == id) return true;
    return false;
}

/* Whether an object is a key that no door names. The save does not record which door such a key
 * opened. That door is shut again on the next visit, so the key must come back too. */
static bool is_key_to_any_door(const ObjectPlacer *placer, const Level *map, const Object *object) {
    bool is_key = false;
    for (FieldWalk walk = walk_fields(placer, object); field_next(&walk);)
        is_key |= walk.leaf.flags & FIELD_PROGRESS &&
                  game_type_of(placer->game, object->class)->is_collectable;
    for (int i = 0; i < map->objects.count && is_key; i++)
        if (awaited_by(placer, map->objects.items[i]) == object->id) return false;
    return is_key;
}

/* Whether an object of one of the variant's layers belongs in the wing. Any room may have a player
 * and an exit, so that it can be played alone, but a wing keeps only the start room's player and
 * the boss room's exit. */
static bool is_wanted(const ObjectPlacer *placer, const Level *map, const Object *object) {
    static const char *const MARKERS[] = {DOORWAY_CLASS, ZONE_CLASS, WAYPOINT_CLASS, NULL};
    const EntityType *type = game_type_of(placer->game, object->class);
    if (!type) return text_index(object->class, MARKERS) < 0;
    if (type == placer->game->types[0]) return placer->keeps_start;
    if (type->is_exit) return placer->keeps_exit;
    if (is_gone(placer, object->id)) return is_key_to_any_door(placer, map, object);
    return !is_gone(placer, awaited_by(placer, object));
}

typedef enum { LEFT_OUT, PLACED_AS_GONE, PLACED } Placing;

/* An entity that is left out, but that another one names, is placed as gone. So a gate that waits
 * for several enemies counts those that are dead already, or that this variant lacks. */
static void keep_named(const ObjectPlacer *placer, const Level *map, const Object *object,
                       Placing *placings) {
    for (FieldWalk walk = walk_fields(placer, object); field_next(&walk);) {
        const Object *named =
            walk.leaf.flags & FIELD_OBJECT
                ? level_object(map, id_in(object_property(object, walk.leaf.name)))
                : NULL;
        if (!named || placings[named->order] != LEFT_OUT ||
            !game_type_of(placer->game, named->class))
            continue;
        placings[named->order] = PLACED_AS_GONE;
        keep_named(placer, map, named, placings);
    }
}

/* Returns what becomes of each of the map's objects, by its `order`. */
static Placing *choose_objects(const ObjectPlacer *placer, const Level *map, Arena *arena) {
    Placing *placings = ARENA_NEW(arena, Placing, map->objects.count);
    for (int i = 0; i < map->layers.count; i++) {
        const Layer *layer = map->layers.items[i];
        if (!layer->objects.count || !variant_has_layer(placer->variant, layer)) continue;
        for (int k = 0; k < layer->objects.count; k++)
            if (is_wanted(placer, map, &layer->objects.items[k]))
                placings[layer->objects.items[k].order] = PLACED;
    }
    for (int i = 0; i < map->objects.count; i++)
        if (placings[map->objects.items[i]->order] == PLACED)
            keep_named(placer, map, map->objects.items[i], placings);
    return placings;
}

/* ---- Copying ---- */

/* Flips an object about the middle of a room that is `width` px wide. */
static void mirror(Object *object, double width, Level *level) {
    Box before = object_bounds(level, object);
    object->degrees = 0 - object->degrees;
    if (object->shape == SHAPE_TILE) object->tile.flips ^= FLIP_HORIZONTAL;
    const Vec2 *points = object->points.items;
    int count = object->points.count;
    memset(&object->points, 0, sizeof object->points);
    for (int i = 0; i < count; i++)
        *LIST_PUSH(&level->arena, &object->points) = vec(0 - points[i].x, points[i].y);
    Vec2 corner = vec(width - before.max.x, before.min.y);
    object->position = vec_add(object->position, vec_sub(corner, object_bounds(level, object).min));
}

static bool names_an_object(const ObjectPlacer *placer, const Object *object,
                            const Property *property) {
    const EntityType *type = game_type_of(placer->game, object->class);
    FieldLeaf leaf;
    return text_is(property->type, "object") ||
           (type && field_find(type->fields, property->name, &leaf) && leaf.flags & FIELD_OBJECT);
}

static void renumber_links(const ObjectPlacer *placer, Object *copy, Arena *arena) {
    for (int i = 0; i < copy->properties.count; i++) {
        Property *property = &copy->properties.items[i];
        if (!id_in(property) || !names_an_object(placer, copy, property)) continue;
        int id = wing_object_id(placer->index, id_in(property));
        property->value = arena_text(arena, text_format("%d", id).text);
    }
}

/* Copies an object, which is to have the id `id` in its room, and gives it its stand-in. */
static Object *copy_object(MapMerge *merge, const ObjectPlacer *placer, const Level *map, int layer,
                           const Object *object, int id) {
    Object *copy = map_merge_copy_object(merge, map, layer, object);
    copy->id = wing_object_id(placer->index, id);
    const Object *stand_in =
        placer->variant.number && vec_is_zero(box_size(object_bounds(map, object)))
            ? stand_in_pick(placer->kit, object->class, placer->variant.danger,
                            random_stream(placer->wing->seed, (uint32_t)copy->id))
            : NULL;
    if (stand_in) stand_in_apply(copy, stand_in, placer->game, &merge->level->arena);
    return copy;
}

static Vec2 corner_of(const Level *map, CellRange tiles) {
    return vec(tiles.left * map->tile_width, tiles.top * map->tile_height);
}

static void add_to_room(MapMerge *merge, const ObjectPlacer *placer, const Level *map, int layer,
                        const Object *object, Placing placing) {
    if (placing == LEFT_OUT) return;
    Level *level = merge->level;
    Object *copy = copy_object(merge, placer, map, layer, object, object->id);
    if (placer->variant.is_mirrored) mirror(copy, level_bounds(map).max.x, level);
    BlockRect rect = wing_room_rect(&placer->wing->rooms.items[placer->index]);
    copy->position = vec_add(copy->position, corner_of(map, rect_tiles(rect)));
    renumber_links(placer, copy, &level->arena);
    if (placing == PLACED_AS_GONE)
        level_add_property(level, &copy->properties, GONE_PROPERTY, "true");
}

void place_room_objects(MapMerge *merge, const ObjectPlacer *placer, const Level *map) {
    Arena arena = {0};
    const Placing *placings = choose_objects(placer, map, &arena);
    for (int i = 0; i < map->layers.count; i++) {
        const Layer *layer = map->layers.items[i];
        for (int k = 0; k < layer->objects.count; k++) {
            const Object *object = &layer->objects.items[k];
            if (object->shape != SHAPE_TILE)
                add_to_room(merge, placer, map, i, object, placings[object->order]);
        }
        for (int k = 0; k < layer->drawn.count; k++)
            add_to_room(merge, placer, map, i, layer->drawn.items[k],
                        placings[layer->drawn.items[k]->order]);
    }
    arena_free(&arena);
}

void place_piece_objects(MapMerge *merge, const ObjectPlacer *placer, CellRange piece, Blocks block,
                         int nth) {
    const Level *kit = placer->kit;
    Vec2 from = corner_of(kit, piece), to = corner_of(kit, rect_tiles((BlockRect){block, {1, 1}}));
    Box area = {from, corner_of(kit, (CellRange){piece.right, piece.bottom})};
    int count = 0;
    for (int i = 0; i < kit->layers.count; i++) {
        const Layer *layer = kit->layers.items[i];
        if (!layer->objects.count || layer_has_stand_ins(layer)) continue;
        for (int k = 0; k < layer->objects.count && count < MAX_PIECE_OBJECTS; k++) {
            const Object *object = &layer->objects.items[k];
            if (text_is(object->class, PIECE_CLASS) ||
                !box_holds(area, box_centre(object_bounds(kit, object))))
                continue;
            int id = hallway_object_id(nth, count++);
            if (!variant_has_layer(placer->variant, layer) || is_gone(placer, id)) continue;
            Object *copy = copy_object(merge, placer, kit, i, object, id);
            copy->position = vec_add(copy->position, vec_sub(to, from));
        }
    }
}
