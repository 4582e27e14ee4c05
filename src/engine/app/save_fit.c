#include "app/save_fit.h"

#include "content/worlds/map_loader.h"
#include "sim/journey/remember.h"
#include "sim/journey/room_list.h"
#include "sim/journey/visited.h"

typedef struct Fitting {
    const App *app;
    LastingState *state;
    bool *is_placed; /* for each entry of the state */
    int placed_run;  /* how many entries from the first are placed */
    int rooms;
    bool has_start;
    RoomWalk walk;
} Fitting;

/* Then only as much of a large world is read as has been visited. */
static void stop_if_all_placed(Fitting *fitting) {
    const LastingState *state = fitting->state;
    while (fitting->placed_run < state->entries.count &&
           (fitting->is_placed[fitting->placed_run] ||
            !state->entries.items[fitting->placed_run].value))
        fitting->placed_run++;
    fitting->walk.is_stopped = fitting->placed_run == state->entries.count;
}

static void fit_room(void *context, const Level *level) {
    Fitting *fitting = context;
    const App *app = fitting->app;
    ShortText visit = visited_name(level);
    bool is_first = fitting->rooms++ == 0, was_visited = lasting_get(fitting->state, visit.text);
    if (!is_first && !was_visited) return;
    Problems ignored = {0};
    World *world = world_new((WorldSetup){app->game, level, &app->tuning.values,
                                          .projectile_capacity = 1, .keeps_flawed = true},
                             &ignored);
    if (world) remember_check(world, fitting->state, fitting->is_placed);
    if (world && was_visited)
        visited_add_current(fitting->state, world);     /* it may have moved in its world */
    int start = lasting_find(fitting->state, START_AT); /* which is about the first room alone */
    if (is_first && start >= 0) fitting->has_start = fitting->is_placed[start];
    if (start >= 0) fitting->is_placed[start] = fitting->has_start;
    world_free(world);
    problems_clear(&ignored);
    stop_if_all_placed(fitting);
}

static Level *try_level(const App *app, const char *name) {
    Problems ignored = {0};
    Level *level = app_load_level(app, app_level_in_assets(app, name).text, &ignored);
    problems_clear(&ignored);
    return level;
}

/* A room that is still there but cannot be read is an error: going on elsewhere would lose the
 * player's place at the next save. */
static bool has_gone(const App *app, const char *name) {
    Path address = app_level_in_assets(app, name), file = address_file(address.text);
    const char *suffix = address_suffix(address.text);
    if (!os_is_file(file.text) || !*suffix) return !os_is_file(file.text);
    if (!address_is_in_ldtk(name)) return !os_is_file(path_beside(file.text, suffix + 1).text);
    Problems ignored = {0};
    OpenWorld world = {0};
    bool is_missing = open_world_read(&world, file.text, NO_LOCATION, &ignored) &&
                      ldtk_find_level(world.project, suffix + 1) < 0;
    open_world_close(&world);
    problems_clear(&ignored);
    return is_missing;
}

static Level *load_room(App *app, SavedGame *game, FileLocation location) {
    LastingState *state = &game->state;
    if (!has_gone(app, state->address))
        return app_load_level(app, app_level_in_assets(app, state->address).text, &app->problems);
    Level *level = try_level(app, game->began.address);
    if (!level) level = app_load_level(app, app_first_level(app).text, &app->problems);
    if (!level) return NULL;
    warn(&app->problems, location, "its room, %s, has gone, so it goes on from the start of %s",
         state->address, path_name(level->address));
    game->began.address = arena_text(&game->began.arena, app_level_name(app, level).text);
    const char *const START[] = {START_AT, START_X, START_Y};
    for (int i = 0; i < COUNT_OF(START); i++) lasting_set(state, START[i], NULL);
    return level;
}

Level *save_fit(App *app, SavedGame *game, const char *path, int *misfits) {
    int warnings = app->problems.warnings;
    Level *level = load_room(app, game, location_in(path, 0));
    if (!level) return NULL;
    LastingState *state = &game->state;
    Problems ignored = {0};
    Fitting fitting = {app, state, ARENA_NEW(&ignored.arena, bool, state->entries.count)};
    RoomWalk *walk = &fitting.walk;
    *walk = (RoomWalk){app->game, app_room_source(app), true, fit_room, .context = &fitting};
    room_walk_from(walk, level->address, &ignored);
    room_walk_from(walk, app_level_in_assets(app, game->began.address).text, &ignored);
    room_walk_from(walk, app_first_level(app).text, &ignored);
    room_walk_free(walk);

    for (int i = 0; i < state->entries.count; i++) {
        const LastingEntry *entry = &state->entries.items[i];
        if (entry->value && !fitting.is_placed[i])
            warn(&app->problems, location_in(path, 0), "the game has no place for %s = %s",
                 entry->name, entry->value);
    }
    problems_clear(&ignored);
    *misfits = app->problems.warnings - warnings;
    return level;
}
