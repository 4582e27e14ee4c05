#include "solver/audit/needs.h"

#include "sim/test_course.h"
#include "solver/audit/roadmap/search.h"

enum { NEEDS_IN_A_BATCH = 4 };

/* In units. A player this far from where a route took them will not get to its end. */
static const double ASTRAY = 32;

typedef struct Need {
    const char *name;
    bool is_settled, is_needed;
    SearchResult result;
} Need;

typedef struct NeedSearch {
    Roadmap *map;
    int64_t effort;
    Arena arena;
    LIST(Need) needs;
    const Route *route; /* to try */
    Vec2 *path;         /* where it takes the player in each tick, in the world it was found in */
    Need *batch[NEEDS_IN_A_BATCH];
} NeedSearch;

/* Adds a name to `world.without`. Returns false if there is no room for it. */
static bool leave_out(Tuning *tuning, const char *name) {
    WorldTuning *rules = (WorldTuning *)(void *)tuning;
    ShortText list = text_format("%s", rules->without);
    if (*name) text_add_item(&list, name);
    if (strlen(list.text) >= sizeof rules->without) return false;
    memcpy(rules->without, list.text, strlen(list.text) + 1);
    return true;
}

/* The start again, without one more thing. NULL if that leaves it with an error. */
static World *start_without(const Roadmap *map, const char *name) {
    const World *start = map->setup.request.world;
    Tuning tuning = start->base_tuning;
    if (!leave_out(&tuning, name)) return NULL;
    Problems repeated = {0};
    World *world = world_new((WorldSetup){start->game, start->level, &tuning, start->state.seed,
                                          .players = 1, .lasting = &start->journey.entered},
                             &repeated);
    problems_clear(&repeated);
    return world;
}

/* Plays the route without `name`, and returns whether it gets to the goal. It either records the
 * route's path, or gives up on leaving it. */
static bool play_route(NeedSearch *search, Runner *runner, const char *name, bool records_path) {
    const AuditRequest *request = &runner->setup->request;
    World *world = start_without(search->map, name);
    Level *level = NULL;
    bool is_at_goal = false;
    for (int i = 0; world && i < search->route->count && !is_at_goal; i++, runner->ticks++) {
        world_tick(world, (Input[MAX_PLAYERS]){search->route->items[i]}, NULL);
        is_at_goal = request_is_at_goal(request, world);
        Vec2 feet = world->entities[0].body.position;
        if (records_path) search->path[i] = feet;
        else if (vec_length(vec_sub(feet, search->path[i])) > ASTRAY * runner->setup->unit) break;
        LoadedRoom room = journey_follow(world, request->source, &runner->problems);
        if (room.world) journey_move(&world, &level, room);
    }
    world_free(world);
    level_free(level);
    return is_at_goal;
}

/* A route that is known, and works as well without something, saves a search. */
static void try_route(void *context, int index, Runner *runner) {
    NeedSearch *search = context;
    Need *need = &search->needs.items[index];
    need->is_settled = need->is_settled || play_route(search, runner, need->name, false);
}

static void search_without(void *context, int index, Runner *runner) {
    NeedSearch *search = context;
    Need *need = search->batch[index];
    World *world = start_without(search->map, need->name);
    if (world) need->result = search_from(runner, world, (SearchTask){search->effort});
    need->is_settled = true;
    need->is_needed = world && !need->result.is_found;
    world_free(world);
}

/* `without` is what was left out when the route was found, or "". */
static void settle_by_route(NeedSearch *search, const Route *route, const char *without) {
    search->route = route;
    search->path = ARENA_NEW(&search->arena, Vec2, route->count);
    play_route(search, roadmap_runner(search->map), without, true);
    pool_run(&search->map->pool, search->needs.count, INT32_MAX, try_route, search);
}

static bool is_placed(const Audit *audit, const Game *game, const EntityType *type) {
    for (int room = 0; room < audit->rooms.count; room++) {
        const Level *level = audit->rooms.items[room].level;
        for (int i = 0; i < level->objects.count; i++)
            if (game_type_of(game, level->objects.items[i]->class) == type) return true;
    }
    return false;
}

static Vec2 walk_off_a_ledge(const Game *game, const Tuning *tuning) {
    TestCourse course = course_open(game, tuning, &(Box){{-8, 0}, {8, 8}}, 1);
    Vec2 way = course_hold(&course, BUTTON_RIGHT, 2);
    course_close(&course);
    return way;
}

/* Whether a move is a part of walking or falling. That a level needs those is not worth a search.
 */
static bool is_basic_move(const World *start, const char *name) {
    Tuning tuning = start->base_tuning;
    return leave_out(&tuning, name) &&
           !vec_is_same(walk_off_a_ledge(start->game, &start->base_tuning),
                        walk_off_a_ledge(start->game, &tuning));
}

static void list_candidates(NeedSearch *search) {
    const World *start = search->map->setup.request.world;
    const Game *game = start->game;
    for (int i = 0; game->move_name && game->move_name(i); i++)
        if (!is_basic_move(start, game->move_name(i)))
            LIST_PUSH(&search->arena, &search->needs)->name = game->move_name(i);
    LIST_PUSH(&search->arena, &search->needs)->name = WITHOUT_BODIES;
    for (const EntityType *const *type = game->types + 1; *type; type++)
        if (!(*type)->is_exit && is_placed(search->map->audit, game, *type))
            LIST_PUSH(&search->arena, &search->needs)->name = (*type)->name;
}

static void search_batch(NeedSearch *search) {
    int count = 0;
    for (int i = 0; i < search->needs.count && count < NEEDS_IN_A_BATCH; i++)
        if (!search->needs.items[i].is_settled &&
            (count + 1) * search->effort <= roadmap_ticks_left(search->map))
            search->batch[count++] = &search->needs.items[i];
    pool_run(&search->map->pool, count, MOST_SEARCHES_AT_ONCE, search_without, search);
    for (int i = 0; i < count; i++) {
        SearchResult *result = &search->batch[i]->result;
        if (result->is_found) settle_by_route(search, &result->route, search->batch[i]->name);
        arena_free(&result->arena);
    }
}

void find_needs(Roadmap *map, const Route *route, int64_t effort) {
    NeedSearch search = {map, effort};
    Audit *audit = map->audit;
    list_candidates(&search);
    settle_by_route(&search, route, "");
    for (int i = 0; i < search.needs.count; i++) {
        const Need *need = &search.needs.items[i];
        if (!need->is_settled) search_batch(&search);
        if (need->is_needed) *LIST_PUSH(&audit->arena, &audit->needs) = need->name;
        if (!need->is_settled) *LIST_PUSH(&audit->arena, &audit->untried_needs) = need->name;
    }
    audit->needs_budget = effort;
    arena_free(&search.arena);
}
