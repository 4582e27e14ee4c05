/* What the `check` command does with the dungeon's files. */
#include <string.h>

#include "app/module.h"
#include "dungeon/cli/commands.h"
#include "dungeon/cli/reachability.h"
#include "dungeon/layout/save.h"
#include "dungeon/layout/seeder.h"
#include "dungeon/level/load.h"

const Module *dungeon_find_solver(const App *app) {
    for (EACH_MODULE(app, module))
        if ((*module)->audit_crossing) return *module;
    return NULL;
}

/* Returns whether the crossing is sound. */
static bool audit_crossing(App *app, const Room *room, Crossing crossing,
                           const ReachabilityTest *test, bool explores) {
    CrossingAudit audit = dungeon_find_solver(app)->audit_crossing(
        test->world, crossing.to == NO_DOOR ? NULL : &test->goal, explores, &app->problems);
    DoorSlot blamed = crossing.to != NO_DOOR ? crossing.to : crossing.from;
    if (!audit.has_route)
        return fail(&app->problems, room->doorways[blamed]->location, "the solver found no way %s",
                    crossing_describe(room, crossing).text);
    return !audit.fault ||
           fail(&app->problems, location_in(room->map->path, 0),
                "%s at %.0f, %.0f, on the way %s. %s", audit.fault, audit.place.x, audit.place.y,
                crossing_describe(room, crossing).text, audit.sentence.text);
}

/* Audits each crossing of a room, and returns how many failed. A door that could not be reached
 * once is not tried again, since each failure costs the whole budget. Only the first crossing of
 * each variant, and the first of the emptied room, are explored for traps: if all doors are joined,
 * one is as good as another. */
static int cross_room(App *app, const Room *room, const RoomLibrary *library) {
    if (!dungeon_find_solver(app)) {
        warn(&app->problems, location_in(room->map->path, 0),
             "crossing the room was skipped: this build has no solver");
        return 0;
    }
    Arena arena = {0};
    Crossings crossings = room_crossings(room, &arena);
    bool has_failed[DOOR_COUNT + 1] = {0}, is_explored[2] = {0};
    int failures = 0;
    for (int i = 0; i < crossings.count; i++) {
        Crossing crossing = crossings.items[i];
        if (has_failed[crossing.to - NO_DOOR]) continue;
        if (i && !variant_is_same(crossing.variant, crossings.items[i - 1].variant))
            is_explored[0] = false;
        ReachabilityTest test;
        bool is_open = reachability_test_open(&test, room, crossing, library, &app->tuning.values,
                                              &app->problems);
        bool *was_explored = &is_explored[crossing.is_emptied];
        if (is_open && !audit_crossing(app, room, crossing, &test, !*was_explored)) {
            has_failed[crossing.to - NO_DOOR] = true;
            failures++;
        }
        *was_explored = true;
        reachability_test_close(&test);
        if (!is_open) break;
    }
    arena_free(&arena);
    return failures;
}

const char *dungeon_marker_of(const Level *map) {
    return map_is_room(map) ? DOORWAY_CLASS : map_is_kit(map) ? PIECE_CLASS : NULL;
}

static void check_name(App *app, const Room *room, const RoomLibrary *library) {
    Path own = os_real_path(room->map->path);
    for (int i = 0; i < library->rooms.count; i++) {
        const Room *other = &library->rooms.items[i];
        if (room_compare(room->name, other->name) == 0 &&
            strcmp(own.text, os_real_path(other->map->path).text) != 0)
            library_report_duplicate(library, room, other, &app->problems);
    }
}

static int check_room(App *app, const Level *map) {
    Room room;
    if (!room_read(&room, map, app->game, &app->problems)) return 0;
    /* Errors in the other maps are ignored here, and reported when those maps are checked. */
    Problems others = {0};
    RoomLibrary library;
    library_load(&library, dungeon_path(app, "").text, app->game, &others);
    int errors = app->problems.errors, failures = 0;
    if (library.kits.count == 0)
        fail(&app->problems, location_in(library.folder, 0),
             "a room is tried with a kit.tmx, and there is no sound one here");
    else if (errors == 0 && !app_option(app, "quick")) failures = cross_room(app, &room, &library);
    check_name(app, &room, &library);
    library_free(&library);
    problems_clear(&others);
    return failures;
}

int dungeon_check_map(App *app, Level *map) {
    if (map_is_room(map)) return check_room(app, map);
    kit_read(&(Kit){0}, map, &app->problems);
    return 0;
}

void dungeon_check_plans(App *app, const char *path) {
    Plans plans;
    RoomLibrary library = {0};
    bool is_read = plans_read(&plans, path, &app->problems) &&
                   plans_check_losses(&plans, app->game, path, &app->problems) &&
                   library_load(&library, path_beside(path, ".").text, app->game, &app->problems);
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
        level_free(dungeon_build_level(app, &wing, 0, location_in(path, 0), &app->problems));
    wing_free(&wing);
}
