#include "content/worlds/address.h"

#include <string.h>

#include "content/tiled/tiled.h"

const char *address_suffix(const char *address) {
    const char *colon = strchr(address, ':');
    const size_t length = strlen(WORLD_ENDING);
    while (colon && !(colon >= address + length && text_starts_with(colon - length, WORLD_ENDING)))
        colon = strchr(colon + 1, ':');
    return colon ? colon : address + strlen(address);
}

Path address_file(const char *address) {
    Path file;
    snprintf(file.text, sizeof file.text, "%.*s", (int)(address_suffix(address) - address),
             address);
    return file;
}

Path address_with_file(const char *address, const char *file) {
    Path joined;
    snprintf(joined.text, sizeof joined.text, "%s%s", file, address_suffix(address));
    return joined;
}

Path address_real(const char *address) {
    return address_with_file(address, os_real_path(address_file(address).text).text);
}

static Path name_in_world(const char *world, const Level *level) {
    return path_between(os_real_path(world).text, os_real_path(level->path).text);
}

Path address_of_room(const Level *level) {
    Path address = path_join("", level->address);
    if (level->world && !*address_suffix(level->address))
        snprintf(address.text, sizeof address.text, "%s:%.*s", level->world, MAX_PATH_BYTES / 2,
                 name_in_world(level->world, level).text);
    return address;
}

/* ---- Neighbours ---- */

static bool add_neighbour(Level *level, const WorldMap *map, Problems *problems) {
    FileLocation location = location_in(level->world, 0);
    Level *other = tiled_load(path_beside(level->world, map->name).text, location, problems);
    if (!other) return false;
    Vec2 offset = vec_sub(map->origin, level->origin);
    Neighbour neighbour = {other, offset, box_shift(level_bounds(other), offset)};
    neighbour.area = neighbour.bounds;
    if (!box_meets(neighbour.bounds, level_bounds(level))) {
        level_free(other);
        return true;
    }
    *LIST_PUSH(&level->arena, &level->parts) = other;
    *LIST_PUSH(&level->arena, &level->neighbours) = neighbour;
    *LIST_PUSH(&level->arena, &level->other_files) = other->path;
    return level->neighbours.count <= MAX_NEIGHBOURS ||
           fail(problems, location, "%s is over the limit of %d maps that touch it",
                path_name(level->path), MAX_NEIGHBOURS);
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

static const WorldMap *find_by_path(const WorldMaps *maps, const char *world, const char *path) {
    Path real = os_real_path(path);
    for (const WorldMap *map = maps->items; map < maps->items + maps->count; map++)
        if (os_is_same_name(path_name(map->name), path_name(path)) &&
            os_is_same_name(os_real_path(path_beside(world, map->name).text).text, real.text))
            return map;
    return NULL;
}

bool level_join_maps(Level *level, const WorldMaps *maps, const char *world, Problems *problems) {
    const WorldMap *own = find_by_path(maps, world, level->path);
    Path between = name_in_world(world, level);
    const char *room = own ? own->name : between.text;
    size_t size = strlen(world) + strlen(room) + 2;
    char *address = ARENA_NEW(&level->arena, char, size);
    snprintf(address, size, "%s:%s", world, room);
    level->address = address;
    level->world = arena_text(&level->arena, world);
    *LIST_PUSH(&level->arena, &level->other_files) = level->world;
    if (!own) return true;
    level->is_listed = true;
    level->origin = own->origin;
    Box box = box_shift(level_bounds(level), own->origin);
    int blocker = 0;
    for (const WorldMap *map = maps->items; map < maps->items + maps->count; map++)
        if (map != own && world_map_may_touch(maps, map, box, &blocker) &&
            !add_neighbour(level, map, problems))
            return false;
    for (int i = 0; i < level->neighbours.count; i++) add_sky(level, &level->neighbours.items[i]);
    return true;
}

bool level_join_world(Level *level, const char *world, Problems *problems) {
    Arena arena = {0};
    WorldMaps maps = world_file_read(&arena, world, NO_LOCATION, problems);
    bool has_joined = maps.count && level_join_maps(level, &maps, world, problems);
    arena_free(&arena);
    return has_joined;
}

/* ---- Finding a room ---- */

static bool has_class(const Level *level, const char *class) {
    for (int i = 0; i < level->objects.count; i++)
        if (text_is(level->objects.items[i]->class, class)) return true;
    return false;
}

static bool file_mentions(const char *path, const char *word) {
    Problems ignored = {0};
    Bytes bytes = os_read(&ignored.arena, path, NO_LOCATION, &ignored);
    /* An ASCII letter's case is one bit. */
    const char firsts[] = {*word, (char)(*word ^ ('a' - 'A')), '\0'};
    const char *at = bytes.data ? strpbrk(bytes.data, firsts) : NULL;
    while (at && !text_starts_with(at, word)) at = strpbrk(at + 1, firsts);
    bool is_found = at != NULL;
    problems_clear(&ignored);
    return is_found;
}

/* Parsing every map would make a large world slow to start. So those whose text has the class's
 * name are tried first, and the rest only in case a tile or a template supplies it. */
static Level *load_start(const WorldMaps *maps, const char *world, const char *class,
                         Problems *problems) {
    for (int pass = 0; pass < 2; pass++) {
        for (const WorldMap *map = maps->items; map < maps->items + maps->count; map++) {
            Path path = path_beside(world, map->name);
            if (file_mentions(path.text, class) != (pass == 0)) continue;
            Level *level = tiled_load(path.text, location_in(world, 0), problems);
            if (!level || has_class(level, class)) return level;
            level_free(level);
        }
    }
    fail(problems, location_in(world, 0),
         "none of its maps has a start: add an object whose class is '%s'", class);
    return NULL;
}

static Level *load_room(const WorldMaps *maps, const char *world, const char *room,
                        FileLocation named_at, Problems *problems) {
    Path path = path_beside(world, room);
    for (int i = 0; i < maps->count && !os_is_file(path.text); i++)
        if (text_is(path_stem(maps->items[i].name).text, room))
            path = path_beside(world, maps->items[i].name);
    return tiled_load(path.text, named_at, problems);
}

Level *address_load(const char *address, const char *start_class, FileLocation named_at,
                    Problems *problems) {
    Path file = address_file(address);
    if (!text_ends_with(file.text, WORLD_ENDING)) return tiled_load(address, named_at, problems);
    Arena arena = {0};
    const char *suffix = address_suffix(address);
    WorldMaps maps = world_file_read(&arena, file.text, named_at, problems);
    Level *level = !maps.count ? NULL
                   : *suffix   ? load_room(&maps, file.text, suffix + 1, named_at, problems)
                               : load_start(&maps, file.text, start_class, problems);
    if (level && !level_join_maps(level, &maps, file.text, problems)) {
        level_free(level);
        level = NULL;
    }
    if (level && !*suffix) level->address = level->world;
    arena_free(&arena);
    return level;
}
