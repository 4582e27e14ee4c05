/* What `check` does with worlds and passages. */
#include <string.h>

#include "cli/check/check.h"
#include "content/tiled/tiled.h"
#include "content/worlds/map_loader.h"
#include "core/hash.h"
#include "sim/inspect.h"
#include "sim/journey/openings.h"

static uint64_t key_of(const char *path) { return hash_text(0, address_real(path).text); }

/* ---- Which maps are rooms ---- */

typedef struct Indexing {
    RoomIndex *index;
    const App *app;
    Problems ignored; /* each file's faults are reported when the file itself is checked */
} Indexing;

static void note_room(void *context, const Level *level) {
    Indexing *indexing = context;
    indexing->index->has_rooms |= game_level_leads_on(indexing->app->game, level);
}

static void index_world(Indexing *indexing, const char *path) {
    RoomIndex *index = indexing->index;
    Arena *arena = &index->walk.arena;
    const char *kept = arena_text(arena, path);
    *LIST_PUSH(arena, &index->worlds) = kept;
    OpenWorld open = {0};
    open_world_read(&open, path, NO_LOCATION, &indexing->ignored);
    for (int i = 0; i < open.maps.count && !open.project; i++) {
        int *world =
            hash_map_at(&index->world_of, key_of(world_map_path(path, &open.maps.items[i]).text));
        if (!*world) *world = index->worlds.count;
    }
    open_world_close(&open);
    room_walk_from(&index->walk, os_real_path(path).text, &indexing->ignored);
}

static void index_worlds(void *indexing, const char *path) {
    if (text_ends_with(path, WORLD_ENDING)) index_world(indexing, path);
}

static void index_maps(void *context, const char *path) {
    Indexing *indexing = context;
    bool is_map = text_ends_with(path, ".tmx") || text_ends_with(path, ".tmj") ||
                  text_ends_with(path, ".json");
    if (!is_map || room_walk_has_seen(&indexing->index->walk, path)) return;
    Level *level = app_load_level(indexing->app, path, &indexing->ignored);
    if (level && inspect_has_start(indexing->app->game, level))
        room_walk_from(&indexing->index->walk, os_real_path(path).text, &indexing->ignored);
    level_free(level);
    problems_clear(&indexing->ignored);
}

/* A single file may be anywhere, so only its own folder and the one above are looked through. */
static void each_file(Indexing *indexing, bool is_whole, void (*visit)(void *, const char *)) {
    const char *folder = indexing->index->folder.text;
    Problems ignored = {0};
    if (is_whole) os_each_file(folder, visit, indexing, &ignored);
    for (int up = 0; up < 2 && !is_whole; up++) {
        Path each = path_join(folder, up ? ".." : ".");
        FileNames names = os_list_folder(&ignored.arena, each.text);
        for (int i = 0; i < names.count; i++)
            if (!up || text_ends_with(names.items[i], WORLD_ENDING))
                visit(indexing, path_join(each.text, names.items[i]).text);
    }
    problems_clear(&ignored);
}

void room_index_free(RoomIndex *index) {
    room_walk_free(&index->walk);
    hash_map_free(&index->world_of);
    *index = (RoomIndex){index->named_folder};
}

RoomRole room_index_find(RoomIndex *index, const App *app, const char *path) {
    bool is_in_assets = !text_starts_with(app_address_name(app, path).text, "..");
    Path folder = os_real_path(is_in_assets          ? app_level_in_assets(app, ".").text
                               : index->named_folder ? index->named_folder
                                                     : path_beside(path, ".").text);
    if (strcmp(folder.text, index->folder.text) != 0) {
        room_index_free(index);
        Indexing indexing = {index, app};
        index->folder = folder;
        index->walk =
            (RoomWalk){app->game, app_room_source(app), .visit = note_room, .context = &indexing};
        each_file(&indexing, is_in_assets || index->named_folder, index_worlds);
        each_file(&indexing, is_in_assets || index->named_folder, index_maps);
        index->walk.context = NULL;
        problems_clear(&indexing.ignored);
    }
    int world = hash_map_get(&index->world_of, key_of(path));
    return (RoomRole){world ? index->worlds.items[world - 1] : NULL,
                      room_walk_has_seen(&index->walk, path), index->has_rooms};
}

