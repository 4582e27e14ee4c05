#include "solver/solver.h"

#include "sim/test_course.h"
#include "solver/search/search.h"

static const double STEP_SECONDS = 0.1;

enum {
    TICKS_BETWEEN_REPORTS = 4096,
    STALE_BUDGET_DIVISOR = 10,     /* see is_stale */
    LONGEST_GREEDY_SEARCH = 60000, /* a room that needs more may need an exact timing */
    TICKS_AFTER_NEWS = 15000,      /* in which to find better crossings of the same edge */
    MOST_GRID_CELLS = 1 << 21,
};

double solver_unit_for(Vec2 size) {
    double unit = 1;
    while (unit < lesser(size.x, size.y) / 2) unit *= 2;
    return unit;
}

static size_t memory_cap(const RouteSearch *search) {
    return (size_t)search->request.megabytes << 20;
}

static void find_collectables(RouteSearch *search) {
    const World *world = search->request.world;
    const RoomRequest *room = search->request.room;
    search->is_missed =
        room ? room->is_missed : ARENA_NEW(&search->tree.arena, bool, world->capacity);
    for (int i = 0; i < world->first_spare && search->request.seeks_collectables; i++) {
        const Entity *entity = &world->entities[i];
        search->is_missed[i] = entity->alive && entity_type(world, entity)->is_collectable &&
                               (!room || room->is_missed[i]);
        search->missed_count += search->is_missed[i];
    }
}

/* The player's size while holding down on a floor, which is less if it can crawl. */
static Vec2 least_size(const World *world) {
    TestCourse course = course_open(world->game, &world->tuning, &COURSE_FLOOR, 1);
    course_hold(&course, BUTTON_DOWN, STEP_SECONDS);
    Vec2 own = world_player(world, 0)->body.size,
         size = vec(own.x, lesser(own.y, course.body->size.y));
    course_close(&course);
    return size;
}

static void begin(RouteSearch *search, SolverRequest request) {
    World *world = request.world;
    const Entity *player = world_player(world, 0);
    double unit = solver_unit_for(player->body.size);
    Clock clock = world_clock(world);
    int step_ticks = clock_ticks(clock, STEP_SECONDS);
    *search = (RouteSearch){
        .request = request,
        .solution = {.resolution = 2 * unit, .square = unit / 2, .step_ticks = step_ticks},
        .tree.world = world,
        .stages = stages_new(world),
        .hasher = state_hasher_new(world, unit, step_ticks * clock_dt(clock)),
        .own_actions = action_set_new(world->game),
        .subgoals = {&search->tree, &search->grid,
                     .is_greedy = request.room && request.budget <= LONGEST_GREEDY_SEARCH},
        .goal = NO_NODE,
        .boarded = NO_NODE,
        .ride_end = NO_NODE,
        .first_health = player->health};
    search->actions = request.room ? request.room->actions : &search->own_actions;
    search->grid = distance_grid_new(world, least_size(world), unit,
                                     lesser(MOST_GRID_CELLS, (double)memory_cap(search) / 256));
    find_collectables(search);
    search_add_root(search);
}

static void add_collectables(RouteSearch *search) {
    const World *world = search->request.world;
    Subgoals *subgoals = &search->subgoals;
    for (int i = 0; i < world->first_spare; i++) {
        if (!search->is_missed[i]) continue;
        Box *area = ARENA_NEW(&subgoals->arena, Box, 1);
        *area = body_box(&world->as_placed[i].body);
        subgoals_add(subgoals,
                     (Subgoal){SUBGOAL_COLLECT, ANY_STAGE, .destination = {area, .area_count = 1},
                               .entity = i, .stall_weight = 1});
    }
}

/* Once the goal is met, replaces the main subgoals with one for each untouched collectable. A room
 * has had those from the start, since it may have no goal. */
static void turn_to_collectables(RouteSearch *search) {
    Subgoals *subgoals = &search->subgoals;
    for (int i = 0; i < subgoals->list.count; i++)
        if (subgoals->list.items[i].kind == SUBGOAL_MAIN) subgoal_end(&subgoals->list.items[i]);
    if (!search->request.room) add_collectables(search);
}

static void end_finished_subgoals(RouteSearch *search) {
    for (int i = 0; i < search->subgoals.list.count; i++) {
        Subgoal *subgoal = &search->subgoals.list.items[i];
        if (subgoal->kind == SUBGOAL_COLLECT && !search->is_missed[subgoal->entity])
            subgoal_end(subgoal);
    }
}

/* Drops caches and snapshots, which can be made again, when they exceed their share of the memory
 * cap. Returns false if the states themselves take over a quarter of the cap: their lists double as
 * they grow, and the rest of the program needs memory too. */
static bool keep_within_memory(RouteSearch *search) {
    size_t cap = memory_cap(search);
    if (subgoals_cached_bytes(&search->subgoals) > cap / 8) subgoals_drop_caches(&search->subgoals);
    if (search->tree.snapshot_bytes > cap / 4) tree_drop_snapshots(&search->tree, cap / 8);
    return (size_t)search->tree.nodes.count * sizeof(SearchNode) + hash_map_bytes(&search->seen) +
               (size_t)search->solution.reached.count * sizeof(Vec2) +
               (size_t)search->subgoals.list.count * sizeof(Subgoal) <=
           cap / 4;
}

static void report(const RouteSearch *search) {
    if (search->request.report)
        search->request.report((SolverProgress){search->tree.ticks, search->tree.nodes.count,
                                                search->tree.world->entities[0].body.position});
}

/* Whether the search has gone a long time without reaching a new place. From then on it expands
 * only the required nodes, and is exhausted when there are none left. */
