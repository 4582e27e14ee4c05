/* What `check` does with the dungeon's files. This is where the dungeon and the solver meet. */
#include <string.h>

#include "app/dungeon/dungeon.h"
#include "config.h"
#include "dungeon/seeder.h"
#include "dungeon/trial.h"
#include "game/game.h"

#ifdef HAVE_SOLVER
#include "solver/solver.h"

enum { CROSSING_BUDGET = 400000, CROSSING_MEGABYTES = 256 };

static bool is_at_goal(const void *goal, const World *world) {
    return box_holds(*(const Box *)goal, world->entities[0].body.position);
}

static bool can_cross(const Trial *trial, Crossing crossing) {
    SolverRequest request = {trial->world,
                             is_at_goal,
                             &trial->goal,
                             &trial->goal,
                             1,
                             .never_dies = true,
                             .budget = CROSSING_BUDGET,
                             .megabytes = CROSSING_MEGABYTES};
    Solution solution = crossing.to == NO_DOOR ? solver_finish_level(request) : solver_run(request);
    bool is_solved = solution.is_solved;
    solution_free(&solution);
    return is_solved;
}

/* One crossing that fails is enough for a door, and each failure costs the whole budget. */
static int cross_room(App *app, const Room *room, const Library *library) {
    Arena arena = {0};
    Crossings crossings = trial_list(room, &arena);
    bool has_failed[DOOR_COUNT + 1] = {0};
    int failures = 0;
    for (int i = 0; i < crossings.count; i++) {
        Crossing crossing = crossings.items[i];
        if (has_failed[crossing.to - NO_DOOR]) continue;
        Trial trial;
        bool is_open =
            trial_open(&trial, room, crossing, library, &app->tuning.values, &app->problems);
        if (is_open && !can_cross(&trial, crossing)) {
            Door blamed = crossing.to != NO_DOOR ? crossing.to : crossing.from;
            fail(&app->problems, room->doorways[blamed]->place, "the solver found no way %s",
                 trial_describe(room, crossing).text);
            has_failed[crossing.to - NO_DOOR] = true;
            failures++;
        }
        trial_close(&trial);
        if (!is_open) break;
    }
    arena_free(&arena);
    return failures;
}
#else
static int cross_room(App *app, const Room *room, const Library *library) {
    warn(&app->problems, place_in(room->map->path, 0),
         "crossing the room was skipped: this build has no solver");
    return 0;
}
#endif

const char *dungeon_marker_of(const Level *map) {
    return room_is_meant(map) ? DOORWAY_CLASS : kit_is_meant(map) ? PIECE_CLASS : NULL;
}

static void check_name(App *app, const Room *room, const Library *library) {
    Path own = os_real_path(room->map->path);
    for (int i = 0; i < library->rooms.count; i++) {
        const Room *other = &library->rooms.items[i];
        if (room_compare(room->name, other->name) == 0 &&
            strcmp(own.text, os_real_path(other->map->path).text) != 0)
            library_report_twin(library, room, other, &app->problems);
    }
}

static int check_room(App *app, const Level *map) {
    Room room;
    if (!room_read(&room, map, &GAME, &app->problems)) return 0;
    /* What is wrong with the other maps is said when they are checked. */
    Problems others = {0};
    Library library;
    library_load(&library, dungeon_path(app, "").text, &GAME, &others);
    int errors = app->problems.errors, failures = 0;
    if (library.kits.count == 0)
        fail(&app->problems, place_in(library.folder, 0),
             "a room is tried with a kit.tmx, and there is no sound one here");
    else if (errors == 0 && !app_option(app, "quick")) failures = cross_room(app, &room, &library);
    check_name(app, &room, &library);
    library_free(&library);
    problems_clear(&others);
    return failures;
}

int dungeon_check_map(App *app, Level *map) {
    if (room_is_meant(map)) return check_room(app, map);
    kit_read(&(Kit){0}, map, &app->problems);
    return 0;
}

void dungeon_check_plans(App *app, const char *path) {
    Plans plans;
    Library library = {0};
    bool is_read = plans_read(&plans, path, &app->problems) &&
                   library_load(&library, path_beside(path, ".").text, &GAME, &app->problems);
    for (int side = 0; side < SIDE_COUNT && is_read; side++) {
        Wing wing = {.side = (Side)side};
        seeder_grow(&wing, &plans.of[side], &library, &app->problems);
        wing_free(&wing);
    }
    library_free(&library);
}

void dungeon_check_save(App *app, const char *path) {
    Wing wing;
    if (save_read(&wing, path, &app->problems))
        level_free(dungeon_make(app, &wing, 0, place_in(path, 0), &app->problems));
    wing_free(&wing);
}