/* ---- Passages ---- */

static void check_passage(App *app, const Level *level, const Object *passage) {
    const Property *to = game_passage_to(app->game, passage);
    if (!to) {
        fail(&app->problems, passage->location,
             "this passage leads nowhere: name a level in its '" PASSAGE_TO "' property");
        return;
    }
    Path address = app_find_level(app, to->value, level->path);
    Problems errors = {0};
    Level *target = app_load_level(app, address.text, &errors);
    bool is_there =
        !address_is_in_ldtk(address.text) && os_is_file(address_file(address.text).text);
    if (target) journey_find_arrival(app->game, level, passage, target, &app->problems);
    else
        fail(&app->problems, to->location, "this passage leads nowhere: cannot %s '%s'",
             is_there                           ? "play"
             : address_is_in_ldtk(address.text) ? "find or play"
                                                : "find",
             to->value);
    level_free(target);
    problems_clear(&errors);
}

void check_passages(App *app, const Level *level) {
    for (int i = 0; i < level->objects.count; i++) {
        const EntityType *type = game_type_of(app->game, level->objects.items[i]->class);
        if (type && type->is_passage) check_passage(app, level, level->objects.items[i]);
    }
}

/* ---- All the rooms together ---- */

typedef struct Tour {
    const App *app;
    Arena *arena;
    FileNames rooms;
    bool has_exit;
    HashMap is_open; /* by the hash of the room that is being visited and a neighbour */
} Tour;

static uint64_t key_of_border(const Level *level, const Neighbour *neighbour) {
    return hash_text(hash_text(0, level->path), neighbour->level->path);
}

static void visit_room(void *context, const Level *level) {
    Tour *tour = context;
    const App *app = tour->app;
    const char *path = arena_text(tour->arena, level->path);
    *LIST_PUSH(tour->arena, &tour->rooms) = path;
    tour->has_exit |= inspect_has_exit(app->game, level);
    Problems ignored = {0};
    World *world = world_new((WorldSetup){app->game, level, &app->tuning.values,
                                          .projectile_capacity = 1, .keeps_flawed = true},
                             &ignored);
    Openings openings = world ? openings_find(world, vec(1, 1), &ignored.arena) : (Openings){0};
    for (int i = 0; i < openings.count; i++)
        *hash_map_at(&tour->is_open, key_of_border(level, openings.items[i].neighbour)) = true;
    world_free(world);
    problems_clear(&ignored);
}

static bool can_cross(void *context, const Level *level, const Neighbour *neighbour) {
    const Tour *tour = context;
    return hash_map_get(&tour->is_open, key_of_border(level, neighbour));
}

/* Returns the rooms, with the walk that found them, which the caller must free. An LDtk project may
 * hold a whole game, so there the exits are followed too. */
static FileNames tour_rooms(App *app, const char *address, Arena *arena, RoomWalk *walk) {
    Problems ignored = {0};
    Tour tour = {app, arena};
    *walk = (RoomWalk){
        app->game, app_room_source(app), address_is_in_ldtk(address), visit_room, can_cross, &tour};
    room_walk_from(walk, address, &ignored);
    walk->context = NULL;
    if (!tour.has_exit && !ignored.errors)
        warn(&app->problems, location_in(address, 0),
             "no room that it leads to has an exit, so it cannot be finished");
    hash_map_free(&tour.is_open);
    problems_clear(&ignored);
    return tour.rooms;
}

