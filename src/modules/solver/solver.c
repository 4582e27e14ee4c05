#include "solver/solver.h"

#include "solver/search.h"

static const double STEP_SECONDS = 0.1;

enum {
    TICKS_BETWEEN_REPORTS = 4096,
    PATIENCE_SHARE = 10, /* of the budget */
    MOST_GUIDE_CELLS = 1 << 21,
};

/* The power of two that is nearest above half the player's narrower side. A tall hero jumps no less
 * exactly than a short one. */
static double unit_for(Vec2 size) {
    double unit = 1;
    while (unit < lesser(size.x, size.y) / 2) unit *= 2;
    return unit;
}

static size_t memory_cap(const Search *search) { return (size_t)search->request.megabytes << 20; }

static void find_collectables(Search *search) {
    const World *world = search->request.world;
    search->is_missed = ARENA_NEW(&search->tree.arena, bool, world->capacity);
    for (int i = 0; i < world->first_spare && search->request.seeks_collectables; i++) {
        const Entity *entity = &world->entities[i];
        search->is_missed[i] = entity->alive && entity_type(world, entity)->is_collectable;
        search->missed_count += search->is_missed[i];
    }
}

static void begin(Search *search, SolverRequest request) {
    World *world = request.world;
    const Entity *player = world_player(world, 0);
    double unit = unit_for(player->body.size);
    Clock clock = world_clock(world);
    int step_ticks = clock_ticks(clock, STEP_SECONDS);
    *search =
        (Search){.request = request,
                 .solution = {.resolution = 2 * unit, .square = unit / 2, .step_ticks = step_ticks},
                 .tree.world = world,
                 .stages = stages_new(world),
                 .keymaker = keymaker_new(world, unit, step_ticks * clock_dt(clock)),
                 .repertoire = repertoire_new(world->game),
                 .errands = {&search->tree, &search->guide},
                 .goal = NO_NODE,
                 .first_health = player->health};
    search->guide = guide_new(world, player->body.size, unit,
                              lesser(MOST_GUIDE_CELLS, (double)memory_cap(search) / 256));
    find_collectables(search);
    search_add_root(search);
}

/* Once the goal is met, its errands give way to one for each collectable that is still missed. */
static void turn_to_collectables(Search *search) {
    const World *world = search->request.world;
    Errands *errands = &search->errands;
    for (int i = 0; i < errands->list.count; i++)
        if (errands->list.items[i].kind == ERRAND_GOAL) errand_end(&errands->list.items[i]);
    for (int i = 0; i < world->first_spare; i++) {
        if (!search->is_missed[i]) continue;
        Box *area = ARENA_NEW(&errands->arena, Box, 1);
        *area = body_box(&world->as_placed[i].body);
        errands_add(errands,
                    (Errand){ERRAND_COLLECT, ANY_STAGE, .destination = {area, .area_count = 1},
                             .collectable = i, .reluctance = 1});
    }
}

static void end_finished_errands(Search *search) {
    for (int i = 0; i < search->errands.list.count; i++) {
        Errand *errand = &search->errands.list.items[i];
        if (errand->kind == ERRAND_COLLECT && !search->is_missed[errand->collectable])
            errand_end(errand);
    }
}

/* The states themselves may take a quarter of the cap, since their lists double as they grow. What
 * can be made again is dropped when it is over its share. The rest is for the program. */
static bool keep_within_memory(Search *search) {
    size_t cap = memory_cap(search);
    if (errands_cached_bytes(&search->errands) > cap / 8) errands_forget(&search->errands);
    if (search->tree.snapshot_bytes > cap / 4) tree_thin(&search->tree, cap / 8);
    return (size_t)search->tree.nodes.count * sizeof(Node) + tally_bytes(&search->seen) +
               (size_t)search->solution.reached.count * sizeof(Vec2) +
               (size_t)search->errands.list.count * sizeof(Errand) <=
           cap / 4;
}

static void report(const Search *search) {
    if (search->request.report)
        search->request.report((SolverProgress){search->tree.ticks, search->tree.nodes.count,
                                                search->tree.world->entities[0].body.position});
}

/* It has been long since the search came anywhere new. All that is left is to make sure. */
static bool is_stale(const Search *search) {
    double quiet = (double)(search->tree.ticks - search->last_discovery);
    return quiet >= (double)search->request.budget / PATIENCE_SHARE &&
           quiet >= (double)search->last_discovery / 2;
}

static SolverEnd run(Search *search) {
    int64_t next_report = 0;
    const Tree *tree = &search->tree;
    while (search->goal == NO_NODE || search->missed_count) {
        if (tree->ticks >= search->request.budget) return SOLVER_OUT_OF_TICKS;
        if (!keep_within_memory(search)) return SOLVER_OUT_OF_MEMORY;
        if (tree->ticks >= next_report) {
            report(search);
            next_report = tree->ticks + TICKS_BETWEEN_REPORTS;
        }

        int goal = search->goal, missed = search->missed_count;
        int node = is_stale(search) ? errands_next_owed(&search->errands)
                                    : errands_next_node(&search->errands);
        if (node == NO_NODE) return SOLVER_EXHAUSTED;
        search_expand(search, node);
        if (search->goal != goal) turn_to_collectables(search);
        if (search->missed_count != missed) end_finished_errands(search);
    }
    return SOLVER_DONE;
}

static void note_what_is_left(Search *search) {
    const Stages *stages = &search->stages;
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

static void write_solution(Search *search) {
    Solution *solution = &search->solution;
    Tree *tree = &search->tree;
    solution->is_solved = search->goal != NO_NODE;
    solution->ticks = tree->ticks;
    if (!solution->is_solved) note_what_is_left(search);
    solution->states = tree->nodes.count;
    tree_trace(tree,
               solution->is_solved ? search->goal : errands_nearest_to_goal(&search->errands));
    for (int i = tree->path.count - 1; i >= 0; i--) {
        const Node *node = &tree->nodes.items[tree->path.items[i]];
        for (int tick = 0; tick < node->ticks; tick++)
            LIST_PUSH(&solution->arena, &solution->route)->buttons = node->buttons;
    }
    for (int i = 0; i < tree->world->first_spare; i++)
        if (search->is_missed[i]) *LIST_PUSH(&solution->arena, &solution->missed) = i;
}

Solution solver_run(SolverRequest request) {
    Search search;
    begin(&search, request);
    search.solution.end = run(&search);
    write_solution(&search);
    tree_go_to(&search.tree, ROOT);

    errands_free(&search.errands);
    repertoire_free(&search.repertoire);
    arena_free(&search.keymaker.arena);
    stages_free(&search.stages);
    guide_free(&search.guide);
    tally_free(&search.seen);
    tree_free(&search.tree);
    return search.solution;
}

static bool is_complete(const void *context, const World *world) { return world->state.complete; }

Solution solver_finish_level(SolverRequest request) {
    const World *world = request.world;
    Arena arena = {0};
    Boxes exits = {0};
    for (const Entity *entity = world->entities; entity < world->entities + world->capacity;
         entity++)
        if (entity->alive && entity_type(world, entity)->is_exit)
            *LIST_PUSH(&arena, &exits) = body_box(&entity->body);
    request.is_goal = is_complete;
    request.goal_areas = exits.items;
    request.goal_area_count = exits.count;
    Solution solution = solver_run(request);
    arena_free(&arena);
    return solution;
}

void solution_free(Solution *solution) { arena_free(&solution->arena); }
