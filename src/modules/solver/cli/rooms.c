/* The `solve` command for a level of several rooms, and its account of a failure. */
#include <inttypes.h>

#include "core/os.h"
#include "sim/journey/remember.h"
#include "sim/journey/room_list.h"
#include "solver/cli/route_map.h"
#include "solver/cli/solving.h"
#include "solver/rooms/room_search.h"

/* For the last search of one room, which finds what to draw. */
enum { LAST_LOOK_BUDGET = 250000 };

typedef struct Survey {
    App *app;
    const RoomSearch *search; /* NULL before the search */
    int rooms;
    bool has_exit;
    int missed;
    bool lists_unentered;
} Survey;

static void count_room(void *context, const Level *level) {
    Survey *survey = context;
    survey->rooms++;
    for (int i = 0; i < level->objects.count; i++) {
        const EntityType *type = game_type_of(survey->app->game, level->objects.items[i]->class);
        survey->has_exit |= type && type->is_exit;
    }
}

static bool matters(const World *world, const Entity *entity) {
    const EntityType *type = entity_type(world, entity);
    for (FieldWalk walk = field_walk(type->fields); field_next(&walk);)
        if (walk.leaf.flags & FIELD_PROGRESS) return true;
    return entity_lasts(world, entity) && !type->is_collectable;
}

static void report_entities(Survey *survey, const World *world, const ReachedRoom *room) {
    const RoomSearch *search = survey->search;
    ShortText where = text_format(" in %.255s", path_name(world->level->path));
    bool was_searched = room && room->is_undone;
    for (int i = MAX_PLAYERS; i < world->first_spare; i++) {
        const Entity *entity = &world->entities[i];
        const EntityType *type = entity_type(world, entity);
        if (!entity->alive) continue;
        if (!search->is_solved && (was_searched ? room->is_undone[i] : matters(world, entity)))
            solve_name_entity(world, "never got", i, where.text);
        if (!search->is_solved && type->is_exit && !search->goal.room)
            solve_name_entity(world, "never reached", i, where.text);
        if (search->request.seeks_collectables && type->is_collectable &&
            (!was_searched || room->is_missed[i])) {
            solve_name_entity(world, "not reached", i, where.text);
            survey->missed++;
        }
    }
}

static void report_room(void *context, const Level *level) {
    Survey *survey = context;
    App *app = survey->app;
    const ReachedRoom *room = room_search_find(survey->search, level->path);
    if (!room != survey->lists_unentered) return;
    if (!room) printf("never entered: %s\n", path_name(level->path));
    World *world = world_new((WorldSetup){app->game, level, &app->tuning.values}, &app->problems);
    if (world) report_entities(survey, world, room);
    world_free(world);
}

static void walk_rooms(Survey *survey, const char *address, void (*visit)(void *, const Level *)) {
    App *app = survey->app;
    RoomWalk walk = {app->game, app_room_source(app), .visit = visit, .context = survey};
    room_walk_from(&walk, address, &app->problems);
    room_walk_free(&walk);
}

/* The room in which the search ended: one that has the goal, or else the furthest. */
static int last_visit_of(const RoomSearch *search) {
    if (search->is_solved) return search->last_visit;
    const ReachedRoom *room = &search->rooms.items[room_search_furthest(search)];
    return room->has_goal ? room->nearest_visit : room->best_visit;
}

static ShortText describe_end(const RoomSearch *search) {
    return solve_describe_end(search->end, &search->request, &search->resolution);
}

static void report_failure(const RoomSearch *search, const Survey *survey, const char *effort) {
    const ReachedRoom *furthest = &search->rooms.items[room_search_furthest(search)];
    printf("no route found in %s: %s; it got into %d of %d rooms, and the furthest was %s; %s\n",
           search->request.world->level->address, describe_end(search).text, search->rooms.count,
           survey->rooms, path_name(furthest->path), effort);
    if (!isinf(furthest->least_distance))
        printf("it came nearest at %.0f, %.0f in %s\n", furthest->nearest.x, furthest->nearest.y,
               path_name(furthest->path));
}

/* Searches the last room once more by itself, to draw it. */
static bool look_at_last_room(App *app, const RoomSearch *search, const char *map) {
    LoadedRoom room = room_search_open(search, last_visit_of(search));
    if (!room.world) return false;
    Arena arena = {0};
    SolverRequest request = search->request;
    request.world = room.world;
    request.report = NULL;
    request.seeks_collectables = false;
    if (!search->is_solved) request.budget = LAST_LOOK_BUDGET;
    search_goal_apply(search->goal, &request, &arena);
    Solution solution = solver_run(request);
    bool is_drawn = solve_draw_map(app, room.world, &solution, map);
    solution_free(&solution);
    arena_free(&arena);
    world_free(room.world);
    level_free(room.level);
    return is_drawn;
}

static void report(const RoomSearch *search, Survey *survey) {
    const World *start = search->request.world;
    ShortText effort =
        text_format("%" PRId64 " ticks and %d states searched", search->ticks, search->states);
    if (search->is_solved)
        printf("solved %s: a route of %d ticks (%.1f s) with %d changes of room; %s\n",
               start->level->address, search->route.count,
               search->route.count * clock_dt(world_clock(start)),
               search->visits.items[search->last_visit].hops, effort.text);
    else report_failure(search, survey, effort.text);
    survey->search = search;
    /* The rooms that it got into come first, since the cause is in one of those. */
    for (int pass = 0; pass < 2 && (!search->is_solved || search->request.seeks_collectables);
         pass++) {
        survey->lists_unentered = pass;
        walk_rooms(survey, start->level->address, report_room);
    }
    if (survey->missed)
        printf("collectables not reached: %d; %s\n", survey->missed, describe_end(search).text);
    else if (search->request.seeks_collectables) puts("every collectable was reached");
}

Status solve_rooms(App *app, SolverRequest request, SearchGoal goal) {
    const char *output = app_option(app, "output"), *map = app_option(app, "map");
    const char *address = request.world->level->address;
    Survey survey = {app};
    walk_rooms(&survey, address, count_room);
    if (app->problems.errors) return STATUS_BAD_INPUT;
    if (!goal.room && !survey.has_exit) {
        printf(
            "no route found in %s: none of the %d rooms that are joined to its start has an exit\n",
            address, survey.rooms);
        return STATUS_CHECK_FAILED;
    }
    RoomSearch search = {request, goal, app_room_source(app), &app->problems};
    room_search_run(&search, survey.rooms);
    if (request.report) fputs("\r\033[K", stderr);
    bool is_fine = !app->problems.errors;
    if (is_fine) report(&search, &survey);
    if (is_fine && output && search.is_solved)
        is_fine = solve_write_replay(app, request.world, &search.route, output);
    if (is_fine && map) is_fine = look_at_last_room(app, &search, map);
    Status status = search.is_solved && !survey.missed ? STATUS_OK : STATUS_CHECK_FAILED;
    room_search_free(&search);
    return is_fine ? status : STATUS_BAD_INPUT;
}
