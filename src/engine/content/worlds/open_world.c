#include "content/worlds/open_world.h"

#include <string.h>

#include "content/tiled/tiled.h"
#include "core/hash.h"

void open_world_close(OpenWorld *world) {
    ldtk_close(world->project);
    hash_map_free(&world->answers);
    arena_free(&world->arena);
    *world = (OpenWorld){0};
}

/* A Tiled world's patterns match the files beside it, so its folder counts too. */
static uint64_t stamp_of(const char *path) {
    return hash_bits(os_stamp(path),
                     address_is_in_ldtk(path) ? 0 : os_stamp(path_beside(path, ".").text));
}

bool open_world_read(OpenWorld *world, const char *path, FileLocation named_at,
                     Problems *problems) {
    Path real = os_real_path(path);
    uint64_t stamp = stamp_of(path);
    if (!world->maps.count || stamp != world->stamp ||
        strcmp(real.text, world->real_path.text) != 0) {
        open_world_close(world);
        world->real_path = real;
        world->stamp = stamp;
        Bytes bytes = os_read(&world->arena, path, named_at, problems);
        if (bytes.data && address_is_in_ldtk(path))
            world->project = ldtk_open(bytes, path, problems);
        else if (bytes.data) world->maps = world_file_parse(&world->arena, bytes, path, problems);
        if (world->project) world->maps = *ldtk_levels(world->project);
    }
    world->path = path;
    return world->maps.count > 0;
}

const WorldMap *open_world_find(const OpenWorld *world, const Level *level) {
    const WorldMaps *maps = &world->maps;
    if (world->project) {
        int index =
            level->is_from_ldtk ? ldtk_find_level(world->project, level_own_name(level).text) : -1;
        return index < 0 ? NULL : &maps->items[index];
    }
    Path real = os_real_path(level->path);
    for (const WorldMap *map = maps->items; map < maps->items + maps->count; map++)
        if (os_is_same_name(path_name(map->name), path_name(level->path)) &&
            os_is_same_name(os_real_path(world_map_path(world->path, map).text).text, real.text))
            return map;
    return NULL;
}

Level *open_world_load(OpenWorld *world, const WorldMap *map, Problems *problems) {
    return world->project ? ldtk_load_level(world->project, (int)(map - world->maps.items),
                                            world->path, problems)
                          : tiled_load(world_map_path(world->path, map).text,
                                       location_in(world->path, 0), problems);
}

Level *open_world_load_named(OpenWorld *world, const char *room, FileLocation named_at,
                             Problems *problems) {
    const WorldMaps *maps = &world->maps;
    if (world->project) {
        int index = ldtk_find_level(world->project, room);
        if (index >= 0) return open_world_load(world, &maps->items[index], problems);
        NameSuggestion nearest = suggestion_for(room);
        for (int i = 0; i < maps->count; i++) suggestion_consider(&nearest, maps->items[i].name);
        fail(problems, named_at, "%s has no level named '%s'%s", world->path, room,
             suggestion_hint(&nearest).text);
        return NULL;
    }
    Path path = path_beside(world->path, room);
    for (int i = 0; i < maps->count && !os_is_file(path.text); i++)
        if (text_is(path_stem(maps->items[i].name).text, room))
            path = world_map_path(world->path, &maps->items[i]);
    return tiled_load(path.text, named_at, problems);
}

bool open_world_mentions(const OpenWorld *world, const WorldMap *map, const char *word) {
    Problems ignored = {0};
    Bytes text =
        world->project
            ? ldtk_level_text(world->project, (int)(map - world->maps.items), &ignored.arena)
            : os_read(&ignored.arena, world_map_path(world->path, map).text, NO_LOCATION, &ignored);
    bool is_found = false;
    /* An ASCII letter's case is one bit. */
    for (int flip = 0; flip < 2 && text.data; flip++) {
        const char *at = text.data, *end = at + text.size;
        while (!is_found && (at = memchr(at, *word ^ flip * ('a' - 'A'), (size_t)(end - at))))
            is_found = text_starts_with(at++, word);
    }
    problems_clear(&ignored);
    return is_found;
}

bool open_world_has_map(OpenWorld *world, const MapTest *test) {
    int *answer = hash_map_at(&world->answers, hash_text(0, test->name));
    for (int i = 0; i < world->maps.count && !*answer; i++) {
        const WorldMap *map = &world->maps.items[i];
        /* In Tiled, a template or a tile may supply a class that the map's own text lacks. */
        if (world->project && test->word && !open_world_mentions(world, map, test->word)) continue;
        Problems ignored = {0};
        Level *level = open_world_load(world, map, &ignored);
        problems_clear(&ignored);
        if (level && test->passes(level, test->context)) *answer = 1;
        level_free(level);
    }
    if (!*answer) *answer = -1;
    return *answer > 0;
}