void check_rooms_beyond(App *app, const char *address, bool checks_passages) {
    Arena arena = {0};
    RoomWalk walk;
    FileNames rooms = tour_rooms(app, address, &arena, &walk);
    for (int i = 1; i < rooms.count && checks_passages; i++) {
        Problems ignored = {0};
        Level *level = app_load_level(app, rooms.items[i], &ignored);
        if (level) check_passages(app, level);
        level_free(level);
        problems_clear(&ignored);
    }
    room_walk_free(&walk);
    arena_free(&arena);
}

static void check_listed_map(App *app, const char *world, const WorldMap *map) {
    Problems ignored = {0};
    Path path = path_beside(world, map->name);
    Level *level = tiled_load(path.text, NO_LOCATION, &ignored);
    Vec2 size = level ? level_bounds(level).max : map->size;
    NameSuggestion nearest = suggestion_for(path_name(map->name));
    FileNames names = {0};
    if (!level) names = os_list_folder(&ignored.arena, path_beside(path.text, ".").text);
    for (int i = 0; i < names.count; i++) suggestion_consider(&nearest, names.items[i]);
    if (!os_is_file(path.text))
        fail(&app->problems, location_in(world, 0), "cannot find its map '%s'%s", map->name,
             nearest.distance <= 1 ? suggestion_hint(&nearest).text : "");
    else if (!vec_is_zero(map->size) && (size.x > map->size.x || size.y > map->size.y))
        warn(&app->problems, location_in(world, 0),
             "%s is %g by %g px, but it says %g by %g, so a map beside it may not lead into it",
             map->name, size.x, size.y, map->size.x, map->size.y);
    level_free(level);
    problems_clear(&ignored);
}

/* The paths of a world's maps; none after an error. */
static FileNames list_maps(App *app, const char *path, Arena *arena) {
    FileNames paths = {0};
    OpenWorld own = {0}, *world = app->open_world ? app->open_world : &own;
    open_world_read(world, path, NO_LOCATION, &app->problems);
    for (int i = 0; i < world->maps.count; i++) {
        const WorldMap *map = &world->maps.items[i];
        const char *each = arena_text(arena, world_map_path(path, map).text);
        if (!world->project) check_listed_map(app, path, map);
        if (world->project || os_is_file(each)) *LIST_PUSH(arena, &paths) = each;
    }
    open_world_close(&own);
    return paths;
}

/* NULL if the world has no start. */
static Level *check_start(App *app, const char *path) {
    Level *start = app_load_level(app, path, &app->problems);
    if (start) check_advise(app, start);
    if (!start || inspect_has_start(app->game, start)) return start;
    fail(&app->problems, location_in(path, 0), NO_START_MESSAGE, app->game->types[0]->name);
    level_free(start);
    return NULL;
}

FileNames check_world(App *app, const char *path, Arena *arena) {
    int errors = app->problems.errors;
    FileNames maps = list_maps(app, path, arena);
    Level *start = app->problems.errors == errors ? check_start(app, path) : NULL;
    RoomWalk walk = {0};
    HashMap number_of = {0}; /* by the hash of a room's real path: its place in `rooms`, from 1 */
    FileNames rooms = start ? tour_rooms(app, path, arena, &walk) : (FileNames){0};
    for (int i = 0; i < rooms.count; i++) *hash_map_at(&number_of, key_of(rooms.items[i])) = i + 1;
    for (int i = 0; i < maps.count; i++) {
        int number = hash_map_get(&number_of, key_of(maps.items[i]));
        /* A room that was reached over an edge has its full path, and the world's is shorter. */
        if (start && number) rooms.items[number - 1] = maps.items[i];
        else *LIST_PUSH(arena, &rooms) = maps.items[i];
        if (start && !number)
            warn(&app->problems, location_in(path, 0),
                 "nothing leads to %s: no passage, and no open edge of a room that is reached",
                 path_name(maps.items[i]));
    }
    level_free(start);
    hash_map_free(&number_of);
    room_walk_free(&walk);
    return rooms;
}
