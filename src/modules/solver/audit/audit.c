#include "solver/audit/audit.h"

#include "solver/audit/needs.h"
#include "solver/audit/player/difficulty.h"
#include "solver/audit/roadmap/search.h"

/* How many moves are tried from each foothold: at first, and then as the budget allows. While there
 * is no route it tries still more, since one jump may need a finer timing than the solver's. */
enum { FIRST_PLANS = 10, USUAL_PLANS = 18, ALL_PLANS = 36, MOST_PLANS = 600 };

/* A search must have had this many times the ticks that the level took to solve, and at least
 * LEAST_EFFORT, before its failure is reported. */
enum { EFFORT_FACTOR = 2, LEAST_EFFORT = 200000 };

/* With the usual budget, the first search for a route may take this many ticks however costly they
 * are. To give up sooner would be to call the start a trap in a level that `solve` finishes. */
static const int64_t LEAST_FIRST_SEARCH = 3000000;

/* Each move is tried, and blind hazards are looked for, however few ticks are left. So the
 * usual budget holds back this many ticks for each tick of the route. */
enum { RESERVED_PER_ROUTE_TICK = 100 };

/* Gives a phase its share of the ticks that are left. What it does not use goes to the others. */
static void begin_phase(Roadmap *map, const char *name, double share) {
    int64_t ticks = roadmap_ticks(map);
    const AuditRequest *request = &map->setup.request;
    double side = 2 * map->setup.unit;
    map->audit->budget = request->budget
                             ? request->budget
                             : usual_budget(pool_costs(&map->pool), request->area / (side * side)) +
                                   map->extra_ticks;
    map->phase = name;
    int64_t left = map->audit->budget - map->reserved_ticks - ticks;
    map->deadline = ticks + (int64_t)(share * (double)left);
}

static bool has_goal(Roadmap *map) {
    const AuditRequest *request = &map->setup.request;
    Arena arena = {0};
    bool has_exit = solver_find_exits(request->world, &arena).count > 0;
    arena_free(&arena);
    return has_exit || request->goal ||
           game_level_leads_on(request->world->game, request->world->level);
}

static SearchResult solve(Explorer *explorer) {
    Roadmap *map = explorer->map;
    Runner *runner = roadmap_runner(map);
    begin_phase(map, "solving", 0.6);
    if (!has_goal(map)) return (SearchResult){0};
    runner_go_to(runner, &map->nodes.items[0].state);
    int64_t ticks = roadmap_ticks_left(map);
    const AuditRequest *request = &map->setup.request;
    int64_t least = request->budget ? request->first_search : LEAST_FIRST_SEARCH;
    if (ticks < least) ticks = least;
    SearchResult result =
        search_from(runner, runner->world, (SearchTask){ticks, .is_only_search = true});
    map->first_end = result.end;
    if (result.is_found) explore_add_route(explorer, 0, &result.route);
    /* A long search must not leave the other phases with nothing. */
    begin_phase(map, "solving", 0);
    int64_t budget = map->audit->budget;
    if (result.is_found && result.ticks > budget / 2) map->extra_ticks = result.ticks - budget / 2;
    if (!request->budget && !(request->skipped & PART_DIFFICULTY))
        map->reserved_ticks = (int64_t)lesser(RESERVED_PER_ROUTE_TICK * (double)result.route.count,
                                              (double)budget / 3);
    return result;
}

static void note_what_was_searched(const Roadmap *map) {
    Audit *audit = map->audit;
    for (int i = 0; i < map->nodes.count; i++) {
        const Foothold *at = &map->nodes.items[i].at;
        *LIST_PUSH(&audit->arena, &audit->footholds) = roadmap_place(map, at->room, at->feet);
    }
    audit->moves = map->edges.count - map->nodes.count; /* each node has an edge of no length */
    audit->resolution = map->setup.cell_size;
    audit->ticks = roadmap_ticks(map);
    audit->is_out_of_memory = roadmap_is_full(map);
}

static void explore_and_find_faults(Explorer *explorer, int64_t effort) {
    Roadmap *map = explorer->map;
    bool seeks = !(map->setup.request.skipped & PART_COLLECTABLES);
    begin_phase(map, "exploring", 0.5);
    explore(explorer, explorer->plans = FIRST_PLANS);
    for (int i = 0; i < map->nodes.count; i++)
        map->audit->unexplored += !map->nodes.items[i].tried_plans;
    begin_phase(map, "exploring", 0.1);
    explore(explorer, USUAL_PLANS);
    begin_phase(map, "exploring", 0.05);
    explore(explorer, ALL_PLANS);
    begin_phase(map, "exploring", 0.5);
    for (int plans = 2 * ALL_PLANS; plans <= MOST_PLANS && !map->nodes.items[0].regions; plans *= 2)
        explore(explorer, plans);
    begin_phase(map, "looking for collectables", 0.15);
    if (seeks) seek_collectables(explorer, effort);
    begin_phase(map, "looking for traps",
                map->setup.request.skipped & PART_DIFFICULTY ? 0.7 : 0.35);
    find_traps(explorer, effort);
    find_death_loops(explorer);
    if (map->setup.request.camera) find_places_out_of_view(map);
    if (seeks) find_unreachable(explorer);
}

Audit audit_run(AuditRequest request, Problems *problems) {
    Audit audit = {0};
    Roadmap map;
    roadmap_open(&map, request, &audit);
    Explorer explorer = {&map};
    SearchResult first = solve(&explorer);
    int64_t effort =
        (int64_t)greater(LEAST_EFFORT, first.is_found ? EFFORT_FACTOR * (double)first.ticks : 0);
    if (!(request.skipped & PART_EXPLORING)) explore_and_find_faults(&explorer, effort);
    audit.has_route = map.nodes.items[0].regions;
    if (audit.has_route && !(request.skipped & PART_DIFFICULTY)) {
        /* Ticks are kept for the needs only if they would be enough for several searches. */
        bool has_ticks_for_needs =
            !(request.skipped & PART_NEEDS) && audit.budget - roadmap_ticks(&map) > 12 * effort;
        begin_phase(&map, "playing imperfectly", has_ticks_for_needs ? 0.6 : 0.85);
        LikelyWay way = measure_difficulty(&explorer, &first.arena);
        find_blind_hazards(&map, &way);
    }
    map.reserved_ticks = 0;
    begin_phase(&map, "trying it without each move and class", 1);
    if (audit.has_route && !(request.skipped & PART_NEEDS)) find_needs(&map, &first.route, effort);
    note_what_was_searched(&map);
    arena_free(&first.arena);
    explorer_free(&explorer);
    roadmap_close(&map, problems);
    return audit;
}

void audit_free(Audit *audit) {
    for (int i = 0; i < audit->rooms.count; i++) level_free(audit->rooms.items[i].own_level);
    arena_free(&audit->arena);
}
