#include "content/worlds/map_loader.h"

#include "content/level_scale.h"
#include "content/tiled/tiled.h"

/* `world` is NULL for a map by itself. */
static void adopt(const MapLoader *loader, OpenWorld *world, Level *level) {
    if (world) level->world = arena_text(&level->arena, world->path);
    if (loader->apply_aliases) loader->apply_aliases(loader->game, loader->tuning, level, world);
}

/* ---- Neighbours ---- */

static bool add_neighbour(const MapLoader *loader, OpenWorld *world, Level *level,
                          const WorldMap *map, Problems *problems) {
    Level *other = open_world_load(world, map, problems);
    if (!other) return false;
    Vec2 offset = vec_sub(map->origin, level->origin);
    Neighbour neighbour = {other, offset, box_shift(level_bounds(other), offset)};
    neighbour.area = neighbour.bounds;
    if (!box_meets(neighbour.bounds, level_bounds(level))) {
        level_free(other);
        return true;
    }
    adopt(loader, world, other);
    *LIST_PUSH(&level->arena, &level->parts) = other;
    *LIST_PUSH(&level->arena, &level->neighbours) = neighbour;
    *LIST_PUSH(&level->arena, &level->other_files) = other->path;
    for (int i = 0; other->is_from_ldtk && i < other->other_files.count; i++)
        *LIST_PUSH(&level->arena, &level->other_files) = other->other_files.items[i];
    return level->neighbours.count <= MAX_NEIGHBOURS ||
           fail(problems, location_in(world->path, 0),
                "%s is over the limit of %d maps that touch it", path_name(level->path),
                MAX_NEIGHBOURS);
}

static bool is_at_the_side(Box map, Box other) {
    return (other.min.x == map.max.x || other.max.x == map.min.x) && other.min.y < map.max.y &&
           other.max.y > map.min.y;
}

/* A player may jump higher than a map's top, and go on from there into the map beside it. */
static void add_sky(const Level *level, Neighbour *neighbour) {
    Box box = neighbour->bounds;
    if (!is_at_the_side(level_bounds(level), box)) return;
    neighbour->area.min.y -= MAX_COORDINATE;
    for (int i = 0; i < level->neighbours.count; i++) {
        Box other = level->neighbours.items[i].bounds;
        if (other.min.x < box.max.x && other.max.x > box.min.x && other.max.y <= box.min.y)
            neighbour->area.min.y = greater(neighbour->area.min.y, other.max.y);
    }
}

static bool join(const MapLoader *loader, OpenWorld *world, Level *level, Problems *problems) {
    const WorldMaps *maps = &world->maps;
    const WorldMap *own = open_world_find(world, level);
    Path address =
        address_in(world->path, own ? own->name : address_name_in(world->path, level).text);
    level->address = arena_text(&level->arena, address.text);
    *LIST_PUSH(&level->arena, &level->other_files) = level->world;
    if (!own) return true;
    level->is_listed = true;
    level->origin = own->origin;
    Box box = box_shift(level_bounds(level), own->origin);
    int blocker = 0;
    for (const WorldMap *map = maps->items; map < maps->items + maps->count; map++)
        if (map != own && map->world == own->world && map->depth == own->depth &&
            world_map_may_touch(maps, map, box, &blocker) &&
            !add_neighbour(loader, world, level, map, problems))
            return false;
    for (int i = 0; i < level->neighbours.count; i++) add_sky(level, &level->neighbours.items[i]);
    return true;
}

/* ---- The start ---- */

static void add_start_if_none(const MapLoader *loader, Level *level) {
    if (!loader->has_start || level_has_class(level, loader->start_class)) return;
    Object *start =
        level_add_object(level, level_add_layer(level, LAYER_OBJECTS, ""), 0, loader->start_class);
    start->shape = SHAPE_POINT;
    start->position = loader->start;
    level_finish(level);
}

