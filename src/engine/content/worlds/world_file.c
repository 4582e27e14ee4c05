#include "content/worlds/world_file.h"

#include "content/json.h"
#include "content/worlds/address.h"
#include "content/worlds/pattern.h"
#include "core/hash.h"
#include "core/hash_map.h"
#include "core/maths.h"
#include "core/text.h"

typedef struct WorldReader {
    Arena *arena;
    FileLocation location;
    Problems *problems;
    WorldMaps maps;
    HashMap listed; /* by the hash of each map's name */
} WorldReader;

static double read_number(WorldReader *reader, json_t *owner, const char *key, double otherwise) {
    json_t *value = json_object_get(owner, key);
    if (!value) return otherwise;
    if (json_is_number(value) && fabs(json_number_value(value)) <= MAX_COORDINATE)
        return json_number_value(value);
    fail(reader->problems, reader->location, "expected '%s' to be a number from -%d to %d", key,
         MAX_COORDINATE, MAX_COORDINATE);
    return otherwise;
}

static Vec2 read_pair(WorldReader *reader, json_t *owner, const char *x, const char *y,
                      Vec2 otherwise) {
    double first = read_number(reader, owner, x, otherwise.x);
    return vec(first, read_number(reader, owner, y, otherwise.y));
}

/* As in Tiled, a map that is named twice has the first of its places. */
static void add_map(WorldReader *reader, const char *name, Vec2 origin, Vec2 size) {
    Path plain = path_join("", name + (text_starts_with(name, "./") ? 2 : 0));
    if ((*hash_map_at(&reader->listed, hash_text(0, plain.text)))++) return;
    WorldMap map = {arena_text(reader->arena, plain.text), origin,
                    size.x > 0 && size.y > 0 ? size : vec(0, 0)};
    *LIST_PUSH(reader->arena, &reader->maps) = map;
}

static void read_listed_map(WorldReader *reader, json_t *entry) {
    const char *name = json_string_value(json_object_get(entry, "fileName"));
    Vec2 origin = read_pair(reader, entry, "x", "y", vec(0, 0));
    if (name && *name)
        add_map(reader, name, origin, read_pair(reader, entry, "width", "height", vec(0, 0)));
    else fail(reader->problems, reader->location, "expected each of 'maps' to have a 'fileName'");
}

static void read_pattern(WorldReader *reader, json_t *entry, FileNames names) {
    const char *pattern = json_string_value(json_object_get(entry, "regexp"));
    const char *fault = pattern ? pattern_check(pattern) : "it has no 'regexp'";
    Vec2 step = read_pair(reader, entry, "multiplierX", "multiplierY", vec(1, 1));
    Vec2 offset = read_pair(reader, entry, "offsetX", "offsetY", vec(0, 0));
    /* Tiled takes the multipliers for a size that is not given, but a map may well be larger. */
    Vec2 size = read_pair(reader, entry, "mapWidth", "mapHeight", vec(0, 0));
    for (int i = 0; i < names.count && !fault; i++) {
        const char *name = names.items[i];
        double numbers[2];
        /* A pattern need not match to the end of a name, but a backup such as a.tmx~ is no map. */
        if (!text_ends_with(name, ".tmx") && !text_ends_with(name, ".tmj") &&
            !text_ends_with(name, ".json") && !text_ends_with(name, ".xml"))
            continue;
        PatternResult result = pattern_match(pattern, name, numbers);
        if (result == PATTERN_TOO_SLOW) fault = "it takes too long to match";
        if (result != PATTERN_MATCH) continue;
        Vec2 origin = vec_add(offset, vec(numbers[0] * step.x, numbers[1] * step.y));
        if (greater(fabs(origin.x), fabs(origin.y)) > MAX_COORDINATE)
            fault = "it puts a map too far from the origin";
        else add_map(reader, name, origin, size);
    }
    if (fault)
        fail(reader->problems, reader->location, "cannot use the pattern '%.200s': %s",
             pattern ? pattern : "", fault);
}

static void read_root(WorldReader *reader, json_t *root) {
    json_t *maps = json_object_get(root, "maps"), *patterns = json_object_get(root, "patterns");
    int errors = reader->problems->errors;
    if (json_array_size(patterns) > MAX_WORLD_PATTERNS) {
        fail(reader->problems, reader->location, "over the limit of %d patterns",
             MAX_WORLD_PATTERNS);
        return;
    }
    for (size_t i = 0; i < json_array_size(maps); i++)
        read_listed_map(reader, json_array_get(maps, i));
    FileNames names = {0};
    if (json_array_size(patterns))
        names = os_list_folder(reader->arena, path_beside(reader->location.file, ".").text);
    for (size_t i = 0; i < json_array_size(patterns); i++)
        read_pattern(reader, json_array_get(patterns, i), names);
    if (reader->maps.count > MAX_WORLD_MAPS)
        fail(reader->problems, reader->location, "over the limit of %d maps", MAX_WORLD_MAPS);
    if (reader->maps.count == 0 && reader->problems->errors == errors)
        fail(reader->problems, reader->location,
             "it has no maps: expected a list of 'maps', or 'patterns' that match files beside it");
}

WorldMaps world_file_parse(Arena *arena, Bytes bytes, const char *path, Problems *problems) {
    int errors = problems->errors;
    WorldReader reader = {arena, location_in(path, 0), problems};
    json_t *root = json_parse(bytes, path, problems);
    if (root) read_root(&reader, root);
    json_decref(root);
    hash_map_free(&reader.listed);
    return problems->errors == errors ? reader.maps : (WorldMaps){0};
}

Path world_map_path(const char *world, const WorldMap *map) {
    return address_is_in_ldtk(world) ? address_in(world, map->name) : path_beside(world, map->name);
}

bool world_map_may_touch(const WorldMaps *maps, const WorldMap *map, Box box, int *blocker) {
    Vec2 origin = map->origin;
    if (!vec_is_zero(map->size)) return box_meets((Box){origin, vec_add(origin, map->size)}, box);
    if (origin.x > box.max.x || origin.y > box.max.y) return false;
    /* Its size is unknown. To touch the box it must cover the rectangle from its origin to `reach`.
     * Maps do not overlap, so it cannot if another begins in that rectangle. */
    Vec2 reach = vec(greater(box.min.x, origin.x + 1), greater(box.min.y, origin.y + 1));
    for (int i = 0; i < maps->count; i++, *blocker = (*blocker + 1) % maps->count) {
        Vec2 corner = maps->items[*blocker].origin;
        if (corner.x >= origin.x && corner.x < reach.x && corner.y >= origin.y &&
            corner.y < reach.y && !vec_is_same(corner, origin))
            return false;
    }
    return true;
}
