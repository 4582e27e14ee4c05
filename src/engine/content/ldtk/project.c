/* An LDtk project: its definitions, and its levels' names and places. */
#include <ctype.h>
#include <string.h>

#include "content/ldtk/reader.h"
#include "core/hash.h"

enum { LONGEST_NAME = 200, MOST_TAGS_OF_A_TILE = 64 };

/* ---- Definitions ---- */

static uint64_t key_of_definition(Defined kind, const json_t *uid) {
    return hash_bits(hash_int(0, (int)kind), (uint64_t)json_integer_value(uid));
}

static void add_definitions(LdtkProject *project, Defined kind, const json_t *array) {
    for (size_t i = 0; i < json_array_size(array); i++) {
        json_t *definition = json_array_get(array, i);
        *LIST_PUSH(&project->arena, &project->definitions) = definition;
        *hash_map_at(&project->definition_of,
                     key_of_definition(kind, json_object_get(definition, "uid"))) =
            project->definitions.count;
    }
}

static uint64_t key_of_tag(json_int_t tileset, json_int_t id, int nth) {
    return hash_int(hash_bits(hash_bits(0, (uint64_t)tileset), (uint64_t)id), nth);
}

const char *ldtk_tag_of(const LdtkProject *project, json_int_t tileset, int id, int nth) {
    int number = hash_map_get(&project->tag_of, key_of_tag(tileset, id, nth));
    return number ? project->tags.items[number - 1] : NULL;
}

/* The file lists each tag's tiles, and a level needs each tile's tags. */
static void index_tags(LdtkProject *project, const json_t *tileset) {
    const json_t *tags = json_object_get(tileset, "enumTags");
    json_int_t uid = json_integer_value(json_object_get(tileset, "uid"));
    for (size_t i = 0; i < json_array_size(tags); i++) {
        const json_t *ids = json_object_get(json_array_get(tags, i), "tileIds");
        *LIST_PUSH(&project->arena, &project->tags) =
            ldtk_text(json_array_get(tags, i), "enumValueId");
        for (size_t k = 0; k < json_array_size(ids); k++) {
            json_int_t id = json_integer_value(json_array_get(ids, k));
            int nth = 0;
            while (nth < MOST_TAGS_OF_A_TILE &&
                   hash_map_get(&project->tag_of, key_of_tag(uid, id, nth)))
                nth++;
            *hash_map_at(&project->tag_of, key_of_tag(uid, id, nth)) = project->tags.count;
        }
    }
}

static void read_definitions(LdtkProject *project, const json_t *all) {
    const json_t *tilesets = json_object_get(all, "tilesets");
    for (size_t i = 0; i < json_array_size(tilesets); i++)
        index_tags(project, json_array_get(tilesets, i));
    const json_t *entities = json_object_get(all, "entities");
    add_definitions(project, LAYER_DEFINITION, json_object_get(all, "layers"));
    add_definitions(project, TILESET_DEFINITION, tilesets);
    add_definitions(project, ENTITY_DEFINITION, entities);
    for (size_t i = 0; i < json_array_size(entities); i++)
        add_definitions(project, FIELD_DEFINITION,
                        json_object_get(json_array_get(entities, i), "fieldDefs"));
}

json_t *ldtk_definition(const LdtkProject *project, Defined kind, const json_t *owner,
                        const char *key) {
    const json_t *uid = json_object_get(owner, key);
    int number = hash_map_get(&project->definition_of, key_of_definition(kind, uid));
    return json_is_integer(uid) && number ? project->definitions.items[number - 1] : NULL;
}

/* ---- Levels ---- */

static uint64_t key_of_name(const char *name) {
    uint64_t hash = 0;
    for (; *name; name++) hash = hash_int(hash, tolower((unsigned char)*name));
    return hash;
}

int ldtk_find_level(const LdtkProject *project, const char *name) {
    return hash_map_get(&project->level_of_name, key_of_name(name)) - 1;
}

const char *ldtk_name_of_level(const LdtkProject *project, const char *iid) {
    int number = hash_map_get(&project->level_of_iid, hash_text(0, iid));
    return number ? project->maps.items[number - 1].name : NULL;
}

const WorldMaps *ldtk_levels(const LdtkProject *project) { return &project->maps; }