/* Parsing every map would make a large world slow to start. So those whose text has the class's
 * name are tried first. The rest may have the class from a Tiled template or tile, or under another
 * name, which counts only if no map has the class itself. Returns false after an error. */
static bool find_start(const MapLoader *loader, OpenWorld *world, Level **start,
                       Problems *problems) {
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < world->maps.count && !(pass && *start && world->project); i++) {
            const WorldMap *map = &world->maps.items[i];
            if (open_world_mentions(world, map, loader->start_class) != (pass == 0)) continue;
            Level *level = open_world_load(world, map, problems);
            if (!level) return false;
            bool has_own = level_has_class(level, loader->start_class);
            adopt(loader, world, level);
            bool is_better = level_has_class(level, loader->start_class) && (has_own || !*start);
            level_free(is_better ? *start : level);
            if (is_better) *start = level;
            if (is_better && has_own) return true;
        }
    }
    return true;
}

static Level *load_start(const MapLoader *loader, OpenWorld *world, Problems *problems) {
    Level *start = NULL;
    if (!find_start(loader, world, &start, problems)) {
        level_free(start);
        return NULL;
    }
    if (start) return start;
    if (!world->project && !loader->has_start) {
        fail(problems, location_in(world->path, 0),
             "none of its maps has a start: add an object whose class is '%s', or name one with "
             "--set world.aliases=NAME=%s",
             loader->start_class, loader->start_class);
        return NULL;
    }
    start = open_world_load(world, world->maps.items, problems);
    if (start) adopt(loader, world, start);
    if (start) add_start_if_none(loader, start);
    return start;
}

/* ---- Loading ---- */

static bool finish(const MapLoader *loader, OpenWorld *world, Level *level, Problems *problems) {
    if (!world) add_start_if_none(loader, level);
    bool is_joined = !world || join(loader, world, level, problems);
    if (loader->scale != 0 && loader->scale != 1) level_shrink(level, loader->scale);
    return is_joined;
}

bool map_loader_finish(const MapLoader *loader, Level *level, const char *world,
                       Problems *problems) {
    OpenWorld own = {0}, *open = loader->kept ? loader->kept : &own;
    /* An LDtk project has no rooms but its own levels. */
    bool is_room = world && !address_is_in_ldtk(world);
    bool is_open = is_room && open_world_read(open, world, NO_LOCATION, problems);
    adopt(loader, is_open ? open : NULL, level);
    bool is_done = finish(loader, is_open ? open : NULL, level, problems) && is_open == is_room;
    open_world_close(&own);
    return is_done;
}

static Level *load_from_world(const MapLoader *loader, OpenWorld *world, const char *suffix,
                              FileLocation named_at, Problems *problems) {
    Level *level = *suffix ? open_world_load_named(world, suffix + 1, named_at, problems)
                           : load_start(loader, world, problems);
    if (level && *suffix) adopt(loader, world, level);
    if (level && finish(loader, world, level, problems)) {
        if (!*suffix) level->address = level->world;
        return level;
    }
    level_free(level);
    return NULL;
}

Level *map_loader_load(const MapLoader *loader, const char *address, const char *world,
                       FileLocation named_at, Problems *problems) {
    if (text_ends_with(address, LDTK_LEVEL_ENDING)) {
        fail(problems, location_in(address, 0),
             "this is only a part of an LDtk project; name the level as PROJECT" LDTK_ENDING
             ":NAME");
        return NULL;
    }
    if (!address_is_in_world(address)) {
        Level *level = tiled_load(address, named_at, problems);
        if (!level || map_loader_finish(loader, level, world, problems)) return level;
        level_free(level);
        return NULL;
    }
    OpenWorld own = {0}, *open = loader->kept ? loader->kept : &own;
    Path file = address_file(address);
    Level *level = open_world_read(open, file.text, named_at, problems)
                       ? load_from_world(loader, open, address_suffix(address), named_at, problems)
                       : NULL;
    open_world_close(&own);
    return level;
}