static bool is_stale(const RouteSearch *search) {
    double quiet = (double)(search->tree.ticks - search->last_discovery);
    const SolverRequest *request = &search->request;
    double patience = request->room ? (double)request->room->patience
                                    : (double)request->budget / STALE_BUDGET_DIVISOR;
    return quiet >= patience && quiet >= (double)search->last_discovery / 2;
}

static int choose_node(RouteSearch *search) {
    int boarded = search->boarded;
    search->boarded = NO_NODE;
    if (boarded != NO_NODE && !search->tree.nodes.items[boarded].is_expanded) return boarded;
    int node = is_stale(search) ? subgoals_next_required(&search->subgoals)
                                : subgoals_next_node(&search->subgoals);
    if (node != NO_NODE || search->has_waited_at_root) return node;
    /* If the player begins stunned against a wall, every step ends in a state like the first. */
    search->has_waited_at_root = true;
    return search_wait_at_root(search);
}

static SolverEnd run(RouteSearch *search) {
    int64_t next_report = 0;
    const SearchTree *tree = &search->tree;
    const RoomRequest *room = search->request.room;
    if (room) add_collectables(search);
    while ((search->goal == NO_NODE && !search->has_done_room) || search->missed_count) {
        if (room && *room->has_news && search->request.budget > tree->ticks + TICKS_AFTER_NEWS)
            search->request.budget = tree->ticks + TICKS_AFTER_NEWS;
        if (tree->ticks >= search->request.budget) return SOLVER_OUT_OF_TICKS;
        if (!keep_within_memory(search)) return SOLVER_OUT_OF_MEMORY;
        if (tree->ticks >= next_report) {
            report(search);
            next_report = tree->ticks + TICKS_BETWEEN_REPORTS;
        }

        int goal = search->goal, missed = search->missed_count;
        if (subgoals_want_longer_ride(&search->subgoals)) search_ride_on(search);
        int node = choose_node(search);
        if (node == NO_NODE) return SOLVER_EXHAUSTED;
        search_expand(search, node);
        fight_if_due(search);
        if (search->goal != goal) turn_to_collectables(search);
        if (search->missed_count != missed) end_finished_subgoals(search);
    }
    return SOLVER_DONE;
}

static void note_what_is_left(RouteSearch *search) {
    const ProgressStages *stages = &search->stages;
    Solution *solution = &search->solution;
    int passed = 0;
    for (int i = 0; i < stages->list.count; i++)
        passed = greater_int(passed, stages->list.items[i].waypoints);
    for (int i = passed; i < stages->waypoints.count; i++)
        *LIST_PUSH(&solution->arena, &solution->waypoints_left) = stages->waypoints.items[i].area;
    for (int i = 0; i < stages->watched.count; i++)
        if (!stages->has_changed[stages->watched.items[i]])
            *LIST_PUSH(&solution->arena, &solution->undone) = stages->watched.items[i];
}

static Route route_to(RouteSearch *search, int end) {
    SearchTree *tree = &search->tree;
    Route route = {0};
    tree_trace(tree, end);
    for (int i = tree->path.count - 1; i >= 0; i--) {
        const SearchNode *node = &tree->nodes.items[tree->path.items[i]];
        for (int tick = 0; tick < node->ticks; tick++)
            LIST_PUSH(&search->solution.arena, &route)->buttons = node->buttons;
    }
    return route;
}

static void write_solution(RouteSearch *search) {
    Solution *solution = &search->solution;
    SearchTree *tree = &search->tree;
    solution->is_solved = search->goal != NO_NODE;
    solution->ticks = tree->ticks;
    if (!solution->is_solved) note_what_is_left(search);
    solution->states = tree->nodes.count;
    int end = solution->is_solved
                  ? search->goal
                  : subgoals_nearest_to_goal(&search->subgoals, &solution->distance);
    solution->route = route_to(search, end);
    for (int i = 0; i < solution->departures.count; i++)
        solution->departures.items[i].route = route_to(search, solution->departures.items[i].node);
    for (int i = 0; i < tree->world->first_spare; i++)
        if (search->is_missed[i]) *LIST_PUSH(&solution->arena, &solution->missed) = i;
}

Solution solver_run(SolverRequest request) {
    RouteSearch search;
    begin(&search, request);
    search.solution.end = run(&search);
    write_solution(&search);
    tree_go_to(&search.tree, ROOT);

    subgoals_free(&search.subgoals);
    action_set_free(&search.own_actions);
    arena_free(&search.hasher.arena);
    stages_free(&search.stages);
    distance_grid_free(&search.grid);
    hash_map_free(&search.seen);
    tree_free(&search.tree);
    return search.solution;
}

static bool is_complete(const void *context, const World *world) { return world->state.complete; }

Boxes solver_find_exits(const World *world, Arena *arena) {
    Boxes exits = {0};
    for (const Entity *entity = world->entities; entity < world->entities + world->capacity;
         entity++)
        if (entity->alive && entity_type(world, entity)->is_exit)
            *LIST_PUSH(arena, &exits) = body_box(&entity->body);
    return exits;
}

Solution solver_finish_level(SolverRequest request) {
    Arena arena = {0};
    Boxes exits = solver_find_exits(request.world, &arena);
    request.is_goal = is_complete;
    request.goal_areas = exits.items;
    request.goal_area_count = exits.count;
    Solution solution = solver_run(request);
    arena_free(&arena);
    return solution;
}

Vec2 solver_follow(World *world, const Route *route) {
    Snapshot start = {0};
    snapshot_save(&start, world);
    for (int tick = 0; tick < route->count; tick++)
        world_tick(world, (Input[MAX_PLAYERS]){route->items[tick]}, NULL);
    Vec2 end = world->entities[0].body.position;
    snapshot_restore(&start, world);
    snapshot_free(&start);
    return end;
}

void solution_free(Solution *solution) { arena_free(&solution->arena); }