/* Two worlds may each have a level of one name. The first keeps it, and any is WORLD.NAME. */
static const char *claim_name(LdtkProject *project, LdtkPlace place, const char *world,
                              const char *name) {
    ShortText full = text_format("%s.%s", world, name);
    const char *own = ldtk_find_level(project, name) < 0 ? name : full.text;
    if (!*name || strlen(own) > LONGEST_NAME || strpbrk(own, "/\\: \t\r\n"))
        fail(place.problems, place.location,
             "a level's name is 1 to %d letters with no slash, colon or space, not '%.200s'",
             LONGEST_NAME, own);
    else if (ldtk_find_level(project, own) >= 0)
        fail(place.problems, place.location, "two levels are named '%s'", name);
    *hash_map_at(&project->level_of_name, key_of_name(full.text)) = project->levels.count;
    *hash_map_at(&project->level_of_name, key_of_name(own)) = project->levels.count;
    return arena_text(&project->arena, own);
}

/* A linear layout gives its levels no places, so they are laid edge to edge in their order. */
static void read_world(LdtkProject *project, LdtkPlace place, const json_t *world, int number) {
    const json_t *levels = json_object_get(world, "levels");
    const char *layout = ldtk_text(world, "worldLayout");
    Vec2 way = vec(text_is(layout, "LinearHorizontal"), text_is(layout, "LinearVertical")),
         end = {0};
    for (size_t i = 0; i < json_array_size(levels) && project->maps.count <= MAX_WORLD_MAPS; i++) {
        json_t *json = json_array_get(levels, i);
        *LIST_PUSH(&project->arena, &project->levels) = (LdtkLevel){json};
        *hash_map_at(&project->level_of_iid, hash_text(0, ldtk_text(json, "iid"))) =
            project->levels.count;
        WorldMap map = {claim_name(project, place, ldtk_text(world, "identifier"),
                                   ldtk_text(json, "identifier")),
                        .world = number};
        map.origin = vec_is_zero(way) ? ldtk_point(place, json, "worldX", "worldY") : end;
        map.size.x = ldtk_number(place, json, "pxWid", 1, 1, MAX_COORDINATE);
        map.size.y = ldtk_number(place, json, "pxHei", 1, 1, MAX_COORDINATE);
        map.depth = (int)ldtk_number(place, json, "worldDepth", 0, -MAX_COORDINATE, MAX_COORDINATE);
        end = vec_add(end, vec(way.x * map.size.x, way.y * map.size.y));
        *LIST_PUSH(&project->arena, &project->maps) = map;
    }
}

/* ---- The project ---- */

/* Before 0.8, IntGrids and entities were written in another way. */
static bool check_version(LdtkPlace place, const json_t *root) {
    const char *version = ldtk_text(root, "jsonVersion");
    if (!*version || !json_is_object(json_object_get(root, "defs")))
        return fail(place.problems, place.location,
                    "expected an LDtk project, with a 'jsonVersion' and 'defs'");
    bool is_too_old = text_starts_with(version, "0.") && version[2] < '8' &&
                      !(version[2] && isdigit((unsigned char)version[3]));
    return !is_too_old ||
           fail(place.problems, place.location,
                "it was saved by LDtk %.20s, and this reads 0.8 and later; save it again there",
                version);
}

static void read_project(LdtkProject *project, LdtkPlace place) {
    const json_t *worlds = json_object_get(project->root, "worlds");
    read_definitions(project, json_object_get(project->root, "defs"));
    read_world(project, place, project->root, 0);
    for (size_t i = 0; i < json_array_size(worlds); i++)
        read_world(project, place, json_array_get(worlds, i), (int)i + 1);
    if (project->maps.count > MAX_WORLD_MAPS)
        fail(place.problems, place.location, "over the limit of %d levels", MAX_WORLD_MAPS);
    if (project->maps.count == 0) fail(place.problems, place.location, "it has no levels");
}

LdtkProject *ldtk_open(Bytes bytes, const char *path, Problems *problems) {
    int errors = problems->errors;
    Arena arena = {0};
    LdtkProject *project = ARENA_NEW(&arena, LdtkProject, 1);
    project->arena = arena;
    project->path = arena_text(&project->arena, path);
    project->root = outline_parse(bytes, path, &project->arena, &project->spans, problems);
    LdtkPlace place = {problems, location_in(path, 0)};
    if (project->root && check_version(place, project->root)) read_project(project, place);
    if (project->root && problems->errors == errors) return project;
    ldtk_close(project);
    return NULL;
}

void ldtk_close(LdtkProject *project) {
    if (!project) return;
    for (int i = 0; i < project->levels.count; i++) {
        json_decref(project->levels.items[i].layers_json);
        arena_free(&project->levels.items[i].arena);
    }
    json_decref(project->root);
    hash_map_free(&project->tag_of);
    hash_map_free(&project->definition_of);
    hash_map_free(&project->level_of_name);
    hash_map_free(&project->level_of_iid);
    Arena arena = project->arena;
    arena_free(&arena);
}
